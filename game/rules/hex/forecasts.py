"""The odds of a blow, for the screen and the AI. They come from running the rule itself."""

from enum import StrEnum
from functools import lru_cache, partial

from msgspec.structs import replace

from game.engine.odds import Odds, odds_of
from game.rules.hex.striking import Strike, strike
from game.rules.hex.tables import Tables
from game.rules.hex.wounds import Harm

ATTACKER, DEFENDER = 0, 1


class Result(StrEnum):
    MISSED = "missed"
    UNHARMED = "unharmed"
    WOUNDED = "wounded"
    KNOCKED_DOWN = "knocked-down"
    OUT = "out"

    @classmethod
    def of(cls, harm: Harm | None) -> "Result":
        if harm is None:
            return cls.MISSED
        if harm.out:
            return cls.OUT
        if harm.down:
            return cls.KNOCKED_DOWN
        return cls.WOUNDED if harm.damage else cls.UNHARMED


def harm_odds(tables: Tables, blow: Strike) -> Odds[Harm | None]:
    """They are cached with no identity, so in their rolls piece 0 strikes and piece 1 is struck."""
    return _harm_odds(tables, replace(blow, striker=ATTACKER, victim=replace(blow.victim, id=DEFENDER)))


def result_odds(tables: Tables, blow: Strike) -> Odds[Result]:
    return harm_odds(tables, blow).grouped(Result.of, order=lambda harm: list(Result).index(Result.of(harm)))


@lru_cache(maxsize=4096)
def _harm_odds(tables: Tables, blow: Strike) -> Odds[Harm | None]:
    return odds_of(partial(strike, tables, blow))
