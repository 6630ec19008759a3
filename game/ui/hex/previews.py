"""All that is shown of the orders in hand, and of the one that a click would add."""

from typing import NamedTuple

from msgspec.structs import replace

from game.engine.requests import Refusal, refusal_of
from game.rules.hex.evidence import Track
from game.rules.hex.orders import Plot
from game.rules.hex.paths import poses_along
from game.rules.hex.pieces import Man, Piece
from game.rules.hex.plotting import course_for
from game.ui import hud
from game.ui.hex import plot_guides, readouts
from game.ui.hex.blow_guides import blow_guides, forecast_of
from game.ui.hex.controls import Control, controls
from game.ui.hex.declarer import Declarer
from game.ui.hex.figures import figure_of
from game.ui.hex.framing import nearest_foe
from game.ui.hex.guides import Guides, dressed
from game.ui.hex.marks import Offstage
from game.ui.hex.plotter import Aim, Plotter
from game.ui.hex.precedents import repeat_for
from game.ui.hex.sheet import Orders
from game.ui.kit import palette
from game.ui.table.marks import Glow
from game.ui.table.view import Scene

PointedAt = Aim | Plot | Piece | None  # a plot is pointed at by way of the Repeat button


class Preview(NamedTuple):
    guides: tuple[Guides, ...] = ()
    sheet: Orders | None = None
    refusal: Refusal | None = None
    forecast: hud.Forecast | None = None


class Outlook:
    """For one man, until something is ordered, selected or picked. It keeps its last preview."""

    def __init__(self, hand: Plotter | Declarer, man: Man) -> None:
        self._hand, self._man, self._made_at = hand, man, hand.draft
        self.controls: dict[str, Control] = {each.action: each for each in controls(hand, man)}
        self.repeat = repeat_for(hand, man)
        self._fixed = [_whereabouts(hand, man), *([_reach(hand, man)] if isinstance(hand, Plotter) else [])]
        self._previewed: tuple[PointedAt, Preview] | None = None

    def is_of(self, hand: Plotter | Declarer) -> bool:
        return hand is self._hand and hand.draft == self._made_at

    def preview(self, pointed_at: PointedAt) -> Preview:
        if self._previewed is None or self._previewed[0] != pointed_at:
            hand, man = self._hand, self._man
            aim, target = (pointed_at, None) if isinstance(pointed_at, Aim | Plot) else (None, pointed_at)
            made = (
                _plot_preview(hand, man, aim)
                if isinstance(hand, Plotter)
                else _blow_preview(hand, man, target)
            )
            self._previewed = pointed_at, made
        return self._previewed[1]

    def dress(self, scene: Scene, preview: Preview) -> Scene:
        waiting = (scene.pieces[man.id] for man in self._hand.waiting if man.id in scene.pieces)
        pieces = {**scene.pieces, **{piece.id: replace(piece, ready=True) for piece in waiting}}
        return dressed(scene._replace(pieces=pieces), [*self._fixed, *preview.guides])


def _whereabouts(hand: Plotter | Declarer, man: Man) -> Guides:
    """The man is lit, and his nearest foe is pointed to."""
    state, foe = hand.state, nearest_foe(hand.state, man)
    posts = [Offstage(figure_of(state, foe).base.at, foe.name, palette.SIDE_TEXT[foe.side])] if foe else []
    return Guides([Glow(figure_of(state, man).base), *posts])


def _reach(plotter: Plotter, man: Man) -> Guides:
    if not plotter.is_steered(man):
        return Guides()
    state, spent = plotter.state, len(plotter.plot_of(man).path)
    return plot_guides.reach_guides(
        state, state.carrier(man), plotter.routes(man), spent, plotter.end_of(man)
    )


def _plot_preview(plotter: Plotter, man: Man, aim: Aim | Plot | None) -> Preview:
    state, plot, refusal = plotter.state, plotter.plot_of(man), None
    guides = [Guides(list(plot_guides.wild_ways(state)))]
    if isinstance(aim, Plot):
        plot = aim
    elif aim and state.board.holds(aim.at) and not plotter.selects(aim):
        wanted, carrier = plotter.toward(man, aim), state.carrier(man)
        way = tuple(poses_along(carrier.placed, wanted.path))[len(plot.path) :]
        if not (refusal := refusal_of(plotter.foreseen, wanted)):
            guides.append(plot_guides.plotted_so_far(state, plotter.course_of(man)))
            plot = wanted
        elif way and plotter.is_steered(man):
            guides.append(plot_guides.refused_way(state, Track(carrier.id, way)))
    movement, course = plotter.foreseen(plot), course_for(state, plot)
    others = (plotter.course_of(other) for other in plotter.men if other is not man)
    guides += (plot_guides.course_guides(state, other, movement, in_detail=False) for other in others)
    guides.append(plot_guides.course_guides(state, course, movement, in_detail=True))
    return Preview(tuple(guides), readouts.plot_sheet(state, course), refusal)


def _blow_preview(declarer: Declarer, man: Man, target: Piece | None) -> Preview:
    refusal, forecast = None, None
    if target:
        attack = declarer.attack_on(man, target.id)
        refusal = declarer.refusal(man, target.id, attack)
        forecast = None if refusal else forecast_of(declarer, man, target, attack)
    return Preview(
        (blow_guides(declarer, man, target),), readouts.blow_sheet(declarer, man), refusal, forecast
    )
