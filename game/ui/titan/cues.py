"""How each ruling among the giants is acted out on the table, and for how long."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.engine.journal import Entry, Rolled
from game.engine.requests import Event
from game.rules.common.scores import Score
from game.rules.titan.evidence import Blast, Crippling, Explosion, Fire, Journey, Loss
from game.rules.titan.state import Phase, State
from game.table.bases import Base
from game.table.evidence import Manner, Span
from game.table.geometry import Point
from game.ui.exhibit.tutor import Guide
from game.ui.kit import palette
from game.ui.kit.dice import failures
from game.ui.sound import Sound
from game.ui.table.animations import Animation, Burst, Showing
from game.ui.table.labelling import Label, round_base
from game.ui.table.marks import throw
from game.ui.table.oblongs import box_round
from game.ui.table.pieces import Piece
from game.ui.theatre import noises
from game.ui.theatre.stagecraft import BEAT, DWELL, GLANCE, STAGGER, VERDICT_FILLS, Cue, is_own_test, new_turn
from game.ui.titan import figures, gunfire, measures
from game.ui.titan.attack import Attack, evidence_in, harm_of, latest
from game.ui.titan.lights import ASH
from game.ui.titan.motion import RECOIL, THRUST, Attacking, Flinch, Going, Reeling
from game.ui.titan.shots import Shot
from game.ui.titan.wreckage import Burning, Damaging, Exploding, Falling, Lying

RECKONING, EXPLODING, BURNING, CHARTING = 2.2, 1.7, 4.2, 0.7  # seconds
LINES_KEPT_CLEAR = 4
CLOSE_VIEW, USUAL_VIEW = 25, 31  # inches high


def cue_for(entry: Rolled | Event, shown: State, earlier: Sequence[Entry]) -> Cue:
    attack = latest([*earlier, entry])
    cue = _cue(entry, shown, attack, earlier)
    wrecks = [Lying(cue.seconds + STAGGER, wreck) for wreck in _wrecks(entry, shown, attack, earlier)]
    return cue._replace(animations=[*wrecks, *cue.animations])


def _wrecks(entry: Rolled | Event, shown: State, attack: Attack, earlier: Sequence[Entry]) -> Iterator[Piece]:
    """The one that is rolling to explode, or whose explosion is striking others."""
    concerned = {each.unit for each in attack.opening if isinstance(each, Explosion)}
    roller = entry.roll.who if isinstance(entry, Rolled) else None
    for loss in evidence_in(earlier, Loss):
        if loss.unit in (roller, *concerned) and (unit := shown.units[loss.unit]).sheet.is_vehicle:
            yield from (figures.remains(unit, base) for base in loss.fallen)


def _cue(entry: Rolled | Event, shown: State, attack: Attack, earlier: Sequence[Entry]) -> Cue:
    if isinstance(entry, Rolled):
        return _roll(entry, shown, attack, earlier)
    if shown.phase is Phase.INITIATIVE and not earlier:
        return new_turn(entry.text.rstrip("."), None)
    for journey in evidence_in([entry], Journey):
        return _travel(entry, journey, shown)
    if evidence_in([entry], Span):
        return _aiming(entry, shown)
    return _opening(entry, shown) if evidence_in([entry], Fire) else _happening(entry, shown, attack)


def _roll(rolled: Rolled, shown: State, attack: Attack, earlier: Sequence[Entry]) -> Cue:
    roll, ground = rolled.roll, list(attack.ground(shown))
    if harm_of(rolled):
        chart = _showing(CHARTING, shown, [*ground, *attack.chart(shown)])
        return Cue(CHARTING, [chart], _corners(shown, roll.whom), inches_high=USUAL_VIEW * (not shown.fight))
    base = _base_of(shown, roll.who if roll.whom is None or is_own_test(roll) else roll.whom, earlier)
    if base is None or roll.who is None:
        return Cue(STAGGER, routine=True)
    acts = list(_volley(shown, attack, rolled))
    seconds = max([DWELL if len(rolled.faces) > 5 else BEAT + GLANCE, *(each.seconds for each in acts)])
    result, fill, side = (
        rolled.account.result,
        VERDICT_FILLS[rolled.account.passed],
        shown.units[roll.who].side,
    )
    dice = partial(throw, roll.dice, rolled.faces, result, fill, side, failures(rolled))
    guides = [*ground, Guide(labels=[Label(dice, round_base(base))])]
    return Cue(seconds, [_showing(seconds, shown, guides, acts), *acts], [base.at])


def _volley(shown: State, attack: Attack, entry: Entry) -> Iterator[Animation]:
    if (fire := attack.fire) and (shots := gunfire.volley_for(shown, fire, entry)):
        unit, lurch = shown.units[fire.unit], RECOIL if fire.weapon.is_gun else THRUST
        at = shown.units[fire.target].centre
        yield Attacking(shots[0].seconds, figures.piece_in(shown, unit), unit, at, lurch)
        yield from shots


def _travel(event: Event, journey: Journey, shown: State) -> Cue:
    unit, arrived = shown.units[journey.unit], shown.showing(event.evidence).units[journey.unit]
    if shown.phase is Phase.DEPLOYMENT:
        landings = [Burst(BEAT, base.at, ASH) for base in arrived.bases.values()]
        return Cue(STAGGER, landings, routine=True, sounds=[Sound("placing", count=len(landings))])
    going = Going.along(figures.piece_in(shown, unit), unit, journey, arrived)
    lesser = filter(going.startles, shown.in_play)
    acts = [going, *(Flinch(going.seconds, figures.piece_in(shown, each), each, going) for each in lesser)]
    if journey.manner not in (Manner.WALK, Manner.RUN):
        acts.append(_showing(going.seconds, shown, [measures.journey(unit, journey)]))
    focus = [*_box(figures.piece_of(arrived if arrived.is_in_play else unit).base), *_corners(shown, unit.id)]
    return Cue(going.seconds, acts, focus, inches_high=USUAL_VIEW)


def _aiming(event: Event, shown: State) -> Cue:
    """A shot or a charge is declared."""
    rings = measures.outlines(shown.units[event.whom], palette.CHARGE) if event.whom is not None else []
    marks = *measures.sighting(event.evidence), *rings
    return Cue(DWELL, [Showing(DWELL + STAGGER, marks)], _involved(shown, event), inches_high=USUAL_VIEW)


def _opening(event: Event, shown: State) -> Cue:
    """A weapon is named, and the armour that it meets. Blows are seen from close by."""
    named = _showing(BEAT, shown, list(measures.own(shown, event.evidence)))
    return Cue(BEAT, [named], _involved(shown, event), inches_high=CLOSE_VIEW if shown.fight else USUAL_VIEW)


def _happening(event: Event, shown: State, attack: Attack) -> Cue:
    if not event.evidence:
        guides = [*attack.ground(shown), *attack.chart(shown)]
        return Cue(STAGGER, [_showing(STAGGER, shown, guides)]) if guides else Cue(GLANCE, routine=True)
    own = [*measures.own(shown, event.evidence), *measures.scores(shown, event)]
    if not own:
        return Cue(GLANCE, routine=True)
    acts = [act for each in event.evidence for act in _acted_out(each, event, shown, attack)]
    unacted = RECKONING if evidence_in([event], Score) else DWELL
    seconds = max((each.seconds for each in acts if not isinstance(each, Burning)), default=unacted)
    ground = attack.ground(shown) if attack.entries else ()
    acts.append(_showing(seconds, shown.showing(event.evidence), [*ground, *own], acts))
    cue = Cue(seconds, acts, sounds=[sound for each in event.evidence for sound in _heard(each, shown)])
    if whole := [point for guide in own for point in guide.points]:
        return cue._replace(focus=whole, inches_high=CLOSE_VIEW if shown.fight else USUAL_VIEW)
    return cue._replace(focus=_corners(shown, event.whom if evidence_in([event], Blast) else event.who))


def _heard(thing: object, shown: State) -> list[Sound]:
    match thing:
        case Loss() if shown.units[thing.unit].sheet.is_vehicle:
            return [Sound("armour"), Sound("fire")] if thing.fallen else [Sound("armour")]
        case Loss():
            return noises.of_harm(len(thing.fallen))
        case Crippling():
            return [Sound("armour")]
        case Explosion():
            return [Sound("blast", count=4)]
    return []


def _acted_out(thing: object, event: Event, shown: State, attack: Attack) -> Iterator[Animation]:
    match thing:
        case Blast():
            yield from _volley(shown, attack, event)
        case Loss():
            yield from _loss(thing, shown, shown.showing(event.evidence), event.whom)
        case Crippling():
            yield Damaging(DWELL, shown.units[thing.unit].base)
        case Explosion():
            yield Exploding(EXPLODING, thing.base, thing.inches)


def _loss(loss: Loss, before: State, after: State, by: int | None) -> Iterator[Animation]:
    unit = before.units[loss.unit]
    remains = tuple(figures.remains(unit, base) for base in loss.fallen)
    if unit.sheet.is_vehicle:
        yield from (Burning(BURNING, wreck) for wreck in remains)
        yield Damaging(DWELL, unit.base)
    elif remains:
        slayer = figures.piece_for(before, by)
        yield Falling(DWELL + STAGGER, remains, slayer.base.at if slayer else unit.centre)
    if not (remains or unit.sheet.is_infantry):
        yield Reeling(DWELL, figures.piece_in(after, after.units[unit.id]))


def _showing(
    seconds: float, state: State, guides: Sequence[Guide], acts: Sequence[Animation] = ()
) -> Showing:
    """Its labels keep out of the way of any shots among the `acts`."""
    lines = [(each.start, each.end) for each in acts if isinstance(each, Shot)]
    return Showing(seconds, tuple(measures.marks_of(state, guides, lines[:LINES_KEPT_CLEAR])))


def _base_of(shown: State, id: int | None, earlier: Sequence[Entry]) -> Base | None:
    """A wreck is off the table by the time that it rolls to explode."""
    if piece := figures.piece_for(shown, id):
        return piece.base
    return next(
        (loss.fallen[0] for loss in evidence_in(earlier, Loss) if loss.unit == id and loss.fallen), None
    )


def _involved(shown: State, event: Event) -> list[Point]:
    return [*_corners(shown, event.whom), *_corners(shown, event.who)]


def _corners(shown: State, id: int | None) -> list[Point]:
    return _box(piece.base) if (piece := figures.piece_for(shown, id)) else []


def _box(base: Base) -> list[Point]:
    box = box_round(base)
    return [box.center, box.topleft, box.bottomright]
