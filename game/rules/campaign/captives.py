"""What a warband does with the enemy's heroes, taken alive or dead."""

from msgspec.structs import replace

from game.engine.dice import D6
from game.engine.readings import Total
from game.engine.requests import Choose, Option, Roll, Step, literal
from game.rules.campaign.advancing import gain_experience
from game.rules.campaign.companies import Person
from game.rules.campaign.goods import GOLD
from game.rules.campaign.injuries import DEAD, RULE
from game.rules.campaign.season import Do, Season, task
from game.rules.campaign.takings import joined, lose, new_hire, receive, take_in
from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import Slot
from game.rules.skirmish.roster.careers import Career
from game.rules.skirmish.roster.naming import unused

RANSOM, EXCHANGE, SELL, ZOMBIE, SACRIFICE = "ransom", "exchange", "sell", "zombie", "sacrifice"
PAY, REFUSE = "pay", "refuse"
GOLD_A_PIP = 5
SACRIFICERS = "possessed"
AWAKENING = "spell.spell-of-awakening"


def settle(season: Season, captor: int) -> Step[Season]:
    """One captive at a time, and then the dead."""
    owner = season.battle.enemy_of(captor)
    if captive := next((each for each in season.serving(owner) if each.is_captive), None):
        season = yield from _dispose_of(season, captor, captive)
        return season.next_up([task(Do.CAPTIVES, captor)])
    for casualty in season.battle.reported.casualties:
        if casualty.rises and (fallen := season.people[casualty.who]).side == owner and fallen.gone == DEAD:
            season = yield from _awaken(season, captor, fallen)
    return season


def ransom_for(season: Season, captive: Person) -> int:
    """What it cost to hire him."""
    return season.member(captive).recruit.cost


def _dispose_of(season: Season, captor: int, captive: Person) -> Step[Season]:
    """What his own warband refuses is not offered again."""
    fates = _fates(season, captor, captive)
    while True:
        options = tuple(Option(key, label) for key, label in fates.items())
        prompt = f"What do {season.named(captor)} do with {{who}}?"
        fate = yield Choose(RULE, captor, prompt, SELL, options, who=captive.id)
        if fate not in (RANSOM, EXCHANGE):
            return (yield from _keep(season, captor, captive, fate))
        if (yield from _agrees(season, captive, fates.pop(fate))):
            return (yield from (_ransom if fate == RANSOM else _exchange)(season, captor, captive))


def _fates(season: Season, captor: int, captive: Person) -> dict[str, str]:
    ransom, held = ransom_for(season, captive), _held_from(season, captor)
    fates = {
        EXCHANGE: held and f"Exchange him for {held.name}",
        RANSOM: season.companies[captive.side].gold >= ransom and f"Ransom him for {ransom} gc",
        SELL: f"Sell him for D6 × {GOLD_A_PIP} gc, and keep his gear",
        ZOMBIE: ZOMBIE in season.roster(captor).recruits and "Make a zombie of him, and keep his gear",
        SACRIFICE: season.companies[captor].list == SACRIFICERS and "Sacrifice him, and keep his gear",
    }
    return {key: label for key, label in fates.items() if isinstance(label, str)}


def _held_from(season: Season, side: int) -> Person | None:
    return next((each for each in season.serving(side) if each.is_captive), None)


def _agrees(season: Season, captive: Person, terms: str) -> Step[bool]:
    prompt = f"{season.named(season.battle.enemy_of(captive.side))} hold {{who}}, and offer terms."
    options = Option(PAY, f"Agree: {terms[0].lower()}{terms[1:]}"), Option(REFUSE, "Leave him to his fate")
    return bool((yield Choose(RULE, captive.side, prompt, PAY, options, who=captive.id)) == PAY)


def _ransom(season: Season, captor: int, captive: Person) -> Step[Season]:
    gold, reason = ransom_for(season, captive), f"as the ransom of {captive.name}"
    payer = season.paid(season.companies[captive.side], -gold, reason)
    text = f"{{who}} is ransomed for {gold} gc, and comes home with his gear."
    season = yield from season.befell(RULE, replace(captive, is_captive=False), text, payer)
    return (yield from receive(season, RULE, captor, GOLD, gold, reason))


def _exchange(season: Season, captor: int, captive: Person) -> Step[Season]:
    other = _held_from(season, captor)
    assert other is not None
    for freed, price in ((captive, other), (other, captive)):
        text = f"{{who}} is exchanged for {literal(price.name)}, and comes home with his gear."
        season = yield from season.befell(RULE, replace(freed, is_captive=False), text)
    return season


def _keep(season: Season, captor: int, captive: Person, fate: str) -> Step[Season]:
    how = {SELL: "sold", ZOMBIE: "made a zombie", SACRIFICE: "sacrificed"}[fate]
    company = season.companies[captor].stocked(*captive.hire.gear)
    text = f"{{who}} is {how} by {season.named(captor)}, who keep his gear."
    season = yield from lose(season, RULE, captive, how, text, company)
    if fate == SELL:
        pips = yield Roll(RULE, captive.id, f"his price, times {GOLD_A_PIP}", D6, Total())
        return (yield from receive(season, RULE, captor, GOLD, pips * GOLD_A_PIP, f"for {captive.name}"))
    if fate == ZOMBIE:
        return (yield from take_in(season, RULE, captor, ZOMBIE, f"from the body of {captive.name}"))
    if leader := season.leader(captor):
        season = yield from gain_experience(season, RULE, leader.id, 1, f"sacrificed {captive.name}")
    return season


def _awaken(season: Season, captor: int, fallen: Person) -> Step[Season]:
    """He keeps his profile, his weapons and his armour."""
    if (hire := new_hire(season, captor, ZOMBIE)) is None:
        return (
            yield from season.after(AWAKENING, fallen.id, "{who} would rise, but there is no place for him.")
        )
    gear = tuple(id for id in fallen.hire.gear if catalogue.gear()[id].slot is not Slot.ON_MOUNT)
    career = Career(risen=str(season.member(fallen).warrior.kit.profile))
    name = unused([f"Dead {fallen.name}"], season.roster(captor).names)
    risen = replace(hire, name=name, gear=gear, career=career)
    remembered = season.noted(fallen, f"{{who}} rises as a zombie, and serves {season.named(captor)}.")
    return (yield from joined(season, AWAKENING, captor, risen, "from the grave", remembered))
