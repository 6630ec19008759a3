"""The questions of a melee: who steps in, where blows go, which skill to use, and whether to disarm."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.ai.chooser import Candidate
from game.ai.skirmish.aims import Aims
from game.ai.skirmish.clashes import clash, exchange
from game.ai.skirmish.worth import blows_of, worth
from game.engine.requests import Choose
from game.rules.skirmish import melee, whips
from game.rules.skirmish.kit import grips

DISARMING = 0.35  # how often a try at a weapon comes off
ROUNDS_DISARMED = 2


def interceptions(aims: Aims, choose: Choose) -> Iterator[Candidate]:
    assert choose.who is not None and choose.whom is not None
    models = aims.state.models
    for option in choose.options:
        met = models[choose.whom if option.who is None else option.who]
        yield Candidate(option.key, -clash(aims, models[choose.who], met), f"{met.name} takes the charge")


def blows(aims: Aims, choose: Choose) -> Iterator[Candidate]:
    assert choose.who is not None
    state = aims.state
    striker = state.models[choose.who]
    for option in choose.options:
        if option.who is None:
            continue
        victim = state.models[option.who]
        odds = blows_of(state, striker, victim)
        danger = blows_of(state, victim, striker).harm * victim.is_steady
        score = odds.harm * worth(aims, victim) + odds.flooring * danger * worth(aims, striker)
        yield Candidate(option.key, score, f"{victim.name} is floored {odds.flooring:.0%} of the time")


def skills(aims: Aims, choose: Choose) -> Iterator[Candidate]:
    """Of several cavalry skills, the one that does most in this round."""
    assert choose.who is not None
    rider, keys = aims.state.models[choose.who], frozenset(option.key for option in choose.options)
    for option in choose.options:
        relying = replace(rider, set_aside=keys - {option.key})
        gains = (exchange(aims, relying, victim) for victim in melee.targets(aims.state, rider))
        yield Candidate(option.key, max(gains, default=0.0), f"{option.label} does most")


def disarmings(aims: Aims, choose: Choose) -> Iterator[Candidate]:
    """At the weapon, if it makes more odds to the victim's blows than a lash would to the victim."""
    assert choose.who is not None and choose.whom is not None
    state = aims.state
    striker, victim = state.models[choose.who], state.models[choose.whom]
    yield Candidate(whips.WOUND, blows_of(state, striker, victim).harm * worth(aims, victim), "may wound him")
    spares = (g for g in grips(victim.kit, victim.mount is not None) if victim.grip.main not in g.items)
    left = max((blows_of(state, replace(victim, grip=grip), striker).harm for grip in spares), default=0.0)
    spared = (blows_of(state, victim, striker).harm - left) * worth(aims, striker)
    yield Candidate(whips.DISARM, DISARMING * ROUNDS_DISARMED * spared, "he is far less without his weapon")
