import icepool
import pytest

from game.engine.dice import Dice
from game.engine.odds import odds_of
from game.engine.readings import Account, Successes
from game.engine.requests import Modifier, Roll

HITS = Successes(4, "hit", "hits", lowest=2)


@pytest.mark.parametrize(
    ("bonus", "count", "needs"), [(0, 3, "4+"), (-2, 1, "6+"), (1, 4, "3+"), (5, 5, "2+")]
)
def test_each_die_succeeds_by_itself_and_never_under_the_lowest_face(bonus, count, needs):
    assert (HITS.read((1, 2, 3, 4, 5, 6), bonus), HITS.needs(bonus)) == (count, needs)


def test_its_account_counts_in_words():
    accounts = [HITS.account(faces, 0) for faces in ((1, 3), (4, 3), (4, 6))]
    assert accounts == [Account("No hit", False), Account("1 hit", True), Account("2 hits", True)]


@pytest.mark.parametrize(
    ("count", "sides", "bonus"), [(1, 6, 0), (7, 6, -1), (60, 6, 1), (5, 6, 9), (5, 6, -3), (4, 10, 0)]
)
def test_its_odds_are_exact_for_any_pool_and_agree_with_icepool(count, sides, bonus):
    def rule():
        return (
            yield Roll("toy.roll", 0, "to hit", Dice(count, sides), HITS, (Modifier("toy.luck", bonus, ""),))
        )

    die = count @ icepool.d(sides).map(lambda face: int(face > 1 and face + bonus >= 4))
    odds = odds_of(rule, work_limit=500)
    assert odds.exact
    assert odds.outcomes == {outcome: die.probability(outcome) for outcome in die.outcomes()}
