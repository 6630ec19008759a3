"""What a warband does with the enemy's heroes, taken alive or dead."""

from msgspec.structs import replace

from game.engine.dice import D6
from game.engine.readings import Total
from game.engine.requests import Choose, Option, Roll, Step, literal
from game.rules.campaign import tables
from game.rules.campaign.advancing import gain_experience
from game.rules.campaign.companies import Gone, Person
from game.rules.campaign.goods import GOLD
from game.rules.campaign.losses import arms_of, lose
from game.rules.campaign.season import Do, Season, task
from game.rules.campaign.takings import joined, new_hire, receive, take_in
from game.rules.skirmish.roster.careers import Career
from game.rules.skirmish.roster.naming import unused

RULE, AWAKENING = "after.injuries", "spell.spell-of-awakening"
RANSOM, EXCHANGE, SELL, ZOMBIE, SACRIFICE = "ransom", "exchange", "sell", "zombie", "sacrifice"
PAY, REFUSE = "pay", "refuse"
ENDS = {SELL: Gone.SOLD, ZOMBIE: Gone.MADE_A_ZOMBIE, SACRIFICE: Gone.SACRIFICED}


def settle(season: Season, captor: int) -> Step[Season]:
    """One captive at a time, and then the dead."""
    owner = season.battle.enemy_of(captor)
    if captive := next((each for each in season.serving(owner) if each.is_captive), None):
        season = yield from _dispose_of(season, captor, captive)
        return season.next_up([task(Do.CAPTIVES, captor)])
    for fallen in [season.people[each.who] for each in season.battle.reported.casualties if each.rises]:
        if fallen.side == owner and fallen.gone == Gone.DEAD:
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
        offer = fates.pop(fate)
        terms = f"Pay {ransom_for(season, captive)} gc for {captive.name}" if fate == RANSOM else offer
        if (yield from _agrees(season, captive, terms)):
            return (yield from (_ransom if fate == RANSOM else _exchange)(season, captor, captive))


def _fates(season: Season, captor: int, captive: Person) -> dict[str, str]:
    """The keys and labels of those that are open to this captor."""
    customs, name, fates = tables.injuries().captives, captive.name, {}
    if held := _held_from(season, captor):
        fates[EXCHANGE] = f"Exchange {name} for {held.name}"
    if season.companies[captive.side].gold >= (ransom := ransom_for(season, captive)):
        fates[RANSOM] = f"Ask a ransom of {ransom} gc for {name}"
    fates[SELL] = f"Sell {name} for D6 × {customs.gold_a_pip} gc, and keep the gear"
    if customs.zombie in season.roster(captor).recruits:
        fates[ZOMBIE] = f"Make a zombie of {name}, and keep the gear"
    if season.companies[captor].list in customs.sacrificers:
        fates[SACRIFICE] = f"Sacrifice {name}, and keep the gear"
    return fates


def _held_from(season: Season, side: int) -> Person | None:
    return next((each for each in season.serving(side) if each.is_captive), None)


def _agrees(season: Season, captive: Person, terms: str) -> Step[bool]:
    prompt = f"{season.named(season.battle.enemy_of(captive.side))} hold {{who}}, and offer terms."
    options = Option(PAY, terms), Option(REFUSE, f"Abandon {captive.name}")
    return bool((yield Choose(RULE, captive.side, prompt, PAY, options, who=captive.id)) == PAY)


def _ransom(season: Season, captor: int, captive: Person) -> Step[Season]:
    gold, reason = ransom_for(season, captive), f"as the ransom of {captive.name}"
    payer = season.paid(season.companies[captive.side], -gold, reason)
    text = f"{{who}} is ransomed for {gold} gc, and comes home with all gear."
    season = yield from season.befell(RULE, replace(captive, is_captive=False), text, payer)
    return (yield from receive(season, RULE, captor, GOLD, gold, reason))


def _exchange(season: Season, captor: int, captive: Person) -> Step[Season]:
    other = _held_from(season, captor)
    assert other is not None
    for freed, price in ((captive, other), (other, captive)):
        text = f"{{who}} is exchanged for {literal(price.name)}, and comes home with all gear."
        season = yield from season.befell(RULE, replace(freed, is_captive=False), text)
    return season


def _keep(season: Season, captor: int, captive: Person, fate: str) -> Step[Season]:
    customs, how = tables.injuries().captives, ENDS[fate]
    company = season.companies[captor].stocked(*captive.hire.gear)
    text = f"{{who}} is {how} by {season.named(captor)}{', who keep the gear' * bool(captive.hire.gear)}."
    season = yield from lose(season, RULE, captive, how, text, company)
    if fate == SELL:
        pips = yield Roll(RULE, captive.id, f"the price, times {customs.gold_a_pip}", D6, Total())
        gold = pips * customs.gold_a_pip
        return (yield from receive(season, RULE, captor, GOLD, gold, f"for selling {captive.name}"))
    if fate == ZOMBIE:
        return (yield from take_in(season, RULE, captor, customs.zombie, f"from the body of {captive.name}"))
    if leader := season.leader(captor):
        reason = f"sacrificed {captive.name}"
        season = yield from gain_experience(season, RULE, leader.id, customs.experience, reason)
    return season


def _awaken(season: Season, captor: int, fallen: Person) -> Step[Season]:
    """He keeps his profile, his weapons and his armour."""
    if (hire := new_hire(season, captor, tables.injuries().captives.zombie)) is None:
        text = f"{{who}} would rise, but {season.named(captor)} have no room for another."
        return (yield from season.after(AWAKENING, fallen.id, text))
    career = Career(risen=str(season.member(fallen).warrior.kit.profile))
    name = unused([f"Dead {fallen.name}"], season.roster(captor).names)
    risen = replace(hire, name=name, gear=arms_of(fallen), career=career)
    remembered = season.noted(fallen, f"{{who}} rises as a zombie, and serves {season.named(captor)}.")
    return (yield from joined(season, AWAKENING, captor, risen, "from the grave", remembered))
