"""A lesson's game, and how much of it has been told. The game is ahead: it runs until it needs an answer."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.engine.game import Action, Game, Place, Ruleset
from game.engine.journal import Chosen, Entry, Rolled, answers_in
from game.engine.requests import Choose, Event, Refusal
from game.scenarios.lessons.script import Cue, Script
from game.scenarios.lessons.showing import Showing


class Rebuff(NamedTuple):
    """An order that was refused at a place in a game, which keeps no note of it."""

    place: Place
    before: Any
    attempt: Chosen
    event: Event


class Performance(Showing, frozen=True):
    """A lesson that was played on a table."""

    lesson: Script
    start: Any
    game: Game[Any]
    end: Any  # after the last scene; the game itself may have run on
    rebuffs: list[Rebuff]

    @property
    def cues(self) -> Sequence[Cue]:
        return self.lesson.steps

    @property
    def rolls(self) -> list[Rolled]:
        return self.rolls_before(len(self.scenes))

    def rolls_before(self, step: int) -> list[Rolled]:
        return [entry for scene in self.scenes[:step] for entry in scene.entries if isinstance(entry, Rolled)]

    def name(self, piece: int) -> str:
        return self.game.ruleset.name(self.end, piece)

    def retold(self) -> list[Action[Any]]:
        return retold(self.game, self.rebuffs)


def retold(game: Game[Any], rebuffs: Sequence[Rebuff]) -> list[Action[Any]]:
    """The game's actions with the refusals among them. Their entries begin with those of the scenes."""
    actions = [Action(action.before, list(action.entries)) for action in game.actions]
    for (action, entry), before, _, event in reversed(rebuffs):
        if entry:
            actions[action].entries.insert(entry, event)
        else:
            actions.insert(action, Action(before, [event]))
    return actions


class Telling:
    def __init__(self, rules: Ruleset[Any], start: Any) -> None:
        self.game = Game(rules, start, dice=None, ask_always=True)
        self.rebuffs: list[Rebuff] = []
        self.actions_told = self._entries_told = 0
        self._untold: list[Entry] = []

    @property
    def state(self) -> Any:
        """As what has been told has left it."""
        untold = self.game.actions[self.actions_told :]
        return untold[0].before if untold else self.game.state

    def give(self, order: object) -> Refusal | None:
        """Answer the pending question. If the rules refuse, that is told as an event."""
        game, choose = self.game, self.game.pending
        assert isinstance(choose, Choose)
        self.catch_up(up_to_date=True)
        try:
            game.answer(order)
        except Refusal as refusal:
            place = Place(game.end.action) if game.is_between_rules else game.end
            rebuff = Rebuff(place, game.state, Chosen.of(choose, order, automatic=False), refusal.event)
            self.rebuffs.append(rebuff)
            self._untold.append(rebuff.event)
            return refusal
        return None

    def catch_up(self, up_to_date: bool) -> None:
        """As far as the last rule that was given an answer, or if `up_to_date` as far as the game has got.

        So a man who is floored by a step's last die is not seen to get up again in the same step.
        """
        actions = self.game.actions
        if self.game.pending is None or not self.game.is_between_rules:
            self.tell_of(len(actions))
        elif up_to_date:
            self.tell_of(len(actions) - 1)
        else:
            answered = (count for count, action in enumerate(actions, 1) if answers_in(action.entries))
            self.tell_of(max(answered, default=0))

    def tell_of(self, count: int) -> None:
        """So many of the game's actions, if more have not been told already."""
        self.actions_told = max(self.actions_told, count)
        entries = [entry for action in self.game.actions[: self.actions_told] for entry in action.entries]
        self._untold += entries[self._entries_told :]
        self._entries_told = len(entries)

    def news(self, up_to_date: bool) -> list[Entry]:
        """What has been written since last asked."""
        self.catch_up(up_to_date)
        news, self._untold = self._untold, []
        return news
