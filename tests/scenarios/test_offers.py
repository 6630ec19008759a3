"""A scenario's own options, and variants that extend another scenario."""

import pytest

from game.files.errors import BadInput
from game.files.places import ASSETS
from game.rules.skirmish.model import Where
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import rating
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.parts import Briefing, CarryOff, Landscaping, OnFoot
from game.scenarios.skirmish.parts.escorting import laden


@pytest.fixture
def variant(tmp_path):
    def load(text, of="finders-keepers"):
        (tmp_path / "mine.toml").write_text(f'extends = "{of}"\n{text}')
        return load_scenario(str(tmp_path / "mine.toml"))

    return load


def deployed(setup):
    game = setup.game(seed=1)
    while (choose := game.advance()) and not game.state.turn:
        game.answer(choose.default)
    return game


def part_of(setup, kind):
    return next((part for part in setup.parts if isinstance(part, kind)), None)


@pytest.mark.parametrize(
    ("name", "own"),
    [
        ("finders-keepers", {"table": ("4x4", "4x6", "4x8")}),
        ("finders-keepers-city", {}),
        ("mule-train", {"terrain": ("map", "take-turns"), "mules": ("most", "3", "4", "5", "6")}),
    ],
)
def test_a_scenario_offers_its_own_options_and_then_the_rules(name, own):
    offers = load_scenario(name).offers()
    assert {offer.name: offer.values for offer in offers[: len(own)]} == own
    assert len(offers) == len(own) + len(Options.__struct_fields__)
    assert all(offer.default == offer.values[0] for offer in offers if offer.values)


@pytest.mark.parametrize(("table", "length"), [("4x4", 48), ("4X6", 72), ("4x8", 96)])
def test_the_long_way_of_a_table_runs_from_the_city_to_the_stash(table, length):
    scenario = load_scenario("finders-keepers")
    setup = scenario.setup(options={"Table": table})
    field = setup.battlefield
    assert scenario.map_for(setup.chosen).battlefield == field
    assert field.size == (48, length)
    assert max(y for _, y in field.zone("stash").outline) < 12
    assert max(y for _, y in field.zone("west-corner").outline) == pytest.approx(length)


@pytest.mark.parametrize(("terrain", "by_turns"), [("map", False), ("take turns", True)])
def test_the_players_place_the_terrain_only_if_asked(terrain, by_turns):
    setup = load_scenario("mule-train").setup(options={"terrain": terrain})
    assert bool(part_of(setup, Landscaping)) == by_turns
    assert len(laden(deployed(setup).state)) == 6


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("finders-keepers", {"mules": 3}, "options: unknown key 'mules'"),
        ("finders-keepers", {"tabel": "4x6"}, "Did you mean 'table'"),
        ("finders-keepers", {"table": "9x9"}, "options: table: unknown value '9x9'"),
        ("mule-train", {"mules": 7}, "options: mules: unknown value '7'"),
    ],
)
def test_a_mistake_in_an_option_is_named(name, options, message):
    with pytest.raises(BadInput, match=message):
        load_scenario(name).setup(options=options)


def test_option_values_give_the_same_set_up_again_and_a_record_keeps_them():
    scenario = load_scenario("mule-train")
    setup = scenario.setup(options={"mules": 4, "ride-indoors": True})
    assert scenario.setup(setup.warbands, setup.option_values()) == setup
    assert len(laden(deployed(setup).state)) == 4


def test_the_setting_holds_both_ratings():
    setup = load_scenario("mule-train").setup()
    assert setup.setting.ratings == tuple(rating(warband.warriors) for warband in setup.warbands)


def test_a_file_sets_defaults_that_a_player_can_change(variant):
    scenario = variant('[options]\ntable = "4x6"\nmounting = "half-move"')
    defaults = {offer.name: offer.default for offer in scenario.offers()}
    assert (defaults["table"], defaults["mounting"]) == ("4x6", "half-move")
    assert scenario.table_map.battlefield.size == scenario.setup().battlefield.size == (48, 72)
    assert scenario.setup(options={"table": "4x4"}).battlefield.size == (48, 48)


def test_a_variant_changes_a_part_of_the_same_kind_and_puts_a_new_one_first(variant):
    parts = '[[parts]]\npart = "carry-off"\nshare = 1\n[[parts]]\npart = "on-foot"\nrule = "finders.on-foot"'
    setup = variant(f"rounds = 9\n{parts}").setup()
    assert part_of(setup, CarryOff) == CarryOff(rule="finders.victory", share=1)
    assert [type(part) for part in setup.parts[:2]] == [OnFoot, Briefing]
    assert (setup.scenario.name, setup.setting.rounds) == ("Finders Keepers", 9)


@pytest.mark.parametrize(
    ("scenario", "keys", "copied"),
    [
        ("mule-train", 'warbands = ["own.toml", "mercenaries"]', "warbands/mercenaries.toml"),
        ("griffon-and-wyvern", 'armies = ["own.toml", "wyvern-horde"]', "armies/ford-guard.toml"),
        ("escalation", 'forces = ["own.toml", "skull-host"]', "forces/last-line.toml"),
        ("the-lists", 'tables = "own.toml"', None),
    ],
)
def test_a_variant_finds_the_files_beside_its_parent(variant, tmp_path, scenario, keys, copied):
    (club := tmp_path / "club").mkdir()
    (club / "own.toml").write_bytes((ASSETS / copied).read_bytes() if copied else b"to-hit.parry = 5")
    (club / "parent.toml").write_text(f'extends = "{scenario}"\n{keys}')
    parent = load_scenario(str(club / "parent.toml"))
    assert variant("", of="club/parent.toml").setup().opening() == parent.setup().opening()


@pytest.mark.parametrize(
    ("of", "text", "message"),
    [
        ("mine.toml", "", "cannot extend itself"),
        ("mule-trane", "", "extends: unknown scenario 'mule-trane'. Did you mean 'mule-train'?"),
        ("mule-train", "options = 3", "options"),
        ("mule-train", "parts = 3", "parts"),
        ("mule-train", "[map]", "map"),
        ("mule-train", '[[parts]]\npart = "pay"\neach = "lots"', "'lots' is not a roll"),
        ("mule-train", '[[parts]]\npart = "train"\nnames = ["A", "A", "B"]', "all different"),
        ("mule-train", '[[parts]]\npart = "train"\nspecies = "yak"', "unknown mount 'yak'"),
        ("mule-train", '[[parts]]\npart = "ambush"\nkeep-away = 60', "keep-away leaves no room"),
        ("mule-train", '[[parts]]\npart = "escort"\nzone = "gate"', "unknown zone 'gate'"),
    ],
)
def test_a_mistake_in_a_variant_is_named(variant, of, text, message):
    with pytest.raises(BadInput, match=r"mine\.toml") as error:
        variant(text, of).setup()
    assert message in str(error.value)


def test_on_foot_every_mount_is_left_behind():
    state = deployed(load_scenario("finders-keepers-on-foot").setup(["mercenaries", "witch-hunters"])).state
    assert {model.where for model in state.models if model.is_mount} == {Where.LEFT}
    assert not any(model.mount for model in state.models)


def test_in_the_city_a_warband_brings_two_mounts():
    state = deployed(load_scenario("finders-keepers-city").setup()).state
    assert [sum(bool(model.mount) for model in state.on_table(side)) for side in (0, 1)] == [2, 2]
