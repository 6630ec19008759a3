from game.ai.chooser import Candidate, Chooser
from game.engine.requests import Choose, Option

QUESTION = Choose("a.rule", 0, "Which?", "a", (Option("a", "A"), Option("b", "B"), Option("c", "C")))


def chooser(**scores):
    return Chooser(
        lambda state, choose: [Candidate(key, score, f"for {key}") for key, score in scores.items()]
    )


def test_the_best_legal_candidate_wins_and_says_why():
    assert chooser(a=1, forbidden=9, c=2).best(None, QUESTION) == Candidate("c", 2, "for c")


def test_of_equals_the_first_offered_wins():
    assert chooser(c=1, b=1).answer(None, QUESTION) == "c"


def test_with_no_legal_candidate_the_default_is_given():
    assert chooser(forbidden=9).answer(None, QUESTION) == "a"
