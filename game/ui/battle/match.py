"""What is to be played, and by whom."""

from msgspec import Struct

from game.scenarios.scenario import Scenario, Setup

PERSON = "person"


class Match(Struct, frozen=True):
    """Each of the `players` is `PERSON` or an AI level."""

    scenario: Scenario
    setup: Setup
    players: tuple[str, str]
    seed: int

    @property
    def people(self) -> tuple[int, ...]:
        """The sides that are played at the screen."""
        return tuple(side for side, player in enumerate(self.players) if player == PERSON)
