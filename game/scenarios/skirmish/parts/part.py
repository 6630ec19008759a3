"""What all parts have in common."""

from collections.abc import Mapping
from typing import ClassVar, TypeVar

from game.files.names import class_slug
from game.rules.skirmish.model import Model
from game.rules.skirmish.state import Objective, State
from game.scenarios.offers import Offer
from game.scenarios.skirmish.parts.errands import Errand, Start
from game.scenarios.skirmish.warbands import Warband
from game.table.terrain import Battlefield

P = TypeVar("P", bound=Objective)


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


def part_of(state: State, kind: type[P]) -> P | None:
    return next((part for part in state.setting.objectives if isinstance(part, kind)), None)


def is_fit_for_errands(model: Model) -> bool:
    """A warrior who is standing and not fleeing. An attack animal is not."""
    return model.is_steady and not model.kit.species


def is_ready_on_the_ground(model: Model) -> bool:
    """Only such a warrior searches, picks a counter up or holds a zone."""
    return is_fit_for_errands(model) and not model.placed.aloft
