import pytest

from game.scenarios.lessons.file import FOLDER, find_lesson
from tests.ui.lessons.test_viewer import Viewer
from tests.ui.reading import assert_legible, words_on


def at_the_end_of(step, viewer):
    viewer.slides.show(step, at_end=True)
    viewer.frame()
    return words_on(viewer.slides.table), words_on(viewer.slides.umpire.card)


def test_a_step_is_told_a_line_at_a_time_and_the_warrior_changes_with_it():
    viewer = Viewer(find_lesson("after.injuries"))
    viewer.slides.show(1)
    seen = []
    while not viewer.slides.at_rest:
        viewer.screen.update(1)
        viewer.frame()
        seen.append(viewer.slides.table.values.season.people[1].hire.career.injuries)
    assert seen == [(), (), ("leg-wound",)]


def test_the_card_has_the_lit_row_of_the_steps_own_roll_and_going_back_takes_it_away():
    viewer = Viewer(find_lesson("after.injuries"))
    assert "13: Dead" in at_the_end_of(3, viewer)[1]
    table, card = at_the_end_of(1, viewer)
    assert "Berthold" in table and "22: Leg wound" in card and "Dead" not in table + card


def test_an_answer_is_shown_with_its_question():
    table, _ = at_the_end_of(4, Viewer(find_lesson("after.injuries")))
    assert "Captives" in table and "Jost" in table and "ransom of 15 gc" in table


def test_a_refused_order_is_shown_with_its_reason():
    table, card = at_the_end_of(2, Viewer(find_lesson("after.rarity")))
    assert "rare" in table and "Rare things" in card


def test_the_card_opens_its_rule():
    viewer = Viewer(find_lesson("after.mounts"))
    at_the_end_of(1, viewer)
    viewer.click_spot(viewer.slides.umpire.card, "footer:after.mounts")
    assert viewer.rules == ["after.mounts"]


@pytest.mark.parametrize("path", sorted((FOLDER / "aftermath").iterdir()), ids=lambda path: path.stem)
def test_every_step_can_be_read(path):
    viewer = Viewer(path)
    for step in range(viewer.slides.count):
        at_the_end_of(step, viewer)
        assert_legible(viewer.slides.table)
