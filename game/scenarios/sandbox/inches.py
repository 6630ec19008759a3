"""What the workshops of every ruleset on the inch table have in common."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from game.files.errors import BadInput
from game.scenarios.lessons.scenery import dressed
from game.scenarios.offers import Offer, rule_offers, with_setting_options
from game.scenarios.sandbox.editing import Editing, S
from game.scenarios.sandbox.shipped import inch_map_file, titled_maps
from game.table.geometry import Point
from game.table.terrain import Battlefield
from game.table.tiled import TableMap, load_map


class OnInches(Editing[S]):
    """Its states have a `setting` with a `battlefield` and `options`."""

    game: ClassVar[str]  # as a sentence calls one
    bare_sizes: ClassVar[Mapping[str, Point]]
    is_scarred: ClassVar[bool] = False  # its bare fields are ash, and not grass
    turn_step = 15.0

    def maps(self) -> Mapping[str, Path]:
        return titled_maps()

    def bare_fields(self) -> Mapping[str, TableMap]:
        return self._bare_fields

    def read_map(self, path: Path) -> TableMap:
        if (table_map := load_map(path)).board:
            raise BadInput(f"{path}: {self.game} needs an orthogonal map, and this one is hexagonal")
        return table_map

    def offers(self, state: Any) -> Sequence[Offer]:
        return rule_offers(state.setting.options)

    def switched(self, state: Any, option: str, value: str) -> S:
        switched: S = with_setting_options(state, {option: value})
        return switched

    def map_file(self, state: Any, table_map: TableMap) -> str | bytes:
        return inch_map_file(state.setting.battlefield, table_map)

    @cached_property
    def _bare_fields(self) -> Mapping[str, TableMap]:
        return {title: dressed(Battlefield(size), self.is_scarred) for title, size in self.bare_sizes.items()}
