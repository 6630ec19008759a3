"""Where the camera looks while a man is given his orders."""

from collections.abc import Sequence

from game.rules.hex.actions import top_speed
from game.rules.hex.pieces import Man
from game.rules.hex.state import State
from game.table.geometry import Point, offset
from game.table.hexes import WIDTH, steps_between
from game.ui.hex.declarer import Declarer
from game.ui.hex.plotter import Plotter
from game.ui.table.camera import ELBOW_ROOM, USUAL_INCHES_HIGH, Camera

CLOSE_INCHES_HIGH = 17
LOOK_AHEAD = 14  # hexes


def frame(camera: Camera, hand: Plotter | Declarer, afresh: bool = False) -> None:
    """It closes in on a melee and draws back for a gallop, unless the player has chosen a zoom himself."""
    if (man := hand.selected) is None:
        return
    usual, close = (
        round(camera.viewport.height / inches) for inches in (USUAL_INCHES_HIGH, CLOSE_INCHES_HIGH)
    )
    is_free = afresh or camera.zooming or camera.zoom in (usual, close)
    points, others = _worth_seeing(hand, man)
    for point in others:
        if _fits(camera, [*points, point], usual if is_free else camera.zoom):
            points.append(point)
    zoom = close if _fits(camera, points, close) else usual
    if afresh or (is_free and zoom != camera.zoom):
        camera.look_at(points, zoom)
    camera.bring_into_view(points)


def nearest_foe(state: State, man: Man) -> Man | None:
    here = state.carrier(man).placed.at
    foes = state.men(1 - man.side)
    return min(foes, key=lambda foe: steps_between(here, state.carrier(foe).placed.at), default=None)


def _fits(camera: Camera, points: Sequence[Point], zoom: float) -> bool:
    return camera.zoom_to_fit(points, ELBOW_ROOM * zoom) >= zoom


def _worth_seeing(hand: Plotter | Declarer, man: Man) -> tuple[list[Point], list[Point]]:
    """What must be in view, and then what should be if there is room."""
    state, board, carrier = hand.state, hand.state.board, hand.state.carrier(man)
    here = board.centre(carrier.placed.at)
    company = [
        board.centre(state.carrier(each).placed.at) for each in (*hand.men, nearest_foe(state, man)) if each
    ]
    if isinstance(hand, Declarer):
        met = [board.centre(each.target_pose.at) for each in hand.meetings(man).values()]
        return [*met, here], company
    ahead = offset(here, board.heading(carrier.placed.facing), WIDTH * min(LOOK_AHEAD, top_speed(carrier)))
    return [here, ahead], company
