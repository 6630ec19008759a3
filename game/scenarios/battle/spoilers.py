"""What would spoil a battle."""

from game.rules.battle.state import State
from game.table.spoilers import Spoiler, stray_zones


def spoilers_in(start: State) -> list[Spoiler]:
    return list(stray_zones(start.setting.battlefield))
