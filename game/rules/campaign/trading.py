"""Buying and hiring between battles, one order at a time."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.engine.dice import TWO_D6
from game.engine.readings import AtLeast, Total
from game.engine.requests import Choose, Refusal, Roll, Step
from game.rules.campaign.companies import Person
from game.rules.campaign.dealing import strike
from game.rules.campaign.goods import amount_of
from game.rules.campaign.prices import RARITY, RULE, Market, resale, wares
from game.rules.campaign.season import Bargains, Do, Rarity, Season, task
from game.rules.skirmish.effects import On, modifiers
from game.rules.skirmish.roster.edits import Command, Edit
from game.rules.skirmish.roster.lists import market

HAGGLE = "skill.academic"


class Done(Command, frozen=True):
    pass


class Sell(Command, frozen=True):
    """One of something in the store."""

    item: str


class Seek(Command, frozen=True):
    """A hero looks for something rare."""

    who: int
    item: str


class Haggle(Command, frozen=True):
    """For a discount on the next thing that is bought."""

    who: int


Order = Done | Sell | Seek | Haggle | Edit
Plan = Callable[[], Step[Season]]


def trade(season: Season, side: int) -> Step[Season]:
    prompt = f"{season.named(side)} may buy, sell and hire."
    plan: Plan | None = yield Choose(RULE, side, prompt, Done(), vet=partial(_vet, season, side), shape=Order)
    if plan is None:
        return season.put(Bargains())
    return (yield from plan()).next_up([task(Do.MARKET, side)])


def seekers(season: Season, side: int) -> list[Person]:
    """Each hero who did not go out and has not yet looked, and likewise a hired sword who is Streetwise."""
    fresh = {each: season.member(each).warrior for each in season.unscathed(side)}
    able = (each for each, warrior in fresh.items() if warrior.is_hero or warrior.kit.has(On.RARITY))
    return [each for each in able if each.id not in season.bargains.searched]


def hagglers(season: Season, side: int) -> list[Person]:
    able = (each for each in season.serving(side) if season.member(each).warrior.kit.has(On.HAGGLE))
    return [each for each in able if each.id not in season.bargains.haggled]


def search_roll(season: Season, seeker: Person, item: str) -> Roll:
    ware, skill = wares()[item], season.member(seeker).warrior.kit.effects_on.get(On.RARITY, ())
    reading = AtLeast(ware.rarity, "Found", "None to be had")
    return Roll(
        RARITY, seeker.id, f"to find any {ware.name.lower()} for sale", TWO_D6, reading, modifiers(skill)
    )


def _vet(season: Season, side: int, order: Order) -> Plan | None:
    match order:
        case Done():
            return None
        case Sell(item):
            if item not in season.companies[side].store or item not in wares():
                raise Refusal("after.sell", "The store has nothing like that to sell.")
            return partial(_sell, season, side, item)
        case Seek(who, item):
            if item not in wares() or not wares()[item].rarity:
                raise Refusal(RARITY, "That is not rare, and needs no looking for.")
            if who not in (each.id for each in seekers(season, side)):
                raise Refusal(RARITY, "Only a hero who fought and did not go out may look, and only once.")
            return partial(_seek, season, season.people[who], item)
        case Haggle(who):
            if who not in (each.id for each in hagglers(season, side)):
                raise Refusal(HAGGLE, "Only one who has Haggle may do so, once after each battle.")
            if season.bargains.discount:
                raise Refusal(HAGGLE, "A price has been beaten down already. Buy something first.")
            return partial(_haggle, season, who)
    return partial(strike, season, side, order, Market(season, side).deal(order))


def _sell(season: Season, side: int, item: str) -> Step[Season]:
    name, gold = wares()[item].name.lower(), resale(item)
    company = season.paid(season.companies[side].without(item), gold, f"for selling their {name}")
    text = f"{season.named(side)} sell their {name} at half price: {gold} gc."
    return (yield from season.after("after.sell", None, text, company))


def _seek(season: Season, seeker: Person, item: str) -> Step[Season]:
    ware, bargains = wares()[item], replace(season.bargains, searched=(*season.bargains.searched, seeker.id))
    if not (yield search_roll(season, seeker, item)):
        text = f"{{who}} finds no {ware.name.lower()} for sale."
        return (yield from season.after(RARITY, seeker.id, text, bargains))
    price = ware.cost
    if item in market().recruits and (asking := market().recruits[item].asking):
        least, dice = asking
        price = least + (yield from amount_of(dice, RARITY, seeker.id, f"its price, over {least}"))
    bargains = replace(bargains, found=(*bargains.found, Rarity(item, price)))
    text = f"{{who}} finds one {ware.name.lower()} for sale, at {price} gc."
    return (yield from season.after(RARITY, seeker.id, text, bargains))


def _haggle(season: Season, who: int) -> Step[Season]:
    discount = yield Roll(HAGGLE, who, "to haggle", TWO_D6, Total("gc off"))
    bargains = replace(season.bargains, haggled=(*season.bargains.haggled, who), discount=discount)
    text = f"{{who}} gets {discount} gc off the next purchase."
    return (yield from season.after(HAGGLE, who, text, bargains))
