from game.scenarios.lessons.courses import course_of
from game.scenarios.lessons.file import find_lesson, shipped_lessons
from game.scenarios.lessons.grounds import lesson_grounds
from game.scenarios.sandbox.sources import bare_fields
from game.ui.art.land.picture import BAKED, digest
from tests.lessons import TWO_SHOTS, written


def test_whoa_boy_is_taught_from_the_plain_rule_to_its_exceptions():
    course = course_of(find_lesson("whoa-boy.thrown"))
    assert [path.stem for path in course.lessons] == [
        "a-wounded-rider",
        "rearing",
        "thrown-and-bolting",
        "crashing-down",
        "the-worst-of-two",
        "struck-from-the-saddle",
    ]
    assert (course.neighbour(-1).stem, course.neighbour(-3), course.neighbour(4)) == ("rearing", None, None)


def test_every_shipped_lesson_is_in_one_course_and_a_users_is_in_none(tmp_path):
    courses = {course_of(path).lessons for path in shipped_lessons()}
    assert sorted(path for course in courses for path in course) == sorted(shipped_lessons())
    assert course_of(written(tmp_path, TWO_SHOTS)) is None


def test_every_lessons_ground_and_bare_field_is_baked():
    is_baked = [any(BAKED.glob(f"{digest(ground)}-*")) for ground in (*lesson_grounds(), *bare_fields())]
    assert is_baked and all(is_baked), "run: python -m game.ui.art.land"
