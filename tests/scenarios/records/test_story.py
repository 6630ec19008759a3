import pytest
from msgspec.structs import replace

from game.engine.dice import D6, TWO_D6, Dice
from game.engine.game import Action
from game.engine.journal import Rolled
from game.engine.likelihood import likelihood
from game.engine.readings import AtLeast, AtMost, Chart, Row, Total
from game.engine.requests import Event, Roll
from game.rules.skirmish.hitting import ToHit
from game.rules.skirmish.ruleset import SKIRMISH
from game.scenarios.records.story import Story, Twist
from tests.scenarios.records.games import brawl, mid_blow, reloaded

CHART = Chart((Row(5, 0, "Nothing"), Row(6, 1, "Disaster")))


def rolled(dice, reading, *faces):
    return Rolled(Roll("test", 0, "for luck", dice, reading), faces)


@pytest.mark.parametrize(
    ("roll", "chance"),
    [
        (rolled(D6, AtLeast(6), 6), 1 / 6),
        (rolled(TWO_D6, AtMost(10), 6, 5), 3 / 36),
        (rolled(Dice(3), ToHit(4), 1, 2, 3), 1 / 8),
        (rolled(D6, CHART, 6), 1 / 6),
        (rolled(TWO_D6, Total(), 6, 6), 1),
    ],
)
def test_likelihood(roll, chance):
    assert likelihood(roll) == pytest.approx(chance)


def test_losses_and_the_end_are_marked_where_they_happen():
    story = Story(brawl())
    *_, end = story.turning_points
    assert (end.twist, end.stop, end.title) == (Twist.END, story.last, brawl().summary.standing)
    losses = [point for point in story.turning_points if point.twist is Twist.LOSS]
    assert losses
    for stop, _, title, words, side in losses:
        assert story.stops[stop].strengths[side] < story.stops[stop - 1].strengths[side]
        assert story.ending.sides[side] in title and "out of action" in words


def test_an_unfinished_game_has_no_end():
    assert Twist.END not in [point.twist for point in Story(mid_blow()).turning_points]


def test_a_long_shot_is_marked_only_if_it_mattered(monkeypatch):
    start = mid_blow().state
    states = [replace(start, notes=(("scratches", count),)) for count in (0, 0, 1)]
    monkeypatch.setattr(
        type(SKIRMISH), "strength", lambda self, state, side: 1 - state.note("scratches") / 100
    )
    entries = [rolled(TWO_D6, AtLeast(12), 6, 6), Event("test", 0, "{who} does it.")]
    actions = [Action(state, entries) for state in states[:2]]
    record = replace(mid_blow(), actions=actions, state=states[2], under_way=False)
    record = replace(record, seen=record.end)
    (point,) = Story(reloaded(record)).turning_points
    assert (point.stop, point.twist, point.title) == (2, Twist.FLUKE, "A chance of 1 in 36")
    assert point.words == "Blue 1, for luck, needing 12+: 6 6. Passed\nBlue 1 does it."


def test_a_change_in_the_objective_is_marked(monkeypatch):
    record = brawl()
    monkeypatch.setattr(
        type(SKIRMISH), "progress", lambda self, state: f"held since turn {min(state.turn, 2)}"
    )
    marked = [point.title for point in Story(record).turning_points if point.twist is Twist.OBJECTIVE]
    assert marked[-1] == "Held since turn 2"
