"""What all parts have in common."""

from collections.abc import Mapping
from typing import ClassVar

from game.files.names import class_slug
from game.rules.skirmish.state import Objective, State
from game.scenarios.offers import Offer
from game.scenarios.skirmish.parts.errands import Errand, Start
from game.scenarios.skirmish.warbands import Warband
from game.table.terrain import Battlefield


class Part(
    Objective,
    frozen=True,
    kw_only=True,
    tag_field="part",
    tag=class_slug,
    rename="kebab",
    forbid_unknown_fields=True,
):
    begins: ClassVar[bool] = False  # it puts the sides on the table, and starts the first turn
    prepares: ClassVar[bool] = False  # it has nothing more to do once that has happened

    rule: str

    def offers(self) -> tuple[Offer, ...]:
        """The options that it adds to its scenario."""
        return ()

    def under(self, chosen: Mapping[str, str]) -> "Part | None":
        """Itself as the values of those options make it, or None if they leave it out."""
        return self

    def warbands(self) -> tuple[Warband, Warband] | None:
        """Those that it brings, in place of any that could be chosen."""
        return None

    def muster(self, opening: State) -> State:
        """With any models of its own added, before the first die."""
        return opening

    def starts(self, opening: State) -> tuple[Start, ...]:
        """Each zone in which it may have a side set up."""
        return ()

    def errands(self, opening: State) -> tuple[Errand, ...]:
        """The places that it has a side get to."""
        return ()

    def check(self, battlefield: Battlefield) -> None:
        """Raises `BadInput` if it cannot work on this battlefield."""

    def check_warbands(self, opening: State) -> None:
        """Raises `BadInput` if it cannot work with these warbands."""
