"""Parts for leading laden animals off the table, and what the screen and the AI may ask about them."""

from functools import lru_cache

from msgspec.structs import replace

from game.engine.game import Outcome
from game.engine.requests import Step, literal
from game.rules.ruleset import SIDES
from game.rules.skirmish.areas import whole_table
from game.rules.skirmish.model import Mark, Model, Where
from game.rules.skirmish.routing import end_game, warband
from game.rules.skirmish.state import State
from game.scenarios.skirmish.parts.errands import Arriving, Errand
from game.scenarios.skirmish.parts.part import Part, part_of
from game.scenarios.skirmish.parts.sides import defender
from game.table.bases import CONTACT
from game.table.geometry import (
    Point,
    Polygon,
    centroid,
    distance_to_outline,
    edges,
    nearest_on_segment,
    offset,
)
from game.table.terrain import Battlefield, Zone
from game.table.veering import nearest_edge

ROUT = "rout"

Stretch = tuple[Point, Point]


def laden(state: State) -> list[Model]:
    """Every laden animal, on the table or not, but for any that the sandbox has removed."""
    return [model for model in state.census.laden if model.side in SIDES]


def led_off(state: State, side: int) -> list[Model]:
    """The laden animals that count for a side."""
    return [animal for animal in laden(state) if animal.side == side and animal.led_off_by is not None]


def score(state: State) -> tuple[int, int]:
    return len(led_off(state, 0)), len(led_off(state, 1))


def in_play(state: State) -> list[Model]:
    """The laden animals that are still to be won."""
    return [animal for animal in laden(state) if animal.base and animal.led_off_by is None]


def escort_of(state: State) -> "Escort | None":
    return part_of(state, Escort)


@lru_cache(maxsize=8)
def _frontage(zone: Polygon, sides: tuple[Stretch, ...]) -> Stretch:
    """The stretch of the nearest side that a zone faces."""
    edge = min(sides, key=lambda each: distance_to_outline(centroid(zone), each))
    along = [nearest_on_segment(corner, *edge) for corner in zone]
    return min(along), max(along)


class Escort(Part, frozen=True, kw_only=True):
    """A laden animal counts for whoever leads it off: attackers by any edge, defenders by that of a zone."""

    rule: str = "train.exit"
    zone: str

    def check(self, battlefield: Battlefield) -> None:
        battlefield.zone(self.zone)

    def errands(self, opening: State) -> tuple[Errand, ...]:
        side = defender(opening)
        way_out = Zone(opening.setting.battlefield.zone(self.zone).name, self.exits(opening, side)[0])
        return (Errand(way_out, "lead the train off", Arriving.LEAVING, (side,), laden=True),)

    def exits(self, state: State, side: int) -> tuple[Stretch, ...]:
        """The stretches of the table's edge by which a side scores."""
        sides = tuple(edges(whole_table(state)))
        if side != defender(state):
            return sides
        return (_frontage(state.setting.battlefield.zone(self.zone).outline, sides),)

    def scores_at(self, state: State, side: int, at: Point) -> bool:
        """Whether leaving by the edge nearest to a point would score."""
        crossing = offset(at, *nearest_edge(state.table, at))
        return any(distance_to_outline(crossing, stretch) <= CONTACT for stretch in self.exits(state, side))

    def on_removal(self, state: State, model: int, last_seen: Point) -> Step[State]:
        gone, animals = state.models[model], laden(state)
        if gone in animals:
            return (yield from state.after(self.rule, model, "{who} is gone, and is nobody's."))
        for animal in (each for each in animals if each.led_off_by == model):
            text = f"{{who}} leads {{whom}} off for {warband(state, gone.side)}."
            if not self.scores_at(state, gone.side, last_seen):
                text = f"{{whom}} is lost: that is not the {literal(self._way_out)}."
                animal = replace(animal, led_off_by=None)
            state = yield from state.after(self.rule, model, text, animal, whom=animal.id)
        return state

    def progress(self, state: State) -> str:
        saved, stolen = (score(state)[side] for side in (defender(state), 1 - defender(state)))
        left = len(in_play(state))
        gone = sum(animal.where in (Where.LEFT, Where.STRAYED) for animal in laden(state))
        lost = f", {gone - saved - stolen} lost" if gone > saved + stolen else ""
        return f"{saved} safe, {stolen} stolen{lost}, {left} on the table" if left or gone else ""

    def hint(self, state: State, model: Model) -> str:
        animals = in_play(state)
        way = f"the {self._way_out}" if model.side == defender(state) else "any edge"
        if model in animals:
            if model.drover is None:
                return "Loose: any warrior who ends a move touching it takes the lead."
            return f"Led by {state.models[model.drover].name}. It scores by {way}."
        if not (led := sum(animal.drover == model.id for animal in animals)):
            return ""
        if model.has(Mark.HELD_BACK):
            return "Held back this turn: he must stay, or drop the lead."
        return f"Leading {led}: leave by {way} to score."

    @property
    def _way_out(self) -> str:
        return self.zone.replace("-", " ")


class Tally(Part, frozen=True, kw_only=True):
    """The game ends with the last laden animal. Short of a rout, the side with more of them wins.

    If it ends in any other way, those being led count as led off.
    """

    rule: str = "train.end"

    def review(self, state: State) -> Step[State]:
        if in_play(state) or not laden(state):
            return state
        outcome = Outcome(_ahead(state), "objective")
        return (yield from end_game(state, outcome, self.rule, "The last of the train has left the table."))

    def settle(self, state: State) -> Step[State]:
        outcome = state.outcome
        if outcome is None or outcome.cause == ROUT:
            return state
        for side in SIDES:
            state = yield from _count_as_led_off(state, side, self.rule)
        winner, (fewer, more) = _ahead(state), sorted(score(state))
        verdict = "It is a draw" if winner is None else f"{warband(state, winner)} win"
        state = yield from state.after(self.rule, None, f"{verdict}, by {more} to {fewer}.")
        return replace(state, outcome=replace(outcome, winner=winner))


class Abandon(Part, frozen=True, kw_only=True):
    """After a rout, the laden animals that the winners are leading count as led off. The rest are lost."""

    rule: str = "train.rout"

    def settle(self, state: State) -> Step[State]:
        outcome = state.outcome
        if outcome is None or outcome.cause != ROUT or outcome.winner is None:
            return state
        state = yield from _count_as_led_off(state, outcome.winner, self.rule)
        for animal in in_play(state):
            text = "{who} is abandoned, and lost."
            state = yield from state.after(self.rule, animal.id, text, animal.unled())
        return state


def _ahead(state: State) -> int | None:
    one, other = score(state)
    return None if one == other else int(other > one)


def _count_as_led_off(state: State, side: int, rule: str) -> Step[State]:
    for animal in in_play(state):
        if animal.side == side and animal.drover is not None:
            counted = replace(animal, led_off_by=animal.drover)
            text = "{who} has {whom} in hand, and it counts as led off."
            state = yield from state.after(rule, animal.drover, text, counted, whom=animal.id)
    return state
