"""From hits to a verdict: wounds, criticals, saves, injuries and Whoa Boy!

Nothing here touches the table, so the odds can follow every branch.
"""

from collections.abc import Sequence
from enum import Enum, IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.engine.dice import D6, Faces
from game.engine.readings import Account, AtLeast, Chart, Row
from game.engine.requests import Each, Event, Modifier, Roll, Step
from game.rules.common.charts import IMPOSSIBLE, NO_SAVE, armour_piercing, to_wound
from game.rules.common.purposes import ARMOUR_SAVE, HELMET, TO_WOUND
from game.rules.common.rolls import attempt
from game.rules.skirmish.effects import On, modifiers
from game.rules.skirmish.fighter import Fate, Fighter
from game.rules.skirmish.options import Options

FALL_STRENGTH = 2
ROLLS_REMEMBERED = 1024  # the odds ask for the same roll on every branch
HELMET_SAVE = AtLeast(4, "Only knocked down", "Still stunned")


class Critical(NamedTuple):
    allows_save: bool
    injury_bonus: int = 0


CRITICAL = Chart(
    (
        Row(2, Critical(True), "Vital part", "one save for both"),
        Row(4, Critical(False), "Exposed spot", "no save"),
        Row(6, Critical(False, 2), "Master strike", "no save, +2 injury"),
    )
)


def _injury_chart(highest_knock_down: int) -> Chart[Fate]:
    return Chart(
        (
            Row(highest_knock_down, Fate.KNOCKED_DOWN, "Knocked down", "up next turn"),
            Row(4, Fate.STUNNED, "Stunned", "up in two turns"),
            Row(6, Fate.OUT, "Out of action", "leaves the table"),
        )
    )


INJURY, STUNNING_INJURY = _injury_chart(2), _injury_chart(1)
WHOA_BOY = Chart(
    (
        Row(2, Fate.REARED, "Mount rears", "loses next turn"),
        Row(4, Fate.STUNNED, "Rider falls", "stunned, S2 hit"),
        Row(6, Fate.OUT, "Both crash", "out of action"),
    )
)


class Seat(Enum):
    """How a rider came to leave the saddle."""

    THROWN = auto()
    CRASHED = auto()
    STRUCK_OFF = auto()  # put out while his mount reared


class Blow(Struct, frozen=True, cache_hash=True):
    """What a hit does. `strength` is final; `sources` says how it came to be so."""

    by: int | None
    strength: int
    sources: tuple[Modifier, ...] = ()
    against_save: tuple[Modifier, ...] = ()
    poison: tuple[Modifier, ...] = ()
    on_critical: tuple[Modifier, ...] = ()
    on_injury: tuple[Modifier, ...] = ()
    on_whoa_boy: tuple[Modifier, ...] = ()
    stuns: Modifier | None = None
    reroll: Modifier | None = None
    in_melee: bool = False
    allows_save: bool = True
    can_be_critical: bool = True
    fiery: bool = False


class Harm(Struct, frozen=True):
    """What has been done to a victim so far. Once it is settled, it is the verdict."""

    wounds_left: int
    fate: Fate = Fate.UNHARMED
    seat: Seat | None = None
    critical_spent: bool = False
    parried: bool = False

    def worsened(self, fate: Fate) -> "Harm":
        return replace(self, fate=fate) if fate > self.fate else self


class Hit(Struct, frozen=True, cache_hash=True):
    blow: Blow
    victim: Fighter
    options: Options


class Wounding(IntEnum):
    """Its value is the number of wounds."""

    NONE = 0
    WOUND = 1
    CRITICAL = 2


class ToWound(Struct, frozen=True):
    target: int
    critical_on_six: bool

    def read(self, faces: Faces, bonus: int) -> Wounding:
        if faces[0] + bonus < self.target:
            return Wounding.NONE
        return Wounding.CRITICAL if self.critical_on_six and faces[0] == 6 else Wounding.WOUND

    def needs(self, bonus: int) -> str:
        return f"{self.target - bonus}+" if self.target - bonus < IMPOSSIBLE else "more than a 6"

    def account(self, faces: Faces, bonus: int) -> Account:
        wounding = self.read(faces, bonus)
        return Account(("No wound", "Wounds", "Critical!")[wounding], bool(wounding))


def suffer(
    victim: Fighter, blows: Sequence[Blow], options: Options, so_far: Harm | None = None
) -> Step[Harm]:
    """The verdict of some hits on one victim."""
    hits = tuple(Hit(blow, victim, options) for blow in blows)
    harm: Harm = yield Each(_take_hit, so_far or Harm(victim.wounds), hits)
    return (yield from _settle(victim, harm))


def suffer_unstruck(victim: Fighter, options: Options, wounded: bool) -> Step[Harm]:
    """A wound with no roll and no save; or else an injury roll, with no W lost."""
    harm = Harm(max(0, victim.wounds - wounded))
    fate = yield from _injury(Hit(Blow(None, 0), victim, options), harm.wounds_left if wounded else 0, ())
    return (yield from _settle(victim, harm.worsened(fate)))


def wards_off(victim: Fighter, on: On) -> Step[bool]:
    """A save that nothing modifies, if he has it."""
    if (ward := victim.first(on)) is None:
        return False
    roll = Roll(ward.rule, victim.id, ward.label, D6, AtLeast(ward.value, "Saved", "Not saved"))
    return bool((yield from attempt(roll, victim.reroll())))


def lose_control(rider: Fighter, harm: Harm, cause: Modifier) -> Step[Harm]:
    """Whoa Boy! for a rider who is not wounded."""
    harm = harm.worsened((yield Roll("whoa-boy.roll", rider.id, "Whoa Boy!", D6, WHOA_BOY, (cause,))))
    return (yield from _leave_saddle(rider, harm)) if harm.fate > Fate.REARED else harm


def armour(victim: Fighter, in_melee: bool = False) -> tuple[Modifier, ...]:
    """All that improves a save, from a base of 7+."""
    return modifiers(victim.effects(On.SAVE, victim.shield(in_melee)))


def save_needed(victim: Fighter, in_melee: bool = False) -> int | None:
    """What he saves on against a hit of ordinary Strength, if he has a save."""
    bonus = sum(modifier.value for modifier in armour(victim, in_melee))
    return max(1, NO_SAVE - bonus) if bonus > 0 else None


def _settle(victim: Fighter, harm: Harm) -> Step[Harm]:
    if victim.mount and harm.fate > Fate.REARED and not harm.seat:
        return (yield from _leave_saddle(victim, harm))
    return (yield from _soften(victim, harm))


def _take_hit(harm: Harm, hit: Hit) -> Step[Harm]:
    blow, victim = hit.blow, hit.victim
    if harm.fate is Fate.OUT:
        return harm
    wounding = yield from _wound("wound.roll", blow, victim, blow.can_be_critical and not harm.critical_spent)
    if not wounding:
        return harm
    critical = Critical(allows_save=True)
    if wounding is Wounding.CRITICAL:
        harm = replace(harm, critical_spent=True)
        critical = yield Roll(
            "wound.critical", blow.by, "critical hit", D6, CRITICAL, blow.on_critical, victim.id
        )
    if blow.allows_save and critical.allows_save and (yield from _save(blow, victim)):
        return harm
    if not (wounds := (yield from _past_wards(blow, victim, wounding))):
        return harm
    if blow.in_melee and victim.state >= Fate.REARED:
        return replace(harm, wounds_left=0, fate=Fate.OUT, seat=Seat.STRUCK_OFF if victim.mount else None)
    bonus = (
        (Modifier("wound.critical", critical.injury_bonus, "Critical hit"),) if critical.injury_bonus else ()
    )
    for _ in range(wounds):
        harm = replace(harm, wounds_left=max(0, harm.wounds_left - 1))
        harm = harm.worsened((yield from _injury(hit, harm.wounds_left, bonus)))
    return harm


def _past_wards(blow: Blow, victim: Fighter, wounds: int) -> Step[int]:
    for on, holds in ((On.STEP_ASIDE, blow.in_melee), (On.REGENERATE, not blow.fiery)):
        for _ in range(wounds if holds and victim.kit.has(on) else 0):
            wounds -= yield from wards_off(victim, on)
    return wounds


def _wound(rule: str, blow: Blow, victim: Fighter, may_be_critical: bool) -> Step[Wounding]:
    wounding: Wounding = yield from attempt(_roll_to_wound(rule, blow, victim, may_be_critical), blow.reroll)
    return wounding


@lru_cache(ROLLS_REMEMBERED)
def _roll_to_wound(rule: str, blow: Blow, victim: Fighter, may_be_critical: bool) -> Roll:
    shifts = blow.poison if blow.poison and not victim.first(On.IGNORES_POISON) else ()
    if blow.in_melee:
        shifts += modifiers(victim.effects(On.ENEMY_STRENGTH), "S")
    strength, toughness = blow.strength + sum(shift.value for shift in shifts), victim.profile.toughness
    target = to_wound(strength, toughness)
    remark = Modifier("wound.roll", 0, f"Strength {strength} v Toughness {toughness}")
    reading = ToWound(target, may_be_critical and target < 6)
    return Roll(rule, blow.by, TO_WOUND, D6, reading, (*blow.sources, *shifts, remark), victim.id)


def _save(blow: Blow, victim: Fighter) -> Step[bool]:
    roll = _roll_to_save(blow, victim)
    return roll is not None and (yield from attempt(roll, victim.reroll()))


@lru_cache(ROLLS_REMEMBERED)
def _roll_to_save(blow: Blow, victim: Fighter) -> Roll | None:
    found = armour(victim, blow.in_melee) + blow.against_save
    if piercing := armour_piercing(blow.strength):
        found += (Modifier("wound.armour", -piercing, f"Strength {blow.strength}"),)
    if hide := victim.first(On.HIDE):
        found = (
            Modifier(hide.rule, NO_SAVE - hide.value, hide.label),
            *(each for each in found if each.value > 0),
        )
    roll = Roll("wound.armour", victim.id, ARMOUR_SAVE, D6, AtLeast(NO_SAVE, "Saved", "Not saved"), found)
    return roll if roll.bonus > 0 else None


def _injury(hit: Hit, wounds_left: int, bonus: tuple[Modifier, ...]) -> Step[Fate]:
    """What one lost wound does. A rider rolls on Whoa Boy! in place of the injury chart."""
    victim, stuns = hit.victim, hit.blow.stuns
    fate = Fate.WOUNDED
    if victim.mount and (hit.options.whoa_boy_on == "any-wound" or not wounds_left):
        fate = yield Roll("whoa-boy.roll", victim.id, "Whoa Boy!", D6, WHOA_BOY, bonus + hit.blow.on_whoa_boy)
    elif not wounds_left:
        chart, remarks = (STUNNING_INJURY, (stuns,)) if stuns else (INJURY, ())
        fate = yield Roll(
            "wound.injury", victim.id, "injury", D6, chart, bonus + hit.blow.on_injury + remarks
        )
    if fate is Fate.KNOCKED_DOWN and (spry := victim.first(On.JUMPS_UP)):
        yield Event(spry.rule, victim.id, "{who} jumps straight up again.")
        return Fate.WOUNDED
    return fate


def _leave_saddle(rider: Fighter, harm: Harm) -> Step[Harm]:
    if harm.fate is Fate.OUT:
        return replace(harm, seat=Seat.CRASHED)
    harm = replace(harm, seat=Seat.THROWN)
    ground = Blow(None, FALL_STRENGTH, (Modifier("whoa-boy.thrown", 0, "The fall: no armour save"),))
    if (yield from _wound("whoa-boy.thrown", ground, rider, may_be_critical=False)):
        harm = replace(harm, wounds_left=max(0, harm.wounds_left - 1))
        if not harm.wounds_left:
            harm = harm.worsened((yield Roll("wound.injury", rider.id, "injury", D6, INJURY)))
    return (yield from _soften(rider, harm))


def _soften(victim: Fighter, harm: Harm) -> Step[Harm]:
    """Undeath or a helmet may turn a stun into a knock-down."""
    if harm.fate is Fate.STUNNED and (numb := victim.first(On.NEVER_STUNNED)):
        yield Event(numb.rule, victim.id, "{who} feels no pain, and is only knocked down.")
        return replace(harm, fate=Fate.KNOCKED_DOWN)
    if harm.fate is not Fate.STUNNED or not victim.first(On.HELMET):
        return harm
    saved = yield from attempt(Roll("wound.helmet", victim.id, HELMET, D6, HELMET_SAVE), victim.reroll())
    return replace(harm, fate=Fate.KNOCKED_DOWN) if saved else harm
