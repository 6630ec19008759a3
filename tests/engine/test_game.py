import pytest

from game.engine.correction import Correction
from game.engine.dice import D6, SCATTER, Dice, ScriptedDice, ScriptError, SeededDice
from game.engine.game import Game, Outcome, Place
from game.engine.hindsight import last_decision, last_deed, place_of_roll
from game.engine.journal import Chosen, Rolled, told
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


def test_a_secret_choice_changes_nothing_that_the_other_side_is_given():
    low, high = game_after(1), game_after(3)
    assert (low.state, low.pending) == (high.state, high.pending)


@pytest.mark.parametrize(("before", "answer", "rule"), [((), 7, "toy.bid"), ((1, 2), "fly", "toy.risk")])
def test_an_illegal_answer_is_refused_by_its_rule_and_changes_nothing(before, answer, rule):
    game = game_after(*before)
    pending, entries = game.pending, list(game.entries())
    with pytest.raises(Refusal) as refused:
        game.answer(answer)
    assert (refused.value.rule, game.pending, list(game.entries())) == (rule, pending, entries)


def test_undo_goes_back_a_decision_even_into_the_rule_before():
    game = game_after(1, 2, "bank")
    game.rewind(last_decision(game, BOTH))
    assert (game.state, game.pending.rule) == (Score(), "toy.risk")


def test_undo_stops_at_a_die_and_at_the_other_side():
    assert last_decision(game_after(1, 2, "roll", dice=[2]), BOTH) is None
    assert last_decision(game_after(1, 2, "bank"), [0]) is None


def test_with_no_dice_the_game_waits_for_faces_and_checks_them():
    game = Game(Toy(), Score(), dice=None)
    for answer in (1, 2, "roll"):
        game.advance()
        game.answer(answer)
    assert isinstance(game.pending, Roll)
    with pytest.raises(ScriptError, match=r"cannot show \[7\]"):
        game.roll((7,))


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (Chosen("toy.risk", 0, "bank"), "ask about toy.bid, not toy.risk"),
        (Chosen("toy.bid", 1, 2), "no choice of that side"),
        (Chosen("toy.bid", 0, 9), "not allowed"),
        (Chosen("toy.bid", 0, "two"), "not allowed"),
    ],
)
def test_an_answer_that_does_not_fit_says_why(answer, cause):
    with pytest.raises(ScriptError, match=cause):
        game_after().repeat(answer)


def test_a_corrected_die_keeps_the_later_answers_that_still_fit():
    game = game_after(1, 2, "roll", 1, 2, "roll", dice=[2, 3])
    Correction(game, place_of_roll(game.actions, 0, 0), (5,)).make()
    rolls = [(entry.faces, entry.by_hand) for entry in game.entries() if isinstance(entry, Rolled)]
    assert (game.state, rolls) == (Score((0, 8)), [((5,), True), ((3,), False)])


def test_a_corrected_die_drops_what_can_no_longer_have_happened():
    game = game_after(1, 2, "roll", 1, 2, "roll", 3, 1, "bank", dice=[6, 1])
    Correction(game, place_of_roll(game.actions, 1, 0), (4,)).make()
    assert (game.state, game.outcome) == (Score((0, 10)), Outcome(1, "points"))


def test_a_die_cannot_be_corrected_to_a_face_that_it_lacks():
    game = game_after(1, 2, "roll", dice=[2])
    with pytest.raises(ScriptError, match="cannot show"):
        Correction(game, place_of_roll(game.actions, 0, 0), (7,)).make()
    assert game.state == Score((0, 2))


def test_a_deed_is_taken_back_past_dice_and_edits():
    game = game_after(1, 2, "roll", dice=[2])
    game.edit(Score((9, 2)), Event("sandbox", None, "A is given 9."))
    assert (game.state, last_decision(game, BOTH), last_deed(game, BOTH)) == (Score((9, 2)), None, Place(1))
    game.rewind(last_deed(game, BOTH))
    assert game.state == Score((0, 2))
    game.rewind(last_deed(game, BOTH))
    assert (game.state, game.pending.rule) == (Score(), "toy.risk")


def test_seeded_dice_go_on_from_a_count():
    dice = SeededDice(3)
    dice.throw(Dice(5))
    assert SeededDice(3, dice.drawn).throw(Dice(9)) == dice.throw(Dice(9))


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
