"""What things cost at the market between battles, and what is to be had there."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Refusal
from game.rules.campaign import tables
from game.rules.campaign.companies import Company, Token
from game.rules.campaign.season import Bargains, Season
from game.rules.skirmish import catalogue
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import Roster
from game.rules.skirmish.roster.edits import Dismiss, Edit, Forget, Teach
from game.rules.skirmish.roster.lists import market
from game.rules.skirmish.roster.shopping import Deal, check_affordable, check_no_worse, made

RULE, RARITY = "after.market", "after.rarity"


class Ware(Struct, frozen=True):
    name: str
    cost: int
    rarity: int


def wares() -> dict[str, Ware]:
    """Gear, mounts and wardogs, by their ids."""
    dogs = {id: each for id, each in market().recruits.items() if each.rarity}
    things = {id: each for id, each in catalogue.gear().items() if each.cost} | catalogue.mounts() | dogs
    return {id: Ware(each.name, each.cost, each.rarity) for id, each in things.items()}


def resale(item: str) -> int:
    """after.sell"""
    return wares()[item].cost // 2


class Bargain(Deal, frozen=True):
    """With the company's store, and the market, as they would be. The price is not yet paid."""

    company: Company
    bargains: Bargains


class Market(Struct, frozen=True):
    """The shop between battles. What is wanted comes from the store first, and what is put by goes there."""

    season: Season
    side: int

    @property
    def roster(self) -> Roster:
        return self.season.roster(self.side)

    @property
    def gold(self) -> int:
        return self.season.companies[self.side].gold

    def deal(self, edit: Edit) -> Bargain:
        if isinstance(edit, Teach | Forget):
            raise Refusal("after.experience", "Once a campaign has begun, skills come only by advances.")
        before, company = self.roster, self.season.companies[self.side]
        after = made(before, edit)
        had, has = (Counter(id for hire in each.hires for id in hire.belongings) for each in (before, after))
        spare = (has - had) & Counter(company.store)
        company = company.without(*spare.elements()).stocked(*(had - has).elements())
        after = replace(after, stabled=tuple(id for id in company.store if id in catalogue.mounts()))
        check_no_worse(before, after, Options(), may_fall_short=not isinstance(edit, Dismiss))
        bargain = Bargain(after, 0, company, self.season.bargains)
        for item in sorted((has - had - spare).elements(), key=lambda id: -wares()[id].cost):
            bargain = _with_bought(bargain, item)
        bargain = _with_last_hired(bargain) if len(after.hires) > len(before.hires) else bargain
        check_affordable(bargain.price, self.gold, RULE)
        return bargain


def _with_last_hired(bargain: Bargain) -> Bargain:
    hire = bargain.roster.hires[-1]
    member = bargain.roster.member(hire)
    if member.recruit.rarity:
        return _with_bought(bargain, hire.type)
    if member.is_hired_sword and Token.FAVOUR in bargain.company.store:
        return replace(bargain, company=bargain.company.without(Token.FAVOUR))
    fee = member.recruit.cost + tables.frame().veterans_fee * hire.career.experience
    return replace(bargain, price=bargain.price + fee)


def _with_bought(bargain: Bargain, item: str) -> Bargain:
    """A haggler's discount goes on the first thing bought, and takes its price no lower than 1."""
    ware, found = wares()[item], list(bargain.bargains.found)
    asked = ware.cost
    if ware.rarity:
        if (offer := next((each for each in found if each.item == item), None)) is None:
            reason = f"{ware.name}: it is rare ({ware.rarity}), and a hero must find each one for sale."
            raise Refusal(RARITY, reason)
        found.remove(offer)
        asked = offer.price
    price = max(1, asked - bargain.bargains.discount)
    bargains = replace(bargain.bargains, found=tuple(found), discount=0)
    return replace(bargain, price=bargain.price + price, bargains=bargains)
