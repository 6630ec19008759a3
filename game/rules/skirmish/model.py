"""One warrior or animal, as it stands in a game."""

from enum import StrEnum
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.engine.lazy import lazy
from game.rules.common.profile import Profile
from game.rules.skirmish.catalogue import Spell
from game.rules.skirmish.effects import Effect, On, by_point
from game.rules.skirmish.fighter import Fate, seated_on
from game.rules.skirmish.kit import Grip, Kit, Warrior, grip_kept, grips
from game.table.bases import Base
from game.table.geometry import Point

ORIGIN = (0.0, 0.0)
ON_FOOT = Base(ORIGIN, radius=0.5, height=1.3)
LARGE = Base(ORIGIN, radius=0.8, height=2.2)
UNRIDDEN = Base(ORIGIN, radius=0.5, height=1.3, spine=0.5)
RIDDEN = Base(ORIGIN, radius=0.5, height=2.0, spine=0.5)
PRONE_HEIGHT = 0.5


class Where(StrEnum):
    WAITING = "waiting"  # to be deployed
    TABLE = "table"
    RIDDEN = "ridden"  # a mount, while it is part of its rider's model
    OUT = "out"
    LEFT = "left"  # by choice
    STRAYED = "strayed"  # an animal that ran off


class Mark(StrEnum):
    """Something that the rules must remember about a model."""

    # Until the end of the turn.
    STOOD = "stood"
    HEMMED = "hemmed"  # an enemy was too near for running when the turn began
    RALLIED = "rallied"
    SQUABBLING = "squabbling"
    GOADED = "goaded"  # must charge if able
    BALKED = "balked"  # may not declare another charge
    DAUNTED = "daunted"  # dared not charge
    MOVED = "moved"
    WALKED = "walked"  # has made its move, though a jump may yet follow
    HALTED = "halted"  # moves no more
    RAN = "ran"
    CHARGED = "charged"
    DIVED = "dived"
    FAILED_CHARGE = "failed-charge"
    CHANGED_SEAT = "changed-seat"
    LEAPT = "leapt"  # from the saddle, at a run
    HELD_BACK = "held-back"  # by an animal that will not move
    SHOT = "shot"  # or cast
    FOUGHT = "fought"
    PARRIED = "parried"
    CRITICAL_SPENT = "critical-spent"
    AFRAID = "afraid"
    SITTING_OUT = "sitting-out"  # this is the turn that a rearing mount costs
    # Until a rule takes them off.
    HIDDEN = "hidden"
    TRICK_RIDING = "trick-riding"
    FLEEING = "fleeing"
    STUPEFIED = "stupefied"
    SOBERED = "sobered"  # has lost its frenzy
    LOCKED = "locked"  # in a melee that has had its first round
    RUNAWAY = "runaway"  # a bolting mount that no Leadership test stops
    CRUSHED = "crushed"
    CRASHED = "crashed"


LASTING = frozenset(
    {
        Mark.HIDDEN,
        Mark.TRICK_RIDING,
        Mark.FLEEING,
        Mark.STUPEFIED,
        Mark.SOBERED,
        Mark.LOCKED,
        Mark.RUNAWAY,
        Mark.CRUSHED,
        Mark.CRASHED,
    }
)


class Model(Struct, frozen=True, omit_defaults=True, cache_hash=True, dict=True):
    """Rider and mount are one model, the rider's. The mount's own is off the table until they part."""

    id: int
    side: int
    warrior: Warrior
    wounds: int
    grip: Grip
    where: Where = Where.WAITING
    base: Base | None = None
    state: Fate = Fate.UNHARMED  # or reared, knocked down or stunned
    marks: frozenset[Mark] = frozenset()
    mount: "Model | None" = None
    spent: float = 0.0  # movement used this turn, in whole moves
    drover: int | None = None
    tied_to: int | None = None  # its drover, or the animal ahead of it in his string
    led_off_by: int | None = None
    attendant: int | None = None  # the thrown rider by whom it stands
    bolting: float | None = None  # its heading
    spells: tuple[Spell, ...] = ()
    enchantments: tuple[Spell, ...] = ()
    dreads: int | None = None  # the wizard from whom it flees
    quarry: int | None = None  # the unridden animal that it charged this turn
    floored_by: int | None = None  # in this turn's melee
    cavalry_move: str = ""  # the cavalry skill that he has used in this turn's movement
    set_aside: frozenset[str] = frozenset()  # those that he has passed over in this turn's melee
    whole_kit: Kit | None = None  # as it was before he dropped a weapon
    left_on: int = 0  # the turn in which it left the table
    put_out_by: int | None = None
    held_in: str = ""  # the phase of this turn in which its player has finished with it
    reloading: tuple[tuple[str, int], ...] = ()  # slow weapons, each with the turn when it is ready again

    @classmethod
    def of(cls, warrior: Warrior, id: int, side: int) -> "Model":
        grip = grips(warrior.kit, mounted=False)[0]
        return cls(id, side, warrior, warrior.kit.profile.wounds, grip, spells=warrior.spells)

    @property
    def name(self) -> str:
        return self.warrior.name

    @lazy
    def kit(self) -> Kit:
        return self.warrior.kit

    @lazy
    def effects_on(self) -> dict[On, tuple[Effect, ...]]:
        """By their point: those of its own, its mount's and its spells' that depend only on its seat."""
        return _effects_on(self.warrior.kit, self.mount.kit if self.mount else None, self.enchantments)

    @property
    def profile(self) -> Profile:
        return self.warrior.kit.profile

    @lazy
    def placed(self) -> Base:
        """The base of a model that is known to be on the table."""
        assert self.base is not None, f"{self.name} is not on the table"
        return self.base

    @lazy
    def at(self) -> Point:
        return self.placed.at

    @lazy
    def is_mount(self) -> bool:
        return self.warrior.is_mount

    @lazy
    def is_down(self) -> bool:
        return self.state >= Fate.KNOCKED_DOWN

    @lazy
    def is_standing(self) -> bool:
        return self.base is not None and self.state < Fate.KNOCKED_DOWN

    @lazy
    def is_steady(self) -> bool:
        """Standing, and not fleeing."""
        return self.is_standing and Mark.FLEEING not in self.marks

    @property
    def shape(self) -> Base:
        """The base that it needs as it is now, with no position."""
        if self.mount:
            return RIDDEN
        shape = UNRIDDEN if self.is_mount else LARGE if self.kit.has(On.LARGE) else ON_FOOT
        return replace(shape, height=PRONE_HEIGHT) if self.is_down else shape

    def has(self, mark: Mark) -> bool:
        return mark in self.marks

    def marked(self, *marks: Mark) -> "Model":
        return replace(self, marks=self.marks.union(marks))

    def unmarked(self, *marks: Mark) -> "Model":
        return replace(self, marks=self.marks.difference(marks))

    def rested(self) -> "Model":
        """With all forgotten that holds for one turn only. An unchanged model stays the same object."""
        rested = replace(
            self,
            marks=self.marks & LASTING,
            spent=0.0,
            quarry=None,
            floored_by=None,
            held_in="",
            cavalry_move="",
            set_aside=frozenset(),
        )
        return self if rested == self else rested

    def standing_on(self, base: Base) -> "Model":
        return replace(self, where=Where.TABLE, base=replace(base, height=self.shape.height))

    def in_state(self, state: Fate) -> "Model":
        return replace(self, state=state).standing_on(self.placed)

    def astride(self, animal: "Model") -> "Model":
        """In the saddle of an animal, holding what he usually does there."""
        return replace(self, mount=animal.taken_off(Where.RIDDEN), grip=grips(self.kit, mounted=True)[0])

    def afoot(self) -> "Model":
        """Out of the saddle, with what he can still hold, and not yet put down anywhere."""
        walker = replace(self, mount=None, grip=grip_kept(self.kit, self.grip, mounted=False))
        return walker.standing_on(replace(walker.shape, at=self.at)) if self.base else walker

    def unled(self) -> "Model":
        return replace(self, drover=None, tied_to=None)

    def taken_off(self, where: Where) -> "Model":
        state = Fate.OUT if where is Where.OUT else self.state
        marks = self.marks & {Mark.CRUSHED, Mark.CRASHED}
        return replace(
            self.unled(), where=where, base=None, state=state, marks=marks, attendant=None, bolting=None
        )


@lru_cache(maxsize=1024)
def _effects_on(kit: Kit, mount: Kit | None, spells: tuple[Spell, ...]) -> dict[On, tuple[Effect, ...]]:
    found = *kit.effects, *(mount.for_rider if mount else ()), *(e for spell in spells for e in spell.effects)
    return by_point([effect for effect in found if effect.when <= seated_on(kit, mount)])
