"""The AI's thinking about one piece, though it might sooner begin with another."""

import math
from typing import Any, NamedTuple

from game.ai.chooser import Candidate, Chooser, is_legal
from game.ai.deliberation import Deliberation, deliberate
from game.engine.requests import Choose


class Focus(NamedTuple):
    """`state` is the game's own, but for whatever makes the AI turn to the piece next.

    An order that scores no more than `idle` only passes the time: he may do better once others have moved.
    """

    piece: int
    state: Any
    idle: float = -math.inf


def piece_ordered(answer: object) -> int | None:
    return getattr(answer, "model", getattr(answer, "unit", None))


def deliberate_on(focus: Focus, player: Chooser[Any], state: Any, choose: Choose) -> Deliberation:
    """Its best order for the piece, if it would sooner give that than stop. Or else its own first choice."""
    usual = deliberate(player, state, choose)
    if piece_ordered(usual.chosen.answer) == focus.piece:
        return usual
    worth_giving: list[Candidate] = []
    for candidate in player.ranked(focus.state, choose):
        if (piece := piece_ordered(candidate.answer)) is None or candidate.score <= focus.idle:
            break
        if piece == focus.piece:
            worth_giving.append(candidate)
    if not any(is_legal(choose, each.answer) for each in worth_giving):
        return usual
    thought = deliberate(Chooser(lambda *_: worth_giving), state, choose)
    return Deliberation(thought.chosen, thought.weighed, thought.count, usual.prospects)
