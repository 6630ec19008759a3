"""The questions of exploring: which die to re-roll or drop, and what to do about a find."""

from collections.abc import Iterator
from functools import cache, cached_property, partial
from itertools import combinations
from statistics import fmean

from game.ai.campaign.worth import worth
from game.ai.chooser import Candidate
from game.ai.odds import chance_of, mean_of
from game.engine.dice import D6, Faces
from game.engine.requests import Choose
from game.files.names import slug
from game.rules.campaign import exploring, tables
from game.rules.campaign.companies import Person, Token
from game.rules.campaign.goods import GOLD, SHARD, Goods, rummage
from game.rules.campaign.prices import resale, wares
from game.rules.campaign.season import Season
from game.rules.campaign.tables import Find
from game.rules.common.rolls import characteristic_roll, leadership_roll
from game.rules.skirmish.roster import skills

A_SHARD = 25.0  # its price, and its renown
TOKENS: dict[str, float] = {Token.MAP: 6.0, Token.EXTRA_DIE: 10.0, Token.WAY_BELOW: 50.0, Token.FAVOUR: 30.0}
A_RECRUIT = 20.0
A_POINT_OF_EXPERIENCE = 4.0
A_GAME_MISSED = 0.15  # of his worth
A_LESSON = 0.1  # of his worth, for a skill or a list that he lacks


def dice(season: Season, choose: Choose) -> Iterator[Candidate]:
    """A die is dropped, or else re-rolled if the dice may be kept."""
    prospector, faces = _Prospector(season, choose.side), choose.evidence[0]
    assert isinstance(faces, tuple)
    may_keep = any(option.key == exploring.KEEP for option in choose.options)
    for option in choose.options:
        if option.key == exploring.KEEP:
            is_free = Token.WAY_BELOW in season.companies[choose.side].store
            score = prospector.haul(faces) + (0.0 if is_free else TOKENS[Token.MAP])
            yield Candidate(option.key, score, "no re-roll is likely to gain enough")
            continue
        rest = list(faces)
        rest.remove(int(option.key))
        if may_keep:
            score = fmean(prospector.haul((*rest, face)) for face in D6.faces)
            yield Candidate(option.key, score, f"the dice should then be worth about {score:.0f} gc")
        else:
            score = prospector.haul(tuple(rest))
            yield Candidate(option.key, score, f"the rest are worth about {score:.0f} gc")


def finds(season: Season, choose: Choose) -> Iterator[Candidate]:
    """Which hero it concerns, or else which way to take it."""
    prospector = _Prospector(season, choose.side)
    if choose.evidence and isinstance(part := choose.evidence[0], Find):
        for option in choose.options:
            score = prospector.for_hero(part, season.people[int(option.key)])
            yield Candidate(option.key, score, f"{option.label} has most to gain, and least to lose")
        return
    ways = {way.name: way for find in tables.finds().values() for way in prospector.own(find).either}
    for option in (each for each in choose.options if each.label in ways):
        score = prospector.value(ways[option.label])
        yield Candidate(option.key, score, f"that is worth about {score:.0f} gc")


class _Prospector:
    """Says what dice and finds are worth to one warband, in gold crowns."""

    def __init__(self, season: Season, side: int) -> None:
        self._season, self._side, self._list = season, side, season.companies[side].list
        self._found: dict[str | None, float] = {None: 0.0}

    def haul(self, faces: Faces) -> float:
        """Once the worst of any that are too many have been dropped."""
        season = self._season
        earned = len(exploring.explorers(season, self._side)) + (season.battle.reported.winner == self._side)
        kept = min(len(faces), exploring.MOST_KEPT, max(1, earned))
        return max(map(self._kept, set(combinations(sorted(faces), kept))))

    def own(self, find: Find) -> Find:
        return (find.by_list or {}).get(self._list, find)

    def value(self, part: Find | None, hero: Person | None = None) -> float:
        if part is None:
            return 0.0
        heroes = {"leader": self._leaders, "chosen": self._explorers, None: [hero]}[part.hero]
        return sum(map(_of_goods, part.goods)) + max(self.for_hero(part, each) for each in heroes or [None])

    def for_hero(self, part: Find, hero: Person | None) -> float:
        """All of it that comes after he is named."""
        value = max((self.value(way, hero) for way in part.either), default=0.0)
        if part.then:
            rows = (next(row for row in part.then if face <= row.highest) for face in D6.faces)
            value += fmean(self.value(row, hero) for row in rows)
        if hero is None:
            return value
        if part.test:
            chance = self._chance(part, hero)
            value += chance * self.value(part.passed, hero) + (1 - chance) * self.value(part.failed, hero)
        member, stake = self._season.member(hero), worth(hero.hire, self._list)
        is_news = part.learns not in ("", *skills.studies(member)) or part.skill not in ("", *member.skills)
        if part.experience:
            # One with little is nearest to an advance.
            earned = _mean_amount(Goods("", part.experience))
            value += A_POINT_OF_EXPERIENCE * earned * (1 + 1 / (1 + member.warrior.experience))
        return value + stake * (A_LESSON * is_news - part.dies - A_GAME_MISSED * part.misses)

    @cached_property
    def _leaders(self) -> list[Person | None]:
        return [self._season.leader(self._side)]

    @cached_property
    def _explorers(self) -> list[Person | None]:
        return [*exploring.explorers(self._season, self._side)]

    def _kept(self, faces: Faces) -> float:
        if (key := exploring.find_for(faces)) not in self._found:
            self._found[key] = self.value(self.own(tables.finds()[str(key)]))
        return A_SHARD * tables.wyrdstone().found_by(sum(faces)) + self._found[key]

    def _chance(self, part: Find, hero: Person) -> float:
        profile = self._season.member(hero).warrior.kit.profile
        if part.test == "leadership":
            return chance_of(leadership_roll(part.rule, hero.id, "", profile.leadership))
        return chance_of(characteristic_roll(part.rule, hero.id, "", "Toughness", profile.toughness))


def _of_goods(goods: Goods) -> float:
    id = slug(goods.item)
    each = resale(id) if id in wares() else {GOLD: 1.0, SHARD: A_SHARD}.get(goods.item) or TOKENS.get(id)
    return _mean_amount(goods) * (A_RECRUIT if each is None else each)


@cache
def _mean_amount(goods: Goods) -> float:
    return mean_of(partial(rummage, exploring.RULE, goods))
