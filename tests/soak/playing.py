"""Games between AIs, checked as they go."""

from game.ai import player_for
from game.scenarios.records import Record, RecordWriter
from game.scenarios.records.file import decode
from tests.soak.invariants import Inspector

MOST_DECISIONS = 50_000


def play_some(ruleset, game, levels, seed, decisions, inspector=None):
    """True if the game has ended."""
    players = [player_for(level, side, seed, ruleset) for side, level in enumerate(levels)]
    for _ in range(decisions):
        choose = game.advance()
        if inspector:
            inspector.catch_up()
        if choose is None:
            return True
        choose.plan(choose.default)  # each request has a legal answer
        game.answer(players[choose.side].answer(game.state, choose))
    return False


def play_checked(ruleset, game, levels, seed):
    has_ended = play_some(ruleset, game, levels, seed, MOST_DECISIONS, Inspector(ruleset, game))
    assert has_ended and game.outcome, "the game does not end"


def check_record(match, game):
    record = decode(RecordWriter().encode(Record.of(match, game)))
    assert (record.state, record.outcome) == (game.state, game.outcome), "its record ends otherwise"
    assert (difference := record.first_difference()) is None, f"its record does not replay: {difference}"
