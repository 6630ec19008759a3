"""The D66 for a hero who was put out of action, and what each of its results does to him."""

from collections.abc import Callable

from msgspec.structs import replace

from game.engine.dice import D6
from game.engine.readings import Chart, Row, Total
from game.engine.requests import Event, Modifier, Roll, Step, literal
from game.rules.campaign import pit, tables
from game.rules.campaign.advancing import gain_experience
from game.rules.campaign.companies import Gone, Person
from game.rules.campaign.goods import GOLD, amount_of
from game.rules.campaign.losses import arms_of, laid_up, lose, lose_dogs, stripped
from game.rules.campaign.season import Season
from game.rules.campaign.tables import Grudge, Hurt, Turn
from game.rules.campaign.takings import receive
from game.rules.common.purposes import THE_TENS
from game.rules.common.words import listed
from game.rules.skirmish.kit import Role
from game.rules.skirmish.roster.careers import LOST_ARM, lasting_injuries
from game.rules.skirmish.roster.equipping import beyond_one_hand

RULE = "after.injuries"
NOT_AMONG_SEVERAL = (Turn.DEAD, Turn.CAPTURED, Turn.MULTIPLE)


def roll_for(
    season: Season, id: int, remarks: tuple[Modifier, ...] = (), stands: Callable[[Hurt], bool] | None = None
) -> Step[Season]:
    """Where only some results stand, any other is rolled again."""
    hurt = yield from _d66(id, remarks)
    while stands and not stands(hurt):
        yield Event(RULE, id, "That result does not count here, and is rolled again.")
        hurt = yield from _d66(id, remarks)
    return (yield from _suffer(season, season.people[id], hurt))


def _d66(who: int, remarks: tuple[Modifier, ...]) -> Step[Hurt]:
    tens = 10 * (yield Roll(RULE, who, f"serious injury{THE_TENS}", D6, Total(), remarks))
    hurts = {units: tables.injuries().on(tens + units) for units in D6.faces}
    rows = (Row(units, hurt, f"{tens + units}: {hurt.name}", hurt.note) for units, hurt in hurts.items())
    hurt: Hurt = yield Roll(RULE, who, "serious injury, the units", D6, Chart(tuple(rows)))
    return hurt


def _suffer(season: Season, hero: Person, hurt: Hurt) -> Step[Season]:
    if hurt.then:
        worse = yield Roll(RULE, hero.id, hurt.name.lower(), D6, tables.chart_of(hurt.then))
        return (yield from _suffer(season, hero, worse))
    if hurt.turn:
        return (yield from TURNS[hurt.turn](season, hero))
    if hurt.lasting:
        return (yield from _maimed(season, hero, hurt))
    if hurt.misses:
        games = yield from amount_of(hurt.misses, RULE, hero.id, "battles to miss")
        return (yield from laid_up(season, RULE, hero, games))
    if hurt.hates:
        return (yield from _embittered(season, hero, hurt.hates))
    season = yield from season.befell(RULE, hero, f"{{who}} {hurt.told}.")
    if hurt.experience:
        season = yield from gain_experience(season, RULE, hero.id, hurt.experience, hurt.name.lower())
    return season


def _maimed(season: Season, hero: Person, hurt: Hurt) -> Step[Season]:
    injury, career = lasting_injuries()[hurt.lasting], hero.hire.career
    if _is_no_worse_for(season, hero, hurt.lasting):
        return (yield from season.after(RULE, hero.id, f"{injury.name}: {{who}} is no worse than before."))
    if injury.blinds and any(each.blinds for each in career.lasting):
        return (yield from lose(season, RULE, hero, Gone.RETIRED, "{who} loses the other eye, and retires."))
    hero = hero.grown(injuries=(*career.injuries, hurt.lasting))
    season = yield from season.befell(RULE, hero, f"{{who}} {hurt.told}.")
    return (yield from _put_by_arms(season, season.people[hero.id])) if hurt.lasting == LOST_ARM else season


def _is_no_worse_for(season: Season, hero: Person, id: str) -> bool:
    """A loss that a characteristic of 1 cannot take is not written down, or it would swallow an advance."""
    injury = lasting_injuries()[id]
    if injury.lowers and not injury.blinds:
        return injury.lowers.of(season.member(hero).warrior.kit.profile) <= 1
    return id in hero.hire.career.injuries


def _put_by_arms(season: Season, hero: Person) -> Step[Season]:
    if not (spare := beyond_one_hand(season.member(hero))):
        return season
    ids, names = [item.id for item in spare], [item.name.lower() for item in spare]
    text = f"With one arm, {{who}} gives up the {listed(names)} to the store."
    company = season.companies[hero.side].stocked(*ids)
    return (yield from season.after(RULE, hero.id, text, stripped(hero, ids), company))


def _embittered(season: Season, hero: Person, grudge: Grudge) -> Step[Season]:
    """With no culprit to hate he hates their leader, and with no leader their warband."""
    enemy = season.companies[season.battle.enemy_of(hero.side)]
    hated = said = enemy.name
    if grudge is Grudge.LIST:
        hated, said = enemy.list, f"all {season.roster(enemy.side).warband_list.name}"
    elif grudge is not Grudge.WARBAND:
        culprit = _culprit(season, hero) if grudge is Grudge.CULPRIT else None
        hated = said = (culprit or season.leader(enemy.side) or enemy).name
    hero = hero.grown(hates=tuple(dict.fromkeys((*hero.hire.career.hates, hated))))
    return (yield from season.befell(RULE, hero, f"From now on {{who}} hates {literal(said)}."))


def _culprit(season: Season, hero: Person) -> Person | None:
    """A henchman is beneath his hatred."""
    casualty = season.battle.casualty(hero.id)
    if casualty is None or casualty.by is None:
        return None
    culprit = season.people[casualty.by]
    return None if season.member(culprit).warrior.role is Role.HENCHMAN else culprit


def _dies(season: Season, hero: Person) -> Step[Season]:
    return (yield from lose(season, RULE, hero, Gone.DEAD, "{who}'s wounds prove mortal."))


def _hurt_all_over(season: Season, hero: Person) -> Step[Season]:
    for _ in range((yield Roll(RULE, hero.id, "how many injuries", D6, Total("injuries", "injury")))):
        if not season.people[hero.id].gone:
            season = yield from roll_for(
                season, hero.id, stands=lambda hurt: hurt.turn not in NOT_AMONG_SEVERAL
            )
    return season


def _robbed(season: Season, hero: Person) -> Step[Season]:
    season = yield from season.befell(RULE, hero.changed(gear=()), "{who} is robbed, and loses all gear.")
    return (yield from lose_dogs(season, RULE, hero))


def _captured(season: Season, hero: Person) -> Step[Season]:
    text = f"{{who}} is captured by {season.named(season.battle.enemy_of(hero.side))}."
    return (yield from season.befell(RULE, replace(hero, is_captive=True), text))


def _sold_to_the_pits(season: Season, hero: Person) -> Step[Season]:
    stakes = tables.injuries().pit
    season = yield from season.befell(RULE, hero, "{who} is sold to the pits, and must fight for freedom.")
    hero = season.people[hero.id]
    if (yield from pit.duel(hero.id, season.member(hero).warrior.kit)):
        season = yield from season.befell(RULE, hero, "{who} beats the pit fighter, and walks free.")
        season = yield from receive(season, RULE, hero.side, GOLD, stakes.gold, "from the pits")
        return (yield from gain_experience(season, RULE, hero.id, stakes.experience, "won in the pits"))
    text = "{who} is beaten, and is thrown out with no weapons or armour."
    season = yield from season.befell(RULE, stripped(hero, arms_of(hero)), text)
    return (
        yield from roll_for(season, hero.id, stands=lambda hurt: hurt.highest <= stakes.worst_after_losing)
    )


TURNS: dict[Turn, Callable[[Season, Person], Step[Season]]] = {
    Turn.DEAD: _dies,
    Turn.MULTIPLE: _hurt_all_over,
    Turn.ROBBED: _robbed,
    Turn.CAPTURED: _captured,
    Turn.PIT: _sold_to_the_pits,
}
