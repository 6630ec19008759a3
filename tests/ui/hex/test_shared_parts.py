"""The sandbox, dice, saves, replays, export and lessons, in a hex game and through the real flow."""

from contextlib import closing
from pathlib import Path

import msgspec
import pygame
import pytest

from game.engine.game import Game
from game.engine.journal import Rolled
from game.files.typed import convert
from game.rules.hex.orders import Plots
from game.rules.hex.ruleset import HEX
from game.scenarios.hex import lesson
from game.scenarios.hex.workshop import WORKSHOP
from game.scenarios.lessons.file import find_lesson
from game.scenarios.match import Match
from game.scenarios.records import Record
from game.ui.app import App, Screen
from game.ui.dice import DiceTray, DiePicker, LuckPanel
from game.ui.export.rulings import footage_of_ruling
from game.ui.flow import Flow
from game.ui.replay import ReplayScreen
from game.ui.theatre.playback import Pace
from game.ui.umpire.spots import die_key
from tests.ui.driver import LoadedDice
from tests.ui.hex.driving import HexDriver
from tests.ui.hex.positions import DECLARING, footman, knight
from tests.ui.reading import assert_legible, words_on
from tests.ui.sandbox.hands import Hands

APART = knight() + footman(at="[14, 6]")
MELEE = DECLARING + knight() + footman(at="[5, 6]")
BOLT = 'stage = "control"\n' + knight(horse=", frightened = true") + footman()


def staged(position, sandbox=False, dice=()):
    head = {"title": "Staged", "shows": ["hex.phase"], "steps": [{"caption": "Play."}]}
    script = convert(head | msgspec.toml.decode(position), lesson.HexLesson)
    match = Match("Staged", lesson.map_of(script, Path()), ruleset="hex", sandbox=sandbox)
    return match, Game(HEX, lesson.staged(script, Path()), LoadedDice(dice))


class Player(HexDriver, Hands):
    def __init__(self):
        super().__init__(App((1280, 720)))
        self.flow = Flow(self.app)

    @property
    def editor(self):
        return self.screen.fittings[0]

    @property
    def tray(self):
        return next(each for each in self.screen.fittings if isinstance(each, DiceTray))

    @property
    def entries(self):
        return list(self.battle.session.game.entries())

    @property
    def faces(self):
        return [entry.faces for entry in self.entries if isinstance(entry, Rolled)]

    def fight(self, position, real_dice=False, sandbox=False, dice=()):
        match, game = staged(position, sandbox, dice)
        game.asks_for_dice = real_dice
        self.flow.battle(match, game)
        self.set_pace(Pace.INSTANT)
        self.until(lambda: self.tray.due) if real_dice else self.settle()

    def choose(self, *keys):
        for key in keys:
            self.click_spot(self.app.top.widget, key)

    def presses(self, names):
        for name in names.split():
            self.press(name)

    def open_sandbox(self, title):
        self.flow.title()
        self.frame()
        self.choose("sandbox")
        self.choose(f"source:{[each.title for each in self.screen.form.sources].index(title)}")
        self.press("return")
        self.set_pace(Pace.INSTANT)
        self.wait()


@pytest.fixture
def player(undrawn):
    player = Player()
    yield player
    player.app.show(Screen())


def test_a_position_is_made_played_and_saved(player, private_data):
    player.open_sandbox(next(iter(WORKSHOP.bare_fields())))
    player.tap("stock", "Knight")
    player.click(player.pixel((17, 13)))
    player.tap("side", 1)
    player.tap("group", "Footmen")
    player.tap("stock", "Spearman")
    player.click(player.pixel((23, 11)))
    player.drag(player.pixel("Spearman"), player.pixel((21, 13)))
    player.drag(player.pixel("Knight's horse"), player.pixel((19, 13)))
    assert (player.tile_of("Knight"), player.tile_of("Spearman")) == ((18, 13), (21, 13))
    player.click(player.pixel("Knight"))
    player.presses("e e q")
    assert player.model("Knight's horse").placed.facing == 1
    player.press("z")
    player.click(player.pixel("Spearman"), pygame.BUTTON_RIGHT)
    assert_legible(player.panel)
    player.tap("step", "combat", 1)
    player.tap("set", "horse-armour", "pl")
    assert_legible(player.panel)
    assert (player.model("Knight").combat, player.model("Knight's horse").armour) == (7, "pl")
    player.tap("tab", "table")
    player.tap("set", "stage", "declaring")
    player.keys("f2")
    player.click_on("Spearman")
    player.commit()
    player.commit()
    assert player.faces
    player.press("f2")
    for kind in ("lesson", "scenario"):
        if kind == "scenario":
            player.presses("f2 z z z")
        player.tap("save", kind)
        player.type("A thrust")
        player.presses("return return")
        assert (private_data / f"{kind}s" / "a-thrust.toml").is_file()
    player.flow.sandbox()
    player.frame()
    player.choose("scenario:0")
    assert player.screen.draft.scenario.title == "A thrust"


def test_a_dropped_hexagonal_map_gets_the_hex_rules(player, tmp_path):
    path = tmp_path / "yard.tmx"
    path.write_text('<map orientation="hexagonal" width="9" height="7" tilewidth="32" tileheight="36"/>')
    player.flow.sandbox()
    player.frame(pygame.Event(pygame.DROPFILE, file=str(path)))
    assert "9 by 7 hexes" in words_on(player.screen.form)
    player.press("return")
    assert (player.screen.match.ruleset, player.state.board.columns) == ("hex", 9)


def test_percentile_d6_and_d20_are_typed_for_a_horse_that_bolts(player):
    player.fight(BOLT, real_dice=True)
    for digits in ("9 9", "1", "2 0", "0 0"):
        player.until(lambda: player.tray.due)
        assert_legible(player.tray.bar)
        assert not player.tray.bar.rect.colliderect(player.screen.tool_strip.rect)
        player.presses(digits)
    horse = player.model("Ash")
    assert player.faces == [(99,), (1,), (20,), (0,)]
    assert (horse.is_bolting, horse.course, horse.distance, horse.rider) == (True, 0, 30, 0)


def test_a_blows_dice_are_typed_corrected_and_counted(player):
    player.fight(MELEE, sandbox=True)
    player.presses("y space y")
    player.click_on("Bob")
    player.commit()
    player.presses("space space")
    for digits in ("0 5", "0", "3", "9 9"):
        player.until(lambda: player.tray.due)
        player.presses(digits)
    player.press("y")
    assert isinstance(player.app.top, LuckPanel) and "The Blues" in words_on(player.app.top.widget)
    assert_legible(player.app.top.widget)
    player.presses("space y")
    player.settle()
    assert player.faces[:3] == [(5,), (10,), (3,)] and (damage := player.model("Bob").damage)

    def correct(roll, digits):
        umpire = player.screen.umpire
        blow = next(ruling for ruling in umpire.rulings if ruling.rolls)
        player.click_spot(
            umpire.log, next(key for key in umpire.log.spots if umpire.log.ruling_at(key) is blow)
        )
        player.click_spot(umpire.card, die_key(roll, 0))
        assert isinstance(player.app.top, DiePicker)
        player.presses(f"{digits} return")
        if player.app.overlays:
            player.choose("yes")
        player.settle()

    correct(2, "7")
    assert player.model("Bob").damage == 2 * damage
    correct(0, "9 9")
    assert (player.faces[0], player.model("Bob").damage) == ((99,), 0) and (10,) not in player.faces


def half_ordered(player, position, key):
    player.fight(position, dice=[50])
    player.keys("space")
    player.keys(key)
    player.commit()


def test_a_game_saved_between_the_two_plots_is_continued_in_secret(player):
    half_ordered(player, APART, "f")
    player.press("escape")
    player.choose("leave", "continue")
    player.settle()
    assert player.battle.curtain.values.side == 1
    player.keys("space")
    player.keys("z")
    assert (player.selected, player.tile_of("Ann")) == ("Bob", (3, 6))
    assert "plots" not in words_on(player.screen.umpire.card, player.screen.umpire.log)
    player.commit()
    assert player.tile_of("Ann") == (8, 6)


@pytest.mark.parametrize(("position", "keys"), [(APART, "fa"), (MELEE, "vc")], ids=["plots", "blows"])
def test_what_is_exported_or_replayed_between_secret_orders_betrays_nothing(
    player, private_data, position, keys
):
    def shown(theatre):
        with closing(footage_of_ruling(theatre).slides()) as slides:
            return theatre.scene().pieces, slides.programme.steps

    def seen_after(key):
        half_ordered(player, position, key)
        player.presses("f6 3")
        log = player.app.top.box.values.saved.read_text("utf-8")
        in_battle = shown(player.screen.theatre)
        player.flow.replay(player.screen.record())
        player.presses("end right")
        return log, in_battle, shown(player.screen.theatre)

    assert seen_after(keys[0]) == seen_after(keys[1])


def test_a_replay_is_scrubbed_and_played_on_from(player):
    player.fight(APART, sandbox=True)
    for _ in range(2):
        player.keys("w")
        player.commit()
        player.commit()
    player.flow.saved_games()
    player.frame()
    player.choose("watch")
    replay = player.screen
    assert isinstance(replay, ReplayScreen)
    track = replay.timeline.spots["track"]
    player.drag(track.midleft, (track.right - 1, track.centery))
    assert replay.transport.is_at_end
    assert_legible(replay.timeline)
    player.presses("home down return return")
    player.settle()
    assert (player.state.phase, player.tile_of("Ann")) == (2, (4, 6))
    assert player.battle.session.question.shape is Plots


def test_a_long_games_timeline_numbers_every_fifth_phase(player):
    match, game = staged(APART)
    while choose := game.advance():
        game.answer(choose.default)
    player.flow.replay(Record.of(match, game))
    player.frame()
    assert " 125 130 135 " in words_on(player.screen.timeline)


def test_a_lesson_is_taken_over(player):
    player.flow.lesson(find_lesson("a-blow-in-passing"))
    player.frame()
    player.click_spot(player.app.top.slides.caption, "step 2")
    player.presses("t 4")
    player.settle()
    player.press("f2")
    player.click(player.pixel("Hob"))
    player.tap("set", "armour", "pl")
    player.keys("f2")
    assert player.model("Hob").armour == "pl" and player.state.openings[0].passing
    assert player.selected == "Wat"
