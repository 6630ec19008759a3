"""The named points at which gear, skills, traits and spells attach to the rules.

A rule asks for the effects on a point, and never for a weapon, skill or species by name.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Literal

from game.engine.requests import Modifier
from game.files.typed import Written


class On(StrEnum):
    # These add their value to something.
    MOVEMENT = "movement"
    MOVES_AT_SPEED = "moves-at-speed"  # in a run or a charge
    WEAPON_SKILL = "weapon-skill"
    STRENGTH = "strength"
    POISON = "poison"  # Strength that counts to wound, and not against a save
    ENEMY_STRENGTH = "enemy-strength"  # likewise, of melee hits on him
    ATTACKS = "attacks"
    MELEE_HIT = "melee-hit"
    MISSILE_HIT_ON_HIM = "missile-hit-on-him"
    RANGE = "range"
    SAVE = "save"
    ENEMY_SAVE = "enemy-save"
    CRITICAL = "critical"
    INJURY = "injury"
    WHOA_BOY = "whoa-boy"
    CASTING = "casting"
    LEADER_RANGE = "leader-range"
    ENEMY_SENSES = "enemy-senses"
    BOLT_DICE = "bolt-dice"
    RARITY = "rarity"
    # These are a D6 roll of their value or more.
    HIDE = "hide"  # a save that Strength and weapons do not worsen
    STEP_ASIDE = "step-aside"
    DODGE = "dodge"
    REGENERATE = "regenerate"
    # These hold or do not: in melee,
    STRIKES_FIRST = "strikes-first"
    STRIKES_LAST = "strikes-last"
    NEVER_LAST = "never-last"
    EVADE = "evade"
    TRAMPLE = "trample"
    ONE_ATTACK = "one-attack"
    NATURAL_WEAPONS = "natural-weapons"
    PARRY = "parry"
    UNPARRYABLE = "unparryable"
    REACH = "reach"  # of its value in inches
    DISARM = "disarm"
    STUNS = "stuns"
    REROLL_MISSES = "reroll-misses"
    # when hurt,
    HELMET = "helmet"
    NEVER_STUNNED = "never-stunned"
    JUMPS_UP = "jumps-up"
    IGNORES_POISON = "ignores-poison"
    SOULLESS = "soulless"
    # in shooting and magic,
    MOVE_OR_FIRE = "move-or-fire"
    NIMBLE = "nimble"
    RELOAD = "reload"
    DOUBLE_SHOT = "double-shot"  # within its value in inches, if it has one
    QUICK_SHOT = "quick-shot"
    IGNORES_COVER = "ignores-cover"
    HORSE_ARCHER = "horse-archer"
    NO_CASTING = "no-casting"
    CASTS_IN_ARMOUR = "casts-in-armour"
    WIZARD = "wizard"
    NOT_HATED = "not-hated"
    REROLL_ALL = "reroll-all"
    RISES_AGAIN = "rises-again"
    HEEDS_THE_CALL = "heeds-the-call"
    LARGE = "large"
    # of nerve,
    FEAR = "fear"
    IGNORES_FEAR = "ignores-fear"
    STUPIDITY = "stupidity"
    MINDED_BY_HEROES = "minded-by-heroes"
    FRENZY = "frenzy"
    ANIMOSITY = "animosity"
    IGNORES_PSYCHOLOGY = "ignores-psychology"
    PASSES_LEADERSHIP = "passes-leadership"
    NEVER_ALONE = "never-alone"
    NEVER_LEADS = "never-leads"
    HALF_FOR_ROUT = "half-for-rout"
    # on the move and in the saddle,
    CANNOT_RUN = "cannot-run"
    WALL_WALK = "wall-walk"
    REROLL_CONTROL = "reroll-control"
    TRICK_RIDING = "trick-riding"
    NO_TRICK_RIDING = "no-trick-riding"
    NO_SHIELD = "no-shield"
    RUNNING_DISMOUNT = "running-dismount"
    ATHLETIC_MOUNT = "athletic-mount"
    # of animals,
    NEVER_BOLTS = "never-bolts"
    STUBBORN = "stubborn"
    WANDERS = "wanders"
    SHY = "shy"
    NON_COMBATANT = "non-combatant"
    BOLTS_WHEN_CHARGED = "bolts-when-charged"
    LADEN = "laden"
    # and between battles.
    ANY_WEAPON = "any-weapon"
    HAGGLE = "haggle"
    NEVER_LEARNS = "never-learns"


class When(StrEnum):
    """A circumstance that an effect may depend on."""

    MOUNTED = "mounted"
    RIDING = "riding"  # mounted, with Ride for that species
    ON_FIGHTING_MOUNT = "on-fighting-mount"  # one with an attack of its own
    ON_FOOT = "on-foot"
    CHARGING = "charging"
    CHARGED_UPON = "charged-upon"
    FIRST_ROUND = "first-round"
    OUTNUMBERED = "outnumbered"
    IN_RUINS = "in-ruins"
    UNMOVED = "unmoved"
    AGAINST_FOOT = "against-foot"
    AGAINST_RIDER = "against-rider"
    AGAINST_WIZARD = "against-wizard"
    AGAINST_HATED = "against-hated"


class Effect(Written, frozen=True, omit_defaults=True, cache_hash=True):
    """`rule` and `label` are those of the entry that has the effect, unless it gives its own."""

    on: On
    value: int = 0
    when: frozenset[When] = frozenset()
    weapons: tuple[str, ...] = ()  # holds only with one of these in use
    carrying: str = ""  # holds only for one who carries this as well
    to: Literal["self", "rider", "both"] = "self"
    rule: str = ""
    label: str = ""

    def modifier(self, stat: str = "") -> Modifier:
        return Modifier(self.rule, self.value, self.label, stat)

    def remark(self, what: str) -> Modifier:
        return Modifier(self.rule, 0, f"{self.label}: {what}")


def by_point(effects: Sequence[Effect]) -> dict[On, tuple[Effect, ...]]:
    points = {effect.on for effect in effects}
    return {on: tuple(effect for effect in effects if effect.on is on) for on in points}


def total(effects: Iterable[Effect]) -> int:
    return sum(effect.value for effect in effects)


def modifiers(effects: Iterable[Effect], stat: str = "") -> tuple[Modifier, ...]:
    return tuple(effect.modifier(stat) for effect in effects)
