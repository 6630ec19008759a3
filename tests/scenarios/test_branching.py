from fractions import Fraction

import pytest

from game.engine.dice import ScriptedDice, SeededDice
from game.engine.journal import Rolled, told
from game.scenarios.lessons import endings
from game.scenarios.lessons.branching import PromptBook, captions_holding, replayed
from game.scenarios.lessons.endings import Ending, Endings, changes, results_of
from game.scenarios.lessons.file import find_lesson, shipped_lessons
from game.scenarios.lessons.playing import perform_file
from game.scenarios.lessons.scenery import dressed
from game.scenarios.lessons.script import Script
from game.scenarios.lessons.taking_over import game_from
from game.scenarios.lessons.tally import Path, Tally
from game.scenarios.match import Match
from game.scenarios.records import Record
from game.table.terrain import Kind
from tests.lessons import TWO_SHOTS, perform_once, written


@pytest.fixture
def book(tmp_path):
    return PromptBook(perform_file(written(tmp_path, TWO_SHOTS)))


def with_die(book, number, face, fresh=()):
    rolls = list(book.written.rolls)
    rolls[number] = Rolled(rolls[number].roll, (face,), by_hand=True)
    return replayed(book, rolls, ScriptedDice(fresh))


def faces(performance):
    return [
        [each.faces[0] for each in scene.entries if isinstance(each, Rolled)] for scene in performance.scenes
    ]


def reckoned(book, given=()):
    found = Endings(book, given)
    while not found.is_done:
        found.work()
    return found


def test_every_lesson_is_itself_with_its_own_dice_and_runs_to_an_end_with_others():
    for path in (path for path, lesson in shipped_lessons().items() if isinstance(lesson, Script)):
        book = PromptBook(perform_once(path))
        again = replayed(book, book.written.rolls, ScriptedDice(()))
        assert (again.scenes, again.end) == (book.written.scenes, book.written.end), path.stem
        if book.written.rolls:
            branch = replayed(book, (), SeededDice(0))
            retold = [entry for action in branch.retold() for entry in action.entries]
            assert len(branch.scenes) == len(again.scenes)
            assert retold[: len(branch.entries)] == branch.entries, path.stem


def test_later_dice_are_used_again_while_rule_and_roller_match(book):
    branch = with_die(book, 0, 5)
    assert faces(branch) == [[5, 4], [3], [2]]
    assert captions_holding(book.written, branch) == [False, True, True]


def test_after_a_different_roll_the_dice_are_fresh_and_later_orders_are_still_given(book):
    branch = with_die(book, 0, 1, fresh=[6, 5, 1])
    assert faces(branch) == [[1], [], [6, 5, 1]]
    assert captions_holding(book.written, branch) == [False, False, False]


def test_an_order_that_is_no_longer_legal_is_refused_in_view(book):
    branch = with_die(book, 2, 6)
    assert faces(branch) == [[4, 4], [6], []]
    assert branch.scenes[2].entries == [branch.rebuffs[0].event]
    assert "Snik" in told(branch.rebuffs[0].event, branch.name)


def test_a_branch_stops_where_the_lesson_has_no_more_to_show():
    book = PromptBook(perform_file(find_lesson("weapon.club")))
    branch = with_die(book, 0, 1)
    assert len(branch.rolls) == 1
    assert branch.game.pending.who != branch.rolls[0].roll.who


def test_the_odds_of_one_shot_are_exact(tmp_path):
    one_shot = TWO_SHOTS[: TWO_SHOTS.rindex("[[steps]]")]
    found = reckoned(PromptBook(perform_file(written(tmp_path, one_shot)))).tally
    assert (found.samples, sum(found.chances.values())) == (0, 1)
    assert found.chances[Ending(("No harm: misses",), "Piet, to hit, bow")] == Fraction(1, 2)
    assert found.chances[Ending(("No harm: no wound",), "Piet, to wound")] == Fraction(1, 4)
    fates = ("knocked down", "stunned", "out of action")
    harms = [found.chances[Ending((f"Snik is {fate}",))] for fate in fates]
    assert sum(harms) == Fraction(1, 4)
    assert harms[0] < harms[2]  # by critical hits


def test_too_many_ways_are_sampled_and_come_near_the_exact_odds(book, monkeypatch):
    exact = reckoned(book).tally
    monkeypatch.setattr(endings, "MOST_PATHS", 5)
    monkeypatch.setattr(endings, "SAMPLES", 200)
    sampled = reckoned(book).tally
    assert (exact.samples, sampled.samples) == (0, 200)
    assert all(abs(sampled.chances.get(words, 0) - chance) < 0.1 for words, chance in exact.chances.items())


def test_a_scatter_die_leaves_the_other_endings_exact(monkeypatch):
    monkeypatch.setattr(endings, "SAMPLES", 40)
    book = PromptBook(perform_file(find_lesson("thrown-and-bolting")))
    tally = reckoned(book, book.written.rolls_before(1)).tally
    rears, crash = "Jost is held up by a rearing mount", "Jost and Biscuit are out of action"
    assert tally.chances[Ending((rears,))] == tally.chances[Ending((crash,))] == Fraction(1, 3)
    sampled = {ending: chance for ending, chance in tally.chances.items() if not tally.is_counted(ending)}
    assert {ending.facts[1] for ending in sampled} == {"Biscuit bolts", "Biscuit runs off the table"}
    assert (sum(sampled.values()), sum(tally.chances.values())) == (Fraction(1, 6), 1)


def test_uncounted_paths_are_sampled_as_often_as_they_are_likely():
    rare, usual = Path(((1,),), Fraction(1, 10)), Path(((2,),), Fraction(4, 10))
    tally = Tally({"counted": Fraction(1, 2)}, [rare, usual])
    for _ in range(100):
        tally.sampled[tally.next_to_sample()] += 1
    assert tally.chances == pytest.approx({"counted": 0.5, rare: 0.1, usual: 0.4}, abs=0.01)


def test_the_work_is_bounded(book, monkeypatch):
    monkeypatch.setattr(endings, "MOST_ANSWERS", 30)
    assert 0 < reckoned(book).tally.samples <= 30


def test_each_ending_comes_with_dice_that_lead_to_it(book):
    found = reckoned(book)
    for ending in found.tally.chances:
        assert found.ending_of(replayed(book, found.examples[ending], ScriptedDice(()))) == ending


def test_an_ending_is_told_by_what_has_changed():
    book = PromptBook(perform_file(find_lesson("thrown-and-bolting")))
    assert Endings(book).ending_of(book.written).facts == ("Jost is stunned and on foot", "Biscuit bolts")
    assert changes({"Mouldy": ["is out"]}, {"Mouldy": ["is up again", "is on foot"]}) == {
        "Mouldy": "is up again"
    }


@pytest.mark.parametrize("sandbox", [False, True])
def test_a_game_taken_over_in_the_middle_of_a_ruling_waits_for_the_same_roll(book, sandbox):
    performance = book.written
    match = Match("Two shots", dressed(performance.start.setting.battlefield), seed=3, sandbox=sandbox)
    game = game_from(performance, performance.scenes[0].entries, match)
    assert game.pending == performance.rolls[2].roll
    assert game.state.setting.practice == sandbox
    game.advance()
    assert Record.of(match, game, game.end).first_difference() is None


def test_staged_terrain_has_features_to_paint():
    table_map = dressed(perform_file(find_lesson("shoot.sight")).start.setting.battlefield)
    assert [feature.terrain for feature in table_map.features] == list(table_map.battlefield.terrain)
    assert Kind.WALL in {feature.terrain.kind for feature in table_map.features}


def test_the_odds_from_a_step_leave_the_earlier_dice_as_they_fell(book):
    found = reckoned(book, book.written.rolls_before(1))
    assert (found.tally.samples, sum(found.tally.chances.values())) == (0, 1)
    assert not any(ending.facts[0].startswith("No harm") for ending in found.tally.chances)
    assert all(rolls[:2] == book.written.rolls[:2] for rolls in found.examples.values())


def test_one_rolls_results_are_exact_and_a_mere_number_has_none():
    *_, to_stand, direction, distance = perform_file(find_lesson("thrown-and-bolting")).rolls
    half = Fraction(1, 2)
    assert results_of(to_stand.roll) == {"Bolts": ((1,), half), "Stands": ((4,), half)}
    assert results_of(direction.roll) == results_of(distance.roll) == {}
