"""An error that nothing expected costs a campaign nothing."""

from game.ui.campaign.screen import CampaignScreen
from game.ui.screens.result import ResultScreen
from tests.ui.campaign.campaigning import begun
from tests.ui.visiting import choose


def fail_and_resume(player):
    """Returns what the page said."""
    player.flow.rescue(ZeroDivisionError())
    said = player.app.top.widget.values.words
    choose(player, "resume")
    return said


def test_it_resumes_in_camp_in_battle_and_at_the_result_which_still_counts(player):
    begun()
    player.take_up()
    broken = player.campaign
    assert f"Your campaign is saved as\n{broken.path}" in fail_and_resume(player)
    assert player.campaign is not broken
    assert player.campaign.season == broken.season
    player.press("f")
    fail_and_resume(player)
    player.stand_fast()
    player.press("space")
    assert isinstance(player.screen, ResultScreen)
    assert "Your game is saved as" in fail_and_resume(player)
    player.stand_fast()
    player.on_from_the_battle()
    assert isinstance(player.screen, CampaignScreen)
    assert player.campaign.waits_for is not broken.waits_for
