"""A game as it stood at some moment, with all that led up to it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from game.engine.dice import SeededDice
from game.engine.game import Action, Game, Outcome, Place
from game.engine.journal import answers_in
from game.engine.record import Difference, first_difference
from game.rules.ruleset import Rules
from game.scenarios.match import Match
from game.scenarios.systems import system

RULES_CHANGED = (
    "A rule has changed since this game was saved, and the ruling in progress no longer fits it. "
    "The game goes on from the start of that ruling."
)


class Resumed(NamedTuple):
    """`seen` is how far the player has watched. A `notice` should be shown to him."""

    game: Game[Any]
    seen: Place
    notice: str = ""


class Record(Struct, frozen=True):
    """While a rule is `under_way`, it is the last action, and `state` is its snapshot."""

    match: Match
    actions: Sequence[Action[Any]]
    state: Any
    under_way: bool
    seen: Place
    dice_drawn: int = 0
    asks_for_dice: bool = False

    @classmethod
    def of(cls, match: Match, game: Game[Any], seen: Place | None = None) -> "Record":
        """Later play does not change it."""
        *done, last = game.actions
        return cls(
            match,
            [*done, Action(last.before, list(last.entries), last.edit)],
            game.state,
            game.pending is not None,
            seen or game.end,
            game.dice.drawn if isinstance(game.dice, SeededDice) else 0,
            game.asks_for_dice,
        )

    @property
    def rules(self) -> Rules[Any]:
        return system(self.match.ruleset).rules

    @property
    def outcome(self) -> Outcome | None:
        """None while there is still something to roll or decide."""
        return None if self.under_way else self.rules.outcome(self.state)

    def resume(self, place: Place | None = None) -> Resumed:
        """From where it was saved, or else from an earlier place, with the dice that were still to come."""
        dice = SeededDice(self.match.seed, self.dice_drawn)
        game = Game(self.rules, self.state, dice, past=self.actions[: -1 if self.under_way else None])
        game.asks_for_dice = self.asks_for_dice
        last = len(self.actions) - 1
        if place and (place.action < last or not self.under_way):
            fits = game.rewind(place)
        elif self.under_way:
            answers = answers_in(self.actions[last].entries[: place.entry if place else None])
            fits = game.take_up(last, self.state, answers)
        else:
            fits = True
        seen = place or self.seen
        if not fits:
            seen = min(seen, Place((place or Place(last)).action))
        return Resumed(game, min(seen, game.end), "" if fits else RULES_CHANGED)

    def first_difference(self) -> Difference | None:
        return first_difference(self.rules, self.actions, self.state)
