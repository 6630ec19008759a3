import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest

from game.files.errors import BadInput
from game.files.writing import write_atomically
from game.lab.playing import Job
from game.lab.venues import Pool
from tests.cli.running import run
from tests.lab.made_up import joust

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


def test_the_summary_opens_with_the_verdict_and_names_the_warbands_given(capsys, tmp_path):
    (short := tmp_path / "short.toml").write_text('extends = "finders-keepers"\nrounds = 1\n')
    status, out, _ = run(capsys, "simulate", short, "--games", 1, "--warbands", "orcs")
    assert status == 0 and out.startswith("No game of Finders Keepers was decided")
    assert "Rival Gorrak's Tuskers" in out and "Endings" in out


@pytest.mark.parametrize("flags", [("--balance", "mules=3,4"), ("--sweep", "mules=3,4", "--balance")])
def test_balance_takes_its_values_either_way(capsys, tmp_path, flags):
    (short := tmp_path / "short.toml").write_text('extends = "mule-train"\nrounds = 1\n')
    words = ("--games", 1, "--jobs", 1, "--ai", "random", "--json", "--csv", tmp_path / "games.csv")
    found = run(capsys, "simulate", short, *flags, *words).json
    assert [each["settings"] for each in found["sweep"]] == [{"mules": "3"}, {"mules": "4"}]
    assert len((tmp_path / "games.csv").read_text("utf-8-sig").splitlines()) == 3


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C is no signal there")
def test_ctrl_c_keeps_what_has_finished(tmp_path):
    words = ("the-lists", "--games", "100000", "--jobs", "2", "--json", "--keep", tmp_path / "kept")
    batch = subprocess.Popen(
        [sys.executable, MAIN, "simulate", *words],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        process_group=0,
    )
    while batch.poll() is None and not any(tmp_path.glob("kept/*.hoofbeat")):
        time.sleep(0.05)
    os.killpg(batch.pid, signal.SIGINT)
    out, err = batch.communicate()
    found = json.loads(out)
    assert (batch.returncode, found["stopped"], found["errors"]) == (130, True, 0)
    assert found["games"] == len(list((tmp_path / "kept").iterdir())) > 0
    assert b"Traceback" not in err


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C is no signal there")
def test_ctrl_c_over_and_over_while_the_workers_start(tmp_path):
    (csv := tmp_path / "old.csv").write_text("earlier")
    # The bar is drawn as soon as Ctrl-C is seen to, and only on a terminal.
    environment = os.environ | {"FORCE_COLOR": "1", "TERM": "xterm"}
    words = ("finders-keepers", "--jobs", "2", "--csv", csv, "--html", tmp_path / "new.html")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    batch = subprocess.Popen(
        [sys.executable, MAIN, "simulate", *words], **pipes, env=environment, process_group=0
    )
    batch.stderr.read(1)
    while batch.poll() is None:
        with suppress(OSError):
            os.killpg(batch.pid, signal.SIGINT)
        time.sleep(0.02)
    out, err = batch.communicate()
    assert (
        (batch.returncode, out) == (130, b"") and b"Traceback" not in err and b"No game had finished" in err
    )
    assert csv.read_text() == "earlier" and list(tmp_path.iterdir()) == [csv]


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C is no signal there")
def test_a_worker_is_deaf_to_ctrl_c_from_its_birth():
    def jobs():
        yield Job(0, 1)
        workers.extend(pool._executor._processes)
        os.kill(workers[0], signal.SIGINT)

    with closing(pool := Pool([joust()], 1)):
        workers = []
        assert len(list(pool.play(jobs(), lambda: False))) == 1
        assert list(pool._executor._processes) == workers


@pytest.mark.parametrize("flag", ["--sweep", "--balance"])
def test_values_may_have_spaces_between(capsys, monkeypatch, flag):
    planned = []
    monkeypatch.setattr("game.cli.lab_run.conduct", lambda experiment, *_: planned.extend(experiment.batches))
    run(capsys, "simulate", "powder-cart", flag, "wounds=4,", "15,", "20")
    assert [batch.label for batch in planned] == ["wounds=4", "wounds=15", "wounds=20"]


def test_a_disk_that_fills_costs_no_result(capsys, monkeypatch, tmp_path):
    def full_for_the_csv(path, content):
        if path == tmp_path / "games.csv":
            raise BadInput(f"{path}: cannot be written: No space left on device")
        write_atomically(path, content)

    monkeypatch.setattr("game.cli.lab_run.write_atomically", full_for_the_csv)
    monkeypatch.setattr("game.cli.lab_run._report", lambda *_: b"the page")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    files = ("--csv", tmp_path / "games.csv", "--html", tmp_path / "lab.html")
    status, out, err = run(capsys, "simulate", "the-lists", "--games", 1, "--ai", "random", *files)
    (spare,) = tmp_path.glob("hoofbeat-*/games.csv")
    assert status == 2 and "No space left" in err and str(spare) in err
    assert len(spare.read_text().splitlines()) == 2 and (tmp_path / "lab.html").read_text() == "the page"
    assert "Wins by side" in out and "hoofbeat replay " in out


def test_a_verdict_that_has_scrolled_off_the_terminal_is_given_again(capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    for lines, times in (("10", 2), ("200", 1)):
        monkeypatch.setenv("LINES", lines)
        out = run(capsys, "simulate", "the-lists", "--games", 1, "--ai", "random").out
        assert out.count(out.splitlines()[0]) == times


def test_the_usage_line_names_its_arguments(capsys):
    assert " [NAME=A,B]..." in run(capsys, "simulate", "--help").out


def test_the_help_gives_a_flag_no_value_and_cuts_no_command_short(capsys):
    assert "<bool>" not in run(capsys, "simulate", "--help").out
    assert "..." not in run(capsys, "--help").out.partition("Commands:")[2]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["finders-keeper"], "'finders-keepers'"),
        (["finders-keepers", "--ai", "vetran,random"], "Did you mean 'veteran'"),
        (["finders-keepers", "--ai", "random,random,random"], "two names"),
        (["finders-keepers", "--warbands", "orks,orcs"], "'orcs'"),
        (["finders-keepers", "--set", "mountng=half-move"], "'mounting'"),
        (["finders-keepers", "--games", "0"], "--games 0"),
        (["finders-keepers", "100"], "--games 100"),
        (["powder-cart", "--sweep", "keep-away=8,12"], "sweep scenario="),
        (["finders-keepers", "--jobs", "0"], "--jobs 0"),
        (["finders-keepers", "--balance"], "needs values"),
        (["finders-keepers", "table=4x4,4x6"], "--sweep"),
        (["finders-keepers", "--sweep", "table"], "--sweep table: "),
        (["finders-keepers", "--json", "out.json"], "--json > out.json"),
        (["powder-cart", "--sweep", "toughness=4,5"], "Choose from: wounds, rounds, "),
        (["finders-keepers", "--html", "."], "a folder"),
        (["finders-keepers", "--csv", f"{MAIN}/games.csv"], "a file stands"),
        (["finders-keepers", "--csv", "a", "--html", "a"], "both"),
        (["finders-keepers", "--html", "mine.toml"], "scenario"),
    ],
)
def test_bad_input_exits_2_with_one_message(capsys, arguments, message):
    status, out, err = run(capsys, "simulate", *arguments)
    assert (status, out) == (2, "") and message in err
