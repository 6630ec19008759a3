"""What all parts have in common."""

from game.files.names import class_slug
from game.rules.skirmish.state import Objective, State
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
    rule: str

    def check(self, battlefield: Battlefield) -> None:
        """Raises `BadInput` if it cannot work on this battlefield."""

    def check_warbands(self, opening: State) -> None:
        """Raises `BadInput` if it cannot work with these warbands."""
