"""The page of warbands, their files, and the ways out of the builder."""

import tempfile
import threading
import webbrowser

import pytest

from game.scenarios.skirmish.own_warbands import free_path, legal_by_name
from game.scenarios.skirmish.warbands import FOLDER, load_warband
from game.ui.app import Screen
from game.ui.flow import Flow
from game.ui.lab.planning import PlanScreen
from game.ui.screens.setup import SetupScreen
from game.ui.warband import WarbandsScreen
from game.ui.warband.builder import BuilderScreen
from tests.ui.reading import assert_legible, words_on
from tests.ui.warband.building import answer, build_a_warband, shop, with_control

SELLSWORDS = (FOLDER / "mercenaries.toml").read_text(encoding="utf-8")


def click(driver, *keys):
    for key in keys:
        driver.click_spot(driver.app.top.widget, key)


def kept(folder, name="mine.toml", content=SELLSWORDS):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(content.replace("Aldric's Sellswords", "Mine"), encoding="utf-8")
    return folder / name


def test_a_warband_is_built_saved_played_and_offered_in_the_lab(driver, folder):
    builder = build_a_warband(driver)
    driver.click_spot(builder.frame, "colour moss")
    driver.click_spot(builder.frame, "name")
    answer(driver, "The Green Men")
    driver.click_spot(builder.frame, "play")
    warband = load_warband("the-green-men")
    assert [path.name for path in folder.iterdir()] == ["the-green-men.toml"]
    assert (warband.colour, len(warband.warriors), warband.warriors[0].kit.rides) == (
        "moss",
        5,
        ("riding-horse",),
    )
    assert isinstance(driver.app.screen, SetupScreen)
    assert driver.app.screen.draft.begin()[1].state.models[0].warrior == warband.warriors[0]
    click(driver, "warband:0:1", "warband:0:-1", "lab", "sweep:warband-1")
    assert isinstance(driver.app.screen, PlanScreen)
    assert driver.app.screen.plan.values == {"the-green-men"}


def test_a_campaign_is_begun_with_a_warband_that_is_saved_first(driver):
    driver.click_spot(build_a_warband(driver).frame, "campaign")
    assert list(legal_by_name()) == ["the-broken-pikes"]
    assert "The Broken Pikes" in words_on(driver.app.top.widget)
    assert not isinstance(driver.app.top, BuilderScreen | WarbandsScreen)


def test_the_set_up_screen_lets_go_of_a_warband_that_is_deleted(driver, folder):
    kept(folder)
    click(driver, "warbands", "play", "back", "warbands", "delete", "yes", "back", "play")
    assert driver.app.screen.draft.force_names()[0] == "mercenaries"


def test_an_unfinished_warband_is_saved_and_reopened_but_not_played(driver, builder):
    driver.press("delete")
    driver.click_spot(builder.frame, "play")
    assert "from 3 to 15 models" in words_on(driver.app.top.widget)
    assert "one leader, not 0" in words_on(driver.app.top.widget)
    driver.press("escape")
    driver.press("escape")
    click(driver, "save")
    assert "not legal" in words_on(driver.app.screen.widget)
    assert not legal_by_name()
    driver.press("return")
    assert driver.app.screen.bench.design == builder.bench.design


def test_leaving_with_changes_asks(driver, builder, folder):
    shop(driver, builder.view, "Hire", "hire champion")
    driver.press("escape")
    driver.press("escape")
    assert driver.app.top is builder
    driver.press("escape")
    click(driver, "discard")
    assert isinstance(driver.app.top, WarbandsScreen)
    assert not folder.exists()


def test_an_error_keeps_changes_in_one_file_and_says_where(driver, folder):
    kept(folder)
    click(driver, "warbands", "edit")
    for colour in ("teal", "moss"):
        driver.click_spot(driver.app.screen.frame, f"colour {colour}")
        Flow(driver.app).rescue(ZeroDivisionError())
        assert str(folder / "mine-recovered.toml") in driver.app.top.widget.values.words
        assert load_warband("mine-recovered").colour == colour
        click(driver, "back")
    driver.app.show(Screen())
    assert len(list(folder.iterdir())) == 2


def test_closing_the_window_keeps_changes_beside_the_original(driver, folder):
    before = (path := kept(folder)).read_bytes()
    click(driver, "warbands", "edit")
    driver.click_spot(driver.app.screen.frame, "colour teal")
    driver.app.show(Screen())
    assert path.read_bytes() == before
    assert load_warband("mine-recovered").colour == "teal"


def test_a_failed_save_says_why_and_loses_nothing(driver, builder, folder, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    folder.parent.mkdir()
    folder.write_text("in the way")
    shop(driver, builder.view, "Hire", "hire champion")
    driver.press("escape")
    click(driver, "save")
    assert "a file stands where its folder should be" in words_on(driver.app.top.box)
    driver.press("return")
    folder.unlink()
    with_control(driver, "s")
    assert driver.app.top is builder
    assert len(load_warband("the-broken-pikes").warriors) == 2


def test_saving_again_keeps_the_file_unless_another_has_changed_it(driver, folder):
    path = kept(folder)
    click(driver, "warbands", "edit")
    frame = driver.app.screen.frame
    driver.click_spot(frame, "colour teal")
    driver.click_spot(frame, "save")
    assert (load_warband("mine").colour, list(folder.iterdir())) == ("teal", [path])
    kept(folder)
    driver.click_spot(frame, "colour rose")
    driver.click_spot(frame, "save")
    assert (load_warband("mine").colour, load_warband("mine-2").colour) == ("", "rose")


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("../../Mine", "mine-2.toml"),
        ("Orcs", "orcs-2.toml"),
        ("?*/", "warband.toml"),
        ("NUL", "nul-1.toml"),
        ("Öde's Wölfe", "ödes-wölfe.toml"),
    ],
)
def test_any_name_makes_a_free_path_in_the_folder(folder, name, file):
    kept(folder, "Mine.toml")
    assert free_path(name) == folder / file


def test_one_whose_file_has_a_shipped_name_goes_by_its_path(folder):
    path = kept(folder, "orcs.toml")
    assert list(legal_by_name()) == [str(path.resolve())]


def test_copying_and_deleting(driver, folder):
    path = kept(folder)
    click(driver, "warbands", "copy")
    assert driver.app.screen.hung.chosen.warband.name == "Mine 2"
    driver.press("delete")
    driver.press("return")
    assert len(list(folder.iterdir())) == 2
    click(driver, "delete", "yes")
    assert list(folder.iterdir()) == [path]


def test_a_ready_made_warband_is_edited_as_a_copy(driver, folder):
    click(driver, "warbands")
    driver.press("delete")
    assert not driver.app.overlays
    driver.press("return")
    assert isinstance(driver.app.top, BuilderScreen)
    with_control(driver, "s")
    assert [path.name for path in folder.iterdir()] == ["vaeliths-reavers-2.toml"]


def test_a_file_that_cannot_be_read_says_why(driver, folder):
    kept(folder, content=SELLSWORDS.replace('"lance"', '"lanse"'))
    click(driver, "warbands")
    driver.press("return")
    assert "Did you mean 'lance'?" in words_on(driver.app.top.widget)
    assert_legible(driver.app.top.widget)


def test_a_smaller_purse_is_a_breach_until_it_is_filled(driver, folder):
    kept(folder)
    click(driver, "warbands", "edit")
    frame = driver.app.screen.frame
    driver.click_spot(frame, "purse")
    answer(driver, "0")
    assert "from 1 to" in words_on(driver.app.top.widget)
    answer(driver, "700")
    assert "over its purse" in words_on(frame)
    driver.click_spot(frame, "undo")
    assert "Legal" in words_on(frame)


def test_the_sheet_is_opened_only_on_a_click(driver, builder, private_data, monkeypatch):
    opened, was_opened = [], threading.Event()

    class Browser:
        def open(self, address):
            opened.append(address)
            was_opened.set()

    monkeypatch.setattr(webbrowser, "get", Browser)
    driver.click_spot(builder.frame, "print")
    (page,) = private_data.rglob("*.html")
    assert "The Broken Pikes" in page.read_text(encoding="utf-8")
    assert str(page) in words_on(driver.app.top.widget).replace(" ", "")
    assert not opened
    click(driver, "browse")
    assert was_opened.wait(5)
    assert opened == [page.as_uri()]


def test_a_note_that_does_not_fit_is_not_cut_short(driver, folder):
    kept(folder)
    click(driver, "warbands", "edit")
    assert "Edit its note" in words_on(driver.app.screen.frame)


def test_the_pages_are_legible(driver, folder):
    kept(folder, content=SELLSWORDS.replace("Aldric", "W" * 60))
    for key in ("warbands", "new"):
        click(driver, key)
        assert_legible(driver.app.top.widget)
