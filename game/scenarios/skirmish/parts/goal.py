"""What the parts that can win a game outright have in common."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from game.engine.game import Outcome
from game.engine.requests import Step
from game.files.names import slug
from game.rules.skirmish.model import Model
from game.rules.skirmish.routing import end_game, warband
from game.rules.skirmish.state import State
from game.scenarios.offers import Offer
from game.scenarios.skirmish.parts.part import Part, is_ready_on_the_ground
from game.scenarios.skirmish.parts.sides import Claimants, sides_meant
from game.table.geometry import contains
from game.table.terrain import Zone

MOST = 100
MOST_OFFERED = 12  # or twice the file's own number, if that is more

Amount = Annotated[int, Meta(ge=1, le=MOST)]


class Landmark(NamedTuple):
    """A zone that is fought over, as the table shows it. `side` is the one that has the upper hand there."""

    zone: Zone
    words: str
    side: int | None = None


class Goal(Part, frozen=True, kw_only=True):
    """`by` says who may win by it. Its `amount_key` is an option too, which `option` can rename."""

    amount_key: ClassVar[str]

    by: Claimants = "either"
    option: str = ""

    def sides(self, state: State) -> tuple[int, ...]:
        return sides_meant(state, self.by)

    def landmarks(self, state: State) -> list[Landmark]:
        return []

    def offers(self) -> tuple[Offer, ...]:
        amount = getattr(self, self.amount_key)
        values = map(str, range(1, min(MOST, max(MOST_OFFERED, 2 * amount)) + 1))
        return (Offer(slug(self.option or self.amount_key), tuple(values), str(amount)),)

    def under(self, chosen: Mapping[str, str]) -> Part:
        offers = self.offers()
        return replace(self, **{self.amount_key: int(chosen[offers[0].name])}) if offers else self

    def won(self, state: State, side: int, how: str) -> Step[State]:
        text = f"{warband(state, side)} {how}, and win."
        return (yield from end_game(state, Outcome(side, "objective"), self.rule, text))


def goals_in(state: State) -> list[Goal]:
    return [part for part in state.setting.objectives if isinstance(part, Goal)]


def is_in(zone: Zone, model: Model) -> bool:
    return is_ready_on_the_ground(model) and contains(zone.outline, model.at)


def present(state: State, zone: Zone, side: int) -> list[Model]:
    return [model for model in state.warriors(side) if is_in(zone, model)]


def spoken(zone: Zone) -> str:
    return zone.name.replace("-", " ")
