"""Typing dice in and correcting them, in a battle and on the result screen."""

import pygame

from game.engine.dice import SCATTER
from game.engine.journal import Rolled
from game.engine.requests import Choose, Option
from game.rules.skirmish.ruleset import SKIRMISH
from game.scenarios.match import PERSON
from game.ui.dice import DiePicker, LuckPanel
from game.ui.screens.result import ResultScreen
from game.ui.table.marks import Glow
from game.ui.theatre.playback import Pace
from game.ui.umpire.spots import die_key
from tests.ui.play.positions import ARCHER, model, orc, position
from tests.ui.play.test_screen import THROWN, THROWN_DICE
from tests.ui.reading import assert_legible, words_on
from tests.ui.test_mule_train import DURG, IN_THE_TRAIN, OTTO, mule

BOW = 'gear = ["bow"]'
SHOT = position("shooting", ARCHER, model("Piet", (4, 5), BOW), orc("Durg", (9, 5)), orc("Mok", (23, 13)))
HOME = position(
    "movement", model("Hob", (24, 46)), mule("Nell", (24, 44.49), "Hob"), OTTO, DURG, extra=IN_THE_TRAIN
)


def rolls(session):
    return [(each.faces, each.by_hand) for each in session.game.entries() if isinstance(each, Rolled)]


def aim(game, target):
    game.click(game.pixel(target))
    game.until(lambda: game.tray.bar.values)


def press(game, keys):
    for key in keys.split():
        game.press(key)


def test_the_bar_says_what_is_wanted_and_one_press_answers_it(play):
    game = play(SHOT, real_dice=True)
    aim(game, "Durg")
    shown = words_on(game.tray.bar)
    assert all(words in shown for words in (f"{game.screen.theatre.name(game.tray.due.who)}: to hit", "4+"))
    assert all(modifier.label in shown for modifier in game.tray.due.modifiers)
    assert Glow(game.scene.pieces[game.tray.due.who].base) in game.scene.marks
    assert_legible(game.tray.bar)
    press(game, "7 space 5")
    assert "to wound" in words_on(game.tray.bar)
    game.click_spot(game.tray.bar, "face:1")
    game.settle()
    assert rolls(game.battle.session) == [((5,), True), ((1,), True)]


def test_dice_typed_in_one_breath_are_all_taken(play):
    game = play(SHOT, real_dice=True, pace=Pace.NORMAL)
    aim(game, "Durg")
    game.frame(*(pygame.Event(pygame.KEYDOWN, key=ord(key), mod=0, unicode=key) for key in "5 1 "))
    assert rolls(game.battle.session) == [((5,), True), ((1,), True)]
    game.settle()
    assert game.state.phase == "shooting"


def test_roll_for_me_takes_the_games_own_die_and_so_does_switching_off(play):
    game = play(SHOT, real_dice=True, dice=[6, 1])
    aim(game, "Durg")
    game.click_spot(game.tray.bar, "throw")
    assert rolls(game.battle.session) == [((6,), False)]
    press(game, "y space escape")
    assert rolls(game.battle.session) == [((6,), False), ((1,), False)]


def test_a_wrong_die_is_taken_back_even_after_its_ruling_has_ended(play):
    game = play(SHOT, real_dice=True)
    aim(game, "Durg")
    press(game, "5 1")
    game.settle()
    game.click_spot(game.tray.bar, "take-back")
    assert "to wound" in words_on(game.tray.bar)
    press(game, "backspace 6 z 2")
    assert rolls(game.battle.session) == [((2,), True)]
    assert [rolled.faces for rolled in game.screen.umpire.shown.rolls] == [(2,)]


def test_the_ais_dice_are_typed_too_and_those_not_yet_seen_are_taken_up_again(play):
    archers = position("shooting", ARCHER, orc("Durg", (9, 12), BOW), orc("Mok", (9, 10), BOW))
    game = play(archers, players=(PERSON, "veteran"), pace=Pace.STEP)
    game.press("space")
    game.until(lambda: rolls(game.battle.session))
    press(game, "y")
    assert_legible(game.app.top.widget)
    assert not any(luck.faces for luck in game.app.top.reckoning.sides)
    press(game, "space y")
    game.set_pace(Pace.INSTANT)
    game.until(lambda: game.tray.due)
    assert not rolls(game.battle.session) and game.screen.theatre.side_of(game.tray.due.who) == 1


def test_a_scatter_die_is_pointed_on_the_table(play):
    game = play(THROWN, real_dice=True, dice=THROWN_DICE)
    aim(game, "Snagga")
    while game.tray.due.dice != SCATTER:
        game.press("r")
    game.until(lambda: not game.camera.moving)
    x, y = game.pixel(game.screen.theatre.places([game.tray.due.who])[0])
    assert "Your roll" in words_on(game.screen.top_bar)
    game.click((x - 150, y))
    assert rolls(game.battle.session)[-1] == ((180,), True)
    game.click_spot(game.screen.umpire.card, die_key(len(rolls(game.battle.session)) - 1, 0))
    x, y = game.pixel(game.screen.theatre.places([game.battle.session.roll_due.who])[0])
    game.click((x + 150, y))
    game.press("return")
    assert rolls(game.battle.session)[-1] == ((0,), True)


def test_a_die_on_the_card_is_corrected(play):
    game = play(SHOT, dice=[1, 2])
    game.click_on("Durg")
    game.click_spot(game.screen.umpire.card, die_key(0, 0))
    assert isinstance(game.app.top, DiePicker) and "It fell 1: Misses" in words_on(game.app.top.widget)
    press(game, "6 return")
    assert not game.app.overlays
    game.settle()
    assert [rolled.faces for rolled in game.screen.umpire.shown.rolls] == [(6,), (2,)]


def pick_the_first_shot(game):
    umpire = game.screen.umpire
    first = next(ruling for ruling in umpire.rulings if ruling.rolls)
    game.click_spot(umpire.log, next(key for key in umpire.log.spots if umpire.log.ruling_at(key) is first))
    game.click_spot(umpire.card, die_key(0, 0))


def test_an_earlier_die_discards_later_decisions_only_when_he_agrees(play):
    game = play(SHOT, dice=[1, 1])
    session = game.battle.session
    game.click_on("Durg")
    game.click_on("Durg")
    before = list(session.game.entries())
    pick_the_first_shot(game)
    press(game, "6 return")
    assert "discard 1 decision and 1 roll" in words_on(game.app.top.widget)
    game.press("return")
    assert list(session.game.entries()) == before
    game.click_spot(game.screen.umpire.card, die_key(0, 0))
    press(game, "6 return")
    game.click_spot(game.app.top.widget, "yes")
    assert rolls(session)[0] == ((6,), True)


def test_a_roll_that_is_no_longer_called_for_costs_nothing_later(play):
    game = play(SHOT, dice=[6, 1, 2])
    game.click_on("Durg")
    game.click_on("Durg")
    pick_the_first_shot(game)
    press(game, "1 return")
    assert not game.app.overlays
    assert rolls(game.battle.session)[:2] == [((1,), True), ((2,), False)]


def test_a_die_that_the_rules_no_longer_lead_to_is_left_alone(play):
    class Changed:
        outcome = SKIRMISH.outcome

        def next_rule(self, state):
            yield Choose("shoot.new", 0, "Well?", "a", (Option("a", "A"), Option("b", "B")))

    game = play(SHOT, dice=[1])
    game.click_on("Durg")
    game.battle.session.game.ruleset = Changed()
    game.click_spot(game.screen.umpire.card, die_key(0, 0))
    assert "A rule has changed" in words_on(game.app.top.box)
    assert rolls(game.battle.session) == [((1,), False)]


def at_the_result(play, **how):
    game = play(HOME, scenario="mule-train", real_dice=True)
    game.click_on((24, 48.3))
    assert not game.tray.bar.values
    game.press("space")
    game.app.show(ResultScreen(game.endings[0], game.app.quit, game.app.quit, app=game.app, **how))
    game.until(lambda: game.screen.bar.values)
    return game, game.screen


def test_pay_is_typed_taken_back_and_corrected_on_the_result_screen(play):
    game, result = at_the_result(play)
    press(game, "return 4 space 5")
    assert "9 Gold crowns" in words_on(result.widget)
    press(game, "backspace 1")
    assert_legible(result.bar)
    press(game, "2")
    assert "3 Gold crowns" in words_on(result.widget)
    game.click_spot(result.widget, die_key(0, 1))
    press(game, "6 return")
    assert "7 Gold crowns" in words_on(result.widget)


def test_the_result_screen_rolls_the_rest_and_leads_to_the_luck_and_the_replay(play):
    watched = []
    game, result = at_the_result(play, replay=lambda: watched.append(True))
    game.click_spot(result.widget, "go-on")
    assert result.shown.is_settled
    game.press("return")
    assert_legible(result.widget)
    game.click_spot(result.widget, "replay")
    game.click_spot(result.widget, "luck")
    assert watched and isinstance(game.app.top, LuckPanel) and "2 dice" in words_on(game.app.top.widget)
