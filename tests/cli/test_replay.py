import gzip
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.cli import replay
from game.scenarios.records import read_record, write_record
from tests.cli.running import run
from tests.scenarios.records.games import brawl, make_blows_need, mid_blow

MAIN = Path(__file__).parents[2] / "main.py"


@pytest.fixture
def path(tmp_path):
    write_record(tmp_path / "brawl.hoofbeat", brawl())
    return tmp_path / "brawl.hoofbeat"


def test_a_kept_game_verifies_whatever_the_hash_seed(capsys, tmp_path):
    (short := tmp_path / "short.toml").write_text('extends = "mule-train"\nrounds = 2\n')
    words = ("simulate", short, "--games", 1, "--ai", "veteran,random", "--json")
    summary = run(capsys, *words, "--keep", tmp_path / "new" / "kept").json
    (kept,) = (tmp_path / "new" / "kept").iterdir()
    facts = run(capsys, "check", kept, "--json").json
    assert (facts["kind"], facts["players"]) == ("record", ["veteran", "random"])
    assert summary["endings"][facts["outcome"]["cause"]] == 1
    command = [sys.executable, MAIN, "replay", kept, "--verify"]
    runs = [subprocess.Popen(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in ("1", "77")]
    assert [each.wait() for each in runs] == [0, 0]


def test_verify_says_where_and_how_a_changed_rule_differs(capsys, monkeypatch, path):
    assert run(capsys, "replay", path, "--verify").status == 0
    make_blows_need(monkeypatch, 2)
    status, out, _ = run(capsys, "replay", path, "--verify")
    assert status == 1
    for words in (
        "differs at action",
        "(Round 1, ",
        "melee.hit: score needed was 4+, and is now 2+",
        "to hit",
    ):
        assert words in out


def test_without_verify_the_window_is_given_the_record(capsys, monkeypatch, path):
    shown = []
    monkeypatch.setattr(replay, "open_window", lambda begin: begin(SimpleNamespace(replay=shown.append)))
    assert run(capsys, "replay", path).status == 0
    assert shown == [read_record(path)]


@pytest.mark.parametrize("command", [["replay"], ["replay", "--verify"], ["check"], ["check", "--json"]])
def test_a_damaged_or_missing_record_is_bad_input(capsys, path, command):
    path.write_bytes(path.read_bytes()[:-9])
    assert run(capsys, *command, path) == (
        2,
        "",
        f"hoofbeat: {path}: a damaged record: the file is cut short\n",
    )
    status, _, err = run(capsys, *command, path.with_stem("other"))
    assert status == 2 and "other.hoofbeat: cannot be read" in err


def test_check_knows_a_record_by_its_content_and_warns_of_a_changed_rule(capsys, monkeypatch, path):
    write_record(path, mid_blow())
    path.with_suffix(".json").write_bytes(gzip.decompress(path.read_bytes()))
    make_blows_need(monkeypatch, 2)
    status, out, err = run(capsys, "check", path.with_suffix(".json"))
    assert status == 0 and out.startswith("A sound record: Brawl") and "A rule has changed" in err


def test_keeping_games_in_a_file_is_bad_input(capsys, path):
    status, out, err = run(capsys, "simulate", "finders-keepers", "--keep", path)
    assert (status, out) == (2, "") and f"--keep {path}: not a folder" in err
