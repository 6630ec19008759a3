"""The scenario's rewards, the sale of wyrdstone, and upkeep."""

from msgspec.structs import replace

from game.engine.requests import Choose, Option, Step
from game.rules.campaign import tables
from game.rules.campaign.companies import Gone, Person
from game.rules.campaign.losses import lose
from game.rules.campaign.regrouping import head_count
from game.rules.campaign.season import Season
from game.rules.campaign.takings import receive
from game.rules.common.words import counted

REWARDS, SELL, UPKEEP = "after.rewards", "after.sell", "after.upkeep"
PAY, LET_GO = "pay", "let-go"


def collect_rewards(season: Season, side: int) -> Step[Season]:
    for spoil in (each for each in season.battle.reported.spoils if each.side == side):
        season = yield from receive(season, REWARDS, side, spoil.what, spoil.amount, spoil.reason)
    return season


def price_of_shards(season: Season, side: int, shards: int) -> int:
    return tables.wyrdstone().price(shards, head_count(season, side))


def sell_wyrdstone(season: Season, side: int) -> Step[Season]:
    """An option's key is the number sold. No more are offered than raise the price."""
    company = season.companies[side]
    if not (most := min(company.shards, len(tables.wyrdstone().prices))):
        return season
    prices = {count: price_of_shards(season, side, count) for count in range(most, 0, -1)}
    sales = (Option(str(count), f"Sell {count} for {gold} gc") for count, gold in prices.items())
    prompt = (
        f"{season.named(side)} have {counted(company.shards, 'shard')}, and may sell once. "
        f"The price is for a warband of {head_count(season, side)}."
    )
    if not (sold := int((yield Choose(SELL, side, prompt, str(most), (*sales, Option("0", "Keep them")))))):
        return (yield from season.after(SELL, None, f"{season.named(side)} keep their wyrdstone."))
    company = season.paid(replace(company, shards=company.shards - sold), prices[sold], "for wyrdstone")
    text = f"{season.named(side)} sell {counted(sold, 'shard')} for {prices[sold]} gc."
    return (yield from season.after(SELL, None, text, company))


def pay_upkeep(season: Season, side: int) -> Step[Season]:
    for person in season.serving(side):
        if upkeep := season.member(person).recruit.upkeep:
            season = yield from _keep_on(season, person, upkeep)
    return season


def _keep_on(season: Season, person: Person, upkeep: int) -> Step[Season]:
    company = season.companies[person.side]
    if company.gold < upkeep:
        text = f"{{who}} leaves, since the treasury cannot find an upkeep of {upkeep} gc."
        return (yield from lose(season, UPKEEP, person, Gone.UNPAID, text))
    options = Option(PAY, f"Pay {upkeep} gc"), Option(LET_GO, f"Let {person.name} go")
    prompt = f"{{who}}'s upkeep is due. The treasury holds {company.gold} gc."
    if (yield Choose(UPKEEP, person.side, prompt, PAY, options, who=person.id)) == LET_GO:
        return (yield from lose(season, UPKEEP, person, Gone.UNPAID, "{who} is not paid, and leaves."))
    company = season.paid(company, -upkeep, f"as the upkeep of {person.name}")
    return (yield from season.after(UPKEEP, person.id, f"{{who}} is kept on, for {upkeep} gc.", company))
