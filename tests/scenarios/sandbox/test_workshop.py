"""Each kind of edit to a skirmish."""

import pytest

from game.engine.requests import Refusal
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.ground import is_engaged, is_indoors
from game.rules.skirmish.model import Mark, Where
from game.rules.skirmish.orders import Charge, EndPhase, Move
from game.rules.skirmish.roster.lists import lists
from game.rules.skirmish.routing import losses
from game.rules.skirmish.state import Phase
from game.scenarios.sandbox.fields import SANDBOX, fields_in
from game.scenarios.sandbox.shipped import titled_maps
from game.scenarios.sandbox.workshop import Handle
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.actors import described
from game.scenarios.skirmish.parts.escorting import laden
from game.scenarios.skirmish.workshop import WORKSHOP
from game.scenarios.skirmish.workshop.stock import goods
from game.table.bases import gap
from game.table.geometry import centroid
from tests.scenarios.sandbox.bench import Bench


@pytest.fixture
def bench():
    bench = Bench.blank()
    bench.add("mercenaries/swordsman", (10, 10))
    bench.add("orcs/big-un", (16, 10), side=1)
    bench.set(bench.state.models[1].name, "name", "Grog")
    return bench


def test_every_recruit_is_on_offer_and_can_be_written_down():
    assert {f"{id}/{type}" for id, each in lists().items() for type in each.recruits} <= goods().keys()
    for warrior in (warrior for each in goods().values() for warrior in each.warriors):
        assert described(warrior).warrior.kit == warrior.kit


def test_nothing_is_rolled_until_play_goes_on(bench):
    bench.do("move", "Swordsman", (14.9, 10))
    bench.set("", "phase", "melee")
    assert is_engaged(bench.state, bench.model("Grog"))
    assert (bench.game.pending.rule, bench.game.dice.drawn) == (SANDBOX, 0)
    bench.play_on()
    assert any(entry.rule == "melee.hit" for entry in bench.game.entries())


def test_a_base_that_is_dropped_on_another_stands_against_it(bench):
    bench.do("move", "Swordsman", (15.8, 10))
    assert 0 <= gap(bench.model("Swordsman").base, bench.model("Grog").base) < 0.02


def test_a_whole_warband_names_its_side(bench):
    bench.add("orcs/warband", (28, 12), side=1)
    assert (len(bench.state.warriors(1)), bench.state.setting.warbands[1]) == (13, "Gorrak's Tuskers")


def test_names_are_never_shared_or_blank(bench):
    bench.do("copy", "Swordsman")
    bench.do("copy", "Swordsman 2")
    assert [model.name for model in bench.state.warriors(0)] == ["Swordsman", "Swordsman 2", "Swordsman 3"]
    for name, cause in (("swordsman_2", "Another model is called"), ("  ", "cannot be blank")):
        with pytest.raises(Refusal, match=cause):
            bench.set("Swordsman", "name", name)


def test_one_who_is_removed_counts_for_nothing_but_one_who_is_out_does():
    bench = Bench.deployed("mule-train")
    leader, mules, size = bench.state.warriors(1)[0], laden(bench.state), losses(bench.state, 1)[1]
    bench.do("remove", leader.name)
    bench.do("remove", mules[0].name)
    assert losses(bench.state, 1) == (0, size - 1)
    assert (len(laden(bench.state)), bench.state.models[leader.id].name) == (len(mules) - 1, leader.name)
    fallen = bench.state.warriors(1)[0]
    bench.set(fallen.name, "posture", "out")
    assert losses(bench.state, 1) == (1, size - 1)
    bench.add(f"back:{fallen.id}", (24, 24))
    assert losses(bench.state, 1) == (0, size - 1)
    for warrior in bench.state.warriors(0):
        bench.do("remove", warrior.name)
    bench.play_on()
    bench.play_at_random(5)
    assert bench.game.outcome.cause == "nobody-left"
    assert leader.name not in {award.to for award in bench.state.awards}


def test_a_mount_comes_with_ride_and_may_be_barded_or_taken_away(bench):
    bench.set("Swordsman", "posture", "stunned")
    bench.set("Swordsman", "mount", "warhorse")
    bench.set("Swordsman", "tack-barding", True)
    rider = bench.model("Swordsman")
    assert (rider.state, rider.kit.rides, rider.base.spine) == (Fate.UNHARMED, ("warhorse",), 0.5)
    assert [item.id for item in rider.mount.kit.gear] == ["barding"]
    bench.set("Swordsman", "ride", False)
    bench.set("Swordsman", "posture", "reared")
    bench.set("Swordsman", "mount", "")
    walker = bench.model("Swordsman")
    assert (walker.mount, walker.state, walker.kit.rides, walker.base.spine) == (None, Fate.UNHARMED, (), 0)


def test_gear_profile_and_wounds(bench):
    bench.set("Grog", "weapons", ("great-weapon",))
    bench.set("Grog", "armour", ("light-armour", "helmet", "heavy-armour"))
    bench.set("Grog", "stat-wounds", 3)
    bench.set("Grog", "wounds", 2)
    bench.set("Grog", "stat-wounds", 4)
    grog = bench.model("Grog")
    assert [item.id for item in grog.kit.gear] == ["great-weapon", "helmet", "heavy-armour"]
    assert (grog.grip.main.id, grog.wounds) == ("great-weapon", 3)
    for key, value in (("wounds", 5), ("stat-wounds", 0), ("weapons", ("trample",)), ("posture", "reared")):
        with pytest.raises(Refusal):
            bench.set("Grog", key, value)


def test_a_string_follows_its_drover_and_is_let_go_when_he_falls(bench):
    bench.add("mule-skinner", (10, 18))
    for name in ("Laden mule", "Laden mule 2"):
        bench.add("laden-mule", (4, 4), side=1)
        bench.set(name, "drover", str(bench.model("Mule Skinner").id))
    bench.do("move", "Mule Skinner", (25, 18))
    string = bench.state.led_by(bench.model("Mule Skinner"))
    assert [(mule.side, mule.at[0] > 18) for mule in string] == [(0, True)] * 2
    bench.set("Mule Skinner", "posture", "knocked-down")
    assert bench.state.led_by(bench.model("Mule Skinner")) == []


def test_shards_can_be_carried_and_are_left_where_their_carrier_stood(bench):
    bench.add("shard", (10, 13))
    bench.set("", "phase", "movement")
    bench.play_on()
    bench.answer(Move(bench.model("Swordsman").id, (10, 13.5)))
    assert len(bench.state.carried_by(bench.model("Swordsman"))) == 1
    bench.do("remove", "Swordsman")
    assert [counter.at for counter in bench.state.counters] == [(10, 13.5)]
    bench.make(WORKSHOP.remove(bench.state, WORKSHOP.handle_at(bench.state, (10, 13.5))))
    assert bench.state.counters == ()


def test_an_edit_in_a_phase_keeps_what_has_been_done_and_a_new_turn_forgets_it(bench):
    bench.play_on()
    bench.answer(Charge(0, 1))
    bench.set("Grog", "stat-toughness", 5)
    bench.play_on()
    assert (bench.state.phase, bench.model("Swordsman").has(Mark.CHARGED)) == (Phase.CHARGES, True)
    bench.set("", "side", "1")
    assert bench.play_on().side == 1
    assert (bench.state.round, bench.model("Swordsman").marks) == (1, set())


def test_an_enemy_who_is_dragged_away_no_longer_stops_a_run(bench):
    bench.play_on()
    bench.answer(EndPhase())
    with pytest.raises(Refusal):
        bench.answer(Move(0, (3, 10), run=True))
    bench.do("move", "Grog", (30, 10))
    bench.play_on()
    bench.answer(Move(0, (3, 10), run=True))
    assert bench.model("Swordsman").at == (3, 10)


def test_options_and_a_rider_who_may_no_longer_be_indoors():
    bench = Bench.blank("finders-keepers.tmx")
    bench.make(WORKSHOP.switch(bench.state, "ride-indoors", "true"))
    bench.add("mercenaries/hero-0", centroid(bench.state.setting.battlefield.zone("stash").outline))
    assert is_indoors(bench.state, bench.model("Aldric").base)
    for option, value in (("ride-indoors", "false"), ("preset", "revised"), ("mounting", "full-move")):
        bench.make(WORKSHOP.switch(bench.state, option, value))
    options = bench.state.options
    assert not is_indoors(bench.state, bench.model("Aldric").base)
    assert (options.preset, options.mounting, options.whoa_boy_on) == ("original", "full-move", "last-wound")


def test_a_game_that_is_over_can_be_taken_up_again(bench):
    bench.set("", "rout", True)
    bench.set("Grog", "posture", "out")
    bench.play_on()
    assert bench.game.outcome.winner == 0
    assert "rout" in fields_in(WORKSHOP.fields(bench.state, None))
    bench.add("back:1", (30, 10))
    assert bench.play_on() and bench.state.outcome is None
    assert bench.state.models[1].where is Where.TABLE
    assert WORKSHOP.base_of(bench.state, Handle(7)) is None


def test_choosing_a_phase_deploys_a_side_that_the_edits_have_left_no_room():
    scenario = load_scenario("mule-train")
    setup = scenario.setup()
    bench = Bench(scenario.match(setup.chosen, ("person", "person"), 1), setup.opening())
    for at in ((12, 36), (36, 36), (24, 20)):
        bench.add("mercenaries/warrior", at)
    bench.set("", "phase", "movement")
    assert all(model.where is not Where.WAITING for model in bench.state.models)
    assert bench.play_on().side == 1


def test_maps_are_titled_as_their_scenarios_are():
    assert {"Dragon at the Ford", "Griffon and Wyvern"} <= set(titled_maps())
    assert "The Lists" in titled_maps("hexagonal")
