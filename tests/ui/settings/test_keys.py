"""One table drives the bindings and the help, and the player can change it."""

from collections import Counter

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.files.errors import BadInput
from game.ui import keys
from game.ui.keys.caps import cap_of
from game.ui.keys.rebinding import rebound
from game.ui.settings import kept
from tests.ui.reading import words_on

SDL_NAMES = {"Enter": "return", "Esc": "escape", "PgUp": "page up", "PgDn": "page down"}
ON_EACH_SCREEN = [(name, binding) for name, group in keys.groups().items() for binding in group.bindings]
FREE = [binding for group in keys.groups().values() for binding in group.own if not binding.is_fixed]


@pytest.fixture(autouse=True, scope="module")
def keyboard():
    pygame.display.init()


def press(cap):
    name = cap.removeprefix("Ctrl+").removeprefix("Shift+").removeprefix("Alt+")
    held = (
        pygame.KMOD_LCTRL * ("Ctrl+" in cap)
        | pygame.KMOD_LSHIFT * ("Shift+" in cap)
        | pygame.KMOD_LALT * ("Alt+" in cap)
    )
    return pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(SDL_NAMES.get(name, name)), mod=held)


def shared_keys(changes):
    caps = ((name, each.key_among(changes)) for name, each in ON_EACH_SCREEN)
    return [pair for pair, count in Counter(caps).items() if count > 1]


@pytest.mark.parametrize("group", keys.groups().values(), ids=keys.groups())
def test_every_key_of_a_screen_does_what_the_table_says(group):
    for binding in group.bindings:
        assert {group.action(press(cap)) for cap in (str(binding), *binding.also)} == {binding.action}


def test_shift_qualifies_a_key_but_control_makes_another():
    assert keys.group("play").action(press("Shift+Tab")) == "next-model"
    assert keys.group("skirmish").action(press("Ctrl+C")) == ""


def test_a_key_that_is_taken_on_the_same_screen_is_swapped():
    skirmish = keys.group("skirmish")
    changes, displaced = rebound({}, skirmish.binding("charge"), "R")
    kept.use(kept.Settings(keys=changes))
    assert displaced == [skirmish.binding("run")]
    assert [skirmish.action(press(cap)) for cap in "RC"] == ["charge", "run"]
    assert keys.group("battle").action(press("C")) == "charge"


def test_changing_back_leaves_nothing_stored():
    charge = keys.group("skirmish").binding("charge")
    assert rebound(rebound({}, charge, "R")[0], charge, "C")[0] == {}


@pytest.mark.parametrize(("cap", "cause"), [("Space", "keeps its use"), ("3", "keeps"), ("T", "Ruler")])
def test_a_key_that_cannot_be_spared_is_refused(cap, cause):
    with pytest.raises(BadInput, match=cause):
        rebound({}, keys.group("skirmish").binding("charge"), cap)


@given(st.lists(st.tuples(st.sampled_from(FREE), st.sampled_from([*"ACGRTZ;", "F9"])), max_size=3))
def test_no_changes_make_two_actions_share_a_key(wishes):
    changes = {}
    for binding, cap in wishes:
        try:
            changes, _ = rebound(changes, binding, cap)
        except BadInput:
            continue
        assert binding.key_among(changes) == cap
    assert shared_keys(changes) == []


def test_in_a_file_a_chosen_key_goes_first_and_a_fixed_or_unknown_one_is_ignored():
    kept.use(
        kept.Settings(keys={"skirmish": {"hold": "c", "run": "Space", "fly": "M"}, "play": {"go-on": "G"}})
    )
    assert [keys.group("skirmish").action(press(cap)) for cap in ("C", "R", "M", "Space", "G")] == [
        "hold",
        "run",
        "walk",
        "go-on",
        "grid",
    ]


@pytest.mark.parametrize(
    ("group", "action", "cap", "cause"),
    [("everywhere", "settings", ";", "F key"), ("view", "grid", "F10", "Settings")],
)
def test_a_key_that_works_everywhere_is_never_one_that_types(group, action, cap, cause):
    with pytest.raises(BadInput, match=cause):
        rebound({}, keys.group(group).binding(action), cap)
    assert keys.group("everywhere").binding("settings").key_among({"everywhere": {"settings": ";"}}) == "F10"


@pytest.mark.parametrize(
    ("letter", "place", "action"),
    [
        ("\N{CYRILLIC SMALL LETTER ES}", pygame.KSCAN_C, "charge"),
        ("\N{CYRILLIC SMALL LETTER BE}", pygame.KSCAN_COMMA, "group"),
        ("q", pygame.KSCAN_A, "turn-left"),
    ],
)
def test_a_letter_of_another_alphabet_counts_as_the_latin_key_in_its_place(letter, place, action):
    event = pygame.Event(pygame.KEYDOWN, key=ord(letter), scancode=place, mod=0)
    assert keys.group("skirmish").action(keys.in_latin(event)) == action


@pytest.mark.parametrize(("letter", "cap"), [("ß", "ß"), ("é", "É")])
def test_a_letter_that_english_lacks_can_be_chosen(letter, cap):
    charge = keys.group("skirmish").binding("charge")
    kept.use(kept.Settings(keys=rebound({}, charge, cap_of(ord(letter)))[0]))
    assert str(charge) == cap
    assert keys.group("skirmish").action(pygame.Event(pygame.KEYDOWN, key=ord(letter), mod=0)) == "charge"


@pytest.mark.parametrize(
    ("screen", "newcomer", "owner", "action"),
    [
        ("skirmish", "together", "skirmish", "hold"),
        ("skirmish", "together", "view", "grid"),
        ("hex", "repeat", "hex", "clear"),
    ],
)
def test_a_key_that_was_chosen_before_it_had_a_usual_use_keeps_the_chosen_one(
    screen, newcomer, owner, action
):
    group = keys.group(screen)
    binding = group.binding(newcomer)
    kept.settings_file().parent.mkdir(parents=True, exist_ok=True)
    kept.settings_file().write_text(f'version = 1\n[keys.{owner}]\n{action} = "{binding.usual}"\n')
    assert kept.load() == ""
    assert (group.action(press(binding.usual)), str(binding)) == (action, "")
    assert binding.does not in dict(group.listing).values()
    kept.change(keys=rebound(kept.current().keys, binding, "F9")[0])
    assert [group.action(press(cap)) for cap in (binding.usual, "F9")] == [action, newcomer]


def test_the_help_of_a_screen_lists_every_key_of_its_group(player):
    player.flow.saved_games()
    player.press("f1")
    listed = words_on(player.app.top.widget)
    assert all(binding.does in listed for binding in keys.group("saves").bindings)
