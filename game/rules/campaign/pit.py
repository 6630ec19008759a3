"""The duel with a pit fighter, by the skirmish's own blows. It needs no table."""

from itertools import count

from msgspec.structs import replace

from game.engine.requests import Event, Step
from game.rules.campaign import tables
from game.rules.common.profile import Profile
from game.rules.common.rolls import roll_off
from game.rules.skirmish.blows import place_in_order, strike, swings
from game.rules.skirmish.casualties import WORDS
from game.rules.skirmish.effects import When
from game.rules.skirmish.fighter import Fate, Fighter
from game.rules.skirmish.kit import Kit, outfit
from game.rules.skirmish.options import Options

RULE = "after.injuries"
PIT_FIGHTER, HIS_NAME = -1, "The pit fighter"  # he is on no roster
ONLY_AT_FIRST = frozenset({When.CHARGING, When.CHARGED_UPON, When.FIRST_ROUND})

Pair = dict[int, Fighter]


def duel(hero: int, kit: Kit) -> Step[bool]:
    """Whether the hero wins. They take turns, the charger first, and both fight in each."""
    pit = tables.injuries().pit
    kits = {hero: kit, PIT_FIGHTER: outfit(Profile.parse(pit.profile), pit.gear)[0]}
    ids = hero, PIT_FIGHTER
    first = yield from roll_off(RULE, ("to charge, in the pit",) * 2, ids)
    how = {ids[first]: When.CHARGING, ids[1 - first]: When.CHARGED_UPON}
    pair = {id: Fighter.fresh(id, kits[id], None, When.FIRST_ROUND, how[id]) for id in ids}
    yield Event(RULE, ids[first], "{who} charges.")
    for turn in count(first):
        pair, stood = yield from _recover(pair, ids[turn % 2])
        pair = yield from _fight(pair, stood)
        if any(each.state is Fate.OUT for each in pair.values()):
            break
        pair = {id: replace(each, now=each.now - ONLY_AT_FIRST, parried=False) for id, each in pair.items()}
    return pair[PIT_FIGHTER].state is Fate.OUT


def _recover(pair: Pair, id: int) -> Step[tuple[Pair, int | None]]:
    """With whoever has just stood up."""
    if pair[id].state is Fate.STUNNED:
        yield Event("turn.recovery", id, "{who} comes round, and is now knocked down.")
        return pair | {id: replace(pair[id], state=Fate.KNOCKED_DOWN)}, None
    if pair[id].state is Fate.KNOCKED_DOWN:
        yield Event("turn.recovery", id, "{who} stands up.")
        return pair | {id: replace(pair[id], state=Fate.UNHARMED)}, id
    return pair, None


def _fight(pair: Pair, stood: int | None) -> Step[Pair]:
    one, other = pair
    places = {id: place_in_order(each, id == stood)[0] for id, each in pair.items()}
    if places[one] == places[other] and all(each.state is Fate.UNHARMED for each in pair.values()):
        is_second = yield from roll_off("melee.order", ("to strike first",) * 2, (one, other))
    else:
        is_second = places[one] > places[other]
    for id, foe in ((one, other), (other, one))[:: -1 if is_second else 1]:
        if pair[id].state is Fate.UNHARMED:
            pair = pair | {foe: (yield from _struck(pair[id], pair[foe]))}
    return pair


def _struck(striker: Fighter, victim: Fighter) -> Step[Fighter]:
    harm = yield from strike(striker, swings(striker), victim, Options())
    if harm.fate in WORDS:
        yield Event("wound.injury", victim.id, f"{{who}} {WORDS[harm.fate]}.")
    if harm.fate < Fate.KNOCKED_DOWN:
        return replace(victim, wounds=harm.wounds_left)
    return replace(victim, wounds=harm.wounds_left, state=max(victim.state, harm.fate), frenzied=False)
