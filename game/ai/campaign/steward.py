"""The answers to a campaign's questions."""

import math
from collections.abc import Callable, Iterator

from game.ai.campaign import marketing, prospecting, training
from game.ai.campaign.marketing import thrift
from game.ai.campaign.worth import worth
from game.ai.chooser import Candidate, Chooser
from game.engine.dice import D6
from game.engine.requests import Choose
from game.rules.campaign import advancing, captives, exploring, paying, prices, regrouping, rounds, tables
from game.rules.campaign.companies import Person
from game.rules.campaign.season import Season

A_TELLING_GAP = 60  # in rating, which makes the odds about 3 to 1
CHECKING_A_RIVAL = 0.6  # of a victory, for one over a rival who is about to win
A_SHARD_KEPT = 8.0  # gc, with an empty treasury
A_SHARD_KEPT_BY_THE_RICH, RICHES = 16.0, 250
A_BATTLES_SERVICE = 0.2  # of a hired sword's worth
SPITE = 0.15  # of a captive's worth, for keeping him from a rival


def candidates(season: Season, choose: Choose) -> Iterator[Candidate]:
    """A question that is not weighed here takes the rules' default."""
    if weigh := _QUESTIONS.get(choose.rule):
        yield from weigh(season, choose)


def _battles(season: Season, choose: Choose) -> Iterator[Candidate]:
    """The likeliest victory, and better still over a rival who is near the goal."""
    own = season.rating(choose.side)
    for option in choose.options:
        rival, rating = season.companies[int(option.key)], season.rating(int(option.key))
        chance = 1 / (1 + math.exp((rating - own) / A_TELLING_GAP))
        score = chance * (1 + CHECKING_A_RIVAL * rival.renown / season.goal)
        lead = ", and they lead" * (rival.renown > 0 and rival.side == season.standings()[0].side)
        yield Candidate(option.key, score, f"they are rated {rating} against {own}{lead}")


def _exploration(season: Season, choose: Choose) -> Iterator[Candidate]:
    is_of_dice = bool(choose.evidence) and isinstance(choose.evidence[0], tuple)
    return (prospecting.dice if is_of_dice else prospecting.finds)(season, choose)


def _sales(season: Season, choose: Choose) -> Iterator[Candidate]:
    """A shard is kept if it would add little to the price now, and the gold can be waited for."""
    company = season.companies[choose.side]
    patience = A_SHARD_KEPT + (A_SHARD_KEPT_BY_THE_RICH - A_SHARD_KEPT) * min(1.0, company.gold / RICHES)
    for option in choose.options:
        kept = company.shards - (sold := int(option.key))
        score = paying.price_of_shards(season, choose.side, sold) + patience * kept
        reason = "the rest will fetch more another time" if kept else "the gold is of more use now"
        yield Candidate(option.key, score, reason)


def _upkeep(season: Season, choose: Choose) -> Iterator[Candidate]:
    assert choose.who is not None
    person = season.people[choose.who]
    upkeep, gold = season.member(person).recruit.upkeep, season.companies[choose.side].gold
    yield Candidate(paying.PAY, A_BATTLES_SERVICE * _worth(season, person), "he is worth his pay")
    yield Candidate(paying.LET_GO, upkeep * thrift(gold - upkeep), "the treasury cannot spare it")


def _losses(season: Season, choose: Choose) -> Iterator[Candidate]:
    if choose.who is None:
        return _heirs(season, choose)
    captive = season.people[choose.who]
    return (_terms if captive.side == choose.side else _fates)(season, choose, captive)


def _heirs(season: Season, choose: Choose) -> Iterator[Candidate]:
    for option in choose.options:
        score = _worth(season, season.people[int(option.key)])
        yield Candidate(option.key, score, f"{option.label} is the best of them")


def _terms(season: Season, choose: Choose, captive: Person) -> Iterator[Candidate]:
    """An exchange costs nothing but a prisoner."""
    is_exchange = bool(_prisoners(season, season.battle.enemy_of(choose.side)))
    price = 0 if is_exchange else captives.ransom_for(season, captive)
    yield Candidate(captives.PAY, _worth(season, captive), "he would cost more to replace")
    yield Candidate(captives.REFUSE, price, "he is not worth the ransom")


def _fates(season: Season, choose: Choose, captive: Person) -> Iterator[Candidate]:
    spoils = sum(map(prices.resale, captive.hire.gear)) + SPITE * _worth(season, captive)
    friend = max((_worth(season, each) for each in _prisoners(season, choose.side)), default=0.0)
    price = tables.injuries().captives.gold_a_pip * sum(D6.faces) / D6.sides
    fates = {
        captives.EXCHANGE: (friend, "it brings one of their own home"),
        captives.RANSOM: (captives.ransom_for(season, captive), "his ransom is more than he would fetch"),
        captives.SELL: (spoils + price, "his price and his gear are worth most"),
        captives.ZOMBIE: (spoils + prospecting.A_RECRUIT, "they gain a zombie, and his gear"),
        captives.SACRIFICE: (spoils + prospecting.A_POINT_OF_EXPERIENCE, "their leader gains by it"),
    }
    return (Candidate(option.key, *fates[option.key]) for option in choose.options)


def _prisoners(season: Season, side: int) -> list[Person]:
    """Those of a side whom the enemy holds."""
    return [each for each in season.serving(side) if each.is_captive]


def _worth(season: Season, person: Person) -> float:
    return worth(person.hire, season.companies[person.side].list)


_QUESTIONS: dict[str, Callable[[Season, Choose], Iterator[Candidate]]] = {
    rounds.BATTLE: _battles,
    regrouping.RULE: _losses,
    advancing.RULE: training.advances,
    exploring.RULE: _exploration,
    paying.SELL: _sales,
    paying.UPKEEP: _upkeep,
    prices.RULE: marketing.orders,
}
STEWARD = Chooser(candidates)
