"""`check` finds what would spoil a game, says where it is, and says what would mend it."""

import json
import re

import pytest
from msgspec.structs import replace

from game.scenarios.scenario import load_scenario, shipped_scenarios
from game.table.terrain import Going
from tests.cli.running import run
from tests.scenarios.designs import PARTS, design, draw_map, pen_round
from tests.table.tables import box

ROUND_THE_STASH = (14, 8, 22, 16)
TRAIN = """
[[parts]]
part = "train"
rule = "train.mules"
names = ["Ab", "Bo", "Cy"]
[[parts]]
part = "ambush"
rule = "train.deploy"
zone = "west"
toward = "east"
keep-away = 12
[[parts]]
part = "escort"
rule = "train.exit"
zone = "east"
[[parts]]
part = "tally"
"""


def spoilers(capsys, path):
    done = run(capsys, "check", path, "--json")
    found = done.json["spoilers"]
    assert done.err.splitlines() == [f"hoofbeat: warning: {path}: {each['text']}" for each in found]
    return [(each["kind"], each["text"]) for each in found]


def only(capsys, path, kind):
    ((found, text),) = spoilers(capsys, path)
    assert found == kind
    return text


@pytest.mark.parametrize("name", shipped_scenarios())
def test_a_shipped_scenario_has_none_on_any_of_its_tables(capsys, name):
    done = run(capsys, "check", name, "--json")
    assert (done.json["spoilers"], done.err) == ([], "")


@pytest.mark.parametrize(
    "terrain",
    [
        [],
        pen_round(*ROUND_THE_STASH, door=1.5),
        pen_round(*ROUND_THE_STASH, "hedge", 0.9),
        pen_round(*ROUND_THE_STASH, height=2),
        [box("building", *ROUND_THE_STASH, 3), *pen_round(*ROUND_THE_STASH, door=1.5)],
    ],
    ids=["bare", "a door", "a low hedge", "a wall to leap or climb", "indoors"],
)
def test_a_sound_design_has_none(capsys, tmp_path, terrain):
    assert spoilers(capsys, design(tmp_path, terrain)) == []


@pytest.mark.parametrize(
    ("terrain", "zone", "cause"),
    [
        ([], (0, 6, 3, 9), "it is 3 by 3 in. "),
        ([box("obstacle", 0, 7, 7, 18, 3, name="crag")], (0, 6, 7, 18), "the crag takes 91% of it"),
        ([], (-8, 6, -1, 18), "100% of it is off the table"),
    ],
)
def test_a_zone_with_no_room_is_an_error_whose_cure_works(capsys, tmp_path, terrain, zone, cause):
    done = run(capsys, "check", design(tmp_path, terrain, west=zone))
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert "zone 'west' has no room" in done.err and "on a mount's base" in done.err and cause in done.err
    side = int(re.search(r"Give them (\d+) by", done.err)[1])
    mended = design(tmp_path, warbands=["mercenaries"] * 2, west=(0, 6, side, 6 + side))
    assert spoilers(capsys, mended) == []


def test_each_table_is_checked_but_only_the_chosen_one_can_fail(capsys, tmp_path):
    path = design(tmp_path)
    draw_map(tmp_path / "tight.tmx", west=(0, 6, 2, 8))
    path.write_text(path.read_text().replace('"yard.tmx"', '{ wide = "yard.tmx", tight = "tight.tmx" }'))
    assert only(capsys, path, "no-set-up").startswith("With table=tight: Zone 'west' has no room")
    assert run(capsys, "check", path, "--set", "table=tight").status == 2


def test_zones_that_overlap_are_fatal_only_if_both_sides_cannot_set_up(capsys, tmp_path):
    assert "'west' and 'east' overlap at (3.5, 17)" in only(
        capsys, design(tmp_path, east=(0, 16, 7, 24)), "overlap"
    )
    assert spoilers(capsys, design(tmp_path, east=(0, 18, 12, 24))) == []
    done = run(capsys, "check", design(tmp_path, west=(0, 9, 5, 14), east=(0, 9.1, 5, 14.1)), "--json")
    assert (done.status, done.err.count("\n"), json.loads(done.out)["spoilers"][0]["fatal"]) == (2, 1, True)


@pytest.mark.parametrize(
    ("changes", "kind", "words"),
    [
        (
            {"terrain": pen_round(*ROUND_THE_STASH)},
            "out-of-reach",
            "the wall at (14.5, 12), 12 in high, is in",
        ),
        ({"terrain": pen_round(*ROUND_THE_STASH, "hedge", 3)}, "out-of-reach", "'stash' (18, 12)"),
        ({"terrain": pen_round(*ROUND_THE_STASH, height=3)}, "on-foot-only", "but no rider can: the wall"),
        (
            {"terrain": [box("building", *ROUND_THE_STASH, 3, roofed=True, name="barn")]},
            "out-of-reach",
            "on the roof of the barn",
        ),
        ({"west": (2, 6, 9, 18)}, "out-of-reach", "'west' (5.5, 12): it does not reach the table's edge"),
    ],
)
def test_an_objective_out_of_reach_is_told_of_once(capsys, tmp_path, changes, kind, words):
    assert words in only(capsys, design(tmp_path, **changes), kind)


def test_a_wall_that_only_stops_riders_is_no_fault_on_foot(capsys, tmp_path):
    parts = f'{PARTS}\n[[parts]]\npart = "on-foot"\nrule = "finders.on-foot"'
    assert spoilers(capsys, design(tmp_path, pen_round(*ROUND_THE_STASH, height=3), parts=parts)) == []


def test_a_high_wall_can_be_climbed_from_a_lower_one(capsys, tmp_path):
    terrain = [*pen_round(*ROUND_THE_STASH, height=7), box("wall", 13, 10, 14, 12, 3.5)]
    only(capsys, design(tmp_path, terrain), "on-foot-only")


def test_a_zone_off_the_table(capsys, tmp_path):
    found = spoilers(capsys, design(tmp_path, stash=(40, 10, 44, 14)))
    assert [kind for kind, _ in found] == ["out-of-reach", "off-the-table"]


def test_the_way_there_and_back_must_fit_the_rounds(capsys, tmp_path):
    found = spoilers(capsys, design(tmp_path, keys="rounds = 1"))
    assert [(kind, "by way of 'stash'" in text) for kind, text in found] == [("too-far", True)] * 2
    assert all("Allow at least 2 rounds" in text for _, text in found)
    assert spoilers(capsys, design(tmp_path, keys="rounds = 2")) == []


def test_sides_that_cannot_meet(capsys, tmp_path):
    river = box("water", 24, 0, 26, 24, going=Going.IMPASSABLE, name="river")
    found = spoilers(capsys, design(tmp_path, [river]))
    assert ["the river at" in text for _, text in found] == [True, True]
    assert found[1][1].startswith("The sides cannot come to blows")


@pytest.mark.parametrize(
    ("terrain", "keys", "kind", "words"),
    [
        ([box("wall", 24, 0, 24.5, 24, 1.5)], "", "on-foot-only", "but no mule can: the wall at (24.5, "),
        ([box("wall", 35, 4, 36, 20, 3)], "", "out-of-reach", "terrain blocks the table's edge"),
        ([], "rounds = 2", "too-far", "cannot lead the train off in 2 rounds"),
    ],
)
def test_a_train_must_get_to_its_exit(capsys, tmp_path, terrain, keys, kind, words):
    assert words in only(capsys, design(tmp_path, terrain, keys, TRAIN, ("muleteers", "orcs")), kind)


def gate(width, thickness=0.5, kind="wall", height=3):
    return [
        box(kind, 10, 3, 10 + thickness, 10, height),
        box(kind, 10, 10 + width, 10 + thickness, 20, height),
    ]


@pytest.mark.parametrize(
    ("terrain", "words"),
    [
        (gate(0.8), "is 0.8 in wide: too narrow for a mount"),
        (gate(0.9, thickness=6), "is 0.9 in wide"),
        ([box("wall", 10, 0.7, 10.5, 20, 3)], "between the wall and the table's edge at (10, 0.3)"),
        (gate(0.3), ""),
        (gate(1.5), ""),
        (gate(0.8, kind="hedge", height=0.9), ""),
        ([*gate(0.8), box("wall", 10, 10, 10.5, 10.8, 3)], ""),
        ([*gate(0.8, thickness=2), box("wall", 12, 3, 13, 20, 3)], ""),
    ],
    ids=["gate", "alley", "edge", "crack", "wide", "low", "filled", "niche"],
)
def test_a_map_alone_has_its_deceptive_gaps_found(capsys, tmp_path, terrain, words):
    found = spoilers(capsys, draw_map(tmp_path / "yard.tmx", terrain))
    assert [(kind, words in text) for kind, text in found] == [("narrow-gap", True)] * bool(words)


def joust(walls=(), phases=100):
    """The spoilers of The Lists, with these hexes for its walls. They are counted from Aldous."""
    setup = load_scenario("the-lists").setup()
    state = setup.opening()
    q, r = state.carrier(state.man(0)).placed.at
    board = replace(state.board, walls=frozenset((q + dq, r + dr) for dq, dr in walls), high=frozenset())
    state = replace(state, setting=replace(state.setting, board=board, phases=phases))
    return [(each.flaw, each.text) for each in replace(setup, start=state).spoilers()]


def test_on_hexes_a_rider_must_have_a_way_to_the_enemy_and_time_to_take_it():
    def walls_round(*way):
        return {(q, r) for q in range(-6, 11) for r in range(-6, 7)} - set(way)

    straight = [(q, 0) for q in range(11)]
    crooked = [*straight[:5], *((q, 1) for q in range(4, 11))]
    assert joust(walls_round(*straight)) == []
    assert joust(walls_round(*straight[:2]))[0][0] == "out-of-reach"
    ((flaw, text), *_) = joust(walls_round(*crooked))
    assert flaw == "on-foot-only" and text.startswith("Aldous can get at the enemy from [8, 15] on foot")
    ((flaw, text),) = joust(phases=1)
    assert flaw == "too-far" and "39 hexes apart" in text
