"""A game in progress, and who answers its questions. It runs ahead of what is shown."""

from concurrent.futures import BrokenExecutor, Future
from itertools import takewhile

from game.engine.game import Action, Game
from game.engine.journal import Chosen
from game.engine.requests import Choose
from game.rules.skirmish.state import State
from game.ui.battle.match import Match
from game.ui.battle.minds import Minds

AIMING_ATTACKS = "melee.hit"
# The questions whose default a player may make his answer from now on, and what that amounts to.
STANDING_ANSWERS = {
    "charge.intercept": "Never intercept",
    "nerve.leader": "Always the best Ld",
    "nerve.rout": "Never withdraw",
    "lead.one": "Always take the lead",
    "cavalry.one-at-a-time": "Always the first cavalry skill",
    "whip.reach": "Always lash the nearest",
    "whip.disarm": "Never disarm",
    AIMING_ATTACKS: "Never split attacks",
}


def settling(game: Game[State]) -> list[Action[State]]:
    """The last actions, which follow the end of the battle: pay, loot and the like."""
    return list(takewhile(lambda action: action.before.outcome, reversed(game.actions)))[::-1]


class Session:
    """`standing` holds a side and a rule for each standing answer that has been given."""

    def __init__(self, game: Game[State], match: Match, in_process: bool = False) -> None:
        self.game = game
        self.people = match.people
        self.standing: list[tuple[int, str]] = []
        self._minds = Minds(match, in_process)
        self._pending: Choose | None = None
        self._thought: Future[object] | None = None
        self._advance()

    @property
    def question(self) -> Choose | None:
        """What a person has to decide."""
        return self._pending if self._pending and self._pending.side in self.people else None

    @property
    def over(self) -> bool:
        return self._pending is None

    @property
    def is_decided(self) -> bool:
        """The battle has ended, though there may be loot to share out yet."""
        return self.game.state.outcome is not None

    @property
    def can_undo(self) -> bool:
        return not self.is_decided and self.game.can_undo(self.people)

    def standing_answer(self, choose: Choose) -> str:
        """The one that fits the pending question, if any. A striker's first victim is always asked for."""
        if choose.rule == AIMING_ATTACKS:
            last = self.game.actions[-1].entries[-1:]
            if not any(isinstance(entry, Chosen) and entry.rule == AIMING_ATTACKS for entry in last):
                return ""
        return STANDING_ANSWERS.get(choose.rule, "") if choose.options else ""

    def answer(self, answer: object) -> None:
        """Raises a `Refusal`, and changes nothing, if the rules forbid the answer."""
        self.game.answer(answer)
        self._advance()

    def undo(self) -> object:
        """Returns the answer that is taken back."""
        *_, undone = (
            entry for entry in self.game.entries() if isinstance(entry, Chosen) and not entry.automatic
        )
        self._thought = None
        self.game.undo(self.people)
        self._pending = self.game.advance()
        return undone.answer

    def let_ai_think(self) -> bool:
        """Never waits. True if the AI has just made a decision."""
        if self._pending is None or self.question:
            return False
        try:
            self._thought = self._thought or self._minds.ask(self.game, self._pending)
            if not self._thought.done():
                return False
            answer = self._thought.result()
        except BrokenExecutor:
            self._minds.close()
            self._thought = None
            return False
        self._thought = None
        self.answer(answer)
        return True

    def close(self) -> None:
        self._minds.close()

    def _advance(self) -> None:
        while (choose := self.game.advance()) and self._is_settled(choose):
            self.game.answer(choose.default, automatic=True)
        self._pending = choose

    def _is_settled(self, choose: Choose) -> bool:
        return (choose.side, choose.rule) in self.standing and bool(self.standing_answer(choose))
