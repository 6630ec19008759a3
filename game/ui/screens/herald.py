"""What the screens round a battle need to know of a ruleset: `HERALD` in its module `herald`."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol, TypeVar, runtime_checkable

from game.rules.ruleset import SIDES, Rules
from game.scenarios.match import Match
from game.scenarios.scenario import Force
from game.ui.art.miniatures import Look
from game.ui.screens.draft import Draft
from game.ui.screens.page import Deed, Page
from game.ui.screens.players import SIDE_NAMES

S = TypeVar("S")


class Picker(NamedTuple):
    """A ruleset's own page for making up a force. It is given the draft, the side, and how to close."""

    label: str
    page: Callable[[Draft, int, Deed], Page]


class Parade(NamedTuple):
    """A force on the set-up screen: its strength in a few words, and its figures, the most telling first.

    With a `roster`, in which a fate is what each has and a tally its cost, it can also be read from a file.
    """

    strength: str
    figures: Sequence[tuple[str, Look]]
    roster: Sequence["Fortune"] = ()
    picker: Picker | None = None
    is_to_scale: bool = False
    rating: int = 0  # where forces are rated


class Fortune(NamedTuple):
    """What became of a fighter, a group or a mount. `tally` is the number that the herald keeps of each."""

    look: Look
    name: str
    about: str
    fate: str
    is_loss: bool
    tally: str
    reasons: str


class Gain(NamedTuple):
    """Something that a side as a whole takes home."""

    name: str
    amount: int
    reason: str


class Herald(Protocol[S]):
    rules: Rules[S]
    tally: str  # the heading over the fortunes' numbers
    key_rules: tuple[str, ...]  # for the help
    first_steps: str  # likewise: how orders are given

    def parade(self, force: Force, side: int) -> Parade: ...

    def cause(self, state: S) -> str:
        """Why the game ended. The words for when will follow."""

    def fortunes(self, state: S, side: int) -> Sequence[Fortune]: ...

    def gains(self, state: S, side: int) -> Sequence[Gain]:
        """The chief first."""


@runtime_checkable
class Caster(Protocol):
    """A herald of games in which the play decides which side has which part."""

    def role(self, state: Any, side: int) -> str:
        """Such as "the defenders". Nothing where both have the same aim."""


def herald_for(ruleset: str) -> Herald[Any]:
    found: Herald[Any] = import_module(f"game.ui.{ruleset}.herald").HERALD
    return found


def casting(match: Match, state: object) -> str:
    """Which side a lone player has, or else who is who."""
    herald = herald_for(match.ruleset)
    names = herald.rules.sides(state)

    def billing(side: int) -> str:
        role = herald.role(state, side) if isinstance(herald, Caster) else ""
        return ", ".join(filter(None, (names[side], role)))

    if len(match.people) == 1:
        (side,) = match.people
        return f"You are {SIDE_NAMES[side]}: {billing(side)}."
    return " ".join(f"{SIDE_NAMES[side]}: {billing(side)}." for side in SIDES)


def headline(herald: Herald[S], state: S) -> tuple[str, str]:
    """Who won, and why."""
    outcome, when = herald.rules.outcome(state), herald.rules.moment(state).title.lower()
    assert outcome is not None
    why = f"{herald.cause(state)} {'by the end of' if outcome.unfinished else 'in'} {when}."
    if outcome.winner is None:
        return "Unfinished" if outcome.unfinished else "A draw", why
    return f"Victory to {herald.rules.sides(state)[outcome.winner]}", why


def spoils(gains: Sequence[Gain]) -> str:
    """The first, such as "2 shards", and how many more there are."""
    if not gains:
        return ""
    first, *others = gains
    return f"{first.amount} {first.name.lower()}" + (f", and {len(others)} more" if others else "")
