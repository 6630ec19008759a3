"""What a battle's lessons leave on the table, and on the umpire's card."""

from contextlib import closing
from itertools import combinations

import pygame
import pytest

from game.scenarios.lessons.file import find_lesson
from game.ui.app import App
from game.ui.art.miniatures import Miniatures
from game.ui.battle.measures import STRUCK
from game.ui.exhibit.accounts import account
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


def test_an_unwritten_caption_says_who_rolled():
    cast = Cast(lambda _: "Gun", lambda _: 0)
    rolled = perform_once(find_lesson("battle.cannon")).rolls[0]
    assert account([rolled], cast).startswith("Gun, artillery die")


def test_the_verdict_of_a_cannon_is_its_harm_and_not_where_the_ball_fell(shot):
    umpire = shot("battle.cannon").theatre.umpire
    assert {event.rule for event in umpire.shown.parts().verdict} == {"character.boulder", "battle.wound"}
    assert_legible(umpire.card)
