import pytest
from msgspec.structs import replace

from game.engine.requests import Refusal
from game.files.errors import BadInput
from game.files.places import MAPS
from game.rules.hex.orders import Plot, Plots
from game.rules.hex.pieces import Bridle, Standing
from game.rules.hex.state import Stage
from game.scenarios.hex.workshop import WORKSHOP
from game.scenarios.sandbox.saving import save_lesson, save_scenario
from game.scenarios.sandbox.sources import MAP, source_at, sources
from game.scenarios.scenario import load_scenario
from game.table.tiled import load_map
from game.table.tiled.hex_writer import as_hex_tmx
from tests.cli.running import run
from tests.scenarios.sandbox.hex_bench import HexBench


@pytest.fixture
def bench():
    """A knight rides east, and a brigand stands in the next row."""
    bench = HexBench()
    bench.add("Knight", (4, 6))
    bench.add("Brigand", (12, 7), side=1)
    return bench


def ride_past(bench):
    bench.set("Knight", "horse-speed", 10)
    bench.set("Knight", "horse-run", 10)
    bench.play_on()
    bench.answer(Plots((Plot(0, "14F"),)))
    bench.answer(Plots())


def test_a_map_is_offered_only_to_the_rules_that_fit_it():
    offered = [each.path.stem for each in sources() if each.kind == MAP]
    assert {"the-lists", "finders-keepers"} <= set(offered) and len(set(offered)) == len(offered)
    assert source_at(MAPS / "the-lists.tmx").loaded().rulesets == ("hex",)
    assert "hex" not in source_at(MAPS / "finders-keepers.tmx").loaded().rulesets


def test_everything_in_stock_can_be_added():
    bench = HexBench()
    for row, stock in enumerate(WORKSHOP.stock(bench.state)):
        edit = bench.add(stock.key, (5, row))
        assert bench.state.pieces[edit.handle.id].name == stock.label


@pytest.mark.parametrize(
    ("at", "reason"),
    [
        ((12, 7), "That hex is filled by Brigand."),
        ((11, 7), "The hex for the horse's head is filled by Brigand."),
        ((39, 2), "The hex for the horse's head is off the map."),
    ],
)
def test_a_horse_needs_both_its_hexes(bench, at, reason):
    with pytest.raises(Refusal) as refused:
        bench.add("Hack", at)
    assert refused.value.reason == reason


def test_a_copy_has_its_own_names_and_horse(bench):
    bench.do("copy", "Knight")
    assert bench.state.horse_of(bench.model("Knight 2")).name == "Knight's horse 2"
    with pytest.raises(Refusal, match="called"):
        bench.set("Brigand", "name", "knight_2")


def test_a_rider_gets_down_and_up_again(bench):
    bench.set("Knight", "mount", "none")
    assert (bench.model("Knight").bridle, bench.tile_of("Knight")) == (Bridle.NONE, (3, 5))
    bench.set("Knight", "down", 2)
    bench.set("Knight", "mount", "1")
    knight = bench.model("Knight")
    assert (knight.bridle, knight.is_down, bench.tile_of("Knight")) == (Bridle.SHIELD, False, (4, 6))
    bench.set("Knight", "shield_actions", 0)
    assert bench.model("Knight").bridle is Bridle.WEAPON


def test_one_who_is_knocked_out_leaves_his_horse_and_can_be_brought_back(bench):
    bench.set("Knight", "damage", 40)
    bench.set("Knight", "out", True)
    assert (bench.model("Knight").standing, bench.model("Knight's horse").rider) == (Standing.OUT, None)
    bench.add(WORKSHOP.stock(bench.state)[-1].key, (2, 2))
    assert (bench.model("Knight").damage, bench.tile_of("Knight")) == (0, (2, 2))


def test_a_horse_that_is_set_bolting_goes_its_way(bench):
    for key, value in (("horse-bolting", True), ("horse-course", "1"), ("horse-distance", 4)):
        bench.set("Knight", key, value)
    bench.set("", "stage", "movement")
    bench.play_on()
    bench.answer(Plots())
    bench.answer(Plots())
    assert bench.tile_of("Knight") == (6, 10)


def test_a_blow_in_passing_outlasts_an_edit_unless_one_of_the_two_is_moved(bench):
    ride_past(bench)
    openings = bench.state.openings
    assert bench.state.stage is Stage.DECLARING and openings and all(each.passing for each in openings)
    bench.set("Brigand", "armour", "pl")
    assert bench.state.openings == openings
    bench.do("move", "Brigand", bench.point((30, 20)))
    assert (bench.state.stage, bench.state.openings) == (Stage.DECLARING, ())


def test_what_is_saved_plays_at_once(bench, tmp_path, capsys):
    ride_past(bench)
    lesson, scenario = tmp_path / "pass.toml", tmp_path / "go-on.toml"
    save_lesson(bench.match, bench.game, "The pass", lesson)
    save_scenario(bench.match, bench.game, "Go on", scenario)
    assert [run(capsys, "check", each, "--json").json["kind"] for each in (lesson, scenario)] == [
        "lesson",
        "scenario",
    ]
    assert "Knight plots 14 hexes" in run(capsys, "demo", lesson, "--text").out
    scenario.write_text(scenario.read_text("utf-8").replace("ruleset =", "phases = 3\nruleset ="), "utf-8")
    assert run(capsys, "simulate", scenario, "--games", 1, "--json").json["games"] == 1


def test_a_lesson_is_refused_with_tables_that_it_would_not_have(tmp_path, private_data):
    private_data.mkdir(parents=True)
    (private_data / "hex-tables.toml").write_text("to-hit.dodge = 60", "utf-8")
    bench = HexBench()
    bench.add("Knight", (4, 6))
    with pytest.raises(BadInput, match="others for to-hit"):
        save_lesson(bench.match, bench.game, "Mine", tmp_path / "mine.toml")


@pytest.mark.parametrize(
    ("resume", "message"),
    [
        ('order = ["Ann"]', "name each man and horse once"),
        ('due = [{ do = "strike", who = "Ann", whom = "Bob" }]', "no `strike` of Ann can be due"),
        ('due = [{ do = "control", who = "Ann" }]', "no `control` of Ann"),
        ("doings.Ann.distance = 3", "`distance` has no meaning for a man"),
        ("doings.Anne.busy = true", "Did you mean 'ann'?"),
        (
            'meetings = [{ striker = "Ann", target = "Ann", poses = [[[1, 1], 0], [[2, 1], 0]] }]',
            "could not strike",
        ),
    ],
)
def test_a_moment_that_cannot_be_is_refused(tmp_path, resume, message):
    (tmp_path / "map.tmx").write_text(
        '<map orientation="hexagonal" width="9" height="7" tilewidth="32" tileheight="36"/>'
    )
    (tmp_path / "bad.toml").write_text(f"""name = "Bad"
ruleset = "hex"
map = "map.tmx"
sides = [{{ name = "A" }}, {{ name = "B" }}]
fighters = [{{ name = "Ann", at = [1, 1] }}, {{ name = "Bob", side = 1, at = [7, 5] }}]
[resume]
phase = 2
stage = "blows"
{resume}""")
    with pytest.raises(BadInput, match="resume") as refused:
        load_scenario(str(tmp_path / "bad.toml"))
    assert message in str(refused.value)


@pytest.mark.parametrize("name", ["the-lists.tmx", "ride-them-down.tmx"])
def test_a_hex_map_is_written_as_it_was_read(name, tmp_path):
    table_map = load_map(MAPS / name)
    (tmp_path / name).write_bytes(as_hex_tmx(table_map, table_map.board))
    again = load_map(tmp_path / name)
    assert (again.board, again.materials, again.warnings) == (table_map.board, table_map.materials, ())
    for one, other in zip(again.battlefield.terrain, table_map.battlefield.terrain, strict=True):
        assert replace(one, outline=other.outline) == other
        assert sum(one.outline, ()) == pytest.approx(sum(other.outline, ()), abs=0.003)
