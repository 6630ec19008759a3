"""Missiles in flight, from the first die to the verdict. No geometry."""

from msgspec import Struct

from game.engine.dice import Dice
from game.engine.requests import Modifier, Roll, Step
from game.rules.common.charts import to_hit_with_missile
from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import Item
from game.rules.skirmish.effects import On, modifiers
from game.rules.skirmish.fighter import Fate, Fighter, leadership_test
from game.rules.skirmish.hitting import ToHit, roll_to_hit
from game.rules.skirmish.options import Options
from game.rules.skirmish.wounds import Blow, Harm, lose_control, suffer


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
            f"to hit, {self.name}",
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
        return [modifier for holds, modifier in candidates if holds]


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
) -> Volley:
    piercing = modifiers(shooter.effects(On.ENEMY_SAVE, weapon))
    blow = Blow(shooter.id, weapon.strength, against_save=piercing, reroll=shooter.reroll())
    conditions = Conditions(cover, distance > weapon.range / 2, moved)
    haste = (Modifier("weapon.double-shot", -1, "Two shots"),) if twice else ()
    return Volley(shooter, victim, weapon.name.lower(), blow, options, conditions, 1 + twice, haste)


def loose(volley: Volley) -> Step[Harm]:
    victim = volley.victim
    hits = yield from roll_to_hit(volley.roll, volley.shooter.reroll())
    harm = yield from suffer(victim, [volley.blow] * hits.landed, volley.options)
    for _ in range(hits.landed):
        if harm.fate < Fate.REARED:
            harm = yield from keep_control(victim, harm)
    return harm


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
    return any(
        not effect.value or distance <= effect.value for effect in shooter.effects(On.DOUBLE_SHOT, weapon)
    )
