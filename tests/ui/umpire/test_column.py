import pygame
import pytest

from game.engine.dice import D6, Dice
from game.engine.journal import Chosen, Rolled
from game.engine.readings import AtLeast, Total
from game.engine.requests import Event, Modifier, Roll
from game.rules import rulebook
from game.rules.skirmish.wounds import WHOA_BOY
from game.ui.app import App
from game.ui.hud import SUBJECTS
from game.ui.umpire import Heading, UmpireColumn
from tests.ui.driver import moved, pressed
from tests.ui.reading import WINDOWS, assert_legible, lettered, words_on

NAMES = ("Jost", "Snik", "Otto")
SHOOTING, MOVEMENT = Heading("Round 1", 1, "shooting"), Heading("Round 2", 0, "movement")
LONG_RANGE = Modifier("shoot.hit", -1, "Over half range")
TO_HIT = Rolled(Roll("shoot.hit", 1, "to hit", D6, AtLeast(4, "Hits", "Misses"), (LONG_RANGE,), 0), (5,))
SHOT = [
    Event("shoot.sight", 1, "{who} shoots at {whom}.", 0),
    TO_HIT,
    Event("wound.injury", 0, "{who} is unharmed."),
]
FALL = Rolled(Roll("whoa-boy.roll", 0, "Whoa Boy!", D6, WHOA_BOY), (4,))
WALK = [Event("gear.burden", 2, "{who} has 1 M less."), Event("move.walk", 2, "{who} walks 3 in.")]


@pytest.fixture
def app():
    return App((1600, 900))


@pytest.fixture
def column(app):
    return UmpireColumn(NAMES.__getitem__, lambda piece: piece % 2, SUBJECTS)


def rule(column, entries, heading=SHOOTING):
    column.begin(heading)
    for entry in entries:
        column.add(entry)
    draw(column)


def draw(column):
    column.draw(pygame.display.get_surface())


def click(column, widget, key):
    answer = column.handle(pressed(widget.spots[key].center, pygame.BUTTON_LEFT))
    draw(column)
    return answer


def wheel(column, widget, notches):
    column.handle(moved(widget.rect.center))
    column.handle(pygame.Event(pygame.MOUSEWHEEL, x=0, y=notches))


def test_the_card_shows_cause_need_modifier_and_verdict(column):
    rule(column, [Chosen("turn.sequence", 1, "shoot"), *SHOT])
    shown = [words for words, _ in lettered(column.card)]
    wanted = {
        "Shot",
        "Snik v Jost",
        "Snik shoots at Jost.",
        "Over half range",
        "−1",
        "5+",
        "Hits",
        "Jost is unharmed.",
    }
    assert wanted <= set(shown)


def test_a_ruling_is_titled_by_what_it_is_about(column):
    for entries in ([*SHOT[:2], FALL], WALK, [Event("house.own", 0, "Rain falls.")]):
        rule(column, entries)
    assert [one.title for one in column.rulings] == ["Whoa Boy!", rulebook.title("move.walk"), "house.own"]


def test_the_verdict_keeps_what_changed_the_game_though_dice_follow(column):
    aside, thrown = (
        Event("melee.parry", 0, "No parry."),
        Event("whoa-boy.thrown", 0, "Thrown.", evidence=(1,)),
    )
    rule(column, [*SHOT[:2], aside, FALL, thrown, TO_HIT, SHOT[2]])
    assert column.shown.parts() == ([SHOT[0]], [TO_HIT, aside, FALL, TO_HIT], [thrown, SHOT[2]])


@pytest.mark.parametrize("size", WINDOWS)
def test_a_long_ruling_scrolls_and_keeps_its_chart(app, column, size):
    app.resize(size)
    pool = Rolled(Roll("bolt.move", 0, "a purpose that goes on and on", Dice(14), Total("in")), (6,) * 14)
    rule(column, [SHOT[0], pool, *[TO_HIT] * 12, FALL, SHOT[2]])
    assert_legible(column.card)
    assert_legible(column.log)
    assert all(row.name in words_on(column.card) for row in WHOA_BOY.rows)
    assert "84 in" not in words_on(column.card)
    wheel(column, column.card, 99)
    assert_legible(column.card)
    assert "84 in" in words_on(column.card)


def test_a_move_leaves_an_interesting_ruling_on_the_card_for_a_while(column):
    rule(column, SHOT)
    rule(column, WALK)
    assert column.shown.title == "Shot"
    column.update(60)
    rule(column, WALK)
    assert column.shown is column.rulings[2]


def test_a_row_of_the_log_shows_its_ruling_and_lights_its_pieces(column):
    rule(column, SHOT)
    rule(column, [FALL], MOVEMENT)
    assert click(column, column.log, "line:0:1") == {0, 1} == column.lit
    rule(column, [FALL], MOVEMENT)
    assert column.shown.title == "Shot"
    click(column, column.log, "line:0:1")
    assert column.shown is column.rulings[2] and not column.lit


def test_a_section_folds(column):
    rule(column, SHOT)
    click(column, column.log, "section:0")
    assert list(column.log.spots) == ["section:0"]


def test_undo_drops_rulings_from_card_and_log(column):
    rule(column, SHOT)
    rule(column, [])
    rule(column, [FALL], MOVEMENT)
    column.keep(2)
    draw(column)
    assert column.shown.title == "Shot"
    assert "Round 2" not in words_on(column.log)
    column.keep(0)
    draw(column)
    assert column.shown is None and not column.log.spots


def test_a_long_log_lays_out_only_what_is_in_view(column):
    for _ in range(2500):
        column.begin(MOVEMENT)
        for entry in WALK:
            column.add(entry)
    draw(column)
    assert "line:0:4999" in column.log.spots and len(column.log.spots) < 15
    wheel(column, column.log, -9999)
    assert "line:0:0" in column.log.spots and len(column.log.spots) < 15


def test_every_rule_opens_whole_under_the_mouse(app, column):
    app.resize((1280, 720))
    for entry in rulebook.rules().values():
        column.update(60)
        rule(column, [Event(entry.id, 0, "{who} acts.")])
        column.handle(moved(column.card.spots[f"title:{entry.id}"].center))
        draw(column)
        assert column.page.values.rule is entry
        assert app.surface.get_rect().contains(column.page.rect), entry.id


def test_a_clicked_rule_stays_open_with_its_rulings_marked(column):
    rule(column, [Event("nerve.rout", 0, "{who} holds.")])
    click(column, column.card, "footer:nerve.rout")
    column.handle(moved((10, 500)))
    draw(column)
    assert f"RULING {rulebook.rules()['nerve.rout'].rulings[0]}" in words_on(column.page)
    column.handle(pressed((10, 500), pygame.BUTTON_LEFT))
    draw(column)
    assert not column.page.rect
