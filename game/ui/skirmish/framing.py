"""What the camera should have in view while a person gives his orders."""

from collections.abc import Sequence

from game.rules.skirmish import deploying, moving
from game.rules.skirmish.model import Model
from game.rules.skirmish.state import Phase, State
from game.table.geometry import Point, between, centroid, heading, offset
from game.ui.skirmish.commander import Commander


def round_the_selection(commander: Commander) -> list[Point]:
    state, model = commander.state, commander.selected
    if state.phase is Phase.DEPLOYMENT:
        area = deploying.area(state, state.active)
        return [area.muster] if area.shunned else [centroid(area.outline), *area.outline]
    if model and state.phase is Phase.MOVEMENT:
        return ahead_of(state, [model])
    return [model.at, *(enemy.at for enemy in commander.targets[:1])] if model else []


def ahead_of(state: State, movers: Sequence[Model]) -> list[Point]:
    """They and all round, and as far as the slowest can run toward the middle of the table."""
    places = [model.at for model in movers]
    walk, run = (min(moving.allowance(state, model, run) for model in movers) for run in (False, True))
    middle = between((0, 0), state.setting.battlefield.size, 0.5)
    around = [offset(at, way, walk) for at in places for way in range(0, 360, 90)]
    ahead = [offset(at, heading(at, middle), run) for at in places]
    return [*places, *(state.table.clamped(at, 0) for at in (*around, *ahead))]
