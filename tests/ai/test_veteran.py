import math

import pytest

from game.ai import player_for
from game.engine.game import Outcome
from game.rules.skirmish import orders
from game.rules.skirmish.model import Mark
from game.rules.skirmish.state import Phase
from game.scenarios.lessons.scenery import Scenery
from game.scenarios.skirmish.lesson import Actor, Ending
from game.scenarios.skirmish.staging import named
from game.table.terrain import Kind
from tests.ai.positions import BRUTE, FAR_ORC, FINDERS, FOUND, STASH, WEAKLING, of_kind, play, position


def rider(at, **more):
    return Actor("Ann", at=at, mount="riding-horse", skills=("ride",), **more)


def test_a_rider_dismounts_searches_remounts_and_takes_the_stash_home():
    game = position(rider((5, 43)), FAR_ORC, counters=(STASH,), **FINDERS)
    answers = play(game, turns=11)
    assert game.outcome == Outcome(0, "objective")
    seats = of_kind(orders.Mount | orders.Dismount, answers)
    assert [type(order) for order in seats] == [orders.Dismount, orders.Mount]


def test_a_searcher_neither_moves_nor_shoots():
    ann = Actor("Ann", at=(24, 9.5), gear=("bow",))
    game = position(ann, Actor("Orc", 1, at=(24, 20)), counters=(STASH,), **FINDERS)
    assert not of_kind(orders.Move | orders.Shoot, play(game))
    assert game.state.note("searched")


def test_a_carrier_near_home_leaves_rather_than_charge():
    game = position(
        Actor("Ann", at=(3, 44), carrying=1), Actor("Orc", 1, at=(9, 41), profile=WEAKLING), **FOUND
    )
    play(game)
    assert game.outcome == Outcome(0, "objective")


def test_a_carrier_far_from_home_catches_a_loose_horse_and_rides_it():
    horse = Actor("Dobbin", at=(21, 15), animal="riding-horse")
    game = position(Actor("Ann", at=(24, 13), carrying=1), horse, FAR_ORC, phase=Phase.MOVEMENT, **FOUND)
    play(game, turns=2)
    assert named(game.state, "Ann").mount


def test_the_enemys_carrier_is_charged_before_a_nearer_enemy():
    enemies = Actor("Near", 1, at=(24, 22)), Actor("Thief", 1, at=(30, 26), carrying=1)
    game = position(Actor("Ann", at=(24, 26), gear=("sword",)), *enemies, **FOUND)
    thief = named(game.state, "Thief").id
    assert [charge.target for charge in of_kind(orders.Charge, play(game))] == [thief]


def test_a_carrier_out_of_reach_is_hunted():
    game = position(rider((14, 26)), Actor("Thief", 1, at=(36, 26), carrying=1), **FOUND)
    play(game, turns=2)
    assert of_kind(orders.Charge, [entry.answer for entry in game.entries() if hasattr(entry, "answer")])


def test_the_enemys_search_is_broken():
    actors = Actor("Ann", at=(24, 14), gear=("sword",)), Actor("Orc", 1, at=(24, 9))
    assert of_kind(orders.Charge, play(position(*actors, counters=(STASH,), **FINDERS)))


def test_with_no_objective_it_closes_and_fights():
    game = position(Actor("Ann", at=(2, 7), gear=("sword",)), Actor("Orc", 1, at=(22, 7), profile=WEAKLING))
    assert of_kind(orders.Charge, play(game, turns=4))


def test_a_hopeless_charge_is_not_made():
    game = position(Actor("Ann", at=(2, 7), profile=WEAKLING), Actor("Orc", 1, at=(8, 7), profile=BRUTE))
    assert not of_kind(orders.Charge, play(game))


def test_a_champion_steps_in_for_a_weakling_and_not_the_other_way_round():
    def answer(target, guard):
        actors = Actor("Target", at=(10, 7), profile=target), Actor("Guard", at=(7, 8.5), profile=guard)
        game = position(*actors, Actor("Orc", 1, at=(3, 7), gear=("axe",)), side=1)
        game.advance()
        game.answer(orders.Charge(2, 0))
        return player_for("veteran", 0, 0).answer(game.state, game.pending)

    assert (answer(WEAKLING, BRUTE), answer(BRUTE, WEAKLING)) == ("1", "nobody")


def test_blows_go_where_they_will_tell():
    enemies = Actor("Tough", 1, at=(4, 5), profile=BRUTE), Actor("Soft", 1, at=(6, 5), profile=WEAKLING)
    ann = Actor(
        "Ann", at=(5, 5), profile="4 4 3 3 3 3 9 1 10", gear=("sword",), marks=frozenset({Mark.LOCKED})
    )
    assert play(position(ann, *enemies, phase=Phase.MELEE))[0] == "2"


def test_a_crossbowman_with_a_good_shot_stands_and_takes_it():
    answers = play(position(Actor("Ann", at=(2, 7), gear=("crossbow",)), Actor("Orc", 1, at=(15, 7))))
    assert of_kind(orders.Shoot, answers) and not of_kind(orders.Move, answers)


def test_a_blast_is_cast_but_not_through_a_friend():
    def casts(*others):
        wizard = Actor("Ann", at=(2, 7), spells=("fires-of-uzhul",))
        game = position(wizard, *others, Actor("Orc", 1, at=(14, 7), mount="war-boar"), phase=Phase.SHOOTING)
        return of_kind(orders.Cast, play(game))

    assert casts() and not casts(Actor("Bob", at=(8, 7)))


def test_an_advance_under_fire_ends_in_cover():
    def stop(*terrain):
        archer = Actor("Orc", 1, at=(23, 7), gear=("crossbow",))
        game = position(Actor("Ann", at=(2, 7.5)), archer, terrain=terrain, rounds=1)
        return of_kind(orders.Move, play(game))[0].to

    behind_it = (9.5, 8.5)
    assert math.dist(stop(Scenery(Kind.WALL, (10.2, 8.2, 10.7, 11), height=1)), behind_it) < 1.1
    assert math.dist(stop(), behind_it) > 1.1


def test_an_escort_sets_on_whoever_holds_the_carrier():
    actors = Actor("Ann", at=(24, 26), carrying=1), Actor("Bob", at=(24, 21)), Actor("Orc", 1, at=(25, 26))
    assert of_kind(orders.Charge, play(position(*actors, **FOUND))) == [orders.Charge(1, 2)]


@pytest.mark.parametrize("apart", [26, 28, 29])
def test_equal_bands_with_no_objective_do_not_stand_off(apart):
    ranks = [(side, row) for side in (0, 1) for row in range(3)]
    men = [
        Actor(f"Man {side}{row}", side, at=(4 + side * apart, 8 + 2 * row), gear=("sword",))
        for side, row in ranks
    ]
    game = position(*men, size=(40, 30), ending=Ending("rout"))
    game.play([player_for("veteran", side, 0) for side in (0, 1)])
    assert not game.outcome.unfinished
