"""Who goes to a battle."""

from msgspec.structs import replace

from game.engine.dice import D6
from game.engine.readings import AtLeast
from game.engine.requests import Roll, Step
from game.rules.campaign.battles import Battle
from game.rules.campaign.regrouping import fittest_to_lead
from game.rules.campaign.season import Do, Season, task
from game.rules.skirmish.kit import Role, Warrior
from game.rules.skirmish.roster.careers import OLD_WOUND

RULE, INJURIES = "campaign.battle", "after.injuries"
BEARS_IT = AtLeast(2, "Fit to fight", "Misses this battle")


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


def _turn_out(season: Season, side: int) -> Step[Season]:
    """A wardog stays with his master, and a beasthound with its own. If nobody is fit, all turn out."""
    fit = []
    for person in season.serving(side):
        if person.misses:
            left = f", and {person.misses - 1} more" * (person.misses > 1)
            rested = replace(person, misses=person.misses - 1)
            season = yield from season.after(
                INJURIES, person.id, f"{{who}} misses this battle{left}.", rested
            )
        elif OLD_WOUND not in person.hire.career.injuries or (
            yield Roll(INJURIES, person.id, "for an old wound", D6, BEARS_IT)
        ):
            fit.append(person)
    ids, types = {None, *(each.id for each in fit)}, {"", *(each.hire.type for each in fit)}
    going = [each for each in fit if each.hire.master in ids and season.member(each).recruit.needs in types]
    for animal in (each for each in fit if each not in going):
        season = yield from season.after(INJURIES, animal.id, "{who} stays behind with its master.")
    if not going:
        season = yield from season.after(RULE, None, "Nobody is fit, so all must fight as they are.")
        going = season.serving(side)
    battle = replace(season.battle, fielded=(*season.battle.fielded, *(each.id for each in going)))
    text = f"{season.named(side)} turn out {len(going)} strong."
    return (yield from season.after(RULE, None, text, battle))
