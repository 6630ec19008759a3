"""Missiles, from the first die to the tolls: what hits, and on whom each hit falls. No geometry."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.dice import D6, Dice
from game.engine.readings import AtMost, Chart, Row, Successes
from game.engine.requests import Each, Event, Modifier, Roll, Step
from game.rules.battle.evidence import Sent
from game.rules.battle.wounding import LOWEST_SUCCESS, Hit, Toll, Victim, successes, suffer
from game.rules.common.charts import to_hit_with_missile
from game.rules.common.purposes import TO_CONFIRM_SIXES, TO_HIT
from game.rules.common.words import counted

HIGHEST_FACE = 6
AFTER_A_SIX = {7: 4, 8: 5, 9: 6}
ON_THE_RIDER = 5
LOOKS_OUT = 5

Tolls = tuple[Toll, ...]


class Figure(Struct, frozen=True, cache_hash=True):
    """What stands on one base, or on the like bases of a regiment. `name` is what a chart calls it."""

    name: str
    body: Victim
    riders: tuple[Victim, ...] = ()
    models: int = 1


class Quarry(Struct, frozen=True, cache_hash=True):
    """Those among whom hits may fall. If it is `sheltered`, the first are troops who take them first."""

    figures: tuple[Figure, ...]
    sheltered: bool = False


class Volley(Struct, frozen=True, cache_hash=True):
    """Like missiles, from one piece."""

    name: str
    shots: int
    ballistic_skill: int
    hit: Hit
    modifiers: tuple[Modifier, ...] = ()

    @property
    def need(self) -> int:
        return to_hit_with_missile(self.ballistic_skill) - sum(each.value for each in self.modifiers)

    @property
    def can_hit(self) -> bool:
        return self.need <= max(AFTER_A_SIX)

    @property
    def roll(self) -> Roll:
        beyond_six = max(0, self.need - HIGHEST_FACE)
        target = to_hit_with_missile(self.ballistic_skill) - beyond_six
        words = ("six", "sixes") if beyond_six else ("hit", "hits")
        why = [Modifier(self.hit.rule, 0, f"Ballistic Skill {self.ballistic_skill}"), *self.modifiers]
        if beyond_six:
            why.append(Modifier("battle.shoot", 0, f"Needing {self.need}: a 6, and then another roll"))
        reading = Successes(target, *words, LOWEST_SUCCESS)
        purpose = f"{TO_HIT}, {self.name}"
        return Roll(self.hit.rule, self.hit.by, purpose, Dice(self.shots), reading, tuple(why))


def roll_to_hit(volley: Volley) -> Step[int]:
    hits = yield from successes(volley.roll, volley.hit.luck)
    if hits and volley.need in AFTER_A_SIX:
        reading = Successes(AFTER_A_SIX[volley.need], "hit", "hits")
        hits = yield Roll("battle.shoot", volley.hit.by, TO_CONFIRM_SIXES, Dice(hits), reading)
    return hits


def loose(volley: Volley, quarry: Quarry) -> Step[Tolls]:
    return (yield from deal(quarry, volley.hit, (yield from roll_to_hit(volley))))


def deal(quarry: Quarry, hit: Hit, hits: int) -> Step[Tolls]:
    """character.troops-first"""
    figures, tolls = quarry.figures, Tolls()
    if hits and quarry.sheltered and len(figures) > 1:
        troops, figures = figures[0].body, figures[1:]
        text = "The hits fall on {who}, and on no character while any of them stands."
        yield Event("character.troops-first", troops.id, text, None, (Sent(troops.id, hits),))
        lost = 0
        while hits and lost < troops.wounds:
            batch = min(hits, troops.wounds - lost)
            toll = yield from suffer(replace(troops, wounds=troops.wounds - lost), hit, batch)
            hits, lost = hits - batch, lost + toll.wounds
        tolls = (Toll(troops.id, lost),)
    for figure, share in zip(figures, (yield from _at_random(figures, hit.by, hits)), strict=True):
        tolls += yield from on_figure(figure, hit, share)
    return tuple(toll for toll in tolls if toll.wounds)


def on_figure(figure: Figure, hit: Hit, hits: int) -> Step[Tolls]:
    if not hits:
        return ()
    tolls = []
    shares = yield from randomise(figure, hits)
    for target, share in zip((figure.body, *figure.riders), shares, strict=True):
        if share:
            tolls.append((yield from suffer(target, hit, share)))
    return tuple(tolls)


def randomise(figure: Figure, hits: int) -> Step[tuple[int, ...]]:
    """How many hits fall on the beast, and how many on each rider."""
    if not figure.riders:
        return (hits,)
    beast, riders = figure.body.id, figure.riders
    reading = Successes(ON_THE_RIDER, "hit on a rider", "hits on a rider")
    on_riders: int = yield Roll("monster.randomise", beast, "who is hit", Dice(hits), reading)
    rows = tuple(Row(seat + 1, seat, f"Rider {seat + 1}") for seat in range(len(riders)))
    which = Roll("monster.randomise", beast, "which rider", Dice(sides=len(rows)), Chart(rows))
    shares = (hits - on_riders, *(yield from _shared(which, len(riders), on_riders)))
    sent = tuple(
        Sent(each.id, share) for each, share in zip((figure.body, *riders), shares, strict=True) if share
    )
    aboard = "{whom}" if len(riders) == 1 else "the riders"
    text = f"{counted(shares[0], 'hit')} on {{who}}, and {on_riders or 'none'} on {aboard}."
    if not shares[0]:
        text = f"{counted(on_riders, 'hit')} on {aboard}, and none on {{who}}."
    yield Event("monster.randomise", beast, text, riders[0].id, sent)
    return shares


def look_out_sir(character: int) -> Step[bool]:
    """Whether a trooper takes the hit for him."""
    reading = AtMost(LOOKS_OUT, "A trooper takes it", "Too late")
    warned: bool = yield Roll("character.look-out-sir", character, "Look Out Sir!", D6, reading)
    return warned


def _at_random(figures: tuple[Figure, ...], shooter: int, hits: int) -> Step[tuple[int, ...]]:
    """Each model is as likely as another."""
    rows, models = [], 0
    for place, figure in enumerate(figures):
        models += figure.models
        rows.append(Row(models, place, figure.name))
    which = Roll("character.troops-first", shooter, "who is hit", Dice(sides=models), Chart(tuple(rows)))
    return (yield from _shared(which, len(figures), hits))


def _shared(which: Roll, among: int, hits: int) -> Step[tuple[int, ...]]:
    if among == 1:
        return (hits,)
    shares: tuple[int, ...] = yield Each(_one_more, (0,) * among, (which,) * hits)
    return shares


def _one_more(shares: tuple[int, ...], which: Roll) -> Step[tuple[int, ...]]:
    chosen = yield which
    return tuple(share + (place == chosen) for place, share in enumerate(shares))
