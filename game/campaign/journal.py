"""What the resolver has ruled lately, with the part of the aftermath that each ruling belongs to."""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial

from msgspec import Struct
from msgspec.structs import replace

from game.engine.game import Action
from game.engine.journal import Chosen, Rolled, worded
from game.engine.record import StoredEvent, StoredRoll, recalled_entry, stored_entry
from game.engine.requests import Event, literal
from game.rules.campaign.season import Do, Season
from game.rules.skirmish.ruleset import SKIRMISH
from game.rules.skirmish.state import Phase, State


class Line(Struct, frozen=True, dict=True, omit_defaults=True, forbid_unknown_fields=True):
    """It is kept as a record keeps it, and so reads the same whatever is corrected later.

    `answer` is the key of the option that was taken just before it, if one was.
    """

    round: int
    side: int
    step: Do
    stored: StoredRoll | StoredEvent
    answer: str = ""

    @classmethod
    def of(cls, season: Season, entry: Rolled | Event, answer: str = "") -> "Line":
        """`season` is the snapshot of the rule that wrote the entry."""
        task, stored = season.agenda[0], stored_entry(entry)
        assert isinstance(stored, StoredRoll | StoredEvent)
        return cls(season.round + (task.do is Do.BEGIN_ROUND), task.side, task.do, stored, answer)

    @cached_property
    def entry(self) -> Rolled | Event:
        entry = recalled_entry(self.stored)
        assert not isinstance(entry, Chosen)
        return entry


def lines_of(action: Action[Season]) -> list[Line]:
    answers = (
        e.answer if isinstance(e, Chosen) and isinstance(e.answer, str) else "" for e in action.entries
    )
    led_to = zip(("", *answers), action.entries, strict=False)
    return [Line.of(action.before, entry, key) for key, entry in led_to if not isinstance(entry, Chosen)]


def seasons_before_lines(action: Action[Season]) -> Iterator[Season]:
    season = action.before
    for entry in (each for each in action.entries if not isinstance(each, Chosen)):
        yield season
        season = season.showing(entry.evidence) if isinstance(entry, Event) else season


def closing_rolls(battle: Iterable[Action[State]]) -> Iterator[Rolled]:
    """Those for a scenario's pay and loot, with its models' names written in."""
    for action in (each for each in battle if each.before.phase is Phase.OVER):
        for rolled in (each for each in action.entries if isinstance(each, Rolled)):
            roll = rolled.roll
            purpose = roll.purpose if roll.who is None else f"{{who}}, {roll.purpose}"
            purpose = worded(purpose, roll.who, roll.whom, partial(SKIRMISH.name, action.before))
            yield replace(rolled, roll=replace(roll, who=None, whom=None, purpose=literal(purpose)))
