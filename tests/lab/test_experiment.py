import shlex

import pytest

from game.files.errors import BadInput
from game.lab.command_line import command_line
from game.lab.experiment import Request, Sweep, planned
from game.lab.findings import findings_of
from game.lab.laboratory import Laboratory
from game.lab.tally import Tally
from game.scenarios.scenario import load_scenario, shipped_scenarios
from tests.lab.made_up import Fixed, seen
from tests.scenarios.designs import design, pen_round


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


@pytest.mark.parametrize("name", ["warband-2", "force-2"])
def test_a_side_is_swept_in_its_rulesets_own_word_under_the_usual_key(name):
    first, _ = plan(f"{name}=last-line,skull-host", scenario="bring-it-down").batches
    assert (first.label, first.settings) == ("force-2=last-line", {"warband-2": "last-line"})


def test_the_suggested_sweep_has_only_numbers():
    assert str(plan().suggestion) == "mules=3,4,5,6"


def test_in_a_clone_a_command_begins_as_the_readme_has_it(monkeypatch, tmp_path):
    (tmp_path / "run.py").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.argv", [str(tmp_path / "main.py")])
    assert shlex.split(command_line("check", "my ford"))[1:] == ["run.py", "check", "my ford"]
    assert shlex.split(command_line("check", folder=tmp_path / "away"))[1] == str(tmp_path / "run.py")


def test_the_command_that_repeats_it():
    request = Request("my game.toml", 9, 3, ("veteran", "random"), True, sweeps=(Sweep("a", ("1", "2")),))
    assert shlex.split(request.command) == [
        *("hoofbeat", "simulate", "my game.toml", "--games", "9", "--seed", "3"),
        *("--ai", "veteran,random", "--swap", "--sweep", "a=1,2"),
    ]


def test_games_share_a_name_only_if_they_are_the_same_game(tmp_path):
    def name(folder, text="", **options):
        (path := tmp_path / folder / "raid.toml").parent.mkdir(exist_ok=True)
        path.write_text(f'extends = "powder-cart"\n{text}')
        return planned(Request(str(path), 1, options=options)).batches[0].name_of(1)

    names = [name("a"), name("b"), name("a", wounds="5"), name("a", "rounds = 20")]
    assert len(set(names)) == 4 and name("a") == names[0] and names[0].startswith("raid-")


@pytest.mark.parametrize(
    "scenario", list({load_scenario(n).ruleset: n for n in shipped_scenarios()}.values())
)
def test_a_game_of_each_ruleset_has_a_name(scenario):
    assert planned(Request(scenario, 1)).batches[0].name_of(1).startswith(scenario)


def test_spoilers_are_the_first_reasons(tmp_path):
    walled = design(tmp_path, pen_round(14, 8, 22, 16))
    for sweeps, opening in (
        ((), "Nobody can get"),
        ((Sweep("scenario", ("powder-cart", str(walled))),), "With"),
    ):
        experiment = planned(Request(str(walled), 2, sweeps=sweeps))
        first, *_ = Laboratory(experiment, Fixed(lambda job: seen())).run().verdict.reasons
        assert first.startswith(opening) and "to 'stash'" in first


def test_rules_that_cannot_fire_are_set_apart():
    found = findings_of(Tally(planned(Request("powder-cart", 1)).batches[0]))
    apart = {"finders.table", "train.laden", "scenario.hold", "warband.build"}
    assert apart <= set(found.rules_not_in_play) and apart.isdisjoint(found.rules_never_fired)
    assert {"scenario.destroy", "whoa-boy.roll"} <= set(found.rules_never_fired)
