"""Plays a lesson through the real resolver, and holds it to its script."""

from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import Any

from game.engine.dice import ScriptedDice, ScriptError
from game.engine.journal import Entry, told
from game.engine.requests import Choose, Roll
from game.files.errors import BadInput, within
from game.files.names import known_name, look_up, slug
from game.rules.ruleset import Rules
from game.scenarios.lessons.file import read_lesson
from game.scenarios.lessons.script import Beat, Script
from game.scenarios.lessons.showing import Scene, Showing
from game.scenarios.lessons.telling import Performance, Telling
from game.scenarios.systems import System, system

PATIENCE = 24  # choices passed over, about four rounds, before a step is given up on


def perform_file(path: Path) -> Showing:
    """A lesson on a table gives a `Performance`."""
    lesson = read_lesson(path)
    with within(path):
        if isinstance(lesson, Script):
            return perform(lesson, path.parent)
        tableless = system(lesson.ruleset).tableless
        assert tableless is not None, "nothing else reads a lesson that is no script"
        return tableless.show(lesson, path.parent)


def perform(lesson: Script, beside: Path = Path()) -> Performance:
    """Raises `BadInput` unless the dice fit exactly, the rules fire and the result is as expected."""
    ruleset = system(lesson.ruleset)
    start = ruleset.stager.stage(lesson, beside)
    director = Director(ruleset, start)
    scenes = []
    for number, beat in enumerate(lesson.steps, 1):
        with within(f"step {number}"):
            scenes.append(Scene(beat.caption, director.play(beat)))
    director.check_finished()
    performance = Performance(lesson, scenes, start, director.game, director.state, director.rebuffs)
    performance.check_shown()
    _check_pictures(performance, ruleset.rules)
    ruleset.stager.check(lesson, performance.end)
    return performance


def pieces_by_name(rules: Rules[Any], state: Any) -> dict[str, int]:
    return {slug(rules.name(state, piece)): piece for piece in rules.pieces(state)}


def _check_pictures(performance: Performance, rules: Rules[Any]) -> None:
    pieces, shows = pieces_by_name(rules, performance.end), performance.lesson.shows
    for number, beat in enumerate(performance.lesson.steps, 1):
        with within(f"step {number}"):
            for name in (*chain(*beat.measure), *(ring.of for ring in beat.rings)):
                known_name(name, pieces, "model")
            if beat.shot and not any(number - 1 in performance.scenes_of(rule) for rule in shows):
                raise BadInput("shot: no rule of `shows` fires in this step")


class Director(Telling):
    """Takes a game through the steps of a script."""

    def __init__(self, ruleset: System, start: Any) -> None:
        super().__init__(ruleset.rules, start)
        self._rules, self._stager = ruleset.rules, ruleset.stager

    def play(self, beat: Beat) -> list[Entry]:
        try:
            if beat.order is not None:
                self._order(beat, beat.order)
            elif beat.answer:
                self._answer(beat.answer)
            self._roll(ScriptedDice(beat.dice))
        except ScriptError as error:
            raise BadInput(str(error)) from None
        if beat.until:
            phase = known_name(beat.until, self._stager.phases, "phase")
            self._run_on(lambda: self._rules.moment(self.game.state).phase == phase, f"the {phase} phase")
        return self.news(up_to_date=bool(beat.until))

    def check_finished(self) -> None:
        """A script may stop only between rules, where the state is up to date."""
        match self.game.pending:
            case Roll() as roll if not self.game.is_between_rules:
                raise BadInput(f"too few dice: {_wanted(roll)}")
            case Choose() as choose if not self.game.is_between_rules:
                raise BadInput(f"a question of {choose.rule} is left unanswered")

    def _order(self, beat: Beat, written: dict[str, Any]) -> None:
        stager = self._stager
        with within("order"):
            order = stager.order(self.game.state, written)

        def is_time() -> bool:
            choose = self.game.pending
            if not isinstance(choose, Choose) or choose.vet is None:
                return False
            return beat.now or stager.is_due(self.game.state, choose, order)

        self._run_on(is_time, "a time for the order")
        refusal = self.give(order)
        if refusal and refusal.rule != beat.refused:
            raise BadInput(f"the order is refused by {refusal.rule}: {told(refusal.event, self._name)}")
        if beat.refused and not refusal:
            raise BadInput(f"the order should be refused by {beat.refused}, but it is allowed")
        self.catch_up(up_to_date=stager.passes(order))

    def _answer(self, answer: str) -> None:
        self._run_on(lambda: isinstance(self.game.pending, Choose) and not self._takes_orders(), "a question")
        choose = self.game.pending
        assert isinstance(choose, Choose)
        keys = {
            slug(self._name(option.who)): option.key for option in choose.options if option.who is not None
        }
        self.game.answer(
            look_up(answer, keys | {option.key: option.key for option in choose.options}, "answer")
        )

    def _roll(self, dice: ScriptedDice) -> None:
        while dice.left:
            self._run_on(
                lambda: isinstance(self.game.pending, Roll), f"a roll for the dice {list(dice.left)}"
            )
            roll = self.game.pending
            assert isinstance(roll, Roll)
            self.game.roll(dice.throw(roll.dice))

    def _run_on(self, arrived: Callable[[], bool], awaited: str) -> None:
        for _ in range(PATIENCE):
            if arrived():
                return
            match self.game.pending:
                case Roll() as roll:
                    raise BadInput(f"too few dice before {awaited}: {_wanted(roll)}")
                case Choose() as choose:
                    self.game.answer(choose.default, automatic=True)
                case None:
                    break
        raise BadInput(f"there never comes {awaited}")

    def _takes_orders(self) -> bool:
        return isinstance(self.game.pending, Choose) and self.game.pending.vet is not None

    def _name(self, piece: int) -> str:
        return self._rules.name(self.game.state, piece)


def _wanted(roll: Roll) -> str:
    return f"{roll.rule} wants {roll.dice} ({roll.purpose})"
