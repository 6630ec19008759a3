"""The named points at which gear, skills, traits and spells attach to the rules.

A rule asks for the effects on a point, and never for a weapon, skill or species by name.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import Literal

from game.engine.requests import Modifier
from game.files.typed import Written


class On(StrEnum):
    # These add their value to something.
    MOVEMENT = "movement"
    WEAPON_SKILL = "weapon-skill"
    STRENGTH = "strength"
    ATTACKS = "attacks"
    MELEE_HIT = "melee-hit"
    SAVE = "save"
    ENEMY_SAVE = "enemy-save"
    # These hold or do not.
    STRIKES_FIRST = "strikes-first"
    STRIKES_LAST = "strikes-last"
    ONE_ATTACK = "one-attack"
    PARRY = "parry"
    STUNS = "stuns"
    HELMET = "helmet"
    REROLL_MISSES = "reroll-misses"
    REROLL_CONTROL = "reroll-control"
    REROLL_ALL = "reroll-all"
    MOVE_OR_FIRE = "move-or-fire"
    RELOAD = "reload"
    DOUBLE_SHOT = "double-shot"  # within its value in inches, if it has one
    NO_CASTING = "no-casting"
    WIZARD = "wizard"
    LARGE = "large"
    FEAR = "fear"
    STUPIDITY = "stupidity"
    FRENZY = "frenzy"
    ANIMOSITY = "animosity"
    HALF_FOR_ROUT = "half-for-rout"


class When(StrEnum):
    """A circumstance that an effect may depend on."""

    MOUNTED = "mounted"
    ON_FIGHTING_MOUNT = "on-fighting-mount"  # one with an attack of its own
    ON_FOOT = "on-foot"
    CHARGING = "charging"
    FIRST_ROUND = "first-round"
    UNMOVED = "unmoved"


class Effect(Written, frozen=True, omit_defaults=True):
    """`rule` and `label` are those of the entry that has the effect, unless it gives its own."""

    on: On
    value: int = 0
    when: frozenset[When] = frozenset()
    weapon: str = ""  # holds only for blows with this weapon
    carrying: str = ""  # holds only for one who carries this as well
    to: Literal["self", "rider"] = "self"
    rule: str = ""
    label: str = ""

    def modifier(self, stat: str = "") -> Modifier:
        return Modifier(self.rule, self.value, self.label, stat)

    def remark(self, what: str) -> Modifier:
        return Modifier(self.rule, 0, f"{self.label}: {what}")


def total(effects: Iterable[Effect]) -> int:
    return sum(effect.value for effect in effects)


def modifiers(effects: Iterable[Effect], stat: str = "") -> tuple[Modifier, ...]:
    return tuple(effect.modifier(stat) for effect in effects)
