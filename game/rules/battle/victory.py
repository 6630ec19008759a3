"""Victory points, and the end of the battle."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.game import Outcome
from game.engine.requests import Modifier, Step
from game.rules.battle.pieces import Mark, Office, Piece, Reaction
from game.rules.battle.state import Phase, State
from game.rules.common.scores import Score
from game.rules.ruleset import SIDES

RULE = "battle.victory"
FOR_AN_OFFICER = 100
OFFICERS = {Office.GENERAL: "The General", Office.BATTLE_STANDARD: "The Battle Standard"}


def is_lost(piece: Piece) -> bool:
    return not piece.is_in_play or piece.has(Mark.FLEEING) or piece.reaction is Reaction.FLEES


def points_for(piece: Piece) -> int:
    """What the enemy scores for it as it is now. A single model's strength is its W."""
    if is_lost(piece):
        return piece.points
    left, whole = (
        (piece.count, piece.mustered) if piece.mustered > 1 else (piece.wounds, piece.profile.wounds)
    )
    return piece.points // 2 if 2 * left < whole else 0


def bounty_on(piece: Piece) -> int:
    """What its loss gives besides its points."""
    return FOR_AN_OFFICER * (piece.office in OFFICERS)


def score(state: State, side: int) -> Score:
    return Score(side, tuple(part for piece in state.pieces if piece.side != side for part in _parts(piece)))


def holds_the_field(state: State, side: int) -> bool:
    """A masterless monster does not hold it for its old side."""
    return any(not unit.lead.is_wild for unit in state.army(side))


def end_if_swept_away(state: State) -> Step[State]:
    holding = [holds_the_field(state, side) for side in SIDES]
    if all(holding) or state.setting.practice:
        return state
    return (yield from end(state, "rout", holding.index(True) if any(holding) else None))


def end(state: State, cause: str, winner: int | None = None) -> Step[State]:
    """The higher score wins, unless one side alone is left to be the `winner`."""
    scores = [score(state, side) for side in SIDES]
    for beast in (each for each in state.pieces if each.kit.breed.is_monster and points_for(each)):
        text = f"{{who}} gives {points_for(beast)} points, apart from any for its rider."
        state = yield from state.after("monster.points", beast.id, text)
    first, second = (each.total for each in scores)
    if winner is None and first != second:
        winner = int(second > first)
    verdict = "The battle is drawn" if winner is None else f"Victory for {state.army_name(winner)}"
    totals = f"{first} points to {second}" if winner != 1 else f"{second} points to {first}"
    state = yield from state.after(RULE, None, f"{verdict}: {totals}.", *scores)
    return replace(state, agenda=(), phase=Phase.OVER, outcome=Outcome(winner, cause))


def _parts(piece: Piece) -> Iterator[Modifier]:
    if points := points_for(piece):
        rule = "monster.points" if piece.kit.breed.is_monster else RULE
        yield Modifier(rule, points, piece.name if is_lost(piece) else f"{piece.name}, under half")
    if is_lost(piece) and (bounty := bounty_on(piece)):
        yield Modifier(RULE, bounty, OFFICERS[piece.office])
