import pytest

from game.lab import statistics
from game.lab.statistics import Rate, holm, sign_test


@pytest.mark.parametrize(
    ("count", "of", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 10, 0.0, 0.2775), (10, 10, 0.7225, 1.0), (81, 263, 0.2553, 0.3662)],
)
def test_wilson_intervals(count, of, low, high):
    rate = Rate.seen(count, of)
    assert (rate.low, rate.high) == (low, high)


def test_with_no_tries_there_is_no_rate():
    assert Rate.seen(0, 0) == Rate(0, 0, None, 0.0, 1.0)


def test_the_sign_test_is_exact_and_two_sided():
    assert sign_test(9, 1) == sign_test(1, 9) == 22 / 1024
    assert sign_test(0, 0) == sign_test(4, 4) == 1


def test_the_approximation_for_long_batches_agrees(monkeypatch):
    exact = sign_test(540, 460)
    monkeypatch.setattr(statistics, "MOST_FOR_EXACT_TEST", 10)
    assert sign_test(540, 460) == pytest.approx(exact, rel=0.01)


def test_holm_raises_the_smallest_most_and_keeps_their_order():
    assert holm([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])
