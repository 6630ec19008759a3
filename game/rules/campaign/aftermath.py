"""The result of a battle, and the order of all that follows from it."""

from functools import partial

from msgspec.structs import replace

from game.engine.requests import Choose, Refusal, Step, literal
from game.rules.campaign import tables
from game.rules.campaign.battles import Report
from game.rules.campaign.companies import Person
from game.rules.campaign.season import Do, Season, Task, task
from game.rules.common.words import listed

RULE = "campaign.battle"
# In the order of the rules. Exploring may bring more experience, or cost a hero.
FOR_EACH_SIDE = (
    *(Do.EXPERIENCE, Do.ADVANCE, Do.REWARDS, Do.EXPLORE, Do.REGROUP, Do.ADVANCE),
    *(Do.SELL, Do.UPKEEP, Do.MARKET, Do.MAKE_READY),
)


def fight(season: Season, side: int) -> Step[Season]:
    """The battle itself is a game of its own, and its report is the answer to a question."""
    scenario, enemy = tables.frame().name_of(season.battle.scenario), season.battle.enemy_of(side)
    prompt = f"{season.named(side)} meet {season.named(enemy)}: {scenario}."
    report = yield Choose(RULE, side, prompt, Report(), vet=partial(_vet, season), shape=Report)
    season = season.put(battle := replace(season.battle, report=report))
    storied = [_with_his_deeds(season, season.people[id]) for id in battle.fielded]
    if report.winner is None:
        text = f"{season.named(side)} draw with {season.named(enemy)}."
        season = yield from season.after(RULE, None, text, battle, *storied)
    else:
        renown, winner = tables.frame().renown_for_a_victory, season.companies[report.winner]
        text = f"{season.named(winner.side)} beat {season.named(battle.enemy_of(winner.side))}"
        winner = replace(winner, renown=winner.renown + renown)
        season = yield from season.after(RULE, None, f"{text}: +{renown} renown.", battle, winner, *storied)
    return season.next_up(_to_do(season))


def _vet(season: Season, report: Report) -> Report:
    battle = season.battle
    named = {each.who for each in report.casualties} | {each.who for each in report.merits}
    culprits = {each.by for each in report.casualties} - {None}
    riders = {id for id in battle.fielded if season.member(season.people[id]).warrior.mount}
    sides = {report.winner, *(each.side for each in report.spoils)} - {None}
    unhorsed = [each.rider for each in report.mishaps]
    if not (
        named | culprits <= set(battle.fielded) and set(unhorsed) <= riders and sides <= set(battle.sides)
    ):
        raise Refusal(RULE, "That is the report of another battle.")
    if any(len(set(ids)) < len(ids) for ids in (unhorsed, [each.who for each in report.casualties])):
        raise Refusal(RULE, "That report has somebody fall twice.")
    return report


def _to_do(season: Season) -> list[Task]:
    sides, report, tasks = season.battle.sides, season.battle.reported, []
    for side in sides:
        own = {each.id for each in season.serving(side)}
        tasks += [task(Do.STABLE, side, each.rider) for each in report.mishaps if each.rider in own]
        tasks += [task(Do.INJURE, side, each.who) for each in report.casualties if each.who in own]
    tasks += [task(do, side) for do in (Do.CAPTIVES, Do.REGROUP) for side in sides]
    return tasks + [task(do, side) for side in sides for do in FOR_EACH_SIDE]


def _with_his_deeds(season: Season, person: Person) -> Person:
    battle, report = season.battle, season.battle.reported
    result = {None: "A draw with", person.side: "Victory over"}.get(report.winner, "Defeat by")
    enemy = season.companies[battle.enemy_of(person.side)].name
    text = f"{result} {enemy}, in {tables.frame().name_of(battle.scenario)}."
    deeds = []
    if victims := [season.people[each.who].name for each in report.casualties if each.by == person.id]:
        deeds.append(f"puts out {listed(victims)}")
    if fall := battle.casualty(person.id):
        culprit = "goes out of action" if fall.by is None else f"falls to {season.people[fall.by].name}"
        deeds.append(culprit + ", crushed in a crash" * fall.crushed)
    return season.noted(person, literal(f"{text} {person.name} {', then '.join(deeds)}." if deeds else text))
