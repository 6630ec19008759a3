"""The preview of a group's move: where each would stand, and who would run, fall short or stay."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.engine.journal import worded
from game.rules.common.words import counted, listed
from game.rules.skirmish.catalogue import Slot
from game.rules.skirmish.state import State
from game.ui.kit import palette
from game.ui.skirmish.marching import Leg, March
from game.ui.skirmish.previews.parts import Forecast, Preview, ghost
from game.ui.table import evidence
from game.ui.table.evidence import inches
from game.ui.table.marks import Mark, Ring

PATH_WIDTH = 3  # interface units: ten paths as broad as a lone model's would hide the ground


def march_preview(state: State, march: March) -> Preview:
    legs = march.legs
    if not legs:
        return Preview(refusal=march.staying[0][1])
    ghosts = [ghost(state, leg.plan.model, leg.plan.arrival.base) for leg in legs]
    ghosts += [ghost(state, animal, animal.placed) for leg in legs for animal in leg.string]
    marks = [mark for leg in legs for mark in _marks(leg)]
    marks += [Ring(model.placed, palette.BAD) for model, _ in march.staying]
    foremost = legs[0].plan.model.standing_on(legs[0].plan.arrival.base)
    farthest = max(leg.plan.arrival.route.cost for leg in legs)
    title, note = f"Move {counted(len(legs), 'model')}", f"Up to {inches(farthest)}"
    forecast = Forecast(title, note, foremost, remarks=tuple(_remarks(state, march)))
    return Preview(marks, ghosts, forecast, action="run" if any(leg.plan.run for leg in legs) else "walk")


def _marks(leg: Leg) -> Iterator[Mark]:
    arrival, colour = leg.plan.arrival, palette.WHITE if leg.plan.run else palette.MOVE
    path = evidence.path(arrival.route.points, colour, short_by=arrival.base.extent)
    yield replace(path, width=PATH_WIDTH, ruled=False)
    yield Ring(arrival.base, palette.CHARGE if leg.falls_short else colour, 0.06, dashed=leg.falls_short)


def _remarks(state: State, march: March) -> Iterator[str]:
    runners = [leg for leg in march.legs if leg.plan.run]
    shooters = [leg for leg in runners if any(leg.plan.model.kit.carried(Slot.MISSILE))]
    short = [leg for leg in march.legs if leg.falls_short]
    for lead, some in (("Running", runners), ("Giving up a shot", shooters), ("Falling short", short)):
        if some:
            yield f"{lead}: {_named(some, march.legs)}."
    if not (runners or short):
        yield "They walk, and keep their formation."
    for _, refusal in march.staying:
        yield worded(refusal.reason, refusal.who, refusal.whom, lambda id: state.models[id].name)


def _named(some: Sequence[Leg], legs: Sequence[Leg]) -> str:
    """By whichever list is the shorter."""
    names, others = ([leg.plan.model.name for leg in legs if (leg in some) is side] for side in (True, False))
    if len(names) <= len(others) + 1:
        return listed(names)
    return f"all but {listed(others)}" if others else "all of them"
