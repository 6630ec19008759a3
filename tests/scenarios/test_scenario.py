import shutil

import pytest

from game.files.errors import BadInput
from game.files.places import MAPS
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.warbands import load_warband


@pytest.fixture
def altered(tmp_path):
    """A copy of a shipped file, with one change."""
    shutil.copytree(MAPS, tmp_path, dirs_exist_ok=True)

    def write(source, old, new):
        assert old in source.read_text()
        (tmp_path / "mine.toml").write_text(source.read_text().replace(old, new))
        return str(tmp_path / "mine.toml")

    return write


@pytest.mark.parametrize("name", ["mercenaries", "orcs"])
def test_the_first_warbands_have_two_or_three_riders_and_one_cannot_ride(name):
    riders = [warrior for warrior in load_warband(name).warriors if warrior.mount]
    assert len(riders) in (2, 3)
    assert sum(rider.mount.kit.species not in rider.kit.rides for rider in riders) == 1


def test_options_are_set_as_people_type_them():
    options = (
        load_scenario("Finders Keepers")
        .setup(options={"Ride_Indoors": "true", "mounting": "half move"})
        .options
    )
    assert (options.ride_indoors, options.mounting, options.whoa_boy_on) == (True, "half-move", "any-wound")


def test_like_warbands_get_different_names():
    one, other = load_scenario("finders-keepers").setup(["orcs", "orcs"]).setting.warbands
    assert one != other


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('zone = "stash"', 'zone = "stsh"', "parts: entry 2: unknown zone 'stsh'. Did you mean 'stash'?"),
        ('part = "carry-off"', 'part = "carry-of"', "Did you mean 'carry-off'?"),
        ('"finders.carry"', '"finders.cary"', "Did you mean 'finders.carry'?"),
        ('"D3"', '"some"', "counters must be"),
        ("share = 0.5", "share = 2", "share must be"),
        ('"east-corner"]', '"west-corner"]', "different zones"),
        ("finders-keepers.tmx", "lost.tmx", "lost.tmx: cannot be read"),
        ('"orcs"]', '"orks"]', "unknown warband 'orks'. Did you mean 'orcs'?"),
    ],
)
def test_a_mistake_in_a_scenario_is_named(altered, old, new, message):
    with pytest.raises(BadInput, match=r"mine\.toml") as error:
        load_scenario(altered(MAPS / "finders-keepers.toml", old, new)).setup()
    assert message in str(error.value)


def test_a_warband_too_big_for_its_zone_is_refused_before_the_game(altered):
    cramped = altered(MAPS / "finders-keepers.toml", '"east-corner"]', '"stash"]')
    with pytest.raises(BadInput, match="'stash' has no room for all of"):
        load_scenario(cramped).setup()


def test_an_illegal_warband_is_refused_before_the_game():
    with pytest.raises(BadInput, match="not a legal warband"):
        load_scenario("finders-keepers").setup(options={"gold": 10})


def test_the_users_own_is_found_by_its_name(private_data):
    (private_data / "scenarios").mkdir(parents=True)
    (private_data / "scenarios" / "Club_Table.toml").write_text('extends = "finders-keepers"\nname = "Ours"')
    assert load_scenario("club table").match({}, ("person", "person"), 0).title == "Ours"
