"""The published profiles, as assets/battle holds them."""

import pytest

from game.rules.battle import catalogue

PUBLISHED = [
    ("griffon", "6 5 0 5 5 4 5 4 7", 200, "flies terror large", 0, 0),
    ("wyvern", "4 5 0 6 5 5 3 2 6", 230, "flies terror large", 4, 0),
    ("dragon", "6 6 0 6 6 6 3 5 8", 320, "flies terror large", 3, 4),
    ("manticore", "6 5 0 5 5 4 5 4 5", 190, "flies terror large", 0, 0),
    ("pegasus", "8 3 0 4 4 3 4 2 6", 50, "flies", 0, 0),
    ("iron-rhinox", "7 4 0 6 5 5 2 5 9", 250, "terror large bad-tempered", 3, 3),
    ("scraplauncher", "6 3 0 5 5 5 2 3 5", 165, "fear bad-tempered", 5, 0),
    ("boar-chariot", "7 3 0 5 5 4 2 2 7", 80, "", 0, 0),
    ("lord", "4 5 5 4 4 3 5 3 9", 80, "", 0, 0),
    ("hero", "4 5 5 4 4 2 5 3 8", 50, "", 0, 0),
    ("wizard", "4 3 3 3 3 2 3 1 7", 60, "wizard", 0, 0),
    ("orc-warboss", "4 6 3 4 5 3 4 4 9", 110, "", 0, 0),
    ("knight", "4 4 3 3 3 1 3 1 8", 23, "", 0, 0),
    ("soldier", "4 3 3 3 3 1 3 1 7", 6, "", 0, 0),
    ("orc", "4 3 3 3 4 1 2 1 7", 5, "", 0, 0),
    ("goblin", "4 2 3 3 3 1 2 1 6", 2, "", 0, 0),
    ("ogre", "6 3 2 4 4 3 2 3 7", 35, "fear", 0, 0),
    ("cannon", "0 0 0 0 7 3 0 0 0", 100, "", 0, 0),
    ("stone-thrower", "0 0 0 0 7 3 0 0 0", 80, "", 0, 0),
    ("bolt-thrower", "0 0 0 0 7 3 0 0 0", 35, "", 0, 0),
]


@pytest.mark.parametrize(("id", "profile", "points", "traits", "hide", "breath"), PUBLISHED)
def test_a_published_profile(id, profile, points, traits, hide, breath):
    breed = catalogue.breeds()[id]
    assert (breed.profile, breed.points, breed.traits) == (profile, points, set(traits.split()))
    assert (breed.hide, breed.breath) == (hide, breath)


def test_every_other_profile_is_marked_as_ours():
    assert {id for id, each in catalogue.breeds().items() if not each.house} == {row[0] for row in PUBLISHED}


def test_every_list_has_a_starred_item_or_two():
    assert {len(each.starred) for each in catalogue.army_lists().values()} <= {1, 2}
