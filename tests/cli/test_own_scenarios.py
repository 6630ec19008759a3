"""A designer's scenario is found wherever the docs say, and its mistakes are named."""

import pytest

from game.scenarios.sandbox.folders import user_scenarios
from game.scenarios.scenario import load_scenario
from tests.cli.running import run
from tests.scenarios.designs import design

PARTS = {
    "stash": 'zone = "stash"\ncounters = 2',
    "train": 'names = ["Ab", "Bo", "Cy"]',
    "escort": 'zone = "east"',
    "deploy": 'zones = ["west", "east"]',
}


def with_parts(folder, *kinds):
    parts = (f'[[parts]]\npart = "{kind}"\n{PARTS.get(kind, "")}\n' for kind in (*kinds, "deploy"))
    return design(folder, parts="".join(parts))


def rewrite(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.fixture
def cart(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run(capsys, "new", "cart")
    return tmp_path / "cart"


def test_folders_in_the_data_folder_are_listed_and_go_by_their_names(capsys, private_data):
    folders = [private_data / "scenarios" / name for name in ("Old Mill", "cart")]
    for folder in folders:
        run(capsys, "new", folder)
        rewrite(folder / "scenario.toml", "My scenario", folder.name)
        (folder / "raiders.toml").write_text('list = "orcs"')
    assert user_scenarios() == [folder / "scenario.toml" for folder in folders]
    assert load_scenario("cart").title == "cart"
    assert run(capsys, "check", "old-mill", "--json").json["name"] == "Old Mill"


def test_two_of_one_name_are_both_named(capsys, private_data):
    run(capsys, "new", private_data / "scenarios" / "cart")
    (private_data / "scenarios" / "cart.toml").write_text('extends = "powder-cart"')
    done = run(capsys, "check", "cart")
    assert done.status == 2 and "cart.toml" in done.err and "scenario.toml" in done.err


def test_a_folder_stands_for_its_scenario(capsys, cart):
    assert {load_scenario(name).title for name in ("cart", "cart/", str(cart))} == {"My scenario"}
    assert run(capsys, "check", "cart").out.startswith("A sound scenario")
    assert "holds no scenario.toml" in run(capsys, "check", "cart/tilesets").err


def test_a_map_in_place_of_its_scenario(capsys, cart):
    done = run(capsys, "simulate", "cart/field.tmx")
    assert done.status == 2 and "this is a map" in done.err and "scenario.toml" in done.err


def test_a_map_named_without_its_suffix(capsys, cart):
    rewrite(cart / "scenario.toml", "field.tmx", "field")
    assert "Did you mean 'field.tmx'?" in run(capsys, "check", "cart").err


@pytest.mark.parametrize(
    ("kinds", "missing"),
    [
        ("escort tally", "train"),
        ("train escort", "tally"),
        ("train tally", "escort"),
        ("carry carry-off", "stash"),
        ("stash carry-off", "carry"),
        ("stash carry", "carry-off"),
    ],
)
def test_a_missing_part_is_named(capsys, tmp_path, kinds, missing):
    (found,) = run(capsys, "check", with_parts(tmp_path, *kinds.split()), "--json").json["spoilers"]
    assert f'part = "{missing}"' in found["text"] and not found["fatal"]


@pytest.mark.parametrize(("written", "said"), [("", "it has no class"), ("zoen", "its class is 'zoen'")])
def test_a_zone_of_the_wrong_class(capsys, tmp_path, written, said):
    path = design(tmp_path)
    rewrite(tmp_path / "yard.tmx", 'name="west" type="zone"', f'name="west" type="{written}"')
    done = run(capsys, "check", path, "--json")
    assert (done.status, done.out) == (2, "")
    assert f"The map has an object of that name, but {said}. Set its class to `zone`." in done.err
    assert ("unknown class 'zoen' is ignored. Did you mean 'zone'?" in done.err) == bool(written)


def test_a_goal_takes_any_number_that_its_part_does(tmp_path):
    (path := tmp_path / "long.toml").write_text('extends = "powder-cart"\n[options]\nrounds = 20')
    scenario = load_scenario(str(path))
    assert all(offer.default in offer.values for offer in scenario.own_offers())
    *_, destroy, survive = scenario.setup(options={"Wounds": "100"}).parts
    assert (destroy.wounds, survive.rounds) == (100, 20)


@pytest.mark.parametrize(
    ("scenario", "setting", "said"),
    [("powder-cart", "wounds=101", "100"), ("mule-train", "mules=15", "most, 3, 4, 5, 6")],
)
def test_a_number_out_of_range_is_no_misspelling(capsys, scenario, setting, said):
    done = run(capsys, "check", scenario, "--set", setting)
    assert done.status == 2 and said in done.err and "Did you mean" not in done.err
