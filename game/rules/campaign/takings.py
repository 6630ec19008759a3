"""Gold, shards, goods and warriors, as they come to a warband."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.requests import Refusal, Step, literal
from game.files.names import slug
from game.rules.campaign import tables
from game.rules.campaign.companies import Person, Token
from game.rules.campaign.goods import GOLD, SHARD
from game.rules.campaign.season import Season
from game.rules.common.words import counted
from game.rules.skirmish import catalogue
from game.rules.skirmish.kit import ATTACK_ANIMALS, Role
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import Hire
from game.rules.skirmish.roster.edits import Enlist
from game.rules.skirmish.roster.shopping import edited

ANY_RECRUIT = "recruit"
BOONS: dict[str, str] = {
    Token.EXTRA_DIE: "a guide: they will roll an extra die when they next explore, and drop one",
    Token.WAY_BELOW: "a re-roll of one die whenever they explore",
    Token.FAVOUR: "a favour: their next hired sword will ask no fee",
}


def receive(season: Season, rule: str, side: int, what: str, amount: int, reason: str) -> Step[Season]:
    """`what` is as a find or a scenario names it. `reason` reads on from it, as in "from a well"."""
    company, id = season.companies[side], slug(what)
    if id == ANY_RECRUIT or id in season.roster(side).recruits:
        for _ in range(amount):
            season = yield from take_in(season, rule, side, id, reason)
        return season
    if what == GOLD:
        company = season.paid(company, amount, reason)
    elif what == SHARD:
        renown = company.renown + amount * tables.frame().renown_for_a_shard
        company = replace(company, shards=company.shards + amount, renown=renown)
    elif id in (*catalogue.gear(), *catalogue.mounts(), *Token):
        company = company.stocked(*[id] * amount)
    told = BOONS.get(id) or f"{f'{amount} gc' if what == GOLD else counted(amount, what)} {reason}"
    return (yield from season.after(rule, None, literal(f"{company.name} gain {told}."), company))


def take_in(season: Season, rule: str, side: int, type: str, reason: str) -> Step[Season]:
    """A recruit who costs nothing. One for whom there is no place is worth half his fee."""
    if hire := new_hire(season, side, type):
        return (yield from joined(season, rule, side, hire, reason))
    recruits = season.roster(side).recruits
    recruit = recruits[next(_henchmen_by_cost(season, side)) if type == ANY_RECRUIT else type]
    why = f"in place of the {recruit.name}, for whom they have no room"
    return (yield from receive(season, rule, side, GOLD, recruit.cost // 2, why))


def new_hire(season: Season, side: int, type: str) -> Hire | None:
    """If the warband may have one. Any recruit is its cheapest henchman, and a wardog is the leader's."""
    leader = season.leader(side)
    for each in _henchmen_by_cost(season, side) if type == ANY_RECRUIT else (type,):
        try:
            enlist = Enlist(each, master=leader.id if leader else None)
            return edited(season.roster(side), enlist, Options(), may_fall_short=True).hires[-1]
        except Refusal:
            continue
    return None


def joined(season: Season, rule: str, side: int, hire: Hire, reason: str, *evidence: object) -> Step[Season]:
    person = Person(side, hire)
    text = f"{{who}} the {season.member(person).recruit.name} joins {season.named(side)} {literal(reason)}."
    return (yield from season.befell(rule, person, text, *evidence))


def _henchmen_by_cost(season: Season, side: int) -> Iterator[str]:
    own = season.roster(side).warband_list.recruits
    men = (id for id, each in own.items() if each.role is Role.HENCHMAN and each.people not in ATTACK_ANIMALS)
    return iter(sorted(men, key=lambda id: own[id].cost))
