import json
import subprocess
import sys
from pathlib import Path

import pytest

MAIN = Path(__file__).parents[2] / "main.py"


def simulate(*arguments):
    command = [sys.executable, MAIN, "simulate", *arguments]
    return subprocess.run(command, capture_output=True, text=True, encoding="utf-8", check=False)


def test_json_stands_alone_and_is_the_same_whatever_the_jobs():
    batch = ("finders-keepers", "--games", "2", "--seed", "5", "--ai", "Veteran,random", "--swap", "--json")
    one, two = (json.loads(simulate(*batch, "--jobs", jobs).stdout) for jobs in ("1", "2"))
    for summary in (one, two):
        assert summary.pop("seconds") > 0 and summary.pop("cpu_seconds") > 0
    assert one == two
    assert sum(one["wins"]) + one["draws"] + one["unfinished"] == one["games"] == 2
    assert {"objective", "rout"} <= set(one["endings"])
    assert one["rules_fired"]["move.run"] > 0 and one["decisions"] > 0


def test_the_summary_names_the_warbands_given():
    done = simulate("finders-keepers", "--games", "1", "--warbands", "orcs", "--set", "mounting=half-move")
    assert done.returncode == 0
    assert "Rival Gorrak's Tuskers" in done.stdout and "Endings" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["finders-keeper"], "'finders-keepers'"),
        (["finders-keepers", "--ai", "vetran,random"], "Did you mean 'veteran'"),
        (["finders-keepers", "--ai", "random,random,random"], "two names"),
        (["finders-keepers", "--warbands", "orks,orcs"], "'orcs'"),
        (["finders-keepers", "--set", "mountng=half-move"], "'mounting'"),
        (["finders-keepers", "--games", "0"], "--games 0"),
        (["finders-keepers", "--jobs", "0"], "--jobs 0"),
    ],
)
def test_bad_input_exits_2_with_one_message(arguments, message):
    done = simulate(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr and "Traceback" not in done.stderr
