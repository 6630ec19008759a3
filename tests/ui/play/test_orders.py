"""Every order can be given with the mouse."""

import math

import pygame
import pytest

from game.rules.skirmish import catalogue, deploying, orders
from game.rules.skirmish.catalogue import Working
from game.rules.skirmish.model import Mark, Where
from game.table.geometry import centroid, offset
from tests.ui.play.positions import ARCHER, FAR_ORC, FRIEND, model, orc, position, rider

pytestmark = pytest.mark.usefixtures("undrawn")

RIGHT = pygame.BUTTON_RIGHT
LUTZ = model("Lutz", (4, 5))
HORSE = model("Rusty", (5.51, 5), 'animal = "riding-horse"')


def near(point):
    return pytest.approx(point, abs=0.06)


def test_a_model_is_placed_turned_and_dragged_and_the_rest_are_placed_for_him(play):
    game = play()
    game.press("1")
    game.settle()
    side, name = game.battle.commander.choose.side, game.selected
    spot = centroid(deploying.home(game.state, side))
    game.drag_from(spot, offset(spot, 270, 3))
    assert game.model(name).at == near(spot)
    assert game.model(name).placed.facing == pytest.approx(270, abs=1)
    assert game.selected != name

    game.drag_from(name, offset(spot, 90, 1.5))
    assert game.model(name).at == near(offset(spot, 90, 1.5))

    game.use("Auto")
    assert not deploying.waiting(game.state, side)
    game.click_spot(game.screen.top_bar, "end")
    assert game.battle.commander.choose.side == 1 - side


@pytest.mark.parametrize(("click", "end", "ran"), [(7, 7, False), (11, 11, True), (18, 12, True)])
def test_a_click_walks_or_runs_as_the_distance_demands(play, click, end, ran):
    game = play(position("movement", LUTZ, FRIEND, FAR_ORC))
    game.click_on((click, 5))
    assert game.model("Lutz").at == near((end, 5))
    assert game.model("Lutz").has(Mark.RAN) is ran
    assert game.selected == "Otto"


@pytest.mark.parametrize(("tool", "click", "end", "ran"), [("Walk", 11, 8, False), ("Run", 6, 6, True)])
def test_a_gait_can_be_insisted_on(play, tool, click, end, ran):
    game = play(position("movement", LUTZ, FRIEND, FAR_ORC))
    game.use(tool)
    game.click_on((click, 5))
    assert (game.model("Lutz").at, game.model("Lutz").has(Mark.RAN)) == (near((end, 5)), ran)


def test_one_who_is_down_crawls(play):
    game = play(position("movement", model("Lutz", (4, 5), 'state = "knocked-down"'), FRIEND, FAR_ORC))
    game.use("Crawl")
    game.click_on((9, 5))
    assert game.model("Lutz").at == near((6, 5))


def test_waypoints_and_a_riders_facing(play):
    game = play(position("movement", rider("Jost", (4, 5)), FRIEND, FAR_ORC))
    for point in ((6, 2), (7, 8), (7, 8)):
        game.click_on(point, RIGHT)
    game.drag_from((9, 5), (9, 2))
    assert list(game.last_order.via) == [near((6, 2))]
    assert game.model("Jost").placed.facing == pytest.approx(270, abs=1)


def test_leaving_the_table(play):
    game = play(position("movement", LUTZ, FRIEND, FAR_ORC))
    game.use("Leave")
    game.click_on((4, 0.3))
    assert game.model("Lutz").where is Where.LEFT


def test_a_carrier_is_shown_his_home_edge_and_wins_by_a_click_beyond_it(play):
    carrier = model("Lutz", (4, 45), "carrying = 1")
    game = play(position("movement", carrier, FAR_ORC, extra='scenario = "finders-keepers"'))
    assert "Home edge" in game.words_on_table
    game.hover((4, 48.3))
    assert "Gets away with it" in game.words_on_table
    game.click_on((4, 48.3))
    game.click_spot(game.screen.top_bar, "end")
    assert [session.game.outcome.winner for session in game.endings] == [0]


def test_a_charge_lands_on_the_side_that_is_dragged_to(play):
    game = play(position("charges", LUTZ, FRIEND, orc("Durg", (9, 5))))
    game.drag_from("Durg", (9, 2))
    assert game.model("Lutz").has(Mark.CHARGED)
    assert math.dist(game.model("Lutz").at, (9, 4)) < 0.3


def test_hiding_and_holding(play):
    wall = 'terrain = [{ kind = "wall", box = [5, 2, 5.5, 9], height = 3 }]'
    game = play(position("movement", LUTZ, FRIEND, model("Piet", (2, 2)), FAR_ORC, extra=wall))
    game.use("Hide")
    assert game.model("Lutz").has(Mark.HIDDEN)
    game.use("Hold")
    assert game.battle.commander.ready == [game.model("Piet").id]


ROOFS = """terrain = [
    { kind = "building", roofed = true, box = [4.51, 3, 7, 7], height = 2 },
    { kind = "building", roofed = true, box = [8, 3, 11, 7], height = 2 },
]"""


def test_climbing(play):
    game = play(position("movement", LUTZ, FRIEND, FAR_ORC, extra=ROOFS), dice=[1])
    game.use("Climb")
    game.click_on((5.5, 5))
    assert game.model("Lutz").placed.level == 2


@pytest.mark.parametrize(
    ("to", "kind", "level"), [((8.7, 6.5), orders.JumpGap, 2), ((6.4, 9), orders.JumpDown, 0)]
)
def test_jumping(play, to, kind, level):
    game = play(position("movement", model("Lutz", (6.4, 6.6)), FRIEND, FAR_ORC, extra=ROOFS), dice=[1])
    game.use("Jump")
    game.click_on(to)
    assert isinstance(game.last_order, kind)
    assert game.model("Lutz").placed.level == level


def test_a_click_on_a_mount_that_he_touches_mounts_it(play):
    game = play(position("movement", LUTZ, HORSE, FRIEND, FAR_ORC))
    game.click_on("Rusty")
    assert game.model("Lutz").mount.name == "Rusty"


def test_dismounting_on_a_chosen_side_and_letting_go(play):
    game = play(position("movement", rider("Jost", (6, 5)), FRIEND, FAR_ORC))
    game.use("Dismount")
    game.click_on((6, 8))
    assert game.model("Jost").at == near((6, 6))
    game.click_on("Jost")
    game.use("Let go")
    assert game.model("Josts horse").drover is None


def test_a_click_on_a_far_animal_runs_to_take_its_lead(play):
    game = play(
        position("movement", LUTZ, model("Rusty", (12, 5), 'animal = "riding-horse"'), FRIEND, FAR_ORC)
    )
    game.click_on("Rusty")
    assert game.model("Rusty").drover == game.model("Lutz").id


def test_changing_weapons(play):
    game = play(position("movement", model("Lutz", (4, 5), 'gear = ["sword", "halberd"]'), FAR_ORC))
    game.use("Weapons")
    game.choose("Halberd")
    assert str(game.model("Lutz").grip) == "halberd"


@pytest.mark.parametrize(
    ("tools", "weapon", "twice"), [([], "", False), (["Sling"], "sling", False), (["Twice"], "sling", True)]
)
def test_shooting(play, tools, weapon, twice):
    game = play(
        position("shooting", model("Piet", (4, 5), 'gear = ["bow", "sling"]'), ARCHER, orc("Durg", (9, 5)))
    )
    for label in tools:
        game.use(label)
    game.click_on("Durg")
    assert game.last_order == orders.Shoot(0, game.model("Durg").id, weapon, twice)


@pytest.mark.parametrize(
    "spell",
    [each for each in catalogue.spells().values() if each.lore == "lesser"],
    ids=lambda spell: spell.id,
)
def test_casting(play, spell):
    wizard = model("Magus", (4, 5), f'spells = ["{spell.id}"]')
    game = play(position("shooting", wizard, ARCHER, orc("Durg", (12, 5))), dice=[6, 6])
    game.use(spell.name.split()[0])
    if spell.range:
        game.click_on((8, 8) if spell.working is Working.FLIGHT else "Durg")
    assert game.last_order.spell == spell.id
    assert any(entry.rule == "magic.cast" for entry in game.battle.session.game.entries())
