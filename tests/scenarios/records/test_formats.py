"""Whatever a released format stored opens in every later release."""

import pytest

from game.ai import player_for
from game.scenarios.records import SUFFIX, read_record, read_summary
from game.scenarios.systems import RULESETS
from tests.scenarios.records.fixtures import FOLDER, PRESENT, breaks, breaks_of, types_of

DECISIONS = 10


@pytest.mark.parametrize("ruleset", RULESETS)
def test_nothing_that_the_format_stores_is_gone(ruleset):
    listing = PRESENT / f"{ruleset}.json"
    assert listing.exists(), "Run `python -m tests.scenarios.records.fixtures`."
    found = breaks_of(listing, types_of(ruleset))
    assert not found, (
        f"Saved games would not open. A migration is needed (docs/records.md): {'; '.join(found)}"
    )


def test_each_kind_of_break_is_noticed():
    stored = {"Mule": {"name": [], "mood": ["calm", "stubborn"]}, "Cart": {}}
    now = {"Mule": {"called": [], "mood": ["calm", "wild"], "age": []}, "Barge": {}}
    assert list(breaks(stored, now, {"Mule": {"called", "mood"}})) == [
        "Mule.called is new and has no default",
        "Mule.name is gone",
        "Mule.mood can no longer be 'stubborn'",
        "the type Cart is gone",
    ]


@pytest.mark.parametrize("path", sorted(FOLDER.glob(f"*/*{SUFFIX}")), ids=lambda path: path.stem)
def test_a_kept_record_loads_and_resumes(path):
    """tests/ui/replay plays it back. It need not verify, since rules may be corrected."""
    record = read_record(path)
    assert read_summary(path).sides == record.rules.sides(record.state)
    game = record.resume().game
    assert game.actions[: len(record.actions) - 1] == record.actions[:-1]
    for _ in range(DECISIONS):
        if choose := game.advance():
            game.answer(player_for("random", choose.side, 0, record.match.ruleset).answer(game.state, choose))
    assert len(game.actions) > len(record.actions)
