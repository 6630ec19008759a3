"""Takes any game through the steps of a script, with not a die too many or too few."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from game.engine.dice import ScriptedDice, ScriptError
from game.engine.journal import Entry, told
from game.engine.requests import Choose, Roll
from game.files.errors import BadInput, within
from game.files.names import look_up, slug
from game.scenarios.lessons.script import Cue
from game.scenarios.lessons.showing import Scene
from game.scenarios.lessons.telling import Telling

CueT = TypeVar("CueT", bound=Cue)

PATIENCE = 24  # choices passed over, about four rounds, before a step is given up on


class Prompter(Telling, ABC, Generic[CueT]):
    """Each kind of lesson says what its orders mean, when one is due, and what `until` waits for."""

    def scenes_of(self, cues: tuple[CueT, ...]) -> list[Scene]:
        """Plays a whole script."""
        scenes = []
        for number, cue in enumerate(cues, 1):
            with within(f"step {number}"):
                scenes.append(Scene(cue.caption, self.play(cue)))
        self.check_finished()
        return scenes

    def play(self, cue: CueT) -> list[Entry]:
        try:
            if cue.order is not None:
                self._order(cue, cue.order)
            elif cue.answer:
                self._answer(self._await(self._is_a_question, "a question"), cue.answer)
            self._roll(ScriptedDice(cue.dice))
        except ScriptError as error:
            raise BadInput(str(error)) from None
        return self._close(cue)

    def check_finished(self) -> None:
        """A script may stop only between rules, where the state is up to date."""
        match self.game.pending:
            case Roll() as roll if not self.game.is_between_rules:
                raise BadInput(f"too few dice: {_wanted(roll)}")
            case Choose() as choose if not self.game.is_between_rules:
                raise BadInput(f"a question of {choose.rule} is left unanswered")

    @abstractmethod
    def _read(self, written: dict[str, Any]) -> object:
        """A step's order, with its names turned into pieces."""

    @abstractmethod
    def _is_due(self, cue: CueT, choose: Choose, order: Any) -> bool:
        """Whether this request for an order is the one that it is meant for."""

    @abstractmethod
    def _close(self, cue: CueT) -> list[Entry]:
        """Runs on as far as the step's `until`, and returns what the step has to tell."""

    def _passes(self, order: Any) -> bool:
        return False

    def _is_a_question(self, choose: Choose) -> bool:
        """Such as a step's `answer` is for."""
        return choose.vet is None

    def _pass_over(self, choose: Choose) -> None:
        self.game.answer(choose.default, automatic=True)

    def _order(self, cue: CueT, written: dict[str, Any]) -> None:
        with within("order"):
            order = self._read(written)
        self._await(
            lambda choose: choose.vet is not None and self._is_due(cue, choose, order), "a time for the order"
        )
        refusal = self.give(order)
        if refusal and refusal.rule != cue.refused:
            raise BadInput(f"the order is refused by {refusal.rule}: {told(refusal.event, self._name)}")
        if cue.refused and not refusal:
            raise BadInput(f"the order should be refused by {cue.refused}, but it is allowed")
        self.catch_up(up_to_date=self._passes(order))

    def _answer(self, choose: Choose, answer: str) -> str:
        """Returns the key of the option that was meant."""
        options = choose.options
        keys = {slug(self._name(option.who)): option.key for option in options if option.who is not None}
        self.game.answer(key := look_up(answer, keys | {each.key: each.key for each in options}, "answer"))
        return key

    def _roll(self, dice: ScriptedDice) -> None:
        while dice.left:
            self._run_on(
                lambda: isinstance(self.game.pending, Roll), f"a roll for the dice {list(dice.left)}"
            )
            roll = self.game.pending
            assert isinstance(roll, Roll)
            self.game.roll(dice.throw(roll.dice))

    def _await(self, fits: Callable[[Choose], bool], awaited: str) -> Choose:
        self._run_on(lambda: isinstance(self.game.pending, Choose) and fits(self.game.pending), awaited)
        assert isinstance(self.game.pending, Choose)
        return self.game.pending

    def _run_on(self, arrived: Callable[[], bool], awaited: str) -> None:
        for _ in range(PATIENCE):
            if arrived():
                return
            match self.game.pending:
                case Roll() as roll:
                    raise BadInput(f"too few dice before {awaited}: {_wanted(roll)}")
                case Choose() as choose:
                    self._pass_over(choose)
                case None:
                    break
        raise BadInput(f"there never comes {awaited}")

    def _name(self, piece: int) -> str:
        return self.game.ruleset.name(self.game.state, piece)


def _wanted(roll: Roll) -> str:
    return f"{roll.rule} wants {roll.dice} ({roll.purpose})"
