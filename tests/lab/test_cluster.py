import json
import os
import shutil
import socket
from contextlib import closing
from importlib import import_module

import pytest
from distributed import Client, LocalCluster

from game.files.places import MAPS
from game.lab import cluster
from game.lab.experiment import Request, Sweep, planned
from game.lab.laboratory import Laboratory
from game.lab.tally import Tally
from game.lab.venues import Here
from tests.cli.running import run

LOOPBACK = "127.0.0.1"
SCENARIO = 'extends = "mule-train"\nname = "Mine"\nmap = "mine.tmx"\nrounds = 2\n'


def untimed(study):
    return [
        {key: value for key, value in each.items() if "seconds" not in key}
        for each in study.as_json()["sweep"]
    ]


def test_two_workers_give_the_local_result_without_seeing_the_users_files(tmp_path, capsys, monkeypatch):
    shutil.copytree(MAPS / "tilesets", tmp_path / "mine" / "tilesets")
    shutil.copy(MAPS / "mule-train.tmx", tmp_path / "mine" / "mine.tmx")
    (tmp_path / "mine" / "mine.toml").write_text(SCENARIO)
    experiment = planned(
        Request(str(tmp_path / "mine" / "mine.toml"), 2, sweeps=(Sweep("mules", ("3", "4")),))
    )
    shutil.rmtree(tmp_path / "mine")
    local = Laboratory(experiment, Here(experiment.batches), tmp_path / "local").run()
    quiet = {"dashboard": False, "dashboard_address": f"{LOOPBACK}:0"}
    with LocalCluster(n_workers=2, threads_per_worker=2, host=LOOPBACK, scheduler_kwargs=quiet) as workers:
        with closing(cluster.Cluster(experiment.batches, workers.scheduler_address)) as venue:
            remote = Laboratory(experiment, venue, tmp_path / "remote").run()
        words = ("simulate", "the-lists", "--games", 1, "--json", "--scheduler", workers.scheduler_address)
        assert sum(run(capsys, *words).json["wins"]) == 1
        monkeypatch.setattr(Client, "run_on_scheduler", lambda *_: import_module("no_game_here"))
        assert "the scheduler cannot load the game" in run(capsys, *words).err
        monkeypatch.setattr(cluster, "edition", os.getpid)
        assert "other rules" in run(capsys, *words).err
    assert untimed(remote) == untimed(local) and remote.games == 4 and not remote.leading.findings.errors
    assert remote.leading.tally.heat == local.leading.tally.heat
    kept = [sorted(path.name for path in (tmp_path / where).iterdir()) for where in ("local", "remote")]
    assert kept[0] == kept[1] and len(kept[0]) == 4


def test_the_loss_of_the_scheduler_keeps_what_has_finished(tmp_path, capsys, monkeypatch):
    quiet = {"dashboard": False, "dashboard_address": f"{LOOPBACK}:0"}
    with LocalCluster(n_workers=1, threads_per_worker=1, host=LOOPBACK, scheduler_kwargs=quiet) as workers:
        add = Tally.add
        monkeypatch.setattr(Tally, "add", lambda *given: (add(*given), workers.close()))
        words = (
            "--games",
            50,
            "--json",
            "--csv",
            tmp_path / "a.csv",
            "--scheduler",
            workers.scheduler_address,
        )
        status, out, err = run(capsys, "simulate", "the-lists", *words)
    found = json.loads(out)
    assert (status, found["stopped"], found["errors"]) == (1, True, 0)
    assert len((tmp_path / "a.csv").read_text().splitlines()) - 1 == found["games"] > 0
    assert err.count("hoofbeat: the Dask scheduler stopped answering. Kept") == 1


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:{}", "nonsense://127.0.0.1:{}"])
def test_an_address_with_no_scheduler_is_bad_input(capsys, monkeypatch, address):
    monkeypatch.setattr(cluster, "PATIENCE", 0.2)
    with socket.socket() as deaf:
        deaf.bind((LOOPBACK, 0))
        status, out, err = run(
            capsys, "simulate", "the-lists", "--scheduler", address.format(deaf.getsockname()[1])
        )
    assert (status, out) == (2, "") and "no Dask scheduler" in err
