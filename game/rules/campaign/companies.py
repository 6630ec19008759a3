"""A warband in a campaign, and each who has ever served in one."""

from enum import StrEnum

from msgspec.structs import replace

from game.files.typed import Written
from game.rules.common.words import agreed
from game.rules.skirmish.roster import Hire


class Kept(Written, frozen=True, omit_defaults=True):
    """The base of what a campaign's file holds."""


class Note(Kept, frozen=True):
    round: int
    text: str


class Gone(StrEnum):
    """How somebody left his warband."""

    DEAD = "dead"
    RETIRED = "retired"
    SOLD = "sold"
    MADE_A_ZOMBIE = "made a zombie"
    SACRIFICED = "sacrificed"
    LOST = "lost"
    DESERTED = "deserted"
    UNPAID = "left unpaid"
    DISMISSED = "dismissed"


class Person(Kept, frozen=True):
    """He is `owed` advances, and `misses` so many games. Once he is off the roster, he is `Gone` somehow."""

    side: int
    hire: Hire
    gone: str = ""
    owed: int = 0
    misses: int = 0
    is_captive: bool = False
    story: tuple[Note, ...] = ()

    @property
    def id(self) -> int:
        return self.hire.id

    @property
    def name(self) -> str:
        return self.hire.name

    @property
    def title(self) -> str:
        """The name of his group, or else his own."""
        return self.hire.group or self.name

    def does(self, verb: str) -> str:
        """With his `title` for its subject. The verb is written as "gain[s]"."""
        return f"{self.title} {agreed(verb, are_many=bool(self.hire.group))}"

    def changed(self, **of_hire: object) -> "Person":
        return replace(self, hire=replace(self.hire, **of_hire))

    def grown(self, **of_career: object) -> "Person":
        return self.changed(career=replace(self.hire.career, **of_career))


class Payment(Kept, frozen=True):
    """Into the treasury, or with an `amount` below 0 out of it."""

    round: int
    amount: int
    reason: str


class Token(StrEnum):
    """What a store may hold that is neither gear nor a mount."""

    MAP = "map"  # one re-roll in exploring
    EXTRA_DIE = "extra-die"  # at the next exploration
    WAY_BELOW = "way-below"  # a re-roll at every exploration
    FAVOUR = "favour"  # a hired sword's fee


class Company(Kept, frozen=True):
    """Its `store` holds the ids of spare gear, stabled mounts and `Token`s."""

    side: int
    name: str
    list: str
    colour: str = ""
    ledger: tuple[Payment, ...] = ()
    shards: int = 0
    renown: int = 0
    store: tuple[str, ...] = ()

    @property
    def gold(self) -> int:
        return sum(each.amount for each in self.ledger)

    def stocked(self, *things: str) -> "Company":
        return replace(self, store=tuple(sorted((*self.store, *things))))

    def without(self, *things: str) -> "Company":
        store = [*self.store]
        for thing in things:
            store.remove(thing)
        return replace(self, store=tuple(store))
