import msgspec
import pytest

from game.engine.dice import D6, SCATTER, Dice, ScriptedDice, ScriptError, SeededDice
from game.engine.game import Game, Outcome
from game.engine.journal import Chosen, told
from game.engine.record import Answer, Decided, Thrown, answers_in, replay
from game.engine.requests import Event, Refusal, Roll, literal
from tests.engine.toys import Score, Toy

BOTH = (0, 1)


def game_after(*answers, dice=()):
    game = Game(Toy(), Score(), ScriptedDice(dice))
    for answer in answers:
        game.advance()
        game.answer(answer)
    game.advance()
    return game


def test_a_game_runs_to_its_outcome():
    game = game_after(1, 2, "roll", 1, 3, "roll", dice=[6, 4])
    assert (game.state, game.outcome, game.pending) == (Score((0, 10)), Outcome(1, "points"), None)


def test_a_question_with_one_answer_is_not_asked():
    game = game_after(1, 2)
    assert game.pending.rule == "toy.risk"
    assert Chosen("toy.nod", 1, "yes", automatic=True) in game.entries()


def test_a_secret_choice_is_written_down_only_when_all_are_made():
    assert list(game_after(3).entries()) == []
    assert list(game_after(3, 1).entries())[:2] == [Chosen("toy.bid", 0, 3), Chosen("toy.bid", 1, 1)]


@pytest.mark.parametrize(("before", "answer", "rule"), [((), 7, "toy.bid"), ((1, 2), "fly", "toy.risk")])
def test_an_illegal_answer_is_refused_by_its_rule_and_changes_nothing(before, answer, rule):
    game = game_after(*before)
    pending, entries = game.pending, list(game.entries())
    with pytest.raises(Refusal) as refused:
        game.answer(answer)
    assert (refused.value.rule, game.pending, list(game.entries())) == (rule, pending, entries)


def test_undo_goes_back_a_decision_even_into_the_rule_before():
    game = game_after(1, 2, "bank")
    game.undo(BOTH)
    assert (game.state, game.pending.rule) == (Score(), "toy.risk")


def test_undo_stops_at_a_die_and_at_the_other_side():
    assert not game_after(1, 2, "roll", dice=[2]).can_undo(BOTH)
    assert not game_after(1, 2, "bank").can_undo([0])


def test_with_no_dice_the_game_waits_for_faces_and_checks_them():
    game = Game(Toy(), Score(), dice=None)
    for answer in (1, 2, "roll"):
        game.advance()
        game.answer(answer)
    assert isinstance(game.pending, Roll)
    with pytest.raises(ScriptError, match=r"cannot show \[7\]"):
        replay(Toy(), Score(), [*answers_in(game.entries()), Thrown("toy.roll", (7,))])


def test_a_record_replays_to_the_same_pause():
    game = game_after(1, 2, "roll", 3, 1, dice=[5])
    stored = msgspec.json.decode(msgspec.json.encode(answers_in(game.entries())), type=list[Answer])
    again = replay(Toy(), Score(), stored)
    assert (again.state, again.pending, list(again.entries())) == (
        game.state,
        game.pending,
        list(game.entries()),
    )


@pytest.mark.parametrize("answer", [Thrown("toy.roll", (1,)), Decided("toy.risk", 1), Decided("toy.bid", 9)])
def test_a_record_that_does_not_fit_says_where(answer):
    with pytest.raises(ScriptError, match=rf"answer 2 \({answer.rule}\)"):
        replay(Toy(), Score(), [Decided("toy.bid", 1), answer])


def test_a_script_fails_on_a_die_too_few():
    with pytest.raises(ScriptError, match="too few"):
        ScriptedDice([3]).throw(Dice(2))


def test_seeded_dice_repeat_and_show_every_face():
    assert SeededDice(7).throw(Dice(20)) == SeededDice(7).throw(Dice(20)) != SeededDice(8).throw(Dice(20))
    dice = SeededDice(1)
    assert {dice.throw(D6)[0] for _ in range(100)} == set(range(1, 7))
    assert {dice.throw(SCATTER)[0] for _ in range(5000)} == set(range(360))


def test_braces_in_names_stay_text():
    event = Event("toy.score", 0, f"{{who}} of {literal('{0} Company')} scores.")
    assert told(event, lambda piece: "{whom}") == "{whom} of {0} Company scores."
