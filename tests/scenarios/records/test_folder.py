import os
import time

import pytest
from msgspec.structs import replace

from game.files.errors import BadInput
from game.scenarios.records import folder, write_record
from game.scenarios.records.folder import DAY, latest_unfinished, listing, new_autosave, path_for
from tests.scenarios.records.games import brawl, mid_blow

NAMES = [
    "../../up",
    "a/b",
    "a%2Fb",
    "a\\b",
    "..",
    ".hid",
    "end.",
    "CON",
    "nul.x",
    "com1",
    'c:*?"<>|',
    "馬の道",
    "🐎" * 60,
]


def saved(path, record, days_ago=0.0, **match):
    write_record(path, replace(record, match=replace(record.match, **match)))
    os.utime(path, (time.time() - days_ago * DAY,) * 2)
    return path


def test_any_name_is_a_file_of_its_own_in_the_folder_and_is_listed_as_typed(private_data):
    for name in NAMES:
        path = saved(path_for(name), mid_blow())
        assert path.parent == private_data / "saves"
        assert not set(path.name) & set('\\:*?"<>|') and path.name.split(".")[0].upper() not in (
            "",
            "CON",
            "NUL",
            "COM1",
        )
    assert sorted(each.name for each in listing()) == sorted(NAMES)


@pytest.mark.parametrize(("name", "cause"), [(" ", "needs a name"), ("馬" * 100, "too long")])
def test_a_name_that_cannot_be(name, cause):
    with pytest.raises(BadInput, match=cause):
        path_for(name)


def test_a_list_reads_only_the_heads(monkeypatch):
    saved(new_autosave(), mid_blow())
    monkeypatch.delattr("game.scenarios.records.envelope.unsealed")
    assert [each.summary for each in listing()] == [mid_blow().summary]


def test_continue_offers_the_latest_unfinished_game_that_was_played():
    assert latest_unfinished() is None
    saved(new_autosave(), mid_blow(), 5, seed=1)
    wanted = saved(path_for("mine"), mid_blow(), 4, seed=2)
    saved(new_autosave(), mid_blow(), 3, seed=3, players=("veteran", "veteran"))
    saved(path_for("since played out"), mid_blow(), 2, seed=4)
    saved(new_autosave(), brawl(), 1, seed=4)
    path_for("damaged").write_bytes(b"")
    summary = mid_blow().summary
    assert latest_unfinished() == (
        wanted,
        f"Brawl, {summary.round.lower()}: {' against '.join(summary.sides)}",
    )


def test_an_autosave_is_pruned_only_when_old_and_not_among_the_newest(monkeypatch):
    monkeypatch.setattr(folder, "AUTOSAVES_KEPT", 2)
    ages = {age: saved(new_autosave(), mid_blow(), age) for age in (1, 2, 89, 91, 400)}
    named, damaged = saved(path_for("named"), mid_blow(), 999), saved(new_autosave(), mid_blow())
    damaged.write_bytes(b"?")
    os.utime(damaged, (0, 0))
    folder.tidy_up()
    assert {each.path for each in listing()} == {ages[1], ages[2], ages[89], named, damaged}
    for age in (1, 2, 89):
        os.utime(ages[age], (age, age))
    folder.tidy_up()
    assert {each.path for each in listing()} == {ages[2], ages[89], named, damaged}
