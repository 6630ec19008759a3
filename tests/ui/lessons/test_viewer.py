from functools import cache

import pygame
import pytest

from game.engine.dice import ScriptedDice
from game.engine.requests import Event
from game.scenarios.lessons.file import find_lesson, shipped_lessons
from game.scenarios.match import PERSON
from game.scenarios.skirmish.scenario import load_skirmish
from game.table.geometry import length
from game.ui.app import App
from game.ui.art.miniatures import Miniatures
from game.ui.lessons import lesson_screen
from game.ui.lessons.odds_panel import Question
from game.ui.play import BattleScreen
from game.ui.table.labelling import Labels, page_of
from game.ui.table.marks import Line
from tests.lessons import TWO_SHOTS, leave_land_unpainted, perform_once, written
from tests.ui.driver import Driver, open_battle, pressed
from tests.ui.reading import WINDOWS, assert_legible, words_on


class Viewer(Driver):
    def __init__(self, path, size=(1280, 720), app=None):
        super().__init__(app or App(size))
        self.closings, self.games, self.rules = [], [], []
        self.screen = lesson_screen(
            self.app,
            path,
            lambda: self.closings.append(1),
            lambda *two: self.games.append(two),
            self.rules.append,
        )
        self.slides, self.caption = self.screen.slides, self.screen.slides.caption
        (self.app.open if app else self.app.show)(self.screen)
        self.frame()

    @property
    def faces(self):
        return [rolled.faces[0] for rolled in self.screen.showing.rolls]

    @property
    def snik(self):
        return self.screen.theatre.shown.models[2]

    @property
    def labels(self):
        """Each label's picture, as the words and all else that it is made from."""
        labels = next(mark for mark in self.slides.scene().marks if isinstance(mark, Labels))
        return [label.picture.args[0] for label in labels.labels]

    def rest(self):
        self.until(lambda: self.slides.at_rest, seconds=5)
        self.frame()

    def use(self, tool):
        self.click_spot(self.screen.tool_strip, tool)

    def set_die(self, widget, spot, face):
        self.click_spot(widget, spot)
        self.press(str(face))
        self.press("return")
        self.rest()


@pytest.fixture(autouse=True)
def unpainted(monkeypatch):
    leave_land_unpainted(monkeypatch)
    monkeypatch.setattr(Miniatures, "prepare", lambda *_: None)


@pytest.fixture
def view():
    viewers = []
    yield lambda *args, **named: viewers.append(Viewer(*args, **named)) or viewers[-1]
    for viewer in viewers:
        viewer.screen.close()


@pytest.fixture
def viewer(view, tmp_path):
    return view(written(tmp_path, TWO_SHOTS))


def test_every_lesson_opens_and_steps_to_its_end(monkeypatch):
    monkeypatch.setattr("game.ui.lessons.perform_file", perform_once)
    monkeypatch.setattr("game.scenarios.skirmish.system.load_skirmish", cache(load_skirmish))
    app = App((1280, 720))
    for path in shipped_lessons():
        app.show(screen := lesson_screen(app, path, print, print, print))
        slides = screen.slides
        for step in range(slides.count):
            assert slides.step == step
            while not slides.at_rest:
                screen.update(5)
            if exhibit := getattr(screen, "exhibit", None):
                assert exhibit.scene().marks
                assert screen.theatre.playback.place == exhibit.programme.steps[step].end, path.stem
            if step < slides.last:
                screen.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0))
    app.screen.close()


def test_a_step_stops_at_its_own_last_die_and_keeps_its_measurements(viewer):
    viewer.rest()
    assert "Piet hits and wounds." in words_on(viewer.caption)
    assert (viewer.caption.values.thrown, viewer.snik.is_down) == (2, False)
    viewer.frame(seconds=60)
    assert {"Piet", "Anselm", "Snik", "5.1 in", "Bow: 24 in"} <= set(viewer.labels)


def test_going_on_and_back_by_keys_buttons_and_pips(viewer):
    viewer.press("space")
    viewer.rest()
    assert (viewer.slides.step, viewer.snik.is_down) == (1, True)
    assert "5.1 in" not in viewer.labels
    viewer.press("left")
    assert (viewer.slides.step, viewer.snik.is_down, viewer.slides.at_rest) == (0, False, True)
    viewer.click_spot(viewer.caption, "step 2")
    assert (viewer.slides.step, viewer.snik.is_down) == (2, True)
    viewer.click_spot(viewer.caption, "back")
    viewer.click_spot(viewer.caption, "next")
    assert viewer.slides.step == 2
    viewer.press("home")
    viewer.press("left")
    assert viewer.slides.step == 0


def test_replaying_a_step_takes_its_dice_up_again(viewer):
    viewer.rest()
    viewer.use("replay")
    assert (viewer.slides.step, viewer.caption.values.thrown) == (0, 0)


def test_playing_through_stops_at_the_end_and_then_starts_again(viewer):
    viewer.use("play")
    viewer.until(lambda: not viewer.screen.is_playing, seconds=5)
    assert (viewer.slides.step, viewer.slides.at_rest) == (2, True)
    viewer.press("p")
    assert (viewer.slides.step, viewer.screen.is_playing) == (0, True)


def test_a_changed_die_shows_the_other_branch_and_sets_captions_aside(viewer):
    viewer.press("space")
    viewer.rest()
    viewer.set_die(viewer.caption, "die 0 0", 6)
    assert (viewer.faces, viewer.snik.base) == ([4, 4, 6], None)
    assert "Snik is out of action" in viewer.labels
    assert "Snik is out of action. Set aside:  On a 3 Snik is stunned." in words_on(viewer.caption)
    assert viewer.caption.values.holding == (True, False, False)
    assert_legible(viewer.caption)
    viewer.click_spot(viewer.caption, "written")
    viewer.rest()
    assert (viewer.faces, viewer.snik.is_down) == ([4, 4, 3, 2], True)
    assert "Set aside" not in words_on(viewer.caption)


def test_a_click_on_a_die_that_a_key_has_just_taken_away_does_nothing(viewer):
    viewer.press("space")
    viewer.rest()
    viewer.set_die(viewer.caption, "die 0 0", 6)  # so that this step has one roll, and the first has two
    viewer.press("home")
    viewer.rest()
    die = viewer.caption.spots["die 1 0"].center
    onward = pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    viewer.frame(onward, pressed(die, pygame.BUTTON_LEFT))
    assert viewer.slides.step == 1
    assert not viewer.app.overlays


def test_a_die_of_an_earlier_step_can_be_changed_on_the_umpires_card(viewer):
    viewer.press("space")
    viewer.rest()
    viewer.screen.fresh_dice = ScriptedDice([1])
    viewer.set_die(viewer.screen.theatre.umpire.card, "die 0 0", 2)
    assert (viewer.slides.step, viewer.faces) == (0, [2, 1])
    viewer.press("space")
    assert "never comes to this" in words_on(viewer.caption)


def test_a_branch_that_is_over_early_ends_there(view):
    viewer = view(find_lesson("the-worst-of-two"))
    viewer.slides.show(1, at_end=True)
    viewer.frame()
    viewer.set_die(viewer.caption, "die 0 0", 6)
    assert all(words in words_on(viewer.caption) for words in ("STEP 2 OF 2", "Next lesson", "throw Jost."))


def test_a_lesson_begins_at_its_point_unless_the_turn_is_that(view):
    def first_rule(lesson):
        told = view(find_lesson(lesson)).slides.tableau.told
        return next(each.entry.rule for each in told if isinstance(each.entry, Event))

    assert first_rule("turn.sequence") == "turn.sequence" != first_rule("a-wounded-rider")


def test_next_and_back_lead_through_the_lessons_of_a_chapter(player):
    def title():
        return player.app.top.showing.lesson.title

    player.flow.lesson(find_lesson("whoa-boy.roll"))
    player.press("left")
    player.press("space")
    player.until(lambda: player.app.top.slides.at_rest, seconds=5)
    player.frame()
    assert (title(), player.app.top.slides.buttons[-1].label) == ("A wounded rider", "Next lesson")
    player.press("space")
    assert (title(), len(player.app.overlays)) == ("The horse rears", 1)
    assert "Lesson 2 of 6" in words_on(player.app.top.slides.bar)
    player.click_spot(player.app.top.slides.bar, "next-lesson")
    assert title() == "Thrown, and the horse bolts"
    player.press("left")
    assert (title(), player.app.top.slides.step) == ("The horse rears", 2)
    player.click_spot(player.app.top.slides.bar, "previous-lesson")
    assert (title(), player.app.top.slides.step) == ("A wounded rider", 0)


def test_the_odds_from_a_step_and_of_each_die(view, monkeypatch):
    monkeypatch.setattr("game.ui.lessons.odds.WORK_A_FRAME", 60)
    viewer = view(find_lesson("the-worst-of-two"))
    odds = viewer.screen.odds
    viewer.slides.show(1, at_end=True)
    viewer.screen.odds.ask(Question.DICE)
    viewer.use("odds")
    assert [(*row.lines, row.percent, row.is_shown) for row in odds.panel.values.rows[:3]] == [
        ("Mount rears", "33.3%", True),
        ("Rider falls", "33.3%", False),
        ("Both crash", "33.3%", False),
    ]
    assert_legible(odds.panel)
    viewer.click_spot(odds.panel, odds.panel.values.rows[2].key)
    assert viewer.faces[:5] == [4, 6, 3, 5, 4]
    viewer.slides.show(2, at_end=True)
    viewer.click_spot(odds.panel, "ask:STEP")
    assert [row.percent for row in odds.panel.values.rows] == ["100%"]


def test_only_the_endings_past_a_scatter_die_are_marked_as_sampled(view, monkeypatch):
    monkeypatch.setattr("game.ui.lessons.odds.WORK_A_FRAME", 60)
    monkeypatch.setattr("game.scenarios.lessons.endings.SAMPLES", 20)
    viewer = view(find_lesson("thrown-and-bolting"))
    odds = viewer.screen.odds
    viewer.slides.show(1, at_end=True)
    odds.ask(Question.STEP)
    viewer.use("odds")
    figures = {row.lines: row.percent for row in odds.panel.values.rows}
    assert figures["Jost and Biscuit are out of action",] == "33.3%"
    assert figures["Jost is stunned and on foot", "Biscuit bolts"].startswith("~")
    assert "sampled from 20 plays. Click an ending to see it." in words_on(odds.panel)
    assert_legible(odds.panel)


def test_rolling_afresh(viewer):
    viewer.press("space")
    viewer.screen.fresh_dice = ScriptedDice([1, 5, 2])
    viewer.use("afresh")
    assert (viewer.slides.step, viewer.faces) == (0, [1, 5, 2])


def test_the_odds_mark_the_ending_on_screen_and_lead_to_the_others(viewer, monkeypatch):
    monkeypatch.setattr("game.ui.lessons.odds.WORK_A_FRAME", 60)
    odds = viewer.screen.odds.panel
    viewer.use("odds")
    viewer.until(lambda: viewer.screen.odds.endings.is_done)
    assert "Exact" in words_on(odds)
    assert "Snik is stunned ON SCREEN, AS WRITTEN" in words_on(odds)
    assert_legible(odds)
    viewer.click_spot(odds, "ending Snik is out of action")
    viewer.frame()
    assert viewer.snik.base is None
    assert "Snik is out of action ON SCREEN" in words_on(odds)
    viewer.press("escape")
    assert (odds.values, viewer.closings) == (None, [])


@pytest.mark.parametrize(
    ("key", "players", "sandbox"),
    [("1", (PERSON, "veteran"), False), ("2", ("veteran", PERSON), False), ("4", (PERSON, PERSON), True)],
)
def test_taking_over_from_the_moment_shown(viewer, key, players, sandbox):
    viewer.click_spot(viewer.caption, "step 2")
    viewer.use("take-over")
    assert_legible(viewer.app.top.box)
    viewer.click_spot(viewer.app.top.box, key)
    ((match, game),) = viewer.games
    assert (match.players, match.sandbox, viewer.app.overlays) == (players, sandbox, [])
    assert game.state.models[2].is_down
    battle = BattleScreen(viewer.app, match, game, print, print, seen=game.end, in_process=True)
    viewer.app.show(battle)
    viewer.until(lambda: battle.battle.session.question or battle.battle.session.over)
    assert not viewer.app.overlays
    battle.close()


def test_with_nobody_to_fight_there_is_only_the_sandbox(viewer):
    viewer.press("space")
    viewer.rest()
    viewer.set_die(viewer.caption, "die 0 0", 6)
    viewer.press("t")
    viewer.press("1")
    assert (viewer.games, set(viewer.app.top.box.spots)) == ([], {"4", "cancel"})


def test_a_card_shows_on_hover_and_rules_and_the_way_out_are_a_click_away(viewer):
    viewer.point(viewer.screen.theatre.camera.to_screen((12, 7)))
    assert viewer.screen.card.values.name == "Snik"
    assert not viewer.screen.card.covers(viewer.app.mouse)
    viewer.click_spot(viewer.slides.bar, "rule")
    viewer.click_spot(viewer.slides.bar, "close")
    viewer.press("escape")
    assert (viewer.rules, viewer.closings) == (["wound.injury"], [1, 1])


def test_as_an_overlay_it_hides_the_battle_and_leaves_it_as_it_was(view, tmp_path):
    battle = open_battle()
    before = battle.state
    viewer = view(written(tmp_path, TWO_SHOTS), app=battle.app)
    viewer.rest()
    viewer.screen.fresh_dice = ScriptedDice([1])
    viewer.set_die(viewer.caption, "die 1 0", 1)
    viewer.app.surface.fill("magenta")
    viewer.screen.draw(viewer.app.surface)
    assert not pygame.mask.from_threshold(viewer.app.surface, "magenta", (1, 1, 1)).count()
    assert (viewer.faces, battle.state) == ([4, 1, 1], before)
    battle.screen.close()


def test_a_move_leaves_its_path_and_a_ghost_and_a_refused_one_moves_nobody(view, tmp_path):
    steps = """
    [[steps]]
    caption = "Too far."
    order = { do = "move", model = "Piet", to = [6, 0.5] }
    refused = "move.walk"
    [[steps]]
    caption = "Near enough."
    order = { do = "move", model = "Piet", to = [6, 3] }
    measure = [["Piet", "Anselm"]]
    rings = [{ of = "Anselm", inches = 6, label = "Earshot" }]
    """
    start = TWO_SHOTS[: TWO_SHOTS.index("[[steps]]")].replace("shooting", "movement")
    viewer = view(written(tmp_path, start.replace('"wound.injury", "shoot.hit"', '"move.walk"') + steps))
    while not viewer.slides.at_rest:
        viewer.screen.update(0.05)
        assert viewer.slides.scene().pieces[0].base.at == (6, 6)
    viewer.frame()
    assert "Not allowed. That is 5.5 in away" in words_on(viewer.caption)
    assert {"Not allowed", "5.5 in", "Walk 4 in"} <= set(viewer.labels)
    viewer.press("space")
    viewer.rest()
    scene = viewer.slides.scene()
    assert [ghost.base.at for ghost in scene.ghosts] == [(6, 6)]
    assert any(isinstance(mark, Line) and mark.arrow and length(mark.points) > 1 for mark in scene.marks)
    assert {"3 in", "5 in", "Earshot 6 in"} <= set(viewer.labels)


@pytest.mark.parametrize("size", [WINDOWS[0], WINDOWS[2]])
def test_nothing_is_clipped_or_covered(view, size):
    viewer = view(find_lesson("thrown-and-bolting"), size)
    viewer.slides.show(2, at_end=True)
    viewer.frame(seconds=5)
    for widget in (viewer.slides.bar, viewer.caption, viewer.screen.tool_strip):
        assert_legible(widget)
    camera, scene = viewer.screen.theatre.camera, viewer.slides.scene()
    labels = next(mark for mark in scene.marks if isinstance(mark, Labels))
    places = [slip.ink for slip in page_of([labels], (), camera).slips]
    assert len(places) == len(labels.labels)
    assert all(len(place.collidelistall([*places, *camera.panels])) == 1 for place in places)
    assert all(camera.clear.collidepoint(camera.to_screen(each.base.at)) for each in scene.pieces.values())


def test_a_roster_lesson_is_stepped_alike_and_its_findings_open_their_rules(view):
    viewer = view(find_lesson("skinner.hire"))
    assert "Old Tam" in words_on(viewer.slides.parade)
    viewer.click_spot(viewer.caption, "next")
    assert "No Mule Skinner will join Undead." in words_on(viewer.slides.review)
    for widget in viewer.slides.widgets:
        assert_legible(widget)
    viewer.click_spot(viewer.slides.review, next(iter(viewer.slides.review.spots)))
    assert viewer.rules == ["skinner.hire"]
