"""What a fighter is worth to his side, and what share of him a blow takes. Each side is worth 1."""

from functools import lru_cache, partial
from statistics import fmean

from msgspec.structs import replace

from game.ai.odds import chance_of
from game.rules.hex.forecasts import harm_odds
from game.rules.hex.pieces import Horse, Man
from game.rules.hex.skills import calming_roll, landing_roll, seat_roll
from game.rules.hex.state import State
from game.rules.hex.striking import Defence, Strike, roll_to_hit
from game.rules.hex.tables import Knockout, Tables
from game.rules.hex.wounds import Harm, knockout_chance
from game.rules.ruleset import SIDES

USUAL_WOUNDS = (6, 15, 30)
MOST_WOUNDS = 30  # that anybody is thought to last, whatever the tables say
A_PHASE_DOWN = 0.25  # of a man: he strikes no blow, and meets none
A_BOLT = 0.35  # of a horse
A_FALL = 0.25  # of a rider
WARHORSE, HACK = 0.45, 0.3  # of its rider
FIRST_CAUTION, PHASES_OF_CAUTION = 0.8, 45


def caution(state: State) -> float:
    """What its own losses count for, beside the foe's. It fades, so that no stand-off lasts."""
    return FIRST_CAUTION * max(0.0, 1 - (state.phase / PHASES_OF_CAUTION) ** 2)


def worths(state: State) -> dict[int, float]:
    """Of each man and ridden horse. The last of a side is worth all of it."""
    shares: dict[int, float] = {}
    for side in SIDES:
        strengths = _strengths(state, side)
        total = sum(strengths.values())
        shares |= {id: strength / total for id, strength in strengths.items()}
    return shares


def might(state: State, side: int) -> float:
    return sum(_strengths(state, side).values())


def worth_to_its_rider(horse: Horse) -> float:
    return WARHORSE if horse.trained else HACK


def toll(tables: Tables, blow: Strike, fright: float = 0.0) -> float:
    """The share of its victim that a blow takes, on average. Any wound at all takes `fright` besides."""
    plain = replace(blow, striker=0, level=1, defence=Defence.UNDEFENDED, defence_level=1, remarks=())
    return chance_of(roll_to_hit(tables, blow)) * _toll_of_a_hit(tables, plain, fright)


def fright_of(state: State, id: int) -> float:
    """What a wound costs a horse by the chance that it bolts."""
    horse = state.pieces[id]
    if not isinstance(horse, Horse) or (rider := state.rider_of(horse)) is None:
        return 0.0
    return A_BOLT * (1 - chance_of(calming_roll(state.tables.skills, rider, horse)))


def toll_of_a_jolt(tables: Tables, rider: Man, horse: Horse) -> float:
    """The share of a rider that is lost when his horse is stopped short at speed."""
    thrown = 1 - chance_of(seat_roll(tables.skills, "hex.mishap", rider, horse))
    falls = 1 - chance_of(landing_roll(tables.skills, rider))
    return thrown * (worth_to_its_rider(horse) / 2 + falls * A_FALL)


@lru_cache(maxsize=16384)
def wounds_left(knockout: Knockout, kv: int, damage: int) -> float:
    """How many more of the usual wounds it takes to knock one out. Damage counts by making them fewer."""
    if damage >= MOST_WOUNDS * USUAL_WOUNDS[0] + kv:
        return 1.0
    totals = (damage + wound for wound in USUAL_WOUNDS)
    return 1 + fmean(
        (1 - knockout_chance(knockout, total, kv) / 100) * wounds_left(knockout, kv, total)
        for total in totals
    )


@lru_cache(maxsize=4096)
def _toll_of_a_hit(tables: Tables, blow: Strike, fright: float) -> float:
    """Nothing after the roll to hit depends on the defence, so the odds of one serve for all."""
    left = partial(wounds_left, tables.knockout, blow.victim.kv)

    def share(harm: Harm) -> float:
        kept = 0.0 if harm.out else left(blow.victim.damage + harm.damage) / left(blow.victim.damage)
        return 1 - kept * (1 - A_PHASE_DOWN * harm.down) * (1 - fright * (harm.damage > 0))

    outcomes = harm_odds(tables, blow).outcomes
    hits = {harm: float(chance) for harm, chance in outcomes.items() if harm is not None}
    return sum(share(harm) * chance for harm, chance in hits.items()) / (sum(hits.values()) or 1)


def _strengths(state: State, side: int) -> dict[int, float]:
    strengths = {}
    for man in state.men(side):
        strengths[man.id] = _strength(state.tables, man)
        if horse := state.horse_of(man):
            strengths[horse.id] = strengths[man.id] * worth_to_its_rider(horse)
    return strengths


def _strength(tables: Tables, man: Man) -> float:
    """It grows with the harm that he does in a phase, and with the phases that he lasts."""
    harm = (man.combat + 4) * man.weapon_actions
    lasts = wounds_left(tables.knockout, man.kv, man.damage) * (4 + tables.armour.of(man.armour))
    return float((harm * lasts) ** 0.5)
