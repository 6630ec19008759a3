"""The `recruit` level. It runs the veteran's errands, but never asks what the enemy will do next."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from game.ai.chooser import Candidate
from game.ai.skirmish import veteran
from game.ai.skirmish.aims import Aims
from game.ai.skirmish.droving import DrovingAims
from game.ai.skirmish.fighting import arriving
from game.ai.skirmish.fray import Fray
from game.ai.skirmish.jobs import RUNNERS, Errand, Job
from game.ai.skirmish.reading import aims_of
from game.ai.skirmish.temper import Temper
from game.engine.lazy import lazy
from game.engine.requests import Choose
from game.rules.skirmish import charging, orders, vetting
from game.rules.skirmish.ground import is_engaged, standing_opponents
from game.rules.skirmish.kit import Role
from game.rules.skirmish.model import Model
from game.rules.skirmish.state import Phase, State
from game.scenarios.skirmish.parts.part import is_fit_for_errands
from game.table.geometry import Point

RASH = Temper(marksmanship=1)


class RashAims(Aims):
    """A beginner's reading of the table."""

    @lazy
    def fray(self) -> Fray:
        """It sees no threats, so it neither keeps out of a charge's reach nor looks for cover."""
        return Fray(self.state, self.side, [])

    @lazy
    def runner(self) -> Model | None:
        """The leader goes to search, unless another has begun."""
        state = self.state
        if self.search and self.prize and all(each.side != self.side for each in self.searchers):
            for model in state.warriors(self.side):
                is_able = is_fit_for_errands(model) and not standing_opponents(state, model)
                if model.warrior.role is Role.LEADER and is_able:
                    return model
        return super().runner

    def _escorting(self, model: Model, carrier: Model) -> Errand:
        """The carrier is left to look after himself."""
        return self._fighting(model)

    def _cutting_off(self, hunter: Model, carrier: Model) -> Point | None:
        """He runs at where the carrier is, and not where he will be."""
        return carrier.at


class RashDrovingAims(RashAims, DrovingAims):
    def _clearing(self, model: Model, drover: Model) -> Errand:
        return self._escorting(model, drover)


def candidates(hand: int, state: State, choose: Choose) -> Iterator[Candidate]:
    aims = aims_of(state, choose.side, hand, RASH, (RashAims, RashDrovingAims))
    if state.phase is Phase.CHARGES and not choose.options:
        yield Candidate(orders.EndPhase(), 0.0, "nobody else can reach an opponent of his own")
        yield from _charges(aims)
    elif choose.rule == "charge.intercept":
        yield from _standing_by(choose)
    elif choose.rule == "melee.hit":
        yield from _blows(state, choose)
    else:
        yield from (_by_nearness(state, each) for each in veteran.weighed(aims, choose))


def _charges(aims: Aims) -> Iterator[Candidate]:
    """Each who has nothing else to do charges the nearest opponent whom he can reach, whatever the odds."""
    state = aims.state
    for model in state.warriors(aims.side):
        targets = [each for each in charging.prospects(state, model) if _is_an_opponent(aims, each)]
        if not targets or vetting.why_not(state, model, charging.check_can_charge):
            continue
        if aims.errand(model).job in (*RUNNERS, Job.SHELTER):
            continue
        for target in targets:
            if arriving(state, model, order := orders.Charge(model.id, target.id)):
                reason = f"{target.name} is the nearest opponent for {model.name}"
                yield Candidate(order, _nearness(model, target), reason)
                break


def _is_an_opponent(aims: Aims, enemy: Model) -> bool:
    """It pairs its men off, and neither gangs up nor finishes the fallen, unless the game hangs on one."""
    is_unmatched = enemy.is_standing and not is_engaged(aims.state, enemy)
    return not enemy.is_mount and (is_unmatched or aims.stake(enemy) > 0)


def _standing_by(choose: Choose) -> Iterator[Candidate]:
    for option in choose.options:
        if option.who is None:
            yield Candidate(option.key, 1.0, "each man can fight his own fight")


def _blows(state: State, choose: Choose) -> Iterator[Candidate]:
    """At whoever can strike back, though one who is down would be easier to put out."""
    for option in choose.options:
        if option.who is not None:
            victim = state.models[option.who]
            reason = f"{victim.name} {'can still' if victim.is_steady else 'cannot'} strike back"
            yield Candidate(option.key, float(victim.is_steady), reason)


def _by_nearness(state: State, candidate: Candidate) -> Candidate:
    """A shot is judged by its range alone."""
    if not isinstance(shot := candidate.answer, orders.Shoot):
        return candidate
    model, target = state.models[shot.model], state.models[shot.target]
    reason = f"{model.name} aims at {target.name}, for the nearer the better"
    return replace(candidate, score=_nearness(model, target), reason=reason)


def _nearness(model: Model, target: Model) -> float:
    return 1 / (1 + math.dist(model.at, target.at))
