import pytest

from game.rules import rulebook
from game.rules.searching import search


def ids(query):
    return [rule.id for rule in search(query).rules]


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("HELMET", "wound.helmet"),
        ("to wound", "wound.roll"),
        ("whoa_boy.thrown", "whoa-boy.thrown"),
        ("woah boy", "whoa-boy.roll"),
        ("stuborn", "mule.stubborn"),
        ("armor", "wound.armour"),
        ("animo", "warband.animosity"),
        ("charged", "charge.declare"),
        ("uzhul", "spell.fires-of-uzhul"),
        ("morale", "nerve.rout"),
        ("youngblood", "warband.traits"),  # which only a table has
    ],
)
def test_the_rule_that_was_meant_comes_first(query, best):
    assert ids(query)[0] == best


def test_a_word_is_found_when_it_is_typed_as_two():
    found = ids("war horse")
    assert next(id for id in found if rulebook.chapter_of(id).ruleset == "skirmish") == "beast.who-rides"


def test_endings_and_hyphens_make_no_difference():
    assert "whip.strike" in ids("parrying") == ids("Parried") == ids("parry")
    assert "nerve.hatred" in set(ids("rerolls")) == set(ids("re-roll"))


def test_a_search_needs_every_word_but_a_long_one_may_spare_one():
    assert set(ids("helmet barding")) == {"magic.armour", "wound.armour"}
    assert ids("helmet zeppelin") == []
    assert "mule.slow" in ids("how far does a mule bolt?")


def test_two_words_are_not_only_read_as_one():
    assert {"mount.control", "mule.charged"} <= set(ids("whoa boy"))


def test_no_words_find_everything_and_mere_signs_nothing():
    assert ids(" ") == list(rulebook.rules())
    assert ids("*(?") == []


def test_what_was_found_is_pointed_out():
    words = "A bolting mule re-rolls."
    assert [words[start:end] for start, end in search("bolts reroll").spans(words)] == ["bolting", "re-rolls"]
