"""A game as it stood at some moment, with all that led up to it."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct

from game.engine.dice import ScriptError, SeededDice
from game.engine.game import Action, Game, Outcome, Place
from game.engine.journal import answers_in
from game.engine.requests import Refusal
from game.engine.shelf import ShelfError
from game.engine.verifying import Difference, first_difference, first_unlike
from game.files.errors import BadInput
from game.rules.ruleset import SIDES, Rules
from game.scenarios.match import Match
from game.scenarios.records.summary import Result, Summary
from game.scenarios.systems import system

RULES_CHANGED = (
    "A rule has changed since this game was saved, and the ruling in progress no longer fits it. "
    "The game goes on from the start of that ruling."
)
RULED_ANEW = (
    "A rule has changed since this game was saved. "
    "The ruling in progress has been made again, with the same orders and dice."
)
# What code raises when it is handed a state that no game could have led to.
SYMPTOMS = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    MemoryError,
    Refusal,
    RuntimeError,
    ScriptError,
    StopIteration,
    TypeError,
    ValueError,
)


class Resumed(NamedTuple):
    """`seen` is how far the player has watched. A `notice` should be shown to him."""

    game: Game[Any]
    seen: Place
    notice: str = ""


class Record(Struct, frozen=True):
    """While a rule is `under_way`, it is the last action, and `state` is its snapshot.

    `source` is the file that it was read from, if any.
    """

    match: Match
    actions: Sequence[Action[Any]]
    state: Any
    under_way: bool
    seen: Place
    dice_drawn: int = 0
    asks_for_dice: bool = False
    ask_always: bool = False
    source: Path | None = None

    @classmethod
    def of(cls, match: Match, game: Game[Any], seen: Place | None = None) -> "Record":
        """Later play does not change it."""
        *done, last = game.actions
        return cls(
            match,
            [*done, Action(last.before, list(last.entries), last.edit)],
            game.state,
            game.pending is not None,
            _within(game, seen or game.end),
            game.dice.drawn if isinstance(game.dice, SeededDice) else 0,
            game.asks_for_dice,
            game.ask_always,
        )

    @property
    def rules(self) -> Rules[Any]:
        return system(self.match.ruleset).rules

    @property
    def outcome(self) -> Outcome | None:
        """None while there is still something to roll or decide."""
        return None if self.under_way else self.rules.outcome(self.state)

    @property
    def end(self) -> Place:
        return Place(len(self.actions) - 1, len(self.actions[-1].entries))

    @property
    def summary(self) -> Summary:
        return self.summary_at(self.seen)

    def after(self, action: int) -> Any:
        """The state that an action led to."""
        return self.actions[action + 1].before if action + 1 < len(self.actions) else self.state

    def summary_at(self, place: Place) -> Summary:
        rules, match, action = self.rules, self.match, self.actions[place.action]
        state = self.after(place.action) if place.entry == len(action.entries) else action.before
        outcome = rules.outcome(state)
        one, other = (round(min(1.0, max(0.0, rules.strength(state, side))), 3) for side in SIDES)
        return Summary(
            match.title,
            match.ruleset,
            match.seed,
            rules.sides(state),
            match.players,
            (one, other),
            rules.moment(rules.as_seen(action.before)).title,
            rules.progress(state),
            Result(outcome.winner, outcome.cause, outcome.unfinished) if outcome else None,
            match.sandbox,
        )

    def resume(self, place: Place | None = None) -> Resumed:
        """From where it was saved, or else from an earlier place. The dice go on from the last one drawn."""
        start = self._restart_for(place or self.end)
        with self.blamed():
            dice = SeededDice(self.match.seed, self.dice_drawn)
            before = self.after(start.action - 1) if start.action else self.actions[0].before
            game = Game(self.rules, before, dice, self.ask_always, self.actions[: start.action])
            game.asks_for_dice = self.asks_for_dice
            notice = self._take_up(game, start) if start.entry else ""
        seen = place or self.seen
        return Resumed(game, _within(game, min(seen, Place(start.action)) if notice else seen), notice)

    def first_difference(self) -> Difference | None:
        with self.blamed():
            return first_difference(self.rules, self.actions, self.state)

    def _restart_for(self, place: Place) -> Place:
        """A ruling that is over stands as it was made, whatever the rules say now."""
        is_told = place.entry == len(self.actions[place.action].entries)
        is_over = is_told and not (self.under_way and place == self.end)
        return Place(place.action + 1) if is_over else place

    def _take_up(self, game: Game[Any], place: Place) -> str:
        """Run the ruling in progress as far as a place. Returns the notice, if it does not go as it went."""
        action = self.actions[place.action]
        was = action.entries[: place.entry]
        if not game.take_up(place.action, action.before, answers_in(was)):
            return RULES_CHANGED
        now = game.actions[place.action].entries[: place.entry] if place.action < len(game.actions) else []
        return "" if first_unlike(was, now) is None else RULED_ANEW

    def blamed(self) -> AbstractContextManager[None]:
        return blamed_on(self.source, "record")


@contextmanager
def blamed_on(source: Path | None, what: str) -> Iterator[None]:
    """For whatever asks the rules about stored states: if they fail, that is the file's fault."""
    try:
        yield
    except (*SYMPTOMS, BadInput, ShelfError) as error:
        cause = str(error) if isinstance(error, BadInput) else repr(error)
        where = f"{source}: " if source else ""
        raise BadInput(f"{where}the rules cannot go on from what this {what} holds ({cause})") from error


def _within(game: Game[Any], place: Place) -> Place:
    action, entry = min(place, game.end)
    return Place(action, min(entry, len(game.actions[action].entries)))
