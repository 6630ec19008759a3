"""The screen takes no choice away, and hides nothing that matters."""

import pygame
import pytest

from game.rules.skirmish.orders import Move
from game.rules.skirmish.state import Phase
from game.ui.kit import palette
from game.ui.table.marks import Names, Signpost
from tests.ui.play.positions import ARCHER, FAR_ORC, FRIEND, model, orc, position

LUTZ = model("Lutz", (4, 5))
WIDE = "size = [48, 48]"

pytestmark = pytest.mark.usefixtures("undrawn")


def inked(game, mark):
    surface = pygame.Surface(game.camera.viewport.bottomright, pygame.SRCALPHA)
    mark.draw(surface, game.camera)
    return surface.get_bounding_rect(200)


def test_never_splitting_attacks_leaves_the_choice_of_the_first_victim(play):
    champion = model("Lutz", (4, 5), 'profile = "4 3 3 3 3 1 9 3 7", gear = ["sword"]')
    melee = position("melee", champion, orc("Durg", (5.005, 5)), orc("Mok", (2.995, 5)))
    game = play(melee, dice=[1] * 40)
    bar = game.screen.prompt_bar
    assert bar.ALWAYS not in bar.spots
    game.click_on("Mok")
    game.click_spot(bar, bar.ALWAYS)
    game.settle()
    assert game.state.turn == 2
    assert "attack 1 of 3" in game.battle.question.prompt
    game.click_on("Durg")
    assert game.state.turn == 3


def test_ending_movement_with_nobody_moved_takes_a_second_press(play):
    game = play(position("movement", LUTZ, FAR_ORC))
    game.press("space")
    assert game.state.turn == 1
    assert "Nobody has moved" in game.screen.toast.values.words
    game.press("space")
    assert game.state.turn == 2


def test_a_press_just_as_a_phase_begins_does_not_end_it(play):
    game = play(position("movement", ARCHER, orc("Durg", (14, 12))))
    game.click(game.pixel((4, 12)))
    game.until(lambda: game.battle.commander and game.state.phase is Phase.SHOOTING)
    game.press("space")
    assert (game.state.turn, game.state.phase) == (1, Phase.SHOOTING)


def test_a_shots_card_quotes_the_rule_for_hitting(play):
    game = play(position("shooting", ARCHER, orc("Durg", (14, 12))), dice=[1])
    game.click_on("Durg")
    shots = [ruling for ruling in game.screen.umpire.rulings if ruling.entries and ruling.title == "Shot"]
    assert [ruling.subject.rule for ruling in shots] == ["shoot.hit"]


def test_the_camera_follows_at_the_instant_pace(play):
    game = play(position("movement", model("Lutz", (4, 4)), orc("Durg", (44, 44)), extra=WIDE))
    game.battle.session.answer(game.battle.session.question.default)
    game.battle.session.answer(Move(game.model("Durg").id, (42, 44)))
    game.battle.playback.update(0)
    game.camera.update(5)
    assert game.camera.viewport.collidepoint(game.pixel("Durg"))


def test_dread_shows_the_chance_of_flight(play):
    wizard = model("Konrad", (4, 5), 'skills = ["wizard"], spells = ["dread-of-aramar"]')
    game = play(position("shooting", wizard, orc("Durg", (9, 5))))
    assert game.hover("Durg").forecast.remarks[-1] == "24% that it is cast and Durg flees."


def test_the_odds_cover_nobody_beside_the_target(play):
    game = play(position("shooting", ARCHER, orc("Durg", (9, 7)), orc("Mok", (12, 7)), orc("Zog", (11, 4))))
    game.hover("Durg")
    assert game.screen.odds.values
    assert not any(game.screen.odds.rect.collidepoint(game.pixel(name)) for name in ("Mok", "Zog"))


def test_a_signpost_stands_at_the_edge_unless_a_panel_is_there(play):
    game = play(position("movement", LUTZ, FRIEND, FAR_ORC, extra=WIDE))
    camera = game.camera
    signpost = Signpost((camera.centre[0], 200), "Home edge", palette.TEXT)
    camera.panels = []
    at_edge = inked(game, signpost)
    assert at_edge.top > camera.clear.bottom
    camera.panels = [at_edge]
    assert not inked(game, signpost).colliderect(at_edge)


def test_the_names_of_neighbours_do_not_overlap(play):
    game = play(position("movement", LUTZ, FAR_ORC))
    lutz, durg = ((4, 5), "Lutz"), ((4.2, 5), "Durg")
    assert inked(game, Names((lutz, durg))).height >= 2 * inked(game, Names((lutz,))).height
