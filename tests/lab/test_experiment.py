import shlex

import pytest

from game.files.errors import BadInput
from game.lab.experiment import Request, Sweep, planned


def plan(*sweeps, scenario="mule-train", **more):
    return planned(Request(scenario, 2, sweeps=tuple(map(Sweep.parse, sweeps)), **more))


def test_a_sweep_is_read_as_people_type_it():
    assert Sweep.parse("Mules = 3, 4,5,") == Sweep.parse("mules=3..5") == ("mules", ("3", "4", "5"))


def test_each_value_gets_its_own_set_up_and_the_same_seeds():
    three, five = plan("mules=3,5", options={"Mules": "4"}).batches
    assert len(five.setup.opening().models) - len(three.setup.opening().models) == 2
    assert three.seed_of(2) == five.seed_of(2)
    assert three.name_of(2) != five.name_of(2)


def test_sweeps_of_warbands_and_options_are_crossed():
    batches = plan(
        "warband-2=orcs,mercenaries", "mounting=half-move,full-move", scenario="finders-keepers"
    ).batches
    assert [(batch.setup.sides[1][:5], batch.setup.options.mounting) for batch in batches] == [
        ("Gorra", "half-move"),
        ("Gorra", "full-move"),
        ("Rival", "half-move"),
        ("Rival", "full-move"),
    ]


def test_any_ruleset_can_be_swept_over_scenario_files():
    batches = plan("scenario=the-lists,ride-them-down", scenario="the-lists").batches
    assert [batch.setup.title for batch in batches] == ["The Lists", "Ride Them Down"]


@pytest.mark.parametrize(
    ("sweeps", "message"),
    [
        (["mule=3,4"], "Did you mean 'mules'"),
        (["mules=3,9"], "mules=9"),
        (["mules=3"], "two or more"),
        (["mules"], "two or more"),
        (["mules=3,3"], "twice"),
        (["mules=3,4", "mules=5,6"], "twice"),
        (["mules=1..999999999"], "at most 64"),
        (["warband=orcs,orks"], "Did you mean 'orcs'"),
    ],
)
def test_a_bad_sweep_is_refused_before_any_game(sweeps, message):
    with pytest.raises(BadInput, match=message):
        plan(*sweeps)


def test_the_command_that_repeats_it():
    request = Request("my game.toml", 9, 3, ("veteran", "random"), True, sweeps=(Sweep("a", ("1", "2")),))
    assert shlex.split(request.command) == [
        *("hoofbeat", "simulate", "my game.toml", "--games", "9", "--seed", "3"),
        *("--ai", "veteran,random", "--swap", "--sweep", "a=1,2"),
    ]
