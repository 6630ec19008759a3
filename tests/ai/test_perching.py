from game.rules.skirmish import orders
from game.scenarios.lessons.scenery import Scenery
from game.scenarios.skirmish.lesson import Actor
from game.table.terrain import Kind
from tests.ai.positions import fired, of_kind, play, position

HOUSE = Scenery(Kind.BUILDING, (8, 4, 13, 16), height=3, roofed=True)
NIMBLE = "4 4 4 3 3 1 6 1 7"
SPIDER = {"mount": "giant-spider", "skills": ("ride",), "people": "goblin", "gear": ("sword",)}


def behind_the_house(ann, enemy_at=(25, 10)):
    return position(ann, Actor("Orc", 1, at=enemy_at), terrain=(HOUSE,), size=(40, 20))


def test_an_archer_climbs_a_roof_for_a_shot_and_stays_there():
    game = behind_the_house(Actor("Ann", at=(7.45, 10), profile=NIMBLE, gear=("long-bow",)))
    answers = play(game, turns=3)
    assert of_kind(orders.Shoot, answers) and game.state.models[0].placed.level == 3


def test_one_with_nothing_to_do_up_there_walks_round():
    game = behind_the_house(Actor("Ann", at=(7.45, 10), profile=NIMBLE, gear=("sword",)))
    assert not of_kind(orders.Climb, play(game, turns=2))


def test_a_spider_with_a_bow_walks_up_in_one_turn():
    ann = Actor("Ann", at=(5, 10), profile=NIMBLE, **(SPIDER | {"gear": ("bow",)}))
    game = behind_the_house(ann, enemy_at=(22, 10))
    play(game)
    assert "beast.wall-walk" in fired(game) and game.state.models[0].placed.aloft


def test_a_nimble_one_dives_where_a_clumsy_one_does_not():
    def dives(profile):
        ann = Actor("Ann", at=(12, 10), aloft=True, profile=profile, gear=("sword",))
        return bool(of_kind(orders.Charge, play(behind_the_house(ann, enemy_at=(15, 10)))))

    assert dives(NIMBLE) and not dives("4 4 4 3 3 1 1 1 7")
