"""The part for lasting out."""

from typing import ClassVar

from game.engine.requests import Step
from game.files.errors import BadInput
from game.rules.common.words import counted
from game.rules.skirmish.state import State
from game.scenarios.skirmish.parts.goal import Amount, Goal
from game.scenarios.skirmish.parts.sides import Claimants
from game.table.terrain import Battlefield


class Survive(Goal, frozen=True, kw_only=True):
    """A side wins if the game is still on after so many rounds."""

    amount_key: ClassVar[str] = "rounds"

    rule: str = "scenario.survive"
    by: Claimants = "defenders"
    rounds: Amount = 6

    def check(self, battlefield: Battlefield) -> None:
        if self.by == "either":
            raise BadInput('by: only one side can win by lasting out: "attackers" or "defenders"')

    def check_warbands(self, opening: State) -> None:
        if self.rounds > (limit := opening.setting.rounds):
            raise BadInput(f"survive: {self.rounds} rounds is more than the scenario's `rounds`, {limit}")

    def end_turn(self, state: State) -> Step[State]:
        if state.turn < 2 * self.rounds:
            return state
        return (
            yield from self.won(state, self.sides(state)[0], f"have lasted {counted(self.rounds, 'round')}")
        )

    def progress(self, state: State) -> str:
        left = self.rounds - max(state.round - 1, 0)
        return "last round" if left == 1 else f"{left} rounds to last"
