"""What the giants' lessons leave on the table."""

from itertools import combinations

import pytest

from game.ui.art.miniatures import WRECKED
from game.ui.table.labelling import Labels, page_of, pooled
from game.ui.table.oblongs import box_round
from tests.ui.battle.test_stage_lessons import shot  # noqa: F401


def labels_of(slides):
    [labels] = (mark for mark in pooled(slides.scene().marks) if isinstance(mark, Labels))
    return labels


@pytest.mark.parametrize("rule", ["super-heavy.heavy", "titan.escalation"])
def test_no_label_covers_another_and_no_giant_is_cut_off(shot, rule):  # noqa: F811
    slides = shot(rule)
    camera = slides.theatre.camera
    places = [slip.ink for slip in page_of([labels_of(slides)], (), camera).slips]
    assert len(places) >= 7
    assert not any(one.colliderect(other) for one, other in combinations(places, 2))
    for box in (box_round(piece.base) for piece in slides.scene().pieces.values()):
        assert all(camera.clear.collidepoint(camera.to_screen(at)) for at in (box.topleft, box.bottomright))


def test_a_wreck_stays_for_the_step_in_which_it_explodes(shot):  # noqa: F811
    assert [each.look.posture for each in shot("super-heavy.explosion").scene().ghosts] == [WRECKED]


def test_the_scoreboard_names_a_giant_the_winner_with_the_lower_sum(shot):  # noqa: F811
    pictures = (label.picture for label in labels_of(shot("giant.wins")).labels)
    [board] = (each.__self__ for each in pictures if hasattr(each, "__self__"))
    assert board.scores[board.winner].total < board.scores[1 - board.winner].total
