"""A game in progress, and who answers its questions. It runs ahead of what is shown."""

from collections.abc import Callable, Collection
from concurrent.futures import BrokenExecutor, Future
from typing import Any, Generic, TypeVar

from game.engine.game import Action, Game, Place
from game.engine.hindsight import last_decision, last_deed
from game.engine.requests import Choose, Roll
from game.scenarios.match import Match
from game.ui.play.minds import Minds
from game.ui.theatre.playback import fought

S = TypeVar("S")

# What it would amount to if a question's default were the answer from now on; nothing if it cannot be.
StandingAnswer = Callable[[Game[Any], Choose], str]


class Session(Generic[S]):
    """`standing` holds the words for each standing answer that has been given, by its side and rule.

    An answer to one of the `secret_rules` is final: taking it back would show it, or profit by the other's.
    """

    def __init__(self, game: Game[S], match: Match, in_process: bool = False) -> None:
        self.game, self.match = game, match
        self.people = match.people
        game.ask_always |= match.sandbox  # so that one can ask why an order is refused in an idle phase
        self.standing: dict[tuple[int, str], str] = {}
        self.standing_answer: StandingAnswer = lambda game, choose: ""
        self.secret_rules: Collection[str] = ()
        self.minds = Minds(match, in_process)
        self._thought: Future[object] | None = None
        self._undone_to: dict[Place, Place] = {}  # for each answer that was joined to the one before
        self.advance()

    @property
    def question(self) -> Choose | None:
        """What a person has to decide."""
        pending = self.game.pending
        return pending if isinstance(pending, Choose) and pending.side in self.people else None

    @property
    def thinker(self) -> Choose | None:
        """What the AI has to decide."""
        pending = self.game.pending
        return pending if isinstance(pending, Choose) and pending.side not in self.people else None

    @property
    def roll_due(self) -> Roll | None:
        """The roll that the game waits for, while it `asks_for_dice`."""
        return self.game.pending if isinstance(self.game.pending, Roll) else None

    @property
    def over(self) -> bool:
        return self.game.pending is None

    @property
    def is_decided(self) -> bool:
        """The battle has ended, though there may be loot to share out yet."""
        return self.game.ruleset.outcome(self.game.state) is not None

    @property
    def settling(self) -> list[Action[S]]:
        """The last actions, which follow the end of the battle: pay, loot and the like."""
        return self.game.actions[fought(self.game.ruleset, self.game.actions) :]

    @property
    def undo_place(self) -> Place | None:
        """Where an undo would go back to. In the sandbox that may be past dice, and past the end."""
        if self.match.sandbox:
            place = last_deed(self.game, self.people)
        else:
            place = None if self.is_decided else last_decision(self.game, self.people)
            if place and self.game.actions[place.action].entries[place.entry].rule in self.secret_rules:
                return None
        return place and self._undone_to.get(place, place)

    def answer(self, answer: object, joined: bool = False) -> None:
        """Raises a `Refusal`, and changes nothing, if the rules forbid the answer.

        One that is `joined` to the last is undone with it. Its phase stays open, so that it still can be.
        """
        place, first = self.game.end, self.undo_place if joined else None
        self.game.answer(answer)
        self._undone_to = {at: back for at, back in self._undone_to.items() if at < place}
        if joined:
            self._undone_to[place] = first or place
        self.advance()

    def advance(self, by_standing_answers: bool = True) -> None:
        """On to the next thing that needs somebody. Call it after any change to the game."""
        self._thought = None
        while (choose := self._run_on()) and by_standing_answers and self._is_settled(choose):
            self.game.answer(choose.default, automatic=True)

    def let_ai_think(self) -> bool:
        """Never waits. True if the AI has just made a decision."""
        if (pending := self.thinker) is None:
            return False
        try:
            self._thought = self._thought or self.minds.ask(self.game, pending)
            if not self._thought.done():
                return False
            answer = self._thought.result()
        except BrokenExecutor:
            self.minds.close()
            self._thought = None
            return False
        self.answer(answer)
        return True

    def close(self) -> None:
        self.minds.close()

    def _run_on(self) -> Choose | None:
        if self._undone_to and last_deed(self.game, self.people) in self._undone_to:
            while not (self.question and self.question.vet) and self.game.step():
                pass
            if self.question:
                return self.question
        return self.game.advance()

    def _is_settled(self, choose: Choose) -> bool:
        return (choose.side, choose.rule) in self.standing and bool(self.standing_answer(self.game, choose))
