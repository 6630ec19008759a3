import re

import pytest

from game.files.errors import BadInput
from game.files.places import ASSETS
from game.rules.skirmish import catalogue
from game.rules.skirmish.kit import ATTACK_ANIMALS
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster.lists import lists
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.parts.ambush import underdogs
from game.scenarios.skirmish.warbands import FOLDER, check_legal, load_warband, shipped_warbands


@pytest.fixture
def orcs_with(tmp_path):
    def load(old, new):
        text = (FOLDER / "orcs.toml").read_text("utf-8")
        assert old in text
        (tmp_path / "mine.toml").write_text(text.replace(old, new), "utf-8")
        return load_warband("mine.toml", tmp_path)

    return load


@pytest.mark.parametrize("name", shipped_warbands())
def test_a_ready_made_warband_is_legal_at_750_gc(name):
    warband = load_warband(name)
    review = warband.reviewed(Options()).result
    assert (review.breaches, review.purse) == ((), 750)
    assert 9 <= len(warband.warriors) <= 14


def test_every_list_has_a_warband_of_its_own_name():
    assert [load_warband(name).roster.list for name in lists()] == list(lists())
    assert len(lists()) == 8


def test_between_them_the_ready_made_warbands_field_everything():
    warriors = [warrior for name in shipped_warbands() for warrior in load_warband(name).warriors]
    riders = [warrior for warrior in warriors if warrior.mount]
    skilled = [rider for rider in riders if rider.mount.kit.species in rider.kit.rides]
    cavalry = {id for id, entry in catalogue.traits().items() if entry.list == "cavalry"}
    assert {rider.mount.kit.species for rider in riders} == set(catalogue.mounts())
    assert {trait.id for rider in skilled for trait in rider.kit.traits} >= cavalry
    assert {warrior.kit.species for warrior in warriors} >= set(ATTACK_ANIMALS)
    assert {warrior.title for warrior in warriors} >= {"Freelancer", "Mule Skinner"}
    assert "whip" in {item.id for warrior in warriors for item in warrior.kit.gear}
    assert {trait.lore for warrior in warriors for trait in warrior.kit.traits} >= {"lesser", "necromancy"}


@pytest.mark.parametrize("raiders", ["orcs", "goblins"])
def test_the_muleteers_defend_against_the_greenskins(raiders):
    assert underdogs(load_scenario("mule-train").setup((raiders, "muleteers")).opening()) == [1]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('type = "boss"', 'type = "bos"', "Gorrak: unknown type 'bos'. Did you mean 'boss'?"),
        ('"helmet"]', '"barding"]', "Gorrak: a war boar cannot wear barding"),
        ('"Urgoth"', '"Snagga"', "'Snagga' is repeated"),
        ('list = "orcs"', 'list = "ogres"', "unknown list 'ogres'"),
        ("gold = 750", "gold = -1", "gold: "),
        ('type = "shaman"', 'type = "troll"', "Wizgit: a Troll belongs under [[henchmen]]"),
        ('type = "goblin"', 'type = "wardog"', "Snik: a Wardog belongs among a hero's `wardogs`"),
        ('["Zag", "Krunk"]', "[]", "henchmen: entry 2: members"),
        (
            "summary =",
            'hired-swords = [{ name = "Tam", type = "mule-skinner" }]\nsummary =',
            "Tam: a Mule Skinner needs the species that he `handles`",
        ),
    ],
)
def test_a_mistake_in_a_warband_is_named(orcs_with, old, new, message):
    with pytest.raises(BadInput, match=f"mine.toml: .*{re.escape(message)}"):
        orcs_with(old, new)


def test_an_illegal_warband_is_refused_with_its_file_cause_and_rule(orcs_with):
    warband = orcs_with('"war-boar"', '"warhorse"')
    with pytest.raises(
        BadInput, match=r"mine\.toml: .*No warhorse will carry Gorrak \(Boss\) \(beast\.who-rides\)"
    ):
        check_legal(warband, Options())


def test_a_file_that_gives_no_purse_has_500_gc(orcs_with):
    warband = orcs_with("gold = 750", "")
    check_legal(warband, Options(gold=750))
    with pytest.raises(BadInput, match="734 gc, which is 234 over its purse"):
        check_legal(warband, Options())


def test_names_are_read_as_people_type_them(orcs_with):
    warband = orcs_with(
        'skills = ["ride"]\nmount = "war-boar"', 'Skills = ["Ride", "RIDE"]\nmount = "War_Boar"'
    )
    assert warband.reviewed(Options()).result == load_warband("orcs").reviewed(Options()).result


def test_ride_is_paid_for_once_however_it_is_written(tmp_path):
    twice = tmp_path / "twice.toml"
    text = (ASSETS / "warbands" / "orcs.toml").read_text()
    twice.write_text(text.replace('["ride"]', '["ride", "Ride War Boar"]'))
    assert (
        load_warband(str(twice)).reviewed(Options()).result.cost
        == load_warband("orcs").reviewed(Options()).result.cost
    )
