"""The campaign that an aftermath lesson starts from, and the report of its battle."""

from pathlib import Path

from msgspec.structs import replace

from game.files.errors import BadInput, within
from game.files.names import known_name, look_up, slug
from game.rules.campaign import tables
from game.rules.campaign.battles import Casualty, Merit, Mishap, Report, Spoil
from game.rules.campaign.companies import Payment, Person, Token
from game.rules.campaign.fielding import fielded
from game.rules.campaign.goods import GOLD, SHARD
from game.rules.campaign.prices import wares
from game.rules.campaign.rounds import Entrant, opening
from game.rules.campaign.season import PLAYER, Do, Season, task
from game.rules.skirmish import catalogue
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import rating
from game.scenarios.skirmish.aftermath.lesson import Account, AftermathLesson, Contender, Earned, Fallen, Won
from game.scenarios.skirmish.warbands import check_legal, warband_given

RIVAL = 1  # whom the player fights, if the lesson names the scenario


def stage(lesson: AftermathLesson, beside: Path) -> Season:
    entrants: list[Entrant] = []
    for number, contender in enumerate(lesson.warbands, 1):
        with within(f"warband {number}"):
            check_legal(warband := warband_given(contender.warband, beside), Options())
            if slug(warband.name) in (slug(each.name) for each in entrants):
                raise BadInput(f"each needs a name of its own, but {warband.name!r} is repeated")
        entrants.append(Entrant(warband.name, warband.roster, warband.colour))
    season = opening(entrants, look_up(lesson.length, tables.frame().lengths, "length"))
    for side, contender in enumerate(lesson.warbands):
        with within(f"warband {side + 1}"):
            season = _endowed(season, side, contender)
    if not lesson.battle.scenario:
        return replace(season, agenda=(task(Do.BEGIN_ROUND, PLAYER),))
    with within("battle"):
        scenarios = [each.scenario for each in tables.frame().battles]
        muster = task(Do.MUSTER, PLAYER, RIVAL, known_name(lesson.battle.scenario, scenarios, "scenario"))
    return replace(season, round=1, agenda=(muster, task(Do.END_ROUND, PLAYER)))


def named(season: Season, name: str, side: int | None = None) -> Person:
    """A group's name stands for its first member who is still serving."""
    people = [each for each in season.people if side in (None, each.side)]
    wanted = known_name(name, {slug(one) for each in people for one in (each.name, each.title)}, "warrior")
    found = [each for each in people if wanted in (slug(each.name), slug(each.title))]
    if len({each.side for each in found}) > 1:
        raise BadInput(f"more than one warband has somebody called {name!r}")
    return min(found, key=lambda each: bool(each.gone))


def report_of(season: Season, account: Account) -> Report:
    """Of the season's battle in hand, for which the warbands have turned out."""
    casualties = tuple(_casualty(season, each) for each in account.out)
    if len({each.who for each in casualties}) < len(casualties):
        raise BadInput("out: nobody goes out of action twice")
    ours, theirs = (rating(fielded(season, side)) for side in season.battle.sides)
    return Report(
        winner=None if account.winner is None else _side(season, account.winner),
        ratings=(ours, theirs),
        casualties=casualties,
        mishaps=tuple(Mishap(_rider(season, name), what) for name, what in account.mounts.items()),
        merits=tuple(merit for each in account.experience for merit in _merits(season, each)),
        spoils=tuple(_spoil(season, each) for each in account.spoils),
    )


def _endowed(season: Season, side: int, contender: Contender) -> Season:
    store = (known_name(each, _storable(), "thing") for each in contender.store)
    company = replace(season.companies[side], shards=contender.shards, renown=contender.renown)
    if contender.gold is not None:
        company = replace(company, ledger=(Payment(0, contender.gold, "in hand"),))
    laid_up = (replace(named(season, name, side), misses=games) for name, games in contender.misses.items())
    return season.put(company.stocked(*store), *laid_up)


def _storable() -> list[str]:
    return [*(id for id in catalogue.gear() if id in wares()), *catalogue.mounts(), *Token]


def _side(season: Season, side: int) -> int:
    if side not in (sides := season.battle.sides):
        raise BadInput(f"it is between sides {sides[0]} and {sides[1]}, and not side {side}")
    return side


def _fighter(season: Season, name: str) -> int:
    if (person := named(season, name)).id not in season.battle.fielded:
        raise BadInput(f"{person.name} is not in this battle")
    return person.id


def _rider(season: Season, name: str) -> int:
    person = season.people[_fighter(season, name)]
    if season.member(person).warrior.mount is None:
        raise BadInput(f"mounts: {person.name} has no mount")
    return person.id


def _casualty(season: Season, fallen: Fallen) -> Casualty:
    person = season.people[_fighter(season, fallen.who)]
    by = _fighter(season, fallen.by) if fallen.by else None
    if by is not None and season.people[by].side == person.side:
        raise BadInput(f"out: {person.name} is put out `by` one of his own warband")
    dropped = tuple(known_name(each, person.hire.gear, "weapon") for each in fallen.dropped)
    return Casualty(person.id, by, fallen.crushed, fallen.rises, dropped)


def _merits(season: Season, earned: Earned) -> list[Merit]:
    """Each member of a group has the same."""
    fellows = season.fellows(season.people[_fighter(season, earned.who)])
    return [Merit(each.id, earned.amount, earned.reason) for each in fellows]


def _spoil(season: Season, won: Won) -> Spoil:
    names = {id: id.replace("-", " ") for id in _storable()} | {"gold": GOLD, "shard": SHARD}
    return Spoil(_side(season, won.side), look_up(won.what, names, "spoil"), won.amount, won.reason)
