"""The answers to a campaign's questions."""

from collections.abc import Iterator

from game.ai.campaign.outfitting import wishes
from game.ai.chooser import Candidate, Chooser
from game.engine.requests import Choose
from game.rules.campaign import prices
from game.rules.campaign.season import Season


def candidates(season: Season, choose: Choose) -> Iterator[Candidate]:
    if choose.rule == prices.RULE:
        yield from wishes(prices.Market(season, choose.side))


STEWARD = Chooser(candidates)
