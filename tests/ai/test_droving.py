import math

import pytest

from game.ai import player_for
from game.engine.game import Outcome
from game.rules.skirmish import orders
from game.rules.skirmish.state import Phase
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.lesson import Actor, Ending
from game.scenarios.skirmish.parts.escorting import laden, score
from game.scenarios.skirmish.staging import named
from tests.ai.positions import BRUTE, WEAKLING, fired, of_kind, play, position

DEFENDING = {"scenario": "mule-train", "ending": Ending("objective")}
ATTACKING = {**DEFENDING, "notes": {"defender": 1}}
HANDLER = {"skills": ("animal-handling-mule",)}
FAR_ORC = Actor("Orc", 1, at=(2, 2))


def mule(name, at, side=0, **more):
    return Actor(name, side, at=at, facing=90, animal="mule", skills=("laden",), **more)


def test_handlers_set_out_with_the_train_and_a_rider_at_its_head():
    game = load_scenario("mule-train").setup().game(1)
    while (choose := game.advance()) and game.state.turn == 0:
        game.answer(player_for("veteran", choose.side, 1).answer(game.state, choose))
    drovers = [game.state.models[animal.drover] for animal in laden(game.state)]
    assert all("mule" in drover.kit.handles for drover in drovers)
    assert max(drovers, key=lambda drover: drover.at[1]).mount


def test_a_defender_passes_the_nearer_edges_by_for_the_city():
    game = position(
        Actor("Ann", at=(24, 20), **HANDLER), mule("Moll", (24, 18.5), led_by="Ann"), FAR_ORC, **DEFENDING
    )
    play(game, turns=6)
    assert game.outcome == Outcome(0, "objective")


def test_a_thief_leaves_by_the_nearest_edge():
    actors = (
        Actor("Ann", at=(24, 7), **HANDLER),
        mule("Moll", (24, 8.5), led_by="Ann"),
        Actor("Orc", 1, at=(24, 36)),
    )
    game = position(*actors, **ATTACKING)
    play(game)
    assert score(game.state) == (1, 0)


def test_a_handler_adds_a_stray_to_his_string():
    mules = mule("Moll", (24, 18.5), led_by="Ann"), mule("Stray", (24, 25), side=1)
    game = position(Actor("Ann", at=(24, 20), **HANDLER), *mules, FAR_ORC, **DEFENDING)
    play(game)
    assert len(game.state.led_by(named(game.state, "Ann"))) == 2


def test_an_escort_goes_between_the_train_and_the_enemy():
    actors = (
        Actor("Ann", at=(24, 14), **HANDLER),
        mule("Moll", (24, 12.5), led_by="Ann"),
        Actor("Bob", at=(26, 15)),
    )
    game = position(*actors, Actor("Orc", 1, at=(24, 28), profile=BRUTE), **DEFENDING)
    play(game)
    ann, bob, orc = (named(game.state, name).at for name in ("Ann", "Bob", "Orc"))
    assert ann[1] > 14 and math.dist(bob, orc) < math.dist(ann, orc)


def test_a_mule_is_scared_from_a_drover_too_strong_to_fight():
    train = Actor("Orc", 1, at=(24, 22), profile=BRUTE), mule("Moll", (24, 20.5), 1, led_by="Orc")
    thieves = Actor("Ann", at=(17, 20.5), profile=WEAKLING), Actor("Bob", at=(34, 18), **HANDLER)
    game = position(*thieves, *train, **ATTACKING)
    play(game)
    assert "mule.charged" in fired(game) and named(game.state, "Moll").drover != named(game.state, "Orc").id


def test_whoever_puts_a_drover_out_takes_over():
    train = Actor("Orc", 1, at=(24, 22), profile=WEAKLING), mule("Moll", (24, 20.5), 1, led_by="Orc")
    ann = Actor("Ann", at=(24, 23), profile="4 9 3 9 5 3 5 9 9", gear=("axe",))
    game = position(ann, *train, Actor("Other", 1, at=(2, 2)), phase=Phase.MELEE, **ATTACKING)
    play(game)
    assert named(game.state, "Moll").drover == named(game.state, "Ann").id


@pytest.mark.parametrize("at, leaves", [((24, 46), True), ((24, 3), False)])
def test_random_leads_a_mule_off_only_where_it_scores(at, leaves):
    actors = Actor("Ann", at=at, **HANDLER), mule("Moll", (24, at[1] - 1.5), led_by="Ann"), FAR_ORC
    games = ((position(*actors, phase=Phase.MOVEMENT, **DEFENDING), seed) for seed in range(30))
    moves = [move for game, seed in games for move in of_kind(orders.Move, play(game, 1, "random", seed))]
    assert any(move.leave for move in moves) == leaves
