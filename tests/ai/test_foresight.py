import pytest

from game.ai.chooser import Candidate, Prospect
from game.ai.foresight import FEWEST_TRIALS, MOST_TRIALS, weigh_plans
from tests.ai.wagers import Purses, Wager, always, playbook

START = Purses()
STREAMS = [f"stream {number}" for number in range(20)]


def prospects(book, state=START, stream="stream"):
    return [prospect for _, prospect in weigh_plans(book, state.turn % 2, stream, state)]


def names(book, state=START, stream="stream"):
    return [each.name for each in prospects(book, state, stream)]


def test_the_plan_that_does_best_comes_first_with_its_chance():
    found = prospects(playbook({"little": always(1), "much": always(5), "some": always(3)}))
    assert {each.name: each.chance for each in found} == pytest.approx(
        {"much": 0.6, "some": 0.56, "little": 0.52}
    )
    assert found[0].name == "much" and {each.trials for each in found} == {FEWEST_TRIALS}


def test_it_is_the_second_sides_own_chance_that_he_weighs():
    assert names(playbook({"little": always(1), "much": always(5)}), Purses(laid=2))[0] == "much"


@pytest.mark.parametrize("stream", STREAMS)
def test_good_odds_beat_a_long_shot(stream):
    assert names(playbook({"long": always(6, 6), "short": always(6, 2)}), stream=stream)[0] == "short"


def test_at_the_end_only_winning_counts_so_one_who_trails_gambles_and_one_who_leads_does_not():
    book = playbook({"save": always(3), "gamble": always(8, 3)})
    assert names(book, Purses((7, 0), laid=6))[0] == "gamble"
    assert prospects(book, Purses((5, 0), laid=6))[0].name == "save"


def test_it_sees_what_the_enemy_would_do_about_it():
    def jealous(state, choose):
        return [Candidate(Wager(20 if state.gold[0] > 5 else 0), 1.0, "")]

    plans = {"much": always(5), "little": always(1)}
    assert names(playbook(plans, jealous, turns_ahead=1))[0] == "much"
    assert names(playbook(plans, jealous, turns_ahead=2))[0] == "little"


def test_every_plan_meets_the_same_luck():
    """So a slight edge shows through an enemy's wild wagers."""
    book = playbook({"less": always(1), "more": always(2)}, always(20, 4), turns_ahead=2)
    for stream in STREAMS:
        more, less = prospects(book, stream=stream)
        assert (more.name, more.chance - less.chance) == ("more", pytest.approx(0.02))


def test_a_slight_gain_does_not_unseat_the_usual_plan_against_doubt():
    plans = {"usual": always(1), "other": always(2)}
    assert names(playbook(plans, doubt=1.0))[0] == "usual"
    assert names(playbook(plans, doubt=0.05))[0] == "other"


def test_plans_that_come_to_the_same_thing_are_not_tried():
    assert prospects(playbook({"one": always(1), "twin": always(1)})) == [Prospect("one", 0.0, 0)]


@pytest.mark.parametrize("stream", STREAMS)
def test_two_gambles_are_not_taken_for_twins_because_both_missed_once(stream):
    assert len(names(playbook({"mean": always(1, 6), "rich": always(9, 6)}), stream=stream)) == 2


def test_questions_with_options_get_the_usual_answers_in_a_trial_as_in_a_game():
    book = playbook({"little": always(1), "much": always(5, takes="no")})
    assert names(book, Purses(asks=True))[0] == "much"


def test_each_trial_meets_the_next_guess_at_the_enemys_orders():
    book = playbook({"little": always(1), "much": always(5)}, guesses=(always(0), always(3), always(6)))
    book.rules.stint = lambda state: state.turn // 2
    assert prospects(book)[0].chance == pytest.approx(0.5 + (10 - 6) / 100)


@pytest.mark.parametrize("work", [1, 10, 40, 150, 600])
@pytest.mark.parametrize("turns_ahead", [1, 5, 10**6])
def test_the_work_is_bounded_however_long_the_game_and_however_many_the_plans(work, turns_ahead):
    plans = {f"plan {each}": always(6 + each % 2, 2 + each % 5) for each in range(10)}
    book = playbook(plans, always(9, 4), turns_ahead, work)
    assert prospects(book, Purses(turns=10**6))
    one_trial = min(work, 2 * turns_ahead) + 4
    assert book.rules.begun <= work + one_trial


def test_plans_that_stay_level_are_not_tried_for_ever():
    book = playbook({"usual": always(1), "other": always(2)}, work=10**9, doubt=99.0)
    assert [each.trials for each in prospects(book)] == [MOST_TRIALS] * 2


def test_a_stream_repeats_its_trials_and_another_has_other_luck():
    book = playbook({"long": always(15, 6), "short": always(3, 2)})
    assert prospects(book, stream="a") == prospects(book, stream="a") != prospects(book, stream="b")
