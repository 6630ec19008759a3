"""The board as it is drawn, and rulings as they are acted out."""

import pygame
import pytest

from game.engine.dice import PERCENTILE
from game.rules import rulebook
from game.scenarios.lessons.file import find_lesson
from game.scenarios.lessons.playing import perform_file
from game.table.hexes import HexBoard, Stagger, around
from game.ui.app import App, Screen
from game.ui.exhibit.tableau import Tableau
from game.ui.hex.hits import HitCard, working
from game.ui.hex.marks import Bead, borders
from game.ui.hex.stagecraft import STAGECRAFT, SUBJECTS
from game.ui.lessons.programmes import match_for, programme_of
from game.ui.table.grids import ruling
from game.ui.table.labelling import Labels
from game.ui.table.marks import Tag, Throw
from game.ui.table.pieces import Gauge
from game.ui.table.view import Scene
from game.ui.theatre.playback import Pace
from tests.ui.hex.driving import open_position
from tests.ui.hex.positions import DECLARING, UNDER_WAY, footman, knight


def watched(game, key="space"):
    """Each scene from a press until somebody is wanted again."""
    game.set_pace(Pace.NORMAL)
    game.press(key)
    scenes = []
    while not game.hand:
        game.screen.update(0.2)
        scenes.append(game.scene)
    return scenes


def marks_of(kind, scenes):
    return [mark for scene in scenes for mark in scene.marks if isinstance(mark, kind)]


@pytest.mark.parametrize("stagger", Stagger)
def test_a_filled_hex_is_shown_with_the_grid_off_and_the_grid_lies_on_the_hexsides(stagger):
    App((1280, 720))
    wall = HexBoard(6, 6, stagger).hex_of(2, 2)
    board = HexBoard(6, 6, stagger, frozenset([wall]))

    def ink(point, grid):
        return ruling(board, (0, 0), 8, 40, grid).get_at((int(point[0] * 40), int(point[1] * 40))).a

    open_hex = board.hex_of(4, 4)
    assert ink(board.centre(wall), grid=False) and not ink(board.centre(open_hex), grid=True)
    assert all(ink(corner, grid=True) and not ink(corner, grid=False) for corner in board.outline(open_hex))


def test_a_ring_of_hexes_has_two_borders():
    ring = frozenset(around((3, 3), 1)) - {(3, 3)}
    assert sorted(len(border) - 1 for border in borders(HexBoard(9, 9), ring)) == [6, 18]


def test_the_ruler_counts_hexes(play):
    game = play(knight() + footman())
    game.press("t")
    game.drag(game.pixel("Ann"), game.pixel((10, 6)), let_go=False)
    assert [(tag.words, tag.note) for tag in marks_of(Tag, [game.scene])] == [("7 hexes", "14 ft")]


def test_a_figure_has_its_own_arms_and_shows_its_harm(play):
    game = play(
        knight(more='armour = "pl"\ndamage = 7', horse=', barding = "lt", damage = 3, frightened = true')
        + footman(more="down = 1")
    )
    rider, fallen = game.scene.pieces.values()
    assert {"lance", "shield", "heavy-armour", "barding"} <= set(rider.look.gear)
    assert rider.gauges == (Gauge("wound", 7, 20), Gauge("horseshoe", 3, 50))
    assert [badge.word for badge in (*rider.badges, *fallen.badges)] == ["Hurt", "Down"]


def test_both_sides_move_at_once(play):
    game = play(knight(more=UNDER_WAY) + footman())
    game.keys("f")
    game.commit()
    game.keys("f")
    starts = [piece.base.at[0] for piece in game.scene.pieces.values()]
    places = [[piece.base.at[0] for piece in scene.pieces.values()] for scene in watched(game)]
    assert any(starts[0] < ann < places[-1][0] and starts[1] > bob > places[-1][1] for ann, bob in places)


def test_a_wild_horse_shows_its_direction_die_among_the_six(play):
    game = play(knight(more='bridle = "none"') + footman(), dice=[99, 4, 7])
    game.commit()
    scenes = watched(game)
    dice = {(each.dice == PERCENTILE, each.faces) for each in marks_of(Throw, scenes)}
    assert dice == {(True, (99,)), (False, (4,)), (False, (7,))}
    rose = {bead.number: bead.size for bead in marks_of(Bead, scenes) if bead.vital}
    assert sorted(rose) == list("123456") and max(rose, key=rose.get) == "4"


def test_a_hit_on_a_horse_is_set_out_and_drawn():
    game = open_position(DECLARING + knight() + footman(at="[5, 6]"), dice=[0, 5, 10, 99], sandbox=True)
    try:
        game.commit()
        game.click_on("Ash")
        scene = next(scene for scene in watched(game) if marks_of(HitCard, [scene]))
        (card,) = marks_of(HitCard, [scene])
        assert working(card.hit) == [
            ("Impact", "11 ÷ 3 = 3"),
            ("Armour", "none"),
            ("Body", "×3"),
            ("Damage", "9"),
        ]
        pictures = []
        for each in (scene, scene._replace(marks=[mark for mark in scene.marks if mark is not card])):
            game.screen.view.draw(game.app.surface, each)
            pictures.append(pygame.mask.from_threshold(game.app.surface, "#e0523e", (2, 2, 2)).count())
        assert pictures[0] > pictures[1] + 300
    finally:
        game.app.show(Screen())


@pytest.mark.parametrize(
    ("rule", "words"), [("hex.move", "2 hexes"), ("horse.bolt", "12 hexes"), ("hex.mishap", "Hedge")]
)
def test_a_lesson_measures_in_hexes(rule, words):
    path = find_lesson(rule)
    shown = perform_file(path)
    programme = programme_of(shown, shown, match_for(shown, path), rule)
    scenes = [
        Tableau(programme, step, STAGECRAFT).dress(Scene({}), step.end, True) for step in programme.steps
    ]
    said = [label.picture.args[0] for mark in marks_of(Labels, scenes) for label in mark.labels]
    assert words in said and not any(
        " in" in each for each in said if isinstance(each, str) and each[0].isdigit()
    )


def test_every_subject_is_a_rule():
    assert {subject.rule for subject in SUBJECTS} <= set(rulebook.rules())
