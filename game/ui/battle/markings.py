"""What lies on the table between rulings: deployment zones, declared charges and duels."""

from collections.abc import Iterator

from game.rules.battle.pieces import Mark as Marked
from game.rules.battle.state import Phase, State
from game.table.geometry import between
from game.ui.battle import figures
from game.ui.kit import palette
from game.ui.table.marks import Caption, Film, Line, Mark, rim
from game.ui.table.regions import Region, deployment_zones


def zones(state: State) -> list[Region]:
    setting = state.setting
    return deployment_zones(setting.battlefield, setting.zones) if state.phase is Phase.DEPLOYMENT else []


def charges(state: State) -> Iterator[Mark]:
    """Those that are declared, until the charger has moved."""
    for charge in state.charges if state.phase in (Phase.CHARGES, Phase.MOVEMENT) else ():
        unit, target = state.units.get(charge.unit), state.units.get(charge.target)
        if unit and target and not state.is_engaged(unit) and not unit.has(Marked.DONE):
            end = target.block.fronting(charge.face).at
            start = unit.block.nearest_to(end) if unit.turns_freely else unit.block.at
            yield Line((start, end), palette.CHARGE, 5, dashed=True, arrow=True)
            yield Caption(between(start, end, 0.45), f"Charge: {charge.face.word}", palette.CHARGE, "charge")


def duels(state: State) -> Iterator[Mark]:
    for pair in figures.duellists(state):
        yield from (Film(tuple(rim(piece.base, 0.04, 45)), figures.DUEL.colour, 0.06, 3.5) for piece in pair)
