"""All that is shown of the orders in hand, and of the one that a click would add."""

from typing import NamedTuple

from game.engine.requests import Refusal
from game.rules.hex.declaring import intention_for
from game.rules.hex.evidence import Track
from game.rules.hex.paths import poses_along
from game.rules.hex.pieces import Man, Piece
from game.rules.hex.plotting import course_for
from game.ui import hud
from game.ui.hex import plot_guides, readouts
from game.ui.hex.blow_guides import blow_guides, forecast_of
from game.ui.hex.declarer import Declarer
from game.ui.hex.plot_guides import Guides
from game.ui.hex.plotter import Aim, Plotter
from game.ui.hex.sheet import Orders


class Preview(NamedTuple):
    guides: tuple[Guides, ...] = ()
    sheet: Orders | None = None
    refusal: Refusal | None = None
    forecast: hud.Forecast | None = None


def reach_of(plotter: Plotter, man: Man) -> Guides:
    if not plotter.is_steered(man):
        return Guides()
    state, spent = plotter.state, len(plotter.plot_of(man).path)
    return plot_guides.reach_guides(
        state, state.carrier(man), plotter.routes(man), spent, plotter.end_of(man)
    )


def plot_preview(plotter: Plotter, man: Man, aim: Aim | None) -> Preview:
    state, plot, refusal = plotter.state, plotter.plot_of(man), None
    guides = [Guides(list(plot_guides.wild_ways(state)))]
    if aim and state.board.holds(aim.at) and not plotter.selects(aim):
        wanted = plotter.toward(man, aim)
        try:
            plotter.choose.plan(plotter.answer_with(plotter.orders | {man.id: wanted}))
            plot = wanted
        except Refusal as refused:
            refusal, carrier = refused, state.carrier(man)
            way = list(poses_along(carrier.placed, wanted.path))[len(plot.path) :]
            if way and plotter.is_steered(man):
                guides.append(plot_guides.refused_way(state, Track(carrier.id, tuple(way))))
    movement, course = plotter.foreseen(plot), course_for(state, plot)
    others = (plotter.course_of(other) for other in plotter.men if other is not man)
    guides += (plot_guides.course_guides(state, other, movement, in_detail=False) for other in others)
    guides.append(plot_guides.course_guides(state, course, movement, in_detail=True))
    if plot != plotter.plot_of(man):
        guides.append(plot_guides.plotted_so_far(state, plotter.course_of(man)))
    return Preview(tuple(guides), readouts.plot_sheet(state, course), refusal)


def blow_preview(declarer: Declarer, man: Man, target: Piece | None) -> Preview:
    intention, refusal, forecast = declarer.intention_of(man), None, None
    if target:
        attack = declarer.attack_on(man, target.id)
        if not (refusal := declarer.refusal(man, target.id, attack)):
            intention = intention_for(declarer.state, declarer.with_blow(man, target.id, attack))
            forecast = forecast_of(declarer, man, target, attack)
    return Preview(
        (blow_guides(declarer, target),), readouts.blow_sheet(declarer, intention), refusal, forecast
    )
