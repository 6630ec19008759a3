"""Writes a study's report, spreadsheet, figures and records into a folder of its own."""

import os
import time
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.files.errors import BadInput
from game.files.places import data_folder
from game.files.spare import spare_copy, whereabouts
from game.files.writing import write_atomically
from game.lab.laboratory import Laboratory
from game.lab.spreadsheet import spreadsheet
from game.lab.study import Study

LONGEST_NAME = 50
PAGE, RECORDS = "report.html", "games"
STILL_HERE = "The results are still on the screen. Make room, and save them again."


class Kept(NamedTuple):
    """The report's file, and what the designer is told of it."""

    page: Path
    words: str


def save(laboratory: Laboratory, study: Study) -> Kept:
    """In the data folder, or else among the system's temporary files."""
    name, write = study.experiment.batches[0].scenario_name[:LONGEST_NAME], partial(_write, laboratory, study)
    try:
        write(folder := _new_folder(name))
    except BadInput as error:
        if spare := spare_copy(f"{name}-{time.strftime('%H%M%S')}", write):
            return Kept(spare / PAGE, f"{error}{whereabouts(spare)}")
        raise BadInput(f"{error}\n\n{STILL_HERE}") from None
    others = "the CSV, the JSON and the records" if (folder / RECORDS).exists() else "the CSV and the JSON"
    return Kept(folder / PAGE, f"It is in this folder, with {others}:\n{folder}")


def _new_folder(name: str) -> Path:
    """One that is not there yet, such as lab/mule-train-3."""
    folders = (data_folder() / "lab" / f"{name}-{number}" for number in count(1))
    return next(folder for folder in folders if not os.path.lexists(folder))


def _write(laboratory: Laboratory, study: Study, folder: Path) -> None:
    """The quickest go first, so a folder that cannot be written wastes no time."""
    write_atomically(folder / "games.csv", spreadsheet(study))
    study = laboratory.with_records(study, folder / RECORDS)
    write_atomically(folder / "findings.json", msgspec.json.format(msgspec.json.encode(study.as_json())))

    from game.lab.report import report  # it brings matplotlib, which is slow to load
    from game.ui.art.land.still import still

    write_atomically(folder / PAGE, report(study, still, folder))
