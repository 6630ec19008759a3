"""The umpire's column, for a campaign's rulings."""

from collections.abc import Callable, Sequence
from functools import partial

from game.rules.campaign.pit import PIT_FIGHTER
from game.rules.campaign.ruleset import CAMPAIGN
from game.rules.campaign.season import PLAYER, Season
from game.ui.campaign.telling import Telling, step_name
from game.ui.umpire.column import UmpireColumn
from game.ui.umpire.ruling import Cast, Heading


def table_side(side: int) -> int:
    """The player's colour is the first side's, and every rival's is the second's."""
    return int(side != PLAYER)


def cast_of(season: Season) -> Cast:
    def side_of(piece: int) -> int:
        return 1 if piece == PIT_FIGHTER else table_side(season.people[piece].side)

    return Cast(partial(CAMPAIGN.name, season), side_of)


class Umpire(UmpireColumn):
    def __init__(self, season: Season, on_rule: Callable[[str], None]) -> None:
        super().__init__(lambda piece: self._cast.name(piece), lambda piece: self._cast.side(piece))
        self.on_rule = on_rule
        self._cast = cast_of(season)
        self._tellings: Sequence[Telling] = ()

    def tell(self, season: Season, tellings: Sequence[Telling]) -> None:
        """A ruling for each. Those that it has already stay as they are."""
        pairs = enumerate(zip(self._tellings, tellings, strict=False))
        common = min(len(self._tellings), len(tellings))
        alike = next((place for place, (old, new) in pairs if old.lines != new.lines), common)
        self._cast, self._tellings = cast_of(season), tellings
        self.keep(alike)
        for telling in tellings[alike:]:
            first = telling.lines[0]
            turn = f"Round {first.round}" if first.round else ""
            self.begin(Heading(turn, table_side(first.side), step_name(first.step)))
            for line in telling.lines:
                self.add(line.entry)
