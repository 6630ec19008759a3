"""The guided first game. Only this much is imported until it is played."""

from game.scenarios.match import PERSON, Match

SCENARIO = "first-game"
PLAYERS = (PERSON, "recruit")


def is_guided(match: Match) -> bool:
    """One that is played on in the sandbox, or by other players, is a battle like any other."""
    return match.scenario == SCENARIO and match.players == PLAYERS and not match.sandbox
