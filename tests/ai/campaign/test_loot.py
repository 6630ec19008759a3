import pytest
from msgspec.structs import replace

from game.ai import player_for
from game.engine.requests import Choose, Option
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.parts.plunder import KEEP, SELL, Loot


@pytest.mark.parametrize(("has_aftermath", "answer"), [(True, KEEP), (False, SELL)])
def test_a_looted_mule_is_kept_only_in_a_campaign(has_aftermath, answer):
    state = replace(load_scenario("mule-train").setup(), has_aftermath=has_aftermath).game(1).state
    choose = Choose(Loot().rule, 1, "", SELL, (Option(SELL, "Sell"), Option(KEEP, "Keep")))
    assert player_for("veteran", 1, 1).answer(state, choose) == answer
