"""Writes a study's report, spreadsheet, figures and records into a folder of its own."""

import os
from itertools import count
from pathlib import Path

import msgspec

from game.files.places import data_folder
from game.files.writing import write_atomically
from game.lab.laboratory import Laboratory
from game.lab.spreadsheet import spreadsheet
from game.lab.study import Study

LONGEST_NAME = 50


def new_folder(study: Study) -> Path:
    """One that is not there yet, such as lab/mule-train-3."""
    name = study.experiment.batches[0].scenario_name[:LONGEST_NAME]
    folders = (data_folder() / "lab" / f"{name}-{number}" for number in count(1))
    return next(folder for folder in folders if not os.path.lexists(folder))


def save(laboratory: Laboratory, study: Study, folder: Path) -> Path:
    """Returns the report's file. The quickest go first, so a folder that cannot be written wastes no time."""
    write_atomically(folder / "games.csv", spreadsheet(study))
    study = laboratory.with_records(study, folder / "games")
    write_atomically(folder / "findings.json", msgspec.json.format(msgspec.json.encode(study.as_json())))

    from game.lab.report import report  # it brings matplotlib, which is slow to load
    from game.ui.art.land.still import still

    write_atomically(page := folder / "report.html", report(study, still, folder))
    return page
