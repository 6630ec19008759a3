"""`demo`: plays a lesson."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.common import AsJson, print_json
from game.cli.play import open_window
from game.files.errors import BadInput

if TYPE_CHECKING:
    from game.scenarios.lessons.showing import Showing


def demo(
    lesson: Annotated[
        str, typer.Argument(metavar="RULE-or-FILE", help="A rule's id, or a lesson's name or file.")
    ],
    as_json: AsJson = False,
    as_text: Annotated[bool, typer.Option("--text", help="Print each caption and ruling.")] = False,
    shot: Annotated[
        Path | None, typer.Option(metavar="PNG", help="Save a picture of the rule firing.")
    ] = None,
    gif: Annotated[
        Path | None, typer.Option("--gif", metavar="GIF", help="Save the lesson as a film.")
    ] = None,
) -> None:
    """Play the lesson in which a rule fires. With any option, no window is opened."""
    from game.scenarios.lessons.file import find_lesson
    from game.scenarios.lessons.playing import perform_file

    if as_json and as_text:
        raise BadInput("--json and --text cannot be used together")
    path = find_lesson(lesson)
    performance = perform_file(path)
    if shot or gif:
        _export(performance, path, lesson, shot, gif)
    if as_json:
        print_json(_events(performance))
    elif as_text:
        _print(performance)
    elif not (shot or gif):
        open_window(lambda flow: flow.lesson(path, lesson))


def _export(performance: "Showing", path: Path, rule: str, shot: Path | None, gif: Path | None) -> None:
    """Either all is written, or nothing."""
    from game.files.writing import write_atomically
    from game.ui.export import filming
    from game.ui.export.files import check_writable
    from game.ui.lessons.programmes import footage_for

    wanted = [(file, job) for file, job in ((shot, filming.shot), (gif, filming.film)) if file]
    for file, _ in wanted:
        check_writable(file)
    if len({file.resolve() for file, _ in wanted} - {path.resolve()}) < len(wanted):
        raise BadInput("the lesson, the picture and the film each need a file of their own")
    footage = footage_for(performance, path, rule)
    for file, content in [(file, filming.finished(job(footage))) for file, job in wanted]:
        write_atomically(file, content)


def _events(performance: "Showing") -> list[dict[str, object]]:
    from game.engine.journal import Chosen, Rolled, told

    events: list[dict[str, object]] = []
    for scene in performance.scenes:
        for entry in scene.entries:
            if isinstance(entry, Chosen):
                continue
            events.append(
                {"rule": entry.rule, "text": told(entry, performance.name), "caption": scene.caption}
            )
            if isinstance(entry, Rolled):
                modifiers = [
                    {"rule": each.rule, "value": each.value, "label": each.label, "stat": each.stat}
                    for each in entry.roll.modifiers
                ]
                events[-1] |= {"dice": entry.faces, "modifiers": modifiers}
    return events


def _print(performance: "Showing") -> None:
    from rich.console import Console
    from rich.text import Text

    from game.engine.journal import Chosen, Rolled, told

    console = Console(soft_wrap=True)
    console.print(Text(performance.lesson.title, "bold underline"))
    for scene in performance.scenes:
        console.print(Text(f"\n{scene.caption}", "bold"))
        for entry in scene.entries:
            if not isinstance(entry, Chosen):
                console.print(
                    Text.assemble("  ", told(entry, performance.name), (f"  [{entry.rule}]", "dim"))
                )
            for each in entry.roll.modifiers if isinstance(entry, Rolled) else ():
                console.print(Text(f"      {each.label} {each.amount}".rstrip(), "dim"))
