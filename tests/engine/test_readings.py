"""Readings, as they are told."""

import pytest

from game.engine.dice import Dice
from game.engine.readings import Chart, Row


@pytest.mark.parametrize(
    ("last", "dice", "bonus", "spans"),
    [
        (6, Dice(), 0, ["1–4", "5–6"]),
        (6, Dice(), 2, ["1–4", "5+"]),
        (9, Dice(), 0, ["1–4", "5+"]),
        (12, Dice(2), 0, ["2–4", "5–12"]),
    ],
)
def test_a_charts_spans_are_those_that_its_roll_can_give(last, dice, bonus, spans):
    assert Chart((Row(4, "low", "Low"), Row(last, "high", "High"))).spans(dice, bonus) == spans
