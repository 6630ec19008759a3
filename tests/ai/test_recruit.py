"""The recruit's mistakes in a skirmish, each beside what the veteran does in its place."""

import math

import pytest

from game.ai import player_for
from game.engine.game import Outcome
from game.engine.requests import Choose, Option
from game.rules.skirmish import orders
from game.rules.skirmish.kit import Role
from game.rules.skirmish.state import Phase
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.lesson import Actor
from game.scenarios.skirmish.staging import named
from tests.ai.positions import BRUTE, FAR_ORC, FINDERS, FOUND, STASH, WEAKLING, of_kind, play, position


def charged(level, *actors, **lesson):
    game = position(*actors, **lesson)
    return [game.state.models[each.target].name for each in of_kind(orders.Charge, play(game, level=level))]


def place_of(name, level, *actors, **lesson):
    game = position(*actors, phase=Phase.MOVEMENT, **lesson)
    play(game, level=level)
    return named(game.state, name).at


def test_it_charges_the_nearest_whatever_the_odds():
    ann = Actor("Ann", at=(10, 7), gear=("sword",))
    enemies = Actor("Brute", 1, at=(14, 7), profile=BRUTE), Actor("Runt", 1, at=(3, 7), profile=WEAKLING)
    assert charged("recruit", ann, *enemies) == ["Brute"]
    assert "Brute" not in charged("veteran", ann, *enemies)


def test_it_does_not_gang_up():
    actors = Actor("Ann", at=(5, 7)), Actor("Bea", at=(15, 7)), Actor("Runt", 1, at=(10, 7), profile=WEAKLING)
    assert charged("recruit", *actors) == ["Runt"]


def test_it_does_not_finish_the_fallen():
    actors = Actor("Ann", at=(5, 7), gear=("sword",)), Actor("Orc", 1, at=(10, 7), state="stunned")
    assert (charged("recruit", *actors), charged("veteran", *actors)) == ([], ["Orc"])


def test_but_it_sets_on_a_carrier_with_all_that_can_reach_him():
    actors = Actor("Ann", at=(19, 26)), Actor("Bea", at=(29, 26)), Actor("Thief", 1, at=(24, 26), carrying=1)
    assert charged("recruit", *actors, **FOUND) == ["Thief", "Thief"]


def test_it_walks_into_the_reach_of_a_charge():
    actors = Actor("Ann", at=(2, 7), profile=WEAKLING), Actor("Brute", 1, at=(16, 7), profile=BRUTE)
    rash, wary = (math.dist(place_of("Ann", level, *actors), (16, 7)) for level in ("recruit", "veteran"))
    assert rash < 8 < wary


def test_it_leaves_its_carrier_unescorted():
    actors = Actor("Ann", at=(24, 26), carrying=1), Actor("Bea", at=(26, 26)), Actor("Orc", 1, at=(45, 20))
    assert (
        place_of("Bea", "recruit", *actors, **FOUND)[0] > 30 > place_of("Bea", "veteran", *actors, **FOUND)[0]
    )


def test_it_sends_its_leader_to_search_though_another_is_nearer():
    actors = Actor("Chief", at=(24, 32), role=Role.LEADER), Actor("Bea", at=(24, 26)), FAR_ORC
    for level, sent in (("recruit", "Chief"), ("veteran", "Bea"), ("recruit", "Chief")):
        game = position(*actors, counters=(STASH,), phase=Phase.MOVEMENT, **FINDERS)
        choose = game.advance()
        best = player_for(level, 0, 0).best(game.state, choose)
        assert (game.state.models[best.answer.model].name, best.reason) == (
            sent,
            "races for the place to search",
        )


def test_nobody_steps_in_for_a_friend():
    actors = Actor("Runt", at=(2, 2), profile=WEAKLING), Actor("Brute", at=(4, 4), profile=BRUTE)
    state = position(*actors, Actor("Orc", 1, at=(9, 2))).state
    options = Option("no", "No"), Option("brute", "Brute", who=1)
    question = Choose("charge.intercept", 0, "Step in?", "no", options, who=2, whom=0)
    assert [player_for(each, 0, 0).answer(state, question) for each in ("recruit", "veteran")] == [
        "no",
        "brute",
    ]


def test_left_alone_it_finds_the_stash_and_takes_it_home():
    ann = Actor("Ann", at=(5, 43), mount="riding-horse", skills=("ride",))
    game = position(ann, FAR_ORC, counters=(STASH,), **FINDERS)
    play(game, turns=11, level="recruit")
    assert game.outcome == Outcome(0, "objective")


@pytest.mark.parametrize(
    "scenario", ["finders-keepers", "mule-train", "the-lists", "griffon-and-wyvern", "bring-it-down"]
)
def test_two_recruits_finish_a_game(scenario):
    loaded = load_scenario(scenario)
    game = loaded.setup().game(1)
    game.play([player_for("recruit", side, 1, loaded.ruleset) for side in (0, 1)])
    assert not game.outcome.unfinished
