import msgspec
import pytest
from msgspec.structs import replace

from game.ai.champion import Champion, opening_of
from game.ai.deliberation import deliberate
from game.engine.dice import SeededDice
from game.engine.game import Action, Game, Place
from game.engine.journal import Chosen, Rolled
from game.engine.requests import Event
from tests.ai.wagers import Purses, Wager, always, playbook

# They pay alike on average, so the choice hangs on the state and the luck of the trials.
BOOK = playbook({"save": always(2), "even": always(4, 4), "long": always(12, 6)}, always(4, 4), 2, work=90)
START = Purses(turns=8, asks=True)


def champions():
    return [Champion(BOOK, side, f"ai:{side}") for side in (0, 1)]


def anew(game):
    choose = game.advance()
    opening = opening_of(BOOK.rules, game.actions, choose.side)
    return Champion(BOOK, choose.side, f"ai:{choose.side}", opening).answer(game.state, choose)


def played(seed):
    game = Game(BOOK.rules, START, SeededDice(seed))
    game.play(champions())
    return game


def wagers_in(game):
    return [each.answer for each in game.entries() if isinstance(each, Chosen) and each.rule == "wager"]


def test_it_keeps_to_one_plan_for_a_phase_and_thinks_again_in_the_next():
    wagers = [wager for seed in range(5) for wager in wagers_in(played(seed))]
    assert wagers[::2] == wagers[1::2] and len(set(wagers)) == 3


def test_it_never_touches_the_games_dice():
    dice = SeededDice(3)
    rolls = [each for each in played(3).entries() if isinstance(each, Rolled)]
    assert rolls and all(each.faces == dice.throw(each.roll.dice) for each in rolls)


@pytest.mark.parametrize("seed", range(5))
def test_one_made_anew_for_each_request_plays_the_same_game(seed):
    game = Game(BOOK.rules, START, SeededDice(seed))
    while game.advance():
        game.answer(anew(game))
    assert wagers_in(game) == wagers_in(played(seed))


def as_stored(action):
    entries = [
        replace(each, answer=msgspec.to_builtins(each.answer)) if isinstance(each, Chosen) else each
        for each in action.entries
    ]
    return Action(action.before, entries)


@pytest.mark.parametrize("keep", [lambda action: action, as_stored])
@pytest.mark.parametrize("seed", range(3))
def test_so_does_one_after_an_undo_and_in_a_game_that_was_stored(seed, keep):
    whole = played(seed)
    game = Game(BOOK.rules, whole.state, None, past=map(keep, whole.actions))
    for number, wager in reversed(list(enumerate(wagers_in(whole)))):
        game.rewind(Place(number))
        assert anew(game) == wager


def test_after_an_edit_it_plans_from_the_edited_table():
    game = Game(BOOK.rules, Purses((0, 3), turns=1), SeededDice(1))
    assert anew(game) == Wager(2)
    game.answer(Wager(2))
    game.edit(edited := replace(game.state, gold=(2, 5)), Event("sandbox", None, "A gift."))
    assert opening_of(BOOK.rules, game.actions, 0) == edited
    assert anew(game) in (Wager(4, 4), Wager(12, 6))


def test_it_tells_its_plans_for_an_order_and_none_for_an_option():
    game, champion = Game(BOOK.rules, Purses((0, 3), turns=1, asks=True), None), champions()[0]
    thought = deliberate(champion, game.state, game.advance())
    assert (thought.prospects[0].name, thought.prospects[0].chance, len(thought.prospects)) == ("save", 1, 3)
    game.answer(thought.chosen.answer)
    assert deliberate(champion, game.state, game.advance()).prospects == ()
