"""An experiment in the terminal: its progress bar, Ctrl-C, and what is written afterwards."""

import os
import shutil
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TextColumn
from rich.progress import Progress as Bar

from game.cli.common import print_json
from game.files.errors import BadInput, within
from game.files.spare import spare_copy, whereabouts
from game.files.writing import write_atomically
from game.lab.bulletin import bulletin, verdict_lines
from game.lab.experiment import Experiment
from game.lab.laboratory import Laboratory, Progress
from game.lab.spreadsheet import spreadsheet
from game.lab.study import Study
from game.lab.venues import Here, Pool, Venue, all_cores
from game.rules.common.words import counted

CUT_SHORT, INTERRUPTED = 1, 130
NOTHING_KEPT = "No game had finished, so no file was written."


class Outputs(NamedTuple):
    keep: Path | None
    html: Path | None
    csv: Path | None
    as_json: bool

    def check(self) -> None:
        """Before any game, so that a slip does not waste a long batch."""
        for flag, path in (("--keep", self.keep), ("--html", self.html), ("--csv", self.csv)):
            if path:
                with within(f"{flag} {path}"):
                    try:
                        _check_writable(path, is_folder=flag == "--keep")
                    except OSError as error:
                        raise BadInput(f"cannot be written: {error.strerror}") from None
        if self.html and self.csv and self.html.resolve() == self.csv.resolve():
            raise BadInput(f"--html and --csv both name {self.html}")


def conduct(experiment: Experiment, jobs: int | None, scheduler: str, outputs: Outputs) -> None:
    venue = _venue(experiment, jobs or all_cores(), scheduler)
    laboratory = Laboratory(experiment, venue, outputs.keep)
    with _on_interrupt(laboratory.stop), closing(venue):
        study = _run_with_bar(laboratory)
        if outputs.html and study.games:
            print("Saving the notable games and drawing the report", file=sys.stderr)
            study = laboratory.with_records(study, outputs.html.with_name(f"{outputs.html.stem}-games"))
        _print(study, outputs.as_json)
        failures = _write_files(study, outputs)
    for notice in laboratory.notices:
        print(notice, file=sys.stderr)
    if laboratory.loss or not study.games:
        kept = f"Kept the {counted(study.games, 'game')} that had finished." if study.games else NOTHING_KEPT
        print(f"hoofbeat: {laboratory.loss or 'stopped'}. {kept}", file=sys.stderr)
    if failures:
        raise BadInput("\n".join(failures))
    if study.stopped:
        raise typer.Exit(CUT_SHORT if laboratory.loss else INTERRUPTED)


def _check_writable(path: Path, is_folder: bool) -> None:
    if path.exists() and path.is_dir() != is_folder:
        raise BadInput("not a folder" if is_folder else "a folder, where a file's name is needed")
    if path.suffix.lower() in (".toml", ".tmx") and not is_folder:
        raise BadInput("that is the name of a scenario or a map")
    nearest = next(each for each in (path.absolute(), *path.absolute().parents) if each.exists())
    if nearest != path.absolute() and not nearest.is_dir():
        raise BadInput("a file stands where its folder should be")
    if not os.access(nearest, os.W_OK):
        raise BadInput("cannot be written: permission denied")


def _venue(experiment: Experiment, jobs: int, scheduler: str) -> Venue:
    if scheduler:
        with within(f"--scheduler {scheduler}"):
            try:
                from game.lab.cluster import Cluster
            except ImportError:
                raise BadInput(
                    'this needs Dask. In Hoofbeat\'s folder, run: pip install ".[cluster]"'
                ) from None
            return Cluster(experiment.batches, scheduler)
    workers = min(jobs, sum(batch.games for batch in experiment.batches))
    return Pool(experiment.batches, workers) if workers > 1 else Here(experiment.batches)


@contextmanager
def _on_interrupt(stop: Callable[[], None]) -> Iterator[None]:
    """After one Ctrl-C the rest are ignored for good, since they could only break into Python's exit."""
    afterwards = signal.getsignal(signal.SIGINT)

    def interrupted(*_: object) -> None:
        nonlocal afterwards
        afterwards = signal.SIG_IGN
        stop()

    signal.signal(signal.SIGINT, interrupted)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, afterwards)


def _run_with_bar(laboratory: Laboratory) -> Study:
    columns = (TextColumn("Playing"), BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}"))
    with Bar(*columns, console=Console(stderr=True)) as bar:
        task = bar.add_task("", total=laboratory.progress.total)

        def show(progress: Progress) -> None:
            bar.update(task, completed=progress.done, total=progress.total, description=progress.time_left)

        return laboratory.run(show)


def _print(study: Study, as_json: bool) -> None:
    if as_json:
        print_json(study.as_json())
    elif study.games:
        lines = list(bulletin(study))
        if sys.stdout.isatty() and len(lines) >= shutil.get_terminal_size().lines:
            lines += ["", *verdict_lines(study)]  # again, since it has scrolled out of sight
        print(*lines, sep="\n", flush=True)


def _write_files(study: Study, outputs: Outputs) -> list[str]:
    """Returns why any could not be written. One such does not cost the other."""
    failures = []
    if outputs.csv and study.games:
        failures.append(_write(outputs.csv, spreadsheet(study)))
    if outputs.html and study.games:
        failures.append(_write(outputs.html, _report(study, outputs.html.parent)))
    return list(filter(None, failures))


def _write(path: Path, content: bytes) -> str:
    try:
        write_atomically(path, content)
    except BadInput as error:
        return f"{error}{whereabouts(spare_copy(path.name, partial(write_atomically, content=content)))}"
    print(f"Wrote {path}", file=sys.stderr)
    return ""


def _report(study: Study, folder: Path) -> bytes:
    from game.lab.report import report
    from game.ui.art.land.still import still

    return report(study, still, folder)
