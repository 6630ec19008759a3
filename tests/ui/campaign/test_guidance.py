"""A newcomer is told what a screen is for, what hangs on a roll, and nothing before its time."""

import os

import pytest

from game.campaign.running import CHANGED, Campaign
from game.rules.campaign.battles import Merit, Report, Spoil
from game.rules.campaign.companies import Token
from game.rules.campaign.goods import GOLD
from game.rules.campaign.season import PLAYER, Do, task
from game.ui.campaign.screen import CampaignScreen, Ways
from game.ui.campaign.shelf import campaign_in_hand
from game.ui.campaign.stakes import stakes_in
from game.ui.campaign.teller import Place
from tests.rules.campaign.bench import Bench, mercenaries, skinner
from tests.ui.campaign.campaigning import begun, staged
from tests.ui.campaign.test_aftermath_table import HANS, KARL, ULF, after, injuries
from tests.ui.reading import assert_legible, words_on


@pytest.mark.parametrize(
    "screen, title",
    [("campaigns", "play a campaign"), ("new_campaign", "play a campaign"), ("warbands", "build a warband")],
)
def test_help_is_about_the_screen_beneath(player, screen, title):
    begun()
    getattr(player.flow, screen)()
    for _ in range(2):  # and the screen that it leads to
        player.press("f1")
        assert f"How to {title}" in words_on(player.app.top.widget)
        assert_legible(player.app.top.widget)
        player.press("f1")
        player.press("return")


def test_the_title_continues_a_campaign_unless_a_battle_is_newer(player, tmp_path):
    path = begun().path
    player.flow.title()
    assert "The campaign of Mercenaries. Round 1" in words_on(player.screen.widget)
    player.click_spot(player.screen.widget, "continue")
    assert isinstance(player.screen, CampaignScreen)

    (battle := tmp_path / "battle").touch()
    for later, is_offered in ((-60, True), (60, False)):
        os.utime(battle, (path.stat().st_mtime + later,) * 2)
        assert bool(campaign_in_hand(since=battle)) is is_offered


def test_the_first_die_of_an_injury_says_what_each_face_may_bring(player):
    injuries(KARL)
    player.take_up()
    assert "1 Dead, multiple injuries" in player.on_the_table and "4 Full recovery" in player.on_the_table
    assert_legible(player.screen.tale)


def test_a_re_roll_is_offered_beside_the_shards_for_each_sum(player):
    staged(after(bench=Bench(store=(Token.MAP,)), winner=PLAYER), task(Do.EXPLORE, PLAYER))
    player.take_up(dice=[4, 4, 6])
    player.go_on()
    rows = [(each.span, each.name, each.is_lit) for each in stakes_in(player.moment)]
    assert rows == [
        ("3–5", "1 shard", False),
        ("6–11", "2 shards", False),
        ("12–17", "3 shards", True),
        ("18", "4 shards", False),
    ]
    assert_legible(player.screen.tale)


def test_a_promoted_henchman_sees_what_each_list_teaches(player):
    staged(after(bench=Bench().set("Hans", "Otto", owed=1)), task(Do.ADVANCE, PLAYER))
    player.take_up(dice=[6, 6])
    player.go_on()
    player.click_spot(player.screen.tale, f"option:{HANS}")
    assert "Step Aside" in next(each.name for each in stakes_in(player.moment) if each.span == "Combat")
    assert_legible(player.screen.tale)


def test_a_rider_fights_in_the_pit_on_foot_and_no_caption_is_cut(player):
    bench = after(KARL, bench=Bench(mercenaries(mount="warhorse")))
    staged(bench, task(Do.INJURE, PLAYER, KARL))
    player.take_up(dice=[6, 5])
    assert "Warhorse" in player.on_the_table
    player.go_on(3)
    assert "In the pit" in player.on_the_table
    assert "Warhorse" not in player.on_the_table and "…" not in player.on_the_table


def test_the_steps_do_not_go_back_for_an_advance_that_exploring_brings(player):
    tasks = task(Do.EXPLORE, PLAYER), task(Do.ADVANCE, PLAYER)
    staged(after(bench=Bench().set("Karl", owed=1)), *tasks)
    player.take_up(dice=[1, 2])
    player.go_on(2)
    assert (player.moment.step, player.screen.bar.values.step) == (Do.ADVANCE, "exploring")


def test_a_gain_is_not_shown_before_it_is_told(player):
    bench = after(HANS, spoils=(Spoil(PLAYER, GOLD, 30, "in pay"),), merits=(Merit(KARL, 1, "survived"),))
    staged(bench, task(Do.INJURE, PLAYER, HANS), task(Do.EXPERIENCE, PLAYER), task(Do.REWARDS, PLAYER))
    player.take_up(dice=[1])
    shown = []
    for _ in range(3):
        player.go_on()
        people = player.moment.season.people
        gold = player.screen.bar.values.company.gold
        shown.append((bool(people[HANS].gone), people[KARL].hire.career.experience, gold))
    assert shown == [(True, 0, 100), (True, 1, 100), (True, 1, 130)]


def test_a_ransom_is_demanded_and_paid(player):
    staged(after(ULF, bench=Bench().set("Ulf", is_captive=True)), task(Do.CAPTIVES, 1))
    player.take_up()
    assert player.moment.who == ULF and "60 gc" in player.on_the_table
    player.press("1")
    assert "Ulf is ransomed" in player.on_the_table and "40 gc" in words_on(player.screen.bar)


def test_a_hired_sword_who_cannot_be_paid_is_seen_to_leave(player):
    staged(after(bench=Bench(mercenaries(skinner()), gold=0)), task(Do.UPKEEP, PLAYER))
    player.take_up()
    assert "Jed leaves" in player.on_the_table and "next advance" not in player.on_the_table


def test_a_full_treasury_leaves_room_for_the_steps(player):
    staged(after(bench=Bench(gold=12345, shards=12)), task(Do.SELL, PLAYER))
    player.take_up()
    assert_legible(player.screen.bar)
    assert_legible(player.screen.tale)


def test_a_corrected_rule_is_told_once(player):
    campaign = injuries(KARL)
    campaign.notice = CHANGED
    player.app.show(CampaignScreen(player.app, campaign, Ways(*[print] * 5)))
    player.frame()
    assert "The rules have changed" in words_on(player.app.top.box)
    player.press("return")
    assert not player.app.overlays


def test_a_window_that_another_has_overtaken_fights_no_battle_and_leaves_freely(player):
    path = begun().path
    player.take_up()
    player.on_to(Place.CAMP)
    Campaign.open(path).answer(Report())
    player.press("f")
    assert isinstance(player.screen, CampaignScreen) and "cannot go on" in words_on(player.app.top.box)
    player.press("return")
    player.press("escape")
    assert not isinstance(player.screen, CampaignScreen)
