"""What a matching set of exploration dice turns up."""

from game.engine.dice import D6
from game.engine.requests import Choose, Option, Roll, Step
from game.rules.campaign import tables
from game.rules.campaign.advancing import gain_experience
from game.rules.campaign.companies import Gone, Person
from game.rules.campaign.exploring import Handful, explorers
from game.rules.campaign.goods import amount_of, dice_in, rummage
from game.rules.campaign.losses import laid_up, lose
from game.rules.campaign.season import Season
from game.rules.campaign.tables import Find
from game.rules.campaign.takings import receive
from game.rules.common.rolls import characteristic_roll
from game.rules.skirmish.fighter import Fighter, leadership_test
from game.rules.skirmish.roster.skills import skill_name

SETS = {2: "Two", 3: "Three", 4: "Four", 5: "Five", 6: "Six"}


def find(season: Season, side: int, key: str) -> Step[Season]:
    found = tables.finds()[key]
    assert found.set is not None
    face, alike = found.set
    place = found.name.lower()
    note = "" if found.by_list else f" ({found.note})"  # which would tell of other warbands too
    season = yield from season.after(found.rule, None, f"{SETS[alike]} {face}s: they find {place}{note}.")
    own = (found.by_list or {}).get(season.companies[side].list, found)
    return (yield from _Search(side, found.rule, place).through(season, own))


def _errand(part: Find) -> str:
    """What a hero is wanted for."""
    if part.test:
        return f"takes the {part.test.capitalize()} test"
    if part.experience:
        return "gains the experience"
    return "is to learn from it" if part.learns or part.skill else "goes"


class _Search:
    """Works through one find, and remembers the hero whom it concerns."""

    def __init__(self, side: int, rule: str, place: str) -> None:
        self._side, self._rule, self._place = side, rule, place
        self._hero: int | None = None

    def through(self, season: Season, part: Find | None) -> Step[Season]:
        if part is None:
            return season
        season = yield from self._goods(season, part)
        if part.hero:
            self._hero = yield from self._pick_hero(season, part)
        if part.test:
            has_passed = yield from self._test(season, part)
            season = yield from self.through(season, part.passed if has_passed else part.failed)
        if part.either:
            options = tuple(Option(str(number), each.name) for number, each in enumerate(part.either))
            picked = yield Choose(self._rule, self._side, f"{part.name}: {part.note}.", "0", options)
            season = yield from self.through(season, part.either[int(picked)])
        if part.then:
            row = yield Roll(self._rule, self._hero, self._place, D6, tables.chart_of(part.then))
            season = yield from self.through(season, row)
        return season if self._hero is None else (yield from self._befall(season, self._hero, part))

    def _goods(self, season: Season, part: Find) -> Step[Season]:
        for goods in part.goods:
            if part.on_a_double:
                faces = yield Roll(self._rule, None, goods.question, dice_in(str(goods.amount)), Handful())
                if len(set(faces)) == 1:
                    return (yield from self.through(season, part.on_a_double))
                amount = sum(faces) * goods.times
            else:
                amount = yield from rummage(self._rule, goods)
            if amount:
                reason = f"from {self._place}"
                season = yield from receive(season, self._rule, self._side, goods.item, amount, reason)
        return season

    def _pick_hero(self, season: Season, part: Find) -> Step[int]:
        """The leader, or one of those who explored."""
        leader = season.leader(self._side)
        assert leader is not None
        heroes = [leader] if part.hero == "leader" else explorers(season, self._side) or [leader]
        options = tuple(Option(str(each.id), each.name, each.id) for each in heroes)
        prompt = f"{self._place.capitalize()}: which hero {_errand(part)}?"
        return int((yield Choose(self._rule, self._side, prompt, options[0].key, options, evidence=(part,))))

    def _test(self, season: Season, part: Find) -> Step[bool]:
        assert self._hero is not None
        kit, purpose = season.member(season.people[self._hero]).warrior.kit, f"at {self._place}"
        if part.test == "leadership":
            return (yield from leadership_test(Fighter.fresh(self._hero, kit), self._rule, purpose))
        return bool(
            (yield characteristic_roll(self._rule, self._hero, purpose, "Toughness", kit.profile.toughness))
        )

    def _befall(self, season: Season, id: int, part: Find) -> Step[Season]:
        hero, rule = season.people[id], self._rule
        if part.dies:
            text = f"{{who}} never comes back from {self._place}."
            return (yield from lose(season, rule, hero, Gone.DEAD, text))
        if part.misses:
            return (yield from laid_up(season, rule, hero, part.misses))
        if part.experience:
            amount = yield from amount_of(part.experience, rule, id, "experience")
            return (yield from gain_experience(season, rule, id, amount, self._place))
        return (yield from self._teach(season, hero, part)) if part.learns or part.skill else season

    def _teach(self, season: Season, hero: Person, part: Find) -> Step[Season]:
        career = hero.hire.career
        hero = hero.grown(learns=tuple(dict.fromkeys((*career.learns, part.learns or part.skill))))
        gain = f"learns {skill_name(part.skill)}" if part.skill else f"may now learn {part.learns} skills"
        if part.skill:
            hero = hero.changed(skills=tuple(dict.fromkeys((*hero.hire.skills, part.skill))))
        if part.gifted:
            hero = hero.grown(gifted=tuple(dict.fromkeys((*career.gifted, part.gifted))))
            gain += f", and has a maximum {part.gifted.heading} that is 1 higher"
        return (yield from season.befell(self._rule, hero, f"From {self._place}, {{who}} {gain}."))
