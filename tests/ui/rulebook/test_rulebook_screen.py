import pygame
import pytest

from game.rules import references, rulebook
from game.rules.rulebook import Chapter, Rule
from game.rules.searching import _index, _spellings, _vocabulary
from game.ui.app import App
from game.ui.kit import scale, text
from game.ui.kit.icons import FOLDER
from game.ui.rulebook import RulebookScreen, contents, layout, leaf
from tests.ui.driver import Driver
from tests.ui.reading import WINDOWS, assert_legible, lettered, words_on


class Reader(Driver):
    """`shown` and `closed` note the screen's calls."""

    def __init__(self, rule="", ruleset="", size=(1280, 720)):
        super().__init__(App(size))
        self.shown, self.closed = [], []
        self.book = RulebookScreen(self.shown.append, lambda: self.closed.append(1), rule, ruleset)
        self.app.open(self.book)
        self.frame()

    @property
    def rule(self):
        return self.book.browser.place.rule.id

    def chord(self, held, key):
        self.frame(pygame.Event(pygame.KEYDOWN, key=key, mod=held), pygame.Event(pygame.KEYUP, key=key))

    def click_words(self, widget, wanted):
        self.click(next(ink for words, ink in lettered(widget) if words == wanted).center)

    def wheel(self, widget, notches):
        self.point(widget.rect.center)
        self.frame(pygame.Event(pygame.MOUSEWHEEL, x=0, y=notches))


def test_it_opens_at_a_rule_and_shows_it_by_key_or_button():
    reader = Reader("whoa-boy.roll")
    page = words_on(reader.book.leaf)
    assert all(words in page for words in ("The Whoa Boy! table", "3–4 Rider falls", "RULING", "OPTION"))
    reader.press("return")
    reader.click_spot(reader.book.leaf, "show")
    assert reader.shown == ["whoa-boy.roll"] * 2


def test_the_mouse_goes_by_chapter_list_link_and_table_and_back_again():
    reader = Reader()
    book, visited = reader.book, []
    for widget, words in (
        (book.chapters, "Magic"),
        (book.leaf, "Dread of Aramar"),
        (book.leaf, "fear"),
        (book.contents, "Frenzy"),
        (book.leaf, "Stupidity"),
    ):
        reader.click_words(widget, words)
        visited.append(reader.rule)
    assert visited == [
        "magic.learn",
        "spell.dread-of-aramar",
        "nerve.fear",
        "nerve.frenzy",
        "nerve.stupidity",
    ]
    reader.click_spot(book.cover, "back")
    reader.click((600, 400), pygame.BUTTON_X1)
    assert reader.rule == "nerve.fear"
    reader.chord(pygame.KMOD_LALT, pygame.K_RIGHT)
    assert reader.rule == "nerve.frenzy"


def test_typing_searches_at_once_and_escape_clears_before_it_closes():
    reader = Reader()
    for letter in "stuborn":
        reader.type(letter)
    assert reader.rule == "mule.stubborn" and "3 rules found" in words_on(reader.book.contents)
    reader.press("down")
    reader.press("escape")
    assert (reader.rule, reader.book.entry.text, reader.closed) == ("handler.stubborn", "", [])
    reader.click_spot(reader.book.cover, "back")
    assert reader.book.entry.text == "stuborn"
    reader.press("escape")
    reader.press("escape")
    assert reader.closed == [1]


def test_a_search_that_finds_nothing_says_so_and_has_nothing_to_show():
    reader = Reader("house.zeppelin")
    assert "No rule mentions “house.zeppelin”" in words_on(reader.book.leaf)
    for key in ("down", "tab", "page down", "return"):
        reader.press(key)
    assert reader.shown == []


def test_an_entry_opens_at_a_word_that_was_found_far_down():
    reader = Reader()
    reader.type("verminkin")
    assert "Verminkin" in words_on(reader.book.leaf)
    reader.wheel(reader.book.leaf, 99)
    assert "Verminkin" not in words_on(reader.book.leaf)


def test_the_keys_go_by_rule_chapter_page_and_related_rule():
    reader = Reader("game.end")
    reader.press("down")
    assert reader.rule == "move.walk"
    for _ in range(4):
        reader.press("right")
    reader.press("down")
    reader.press("down")
    assert reader.rule == "wound.armour"
    reader.press("page down")
    assert "A wounded model" not in words_on(reader.book.leaf)
    reader.press("tab")
    assert "SEE ALSO" in words_on(reader.book.leaf)
    reader.press("return")
    assert (reader.rule, reader.shown) == ("mount.armour", [])


def test_a_long_list_scrolls_by_the_wheel_and_follows_a_held_key():
    reader = Reader()
    reader.type("mount")
    contents, found = reader.book.contents, reader.book.browser.place.listed
    reader.wheel(contents, -999)
    assert f"pick:{found[-1].id}" in contents.spots and len(contents.spots) < 12
    reader.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_DOWN, mod=0))
    reader.until(lambda: reader.rule == found[12].id)
    assert f"pick:{found[12].id}" in contents.spots


@pytest.fixture
def second_ruleset(monkeypatch):
    ambush = Rule("hex.fear", "Fear of ambush", "A unit in a wood hex is not seen.")
    chapters = (*rulebook.chapters_of("skirmish"), Chapter("Hexes", (ambush,), "hex"))
    monkeypatch.setattr(rulebook, "chapters", lambda: chapters)
    kept = (rulebook.rules, rulebook._homes, references.related, _index, _spellings, _vocabulary)
    for each in kept:
        each.cache_clear()
    yield
    for each in kept:
        each.cache_clear()


def test_each_ruleset_has_its_own_chapters_and_comes_first_in_its_own_search(second_ruleset):
    reader = Reader(ruleset="hex")
    assert words_on(reader.book.chapters).split() == ["Skirmish", "Hexes", "Hexes"]
    reader.type("fear")
    assert [rule.id for rule in reader.book.browser.place.listed[:2]] == ["hex.fear", "nerve.fear"]
    reader.click_spot(reader.book.chapters, "ruleset:skirmish")
    assert words_on(reader.book.chapters).count("Hexes") == 1  # its tab
    assert_legible(reader.book.chapters)
    reader.chord(pygame.KMOD_LCTRL, pygame.K_TAB)
    assert reader.rule == "hex.fear"


def test_every_chapter_has_an_icon():
    assert [one.title for one in rulebook.chapters() if not (FOLDER / f"{one.icon}.svg").exists()] == []


def test_every_entry_is_legible_to_its_end_in_the_smallest_window(monkeypatch):
    leaf = Reader().book.leaf
    monkeypatch.setattr("tests.ui.reading.lettered", lambda widget: lines)  # so that a page is set but once
    for rule in rulebook.rules().values():
        leaf.values = leaf.values._replace(place=leaf.values.place._replace(rule=rule))
        offset = None
        while offset != leaf.scroll.offset:
            lines = lettered(leaf)
            assert rule.title in words_on(leaf)
            assert_legible(leaf)
            offset = leaf.scroll.offset
            leaf.turn(1)


@pytest.mark.parametrize("size", WINDOWS)
def test_a_search_is_legible_in_any_window(size, monkeypatch):
    monkeypatch.setattr("game.ui.rulebook.binding.lying_open", lambda size: pygame.Surface((1, 1)))
    reader = Reader(size=size)
    reader.type("cold one")
    book = reader.book
    for widget in (book.cover, book.chapters, book.contents, book.leaf):
        assert_legible(widget)


@pytest.mark.parametrize("asked", ["whoa", "battle.cannon"])
def test_the_lists_cut_no_words_short(asked):
    book = Reader(asked).book
    assert "…" not in words_on(book.contents, book.chapters)


@pytest.mark.parametrize("size", WINDOWS)
def test_every_title_fits_whole_at_a_size_that_can_be_read(size):
    scale.follow(size, 1.3)
    page = layout.right_page().width - 2 * leaf.LEAST_MARGIN
    for rule in rulebook.rules().values():
        beside_marks = layout.CONTENTS_WIDTH - 68 - 20 * len(dict(rule.marks))
        assert text.width(rule.title, contents.NAME._replace(size=12)) <= beside_marks, rule.title
        assert text.width(rule.title, leaf.TITLE._replace(size=18)) <= page - leaf.SHOW_ME[0] - 16, rule.title


def test_a_long_title_is_set_smaller_and_not_shortened():
    longest = max(rulebook.rules().values(), key=lambda rule: len(rule.title))
    book = Reader(longest.id, size=(1280, 1024)).book
    for widget in (book.contents, book.leaf):
        assert longest.title in words_on(widget)
        assert_legible(widget)


def test_its_help_lists_the_keys_of_the_table(player):
    player.press("f3")
    player.press("f1")
    assert "Back to where you were" in words_on(player.app.top.widget)
    assert_legible(player.app.top.widget)
