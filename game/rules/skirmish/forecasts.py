"""The odds of an attack, for the screen and the AI. They come from running the rules themselves.

They are cached on fighters with no identity, so in their rolls piece 0 attacks and piece 1 is attacked.
"""

from functools import lru_cache, partial
from itertools import chain

from msgspec.structs import replace

from game.engine.odds import Odds, odds_of
from game.engine.requests import Step
from game.rules.common.rolls import attempt
from game.rules.skirmish.blows import round_of_blows
from game.rules.skirmish.casting import CastPlan
from game.rules.skirmish.closing import ChargePlan
from game.rules.skirmish.effects import When
from game.rules.skirmish.fighter import Fate, Fighter, seated_on
from game.rules.skirmish.missiles import Volley, keep_control, shot_fate
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.options import Options
from game.rules.skirmish.spellwork import WOUNDING, harm_done, resists_dread
from game.rules.skirmish.standing import fighter
from game.rules.skirmish.state import State
from game.rules.skirmish.wounds import Harm

ATTACKER, DEFENDER = 0, 1
REMEMBERED = 576


def melee_odds(state: State, attacker: Model, defender: Model) -> Odds[Fate]:
    """Of one round of the attacker's blows and his mount's, as both models are now."""
    striker = replace(_as_piece(fighter(state, attacker), ATTACKER), lenders=(), wounds=1, parried=False)
    victim = _as_piece(fighter(state, defender), DEFENDER)
    victim = replace(victim, lenders=(), now=_as_victim(victim))
    return _melee_odds(replace(striker, now=_as_striker(striker)), victim, state.options)


def charging(model: Model, diving: bool = False) -> Model:
    """The model as it would be in the melee after a charge."""
    charger = model.marked(Mark.CHARGED).unmarked(Mark.LOCKED)
    return charger.marked(Mark.DIVED) if diving else charger


def charge_odds(state: State, plan: ChargePlan) -> tuple[Odds[Fate], Odds[Fate]]:
    """Of the charger's blows, and of those that the target would strike if it were still able."""
    charger = charging(plan.model, plan.dive is not None)
    return melee_odds(state, charger, plan.target), melee_odds(state, plan.target, charger)


def control_odds(rider: Fighter) -> Odds[Fate]:
    """Of one test to keep his mount in hand."""

    def test() -> Step[Fate]:
        return (yield from keep_control(rider, Harm(rider.wounds))).fate

    return odds_of(test)


def shot_odds(volley: Volley) -> Odds[Fate]:
    shooter = replace(_as_piece(volley.shooter, ATTACKER), lenders=(), now=frozenset())
    victim = _as_piece(volley.victim, DEFENDER)
    victim = replace(victim, now=_as_victim(victim))
    return _shot_odds(replace(volley, shooter=shooter, victim=victim, blow=replace(volley.blow, by=ATTACKER)))


def casting_chance(state: State, plan: CastPlan) -> float:
    return float(
        odds_of(partial(attempt, plan.roll, fighter(state, plan.casting.caster).reroll())).chance(True)
    )


def spell_odds(state: State, plan: CastPlan) -> Odds[Fate]:
    """Of a spell that wounds, the casting roll included. Its rolls name the real pieces."""
    roll, caster, victim = plan.roll, fighter(state, plan.casting.caster), fighter(state, plan.casting.victim)

    def cast() -> Step[Fate]:
        if not (yield from attempt(roll, caster.reroll())):
            return Fate.UNHARMED
        return (yield from harm_done(plan.casting.spell, caster, victim, state.options)).fate

    return odds_of(cast)


def wounds_target(plan: CastPlan) -> bool:
    """Whether `spell_odds` has anything to say about it."""
    return plan.casting.spell.working in WOUNDING


def flight_chance(state: State, plan: CastPlan) -> float:
    """That a spell of dread is cast, and its victim flees."""
    resisted = odds_of(partial(resists_dread, fighter(state, plan.casting.victim)))
    return casting_chance(state, plan) * float(resisted.chance(False))


def _as_striker(striker: Fighter) -> frozenset[When]:
    """The circumstances that can matter to his blows. A rider's also decide whether his mount is first."""
    now = striker.now - {When.UNMOVED}
    if striker.mount:
        return now
    effects = chain(striker.kit.effects, striker.passing, *(item.effects for item in striker.grip.items))
    return now & {When.ON_FOOT, *(when for effect in effects for when in effect.when)}


def _as_victim(victim: Fighter) -> frozenset[When]:
    """The circumstances that can matter to one who is struck."""
    return victim.now & (victim.kit.circumstances | seated_on(victim.kit, victim.mount))


def _as_piece(one: Fighter, piece: int) -> Fighter:
    return replace(one, id=piece, side=piece)


@lru_cache(REMEMBERED)
def _melee_odds(attacker: Fighter, defender: Fighter, options: Options) -> Odds[Fate]:
    return odds_of(partial(round_of_blows, attacker, defender, options))


@lru_cache(REMEMBERED)
def _shot_odds(volley: Volley) -> Odds[Fate]:
    return odds_of(partial(shot_fate, volley))
