"""A battle of a campaign, and the report that comes back from it. People are named by their ids."""

from typing import Literal

from game.rules.campaign.companies import Kept


class Casualty(Kept, frozen=True):
    """One who was put out of action. He `rises` for the enemy if he dies, and `dropped` weapons for good."""

    who: int
    by: int | None = None
    crushed: bool = False
    rises: bool = False
    dropped: tuple[str, ...] = ()


class Mishap(Kept, frozen=True):
    """What befell a warrior's mount."""

    rider: int
    what: Literal["crashed", "out", "bolted"]


class Merit(Kept, frozen=True):
    """Experience. A group gains that of any one of its members, since each has the same."""

    who: int
    amount: int
    reason: str


class Spoil(Kept, frozen=True):
    side: int
    what: str
    amount: int
    reason: str


class Report(Kept, frozen=True):
    """`ratings` are in the order of the battle's sides. The empty report is that of a bloodless draw."""

    winner: int | None = None
    ratings: tuple[int, int] = (0, 0)
    casualties: tuple[Casualty, ...] = ()
    mishaps: tuple[Mishap, ...] = ()
    merits: tuple[Merit, ...] = ()
    spoils: tuple[Spoil, ...] = ()


class Battle(Kept, frozen=True):
    """Its `sides` are those of two companies, in the order that they have on the table."""

    round: int
    sides: tuple[int, int]
    scenario: str
    fielded: tuple[int, ...] = ()
    report: Report | None = None

    def enemy_of(self, side: int) -> int:
        return sum(self.sides) - side

    @property
    def reported(self) -> Report:
        assert self.report is not None, "it has not been fought"
        return self.report

    def casualty(self, who: int) -> Casualty | None:
        return next((each for each in self.reported.casualties if each.who == who), None)
