import pytest
from msgspec.structs import replace

from game.ai import LEVELS, player_for
from game.ai.champion import opening_of
from game.engine.journal import Chosen
from game.engine.requests import Choose, Option
from game.files.errors import BadInput
from game.rules.skirmish import orders, routing
from game.rules.skirmish.ruleset import SKIRMISH
from game.scenarios.lessons.scenery import Scenery
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.lesson import Actor
from game.scenarios.skirmish.parts.landscaping import PlacePiece
from game.table.terrain import Kind
from tests.ai.positions import of_kind, play, position


def short_game(level, rounds):
    setup = load_scenario("finders-keepers").setup()
    game = replace(setup, scenario=replace(setup.scenario, rounds=rounds)).game(3)
    return game, [player_for(level, side, 3) for side in (0, 1)]


def test_a_misspelt_level_is_refused():
    with pytest.raises(BadInput, match="veteran"):
        player_for("vetran", 0, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_new_to_the_game_answers_as_one_who_played_it_all(level):
    game, players = short_game(level, rounds=4)
    while choose := game.advance():
        answer = players[choose.side].answer(game.state, choose)
        opening = opening_of(SKIRMISH, game.actions, choose.side)
        assert player_for(level, choose.side, 3, opening=opening).answer(game.state, choose) == answer
        game.answer(answer)


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_withdraws(level):
    state = position(Actor("Ann", at=(2, 2)), Actor("Orc", 1, at=(20, 2))).state
    options = (Option(routing.TEST, "Test"), Option(routing.WITHDRAW, "Withdraw"))
    question = Choose("nerve.rout", 0, "Test?", routing.TEST, options)
    assert {player_for(level, 0, seed).answer(state, question) for seed in range(20)} == {routing.TEST}


def test_random_places_terrain_and_some_models_by_hand():
    game = load_scenario("mule-train").setup(None, {"terrain": "take-turns"}).game(3)
    players = [player_for("random", side, 3) for side in (0, 1)]
    while (choose := game.advance()) and game.state.turn == 0:
        game.answer(players[choose.side].answer(game.state, choose))
    answers = [entry.answer for entry in game.entries() if isinstance(entry, Chosen)]
    assert of_kind(orders.Place, answers) and any(each.turn % 90 for each in of_kind(PlacePiece, answers))


def test_random_gives_every_kind_of_order_but_never_leaves_for_nothing():
    walls = (Scenery(Kind.WALL, (3, 2, 5, 10), height=2), Scenery(Kind.WALL, (6, 2, 8, 10), height=2))
    actors = (
        Actor("Climber", at=(2.49, 6), gear=("sword", "axe", "bow")),
        Actor("Jumper", at=(4.9, 8), spells=("luck-of-shemtek",)),
        Actor("Rider", at=(14, 3), mount="warhorse", gear=("bow",)),
        Actor("Dropper", at=(7.9, 4)),
        Actor("Drover", at=(14, 8)),
        Actor("Led", at=(14, 9.005), animal="warhorse", led_by="Drover"),
        Actor("Loose", at=(12, 5), animal="warhorse"),
        Actor("Acrobat", at=(17, 6), mount="warhorse", skills=("ride", "trick-riding", "running-dismount")),
        Actor("Vaulter", at=(12, 6.6), skills=("ride-warhorse", "athletic-mount")),
        Actor("Orc", 1, at=(22, 3)),
    )
    answers = [a for seed in range(60) for a in play(position(*actors, terrain=walls), 1, "random", seed)]
    assert {type(answer) for answer in answers} >= set(orders.Order.__args__) - {
        orders.Place,
        orders.PlaceAll,
    }
    assert not any(move.leave for move in of_kind(orders.Move, answers))
