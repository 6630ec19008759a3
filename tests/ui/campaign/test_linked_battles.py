"""A warband is built and fights two linked battles, through mouse and key events alone."""

from game.campaign.folder import record_path
from game.rules.campaign.season import PLAYER
from game.scenarios.match import PERSON
from game.scenarios.records import read_record
from game.ui.campaign.teller import Place
from game.ui.play import BattleScreen
from tests.ui.warband.building import build_a_warband, shop


def test_what_the_first_battle_did_shows_in_the_second(player):
    player.flow.title()
    player.click_spot(build_a_warband(player).frame, "campaign")
    player.click_spot(player.screen.widget, "rivals:1")
    player.type("7")
    player.press("return")
    player.frame()
    campaign = player.campaign

    first = to_battle(player)
    player.stand_fast()
    fallen = {
        model.name for model in player.state.models if model.side == PLAYER and model.where.name == "OUT"
    }
    player.on_from_the_battle()
    assert {campaign.name(each.who) for each in campaign.season.battle.reported.casualties} >= fallen & set(
        first
    )
    player.on_to(Place.MARKET)
    shop(player, player.screen.market.view, "Hire", "hire youngblood")
    recruit = campaign.season.serving(PLAYER)[-1].name

    second = to_battle(player)
    season = campaign.season
    fit = {
        each.name: season.member(each).warrior
        for each in season.serving(PLAYER)
        if each.id in season.battle.fielded
    }
    assert recruit in second and recruit not in first
    assert {name: (w.experience, w.kit.profile) for name, w in second.items()} == {
        name: (w.experience, w.kit.profile) for name, w in fit.items()
    }
    veterans = first.keys() & second.keys()
    assert veterans and all(second[name].experience > first[name].experience for name in veterans)
    assert not any(each.name in second for each in season.people if each.side == PLAYER and each.gone)
    player.stand_fast()
    player.on_from_the_battle()

    assert [bool(each.report) for each in campaign.season.battles] == [True, True]
    records = [read_record(record_path(campaign.path, round)) for round in (1, 2)]
    assert all(each.outcome and each.match.players[0] == PERSON for each in records)


def to_battle(player):
    """Returns our warriors on the table, by name."""
    player.on_to(Place.CAMP)
    player.click_spot(player.screen.camp, "option:1")
    player.on_to(Place.CAMP)
    player.click_spot(player.screen.camp, "fight")
    assert isinstance(player.screen, BattleScreen)
    return {m.name: m.warrior for m in player.state.models if m.side == PLAYER and not m.is_mount}
