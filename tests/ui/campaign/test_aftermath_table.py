"""The aftermath is told roll by roll, and a result waits until it has been seen."""

import pytest
from msgspec.structs import replace

from game.campaign import running
from game.campaign.running import Wait
from game.engine.requests import Choose, Roll
from game.files.errors import BadInput
from game.rules.campaign.battles import Casualty, Report
from game.rules.campaign.companies import Token
from game.rules.campaign.season import PLAYER, Do, task
from game.ui import sound
from game.ui.campaign.teller import Place
from game.ui.rulebook import RulebookScreen
from game.ui.settings import kept
from tests.rules.campaign.bench import Bench, mercenaries
from tests.ui.campaign.campaigning import staged
from tests.ui.reading import assert_legible, words_on
from tests.ui.warband.building import shop, take

ULF, KARL, HANS, OTTO = range(4)


def after(*fallen, bench=None, **report):
    bench = bench or Bench()
    reported = Report(casualties=tuple(map(Casualty, fallen)), **report)
    bench.season = bench.season.put(replace(bench.season.battle, report=reported))
    return bench


def injuries(*fallen):
    return staged(after(*fallen), *(task(Do.INJURE, PLAYER, who) for who in fallen), task(Do.MARKET, PLAYER))


def faces(player):
    return [throw.faces for throw in player.moment.throws]


def test_quitting_midway_shows_the_same_roll_and_does_not_offer_it_again(player):
    injuries(KARL, HANS)
    player.take_up(dice=[2])
    player.go_on()
    assert faces(player) == [(2,), ()]

    player.take_up(dice=[2])
    assert faces(player) == [(2,), ()] and "units" in player.moment.asked.purpose
    player.go_on()
    shown = player.on_the_table
    assert "22: Leg wound" in shown and player.moment.who == KARL

    player.take_up()
    assert player.on_the_table == shown and player.moment.asked is None
    assert "22: Leg wound" in words_on(player.screen.umpire.card)
    player.go_on()

    player.take_up()
    assert (player.moment.who, faces(player)) == (HANS, [()])


def test_a_key_while_the_dice_are_in_the_air_only_lands_them(player):
    injuries(HANS, OTTO)
    player.take_up(dice=[1])
    player.press("space")
    assert player.moment.tumble and "Dead" not in player.on_the_table
    player.press("space")
    assert faces(player) == [(1,)] and "Dead" in player.on_the_table


def test_with_reduced_motion_the_dice_are_heard_but_do_not_tumble(player, monkeypatch):
    monkeypatch.setattr(sound, "play", (heard := []).append)
    kept.use(kept.Settings(reduced_motion=True))
    injuries(HANS, OTTO)
    player.take_up(dice=[1])
    player.press("space")
    assert not player.moment.tumble and "Dead" in player.on_the_table
    player.press("space")
    assert heard == [sound.dice(1)]


def test_a_sale_of_wyrdstone_leads_straight_to_the_market(player):
    bench = after()
    bench.season = bench.season.put(replace(bench.season.companies[PLAYER], shards=2))
    staged(bench, task(Do.SELL, PLAYER), task(Do.MARKET, PLAYER))
    player.take_up()
    player.press("1")
    player.wait()
    assert player.screen.place is Place.MARKET and " sell " in words_on(player.screen.market.frame)


def test_rolling_the_rest_stops_before_the_next_choice_with_all_that_came_of_it(player):
    injuries(KARL, HANS, OTTO)
    player.take_up(dice=[2, 2, 1, 6])
    player.press("r")
    player.wait()
    assert player.campaign.waits_for is Wait.MARKET and player.moment.is_a_summary
    assert all(words in player.on_the_table for words in ("leg wound", "Hans does not", "Otto, to recover"))
    assert_legible(player.screen.tale)
    player.go_on()
    assert player.screen.place is Place.MARKET


def test_the_pit_fighter_is_named_and_the_hero_stays_in_view(player):
    injuries(KARL)
    player.take_up(dice=[6, 5])
    seen = set()
    while player.screen.place is Place.TALE and len(seen) < 99:
        assert player.moment.who == KARL
        seen |= {throw.caption for throw in player.moment.throws}
        player.go_on()
    assert any(each.startswith("The pit fighter") for each in seen)


def test_what_a_rival_does_with_our_hero_is_told(player):
    bench = Bench(gold=0)
    bench.season = bench.season.put(replace(bench.season.people[KARL], is_captive=True))
    staged(after(KARL, bench=bench), task(Do.CAPTIVES, 1))
    player.take_up()
    assert (player.moment.who, player.moment.step) == (KARL, Do.CAPTIVES)
    assert "Karl is sold" in player.on_the_table


def test_a_skill_is_picked_from_its_list_or_by_advice(player):
    bench = Bench()
    bench.season = bench.season.put(replace(bench.season.people[KARL], owed=2))
    staged(after(bench=bench), task(Do.ADVANCE, PLAYER))
    player.take_up(dice=[1, 1, 6, 6])
    player.go_on()
    assert all(words in player.on_the_table for words in ("COMBAT", "Step Aside", "cancels a melee wound"))
    assert_legible(player.screen.tale)
    player.go_on()
    assert isinstance(player.moment.asked, Choose)
    player.click_spot(player.screen.tale, "option:step-aside")
    player.go_on()
    player.press("a")
    advised = player.moment.advised
    assert f"option:{advised}" in player.screen.tale.spots
    player.press("a")
    assert player.campaign.season.people[KARL].hire.skills == ("step-aside", advised)


def test_exploring_picks_out_the_set_among_the_dice_that_are_kept(player):
    bench = after(bench=Bench(store=(Token.EXTRA_DIE, Token.MAP)), winner=PLAYER)
    staged(bench, task(Do.EXPLORE, PLAYER))
    player.take_up(dice=[5, 1, 6, 2, 6])
    player.go_on()
    assert faces(player) == [(1, 2, 5, 6)] and player.moment.throws[0].picked is None
    player.click_spot(player.screen.tale, "option:1:0")  # the die itself
    player.go_on()
    assert faces(player) == [(2, 5, 6, 6)]
    player.click_spot(player.screen.tale, "option:2")
    player.take_up()
    assert faces(player) == [(5, 6, 6)] and player.moment.throws[0].picked == 6


def test_a_ruling_links_to_its_rule(player):
    injuries(HANS)
    player.take_up()
    player.go_on()
    player.click_spot(player.screen.umpire.card, "footer:after.injuries")
    assert isinstance(player.app.top, RulebookScreen)


@pytest.fixture
def market(player):
    bench = Bench(mercenaries(skills="haggle"), store=("heavy-armour",))
    staged(after(ULF, bench=bench), task(Do.MARKET, PLAYER))
    player.take_up(dice=[4, 4, 3, 2])
    return player.screen.market.view


def test_a_rare_mount_is_hunted_haggled_over_and_bought(player, market):
    take(player, market, f"select {KARL}")
    shop(player, market, "Mounts", "buy riding-horse")
    assert list(player.app.top.widget.values[1].values()) == ["Karl, 42%"]  # Ulf went out of action
    player.click_spot(player.app.top.widget, str(KARL))
    assert isinstance(player.moment.asked, Roll)
    player.go_on()
    assert "Found" in words_on(player.screen.umpire.card)
    player.go_on()
    shop(player, market, "Hunt", f"haggle {KARL}")
    player.go_on(2)
    shop(player, market, "Mounts", "buy riding-horse")
    season = player.campaign.season
    assert (season.people[KARL].hire.mount, season.companies[PLAYER].gold) == ("riding-horse", 100 - 40 + 5)


def test_the_hunt_is_only_for_what_the_warband_may_have(player, market):
    shop(player, market, "Hunt")
    assert {"seek riding-horse", "seek wardog"} <= set(market.offers) and "seek war-boar" not in market.offers


def test_the_store_sells_at_half_price(player, market):
    shop(player, market, "Store", "sell heavy-armour")
    assert player.campaign.season.companies[PLAYER].gold == 125
    assert player.screen.place is Place.MARKET and "25 gc" in words_on(player.screen.market.frame)


def test_a_save_that_fails_is_told_once_and_makes_leaving_a_question(player, monkeypatch):
    def fail(path, saved):
        raise BadInput("the disk is full")

    injuries(KARL)
    player.take_up()
    monkeypatch.setattr(running, "write_campaign", fail)
    player.go_on()
    assert "the disk is full" in words_on(player.app.top.box)
    player.press("return")
    player.go_on(2)
    assert not player.app.overlays
    player.press("escape")
    assert "Leave it unsaved?" in words_on(player.app.top.widget)
