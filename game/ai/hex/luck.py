"""A player's random stream, as a function of its seed and the state alone."""

from random import Random

from game.rules.hex.state import State


def luck_for(stream: str, state: State) -> Random:
    """It tells one moment of a game from another, in the same words in every process."""
    pieces = [(piece.pose, piece.damage) for piece in state.pieces]
    return Random(f"{stream}:{state.phase}:{state.stage}:{pieces}")
