"""A visit to the market, one order at a time.

Each order leaves some warrior the better, or uses up a search, a haggle or something in the store. So no
order undoes another, and the visit ends.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property, partial
from itertools import chain

from msgspec.structs import replace

from game.ai.campaign.fitting import first_weapon, gain_from
from game.ai.campaign.outfitting import Shopper, Wish, wieldings
from game.ai.campaign.worth import worth
from game.ai.chooser import Candidate
from game.ai.odds import chance_of
from game.engine.requests import Choose
from game.rules.campaign.companies import Person
from game.rules.campaign.prices import Market, resale, wares
from game.rules.campaign.season import Rarity, Season
from game.rules.campaign.trading import Done, Haggle, Seek, Sell, hagglers, search_roll, seekers
from game.rules.skirmish import catalogue
from game.rules.skirmish.kit import Role
from game.rules.skirmish.roster import Hire
from game.rules.skirmish.roster.edits import Enlist, Equip, Unequip

THRIFT, A_FULL_TREASURY = 0.9, 60  # the gain wanted for the last crown, and the gold that halves it
AT_STRENGTH = 0.6  # of the most that its list allows
RIDERS_WANTED = 2
A_WINDFALL = 500  # gc, with which it imagines itself, to learn what is worth saving for
WEAPONS_FOR_RECRUITS = 2  # of a kind, that are kept in the store
WORTH_A_SWAP = 0.5  # the least gain, as a share of what the old thing would sell for
RECRUITED = (Role.HERO, Role.HENCHMAN, Role.HIRED_SWORD)


def thrift(gold: float) -> float:
    """Gold has no use but to be spent, so the more there is, the less a crown must bring."""
    return THRIFT / (1 + gold / A_FULL_TREASURY)


def orders(season: Season, choose: Choose) -> Iterator[Candidate]:
    """Just one, which the rules allow."""
    visit = _Visit(season, choose.side)
    purchase = visit.purchase()
    first = chain(
        visit.searches(purchase),
        visit.haggles(purchase),
        filter(None, [purchase]),
        visit.swaps(),
        wieldings(visit.shopper.roster),
        visit.sales(),
    )
    yield next(first, Candidate(Done(), 0.0, "nothing more is worth its price"))


class _Visit:
    def __init__(self, season: Season, side: int) -> None:
        self._season, self._side, self._company = season, side, season.companies[side]
        stock = {id: ware.cost for id, ware in wares().items() if not ware.rarity}
        stock |= {found.item: found.price for found in season.bargains.found}
        upkeep = sum(season.member(each).recruit.upkeep for each in season.serving(side))
        self.shopper = Shopper(Market(season, side), thrift, stock, upkeep, self._company.store)

    def purchase(self) -> Candidate | None:
        """What has been found comes first, since it will not be there next time."""
        shopper = self.shopper
        found = [each.item for each in self._season.bargains.found]
        if rarity := shopper.best(shopper.gear(self._heroes(), found)):
            return rarity
        wishes = chain(shopper.recruits(*RECRUITED), shopper.gear(shopper.roster.hires))
        left = shopper.spare - self._savings
        return shopper.best(each for each in wishes if each.price <= left or each.is_pressing)

    def searches(self, purchase: Candidate | None) -> Iterator[Candidate]:
        """For what it could pay for, and would rather have than the `purchase`."""
        if not (able := seekers(self._season, self._side)):
            return
        shopper, seeker = self.shopper, able[0]
        rare = {id: ware.cost for id, ware in wares().items() if ware.rarity and id not in shopper.stock}
        hopeful = shopper.with_stock(rare)
        hopes = [
            (chance_of(search_roll(self._season, seeker, wish.edit.item)) * profit, wish.edit.item, wish)
            for wish in hopeful.gear(self._heroes(), rare)
            if isinstance(wish.edit, Equip) and (wish.is_pressing or not self._savings)
            if (profit := hopeful.profit(wish)) > (purchase.score if purchase else 0)
        ]
        for hope, item, wish in sorted(hopes, key=lambda each: -each[0]):
            if self._would_serve(wish):
                yield Candidate(Seek(seeker.id, item), hope, f"{wish.reason}, if one can be found")

    def haggles(self, purchase: Candidate | None) -> Iterator[Candidate]:
        if purchase and isinstance(edit := purchase.answer, Equip) and not self._season.bargains.discount:
            for haggler in hagglers(self._season, self._side):
                if self.shopper.shop.deal(edit).price:
                    yield Candidate(Haggle(haggler.id), purchase.score, "there is something to buy")

    def swaps(self) -> Iterator[Candidate]:
        """A hero puts something by, if the very next purchase would then be a better one for him."""
        for hero in self._season.heroes(self._side):
            for old in dict.fromkeys(hero.hire.gear):
                if self._could_be_bettered(hero, old) and (new := self._in_place_of(hero, old)):
                    reason = f"to make room for the {wares()[new].name.lower()}"
                    yield Candidate(Unequip(hero.id, old), 0.0, reason)

    def sales(self) -> Iterator[Candidate]:
        roster = self.shopper.roster
        for_recruits = {first_weapon(Hire("", type), roster.list)[0] for type in roster.warband_list.recruits}
        for item, count in Counter(self._company.store).items():
            if item in wares() and count > WEAPONS_FOR_RECRUITS * (item in for_recruits):
                yield Candidate(Sell(item), resale(item), "its price is of more use to them")

    def _heroes(self) -> list[Hire]:
        return [each.hire for each in self._season.heroes(self._side)]

    @cached_property
    def _savings(self) -> int:
        """One that is up to strength saves for a hero whom it lacks, or else for the riders that it wants."""
        roster, heroes = self.shopper.roster, self._heroes()
        if len(roster.hires) < AT_STRENGTH * roster.warband_list.most:
            return 0
        rich = _Visit(self._season.put(self._season.paid(self._company, A_WINDFALL, "")), self._side).shopper
        if (hero := rich.best(rich.recruits(Role.HERO))) and isinstance(hero.answer, Enlist):
            return roster.recruit(hero.answer.type).cost
        if sum(bool(hero.mount) for hero in heroes) >= RIDERS_WANTED:
            return 0
        return min(
            (
                species.cost
                for id, species in catalogue.mounts().items()
                for hero in heroes
                if not hero.mount
                and (gain_from(id, hero, roster.list) or 0) > species.cost * thrift(species.cost / 2)
            ),
            default=0,
        )

    def _would_serve(self, wish: Wish) -> bool:
        """Whether the market would sell it to him, once it was found."""
        assert isinstance(wish.edit, Equip)
        found = Rarity(wish.edit.item, wish.price)
        bargains = replace(self._season.bargains, found=(*self._season.bargains.found, found))
        return _Visit(self._season.put(bargains), self._side).shopper.best([wish]) is not None

    def _could_be_bettered(self, hero: Person, old: str) -> bool:
        """By something dearer of its kind, that he has no room for."""
        shopper, gear = self.shopper, catalogue.gear()
        gain = partial(gain_from, warband_list=self._company.list)
        bare = self._without(hero, old).hire
        return any(
            gain(new, hero.hire) is None and (gain(new, bare) or 0) > (gain(old, bare) or 0)
            for new, item in gear.items()
            if item.cost > gear[old].cost
            if new in shopper.store or shopper.stock.get(new, shopper.spare + 1) <= shopper.spare
            if item.slot is gear[old].slot or (item.for_melee and gear[old].for_melee)
        )

    def _in_place_of(self, hero: Person, old: str) -> str:
        after = _Visit(self._season.put(self._without(hero, old), self._company.stocked(old)), self._side)
        purchase = after.purchase()
        if not (purchase and isinstance(edit := purchase.answer, Equip) and edit.who == hero.id):
            return ""
        refitted = next(each for each in after.shopper.shop.deal(edit).roster.hires if each.id == hero.id)
        gain = worth(refitted, self._company.list) - worth(hero.hire, self._company.list)
        return edit.item if gain > WORTH_A_SWAP * resale(old) and edit.item != old else ""

    def _without(self, hero: Person, item: str) -> Person:
        gear = list(hero.hire.gear)
        gear.remove(item)
        return hero.changed(gear=tuple(gear))
