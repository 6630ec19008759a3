"""One striker's melee attacks on one victim, from the first die to the verdict. No geometry."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.engine.dice import D6, Dice
from game.engine.readings import AtLeast
from game.engine.requests import Each, Event, Modifier, Roll, Step
from game.rules.common.charts import to_hit_in_melee
from game.rules.common.psychology import WHEN_AFRAID
from game.rules.common.purposes import TO_HIT, TO_PARRY
from game.rules.common.rolls import attempt
from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import Item
from game.rules.skirmish.effects import On, When, modifiers, total
from game.rules.skirmish.fighter import Fate, Fighter
from game.rules.skirmish.hitting import Hits, ToHit, roll_to_hit
from game.rules.skirmish.kit import grips
from game.rules.skirmish.options import Options
from game.rules.skirmish.wounds import Blow, Harm, suffer

NATURAL_SIX = 6
TRAMPLE = "trample"


class Swing(Struct, frozen=True):
    """One attack, and why he has it if it is not one of his usual ones."""

    weapon: Item
    remarks: tuple[Modifier, ...] = ()


class Precedence(IntEnum):
    FIRST = 0
    ORDINARY = 1
    SLOW_WEAPON = 2
    JUST_STOOD = 3


class Place(NamedTuple):
    """A place in the order of blows. It sorts by precedence, then by Initiative."""

    precedence: Precedence
    slowness: int


def strikers(fighter: Fighter) -> list[Fighter]:
    """A warrior, then his mount if it fights. It has none of his weapons or skills."""
    if fighter.mount is None or not fighter.mount.profile.attacks:
        return [fighter]
    mount = fighter.mount
    steed = Fighter(fighter.id, fighter.side, mount, mount.profile.wounds, grips(mount, mounted=False)[0])
    return [fighter, replace(steed, now=fighter.now, afraid=fighter.afraid, is_steed=True)]


def place_in_order(striker: Fighter, just_stood: bool = False) -> tuple[Place, Modifier]:
    """When he strikes, and why."""
    initiative = striker.profile.initiative
    precedence, why = Precedence.ORDINARY, Modifier("melee.order", 0, f"Initiative {initiative}")
    if just_stood:
        precedence, why = Precedence.JUST_STOOD, Modifier("turn.recovery", 0, "just stood up")
    elif evading := striker.first(On.EVADE):
        precedence, why = Precedence.FIRST, Modifier(evading.rule, 0, evading.label)
    elif (slow := striker.first(On.STRIKES_LAST, striker.grip.main)) and not striker.first(On.NEVER_LAST):
        precedence, why = Precedence.SLOW_WEAPON, Modifier(slow.rule, 0, slow.label.lower())
    elif When.CHARGING in striker.now:
        precedence, why = Precedence.FIRST, Modifier("melee.order", 0, "charging")
    elif quick := striker.first(On.STRIKES_FIRST, striker.grip.main):
        precedence, why = Precedence.FIRST, Modifier(quick.rule, 0, quick.label.lower())
    return Place(precedence, -initiative), why


def swings(striker: Fighter) -> list[Swing]:
    """His attacks, those of the main weapon first."""
    main, off = striker.grip.main, striker.grip.off
    extra = striker.effects(On.ATTACKS, main)
    count, remarks = striker.profile.attacks, modifiers(extra, "A")
    if striker.frenzied:
        count, remarks = 2 * count, (*remarks, Modifier("nerve.frenzy", count, "Frenzy", "A"))
    count += total(extra)
    if limit := striker.first(On.ONE_ATTACK, main):
        count, remarks = min(count, 1), (limit.remark("one attack at most"),)
    if striker.is_steed:
        remarks += (Modifier("mount.attack", 0, "The mount's own attack"),)
    elif striker.kit.species:
        remarks += (Modifier("beast.attack-animals", 0, "Teeth and claws: no penalty for being unarmed"),)
    found = [Swing(main, remarks)] * count
    if off and off.for_melee:
        found.append(Swing(off, (Modifier("melee.two-weapons", 1, "Second weapon", "A"),)))
    if trample := striker.first(On.TRAMPLE):
        found.append(Swing(catalogue.gear()[TRAMPLE], (Modifier(trample.rule, 1, trample.label, "A"),)))
    return found


@lru_cache(maxsize=256)
def blow_with(striker: Fighter, weapon: Item) -> Blow:
    boosts = [] if weapon.strength else striker.effects(On.STRENGTH, weapon)
    stuns = striker.first(On.STUNS, weapon)
    return Blow(
        striker.id,
        weapon.strength or max(1, striker.profile.strength + total(boosts)),
        sources=modifiers(boosts, "S"),
        against_save=modifiers(striker.effects(On.ENEMY_SAVE, weapon)),
        poison=modifiers(striker.effects(On.POISON), "S"),
        on_critical=modifiers(striker.effects(On.CRITICAL)),
        on_injury=modifiers(striker.effects(On.INJURY)),
        on_whoa_boy=modifiers(striker.effects(On.WHOA_BOY)),
        stuns=stuns.remark("stuns on 2–4") if stuns else None,
        reroll=striker.reroll(),
        in_melee=True,
    )


def strike(
    striker: Fighter,
    attacks: Sequence[Swing],
    victim: Fighter,
    options: Options,
    critical_spent: bool = False,
) -> Step[Harm]:
    if victim.state is Fate.STUNNED:
        yield Event("melee.downed", striker.id, "{whom} lies stunned, and no roll is needed.", victim.id)
        return Harm(0, Fate.OUT, critical_spent=critical_spent)
    # As one step, so that the odds merge all the ways of landing the same blows before following them.
    blows, parried = yield Each(_land_blows, striker.against(victim), ((tuple(attacks), victim),))
    so_far = Harm(victim.wounds, critical_spent=critical_spent, parried=parried)
    return (yield from suffer(victim, blows, options, so_far))


def _land_blows(striker: Fighter, at: tuple[Sequence[Swing], Fighter]) -> Step[tuple[tuple[Blow, ...], bool]]:
    """The blows that hit and are not parried, and whether the victim has spent his parry."""
    attacks, victim = at
    landed: list[Blow] = []
    highest, best_hit = 0, 0
    for swing, count in Counter(attacks).items():
        blow = blow_with(striker, swing.weapon)
        parryable = _can_parry(victim, striker, blow) and not striker.first(On.UNPARRYABLE, swing.weapon)
        hits = yield from roll_swings(striker, swing, count, victim, parryable)
        if hits.highest > highest:
            highest, best_hit = hits.highest, len(landed)
        landed += [blow] * hits.landed
    if highest and (yield from _parry(victim, highest)):
        del landed[best_hit]
    return tuple(landed), highest > 0


def round_of_blows(attacker: Fighter, victim: Fighter, options: Options) -> Step[Fate]:
    """Everything that a warrior and his mount have, on a victim who does not strike back."""
    in_order = sorted(strikers(attacker.against(victim)), key=lambda striker: place_in_order(striker)[0])
    _, fate = yield Each(
        _strike_on, (victim, Fate.UNHARMED), tuple((striker, options) for striker in in_order)
    )
    return Fate(fate)


def _strike_on(so_far: tuple[Fighter, Fate], turn: tuple[Fighter, Options]) -> Step[tuple[Fighter, Fate]]:
    """The victim's `state` is left as it was: the second of a pair rolls as if he still stood."""
    (victim, fate), (striker, options) = so_far, turn
    if fate is Fate.OUT or not (attacks := swings(striker)):
        return so_far
    harm = yield from strike(striker, attacks, victim, options)
    victim = replace(victim, wounds=harm.wounds_left, parried=victim.parried or harm.parried)
    return victim.unhorsed() if harm.seat else victim, max(fate, harm.fate)


def roll_swings(striker: Fighter, swing: Swing, count: int, victim: Fighter, parryable: bool) -> Step[Hits]:
    against = victim.profile.weapon_skill + total(victim.effects(On.WEAPON_SKILL))
    if victim.state >= Fate.REARED:
        rule, how = (
            ("whoa-boy.rear", "is fighting his mount") if victim.mount else ("melee.downed", "is down")
        )
        yield Event(rule, striker.id, f"{{whom}} {how}, and is hit automatically.", victim.id)
        return Hits(count)
    if not against:
        yield Event("melee.hit", striker.id, "{whom} has WS 0, and is hit automatically.", victim.id)
        return Hits(count)
    found: tuple[Modifier, ...]
    if striker.afraid:
        target, found = WHEN_AFRAID, (Modifier("nerve.fear", 0, "Afraid: only a 6 hits"),)
    else:
        boosts = striker.effects(On.WEAPON_SKILL, swing.weapon)
        skill = striker.profile.weapon_skill + total(boosts)
        target = to_hit_in_melee(skill, against)
        found = (
            *modifiers(boosts, "WS"),
            Modifier("melee.hit", 0, f"WS {skill} v WS {against}"),
            *modifiers(striker.effects(On.MELEE_HIT, swing.weapon)),
        )
    purpose = f"{TO_HIT}, {'mount' if striker.is_steed else swing.weapon.name.lower()}"
    roll = Roll(
        "melee.hit",
        striker.id,
        purpose,
        Dice(count),
        ToHit(target, parryable),
        swing.remarks + found,
        victim.id,
    )
    return (yield from roll_to_hit(roll, striker.reroll(On.REROLL_MISSES, swing.weapon)))


@lru_cache(maxsize=256)
def _parrying_items(victim: Fighter) -> tuple[Item, ...]:
    slung = victim.first(On.NO_SHIELD)
    in_hand = (item for item in dict.fromkeys(victim.grip.items) if item.for_melee or not slung)
    return tuple(item for item in in_hand if victim.first(On.PARRY, item))


def _can_parry(victim: Fighter, striker: Fighter, blow: Blow) -> bool:
    if victim.parried or striker.is_steed or blow.strength >= 2 * victim.profile.strength:
        return False
    return bool(_parrying_items(victim))


def _parry(victim: Fighter, highest: int) -> Step[bool]:
    if highest == NATURAL_SIX:
        yield Event("melee.parry", victim.id, "{who} cannot parry: nothing beats a 6.")
        return False
    items = _parrying_items(victim)
    both = Modifier("melee.parry", 0, f"{items[0].name} and {items[-1].name.lower()}: re-roll")
    remark = Modifier("melee.parry", 0, f"{items[0].name}: must beat a {highest}")
    roll = Roll(
        "melee.parry", victim.id, TO_PARRY, D6, AtLeast(highest + 1, "Parried", "Not parried"), (remark,)
    )
    return bool((yield from attempt(roll, both if len(items) > 1 else victim.reroll())))
