"""A piece: the troops of one regiment, or one character, monster, chariot or war machine."""

from enum import StrEnum
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from game.rules.battle.catalogue import Breed, Gear, Role, Size, Slot, Trait
from game.rules.common.profile import Profile
from game.rules.common.psychology import Dread
from game.rules.common.words import agreed
from game.rules.skirmish.catalogue import Spell
from game.rules.skirmish.effects import On
from game.table.geometry import Point

CAVALRY_STRENGTH = 2


class Office(StrEnum):
    """character.who: whoever holds one is a character."""

    NONE = ""
    CHAMPION = "champion"
    HERO = "hero"
    WIZARD = "wizard"
    BATTLE_STANDARD = "battle-standard"
    GENERAL = "general"

    @property
    def words(self) -> str:
        titles = {Office.GENERAL: "the General", Office.BATTLE_STANDARD: "the Battle Standard Bearer"}
        return titles.get(self, f"a {self.value}")


class Where(StrEnum):
    TABLE = "table"
    SLAIN = "slain"
    GONE = "gone"  # off an edge


class Reaction(StrEnum):
    """What a monster makes of its rider's death."""

    UNTESTED = "untested"
    OBEYS = "obeys"
    FLEES = "flees"
    RAMPAGES = "rampages"
    GUARDS = "guards"


class Mark(StrEnum):
    FLEEING = "fleeing"
    TERROR_TESTED = "terror-tested"
    HIDDEN = "hidden"
    ENCHANTED = "enchanted"  # his own spell is on him
    LOCKED = "locked"  # it fought in the last round, and fights on
    TURNED = "turned"  # a rampaging monster that now fights against its old side
    HEMMED = "hemmed"  # an enemy was too near for it to march
    DONE = "done"  # it may move no more
    SILENCED = "silenced"  # it may not shoot or cast
    SHOT = "shot"
    CAST = "cast"
    CHARGED = "charged"
    AFRAID = "afraid"
    MANY = "many"  # it began the shooting phase with enough troops to shelter its characters
    RETIRED = "retired"
    BROKEN = "broken"


LASTING = frozenset({Mark.FLEEING, Mark.TERROR_TESTED, Mark.HIDDEN, Mark.ENCHANTED, Mark.LOCKED, Mark.TURNED})


class Kit(Struct, frozen=True, omit_defaults=True, cache_hash=True, dict=True):
    """What a model is and has. Its melee weapons stand in the order that he likes them."""

    breed: Breed
    gear: tuple[Gear, ...] = ()
    steed: Breed | None = None
    people: str = ""

    def has(self, trait: Trait) -> bool:
        return trait in self.breed.traits

    def in_slot(self, slot: Slot) -> tuple[Gear, ...]:
        return tuple(each for each in self.gear if each.slot is slot)

    @cached_property
    def missile(self) -> Gear | None:
        return next(iter(self.in_slot(Slot.MISSILE)), None)

    @property
    def base(self) -> tuple[float, float]:
        return (self.steed or self.breed).base

    @property
    def height(self) -> float:
        return (self.steed or self.breed).height

    @property
    def size(self) -> Size:
        return Size.of(self.base)

    @cached_property
    def movement(self) -> int:
        return (self.steed or self.breed).stats.movement

    @cached_property
    def dread(self) -> Dread:
        return Dread.TERROR if self.has(Trait.TERROR) else Dread(self.has(Trait.FEAR))

    @cached_property
    def unit_strength(self) -> int:
        """battle.result. A war machine has only its crew's."""
        breed = self.breed
        if breed.unit_strength or breed.role is Role.MACHINE:
            return breed.unit_strength
        return CAVALRY_STRENGTH if self.steed else breed.stats.wounds if self.size is Size.LARGE else 1


class Stance(Struct, frozen=True):
    """The middle of a unit's front, and the way that it faces."""

    at: Point
    facing: float


class Piece(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """`count` of its `mustered` models are left, and one of those has lost `hurt` wounds.

    Only the piece that leads a unit has a `stance`. Another has `joined` that piece, or has a `mount`: the
    monster, chariot or war machine that it rides or serves.
    """

    id: int
    side: int
    name: str
    kit: Kit
    points: int = 0
    office: Office = Office.NONE
    mustered: int = 1
    count: int = 1
    hurt: int = 0
    files: int = 1
    standard: bool = False
    where: Where = Where.TABLE
    stance: Stance | None = None
    joined: int | None = None
    mount: int | None = None
    post: float | None = None  # how far right of his unit's middle a duellist wants to stand
    wielding: int = 0  # which of its melee weapons
    spell: Spell | None = None
    reaction: Reaction | None = None
    marks: frozenset[Mark] = frozenset()
    spent: float = 0.0  # inches moved in this turn
    braved: frozenset[int] = frozenset()  # the terrors that it has passed a test for in this turn
    silent: int = 0  # its own turns, this one included, in which a machine cannot fire
    slain_by: int | None = None

    @property
    def is_in_play(self) -> bool:
        return self.where is Where.TABLE

    @property
    def role(self) -> Role:
        return self.kit.breed.role

    @property
    def is_character(self) -> bool:
        return bool(self.office) or self.kit.has(Trait.COUNTS_AS_CHARACTER)

    @property
    def is_troops(self) -> bool:
        return self.role is Role.TROOPS and not self.office

    @property
    def is_built(self) -> bool:
        return self.role in (Role.CHARIOT, Role.MACHINE)

    @property
    def downfall(self) -> str:
        """The word for its end."""
        return "wrecked" if self.is_built else "slain" if self.mustered == 1 else "wiped out"

    @property
    def profile(self) -> Profile:
        bare = self.kit.breed.stats
        if self.office is not Office.CHAMPION and not self.has(Mark.ENCHANTED):
            return bare
        return replace(
            bare,
            attacks=bare.attacks + (self.office is Office.CHAMPION) + self.boon(On.ATTACKS),
            strength=bare.strength + self.boon(On.STRENGTH),
            weapon_skill=bare.weapon_skill + self.boon(On.WEAPON_SKILL),
        )

    def boon(self, on: On) -> int:
        """What his own spell gives him. One that has no value counts 1."""
        effects = self.spell.effects if self.spell and self.has(Mark.ENCHANTED) else ()
        return sum(effect.value or 1 for effect in effects if effect.on is on)

    @property
    def wounds(self) -> int:
        """All that its models have left."""
        return self.count * self.kit.breed.stats.wounds - self.hurt

    @property
    def weapon(self) -> Gear | None:
        weapons = self.kit.in_slot(Slot.MELEE)
        return weapons[self.wielding] if weapons else None

    @property
    def camp(self) -> int:
        """The side that it fights for."""
        return self.side ^ self.has(Mark.TURNED)

    @property
    def is_wild(self) -> bool:
        return self.reaction in (Reaction.FLEES, Reaction.RAMPAGES, Reaction.GUARDS)

    def has(self, mark: Mark) -> bool:
        return mark in self.marks

    def marked(self, *marks: Mark) -> "Piece":
        return replace(self, marks=self.marks.union(marks))

    def unmarked(self, *marks: Mark) -> "Piece":
        return replace(self, marks=self.marks.difference(marks))

    def less(self, wounds: int) -> "Piece":
        """Whole models go first."""
        slain, hurt = divmod(self.hurt + wounds, self.kit.breed.stats.wounds)
        return replace(self, count=self.count - slain, hurt=hurt)

    def rested(self) -> "Piece":
        if self.marks <= LASTING and not self.spent and not self.braved:
            return self
        return replace(self, marks=self.marks & LASTING, spent=0.0, braved=frozenset())

    def agreed(self, text: str) -> str:
        return agreed(text, self.mustered > 1)
