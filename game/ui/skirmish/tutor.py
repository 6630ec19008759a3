"""What a skirmish adds to its lessons: the reach or range that bears on an order, and pages with no table."""

import math
from collections.abc import Iterator, Sequence

from game.files.names import slug
from game.rules.skirmish import orders
from game.rules.skirmish.catalogue import Slot
from game.rules.skirmish.missiles import range_of
from game.rules.skirmish.model import Model
from game.rules.skirmish.standing import fighter
from game.rules.skirmish.state import State
from game.scenarios.lessons.showing import Showing
from game.scenarios.skirmish.aftermath.playing import Aftermath
from game.table.geometry import Point
from game.ui.exhibit import Slides
from game.ui.exhibit.programme import Attempt
from game.ui.exhibit.tutor import Guide, Tutor, limit, ring
from game.ui.kit import palette
from game.ui.skirmish import guides
from game.ui.skirmish.roster_pages import RosterPages
from game.ui.table import evidence
from game.ui.table.labelling import Label, nameplate, round_base
from game.ui.table.marks import Legend

NEAR_THE_LIMIT = 3  # inches: a limit that is missed or made by less is kept in view


class SkirmishTutor(Tutor):
    def guides(self, attempt: Attempt) -> Sequence[Guide]:
        state, order = attempt.before, attempt.order
        if not isinstance(order, orders.ModelOrder) or not (model := state.models[order.model]).base:
            return ()
        if (aim := _aim_of(state, order)) is None:
            return ()
        found = list(_limits(state, model, order, aim))
        if attempt.refusal and not attempt.refusal.evidence:
            way = (model.at, *getattr(order, "via", ()), aim)
            arrow = evidence.path(way, palette.BAD, dashed=True, short_by=0 if hasattr(order, "to") else 0.7)
            found.append(Guide(marks=[arrow], points=way))
        return found

    def pages(self, showing: Showing) -> Slides:
        if not isinstance(showing, Aftermath):
            return RosterPages(showing)
        from game.ui.skirmish.aftermath_pages import AftermathPages  # it brings in all of the campaign

        return AftermathPages(showing)


TUTOR = SkirmishTutor()


def _aim_of(state: State, order: orders.ModelOrder) -> Point | None:
    other: int | None = next(
        (id for key in ("target", "animal") if (id := getattr(order, key, None)) is not None), None
    )
    if other is not None and other != order.model and state.models[other].base:
        return state.models[other].at
    point: Point | None = getattr(order, "to", None)
    return point and state.table.clamped(point, 0)


def _limits(state: State, model: Model, order: orders.ModelOrder, aim: Point) -> Iterator[Guide]:
    match order:
        case orders.Move():
            reaches = _reaches(state, model, aim)
            yield from reaches if order.run else reaches[:1]
        case orders.Charge():
            yield from _reaches(state, model, aim)[1:]
        case orders.Shoot():
            carried = [
                each for each in model.kit.carried(Slot.MISSILE) if slug(order.weapon) in ("", each.id)
            ]
            for weapon in carried[:1]:
                distance = range_of(fighter(state, model), weapon)
                yield from _range(model, weapon.name, distance, aim)
                if math.dist(model.at, aim) > distance / 2 - NEAR_THE_LIMIT:
                    words = f"Half range {evidence.inches(distance / 2)}"
                    yield ring(model.placed, distance / 2, words, palette.TEXT, aim, NEAR_THE_LIMIT)
        case orders.Cast():
            for spell in [each for each in model.spells if slug(order.spell) in ("", each.id)][:1]:
                yield from _range(model, spell.name, spell.range, aim) if spell.range else ()


def _reaches(state: State, model: Model, aim: Point) -> list[Guide]:
    regions, legends = guides.reach_of(state, model)
    return [
        limit(region, legend.words, legend.places, aim, NEAR_THE_LIMIT)
        for region, legend in zip(regions, legends, strict=True)
        if isinstance(legend, Legend)
    ]


def _range(model: Model, name: str, distance: float, aim: Point) -> Iterator[Guide]:
    """It is told by the model too, since its ring is often out of view."""
    words = evidence.inches(distance)
    yield ring(model.placed, distance, f"Range {words}", palette.CHARGE, aim, NEAR_THE_LIMIT)
    picture = nameplate(f"{name}: {words}", palette.CHARGE, 13)
    yield Guide(labels=[Label(picture, round_base(model.placed), optional=True)])
