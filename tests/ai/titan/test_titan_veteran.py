"""What the veteran does with giants, in positions that have a plain best answer."""

from pathlib import Path

from game.ai import player_for
from game.engine.game import Game
from game.engine.requests import Roll
from game.files.typed import convert
from game.rules.titan import missions
from game.rules.titan.orders import Advance, Charge, Move, Shoot
from game.rules.titan.units import apart
from game.scenarios.titan.lesson import TitanLesson, staged
from game.scenarios.titan.system import SYSTEM
from game.table.blocks import Face

VETERAN = player_for("veteran", 0, 0, "titan")
GUARDSMEN = {"model": "guardsman", "count": 10}


def position(*units, **keys):
    """The first unit is the one that is ready to act."""
    written = {"title": "", "shows": ["titan.round"], "steps": [{"caption": ""}], "size": [72, 48]}
    entries = [units[0], *(unit | {"acted": not unit.get("side")} for unit in units[1:])]
    state = staged(convert(written | keys | {"units": entries}, TitanLesson), Path())
    return Game(SYSTEM.rules, state, None)


def order_in(game):
    choose = game.advance()
    return VETERAN.answer(game.state, choose)


def after_its_move(game):
    """An advance adds 3 inches."""
    if isinstance(order := order_in(game), Advance):
        game.answer(order)
        game.roll((3,))
        order = order_in(game)
    if isinstance(order, Move):
        game.answer(order)
    return game.state.units[0]


def test_infantry_take_an_objective_that_is_open():
    far_off = GUARDSMEN | {"side": 1, "at": [68, 44]}
    game = position(GUARDSMEN | {"at": [10, 10]}, far_off, objectives=[[10, 19]], round=5)
    assert missions.presence(after_its_move(game), (10, 19)) > 0


def test_a_giant_holds_its_objective_in_the_last_round_though_there_is_prey():
    knight = {"model": "knight-rampager", "at": [20, 24]}
    prey, rivals = (GUARDSMEN | {"side": 1, "at": at} for at in ([36, 24], [12, 24]))
    game = position(knight, prey | {"acted": True}, rivals, objectives=[[20, 24]], held=[[1], []], round=5)
    assert order_in(game) != Charge(0, 1)
    assert missions.presence(after_its_move(game), (20, 24)) > 0


def test_a_tank_works_round_to_weak_armour():
    enemy = {"model": "tank", "side": 1, "at": [36, 24], "facing": 180}
    game = position({"model": "tank", "at": [28, 19]}, enemy)
    hull = game.state.units[1].hull
    assert hull.face_toward(game.state.units[0].centre) is Face.FRONT
    assert hull.face_toward(after_its_move(game).centre) is not Face.FRONT


def test_each_gun_gets_the_target_that_suits_it():
    game = position(
        {"model": "tank", "at": [10, 24], "lamed": 6},
        {"model": "tank", "side": 1, "at": [40, 14], "facing": 180},
        GUARDSMEN | {"side": 1, "at": [40, 34]},
    )
    arms, aimed = game.state.units[0].sheet.arms, {}
    while len(aimed) < len(arms):
        game.answer(order := order_in(game))
        aimed |= {arms[weapon].name: order.target for weapon in order.weapons}
        while isinstance(game.pending, Roll):
            game.roll((1,) * game.pending.dice.count)
    assert aimed == {"Left lascannon": 1, "Right lascannon": 1, "Heavy bolters": 2}


def test_infantry_keep_clear_of_a_giant_that_is_about_to_blow():
    def gap_to_a_baneblade(lost):
        marines = {"model": "marine", "count": 5, "at": [20, 30]}
        baneblade = {"model": "baneblade", "at": [20, 24], "lost": lost}
        game = position(marines, baneblade, GUARDSMEN | {"side": 1, "at": [44, 30]})
        return apart(after_its_move(game), game.state.units[1])

    assert gap_to_a_baneblade(lost=4) > gap_to_a_baneblade(lost=0) + 3


def test_the_runner_makes_for_the_far_edge():
    runner = {"model": "wraithknight", "name": "Runner", "at": [60, 24]}
    game = position(runner, GUARDSMEN | {"side": 1, "at": [50, 30]}, runner="Runner")
    after_its_move(game)
    game.advance()
    assert game.outcome.winner == 0


def test_a_move_says_what_it_gains_most_by():
    game = position(
        GUARDSMEN | {"at": [10, 10]}, GUARDSMEN | {"side": 1, "at": [68, 44]}, objectives=[[10, 19]]
    )
    choose = game.advance()
    moves = (each for each in VETERAN.ranked(game.state, choose) if isinstance(each.answer, Move))
    assert next(moves).reason == "gets nearer an objective"


def test_a_defender_whose_guns_are_out_of_range_closes_on_the_runner():
    runner = {"model": "wraithknight", "name": "Runner", "side": 1, "at": [4, 24]}
    game = position({"model": "tank", "at": [68, 40], "facing": 180}, runner, runner="Runner")
    before = apart(*game.state.units)
    assert apart(after_its_move(game), game.state.units[1]) < before - 5


def test_a_question_is_answered_with_a_reason():
    knight = {"model": "knight-paladin", "side": 1, "at": [18, 10], "facing": 180}
    game = position(GUARDSMEN | {"at": [10, 10]}, knight)
    game.advance()
    game.answer(Charge(0, 1))
    reasons = [each.reason for each in VETERAN.ranked(game.state, game.advance())]
    assert len(reasons) == 2 and all("points of harm" in reason for reason in reasons)


def test_a_squad_gives_up_its_heavy_weapons_shot_when_it_must_set_out_for_an_open_objective():
    giant = {"model": "baneblade", "side": 1, "at": [56, 40], "facing": 180}
    friend, places = {"model": "baneblade", "at": [60, 10]}, {"objectives": [[12, 26], [56, 40]]}
    early, late = (
        position(GUARDSMEN | {"at": [12, 40]}, giant, friend, **places, round=each) for each in (1, 4)
    )
    assert isinstance(order_in(early), Shoot)
    assert after_its_move(late).distance_to((12, 26)) < 8
