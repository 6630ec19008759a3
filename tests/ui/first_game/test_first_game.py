import random
from itertools import pairwise

import pygame
import pytest
from msgspec.structs import replace

from game.engine.game import Game
from game.engine.journal import Rolled
from game.engine.requests import Refusal
from game.rules import rulebook
from game.rules.skirmish.orders import Dismount, EndPhase, Move
from game.scenarios.records import Record, folder, read_record
from game.scenarios.scenario import shipped_scenarios
from game.ui.first_game import SCENARIO
from game.ui.first_game.card import CoachCard, Saying
from game.ui.first_game.coach import DO_IT, TRY_AGAIN, Coach
from game.ui.first_game.guided import GuidedGame
from game.ui.first_game.pointing import kept_off
from game.ui.first_game.story import shipped_story
from game.ui.first_game.telling import Telling
from game.ui.replay import ReplayScreen
from game.ui.screens.setup import SetupScreen
from game.ui.screens.title import TitleScreen
from game.ui.settings import kept
from game.ui.table.marks import Legend
from game.ui.table.view import TableView
from game.ui.theatre.playback import Pace
from tests.ui.first_game.following import Pupil
from tests.ui.reading import WINDOWS, assert_legible, words_on
from tests.ui.visiting import choose

STORY = shipped_story()
NOTES = [note for step in STORY.steps for note in step.notes]
WORDS = STORY.script.words


def played_to(title=""):
    """As the coach would have it, up to a step or to the end."""
    game = GuidedGame(STORY)
    while (asked := game.advance()) and game.story_step.title != title:
        game.answer(game.errand(asked).answer)
    return game


@pytest.fixture
def pupil(player, monkeypatch):
    """His table is worked out but not painted, which would take most of the time."""
    monkeypatch.setattr(TableView, "draw", lambda *anything: None)
    monkeypatch.setattr(TableView, "expect", lambda *anything: None)
    kept.change(pace="instant")
    pupil = Pupil(player.app)
    pupil.flow = player.flow
    return pupil


def open_at(pupil, title):
    game = played_to(title)
    pupil.flow.battle(STORY.match, game, game.end)
    pupil.wait()


def test_it_is_won_by_clicking_where_the_coach_points(pupil):
    choose(pupil, "first-game")
    pupil.wait()
    said = []
    while not pupil.battle.over:
        assert len(said) < 35
        said.append(pupil.saying)
        if finger := pupil.coach.finger:
            assert not pupil.coach.card.rect.colliderect(finger.room)
        assert pupil.screen.advice.values is None
        pupil.obey()
    assert {note.say for note in NOTES} <= {each.words for each in said}
    assert not any(each.aside or each.stands_right or each.words == WORDS.far for each in said)
    assert list(dict.fromkeys(each.reached for each in [*said, pupil.saying])) == list(range(7))
    assert pupil.state.outcome.winner == 0
    pupil.press("space")
    assert "The Watch" in words_on(pupil.screen.widget)
    choose(pupil, "go-on")
    assert isinstance(pupil.screen, SetupScreen)
    assert pupil.screen.draft.match().title == "Finders Keepers"
    assert pupil.screen.draft.players == ["person", "recruit"]
    assert folder.latest_unfinished() is None


@pytest.mark.parametrize("seed", [4])
def test_a_wayward_player_is_never_stuck(pupil, seed):
    """Between the coach's orders he clicks and presses anything, short of leaving."""
    chance = random.Random(seed)
    presses = ["space", "space", "z", "tab", "h", "c", "m", "r", "d", "l", "x", "i", "w", "1", "2", "o", "="]
    choose(pupil, "first-game")
    for _ in range(150):
        for _ in range(chance.choice((0, 0, 2, 8))):
            table = pupil.camera.viewport
            pixel = chance.randrange(table.right - 90), chance.randrange(table.top, table.bottom)
            if pupil.battle.over:
                break
            if chance.random() < 0.5:
                pupil.press(chance.choice(presses))
            else:
                pupil.click(pixel, chance.choice([pygame.BUTTON_LEFT] * 4 + [pygame.BUTTON_RIGHT]))
        pupil.wait()
        if pupil.battle.over:
            break
        pupil.press_card(pupil.saying.buttons[-1].key)
    assert pupil.saying.title == STORY.script.ending.title
    assert pupil.state.outcome.winner == 0


def test_the_last_card_offers_a_real_game(pupil):
    open_at(pupil, "")
    pupil.click_spot(pupil.coach.card, "onward")
    assert pupil.screen.draft.players == ["person", "recruit"]


def test_every_ruling_is_the_rules_own_and_every_die_is_marked_as_set():
    game = played_to()
    assert Record.of(STORY.match, game).first_difference() is None
    assert all(entry.by_hand for entry in game.entries() if isinstance(entry, Rolled))
    fired = {entry.rule for entry in game.entries()}
    loads = [*STORY.script.dice, *(load for step in STORY.steps for load in step.dice)]
    assert {load.rule for load in loads} <= fired & set(rulebook.rules())
    notes = Telling.of(game).notes
    assert [note for _, note in notes] == NOTES
    assert all(one <= other for (one, _), (other, _) in pairwise(notes))
    assert SCENARIO not in shipped_scenarios()


@pytest.mark.parametrize(
    ("title", "order", "reason"),
    [
        ("Walk up the road", EndPhase(), WORDS.not_now),
        ("Walk up the road", Move(0, (0, 11.7), leave=True), WORDS.dead_end),
        ("Walk up the road", Move(0, (20, 11.7)), "That is 17.8 in away"),
        ("Lead her home", Dismount(0), WORDS.not_now),
    ],
)
def test_what_would_spoil_the_story_is_refused_and_changes_nothing(title, order, reason):
    game = played_to(title)
    end = game.end
    with pytest.raises(Refusal) as refused:
        game.answer(order)
    assert refused.value.reason.startswith(reason)
    assert game.end == end


def test_one_who_wanders_is_led_back_or_may_try_again(pupil):
    open_at(pupil, "Fetch your horse")
    start = pupil.model("Wendel").at
    pupil.press("space")
    assert pupil.saying.aside == WORDS.not_now
    pupil.click(pupil.pixel((1, 10.5)))
    pupil.wait()
    assert (pupil.saying.words, pupil.saying.buttons) == (WORDS.far, (TRY_AGAIN, DO_IT))
    pupil.press_card(TRY_AGAIN.key)
    assert pupil.model("Wendel").at == start
    assert pupil.coach.errand.target.name == "Biscuit"


def test_no_stale_words_stay_once_the_player_has_obeyed(pupil):
    open_at(pupil, "Into the saddle")
    pupil.press("space")
    assert pupil.saying.aside == WORDS.not_now
    pupil.press("d")
    assert not pupil.saying.aside
    pupil.set_pace(Pace.NORMAL)
    pupil.click(pupil.pixel("Biscuit"))
    assert (pupil.saying.title, pupil.saying.words) == ("Into the saddle", WORDS.watching)


def test_the_card_stands_aside_from_what_it_points_at(pupil):
    open_at(pupil, "Fetch your horse")
    pupil.camera.zoom_by(4, pupil.pixel("Biscuit"))
    pupil.wait()
    pupil.camera.pan(pygame.Vector2(pupil.coach.card.rect.center) - pupil.pixel("Biscuit"))
    pupil.frame()
    assert pupil.saying.stands_right
    assert not pupil.coach.card.rect.colliderect(pupil.coach.finger.room)


@pytest.mark.parametrize("way_back", ["continue", "first-game"])
def test_it_is_taken_up_where_it_was_left_and_can_be_started_over(pupil, way_back):
    open_at(pupil, "After him!")
    left = pupil.saying
    pupil.flow.title()
    choose(pupil, way_back)
    pupil.wait()
    assert pupil.saying == left
    pupil.press_card("start-over")
    assert pupil.coach.note == NOTES[0]
    pupil.flow.title()
    assert len(folder.listing()) == 1


def test_it_goes_on_after_an_error_and_its_save_can_be_watched(pupil, capsys):
    open_at(pupil, "Lower your lance")
    pupil.flow.rescue(ZeroDivisionError())
    choose(pupil, "resume")
    pupil.wait()
    pupil.obey()
    assert pupil.coach.note.title == "Down he goes"
    pupil.flow.replay(read_record(next(each.path for each in folder.listing() if not each.is_autosave)))
    pupil.frame()
    assert isinstance(pupil.screen, ReplayScreen)


def test_it_has_help_and_can_be_saved_by_name_at_a_note(pupil):
    open_at(pupil, "Lower your lance")
    pupil.obey()
    pupil.press("f1")
    assert "mill lane" in words_on(pupil.app.top.widget)
    for key in ("f1", "f5", "return"):
        pupil.press(key)
    assert pupil.saying.aside.startswith("Saved as")
    pupil.flow.resume(read_record(next(each.path for each in folder.listing() if not each.is_autosave)))
    pupil.wait()
    assert pupil.coach.note.title == "Down he goes"


def test_in_the_sandbox_it_has_no_coach(pupil):
    resumed = Record.of(STORY.match, played_to("After him!")).resume()
    pupil.flow.battle(replace(STORY.match, players=("person", "person"), sandbox=True), resumed.game)
    assert not any(isinstance(each, Coach) for each in pupil.screen.fittings)


def test_a_save_of_another_telling_starts_again_and_says_so(pupil):
    hero = STORY.opening.models[STORY.hero]
    other = Game(GuidedGame(STORY).ruleset, STORY.opening.put(replace(hero, wounds=3)), None)
    pupil.flow.battle(STORY.match, other, other.end)
    pupil.wait()
    assert (pupil.coach.note, pupil.saying.aside) == (NOTES[0], WORDS.changed)


def test_all_its_words_fit_the_card_and_name_the_players_own_keys(player):
    kept.change(keys={"skirmish": {"saddle": "E"}})
    goals = tuple((chapter.name, chapter.icon) for chapter in STORY.script.chapters)
    said = [(note.title, note.say) for note in (*NOTES, STORY.script.ending)]
    for step in STORY.steps:
        said += [(step.title, words) for words in (step.say, step.then, step.far, step.no_charge) if words]
    shown = ""
    for title, words in said:
        card = CoachCard(Saying(goals, 2, title, words, (TRY_AGAIN, DO_IT), WORDS.not_now))
        assert_legible(card)
        shown += words_on(card)
    assert "Mount , or E ." in " ".join(shown.split())
    assert not set("*{…") & set(shown)


@pytest.mark.parametrize("size", WINDOWS)
def test_the_title_is_legible_to_all_comers(player, size):
    player.app.resize(size)
    for unfinished, is_new in (("", True), ("", False), ("A long story, round 3: " * 4, False)):
        widget = TitleScreen({}, unfinished, is_new).widget
        assert_legible(widget)
        assert "…" not in words_on(widget)
        assert all(widget.rect.contains(spot) for spot in widget.spots.values())


def test_the_title_puts_it_first_only_until_something_is_saved(player):
    def comes_first():
        spots = player.app.top.widget.spots
        return spots["first-game"].top < spots["play"].top

    assert comes_first()
    choose(player, "first-game")
    player.flow.title()
    assert not comes_first()


def test_do_it_for_me_shows_the_odds_before_it_charges(pupil):
    open_at(pupil, "Lower your lance")
    while not pupil.coach.errand or not pupil.coach.errand.then:
        pupil.press_card(pupil.saying.buttons[-1].key)
    errand = pupil.coach.errand
    pupil.press_card(DO_IT.key)
    assert pupil.saying.words == errand.then and pupil.screen.odds.values.title == "Charge Grub"
    pupil.press_card(DO_IT.key)
    assert pupil.last_order == errand.answer


def test_the_label_of_a_reach_keeps_off_the_ring():
    legend = Legend(((5.0, 5.0), (5.5, 4.0), (1.0, 9.0)), "Walk 2 in", "#ffffff")
    assert [each.places for each in kept_off((5.2, 5.0), [legend])] == [((1.0, 9.0),)]
