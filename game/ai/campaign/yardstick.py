"""How a fighter fares against an ordinary soldier, by the resolver's odds.

Each question is put about a fighter who is cut down to what can bear on it, so that many share an answer.
"""

from functools import cache, lru_cache, partial

from msgspec.structs import replace

from game.ai.skirmish.worth import SEVERITY
from game.engine.odds import Odds, odds_of
from game.engine.requests import Step
from game.rules.common.profile import Profile
from game.rules.skirmish import blows, missiles
from game.rules.skirmish.blows import Precedence, Swing
from game.rules.skirmish.catalogue import Item, Slot
from game.rules.skirmish.effects import On, When
from game.rules.skirmish.fighter import Fate, Fighter
from game.rules.skirmish.forecasts import shot_odds
from game.rules.skirmish.kit import Grip, Kit, outfit
from game.rules.skirmish.options import Options

SOLDIER = Profile.parse("4 3 3 3 3 1 3 1 7")
SOLDIERS_GEAR = ("sword", "club", "bow", "light-armour")
# Some of his blows are at a harder foe, on whom harm counts for more.
BRUTE, BRUTES_GEAR = Profile.parse("4 4 3 3 4 1 3 1 7"), ("club", "heavy-armour", "shield")
AT_A_BRUTE, A_BRUTE_IN_SOLDIERS = 0.35, 2.5
# The rounds of melee that he will fight, and the share of each: on foot, and as a rider, who can choose.
ROUNDS = {
    frozenset({When.FIRST_ROUND, When.CHARGING}): (0.4, 0.7),
    frozenset({When.FIRST_ROUND, When.CHARGED_UPON}): (0.25, 0.1),
    frozenset({When.IN_RUINS}): (0.1, 0.0),
    frozenset({When.OUTNUMBERED}): (0.1, 0.1),
    frozenset[When](): (0.15, 0.1),
}
BY_PRECEDENCE = {Precedence.FIRST: 1.15, Precedence.ORDINARY: 1.0, Precedence.SLOW_WEAPON: 0.7}
# The distances at which he will have a target, and the share of each. At the last it is in cover.
DISTANCES = {6.0: 0.2, 12.0: 0.35, 20.0: 0.45}
STANDING_STILL, RELOADING = 0.65, 0.6  # the share of its shots that such a weapon gets
SHOT_AT = 0.3  # the share of the attacks on him that are missiles
# The points that bear on the harm that he takes.
GUARDING = frozenset(
    {On.SAVE, On.HIDE, On.STEP_ASIDE, On.DODGE, On.REGENERATE, On.ENEMY_STRENGTH, On.MISSILE_HIT_ON_HIM}
    | {On.HELMET, On.NEVER_STUNNED, On.JUMPS_UP}
)
REMEMBERED = 8192


@cache
def soldier() -> Fighter:
    return Fighter.fresh(1, outfit(SOLDIER, SOLDIERS_GEAR)[0])


@cache
def _foes() -> dict[Fighter, float]:
    """And how much harm to each counts."""
    brute = Fighter.fresh(1, outfit(BRUTE, BRUTES_GEAR)[0])
    return {soldier(): 1 - AT_A_BRUTE, brute: AT_A_BRUTE * A_BRUTE_IN_SOLDIERS}


def harm_in_melee(fighter: Fighter) -> float:
    """That he and his mount do in a round."""
    own = fighter.profile
    profile = replace(SOLDIER, weapon_skill=own.weapon_skill, strength=own.strength, attacks=own.attacks)
    return _harm_in_melee(_unarmoured(fighter, profile))


def harm_by_shooting(fighter: Fighter) -> float:
    """In a turn, with the best of his weapons at each distance."""
    if not (weapons := fighter.kit.carried(Slot.MISSILE)):
        return 0.0
    profile = replace(SOLDIER, ballistic_skill=fighter.profile.ballistic_skill)
    shooter = replace(_unarmoured(fighter, profile), grip=soldier().grip, mount=None)
    shooter = replace(shooter, now=frozenset({When.UNMOVED}))
    return sum(
        share * max(_harm_of_volley(shooter, weapon, distance) for weapon in weapons)
        for distance, share in DISTANCES.items()
    )


def attacks_borne(fighter: Fighter) -> float:
    """How many it takes to put him out."""
    own, kit = fighter.profile, fighter.kit
    nerve = own.leadership if fighter.mount and not fighter.can_ride else SOLDIER.leadership
    profile = replace(SOLDIER, toughness=own.toughness, leadership=nerve)
    effects = sorted((each for each in kit.effects if each.on in GUARDING), key=lambda each: each.label)
    club = soldier().grip.items[-1]
    victim = Fighter(0, 0, Kit(profile, effects=tuple(effects)), 1, Grip(club), fighter.mount, fighter.now)
    guards = [item for item in fighter.grip.items if item.slot is Slot.SHIELD or victim.first(On.PARRY, item)]
    fencer = replace(victim.kit, profile=replace(profile, weapon_skill=own.weapon_skill))
    struck = replace(victim, kit=fencer, grip=Grip(*guards) if guards else victim.grip)
    shot = replace(victim, kit=replace(victim.kit, gear=tuple(kit.carried(Slot.SHIELD))))
    harm = (1 - SHOT_AT) * _harm_of_swing(soldier(), club, struck) + SHOT_AT * _harm_of_arrow(shot)
    return own.wounds / harm


def _unarmoured(fighter: Fighter, profile: Profile) -> Fighter:
    effects = tuple(
        effect for trait in fighter.kit.traits for effect in trait.effects if effect.on not in GUARDING
    )
    return replace(fighter, kit=Kit(profile, effects=effects), wounds=1)


@lru_cache(REMEMBERED)
def _harm_in_melee(fighter: Fighter) -> float:
    harm = 0.0
    for now, (on_foot, mounted) in ROUNDS.items():
        share = mounted if fighter.mount else on_foot
        for striker in blows.strikers(replace(fighter, now=fighter.now | now).against(soldier())):
            haste = BY_PRECEDENCE[blows.place_in_order(striker)[0].precedence]
            harm += share * haste * sum(_swung(striker, swing.weapon) for swing in blows.swings(striker))
    return harm


@lru_cache(REMEMBERED)
def _swung(striker: Fighter, weapon: Item) -> float:
    holding = tuple(effect for effect in striker.kit.effects if effect.when <= striker.now)
    now = striker.now & {when for effect in (*holding, *weapon.effects) for when in effect.when}
    kit = Kit(replace(striker.profile, attacks=1), effects=holding)
    striker = Fighter(0, 0, kit, 1, Grip(weapon), now=now, is_steed=striker.is_steed)
    return sum(weight * _harm_of_swing(striker, weapon, foe) for foe, weight in _foes().items())


@lru_cache(REMEMBERED)
def _harm_of_swing(striker: Fighter, weapon: Item, victim: Fighter) -> float:
    return _harm(odds_of(partial(_swing, striker, weapon, victim)))


def _swing(striker: Fighter, weapon: Item, victim: Fighter) -> Step[Fate]:
    return (yield from blows.strike(striker, [Swing(weapon)], victim, Options())).fate


@lru_cache(REMEMBERED)
def _harm_of_volley(shooter: Fighter, weapon: Item, distance: float) -> float:
    if distance > missiles.range_of(shooter, weapon):
        return 0.0
    aim = partial(missiles.aim, distance=distance, cover=distance == max(DISTANCES), moved=False)
    harm = max(
        sum(
            weight * _harm(shot_odds(aim(shooter, weapon, foe, Options(), twice=twice)))
            for foe, weight in _foes().items()
        )
        for twice in {False, missiles.can_fire_twice(shooter, weapon, distance)}
    )
    harm *= STANDING_STILL if missiles.must_stand_to_fire(shooter, weapon) else 1
    return harm * (RELOADING if shooter.first(On.RELOAD, weapon) else 1)


@lru_cache(REMEMBERED)
def _harm_of_arrow(victim: Fighter) -> float:
    bow = soldier().kit.carried(Slot.MISSILE)[0]
    volley = missiles.aim(soldier(), bow, victim, Options(), distance=0, cover=False, moved=False)
    return _harm(shot_odds(volley))


def _harm(odds: Odds[Fate]) -> float:
    return sum(float(chance) * SEVERITY[fate] for fate, chance in sorted(odds.outcomes.items()))
