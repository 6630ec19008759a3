"""Few clicks: moving a group, and repeating the last order."""

from contextlib import contextmanager

import msgspec
import pygame
import pytest
from msgspec.structs import replace

from game.engine.requests import Choose, Option
from game.rules.common.rolls import roll_off
from game.rules.skirmish import moving, orders
from game.rules.skirmish.state import Phase
from tests.ui.play.positions import ARCHER, FAR_ORC, FRIEND, model, orc, position, rider
from tests.ui.reading import words_on

pytestmark = pytest.mark.usefixtures("undrawn")

BOW = 'gear = ["long-bow"]'
LUTZ, PIET, JOST = model("Lutz", (3, 3)), model("Piet", (4.1, 3), BOW), rider("Jost", (3.55, 6))
BAND = position("movement", LUTZ, PIET, JOST, FAR_ORC)
MIDDLE = (3.55, 4)
STARTS = [(3, 3), (4.1, 3), (3.55, 6)]


def places(game):
    return [game.model(name).at for name in ("Lutz", "Piet", "Jost")]


def east(inches, points=STARTS):
    return [pytest.approx((x + inches, y), abs=0.01) for x, y in points]


def ahead(inches):
    return MIDDLE[0] + inches, MIDDLE[1]


def key(game, name):
    game.press(name)
    game.settle()


@contextmanager
def holding(game, key, mod):
    pygame.key.set_mods(mod)
    game.frame(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=""))
    try:
        yield
    finally:
        pygame.key.set_mods(0)
    game.frame(pygame.Event(pygame.KEYUP, key=key))


def test_two_clicks_move_all_in_formation_and_one_undo_brings_the_group_back(play):
    game = play(BAND)
    game.click_spot(game.screen.short_cuts, "group")
    game.settle()
    assert game.hover(ahead(3)).forecast.remarks == ("They walk, and keep their formation.",)
    game.click_on(ahead(3))
    assert places(game) == east(3) and game.state.phase is Phase.MOVEMENT
    key(game, "z")
    assert places(game) == STARTS and len(game.battle.group.members) == 3 and not game.battle.can_undo


def test_the_preview_says_who_runs_and_who_falls_short_and_they_end_on_its_ghosts(play):
    wall = 'terrain = [{ kind = "wall", box = [7, 5, 7.5, 8], height = 3 }]'
    game = play(position("movement", LUTZ, PIET, JOST, FAR_ORC, extra=wall))
    key(game, ",")
    seen = game.hover(ahead(10))
    remarks = "Running: all of them.", "Giving up a shot: Piet.", "Falling short: Piet and Lutz."
    assert seen.forecast.remarks == remarks
    game.click_on(ahead(10))
    assert all(game.state.models[ghost.id].base == ghost.base for ghost in seen.ghosts)
    assert places(game) == [*east(8)[:2], east(10)[2]] and game.model("Jost").spent * 8 > 10.1


def test_a_group_that_is_told_to_walk_never_runs(play):
    game = play(BAND)
    key(game, ",")
    game.use("Walk")
    game.click_on(ahead(7))
    assert places(game) == [*east(4)[:2], east(7)[2]]


def test_a_box_and_ctrl_clicks_choose_the_members(play):
    game = play(BAND)
    with holding(game, pygame.K_LSHIFT, pygame.KMOD_LSHIFT):
        game.drag_from((6, 4), (1, 1))
    with holding(game, pygame.K_LCTRL, pygame.KMOD_LCTRL):
        assert [each.name for each in game.battle.group.members] == ["Lutz", "Piet"]
        for place in ("Jost", "Lutz", (8, 8), "Durg"):
            game.click_on(place)
    assert [each.name for each in game.battle.group.members] == ["Piet", "Jost"] and places(game) == STARTS
    assert game.screen.toast.values.words == "Durg is not one of yours who are yet to move."
    key(game, "escape")
    assert game.battle.group is None and not game.menus


def test_a_question_and_a_die_in_the_middle_do_not_lose_the_rest(play, monkeypatch):
    carry_out = moving.MovePlan.carry_out

    def asking(plan, state):
        if plan.model.name == "Jost":
            yield Choose("move.walk", 0, "Sure?", "yes", (Option("yes", "Yes"), Option("no", "No")))
            yield from roll_off("move.walk", ("One", "Other"))
        return (yield from carry_out(plan, state))

    monkeypatch.setattr(moving.MovePlan, "carry_out", asking)
    game = play(BAND, dice=[1, 2])
    key(game, ",")
    game.click_on(ahead(3))
    assert places(game) == [STARTS[0], east(3)[1], STARTS[2]]
    game.choose("Yes")
    assert places(game) == east(3)
    key(game, "z")
    assert places(game) == [STARTS[0], *east(3)[1:]] and not game.battle.can_undo


def test_one_who_is_refused_when_his_turn_comes_is_passed_over_with_the_reason(play):
    game = play(BAND)
    lutz, piet = game.model("Lutz").id, game.model("Piet").id
    game.battle.give_in_turn(
        [orders.Move(lutz, (3, 1)), orders.Move(lutz, (5, 1)), orders.Move(piet, (6, 3))]
    )
    game.settle()
    assert places(game)[:2] == [(3, 1), (6, 3)]
    assert game.screen.toast.values.words == "Lutz has already moved."


def test_repeat_goes_the_same_way_and_distance_even_after_one_has_fallen_short(play):
    game = play(position("movement", JOST, LUTZ, rider("Brandt", (3, 9)), FRIEND, FAR_ORC))
    key(game, ".")
    assert game.screen.toast.values.words.startswith("Give one an order first")
    game.click_on((13.55, 6))
    assert "Repeat: east, 10 in" in words_on(game.screen.short_cuts)
    key(game, ".")
    game.click_spot(game.screen.short_cuts, "repeat")
    assert [game.model(name).at for name in ("Lutz", "Brandt")] == [
        pytest.approx(at, abs=0.1) for at in ((11, 3), (13, 9))
    ]


def test_repeat_charges_the_same_enemy_unless_the_charge_would_fail(play):
    foes = orc("Durg", (10, 4)), orc("Mok", (2, 6))
    game = play(position("charges", model("Lutz", (6, 4)), model("Piet", (10, 9)), FRIEND, *foes))
    game.click_on("Durg")
    key(game, ".")
    assert game.last_order == orders.Charge(1, game.model("Durg").id) and game.selected == "Otto"
    key(game, ".")
    assert game.screen.toast.values.words.endswith("away, and Otto can charge 8 in.")
    assert game.model("Otto").at == (2, 12)


def test_repeat_shoots_at_the_same_enemy_with_his_own_weapon(play):
    crossbowman = model("Piet", (4, 9), 'gear = ["crossbow"]')
    game = play(position("shooting", ARCHER, crossbowman, orc("Durg", (14, 8))), dice=[1, 1])
    key(game, "s")
    game.click_on("Durg")
    game.press(".")
    assert game.last_order == orders.Shoot(1, game.model("Durg").id)


def test_one_who_falls_short_still_sets_off_round_a_wall(play):
    wall = 'terrain = [{ kind = "wall", box = [12, 0, 12.5, 7], height = 3 }]'
    game = play(position("movement", LUTZ, PIET, JOST, FAR_ORC, extra=wall))
    key(game, ",")
    game.click_on(ahead(13))
    assert all(y > 5 for _, y in places(game))


def test_an_order_that_came_from_a_record_can_be_undone(play):
    game = play(BAND)
    game.click_on((5, 1))
    entries = game.battle.session.game.actions[game.battle.session.undo_place.action].entries
    entries[0] = replace(entries[0], answer=msgspec.to_builtins(entries[0].answer))
    key(game, "z")
    assert places(game) == STARTS


def next_turn(game):
    """The orc stays where he is."""
    turn = game.state.turn
    while game.state.turn < turn + 2 or game.state.phase is not Phase.MOVEMENT:
        key(game, "space")


def test_a_group_repeats_its_march_in_the_next_turn_at_the_same_gait(play):
    game = play(BAND)
    key(game, ",")
    key(game, ".")
    assert game.screen.toast.values.words.startswith("A group repeats only a move")
    game.use("Walk")
    game.click_on(ahead(5))
    next_turn(game)
    key(game, ",")
    game.point(game.screen.short_cuts.spots["repeat"].center)
    assert len(game.battle.preview.ghosts) == 3
    key(game, ".")
    assert places(game) == [*east(8)[:2], east(10)[2]]


def test_a_group_that_keeps_together_goes_at_the_pace_of_its_slowest_until_told_otherwise(play):
    game = play(BAND)
    key(game, ",")
    game.press("/")
    game.click_on(ahead(13))
    assert places(game) == east(8)
    key(game, "z")
    game.use("Walk")
    game.click_on(ahead(13))
    assert places(game) == east(4)
    key(game, "z")
    game.use("Together")
    game.click_on(ahead(13))
    assert places(game) == [*east(8)[:2], east(13)[2]]


def test_a_crowd_is_told_of_groups_until_somebody_moves(play):
    game = play(position("movement", LUTZ, PIET, JOST, FRIEND, rider("Brandt", (3, 9)), FAR_ORC))
    game.settle()
    assert "press All" in game.screen.advice.values.words
    game.click_on((5, 1))
    assert "waypoint" in game.screen.advice.values.words
