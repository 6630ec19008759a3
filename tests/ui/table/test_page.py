"""No words on the table cover any others."""

from itertools import combinations
from random import Random

import pygame
import pytest
from pygame import Rect

from game.engine.dice import Dice
from game.rules.common.scores import Score
from game.table.bases import Base
from game.ui.art.miniatures import Look
from game.ui.hex.marks import Bead
from game.ui.kit import palette, scale
from game.ui.kit.labels import badge
from game.ui.table.banner import Banner
from game.ui.table.camera import Camera
from game.ui.table.labelling import Label, Labels, at_points, name_of_zone, nameplate, page_of, round_base
from game.ui.table.marks import Caption, Legend, Names, Signpost, Tag, Throw
from game.ui.table.pieces import Badge, Health, Piece
from game.ui.table.pile import Pile
from game.ui.table.scoreboard import Scoreboard

STUNNED = Badge("Stunned", "stunned")
HERE = (24, 24)


@pytest.fixture
def camera(request):
    size = getattr(request, "param", (1600, 900))
    scale.follow(size)
    camera = Camera((48, 48), Rect((0, 0), size))
    camera.close_in([HERE])
    camera.arrive()
    yield camera
    scale.follow(scale.DESIGN_SIZE)


def warrior(id, at, **worn):
    return Piece(id, Look(0, "human"), Base(at, 0.5, 1), **worn)


def inks(camera, *marks, pieces=(), tips=()):
    return [slip.ink for slip in page_of(marks, pieces, camera, tips).slips]


def hubbub(near):
    """One mark of every kind that has words."""
    yield Tag(near(), "2 slain", "Orcs", raised=46)
    yield Caption(near(), "Charge: front", icon="charge")
    yield Throw(near(), Dice(3), (1, 4, 6), "2 hits", raised=46)
    yield Names(((near(), "Lutz"), (near(), "Durg")))
    yield Pile([Tag(at := near(), "Move 4 in", raised=26), Caption(at, "No shooting", raised=55)])
    yield Labels([Label(nameplate("Front 14", palette.TEXT), at_points([near()]))], (), ())
    yield Signpost(near(), "Stash", palette.TEXT)
    yield Signpost((24, 200), "City edge", palette.SIDE_TEXT[0])
    yield Legend(tuple(near() for _ in range(5)), "Walk 8 in", palette.MOVE)
    yield Bead(near(), "3", palette.WHITE, vital=True)
    yield Scoreboard(("Host", "Horde"), (Score(0, ()), Score(1, ())), (near(),))
    yield Banner("Round 2", 0, 1)


@pytest.mark.parametrize("camera", [(1280, 720), (3840, 2160)], indirect=True)
def test_in_any_crowd_no_words_touch_other_words_a_panel_or_the_edge(camera):
    random, view = Random(1), camera.viewport
    camera.panels = [Rect(0, view.h * 0.75, view.w * 0.6, view.h * 0.25)]
    tip = Rect(view.center, (view.w / 5, view.h / 6))
    for _ in range(25):
        x, y = camera.to_table((random.uniform(0, view.w), random.uniform(0, view.h)))

        def near(x=x, y=y):
            return x + random.uniform(-2, 2), y + random.uniform(-2, 2)

        gauges = Health("Rider", "weapons", 2, 3), Health("Griffon", "horseshoe", 4, 4)
        pieces = [warrior(id, near(), badges=(STUNNED, Badge("Duel")), gauges=gauges) for id in range(5)]
        written = inks(camera, *hubbub(near), pieces=pieces, tips=[tip])
        assert len(written) >= 6 and all(map(view.contains, written))
        assert not any(one.colliderect(other) for one, other in combinations(written, 2))
        assert all(ink.collidelist([tip, *camera.panels]) < 0 for ink in written)


def test_words_that_want_one_place_are_all_shown_and_the_first_has_it(camera):
    first, *others = inks(camera, *(Tag(HERE, str(number), "Snagga") for number in range(9)))
    assert first.center == pytest.approx(camera.to_screen(HERE), abs=2) and len(others) == 8


def test_a_tag_steps_off_a_miniature_but_not_far(camera):
    [beside] = inks(camera, Tag(HERE, "5 in"), pieces=[warrior(0, HERE)])
    assert not beside.collidepoint(camera.to_screen(HERE))
    mob = [warrior(0, (x, y)) for x in range(20, 29) for y in range(20, 29)]
    assert inks(camera, Tag(HERE, "5 in"), pieces=mob) == inks(camera, Tag(HERE, "5 in"))


def test_a_badge_keeps_its_word_while_there_is_open_ground_over_or_under_its_piece(camera):
    def worn(*neighbours):
        pieces = [warrior(0, HERE, badges=(STUNNED,)), *(warrior(1, (24, y)) for y in neighbours)]
        [slip] = page_of([], pieces, camera).slips
        return slip.picture is badge(*STUNNED), slip.centre[1] < camera.to_screen(HERE)[1]

    assert [worn(), worn(23), worn(23, 25)] == [(True, True), (True, False), (False, True)]


def test_a_signpost_and_a_legend_give_way_to_other_words(camera):
    signpost = Signpost((24, 200), "City edge", palette.TEXT)
    name, _ = inks(camera, signpost)
    rival = Caption(camera.to_table(name.center), "Stunned")
    kept, *moved = inks(camera, signpost, rival)
    assert [kept] == inks(camera, rival) and len(moved) == 2
    _, legend = inks(camera, Legend((HERE, (30, 24)), "Walk 8 in", palette.MOVE), Tag(HERE, "5 in"))
    assert legend.collidepoint(camera.to_screen((30, 24)))


def test_the_words_of_what_is_out_of_sight_are_left_out(camera):
    hidden = warrior(0, HERE, badges=(STUNNED,), gauges=(Health("Hull", "hold", 1, 2),))
    camera.panels = [Rect(0, 0, 80, 80).move_to(center=camera.to_screen(HERE))]
    assert not inks(camera, Tag((24, 200), "5 in"), pieces=[hidden])


def test_a_mark_can_be_drawn_alone(camera):
    surface = pygame.Surface(camera.viewport.size, pygame.SRCALPHA)
    Tag(HERE, "5 in").draw(surface, camera)
    assert inks(camera, Tag(HERE, "5 in"))[0].contains(surface.get_bounding_rect(200) or Rect(0, 0, 1, 1))


def test_a_banner_stands_clear_of_the_models_on_a_table_that_keeps_still(camera):
    banner = Banner("Round 7", 0, 1)
    [usual] = inks(camera, banner)
    beneath = [warrior(0, camera.to_table(usual.center))]
    assert inks(camera, banner, pieces=beneath) == [usual]
    camera.follows = False
    [moved] = inks(camera, banner, pieces=beneath)
    assert not moved.collidepoint(usual.center)


def test_a_label_keeps_off_the_head_of_a_mount(camera):
    base = Base(HERE, 0.5, 1.3, facing=90, spine=0.5)
    label = Label(nameplate("Not allowed", palette.BAD), round_base(base))
    (ink,) = inks(camera, Labels([label], [], []))
    assert camera.to_table(ink.midtop)[1] > HERE[1] + base.extent + 0.25


def test_a_zone_is_named_on_whichever_side_is_in_view(camera):
    (ink,) = inks(camera, Labels([name_of_zone(((0, 0), (48, 0), (48, 20), (0, 20)))], [], []))
    assert camera.to_table(ink.center) == pytest.approx((24, 20), abs=0.1)


def test_a_scoreboard_hides_no_bystander_while_it_has_another_side_to_go_to(camera):
    board = Scoreboard(("Host", "Horde"), (Score(0, ()), Score(1, ())), (HERE,))
    (usual,) = inks(camera, board)
    (moved,) = inks(camera, board, pieces=[warrior(0, camera.to_table(usual.center))])
    assert not moved.colliderect(usual) and moved.centery == usual.centery
