"""campaign.battle and campaign.goal: who fights, who is absent, what follows, and the end."""

import pytest
from msgspec.structs import replace

from game.engine.game import Outcome
from game.rules.campaign.battles import Casualty, Merit, Mishap, Report, Spoil
from game.rules.campaign.fielding import fielded
from game.rules.campaign.rounds import Entrant, opening
from game.rules.campaign.season import Do
from game.rules.campaign.trading import Done
from game.rules.skirmish.kit import Role
from game.rules.skirmish.roster import Roster
from tests.rules.campaign.bench import Bench, dark_elves, mercenaries, one, orcs, skaven, skinner, undead


def league(*renown):
    entrants = []
    for list, hires in (mercenaries(), orcs(), skaven(), undead()):
        roster = Roster(list, tuple(replace(hire, id=id) for id, hire in enumerate(hires)))
        entrants.append(Entrant(list.title(), roster))
    bench, season = Bench(), opening(entrants, 20)
    bench.season = season.put(
        *(replace(each, renown=own) for each, own in zip(season.companies, renown, strict=False))
    )
    return bench


def muster(bench, *dice):
    return bench.start(Do.MUSTER, *dice, args=[1, "mule-train"])


def present(bench):
    return [each.name for each in fielded(bench.season, 0)]


def test_a_warband_opens_with_what_is_left_of_its_purse():
    season = league().season
    assert season.companies[0].gold == 500 - (60 + 35 + 20 + 2 * 30)
    assert [each.id for each in season.people] == list(range(14))


@pytest.mark.parametrize(
    ("die", "scenario"), [(2, "finders-keepers"), (3, "finders-keepers-city"), (4, "mule-train")]
)
def test_the_player_picks_a_rival_and_the_rest_pair_off(die, scenario):
    bench = league(0, 1, 2, 3).start(Do.BEGIN_ROUND, 1, die, 6, "2")
    battle, (other,) = bench.season.battle, [each for each in bench.season.agenda if each.do is Do.MUSTER]
    assert (battle.round, battle.sides, battle.scenario) == (1, (0, 2), scenario)
    assert other.args == (3, 1, "mule-train")


def test_the_same_rival_is_not_fought_twice_running_unless_he_is_the_only_one():
    bench = league(0, 1, 2, 3).start(Do.BEGIN_ROUND, 1, 1, 1, "2")
    assert bench.start(Do.BEGIN_ROUND, 1, 1, 1).keys == ["3", "1"]
    assert Bench().start(Do.BEGIN_ROUND, 1).season.battle.sides == (0, 1)


def test_the_most_renowned_wins_when_a_round_ends_with_anybody_at_the_goal():
    assert league(19, 19).start(Do.END_ROUND).season.outcome is None
    assert league(20, 0, 21).run(Do.END_ROUND).season.outcome == Outcome(2, "renown")


def test_of_equals_the_higher_rated_wins():
    assert league(20, 20, 20, 20).run(Do.END_ROUND).season.outcome.winner == 1


def test_the_last_round_ends_it_all_the_same():
    bench = league(3, 2)
    bench.season = replace(bench.season, round=40)
    assert bench.run(Do.END_ROUND).season.outcome == Outcome(0, "time")


def test_a_hero_misses_his_games_and_his_dog_stays_with_him():
    bench = Bench(mercenaries(one("Rex", "wardog", master="Karl"))).set("Karl", misses=2)
    assert present(muster(bench)) == present(muster(bench)) == ["Ulf", "Hans", "Otto"]
    assert present(muster(bench)) == ["Ulf", "Karl", "Hans", "Otto", "Rex"]


def test_an_old_wound_keeps_him_away_on_a_1():
    bench = Bench(mercenaries(injuries="old-wound"))
    assert ["Karl" in present(muster(bench, die)) for die in (1, 2, 1)] == [False, True, False]


def test_beasthounds_are_absent_if_their_beastmaster_is():
    assert present(muster(Bench(dark_elves()).set("Kesh", misses=1))) == ["Vael", "Sly", "Cor"]


def test_if_nobody_is_fit_all_turn_out():
    bench = Bench(("mercenaries", [one("Ulf", "captain"), one("Karl", "champion"), one("Kid", "youngblood")]))
    assert len(present(muster(bench.set("Ulf", "Karl", "Kid", misses=1)))) == 3


def test_the_best_ld_stands_in_for_an_absent_leader_for_that_battle_only():
    bench = muster(Bench(mercenaries(one("Kid", "youngblood"))).set("Ulf", misses=1))
    assert [each.name for each in fielded(bench.season, 0) if each.role is Role.LEADER] == ["Karl"]
    assert bench.season.leader(0).name == "Ulf"


@pytest.mark.parametrize(
    "report",
    [
        Report(winner=2),
        Report(casualties=(Casualty(99),)),
        Report(casualties=(Casualty(0, by=99),)),
        Report(casualties=(Casualty(0), Casualty(0))),
        Report(mishaps=(Mishap(0, "crashed"),)),
        Report(merits=(Merit(99, 1, "fought"),)),
        Report(spoils=(Spoil(2, "shard", 1, "as loot"),)),
    ],
)
def test_a_report_that_does_not_fit_is_refused(report):
    assert muster(Bench()).refuses(report) == "campaign.battle"


def test_a_victory_is_3_renown_and_goes_into_each_story():
    bench = muster(Bench()).then(Report(0, casualties=(Casualty(1, by=5, crushed=True), Casualty(6, by=1))))
    assert (bench.ours.renown, bench.theirs.renown) == (3, 0)
    assert [bench[name].story[-1].text for name in ("Karl", "Gor")] == [
        "Victory over Tusks, in Mule Train. Karl puts out Ug, then falls to Mog, crushed in a crash.",
        "Defeat by Crows, in Mule Train.",
    ]


def test_the_aftermath_comes_in_the_order_of_the_rules():
    bench = muster(Bench(mercenaries(skinner(), mount="mule")))
    fallen, mule = (Casualty(1),), (Mishap(1, "crashed"),)
    bench.then(
        Report(None, (0, 0), fallen, mule, (Merit(0, 4, "fought"),), (Spoil(0, "shard", 1, "as loot"),))
    )
    bench.then(6, 4, 4, 3, 4, "ws", 3, "2", "pay", Done())
    assert list(dict.fromkeys(entry.rule for entry in bench.entries)) == [
        *("campaign.battle", "after.mounts", "after.injuries", "after.experience", "after.rewards"),
        *("after.explore", "after.sell", "after.upkeep", "after.market"),
    ]
    assert (bench.gained, bench.season.agenda[0].side) == (55 - 15, 1)


def test_a_muster_that_is_shown_halfway_keeps_the_last_battle():
    bench = Bench(orcs(), mercenaries(injuries="old-wound"))
    last, bench.season = bench.season.battle, replace(bench.season, round=2)
    assert bench.start(Do.MUSTER, args=[1, "mule-train"]).season.battles[0] == last
    assert bench.season.battle.round == 2
