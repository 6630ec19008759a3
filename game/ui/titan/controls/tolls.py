"""The odds of an attack, as a bar or a line of words. They are worked out on a thread of their own.

The rules' first half knows no positions, so that thread never touches the table.
"""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.engine.odds import Odds
from game.rules.common.words import on_average
from game.rules.titan import forecasts
from game.rules.titan.attacks import Toll, Victim, Volley
from game.ui.hud.odds_tip import Needs, OddsBar, Share, percent
from game.ui.play.shares import WORSE_AND_WORSE, needs_in, needs_in_words, shares_of

WORKING = "Working out the odds…"
DAMAGED, DESTROYED = "#b8ad92", WORSE_AND_WORSE[-1]
PATIENCE = 0.02  # seconds for which a frame waits, so that quick odds come with no flicker
REMEMBERED = 256

_CLERK = ThreadPoolExecutor(1, "odds")


class Attack(NamedTuple):
    label: str
    volleys: tuple[Volley, ...]
    victim: Victim


class Reckoning(NamedTuple):
    bar: OddsBar
    in_brief: str


def reckoning(attack: Attack) -> Reckoning | None:
    """None until it is ready. Ask again in the next frame."""
    ordered = _ordered(attack)
    return ordered.result() if ordered.done() else None


def in_brief(attack: Attack) -> str:
    """Such as "Hit 4+, wound 3+ · 1.2 slain · 8% to wipe out"."""
    return found.in_brief if (found := reckoning(attack)) else WORKING


@lru_cache(REMEMBERED)
def _ordered(attack: Attack) -> Future[Reckoning]:
    ordered = _CLERK.submit(_reckon, attack)
    wait([ordered], PATIENCE)
    return ordered


def _reckon(attack: Attack) -> Reckoning:
    label, volleys, victim = attack
    odds = forecasts.toll_odds(volleys, victim)
    mean = _mean_in_words(odds, victim)
    heading = f"{label}: {mean}" if label else f"On average {mean}"
    bar = OddsBar(heading, _shares(odds, victim), _needs(volleys, victim), odds.samples)
    words = [needs_in_words(odds.rolls)] * (len(volleys) == 1) + [mean]
    if fatal := _chance_to_destroy(odds, victim):
        words.append(f"{percent(fatal)} to destroy")
    return Reckoning(bar, " · ".join(filter(None, words)))


def _is_squad(victim: Victim) -> bool:
    return Toll().models_left(victim) > 1


def _lost(toll: Toll, victim: Victim) -> int:
    """A squad's losses are told in models, and any other's in wounds or hull points."""
    if not _is_squad(victim):
        return min(toll.wounds, victim.wounds)
    return Toll().models_left(victim) - max(0, toll.models_left(victim))


def _mean_in_words(odds: Odds[Toll], victim: Victim) -> str:
    mean = odds.mean(lambda toll: _lost(toll, victim))
    noun = "slain" if _is_squad(victim) else "hull points" if victim.sheet.is_vehicle else "wounds"
    return on_average(mean, noun)


def _chance_to_destroy(odds: Odds[Toll], victim: Victim) -> Fraction:
    return sum((chance for toll, chance in odds.outcomes.items() if toll.is_fatal(victim)), Fraction(0))


def _shares(odds: Odds[Toll], victim: Victim) -> tuple[Share, ...]:
    """From no harm, by way of harm that costs no model or hull point, to its end."""
    losses, slight = [], Fraction(0)
    for toll, chance in odds.outcomes.items():
        if not _lost(toll, victim) and (toll.wounds or toll.temporary or toll.permanent):
            slight += chance
        elif not toll.is_fatal(victim):
            losses.append((_lost(toll, victim), chance))
    is_vehicle, bands = victim.sheet.is_vehicle, shares_of(losses, "No harm", WORSE_AND_WORSE[:-1])
    end = "Wrecked" if is_vehicle else "All" if _is_squad(victim) else "Slain"
    shares = (
        *(band for band in bands if band.name == "No harm"),
        Share("Damage" if is_vehicle else "Hurt", DAMAGED, slight),
        *(band for band in bands if band.name != "No harm"),
        Share(end, DESTROYED, _chance_to_destroy(odds, victim)),
    )
    return tuple(share for share in shares if share.chance)


def _needs(volleys: tuple[Volley, ...], victim: Victim) -> tuple[Needs, ...]:
    """A line for each weapon. What modifies its roll to hit is told once for those in a row that share it."""
    lines = [
        needs_in(forecasts.toll_odds((volley,), victim).rolls, f"{volley.shots}× {volley.weapon.name}")
        for volley in volleys
    ]
    sums = [[each for each in volley.modifiers if each.value] for volley in volleys]
    return tuple(
        line._replace(modifiers=own if own != following else [])
        for line, own, following in zip(lines, sums, [*sums[1:], []], strict=True)
    )
