"""Missiles in flight, from the first die to the verdict. No geometry."""

from msgspec import Struct

from game.engine.dice import Dice
from game.engine.requests import Each, Modifier, Roll, Step
from game.rules.common.charts import to_hit_with_missile
from game.rules.common.purposes import TO_HIT
from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import Item
from game.rules.skirmish.effects import On, modifiers, total
from game.rules.skirmish.fighter import Fate, Fighter, leadership_test
from game.rules.skirmish.hitting import ToHit, roll_to_hit
from game.rules.skirmish.options import Options
from game.rules.skirmish.wounds import Blow, Harm, lose_control, suffer, wards_off


class Conditions(Struct, frozen=True):
    cover: bool = False
    long_range: bool = False
    moved: bool = False


class Volley(Struct, frozen=True):
    """One or more like missiles at one victim."""

    shooter: Fighter
    victim: Fighter
    name: str
    blow: Blow
    options: Options
    conditions: Conditions = Conditions()
    shots: int = 1
    penalties: tuple[Modifier, ...] = ()

    @property
    def roll(self) -> Roll:
        skill = self.shooter.profile.ballistic_skill
        found = (
            Modifier("shoot.hit", 0, f"Ballistic Skill {skill}"),
            *self._circumstances(),
            *self.penalties,
        )
        reading = ToHit(to_hit_with_missile(skill))
        return Roll(
            "shoot.hit",
            self.shooter.id,
            f"{TO_HIT}, {self.name}",
            Dice(self.shots),
            reading,
            found,
            self.victim.id,
        )

    def _circumstances(self) -> list[Modifier]:
        large = self.victim.first(On.LARGE) is not None
        large_rider = self.victim.mount is not None and self.options.mounts_are_large and not large
        candidates = (
            (self.conditions.cover, Modifier("shoot.hit", -1, "Cover")),
            (self.conditions.long_range, Modifier("shoot.hit", -1, "Over half range")),
            (self.conditions.moved, Modifier("shoot.hit", -1, "Moved")),
            (large, Modifier("shoot.hit", 1, "Large target")),
            (large_rider, Modifier("mount.target", 1, "Mounted target")),
        )
        elusive = modifiers(self.victim.effects(On.MISSILE_HIT_ON_HIM))
        return [*(modifier for holds, modifier in candidates if holds), *elusive]


def aim(
    shooter: Fighter,
    weapon: Item,
    victim: Fighter,
    options: Options,
    *,
    distance: float,
    cover: bool,
    moved: bool,
    twice: bool = False,
    ran: bool = False,
) -> Volley:
    piercing = modifiers(shooter.effects(On.ENEMY_SAVE, weapon))
    blow = Blow(shooter.id, weapon.strength, against_save=piercing, reroll=shooter.reroll())
    found = modifiers(shooter.effects(On.RANGE), "in")
    if cover and (canny := shooter.first(On.IGNORES_COVER)):
        cover, found = False, (*found, canny.remark("ignores cover"))
    if twice:
        quick = shooter.first(On.QUICK_SHOT, weapon)
        found += (quick.remark("two shots") if quick else Modifier("weapon.double-shot", -1, "Two shots"),)
    if ran:
        found += (Modifier("cavalry.horse-archer", -1, "Horse Archer, at the gallop"),)
    conditions = Conditions(cover, distance > range_of(shooter, weapon) / 2, moved or ran)
    return Volley(shooter, victim, weapon.name.lower(), blow, options, conditions, 1 + twice, found)


def range_of(shooter: Fighter, weapon: Item) -> int:
    return weapon.range + total(shooter.effects(On.RANGE))


def must_stand_to_fire(shooter: Fighter, weapon: Item) -> bool:
    return bool(shooter.first(On.MOVE_OR_FIRE, weapon)) and not shooter.first(On.NIMBLE)


def loose(volley: Volley) -> Step[Harm]:
    victim = volley.victim
    hits = yield from roll_to_hit(volley.roll, volley.shooter.reroll())
    landed = hits.landed
    for _ in range(landed):
        landed -= yield from wards_off(victim, On.DODGE)
    harm = yield from suffer(victim, [volley.blow] * landed, volley.options)
    if victim.mount:
        harm = yield Each(_ride_out_hit, harm, (victim,) * landed)
    return harm


def _ride_out_hit(harm: Harm, rider: Fighter) -> Step[Harm]:
    return (yield from keep_control(rider, harm)) if harm.fate < Fate.REARED else harm


def shot_fate(volley: Volley) -> Step[Fate]:
    return (yield from loose(volley)).fate


def keep_control(rider: Fighter, harm: Harm) -> Step[Harm]:
    """A rider without Ride tests Leadership, and rolls on Whoa Boy! if he fails."""
    if rider.mount is None or rider.can_ride:
        return harm
    unskilled = Modifier("mount.ride-skill", 0, f"No Ride {catalogue.mounts()[rider.mount.species].name}")
    if (
        yield from leadership_test(rider, "mount.control", "to keep control", (unskilled,), On.REROLL_CONTROL)
    ):
        return harm
    return (yield from lose_control(rider, harm, Modifier("mount.control", 0, "Lost control")))


def can_fire_twice(shooter: Fighter, weapon: Item, distance: float) -> bool:
    return bool(shooter.first(On.QUICK_SHOT, weapon)) or any(
        not effect.value or distance <= effect.value for effect in shooter.effects(On.DOUBLE_SHOT, weapon)
    )
