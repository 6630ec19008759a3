import pytest

from game.cli import new
from game.files.errors import BadInput
from game.table.tiled import load_map
from tests.cli.running import run


def test_a_new_folder_holds_a_scenario_that_plays(capsys, tmp_path):
    folder = tmp_path / "my maps" / "first"
    done = run(capsys, "new", folder)
    assert done.status == 0
    assert f"hoofbeat play '{folder / 'scenario.toml'}'" in done.out
    assert (folder / "hoofbeat.tiled-project").is_file()
    field = load_map(folder / "field.tmx")
    assert [zone.name for zone in field.battlefield.zones] == ["west", "east", "objective"]
    assert field.artwork is None
    assert run(capsys, "check", folder / "scenario.toml", "--json").json["warnings"] == []
    played = run(capsys, "simulate", folder / "scenario.toml", "--games", 1, "--jobs", 1, "--json").json
    assert sum(played["wins"]) == 1


@pytest.mark.parametrize(("name", "cause"), [("", "already holds 'field.tmx'"), ("field.tmx", "as a folder")])
def test_nothing_is_overwritten(capsys, tmp_path, name, cause):
    (tmp_path / "field.tmx").write_text("mine")
    done = run(capsys, "new", tmp_path / name)
    assert (done.status, cause in done.err) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_folder_that_looks_empty_will_do(capsys, tmp_path):
    (tmp_path / ".DS_Store").touch()
    assert run(capsys, "new", tmp_path).status == 0


def test_a_failure_leaves_the_folder_empty(capsys, tmp_path, monkeypatch):
    def until_full(path, content, write=new.write_atomically):
        if path.name == "ground.tsx":
            raise BadInput("the disk is full")
        write(path, content)

    monkeypatch.setattr(new, "write_atomically", until_full)
    assert run(capsys, "new", tmp_path).status == 2
    assert list(tmp_path.iterdir()) == []
