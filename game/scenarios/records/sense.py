"""What types cannot say of a record: that it is within the limits, and speaks only of what is in the game."""

from functools import partial
from string import Formatter
from typing import Any

from game.engine.game import Action
from game.engine.journal import Chosen, Entry, Rolled, told
from game.engine.requests import Event
from game.files.errors import BadInput
from game.rules.ruleset import SIDES, Rules
from game.scenarios.records.record import SYMPTOMS, Record
from game.table.tiled import TableMap
from game.table.tiled.document import MOST_TILES_A_SIDE
from game.table.tiled.loader import LONGEST_SIDE, SHORTEST_SIDE

MOST_PIECES = 2100  # the most of any ruleset: two full warbands, all mounted, and a scenario's own animals
MOST_SIDES_OF_A_DIE = 1000
BLANKS = (None, "who", "whom")


def check_sense(record: Record) -> None:
    """Telling the whole game finds out. It runs no rule."""
    _check_map(record.match.table_map)
    seen, actions = record.seen, record.actions
    if not (0 <= seen.action < len(actions) and 0 <= seen.entry <= len(actions[seen.action].entries)):
        raise BadInput("`seen` is no place in the game")
    if record.under_way and (actions[-1].edit or actions[-1].before != record.state):
        raise BadInput("the ruling in progress does not start from the last state")
    for number, action in enumerate([*actions, Action(record.state, [])]):
        try:
            _tell(record.rules, action)
        except SYMPTOMS:
            raise BadInput(f"action {number} speaks of what is not in the game") from None


def _check_map(table_map: TableMap) -> None:
    rows = table_map.materials
    if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in table_map.battlefield.size):
        raise BadInput(f"a table's side is from {SHORTEST_SIDE} to {LONGEST_SIDE} inches")
    if len(set(map(len, rows))) != 1 or not all(
        0 < len(side) <= MOST_TILES_A_SIDE for side in (rows, rows[0])
    ):
        raise BadInput(f"a map is a rectangle of up to {MOST_TILES_A_SIDE} tiles a side")
    if table_map.artwork and not table_map.artwork.is_sound():
        raise BadInput("the map lays pictures that it does not hold")


def _tell(rules: Rules[Any], action: Action[Any]) -> None:
    state = rules.as_seen(action.before)
    if len(rules.pieces(state)) > MOST_PIECES:
        raise BadInput(f"more than {MOST_PIECES} pieces")
    if action.edit and [type(entry) for entry in action.entries] != [Event]:
        raise BadInput("an edit must have one note")
    outcome = rules.outcome(state)
    if not {rules.moment(state).side, outcome and outcome.winner} <= {None, *SIDES}:
        raise LookupError
    rules.progress(state)
    rules.sides(state)
    for side in SIDES:
        rules.strength(state, side)
    for entry in action.entries:
        if isinstance(entry, Event):
            state = rules.showing(state, entry.evidence)
        if not _is_sound(entry, rules.pieces(state)):
            raise LookupError
        if not isinstance(entry, Chosen):
            told(entry, partial(rules.name, state))


def _is_sound(entry: Entry, pieces: range) -> bool:
    if isinstance(entry, Chosen):
        return entry.side in SIDES
    if isinstance(entry, Rolled) and not 0 < entry.roll.dice.sides <= MOST_SIDES_OF_A_DIE:
        return False
    request, words = (entry.roll, entry.roll.purpose) if isinstance(entry, Rolled) else (entry, entry.text)
    has_plain_blanks = all(blank in BLANKS and not form for _, blank, form, _ in Formatter().parse(words))
    return has_plain_blanks and all(piece is None or piece in pieces for piece in (request.who, request.whom))
