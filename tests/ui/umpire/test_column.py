from operator import attrgetter

import pygame
import pytest
from msgspec.structs import replace

from game.engine.dice import D6, Dice
from game.engine.journal import Chosen, Rolled
from game.engine.readings import AtLeast, Chart, Row, Total
from game.engine.requests import Event, Modifier, Roll
from game.rules import rulebook
from game.rules.skirmish.wounds import WHOA_BOY
from game.ui.app import App
from game.ui.kit import palette
from game.ui.kit.dice import die
from game.ui.kit.icons import icon
from game.ui.skirmish.subjects import SUBJECTS
from game.ui.titan.stagecraft import SUBJECTS as GIANTS_SUBJECTS
from game.ui.umpire import Heading, UmpireColumn
from game.ui.umpire.ruling import Ruling, Subject
from tests.ui.driver import moved, pressed
from tests.ui.reading import WINDOWS, Reader, assert_legible, lettered, words_on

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


def point(column, widget, key):
    column.handle(moved(widget.spots[key].center))
    draw(column)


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
    assert "line:0:4999" in column.log.spots and len(column.log.spots) < 30
    wheel(column, column.log, -9999)
    assert "line:0:0" in column.log.spots and len(column.log.spots) < 30


def test_every_rule_opens_within_the_window_under_the_mouse(app, column):
    app.resize((1280, 720))
    rule(column, [Event("move.walk", 0, "{who} acts.")])
    point(column, column.card, "title:move.walk")
    assert column.page.values.rule.id == "move.walk"
    for entry in rulebook.rules().values():
        column.page.values = column.page.values._replace(rule=entry)
        assert app.surface.get_rect().contains(column.page.rect), entry.id


def test_the_peek_marks_rulings_and_goes_with_the_mouse(column):
    rule(column, [Event("nerve.rout", 0, "{who} holds.")])
    point(column, column.card, "footer:nerve.rout")
    assert "RULING" in words_on(column.page) and rulebook.rules()["nerve.rout"].rulings[0] in words_on(
        column.page
    )
    assert "Click" not in words_on(column.page)
    column.on_rule = print
    draw(column)
    assert "Click to open the rulebook" in words_on(column.page)
    column.handle(moved((10, 500)))
    draw(column)
    assert not column.page.rect


def click_words(column, wanted):
    ink = [ink for words, ink in lettered(column.card) if wanted in words][-1]
    column.handle(pressed(ink.center, pygame.BUTTON_LEFT))


@pytest.mark.parametrize("rolls", [1, 9], ids=["in full", "set briefly"])
def test_each_line_and_modifier_on_the_card_opens_its_own_rule(column, rolls):
    column.on_rule = (opened := []).append
    roll = replace(TO_HIT.roll, modifiers=(Modifier("weapon.double-shot", -1, "Two shots"),))
    rule(column, [SHOT[0], *[Rolled(roll, (5,))] * rolls, SHOT[2]])
    for words in ("shoots at", "Two shots", "Hits", "is unharmed"):
        click_words(column, words)
    assert opened == ["shoot.sight", "weapon.double-shot", "shoot.hit", "wound.injury"]


def test_a_line_of_the_log_links_to_its_rule(column):
    column.on_rule = (opened := []).append
    rule(column, SHOT)
    point(column, column.log, "line 0 2:wound.injury")
    assert column.page.values.rule.id == "wound.injury"
    assert click(column, column.log, "line 0 2:wound.injury") is None
    assert opened == ["wound.injury"]


def test_a_die_reports_its_ruling_roll_and_place_only_while_somebody_listens(column):
    pool = Rolled(Roll("bolt.move", 0, "bolts", Dice(3), Total("in")), (2, 2, 2))
    rule(column, WALK)
    rule(column, [])
    rule(column, [SHOT[0], TO_HIT, SHOT[2], pool, FALL])
    assert "die 0 0" not in column.card.spots
    clicks = []
    column.on_die, column.on_rule = lambda *die: clicks.append(die), clicks.append
    draw(column)
    for key in ("die 0 0", "die 1 2", "die 2 0"):
        click(column, column.card, key)
    assert clicks == [(2, 0, 0), (2, 1, 2), (2, 2, 0)]
    assert not column.page.rect


def test_dice_that_a_person_gave_are_marked(column):
    rule(column, [TO_HIT, replace(FALL, by_hand=True)])
    column.card.draw(reader := Reader())
    assert [picture for picture, *_ in reader.placed].count(icon("by-hand", 8, palette.BRASS)) == 1
    column.log.draw(reader := Reader())
    assert [picture for picture, *_ in reader.placed].count(icon("by-hand", 12, palette.BRASS)) == 1


def test_an_edit_in_the_sandbox_has_a_title_and_no_link(column):
    rule(column, [Event("sandbox", 0, "{who} is moved.")])
    assert words_on(column.card) == "Sandbox Jost is moved."
    assert not column.card.spots and list(column.log.spots) == ["section:0", "line:0:0"]


@pytest.mark.parametrize(
    "dice", [Dice(5, 10), Dice(5, 100, "percentile", 0), Dice(5, 7), Dice(5, 3)], ids=str
)
def test_dice_of_any_kind_lie_apart_on_the_card(column, dice):
    column.on_die = print
    rule(column, [Rolled(Roll("bolt.move", 0, "bolts", dice, Total("in")), (dice.faces[-1],) * 5)])
    assert_legible(column.card)
    assert_legible(column.log)
    places = [column.card.spots[f"die 0 {place}"].inflate(-2, -2) for place in range(5)]
    assert all(len(place.collidelistall(places)) == 1 for place in places)
    assert all(
        place.width >= die(dice.faces[-1], dice, 29).get_bounding_rect(200).width - 2 for place in places
    )


def test_a_long_row_of_the_log_wraps_and_shows_every_die(column):
    story = "is thrown from the saddle, dragged through the hedge, and left for dead in the ditch"
    pool = Rolled(Roll("bolt.move", 0, "bolts", Dice(23), Total("in")), (6,) * 23)
    rule(column, [Event("whoa-boy.thrown", 0, f"{{who}} {story}."), pool])
    assert_legible(column.log)
    assert story in words_on(column.log) and "138 in" in words_on(column.log)
    column.log.draw(reader := Reader())
    assert [picture for picture, *_ in reader.placed].count(die(6, Dice(23), 14, faded=False)) == 23


def test_the_oldest_of_many_tall_rows_can_be_scrolled_to(column):
    rule(column, [Event("move.walk", 0, "{who} " + "walks on and on " * 6)] * 20)
    wheel(column, column.log, -99)
    assert "line:0:0" in column.log.spots


def test_a_chart_note_with_no_room_goes_under_its_name(column):
    row = Row(6, 0, "Against all the odds", "at the enemy's mercy until ransomed")
    rule(column, [Rolled(Roll("wound.injury", 0, "injury", D6, Chart((row,))), (6,))])
    assert_legible(column.card)
    assert f"{row.name} {row.note}" in words_on(column.card)


def test_a_long_run_of_events_is_one_list_that_is_cut_between_lines(column):
    rule(column, [Event("move.walk", 0, f"{{who}} walks {n} in.") for n in range(40)])
    for notches in (0, 1, 99):
        wheel(column, column.card, notches)
        heights = [ink.height for words, ink in lettered(column.card) if "walks" in words]
        assert len(heights) > 10 and max(heights) - min(heights) <= 1
    assert "walks 0 in" in words_on(column.card)


def test_in_a_picture_a_long_ruling_takes_the_room_of_the_log(column):
    column.is_pictured = True
    rule(column, [SHOT[0], *[TO_HIT] * 12, SHOT[2]])
    assert words_on(column.card).count("Hits") == 12 and not column.log.rect
    rule(column, SHOT)
    assert column.log.rect


def test_evidence_tells_apart_the_things_that_one_rule_covers():
    subjects = Subject("titan.round", "Move", evidence=float), Subject("titan.round")
    moved, begun = (
        Ruling(MOVEMENT, subjects, 1, [Event("titan.round", 0, "", None, shown)]) for shown in ((1.5,), ())
    )
    assert (moved.title, begun.title) == ("Move", rulebook.title("titan.round"))


@pytest.mark.parametrize(
    "subject", [each for each in GIANTS_SUBJECTS if each.passage], ids=attrgetter("title")
)
def test_a_giants_move_quotes_its_own_passage_of_the_rule(app, subject):
    column = UmpireColumn(NAMES.__getitem__, lambda piece: 0, [subject._replace(evidence=None)])
    rule(column, [Event("titan.round", 0, "{who} moves 6 in.")])
    assert "moves its M" in words_on(column.card) and "five rounds" not in words_on(column.card)


def test_a_card_with_room_to_spare_is_not_scrolled(column):
    rule(column, WALK[1:])
    assert column.card.quoted == "move.walk" and column.card.scroll.offset == 0
