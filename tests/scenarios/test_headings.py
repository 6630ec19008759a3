"""What stands at the top of any file that people write."""

import re

import pytest

from game.files.errors import BadInput
from game.files.places import ASSETS, MAPS
from game.scenarios.battle.armies import load_army
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.warbands import load_warband
from game.scenarios.titan.forces import load_force

SCENARIOS = ("powder-cart", "the-lists", "griffon-and-wyvern", "escalation")
FILES = {
    ASSETS / "warbands" / "orcs.toml": load_warband,
    ASSETS / "armies" / "griffon-host.toml": load_army,
    ASSETS / "forces" / "iron-column.toml": load_force,
} | {MAPS / f"{name}.toml": load_scenario for name in SCENARIOS}


@pytest.mark.parametrize("blank", ["", "  "])
@pytest.mark.parametrize("shipped", FILES, ids=lambda path: path.stem)
def test_a_name_cannot_be_blank(tmp_path, shipped, blank):
    text = re.sub(r"(?m)^name = .*", f'name = "{blank}"', shipped.read_text(encoding="utf-8"), count=1)
    (path := tmp_path / "mine.toml").write_text(text, encoding="utf-8")
    with pytest.raises(BadInput, match=r"mine\.toml: name: it cannot be blank$"):
        FILES[shipped](str(path))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('extend = "powder-cart"', "unknown key 'extend'. Did you mean 'extends'?"),
        ('summary = "Mine"', "missing keys `name`, `map` and `parts`"),
    ],
)
def test_a_scenario_that_is_barely_begun_is_told_all_that_it_needs(tmp_path, text, message):
    (path := tmp_path / "mine.toml").write_text(text)
    with pytest.raises(BadInput, match=re.escape(message)):
        load_scenario(str(path))
