"""The umpire's log, and a lesson's, as plain text."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from game.engine.journal import Chosen, Entry, Namer, Rolled, told
from game.scenarios.lessons.showing import Showing
from game.ui.kit import text
from game.ui.theatre import Theatre
from game.ui.umpire import Heading

OTHER_DICE = "With other dice"


def battle_log(theatre: Theatre) -> str:
    """As far as it has been shown, oldest first."""
    match, sides = theatre.match, theatre.rules.sides(theatre.shown)
    lines = [*_underlined(match.title, "="), f"{sides[0]} v {sides[1]}, seed {match.seed}"]
    told_of = [ruling for ruling in theatre.umpire.rulings if ruling.entries]
    for turn, of_turn in groupby(told_of, key=lambda ruling: ruling.heading.turn):
        lines += ["", *_underlined(turn or "Before the battle", "-")]
        for heading, rulings in groupby(of_turn, key=lambda ruling: ruling.heading):
            lines += ["", _phase_of(heading, sides)]
            lines += _lines((entry for ruling in rulings for entry in ruling.entries), theatre.name)
    return "\n".join([*lines, ""])


def lesson_log(showing: Showing, holding: Sequence[bool]) -> str:
    lines = _underlined(showing.lesson.title, "=")
    for number, (scene, holds) in enumerate(zip(showing.scenes, holding, strict=True), 1):
        lines += [
            "",
            f"{number}. {scene.caption if holds else OTHER_DICE}",
            *_lines(scene.entries, showing.name),
        ]
    return "\n".join([*lines, ""])


def _lines(entries: Iterable[Entry], name: Namer) -> Iterator[str]:
    for entry in entries:
        if isinstance(entry, Chosen):
            continue
        by_hand = " (set by hand)" if isinstance(entry, Rolled) and entry.by_hand else ""
        yield f"  {told(entry, name)}{by_hand}  [{entry.rule}]"
        for each in entry.roll.modifiers if isinstance(entry, Rolled) else ():
            yield f"      {' '.join(filter(None, (each.label, each.amount)))}  [{each.rule}]"


def _phase_of(heading: Heading, sides: tuple[str, str]) -> str:
    return text.plain(heading.phase) + ("" if heading.side is None else f": {sides[heading.side]}")


def _underlined(words: str, line: str) -> list[str]:
    return [words, line * len(words)]
