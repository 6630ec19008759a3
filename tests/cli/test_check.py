import json
from pathlib import Path

import pytest

from game.files.places import ASSETS, MAPS
from tests.cli.running import run

RATING = ASSETS / "lessons" / "rosters" / "taking-their-measure.toml"
SKINNER = RATING.with_name("hiring-a-skinner.toml")
ODDS_FILE = Path(__file__).parents[2] / "docs" / "examples" / "lance.toml"
MAP = """<map orientation="orthogonal" width="8" height="6" tilewidth="10" tileheight="10">
<objectgroup name="Things">
<object id="1" class="wall" x="10" y="20" width="30" height="5">
<properties><property name="height" value="2.5"/></properties></object>
<object id="2" class="wal" x="50" y="40" width="10" height="10"/>
</objectgroup></map>"""


def test_a_legal_warband_is_costed_and_rated(capsys):
    found = run(capsys, "check", ASSETS / "warbands" / "orcs.toml", "--json").json
    assert [found[key] for key in ("legal", "cost", "gold", "rating", "breaches")] == [
        True,
        734,
        750,
        130,
        [],
    ]


def test_an_illegal_warband_has_every_breach_printed_and_one_message(capsys, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(
        (ASSETS / "warbands" / "orcs.toml").read_text("utf-8").replace("short-bow", "sling"), "utf-16"
    )
    done = run(capsys, "check", path, "--set", "gold=500")
    assert (done.status, done.out.count("Not allowed"), done.err.count("\n")) == (2, 4, 1)
    assert str(path) in done.err
    assert "no sling (warband.build)" in done.err
    done = run(capsys, "check", path, "--json")
    assert (done.status, len(json.loads(done.out)["breaches"])) == (2, 3)


def test_a_map_is_measured_and_a_strange_class_is_warned_of(capsys, tmp_path):
    (tmp_path / "yard.tmx").write_text(MAP, "utf-8")
    done = run(capsys, "check", tmp_path / "yard.tmx", "--json")
    assert (done.json["board"], done.json["size"]) == ("inch", [8, 6])
    assert done.json["terrain"] == [{"kind": "wall", "height": 2.5, "bounds": [1, 2, 4, 2.5], "area": 1.5}]
    assert "'wal'" in done.err


@pytest.mark.parametrize(
    ("file", "kind"),
    [
        ("Dark Elves", "warband"),
        (MAPS / "finders-keepers.toml", "scenario"),
        (ASSETS / "lessons" / "riding" / "the-right-saddle.toml", "lesson"),
        (RATING, "lesson"),
        (ODDS_FILE, "odds"),
    ],
)
def test_the_kind_of_file_is_told_from_its_keys(capsys, file, kind):
    assert run(capsys, "check", file, "--json").json["kind"] == kind


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "cannot be read"),
        ("name = ", "not valid TOML"),
        ('name = "Mine"', "not a warband"),
        ('map = "lost.tmx"', "missing key"),
        (
            RATING.read_text("utf-8").replace("= 78", "= 77"),
            "roster 1: rating: expected 77",
        ),
        (
            SKINNER.read_text("utf-8").replace('"undead"', '"orks"'),
            "roster 2: unknown list",
        ),
        (SKINNER.read_text("utf-8").replace("breaches", "#"), "breaches: expected []"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_named_with_the_cause(capsys, tmp_path, content, message):
    path = tmp_path / "mine.toml"
    if content:
        path.write_text(content, "utf-8")
    done = run(capsys, "check", path)
    assert (done.status, done.out) == (2, "")
    assert done.err.startswith(f"hoofbeat: {path}: ")
    assert message in done.err


def test_a_roster_lesson_is_printed_and_given_as_json(capsys):
    assert (
        "No Mule Skinner will join Undead.  [skinner.hire]"
        in run(capsys, "demo", "skinner.hire", "--text").out
    )
    assert "warband.rating" in {
        event["rule"] for event in run(capsys, "demo", "warband.rating", "--json").json
    }


def test_a_scenario_lists_its_own_options_as_they_stand(capsys):
    assert "--sweep: wounds=4, rounds=6" in run(capsys, "check", "powder-cart", "--set", "wounds=4").out
