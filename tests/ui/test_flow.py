from game.engine.journal import Rolled
from game.files.errors import BadInput
from game.scenarios.records import RecordWriter, folder, read_record
from game.ui import keys
from game.ui.app import Screen
from game.ui.play import BattleScreen
from game.ui.rulebook import RulebookScreen
from game.ui.saves import Saver
from game.ui.screens.help import Help
from game.ui.screens.menu import Menu
from game.ui.screens.setup import SetupScreen
from game.ui.screens.title import TitleScreen
from tests.ui.reading import assert_legible, words_on
from tests.ui.visiting import choose, start_hot_seat


def open_menu(player):
    start_hot_seat(player)
    player.click_spot(player.app.screen.top_bar, "menu")


def test_enter_on_the_set_up_begins_the_battle(player):
    choose(player, "play")
    player.press("return")
    assert isinstance(player.app.screen, BattleScreen)


def test_escape_leads_back_from_the_set_up(player):
    choose(player, "play")
    assert isinstance(player.app.screen, SetupScreen)
    player.press("escape")
    choose(player, "quit")
    assert not player.app.running


def test_f1_opens_and_closes_a_help_with_every_key(player):
    player.press("f1")
    assert_legible(player.app.top.widget)
    shown = words_on(player.app.top.widget)
    assert all(binding.does in shown for binding in keys.group("skirmish").bindings)
    player.press("f1")
    assert isinstance(player.app.top, TitleScreen)


def test_a_battle_that_is_left_can_be_continued_and_the_set_up_is_remembered(player):
    assert "continue" not in player.app.top.widget.spots
    open_menu(player)
    left = player.app.screen.battle.session.game
    choose(player, "leave", "continue")
    assert player.app.screen.battle.session.game.state == left.state
    player.press("escape")
    choose(player, "leave", "play")
    assert player.app.screen.draft.players == ["person", "person"]


def test_leaving_a_battle_that_cannot_be_saved_needs_a_second_click(player, private_data):
    private_data.write_text("a file where the folder should be")
    choose(player, "play", "player:1:person", "start")
    player.until(lambda: player.app.overlays)
    player.press("return")
    player.press("escape")
    choose(player, "leave")
    player.press("return")
    assert isinstance(player.app.top, Menu)
    choose(player, "leave", "yes")
    assert isinstance(player.app.top, TitleScreen)


def test_a_last_autosave_that_fails_is_told_of_on_the_title(player, monkeypatch):
    def refuse(writer, path, record):
        raise BadInput("The disk is full.")

    start_hot_seat(player)
    next(each for each in player.app.screen.fittings if isinstance(each, Saver)).wait()
    monkeypatch.setattr(RecordWriter, "write", refuse)
    player.flow.title()
    assert isinstance(player.app.screen, TitleScreen)
    assert "The disk is full." in words_on(player.app.top.box)


def test_the_menu_resumes_or_quits(player):
    open_menu(player)
    choose(player, "help", "close", "resume")
    assert isinstance(player.app.top, BattleScreen)
    player.click_spot(player.app.screen.top_bar, "menu")
    choose(player, "quit")
    assert not player.app.running


def take_over_a_lesson(player):
    player.press("f3")
    player.type("thrown")
    for key in ("return", "space", "t", "4"):
        player.press(key)


def test_the_rulebook_and_the_help_do_not_pile_up(player):
    for key in ("f3", "return", "b", "f1", "f3", "f1"):
        player.press(key)
    assert [type(each) for each in player.app.overlays] == [RulebookScreen, Help]


def test_f1_in_a_lesson_lists_the_lessons_keys(player):
    for key in ("f3", "return", "f1"):
        player.press(key)
    assert "The odds of each ending" in words_on(player.app.top.widget)


def test_a_lesson_that_is_taken_over_is_nobodys_luck_and_is_saved_only_once_played(player):
    take_over_a_lesson(player)
    game = player.app.screen.battle.session.game
    rolls = [entry for entry in game.entries() if isinstance(entry, Rolled)]
    assert sum(len(each.faces) for each in rolls if not each.by_hand) == game.dice.drawn
    assert rolls[0].by_hand
    player.frame(seconds=5)
    player.app.show(Screen())
    assert folder.listing() == []


def test_what_is_done_within_a_turn_is_autosaved_in_seconds(player):
    take_over_a_lesson(player)
    screen = player.app.screen
    saver, battle = next(each for each in screen.fittings if isinstance(each, Saver)), screen.battle
    for _ in range(2):
        battle.answer(battle.session.question.default)
        battle.playback.seek(battle.session.game.end)
        player.frame(seconds=4)
        saver.wait()
        assert len(read_record(saver.path).actions) == len(battle.session.game.actions)


def test_continue_passes_over_a_save_that_is_cut_short(player):
    open_menu(player)
    choose(player, "leave")
    (sound,) = folder.listing()
    cut = folder.path_for("Cut")
    cut.write_bytes(sound.path.read_bytes()[:-200])
    assert folder.listing()[0].path == cut
    assert folder.latest_unfinished().path == sound.path
