"""Who goes to a battle, and what is to be done when it has been fought."""

from msgspec.structs import replace

from game.engine.dice import D6
from game.engine.readings import AtLeast
from game.engine.requests import Choose, Refusal, Roll, Step, literal
from game.rules.campaign import tables
from game.rules.campaign.battles import Battle, Report
from game.rules.campaign.companies import Person
from game.rules.campaign.regrouping import fittest_to_lead
from game.rules.campaign.season import Do, Season, Task, task
from game.rules.common.words import counted, listed
from game.rules.skirmish.kit import Role, Warrior
from game.rules.skirmish.roster.careers import OLD_WOUND

RULE, INJURIES = "campaign.battle", "after.injuries"
BEARS_IT = AtLeast(2, "Fit to fight", "Misses this battle")
# In the order of the rules. Exploring may bring more experience, or cost a hero.
FOR_EACH_SIDE = (
    *(Do.EXPERIENCE, Do.ADVANCE, Do.REWARDS, Do.EXPLORE, Do.REGROUP, Do.ADVANCE),
    *(Do.SELL, Do.UPKEEP, Do.MARKET, Do.MAKE_READY),
)


def muster(season: Season, side: int, enemy: int, scenario: str) -> Step[Season]:
    season = replace(season, battles=(*season.battles, Battle(season.round, (side, enemy), scenario)))
    for each in (side, enemy):
        season = yield from _turn_out(season, each)
    return season.next_up([task(Do.FIGHT, side)])


def fielded(season: Season, side: int) -> list[Warrior]:
    """If the leader is away, the best Leadership stands in for him."""
    present = [each for each in season.serving(side) if each.id in season.battle.fielded]
    heroes = [each for each in present if season.member(each).warrior.is_hero]
    stand_in = fittest_to_lead(season, heroes)[:1] if season.leader(side) not in present else []
    warriors = {each: season.member(each).warrior for each in present}
    return [replace(own, role=Role.LEADER) if each in stand_in else own for each, own in warriors.items()]


def fight(season: Season, side: int) -> Step[Season]:
    """The battle itself is a game of its own, and its report is the answer to a question."""
    battle, enemy = season.battle, season.battle.enemy_of(side)
    prompt = f"{season.named(side)} meet {season.named(enemy)}: {tables.frame().name_of(battle.scenario)}."
    report = yield Choose(RULE, side, prompt, Report(), vet=lambda told: _vet(battle, told), shape=Report)
    return (yield from aftermath(season, report))


def aftermath(season: Season, report: Report) -> Step[Season]:
    season = season.put(battle := replace(season.battle, report=report))
    storied = [_with_his_deeds(season, season.people[id]) for id in battle.fielded]
    if report.winner is None:
        season = yield from season.after(RULE, None, "The battle is drawn.", battle, *storied)
    else:
        renown, winner = tables.frame().renown_for_a_victory, season.companies[report.winner]
        text = f"{season.named(winner.side)} beat {season.named(battle.enemy_of(winner.side))}"
        winner = replace(winner, renown=winner.renown + renown)
        season = yield from season.after(RULE, None, f"{text}: +{renown} renown.", battle, winner, *storied)
    return season.next_up(_to_do(season))


def _to_do(season: Season) -> list[Task]:
    sides, report, tasks = season.battle.sides, season.battle.reported, []
    for side in sides:
        own = {each.id for each in season.serving(side)}
        tasks += [task(Do.STABLE, side, each.rider) for each in report.mishaps if each.rider in own]
        tasks += [task(Do.INJURE, side, each.who) for each in report.casualties if each.who in own]
    tasks += [task(do, side) for do in (Do.CAPTIVES, Do.REGROUP) for side in sides]
    return tasks + [task(do, side) for side in sides for do in FOR_EACH_SIDE]


def _turn_out(season: Season, side: int) -> Step[Season]:
    """A wardog stays with his master, and a beasthound with its own. If nobody is fit, all turn out."""
    fit = []
    for person in season.serving(side):
        if person.misses:
            left = f", and {counted(person.misses - 1, 'more game')}" * (person.misses > 1)
            rested = replace(person, misses=person.misses - 1)
            season = yield from season.after(
                INJURIES, person.id, f"{{who}} misses this battle{left}.", rested
            )
        elif OLD_WOUND not in person.hire.career.injuries or (
            yield Roll(INJURIES, person.id, "his old wound", D6, BEARS_IT)
        ):
            fit.append(person)
    ids, types = {None, *(each.id for each in fit)}, {"", *(each.hire.type for each in fit)}
    going = [each for each in fit if each.hire.master in ids and season.member(each).recruit.needs in types]
    for animal in (each for each in fit if each not in going):
        season = yield from season.after(INJURIES, animal.id, "{who} stays behind with its master.")
    going = going or season.serving(side)
    battle = replace(season.battle, fielded=(*season.battle.fielded, *(each.id for each in going)))
    text = f"{season.named(side)} turn out {len(going)} strong."
    return (yield from season.after(RULE, None, text, battle))


def _vet(battle: Battle, report: Report) -> Report:
    named = {each.who for each in report.casualties} | {each.who for each in report.merits}
    named |= {each.rider for each in report.mishaps}
    culprits = {each.by for each in report.casualties} - {None}
    sides = {report.winner, *(each.side for each in report.spoils)} - {None}
    if not (named | culprits <= set(battle.fielded) and sides <= set(battle.sides)):
        raise Refusal(RULE, "That is the report of another battle.")
    return report


def _with_his_deeds(season: Season, person: Person) -> Person:
    battle, report = season.battle, season.battle.reported
    result = "Drew with" if report.winner is None else "Beat" if report.winner == person.side else "Lost to"
    enemy = season.companies[battle.enemy_of(person.side)].name
    text = f"{result} {enemy}, in {tables.frame().name_of(battle.scenario)}."
    if victims := [season.people[each.who].name for each in report.casualties if each.by == person.id]:
        text += f" Put out {listed(victims)}."
    if fall := battle.casualty(person.id):
        text += " Went out of action" + ("." if fall.by is None else f", to {season.people[fall.by].name}.")
    return season.noted(person, literal(text + " Was crushed by his mount." * bool(fall and fall.crushed)))
