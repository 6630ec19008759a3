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

INCHES_HIGH = (17, USUAL_INCHES_HIGH, 31)
LOOK_AHEAD = 14  # hexes


def frame(camera: Camera, hand: Plotter | Declarer, afresh: bool = False) -> None:
    """As close as keeps the nearest foe in view, unless the player has chosen a zoom himself."""
    if (man := hand.selected) is None:
        return
    zooms = [round(camera.viewport.height / inches) for inches in INCHES_HIGH]
    is_free = afresh or camera.zooming or camera.zoom in zooms
    points, company = _worth_seeing(hand, man)
    fitting = (zoom for zoom in zooms if _fits(camera, [*points, *company[:1]], zoom))
    zoom = next(fitting, zooms[1]) if is_free else camera.zoom
    for point in company:
        points += [point] * _fits(camera, [*points, point], zoom)
    if afresh or zoom != camera.zoom:
        camera.look_at(points, zoom)
    camera.bring_into_view(points)


def nearest_foe(state: State, man: Man) -> Man | None:
    here = state.carrier(man).placed.at
    foes = state.men(1 - man.side)
    return min(foes, key=lambda foe: steps_between(here, state.carrier(foe).placed.at), default=None)


def _fits(camera: Camera, points: Sequence[Point], zoom: float) -> bool:
    return camera.zoom_to_fit(points, ELBOW_ROOM * zoom) >= zoom


def _worth_seeing(hand: Plotter | Declarer, man: Man) -> tuple[list[Point], list[Point]]:
    """What must be in view, and then what should be if there is room: first the nearest foe."""
    state, board, carrier = hand.state, hand.state.board, hand.state.carrier(man)
    here = board.centre(carrier.placed.at)
    company = [
        board.centre(state.carrier(each).placed.at) for each in (nearest_foe(state, man), *hand.men) if each
    ]
    if isinstance(hand, Declarer):
        met = [board.centre(each.target_pose.at) for each in hand.meetings(man).values()]
        return [*met, here], company
    ahead = offset(here, board.heading(carrier.placed.facing), WIDTH * min(LOOK_AHEAD, top_speed(carrier)))
    return [here, ahead], company
