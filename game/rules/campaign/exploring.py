"""The exploration roll."""

from collections import Counter

from msgspec import Struct

from game.engine.dice import D6, Dice, Faces
from game.engine.readings import Account, Total
from game.engine.requests import Choose, Event, Modifier, Option, Roll, Step
from game.rules.campaign import tables
from game.rules.campaign.companies import Person, Token
from game.rules.campaign.goods import SHARD
from game.rules.campaign.season import Do, Season, task
from game.rules.campaign.takings import receive
from game.rules.common.words import counted

RULE = "after.explore"
MOST_KEPT = 6
KEEP = "keep"
REROLLS = {Token.WAY_BELOW: "Their way into the catacombs", Token.MAP: "Their map"}


class Handful(Struct, frozen=True):
    """The faces themselves, lowest first."""

    def read(self, faces: Faces, bonus: int) -> Faces:
        return tuple(sorted(faces))

    def needs(self, bonus: int) -> str:
        return ""

    def account(self, faces: Faces, bonus: int) -> Account:
        return Account(f"{sum(faces)} in all")


def explorers(season: Season, side: int) -> list[Person]:
    return [each for each in season.unscathed(side) if season.member(each).warrior.is_hero]


def explore(season: Season, side: int) -> Step[Season]:
    heroes, has_won = len(explorers(season, side)), int(season.battle.reported.winner == side)
    if not heroes + has_won:
        return (yield from season.after(RULE, None, f"{season.named(side)} have no hero fit to explore."))
    company = season.companies[side]
    extra = company.store.count(Token.EXTRA_DIE)
    season = season.put(company.without(*[Token.EXTRA_DIE] * extra))
    sources = {
        "Heroes who did not go out": heroes,
        "The winner": has_won,
        "A guide, and one is dropped": extra,
    }
    remarks = tuple(Modifier(RULE, count, label, "D6") for label, count in sources.items() if count)
    faces = yield Roll(RULE, None, "to explore", Dice(heroes + has_won + extra), Handful(), remarks)
    season, faces = yield from _second_thoughts(season, side, faces)
    while len(faces) > min(MOST_KEPT, heroes + has_won):
        faces = yield from _drop_one(side, faces)
    shards = tables.wyrdstone().found_by(sum(faces))
    season = yield from receive(season, RULE, side, SHARD, shards, f"for a sum of {sum(faces)}")
    if (found := find_for(faces)) is None:
        return (yield from season.after(RULE, None, "No dice match, so they find nothing more."))
    return season.next_up([task(Do.FIND, side, found)])


def find_for(faces: Faces) -> str | None:
    """The key of that for the most dice alike, and of equal sets for the higher face."""
    best = max(Counter(faces).items(), key=lambda alike: alike[::-1])
    return next((key for key, find in tables.finds().items() if find.set == best), None)


def _second_thoughts(season: Season, side: int, faces: Faces) -> Step[tuple[Season, Faces]]:
    """The re-roll that they always have, and then one for each map. No die is re-rolled twice."""
    store, rolled_again = season.companies[side].store, list[int]()
    for token in [Token.WAY_BELOW] * (Token.WAY_BELOW in store) + [Token.MAP] * store.count(Token.MAP):
        options = (Option(KEEP, "Keep them"), *(Option(str(n), f"Re-roll a {n}") for n in sorted(set(faces))))
        showing = tuple(sorted((*faces, *rolled_again)))
        prompt = f"{REROLLS[token]} allows a re-roll. {_summed_up(showing)}"
        if (face := (yield Choose(RULE, side, prompt, KEEP, options, evidence=(showing,)))) == KEEP:
            break
        faces = _less(faces, int(face))
        rolled_again.append((yield Roll(RULE, None, f"the {face}, again", D6, Total())))
        if token is Token.MAP:
            company = season.companies[side].without(token)
            season = yield from season.after(RULE, None, "The map has shown all that it can.", company)
    return season, tuple(sorted((*faces, *rolled_again)))


def _drop_one(side: int, faces: Faces) -> Step[Faces]:
    options = tuple(Option(str(n), f"Drop a {n}") for n in sorted(set(faces)))
    prompt = f"One die must go. {_summed_up(faces)}"
    face = int((yield Choose(RULE, side, prompt, options[0].key, options, evidence=(faces,))))
    yield Event(RULE, None, f"A {face} is dropped, which leaves {counted(len(faces) - 1, 'die')}.")
    return _less(faces, face)


def _summed_up(faces: Faces) -> str:
    return f"The dice show {' '.join(map(str, faces))}."


def _less(faces: Faces, face: int) -> Faces:
    return faces[: faces.index(face)] + faces[faces.index(face) + 1 :]
