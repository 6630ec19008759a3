"""What is said beside the thing that is pointed at."""

import pygame
import pytest

from game.ui.hud.headings import MEANINGS
from game.ui.hud.odds_tip import TO_UNFOLD
from tests.ui.play.positions import ARCHER, FRIEND, orc, position, rider
from tests.ui.reading import words_on

pytestmark = pytest.mark.usefixtures("undrawn")

CHARGE = position("charges", rider("Jost", (4, 6)), rider("Brandt", (4, 9)), FRIEND, orc("Durg", (14, 8)))


def test_the_odds_of_a_melee_are_folded_until_shift_is_held(play):
    game = play(CHARGE)
    game.hover("Durg")
    tip = game.screen.odds
    folded = tip.rect.height
    assert TO_UNFOLD in words_on(tip) and "Toughness" not in words_on(tip) and "Wound" in words_on(tip)
    game.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=0, unicode=""))
    assert TO_UNFOLD not in words_on(tip) and "Toughness" in words_on(tip) and tip.rect.height > folded


def test_the_odds_of_a_shot_keep_their_modifiers(play):
    game = play(position("shooting", ARCHER, orc("Durg", (14, 8))))
    game.hover("Durg")
    assert "Ballistic Skill" in words_on(game.screen.odds)


def test_after_a_charge_no_odds_hide_the_next_model_until_the_mouse_moves(play):
    game = play(CHARGE)
    game.click_on("Durg")
    assert game.selected == "Brandt" and game.screen.odds.values is None
    assert game.hover("Durg").forecast


def test_a_card_explains_each_column_and_a_click_there_gives_no_order(play):
    game = play(CHARGE)
    game.settle()
    card, end = game.screen.card, game.battle.session.game.end
    for heading in card.values.headings:
        game.click_spot(card, heading)
        assert MEANINGS[heading] in " ".join(words_on(card).split())
    assert game.battle.session.game.end == end
