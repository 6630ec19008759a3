"""Parts that reckon what a battle has earned."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.requests import Step, literal
from game.rules.ruleset import SIDES
from game.rules.skirmish.casualties import MAY_SURVIVE, SURVIVED
from game.rules.skirmish.kit import Role
from game.rules.skirmish.model import Model, Where
from game.rules.skirmish.state import EXPERIENCE, Award, State
from game.scenarios.skirmish.parts.escorting import laden
from game.scenarios.skirmish.parts.part import Part


class Experience(Part, frozen=True, kw_only=True):
    """Points for each hero, hired sword and henchman group."""

    rule: str = "finders.experience"
    survives: int = 1
    winning_leader: int = 1
    per_enemy_out: int = 1
    per_counter: int = 0
    leads_off: int = 0

    def settle(self, state: State) -> Step[State]:
        for side in SIDES:
            for name, members in _heroes_and_groups(state, side).items():
                earned = [
                    Award(side, name, EXPERIENCE, points, why)
                    for points, why in self._earned(state, members)
                    if points
                ]
                if earned:
                    text = f"{literal(name)}: +{sum(award.amount for award in earned)} experience."
                    state = yield from state.after(self.rule, members[0].id, text)
                    state = replace(state, awards=(*state.awards, *earned))
        return state

    def _earned(self, state: State, members: list[Model]) -> Iterator[tuple[int, str]]:
        first = members[0]
        if any(model.where is not Where.OUT for model in members):
            yield self.survives, SURVIVED
        elif state.setting.has_aftermath:
            yield self.survives, MAY_SURVIVE  # the campaign gives the dead nothing
        if first.warrior.role is Role.LEADER and state.outcome and state.outcome.winner == first.side:
            yield self.winning_leader, "led the winners"
        if carried := sum(len(state.carried_by(model)) for model in members):
            yield self.per_counter * carried, f"carried {carried}"
        if first.warrior.is_hero and any(animal.led_off_by == first.id for animal in laden(state)):
            yield self.leads_off, "led a load off"
        victims = [
            other for other in state.models if other.put_out_by == first.id and other.side != first.side
        ]
        if first.warrior.is_hero and (felled := sum(not victim.is_mount for victim in victims)):
            yield self.per_enemy_out * felled, f"put out {felled}"


def _heroes_and_groups(state: State, side: int) -> dict[str, list[Model]]:
    """Those who can gain experience, which no animal does."""
    found: dict[str, list[Model]] = {}
    for model in state.models:
        if model.side == side and model.kit.gains_experience:
            group = "" if model.warrior.role is Role.HIRED_SWORD else model.warrior.group
            found.setdefault(group or model.name, []).append(model)
    return found


class Reward(Part, frozen=True, kw_only=True):
    """One of `gives` for each counter that a warband has taken off or still carries."""

    rule: str = "finders.reward"
    gives: str

    def settle(self, state: State) -> Step[State]:
        for side in SIDES:
            name = state.setting.warbands[side]
            if kept := sum(len(state.carried_by(model)) for model in state.models if model.side == side):
                state = yield from state.after(
                    self.rule, None, literal(f"{name} gain {kept} {self.gives}{'s' * (kept > 1)}.")
                )
                state = replace(
                    state, awards=(*state.awards, Award(side, name, self.gives, kept, "brought back"))
                )
        return state
