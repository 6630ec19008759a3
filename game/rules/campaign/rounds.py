"""The frame of a campaign: who fights whom in each round, and who wins in the end."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.dice import D6
from game.engine.game import Outcome
from game.engine.requests import Choose, Option, Roll, Step
from game.rules.campaign import tables
from game.rules.campaign.companies import Company, Note, Payment, Person
from game.rules.campaign.season import PLAYER, Do, Season, task
from game.rules.skirmish.roster import Roster
from game.rules.skirmish.roster.shopping import Founding

BATTLE, GOAL = "campaign.battle", "campaign.goal"


class Entrant(NamedTuple):
    name: str
    roster: Roster
    colour: str = ""


class Meeting(NamedTuple):
    """A battle on offer."""

    rival: int
    scenario: str


def opening(entrants: Sequence[Entrant], goal: int) -> Season:
    """The player's warband comes first. Each starts with what is left of its purse."""
    companies, people = [], list[Person]()
    for side, (name, roster, colour) in enumerate(entrants):
        left = Payment(0, 0 if roster.seasoned else Founding(roster).gold, "left from the purse")
        companies.append(Company(side, name, roster.list, colour, (left,)))
        ids = {hire.id: len(people) + place for place, hire in enumerate(roster.hires)}
        for hire in roster.hires:
            hire = replace(hire, id=ids[hire.id], master=None if hire.master is None else ids[hire.master])
            people.append(Person(side, hire, story=(Note(0, f"{hire.name} sets out with {name}."),)))
    agenda = *(task(Do.MAKE_READY, side) for side in range(len(entrants))), task(Do.BEGIN_ROUND, PLAYER)
    return Season(tuple(companies), tuple(people), goal, agenda=agenda)


def begin_round(season: Season, side: int) -> Step[Season]:
    """The player picks a rival, though not the last one again. The rest pair off by their standing."""
    last = next((each.enemy_of(side) for each in reversed(season.battles) if side in each.sides), None)
    rivals = [each.side for each in season.standings() if each.side != side]
    season = replace(season, round=season.round + 1)
    season = yield from season.after(BATTLE, None, f"Round {season.round} begins.")
    chart, grounds = tables.chart_of(tables.frame().battles), {}
    for rival in rivals:
        grounds[rival] = yield Roll(BATTLE, None, f"where {season.named(rival)} will be", D6, chart)
    offered = [each for each in rivals if each != last or len(rivals) == 1]
    options = tuple(
        Option(str(each), f"{season.companies[each].name}: {grounds[each].name}") for each in offered
    )
    meetings = tuple(Meeting(each, grounds[each].scenario) for each in offered)
    prompt = f"Whom do {season.named(side)} fight next?"
    foe = int((yield Choose(BATTLE, side, prompt, options[0].key, options, evidence=meetings)))
    rivals.remove(foe)
    pairs = (side, foe), *zip(rivals[::2], rivals[1::2], strict=False)
    battles = (task(Do.MUSTER, one, other, grounds[other].scenario) for one, other in pairs)
    return season.next_up([*battles, task(Do.END_ROUND, side)])


def end_round(season: Season, side: int) -> Step[Season]:
    first = season.standings()[0]
    if first.renown < season.goal and season.round < tables.frame().most_rounds:
        text = f"{season.named(first.side)} lead, with {first.renown} renown of the {season.goal} that win."
        return (yield from season.after(GOAL, None, text)).next_up([task(Do.BEGIN_ROUND, side)])
    text = f"{season.named(first.side)} have {first.renown} renown, and win the charter of the city."
    season = yield from season.after(GOAL, None, text)
    return replace(season, outcome=Outcome(first.side, "renown" if first.renown >= season.goal else "time"))
