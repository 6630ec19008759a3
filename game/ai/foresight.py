"""Which of a few plans does best in trials. The work is bounded by a count, so a seed repeats its choice."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import TypeVar

from game.ai.chooser import Prospect
from game.ai.playbook import Plan, Playbook
from game.ai.trials import Trials

S = TypeVar("S")

FEWEST_TRIALS, MOST_TRIALS = 3, 24  # of one plan
SURELY_WORSE = 1.5  # standard errors behind the best, at which a plan is given up


def weigh_plans(playbook: Playbook[S], side: int, stream: str, opening: S) -> list[tuple[Plan[S], Prospect]]:
    """The one to follow comes first. Of plans that come to the same thing, only the earliest is listed."""
    plans = playbook.plans(opening, side)
    trials = Trials(playbook, side, f"{stream}:{playbook.rules.stint(opening)}", opening)
    if len(plans) == 1 or len(plans := _distinct(plans, trials, playbook.work)) == 1:
        return [(plans[0], Prospect(plans[0].name, 0.0, 0))]
    chances = _first_trials(plans, trials, playbook.work)
    running, each = list(chances), trials.work / len(chances)

    def merit(plan: Plan[S]) -> float:
        return sum(chances[plan]) - playbook.doubt * (plan is not plans[0])

    for trial in range(1, MOST_TRIALS + 1):
        running.sort(key=merit, reverse=True)
        running[1:] = [plan for plan in running[1:] if not _is_beaten(chances[plan], chances[running[0]])]
        if len(running) == 1 or trial == MOST_TRIALS or trials.work + each * len(running) > playbook.work:
            break
        before = trials.work
        for plan in running:
            chances[plan].append(trials.chance_of(plan, trial))
        each = (trials.work - before) / len(running)
    best = chances[running[0]]
    dropped = sorted((plan for plan in chances if plan not in running), key=lambda plan: -len(chances[plan]))
    return [(plan, _prospect(plan, chances[plan], best)) for plan in (*running, *dropped)]


def _distinct(plans: Sequence[Plan[S]], trials: Trials[S], work: int) -> list[Plan[S]]:
    """As many as leave most of the work for comparing them. Two gambles that both miss are not alike."""
    by_end: dict[object, Plan[S]] = {}
    for plan in plans:
        end, certain, answers = trials.phase(plan, 0)
        by_end.setdefault(end if certain else (end, answers), plan)
        if trials.work * FEWEST_TRIALS > work:
            break
    return list(by_end.values())


def _first_trials(plans: Sequence[Plan[S]], trials: Trials[S], work: int) -> dict[Plan[S], list[float]]:
    """Of as many as the work allows."""
    chances = {}
    for plan in plans:
        chances[plan] = [trials.chance_of(plan, 0)]
        if trials.work > work:
            break
    return chances


def _gaps(chances: list[float], best: list[float]) -> list[float]:
    """Trial by trial, for both had the same luck in each."""
    return [theirs - own for own, theirs in zip(chances, best, strict=False)]


def _is_beaten(chances: list[float], best: list[float]) -> bool:
    if len(gaps := _gaps(chances, best)) < FEWEST_TRIALS:
        return False
    return fmean(gaps) >= SURELY_WORSE * stdev(gaps) / math.sqrt(len(gaps))


def _prospect(plan: Plan[S], chances: list[float], best: list[float]) -> Prospect:
    """One that was given up early is rated by how far it fell behind."""
    return Prospect(plan.name, min(1.0, max(0.0, fmean(best) - fmean(_gaps(chances, best)))), len(chances))
