"""A warband's colour is on its cloth, and its side's on its bases."""

import pytest
from msgspec.structs import replace

from game.rules.skirmish.ruleset import muster
from game.scenarios.skirmish.warbands import in_colour, shipped_by_name
from game.ui.art.miniatures.composing import compose
from game.ui.art.miniatures.index import index
from game.ui.kit import palette
from game.ui.skirmish.facts import look_of

MOSS = "#4f7a2a"


@pytest.mark.parametrize("side", [0, 1])
def test_only_the_base_keeps_the_colours_of_the_side(side):
    theirs = index().tokens | index().sides[side].colours
    for warband in shipped_by_name().values():
        for model in muster([[]] * side + [in_colour(warband.warriors, "moss")]):
            look = look_of(model)
            assert look.cloth == MOSS
            painted, plain = compose(look), compose(replace(look, cloth=""))
            changed = [number for number, layer in enumerate(painted) if layer != plain[number]]
            base = "".join(layer.svg for layer in painted[: min(changed, default=len(painted))])
            figure = "".join(layer.svg for layer in painted).removeprefix(base)
            assert palette.SIDE[side] in base
            assert not [token for token in ("team", "cloth", "cloth-shade") if theirs[token] in figure]
