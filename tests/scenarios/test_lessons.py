import re

import pytest

from game.engine.journal import rules_named, told
from game.files.errors import BadInput
from game.rules import rulebook
from game.scenarios.lessons.file import FOLDER, find_lesson, shipped_lessons
from game.scenarios.lessons.playing import perform_file
from game.scenarios.skirmish.lesson import RosterLesson
from tests.lessons import perform_once

LESSON = """
title = "A shot"
shows = ["shoot.hit"]
phase = "shooting"

[[models]]
name = "Piet"
at = [6, 7]
gear = ["bow"]

[[models]]
name = "Snik"
side = 1
at = [12, 7]

[[steps]]
caption = "He shoots."
order = { do = "shoot", model = "Piet", target = "Snik" }
dice = [4, 4, 3]

[expect]
Snik = { state = "stunned" }
"""


@pytest.fixture
def altered(tmp_path):
    def write(old, new):
        assert LESSON.count(old) == 1
        path = tmp_path / "shot.toml"
        path.write_text(LESSON.replace(old, new), "utf-8")
        return path

    return write


@pytest.mark.parametrize("path", sorted(FOLDER.rglob("*.toml")), ids=lambda path: path.stem)
def test_a_shipped_lesson_plays_as_written(path):
    performance = perform_once(path)
    lesson = performance.lesson
    assert isinstance(lesson, RosterLesson) or lesson.expect or lesson.ending or lesson.holdings
    assert {rule for entry in performance.entries for rule in rules_named(entry)} <= set(rulebook.rules())


def test_no_lesson_is_hidden_by_another_of_the_same_name():
    assert len(shipped_lessons()) == len(list(FOLDER.rglob("*.toml")))


def test_every_rule_is_the_point_of_a_lesson():
    assert [rule for rule in rulebook.rules() if shipped_lessons()[find_lesson(rule)].shows[0] != rule] == []


def test_a_lesson_is_found_by_rule_by_name_or_by_file():
    path = find_lesson("Whoa_Boy.Thrown")
    assert path == find_lesson("thrown and bolting") == find_lesson(str(path))


@pytest.mark.parametrize(
    ("asked", "message"),
    [("whoa-boy.throne", "Did you mean 'whoa-boy.thrown'"), ("gone.toml", "no such file")],
)
def test_an_unknown_lesson_is_refused(asked, message):
    with pytest.raises(BadInput, match=message):
        find_lesson(asked)


def test_a_scene_stops_at_its_own_last_die():
    performance = perform_file(find_lesson("weapon.club"))
    assert told(performance.scenes[-1].entries[-1], performance.name) == "Durg is stunned."
    assert (performance.end.turn, performance.game.state.turn) == (1, 2)


def test_names_and_keys_are_read_as_people_type_them(altered):
    path = altered(
        '{ do = "shoot", model = "Piet", target = "Snik" }',
        '{ Do = "Shoot", Model = "piet", target = "SNIK" }',
    )
    assert perform_file(path).end.models[1].is_down


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[4, 4, 3]", "[4, 4]", "too few dice: wound.injury wants D6"),
        ("[4, 4, 3]", "[4, 4, 3, 1]", "step 1: there never comes a roll for the dice [1]"),
        ("[4, 4, 3]", "[4, 4, 7]", "step 1: wound.injury rolls D6, which cannot show [7]"),
        ("[4, 4, 3]", "[4, 4, 1]", "expect: snik: state: expected stunned, but found knocked-down"),
        ('state = "stunned"', "at = [12, 8]", "expect: snik: at: expected (12.0, 8.0)"),
        ('state = "stunned"', "wounds = 1", "wounds: expected 1, but found 0"),
        ('state = "stunned"', "mounted = true", "mounted: expected True"),
        ('state = "stunned"', 'marks = ["hidden"]', "marks: expected"),
        ('state = "stunned"', 'touching = ["Piet"]', "touching: expected ['piet'], but found []"),
        ('phase = "shooting"', "left-lying = 1", "left-lying: expected 1, but found 0"),
        ("[expect]", '[ending]\ncause = "rout"\n[expect]', "ending: the game is not over"),
        ('["shoot.hit"]', '["shoot.hit", "wound.helmet"]', "shows: wound.helmet never fires"),
        ("dice =", 'refused = "shoot.who"\ndice =', "should be refused by shoot.who, but it is allowed"),
        ('gear = ["bow"]', "", "step 1: the order is refused by shoot.who: Piet has no missile weapon."),
    ],
)
def test_a_lesson_that_is_not_true_fails(altered, old, new, message):
    with pytest.raises(BadInput, match=f"shot.toml: .*{re.escape(message)}"):
        perform_file(altered(old, new))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('title = "A shot"', "", "missing key `title`"),
        ('["shoot.hit"]', "[]", "shows: "),
        ("gear =", "geer =", "Did you mean 'gear'?"),
        ('["bow"]', '["bowe"]', "Piet: unknown gear 'bowe'. Did you mean 'bow'?"),
        ('target = "Snik"', 'target = "Snick"', "step 1: order: unknown model 'Snick'. Did you mean 'snik'?"),
        ('do = "shoot"', 'do = "shot"', "Did you mean 'shoot'?"),
        ("Snik = {", "Nobody = {", "unknown model 'nobody'"),
        ('name = "Snik"', 'name = "piet"', "each needs a name of its own"),
        ("[12, 7]", "[6.5, 7]", "Snik: there is no room for the base at [6.5, 7.0]"),
        ("[12, 7]", "[99, 7]", "there is no room"),
        (
            "[12, 7]",
            '[12, 7]\nmount = "warhorse"\n[[terrain]]\nkind = "wall"\nbox = [10, 5, 14, 9]',
            "no room",
        ),
        ("side = 1", 'side = 1\nprofile = "4 3"', "Snik: a profile is nine whole numbers"),
        ("side = 1", "side = 1\ncarrying = 1000000000", "models: entry 2: carrying"),
        ("side = 1", "side = 1\nbolting = 90", "models: entry 2: only an animal is led or bolts"),
        ("side = 1", 'side = 1\nstate = "reared"', "only a rider can be reared"),
        ("side = 1", 'side = 1\nmount = "warhorse"\nstate = "stunned"', "a rider cannot be down"),
        ("side = 1", 'animal = "warhorse"\ngear = ["sword"]', "an animal has no mount, gear"),
        (
            "side = 1",
            'animal = "warhorse"\nled-by = "Piet"',
            "Piet: a drover is a standing warrior who touches",
        ),
        ('phase = "shooting"', 'phase = "over"', "phase: choose from recovery"),
        ('phase = "shooting"', "size = [-1, 5]", "size: "),
        ('phase = "shooting"', 'terrain = [{ kind = "wall" }]', "the wall needs a box or an outline"),
        ('phase = "shooting"', 'scenario = "finders-keepers"\nterrain = [{ kind = "wall" }]', "not both"),
        ("dice =", 'measure = [["Piet", "Snick"]]\ndice =', "step 1: unknown model 'Snick'"),
        ("dice =", 'rings = [{ of = "Piet", inches = -1 }]\ndice =', "rings: entry 1: inches"),
        ("[expect]", '[[steps]]\ncaption = ""\nshot = true\n[expect]', "step 2: shot: no rule of `shows`"),
        ("dice =", 'answer = "yes"\ndice =', "steps: entry 1: a step has an order or an answer, not both"),
        (
            'order = { do = "shoot", model = "Piet", target = "Snik" }',
            'refused = "shoot.who"',
            "need an order",
        ),
    ],
)
def test_a_mistake_in_a_lesson_is_named(altered, old, new, message):
    with pytest.raises(BadInput, match=f"shot.toml: .*{re.escape(message)}"):
        perform_file(altered(old, new))


def test_a_lesson_cannot_stop_in_the_middle_of_a_question(tmp_path):
    text = find_lesson("charge.intercept").read_text("utf-8")
    path = tmp_path / "cut-short.toml"
    path.write_text(text[: text.index("[[steps]]", text.index("[[steps]]") + 1)], "utf-8")
    with pytest.raises(BadInput, match=r"a question of charge\.intercept is left unanswered"):
        perform_file(path)
