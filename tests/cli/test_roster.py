"""`roster`, and the other commands on what the builder and a campaign write."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from game.campaign.file import read_campaign
from game.campaign.folder import campaigns_folder
from game.cli import play
from tests.cli.running import run

KEPT = Path(__file__).parents[1] / "campaign" / "formats" / "1"
CAMPAIGN, BUILT, SEASONED = (
    KEPT / name for name in ("midway.campaign", "new-warband.toml", "seasoned-warband.toml")
)


def test_a_warband_is_printed_as_text(capsys):
    done = run(capsys, "roster", "witch-hunters")
    lines = [" ".join(line.split()) for line in done.out.splitlines()]
    assert done.status == 0
    assert {"Rating 145", "Rout test at 4 out", "Warhorse 8 3 0 3 3 1 3 1 5 4+"} <= set(lines)


@pytest.mark.parametrize(
    ("file", "figure"), [(BUILT, "Gold left"), (SEASONED, "Worth"), (CAMPAIGN, "Treasury")]
)
def test_a_page_is_written_and_its_source_left_alone(capsys, tmp_path, file, figure):
    before = file.read_bytes()
    assert run(capsys, "roster", file, "--html", tmp_path / "sheet.html").status == 0
    assert f"<dt>{figure}</dt>" in (tmp_path / "sheet.html").read_text("utf-8")
    assert file.read_bytes() == before


def test_a_page_never_takes_the_place_of_a_warband(capsys, tmp_path):
    (mine := tmp_path / "mine.toml").write_bytes(BUILT.read_bytes())
    done = run(capsys, "roster", "orcs", "--html", mine)
    assert done.status == 2 and "ends in .html" in done.err
    assert mine.read_bytes() == BUILT.read_bytes()


def test_a_misspelt_warband_is_refused_with_the_nearest(capsys):
    done = run(capsys, "roster", "orks")
    assert done.status == 2 and "Did you mean 'orcs'?" in done.err


def test_check_says_how_a_campaign_stands(capsys):
    facts, season = run(capsys, "check", CAMPAIGN, "--json").json, read_campaign(CAMPAIGN).season
    assert (facts["kind"], facts["round"], facts["goal"], facts["over"]) == (
        "campaign",
        season.round,
        80,
        False,
    )
    assert [each["renown"] for each in facts["standings"]] == sorted(
        each.renown for each in season.companies
    )[::-1]


@pytest.mark.parametrize("command", ["check", "roster"])
def test_a_campaign_is_found_by_its_name_or_under_another_suffix(capsys, tmp_path, monkeypatch, command):
    monkeypatch.setenv("HOOFBEAT_DATA", str(tmp_path))
    campaigns_folder().mkdir()
    for path in (campaigns_folder() / "voss-1.campaign", tmp_path / "copy.json"):
        path.write_bytes(CAMPAIGN.read_bytes())
    expected = run(capsys, command, CAMPAIGN).out
    for name in ("Voss 1", "voss-1.campaign", tmp_path / "copy.json"):
        assert run(capsys, command, name).out == expected != ""


@pytest.mark.parametrize("command", ["check", "roster"])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "a damaged campaign"),
        (lambda text: text.replace('"goal":80', '"goal":8'), "changed since it was saved"),
        (lambda text: text.replace('"version":1', '"version":9'), "from a newer Hoofbeat"),
        (lambda text: "", "not a Hoofbeat campaign"),
    ],
)
def test_a_damaged_campaign_is_refused_with_its_cause(capsys, tmp_path, command, spoil, cause):
    (path := tmp_path / "mine.campaign").write_text(spoil(CAMPAIGN.read_text("utf-8")), "utf-8")
    done = run(capsys, command, path)
    assert done.status == 2 and "mine.campaign" in done.err and cause in done.err


def test_check_takes_a_built_warband_and_a_seasoned_one(capsys):
    found = [run(capsys, "check", file, "--json").json for file in (BUILT, SEASONED)]
    assert [(each["legal"], each["seasoned"]) for each in found] == [(True, False), (True, True)]


def test_play_takes_them(capsys, monkeypatch):
    drafts = []
    monkeypatch.setattr(play, "open_window", lambda begin: begin(SimpleNamespace(play=drafts.append)))
    assert run(capsys, "play", "finders-keepers", "--warbands", f"{BUILT},{SEASONED}").status == 0
    assert [each.roster.seasoned for each in drafts[0].forces] == [False, True]
    assert drafts[0].begin()[1].pending


def test_simulate_takes_them(capsys):
    words = (
        "--games",
        1,
        "--jobs",
        1,
        "--ai",
        "veteran,veteran",
        "--warbands",
        f"{BUILT},{SEASONED}",
        "--json",
    )
    assert run(capsys, "simulate", "finders-keepers", *words).json["games"] == 1
