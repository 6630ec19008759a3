"""Turns what has been played since the last edit into the steps of a lesson."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec

from game.engine.dice import ScriptError
from game.engine.game import Action, Game
from game.engine.journal import Chosen, Rolled, told, worded
from game.engine.requests import Choose, Event
from game.files.errors import BadInput
from game.rules.ruleset import Rules
from game.scenarios.sandbox.fields import SANDBOX
from game.scenarios.sandbox.workshop import Table, Workshop

MOST_SENTENCES = 3


@dataclass
class _Step:
    """Its caption is what the rules `said`; failing that, what was `rolled`; and failing that, its `gist`."""

    keys: Table
    gist: str = ""
    said: list[str] = field(default_factory=list)
    rolled: list[str] = field(default_factory=list)

    def written(self) -> Table:
        first, *rest = self.said or self.rolled or [self.gist]
        return {"caption": " ".join([first, *rest[1 - MOST_SENTENCES :]])} | self.keys


def since_last_edit(rules: Rules[Any], actions: Sequence[Action[Any]]) -> Sequence[Action[Any]]:
    """Less any that come before the first turn."""
    edits = [number for number, action in enumerate(actions) if action.edit]
    later = actions[edits[-1] + 1 :] if edits else actions
    first = next((number for number, each in enumerate(later) if rules.moment(each.before).round), None)
    if first is None:
        raise BadInput(
            "The sides are still setting up. Choose a phase under Table, or play on to the first turn."
        )
    return later[first:]


class Scribe:
    """Gives a game's answers again, so as to see the question that each one met."""

    def __init__(self, rules: Rules[Any], workshop: Workshop, start: Any) -> None:
        self._rules, self._workshop = rules, workshop
        self._names: Mapping[int, str] = workshop.writing.names_in(start)
        self._game = Game(rules, start, dice=None, ask_always=True)

    def steps(self, actions: Sequence[Action[Any]]) -> list[Table]:
        """One for each decision with the dice that it led to, and one for each other ruling with dice."""
        try:
            return [step.written() for action in actions for step in self._steps_of(action)]
        except ScriptError as error:
            raise BadInput(f"The rules no longer play this game as it went: {error}.") from None

    def _steps_of(self, action: Action[Any]) -> list[_Step]:
        steps: list[_Step] = []
        lead_in: list[str] = []
        for entry in action.entries:
            if isinstance(entry, Event):
                (steps[-1].said if steps else lead_in).append(told(entry, self._name))
                continue
            if isinstance(entry, Rolled):
                steps = steps or [_Step({}, said=lead_in)]
                steps[-1].rolled.append(f"{told(entry, self._name)}.")
                steps[-1].keys.setdefault("dice", []).extend(entry.faces)
            elif entry.rule != SANDBOX:
                steps.append(self._decision(entry))
            self._game.repeat(entry)
        return steps

    def _decision(self, chosen: Chosen) -> _Step:
        choose = self._game.pending
        if not isinstance(choose, Choose):
            raise ScriptError(f"{chosen.rule} asks no choice")
        if choose.vet is None:
            option = next(each for each in choose.options if each.key == chosen.answer)
            is_a_piece = option.who is not None and option.key == str(option.who)
            prompt = worded(choose.prompt, choose.who, choose.whom, self._name)
            answer = self._name(int(option.key)) if is_a_piece else option.key
            return _Step({"answer": answer}, said=[f"{prompt} {option.label}."])
        state, written = self._game.state, self._workshop.writing.written_order
        order = written(state, msgspec.convert(chosen.answer, choose.shape), self._names)
        side, phase = self._rules.sides(state)[choose.side], self._rules.moment(state).phase
        if order == written(state, choose.default, self._names):
            return _Step({"order": order}, self._workshop.passing.format(side=side, phase=phase))
        words = ", ".join(each.replace("-", " ") for each in order.values() if isinstance(each, str))
        return _Step({"order": order}, f"{side} give an order: {words}.")

    def _name(self, piece: int) -> str:
        return self._names[piece]
