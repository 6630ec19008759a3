"""`demo`: plays a lesson."""

from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.common import AsJson, print_json

if TYPE_CHECKING:
    from game.scenarios.lessons.showing import Showing


def demo(
    lesson: Annotated[str, typer.Argument(metavar="RULE-or-FILE", help="A rule's id, or a lesson file.")],
    as_json: AsJson = False,
) -> None:
    """Play the lesson in which a rule fires, and print each ruling."""
    from game.scenarios.lessons.file import find_lesson
    from game.scenarios.lessons.playing import perform_file

    performance = perform_file(find_lesson(lesson))
    if as_json:
        print_json(_events(performance))
    else:
        _print(performance)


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
