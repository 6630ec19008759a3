"""What is to be played, and by whom."""

from msgspec import Struct

from game.rules.ruleset import USUAL_RULESET
from game.table.tiled import TableMap

PERSON = "person"


class Match(Struct, frozen=True):
    """All about a game that its rules never look at. Each of the `players` is `PERSON` or an AI level.

    `scenario` is a shipped name or a path, if the game came from either.
    """

    title: str
    table_map: TableMap
    players: tuple[str, str] = (PERSON, PERSON)
    seed: int = 0
    ruleset: str = USUAL_RULESET
    summary: str = ""
    scenario: str = ""
    sandbox: bool = False

    @property
    def people(self) -> tuple[int, ...]:
        """The sides that are played at the screen."""
        return tuple(side for side, player in enumerate(self.players) if player == PERSON)
