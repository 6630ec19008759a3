"""Experience, and the advances that it brings."""

from msgspec.structs import replace

from game.engine.dice import D6, TWO_D6
from game.engine.readings import Chart, Row
from game.engine.requests import Choose, Event, Option, Roll, Step, literal
from game.rules.campaign import tables
from game.rules.campaign.battles import Merit
from game.rules.campaign.companies import Person
from game.rules.campaign.season import Do, Season, task
from game.rules.campaign.tables import Advance, Ladder
from game.rules.common.words import counted, listed
from game.rules.skirmish import catalogue
from game.rules.skirmish.kit import Role
from game.rules.skirmish.roster import skills
from game.rules.skirmish.roster.careers import Stat
from game.rules.skirmish.roster.hiring import Member
from game.rules.skirmish.roster.numbers import MOST_HEROES
from game.rules.skirmish.roster.schooling import gains_experience, may_advance, may_be_promoted
from game.rules.skirmish.spell_rolls import learning_roll

RULE, UNDERDOG = "after.experience", "after.underdog"
A_SPELL = "spell"
LISTS_ON_PROMOTION = 2


def award_experience(season: Season, side: int) -> Step[Season]:
    """The scenario's awards, to those who have lived to enjoy them, and then an underdog's."""
    learners = _learners(season, side)
    for each in learners:
        if merits := _merits_of(season, each):
            amount, reasons = (
                sum(merit.amount for merit in merits),
                listed([merit.reason for merit in merits]),
            )
            season = yield from gain_experience(season, RULE, each.id, amount, reasons)
    own, theirs = season.battle.reported.ratings[:: 1 if season.battle.sides[0] == side else -1]
    if bonus := underdog_bonus(own, theirs):
        yield Event(UNDERDOG, None, f"{season.named(side)} were the underdogs, rated {own} against {theirs}.")
        for each in learners:
            season = yield from gain_experience(season, UNDERDOG, each.id, bonus, "underdogs")
    return season


def underdog_bonus(own: int, theirs: int) -> int:
    """By the two ratings."""
    return sum(theirs - own > gap for gap in tables.advances().underdog)


def gain_experience(season: Season, rule: str, id: int, amount: int, reason: str) -> Step[Season]:
    """For a hero, or for all of a henchman's group."""
    person = season.people[id]
    member = season.member(person)
    had, has = member.warrior.experience, member.warrior.experience + amount
    earned = sum(had < step <= has for step in thresholds(member))
    grown = (
        replace(each.grown(experience=each.hire.career.experience + amount), owed=each.owed + earned)
        for each in season.fellows(person)
    )
    due = f" That earns {counted(earned, 'advance')}." * bool(earned)
    text = literal(f"{person.does('gain[s]')} {amount} experience ({reason}), for {has} in all.{due}")
    return (yield from season.after(rule, id, text, *grown))


def thresholds(member: Member) -> tuple[int, ...]:
    """The experience at which his advances come. A hired sword's are a henchman's."""
    return tables.advances().hero.at if member.warrior.is_hero else tables.advances().henchman.at


def advance(season: Season, side: int) -> Step[Season]:
    """One that is owed, and then the next."""
    if (person := next((each for each in season.serving(side) if each.owed), None)) is None:
        return season
    season = season.put(*(replace(each, owed=each.owed - 1) for each in season.fellows(person)))
    season = yield from _roll_advance(season, season.people[person.id])
    return season.next_up([task(Do.ADVANCE, side)])


def promote(season: Season, person: Person) -> Step[Season]:
    """He leaves his group, and picks two of the skill lists that his warband's heroes have."""
    recruits = season.roster(person.side).warband_list.recruits.values()
    open_lists = dict.fromkeys(each for recruit in recruits for each in recruit.learns)
    picked: list[str] = []
    for _ in range(LISTS_ON_PROMOTION):
        options = tuple(Option(each, each.capitalize()) for each in open_lists if each not in picked)
        prompt = f"Pick a {'second' if picked else 'first'} skill list for {{who}}."
        picked.append((yield Choose(RULE, person.side, prompt, options[0].key, options, who=person.id)))
    hero = person.changed(group="").grown(rank="hero", learns=tuple(picked))
    text = f"{{who}} leaves {literal(person.title)} to be a hero, and will learn {listed(picked)} skills."
    return (yield from season.befell(RULE, hero, text))


def learn_spell(season: Season, wizard: Person) -> Step[Season]:
    """One that he knows is rolled again."""
    while (spell := (yield learning_roll(wizard.id, _lore(season.member(wizard))))).id in wizard.hire.spells:
        yield Event("magic.learn", wizard.id, f"{{who}} knows {spell.name} already, and rolls again.")
    wizard = wizard.changed(spells=(*wizard.hire.spells, spell.id))
    return (yield from season.befell("magic.learn", wizard, f"{{who}} learns {spell.name}."))


def _learners(season: Season, side: int) -> list[Person]:
    """Each hero and hired sword who fought, and one of each group that did."""
    fought = (each for each in season.serving(side) if each.id in season.battle.fielded)
    return list({each.title: each for each in fought if gains_experience(season.member(each))}.values())


def _merits_of(season: Season, learner: Person) -> list[Merit]:
    """A group's are those of the first who has any. He may have died since."""
    merits = season.battle.reported.merits
    earners = (season.people[each.who] for each in merits)
    first = next(
        (each.id for each in earners if (each.side, each.title) == (learner.side, learner.title)), None
    )
    return [each for each in merits if each.who == first]


def _ladder(member: Member) -> Ladder:
    return tables.advances().henchman if member.warrior.role is Role.HENCHMAN else tables.advances().hero


def _roll_advance(season: Season, person: Person, may_promote: bool = True) -> Step[Season]:
    """A result that he cannot take is rolled again."""
    member = season.member(person)

    def is_open(row: Advance) -> bool:
        if row.gives == "promotion":
            return may_promote and may_be_promoted(member) and len(season.heroes(person.side)) < MOST_HEROES
        return bool(_lessons(member)) if row.gives else any(may_advance(member, stat) for stat in row.stats)

    if not any(map(is_open, rows := _ladder(member).rows)):
        text = literal(f"{person.does('[has|have]')} nothing left to gain.")
        return (yield from season.after(RULE, person.id, text))
    roll = Roll(RULE, person.id, "an advance", TWO_D6, tables.chart_of(rows))
    if person.hire.group:
        roll = replace(roll, who=None, whom=person.id, purpose=literal(f"an advance for {person.title}"))
    while not is_open(row := (yield roll)):
        yield Event(RULE, roll.who, literal(f"{person.title} cannot take that, so it is rolled again."))
    if row.gives == "promotion":
        return (yield from _promote_one(season, person))
    return (yield from _learn(season, person) if row.gives else _improve(season, person, row))


def _improve(season: Season, person: Person, row: Advance) -> Step[Season]:
    """Where one of a pair is at its maximum, he takes the other."""
    member = season.member(person)
    stats, profile = [stat for stat in row.stats if may_advance(member, stat)], member.warrior.kit.profile
    if row.by_die and len(stats) > 1:
        halves = (Row(3 * number, stat, f"+1 {stat.heading}") for number, stat in enumerate(stats, 1))
        stat = yield Roll(RULE, person.id, "which of the two", D6, Chart(tuple(halves)))
    else:
        options = tuple(Option(each, f"{each.heading} {each.of(profile) + 1}") for each in stats)
        prompt = literal(f"Which goes up for {person.title}?")
        stat = Stat((yield Choose(RULE, person.side, prompt, stats[0].value, options, who=person.id)))
    text = literal(f"{person.does('advance[s]')} to {stat.heading} {stat.of(profile) + 1}.")
    grown = (each.grown(advances=(*member.career.advances, stat)) for each in season.fellows(person))
    return (yield from season.after(RULE, person.id, text, *(season.noted(each, text) for each in grown)))


def _learn(season: Season, person: Person) -> Step[Season]:
    options = _lessons(season.member(person))
    skill = yield Choose(RULE, person.side, "What does {who} learn?", options[0].key, options, who=person.id)
    if skill == A_SPELL:
        return (yield from learn_spell(season, person))
    person = person.changed(skills=(*person.hire.skills, skill))
    return (yield from season.befell(RULE, person, f"{{who}} learns {skills.skill_name(skill)}."))


def _lessons(member: Member) -> tuple[Option, ...]:
    lore, known = _lore(member), member.warrior.spells
    has_more = any(spell.lore == lore and spell not in known for spell in catalogue.spells().values())
    spell = [Option(A_SPELL, "Roll for a new spell")] * has_more
    return (*spell, *(Option(skill, skills.skill_name(skill)) for skill in skills.learnable(member)))


def _lore(member: Member) -> str:
    return next((trait.lore for trait in member.warrior.kit.traits if trait.lore), "")


def _promote_one(season: Season, person: Person) -> Step[Season]:
    """He rolls once as a hero, and the rest of his group roll again."""
    group = season.fellows(person)
    options = tuple(Option(str(each.id), each.name, each.id) for each in group)
    prompt = literal(f"{person.title}: which of them becomes a hero?")
    chosen = int((yield Choose(RULE, person.side, prompt, options[0].key, options)))
    season = yield from promote(season, season.people[chosen])
    season = yield from _roll_advance(season, season.people[chosen])
    if rest := [each for each in group if each.id != chosen]:
        season = yield from _roll_advance(season, rest[0], may_promote=False)
    return season
