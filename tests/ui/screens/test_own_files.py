"""The window opens a designer's scenario, shows what would spoil it, and follows its files."""

import shutil

import pytest

from game.files.places import ASSETS, MAPS
from game.ui.app import App, Screen
from game.ui.flow import Flow
from game.ui.play import BattleScreen
from game.ui.screens.draft import Draft
from game.ui.screens.file_dialog import FileDialog
from tests.scenarios.designs import design, draw_map, pen_round
from tests.ui.driver import Driver
from tests.ui.reading import assert_legible, words_on


class Designer(Driver):
    def __init__(self):
        super().__init__(App((1280, 720)))
        self.flow = Flow(self.app)

    @property
    def draft(self):
        return self.app.screen.draft

    @property
    def notice(self):
        return self.app.screen.fittings[-1].notice

    def browse(self):
        self.flow.set_up()
        self.click_spot(self.app.screen.form, "open")
        return self.app.top.form

    def open(self, path):
        self.browse()
        self.type(str(path))
        self.press("return")

    def wait(self):
        for _ in range(3):
            self.frame(seconds=0.3)

    def edit(self, path, old, new):
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))
        self.wait()


@pytest.fixture
def designer():
    designer = Designer()
    yield designer
    designer.app.show(Screen())


def test_a_file_is_found_by_browsing(designer, tmp_path, monkeypatch):
    (tmp_path / "mine").mkdir()
    design(tmp_path / "mine")
    monkeypatch.chdir(tmp_path)
    form = designer.browse()
    designer.click_spot(form, f"row:{[row.label for row in form.rows].index('mine')}")
    assert [row.label for row in form.rows] == ["Up one folder", "raid.toml"]
    for key in ("down", "down", "return"):
        designer.press(key)
    assert (designer.draft.scenario.title, designer.app.overlays) == ("Raid", [])


def test_a_scenario_in_a_folder_of_its_own_opens_on_one_click(designer, tmp_path, monkeypatch):
    (tmp_path / "mine").mkdir()
    design(tmp_path / "mine").rename(tmp_path / "mine" / "scenario.toml")
    monkeypatch.chdir(tmp_path)
    form = designer.browse()
    designer.click_spot(form, f"row:{[row.path.name for row in form.rows].index('scenario.toml')}")
    assert (designer.draft.scenario.title, designer.app.overlays) == ("Raid", [])


def test_a_broken_file_is_explained_in_the_dialog_and_taken_once_it_is_mended(designer, tmp_path):
    designer.open(path := design(tmp_path, keys="round = 5"))
    assert (
        isinstance(designer.app.top, FileDialog) and "Did you mean 'rounds'" in designer.app.top.form.values
    )
    designer.press("escape")
    designer.edit(path, "round =", "rounds =")
    assert designer.draft.scenario.file.rounds == 5


def test_a_save_keeps_the_choices_that_were_made_and_follows_the_file_in_the_rest(designer, tmp_path):
    designer.open(path := design(tmp_path))
    for key in ("option:ride-indoors:true", "warband:1:1", "player:1:random"):
        designer.click_spot(designer.app.screen.form, key)
    draft, chosen = designer.draft, designer.draft.forces[1]
    designer.edit(path, "['mercenaries', 'orcs']", "['skaven', 'undead']\noptions.mounting = 'half-move'")
    assert (draft.forces[0].source, draft.forces[1], draft.players[1]) == ("skaven.toml", chosen, "random")
    assert (draft.options["ride-indoors"], draft.options["mounting"]) == ("true", "half-move")


def test_a_half_written_save_leaves_the_last_good_version(designer, tmp_path):
    designer.open(design(tmp_path))
    (tmp_path / "yard.tmx").write_text("<map")
    designer.wait()
    assert "yard.tmx" in designer.draft.fault and designer.draft.begin()
    draw_map(tmp_path / "yard.tmx", size=(40, 24))
    designer.wait()
    assert (designer.draft.fault, designer.draft.table_map.battlefield.size) == ("", (40, 24))


def test_every_file_that_it_comes_from_is_followed(tmp_path):
    shutil.copytree(MAPS / "tilesets", tmp_path / "tilesets")
    for shipped in (MAPS / "mule-train.tmx", MAPS / "mule-train.toml", ASSETS / "warbands" / "orcs.toml"):
        shutil.copy(shipped, tmp_path)
    (path := tmp_path / "mine.toml").write_text(
        'extends = "mule-train.toml"\nwarbands = "muleteers, orcs.toml"'
    )
    watch = Draft.load(str(path)).watch
    for name in ("mine.toml", "mule-train.toml", "mule-train.tmx", "tilesets/ground.tsx", "orcs.toml"):
        (tmp_path / name).write_text((tmp_path / name).read_text() + "\n")
        assert [watch.changed() for _ in range(3)] == [False, True, False], name


def test_a_battle_offers_to_restart_and_never_does_so_unasked(designer, tmp_path):
    designer.flow.play(Draft.load(str(path := design(tmp_path))))
    first = designer.app.screen
    designer.edit(path, "name", "# A note\nname")
    assert designer.notice.values is None
    designer.edit(path, '"Raid"', '"Raid')
    assert "line 2" in designer.notice.values.words and "restart" not in designer.notice.spots
    designer.edit(path, '"Raid', '"Second raid"')
    assert designer.app.top is first
    assert_legible(designer.notice)
    designer.click_spot(designer.notice, "restart")
    second = designer.app.screen
    assert isinstance(second, BattleScreen)
    assert (second.match.title, second.match.seed) == ("Second raid", first.match.seed)


def test_spoilers_and_the_dialog_are_legible(designer, tmp_path):
    designer.open(design(tmp_path, pen_round(14, 8, 22, 16, door=0.8)))
    assert [each.flaw for each in designer.draft.spoilers] == ["out-of-reach", "narrow-gap"]
    assert "too narrow for a mount" in words_on(designer.app.screen.form)
    assert_legible(designer.app.screen.form)
    assert_legible(designer.browse())
