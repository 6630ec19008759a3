"""A model as the dice see it: no position, so that like fighters share their odds."""

from enum import IntEnum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Choose, Event, Modifier, Option, Step
from game.rules.common.profile import Profile
from game.rules.common.rolls import attempt, characteristic_roll, leadership_roll
from game.rules.skirmish.catalogue import Item, Slot
from game.rules.skirmish.effects import Effect, On, When
from game.rules.skirmish.kit import Grip, Kit, grip_kept, grips

OWN_LEADERSHIP = "own"
AGAINST = frozenset({When.AGAINST_FOOT, When.AGAINST_RIDER, When.AGAINST_WIZARD, When.AGAINST_HATED})


class Fate(IntEnum):
    """What has become of a model, from best to worst."""

    UNHARMED = 0
    WOUNDED = 1
    REARED = 2
    KNOCKED_DOWN = 3
    STUNNED = 4
    OUT = 5

    @property
    def word(self) -> str:
        return self.name.lower().replace("_", "-")


class Lender(NamedTuple):
    """Someone whose Leadership a fighter may use."""

    rule: str
    label: str
    leadership: int
    binding: bool = False  # he has no choice but to use it


def seated_on(rider: Kit, mount: Kit | None) -> frozenset[When]:
    """The circumstances of one who rides this mount, or none."""
    if mount is None:
        return frozenset({When.ON_FOOT})
    more = {When.ON_FIGHTING_MOUNT: mount.profile.attacks > 0, When.RIDING: mount.species in rider.rides}
    return frozenset({When.MOUNTED, *(when for when, holds in more.items() if holds)})


class Fighter(Struct, frozen=True, cache_hash=True):
    id: int
    side: int
    kit: Kit
    wounds: int
    grip: Grip
    mount: Kit | None = None
    now: frozenset[When] = frozenset()
    passing: tuple[Effect, ...] = ()  # from spells and the like
    lenders: tuple[Lender, ...] = ()
    state: Fate = Fate.UNHARMED
    parried: bool = False
    frenzied: bool = False
    afraid: bool = False
    set_aside: frozenset[str] = frozenset()  # cavalry skills that he has passed over for another
    is_steed: bool = False  # a mount that strikes from under its rider

    @classmethod
    def fresh(cls, id: int, kit: Kit, mount: Kit | None = None, *now: When) -> "Fighter":
        grip = grips(kit, mounted=mount is not None)[0]
        wounds, frenzied = kit.profile.wounds, kit.has(On.FRENZY)
        return cls(id, id, kit, wounds, grip, mount, seated_on(kit, mount).union(now), frenzied=frenzied)

    @property
    def profile(self) -> Profile:
        return self.kit.profile

    @property
    def can_ride(self) -> bool:
        return When.RIDING in self.now

    def unhorsed(self) -> "Fighter":
        now = self.now - seated_on(self.kit, self.mount) | {When.ON_FOOT}
        return replace(self, mount=None, now=now, grip=grip_kept(self.kit, self.grip, mounted=False))

    def against(self, *victims: "Fighter") -> "Fighter":
        """With the circumstances that come of whom he strikes."""
        found = {When.AGAINST_RIDER if victim.mount else When.AGAINST_FOOT for victim in victims}
        if any(victim.kit.has(On.WIZARD) and not victim.kit.has(On.NOT_HATED) for victim in victims):
            found.add(When.AGAINST_WIZARD)
        if self.kit.hates and any(name in self.kit.hates for each in victims for name in each.kit.hated_as):
            found.add(When.AGAINST_HATED)
        return replace(self, now=self.now - AGAINST | found)

    def effects(self, on: On, using: Item | None = None) -> list[Effect]:
        """The effects that hold on a point, with those of the item in use."""
        found = self.kit.effects_on.get(on, ()) + self.passing
        if self.mount:
            found += self.mount.for_rider
        if using:
            found = using.effects + found
        if not found:
            return []
        return [
            effect
            for effect in found
            if effect.on is on
            and effect.when <= self.now
            and effect.rule not in self.set_aside
            and (not effect.weapons or (using is not None and using.id in effect.weapons))
        ]

    def first(self, on: On, using: Item | None = None) -> Effect | None:
        found = self.effects(on, using)
        return found[0] if found else None

    def shield(self, in_melee: bool) -> Item | None:
        """The shield that counts: any that he carries against missiles, only the one in hand in melee."""
        if self.first(On.NO_SHIELD):
            return None
        items = self.grip.items if in_melee else self.kit.gear
        saving = (item for item in items if any(effect.on is On.SAVE for effect in item.effects))
        return next((item for item in saving if item.slot is Slot.SHIELD), None)

    def reroll(self, on: On = On.REROLL_ALL, using: Item | None = None) -> Modifier | None:
        """His reason, if he has one, to re-roll a failure."""
        effect = self.first(on, using) or self.first(On.REROLL_ALL)
        return effect.remark("re-roll") if effect else None


def initiative_test(fighter: Fighter, rule: str, purpose: str) -> Step[bool]:
    roll = characteristic_roll(rule, fighter.id, purpose, "Initiative", fighter.profile.initiative)
    return bool((yield from attempt(roll, fighter.reroll())))


def leadership_test(
    fighter: Fighter, rule: str, purpose: str, remarks: tuple[Modifier, ...] = (), reroll: On = On.REROLL_ALL
) -> Step[bool]:
    if unshakeable := fighter.first(On.PASSES_LEADERSHIP):
        yield Event(unshakeable.rule, fighter.id, f"{unshakeable.label}: {{who}} needs no test {purpose}.")
        return True
    value = fighter.profile.leadership
    if lender := (yield from _whose_leadership(fighter, purpose)):
        remarks += (Modifier(lender.rule, lender.leadership - value, lender.label, "Ld"),)
        value = lender.leadership
    roll = leadership_roll(rule, fighter.id, purpose, value, remarks)
    return bool((yield from attempt(roll, fighter.reroll(reroll))))


def _whose_leadership(fighter: Fighter, purpose: str) -> Step[Lender | None]:
    if bound := next((lender for lender in fighter.lenders if lender.binding), None):
        return bound
    own = fighter.profile.leadership
    lenders = {lender.rule: lender for lender in fighter.lenders if lender.leadership != own}
    if not lenders:
        return None
    best = max(lenders.values(), key=lambda lender: lender.leadership)
    options = [Option(key, f"{lender.label}: {lender.leadership}") for key, lender in lenders.items()]
    key = yield Choose(
        "nerve.leader",
        fighter.side,
        f"Whose Leadership does {{who}} use {purpose}?",
        default=best.rule if best.leadership > own else OWN_LEADERSHIP,
        options=(*options, Option(OWN_LEADERSHIP, f"His own: {own}")),
        who=fighter.id,
    )
    return lenders.get(key)
