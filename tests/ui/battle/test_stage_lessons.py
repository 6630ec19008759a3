"""What a battle's lessons leave on the table, and on the umpire's card."""

from contextlib import closing
from itertools import combinations

import pygame
import pytest

from game.engine.game import Place
from game.rules.battle import orders
from game.rules.battle.deploying import zone_of
from game.rules.battle.ruleset import BATTLE
from game.scenarios.lessons.file import find_lesson
from game.scenarios.scenario import load_scenario
from game.table.geometry import offset
from game.ui.app import App
from game.ui.art.miniatures import Miniatures
from game.ui.battle.measures import STRUCK
from game.ui.battle.tutor import TUTOR
from game.ui.exhibit.accounts import account
from game.ui.exhibit.programme import Step, told_between
from game.ui.lessons.programmes import footage_for
from game.ui.table.labelling import Labels, page_of
from game.ui.table.marks import Streak
from game.ui.umpire.ruling import Cast
from tests.lessons import leave_land_unpainted, perform_once
from tests.ui.reading import assert_legible


@pytest.fixture
def shot(monkeypatch):
    leave_land_unpainted(monkeypatch)
    monkeypatch.setattr(Miniatures, "prepare", lambda *_: None)
    App((1280, 720))

    def taken(rule):
        footage = footage_for(perform_once(path := find_lesson(rule)), path)
        with closing(footage.slides()) as slides:
            slides.show(footage.step, at_end=True)
            slides.theatre.camera.arrive()
            slides.draw(pygame.display.get_surface())
            return slides

    return taken


@pytest.mark.parametrize("rule", ["challenge.issue", "challenge.answer", "battle.victory"])
def test_no_label_covers_another(shot, rule):
    slides = shot(rule)
    [labels] = (mark for mark in slides.scene().marks if isinstance(mark, Labels))
    places = [slip.ink for slip in page_of([labels], (), slides.theatre.camera).slips]
    assert len(places) >= 4
    assert not any(one.colliderect(other) for one, other in combinations(places, 2))


def test_a_bounce_stays_in_view_while_its_hits_are_worked_out(shot):
    marks = shot("character.look-out-sir").scene().marks
    assert any(isinstance(mark, Streak) and mark.colour == STRUCK for mark in marks)


def test_a_placing_in_a_real_game_is_shown_with_its_zone():
    """No lesson has zones, but an exported ruling goes by the same tutor."""
    game = load_scenario("dragon-at-the-ford").setup().game(1)
    while (choose := game.advance()).options:
        game.answer(choose.default)
    unit, start = game.state.army(choose.side)[0], Place(len(game.actions) - 1)
    game.answer(orders.Place(unit.id, offset(unit.block.centre, unit.block.facing, -1)))
    step = Step("", start, Place(start.action, len(game.actions[start.action].entries)))
    told = list(told_between(game, BATTLE, start, step.end))
    [placing] = (trace.guide for trace in TUTOR.traces(told, step) if trace.ghosts)
    assert len(placing.labels) == 1 and set(zone_of(game.state, choose.side)) < set(placing.points)


def test_an_unwritten_caption_says_who_rolled():
    cast = Cast(lambda _: "Gun", lambda _: 0)
    rolled = perform_once(find_lesson("battle.cannon")).rolls[0]
    assert account([rolled], cast).startswith("Gun, artillery die")


def test_the_verdict_of_a_cannon_is_its_harm_and_not_where_the_ball_fell(shot):
    umpire = shot("battle.cannon").theatre.umpire
    assert {event.rule for event in umpire.shown.parts().verdict} == {"character.boulder", "battle.wound"}
    assert_legible(umpire.card)
