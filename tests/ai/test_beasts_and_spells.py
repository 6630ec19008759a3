import pytest

from game.ai.skirmish.ways import pace
from game.rules.skirmish import orders, whips
from game.rules.skirmish.state import Phase
from game.scenarios.lessons.scenery import Scenery
from game.scenarios.skirmish.lesson import Actor
from game.scenarios.skirmish.staging import named
from game.table.terrain import Kind
from tests.ai.positions import WEAKLING, fired, of_kind, play, position

SPIDER = {"mount": "giant-spider", "skills": ("ride",), "people": "goblin", "gear": ("sword",)}
ZOMBIE = {"skills": ("zombie",), "profile": "4 2 0 3 3 1 1 1 5"}


@pytest.mark.parametrize("kind, width", [(Kind.WALL, 0.5), (Kind.BUILDING, 4)])
def test_a_spider_goes_over_what_is_long_and_round_what_is_short(kind, width):
    def advance(top, bottom):
        block = Scenery(kind, (8, top, 8 + width, bottom), height=3, roofed=kind is Kind.BUILDING)
        actors = Actor("Ann", at=(4, 20), **SPIDER), Actor("Orc", 1, at=(46, 20))
        game = position(*actors, terrain=(block,), size=(48, 40))
        climbs = of_kind(orders.Climb, play(game, turns=2))
        assert named(game.state, "Ann").at[0] > 8 + width
        return len(climbs)

    assert (advance(2, 38), advance(19, 21)) == (2, 0)


def test_one_on_a_wall_dives_on_an_enemy_below():
    ann = Actor("Ann", at=(5, 7), profile="4 3 3 3 3 1 5 1 7", gear=("sword",))
    wall = Scenery(Kind.WALL, (4, 2, 6, 12), height=2)
    game = position(ann, Actor("Orc", 1, at=(8, 7)), terrain=(wall,))
    play(game)
    assert "charge.diving" in fired(game)


def test_a_pace_is_what_the_rules_allow():
    actors = Actor("Man", at=(2, 2)), Actor("Sprinter", at=(2, 5), skills=("sprint",))
    state = position(*actors, Actor("Count", at=(2, 8), mount="nightmare"), Actor("Orc", 1, at=(22, 7))).state
    assert [pace(state, model) for model in state.warriors(0)] == [8, 12, 8]


@pytest.mark.parametrize("kind", [ZOMBIE, {"skills": ("large",)}, {"skills": ("stupidity",)}])
def test_the_slow_the_large_and_the_stupid_still_come_to_blows(kind):
    ann = Actor("Ann", at=(2, 7), gear=("axe",), **{**kind, "profile": "4 4 0 4 4 1 3 2 9"})
    assert of_kind(orders.Charge, play(position(ann, Actor("Orc", 1, at=(20, 7), profile=WEAKLING)), turns=6))


def test_a_whip_lashes_the_softer_of_two_enemies():
    enemies = (
        Actor("Tough", 1, at=(7, 7), profile="4 5 3 3 5 1 3 1 7"),
        Actor("Soft", 1, at=(5, 10), profile=WEAKLING),
    )
    assert play(position(Actor("Ann", at=(5, 7), gear=("whip",)), *enemies, phase=Phase.MELEE))[0] == "2"


def test_a_whip_goes_for_a_great_weapon_but_not_for_one_that_is_no_loss():
    def stroke(weapon, profile):
        orc = Actor("Orc", 1, at=(8, 7), gear=(weapon,), profile=profile)
        return play(position(Actor("Ann", at=(5, 7), gear=("whip",)), orc, phase=Phase.MELEE))[1]

    assert stroke("great-weapon", "4 4 3 3 4 1 2 2 7") == whips.DISARM
    assert stroke("club", WEAKLING) == whips.WOUND


def casts(spell, *others):
    game = position(Actor("Ann", at=(4, 7), spells=(spell,)), *others, phase=Phase.SHOOTING)
    return of_kind(orders.Cast, play(game))


@pytest.mark.parametrize("spell", ["lifestealer", "spell-of-doom", "death-vision"])
def test_necromancy_is_cast_with_an_enemy_near(spell):
    assert casts(spell, Actor("Orc", 1, at=(9, 7)))


def test_a_zombie_is_raised_only_when_one_has_fallen():
    assert casts("re-animation", Actor("Zed", **ZOMBIE), Actor("Orc", 1, at=(20, 7)))
    assert not casts("re-animation", Actor("Zed", at=(6, 7), **ZOMBIE), Actor("Orc", 1, at=(20, 7)))


def test_a_zombie_is_called_onto_a_fallen_enemy_or_else_hurried_on():
    zombie = Actor("Zed", at=(7, 7), **ZOMBIE)
    assert casts("call-of-vanhel", zombie, Actor("Orc", 1, at=(11, 7), state="stunned"))[0].to == (11, 7)
    assert casts("call-of-vanhel", zombie, Actor("Orc", 1, at=(23, 7)))[0].to[0] > 9
