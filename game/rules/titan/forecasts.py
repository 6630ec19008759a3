"""The exact odds of attacks, from the rules' own first half."""

from collections.abc import Iterable
from functools import lru_cache, partial
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.odds import Odds, odds_of
from game.engine.requests import Each, Step
from game.rules.common.words import counted
from game.rules.titan import hitting
from game.rules.titan.attacks import Toll, Victim, Volley

REMEMBERED = 8192
UNHARMED, DAMAGED = "unharmed", "damaged"


class Mean(NamedTuple):
    """What an attack can be expected to do, if its victim had enough to lose."""

    wounds: float = 0.0
    penetrations: float = 0.0
    temporary: float = 0.0
    permanent: float = 0.0


@lru_cache(256)
def toll_odds(volleys: tuple[Volley, ...], victim: Victim) -> Odds[Toll]:
    """Lesser damage is told only as some or none, and only where no hull point is lost."""
    return odds_of(partial(_in_turn, volleys, victim))


def outcome_odds(volleys: Iterable[Volley], victim: Victim) -> Odds[str]:
    """In words, from the least harm to the most."""
    return toll_odds(tuple(volleys), victim).grouped(
        partial(in_words, victim=victim), order=lambda toll: (toll.wounds, toll.temporary + toll.permanent)
    )


def in_words(toll: Toll, victim: Victim) -> str:
    if toll.is_fatal(victim):
        return "destroyed"
    if not toll.wounds:
        return DAMAGED if toll.temporary or toll.permanent else UNHARMED
    return f"loses {counted(toll.wounds, 'hull point' if victim.sheet.is_vehicle else 'wound')}"


@lru_cache(REMEMBERED)
def mean_of(volley: Volley, victim: Victim) -> Mean:
    hits = volley.shots * _hits_a_shot(replace(volley, shots=1, by=0), Toll().models_left(victim))
    fresh = replace(victim, id=0, wounds=victim.sheet.wounds)
    return Mean(*(hits * each for each in mean_of_a_hit(replace(volley, shots=1, by=0, modifiers=()), fresh)))


def _in_turn(volleys: tuple[Volley, ...], victim: Victim) -> Step[Toll]:
    toll: Toll = yield Each(hitting.attack, Toll(coarse=True), tuple((volley, victim) for volley in volleys))
    return toll


@lru_cache(REMEMBERED)
def _hits_a_shot(volley: Volley, models: int) -> float:
    return odds_of(partial(hitting.hits_of, volley, 0, models)).mean(int)


@lru_cache(REMEMBERED)
def mean_of_a_hit(volley: Volley, victim: Victim) -> Mean:
    odds = odds_of(partial(hitting.land, Toll(), volley, victim, 1))
    return Mean(*(odds.mean(attrgetter(field)) for field in Mean._fields))
