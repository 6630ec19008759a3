"""How each ruling among the giants is acted out on the table, and for how long."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.engine.journal import Entry, Rolled
from game.engine.readings import Successes
from game.engine.requests import Event
from game.rules.titan.evidence import Blast, Crippling, Explosion, Fire, Journey, Loss
from game.rules.titan.state import Phase, State
from game.table.bases import Base
from game.table.evidence import Manner, Span
from game.table.geometry import Point
from game.ui.exhibit.tutor import Guide
from game.ui.kit import palette
from game.ui.kit.dice import failures
from game.ui.table import evidence
from game.ui.table.animations import Animation, Burst, Showing
from game.ui.table.banner import Announcement
from game.ui.table.labelling import Label, round_base
from game.ui.table.marks import throw
from game.ui.table.oblongs import box_round
from game.ui.theatre.stagecraft import BEAT, DWELL, GLANCE, STAGGER, VERDICT_FILLS, Cue
from game.ui.titan import figures, gunfire, measures
from game.ui.titan.attack import Attack, evidence_in, harm_of, latest
from game.ui.titan.lights import ASH
from game.ui.titan.motion import RECOIL, THRUST, Attacking, Flinch, Going, Reeling
from game.ui.titan.wreckage import Burning, Damaging, Exploding, Falling

ANNOUNCING, RECKONING, EXPLODING, BURNING, CHARTING = 1.6, 2.6, 1.7, 4.2, 0.7  # seconds
CLOSE_VIEW, WIDE_VIEW = 27, 42  # inches high


def cue_for(entry: Rolled | Event, shown: State, earlier: Sequence[Entry]) -> Cue:
    attack = latest([*earlier, entry])
    if isinstance(entry, Rolled):
        return _roll(entry, shown, attack, earlier)
    if shown.phase is Phase.INITIATIVE and not earlier:
        return Cue(ANNOUNCING - STAGGER, [Announcement(ANNOUNCING, entry.text.rstrip("."), None)])
    for journey in evidence_in([entry], Journey):
        return _travel(entry, journey, shown)
    return _happening(entry, shown, attack)


def _roll(rolled: Rolled, shown: State, attack: Attack, earlier: Sequence[Entry]) -> Cue:
    roll, ground = rolled.roll, list(attack.ground(shown))
    if harm_of(rolled):
        guides = [*ground, *attack.chart(shown)]
        return Cue(CHARTING, [_showing(CHARTING, shown, guides)], _corners(shown, roll.whom))
    is_its_own = roll.whom is None or roll.purpose.startswith("to save")
    base = _base_of(shown, roll.who if is_its_own else roll.whom, earlier)
    if base is None or roll.who is None:
        return Cue(STAGGER, routine=True)
    acts = (
        list(_volley(shown, attack.fire, _hits(rolled)))
        if attack.fire and _is_volley(rolled, attack.fire)
        else []
    )
    seconds = max(DWELL if len(rolled.faces) > 5 else BEAT + GLANCE, *(each.seconds for each in acts), 0)
    account, side = rolled.account, shown.units[roll.who].side
    dice = partial(
        throw, roll.dice, rolled.faces, account.result, VERDICT_FILLS[account.passed], side, failures(rolled)
    )
    guides = [*ground, Guide(labels=[Label(dice, round_base(base))])]
    return Cue(seconds, [_showing(seconds, shown, guides), *acts], [base.at])


def _is_volley(rolled: Rolled, fire: Fire) -> bool:
    """A blast's shell flies later, once any re-roll has said where it lands."""
    return rolled.roll.purpose.startswith("to hit") and not fire.weapon.blast


def _hits(rolled: Rolled) -> list[bool]:
    reading = rolled.roll.reading
    assert isinstance(reading, Successes)
    return [bool(reading.read((face,), rolled.roll.bonus)) for face in rolled.faces]


def _volley(shown: State, fire: Fire, hits: Sequence[bool]) -> Iterator[Animation]:
    if shots := gunfire.volley(shown, fire, hits):
        unit, lurch = shown.units[fire.unit], RECOIL if fire.weapon.is_gun else THRUST
        at = shown.units[fire.target].centre
        yield Attacking(shots[0].seconds, figures.piece_in(shown, unit), unit, at, lurch)
        yield from shots


def _travel(event: Event, journey: Journey, shown: State) -> Cue:
    unit, arrived = shown.units[journey.unit], shown.showing(event.evidence).units[journey.unit]
    if shown.phase is Phase.DEPLOYMENT:
        landings = [Burst(BEAT, base.at, ASH) for base in arrived.bases.values()]
        return Cue(STAGGER, landings, routine=True)
    going = Going.along(figures.piece_in(shown, unit), unit, journey, arrived)
    lesser = (each for each in shown.in_play if unit.sheet.is_giant and each.sheet.is_infantry)
    acts = [going, *(Flinch(going.seconds, figures.piece_in(shown, each), each, going) for each in lesser)]
    if journey.manner not in (Manner.WALK, Manner.RUN):
        acts.append(_showing(going.seconds, shown, [measures.journey(unit, journey)]))
    focus = [*_box(figures.piece_of(arrived if arrived.is_in_play else unit).base), *_corners(shown, unit.id)]
    return Cue(going.seconds + GLANCE, acts, focus, inches_high=WIDE_VIEW)


def _happening(event: Event, shown: State, attack: Attack) -> Cue:
    focus = [*_corners(shown, event.whom), *_corners(shown, event.who)]
    if board := list(measures.scores(shown, event)):
        return Cue(RECKONING - BEAT, [_showing(RECKONING - BEAT, shown, board)], board[0].points)
    acts = [act for each in event.evidence for act in _acted_out(each, event, shown, attack)]
    is_opening = event.evidence is attack.opening
    guides = [*(() if is_opening else attack.ground(shown)), *measures.own(shown, event.evidence)]
    if not event.evidence:
        guides += attack.chart(shown)
    if measured := tuple(evidence.shown(event.evidence)):
        rings = measures.outlines(shown.units[event.whom], palette.CHARGE) if event.whom is not None else []
        view = WIDE_VIEW if evidence_in([event], Span) else 0
        return Cue(DWELL, [Showing(DWELL + BEAT, (*measured, *rings))], focus, inches_high=view)
    if not guides:
        return Cue(GLANCE, routine=True)
    brief = (each.seconds for each in acts if not isinstance(each, Burning))
    seconds = max(
        brief, default=DWELL if event.evidence and not is_opening else BEAT if event.evidence else STAGGER
    )
    after = shown.showing(event.evidence)
    return Cue(seconds, [_showing(seconds, after, guides), *acts], *_view(event, shown, guides, focus))


def _view(
    event: Event, shown: State, guides: Sequence[Guide], focus: Sequence[Point]
) -> tuple[Sequence[Point], bool, float]:
    """Blows are seen from close by. An explosion or an objective is seen whole."""
    if evidence_in([event], Explosion) or shown.phase is Phase.SCORING:
        return [point for guide in guides for point in guide.points], False, WIDE_VIEW
    if evidence_in([event], Fire):
        return focus, False, CLOSE_VIEW if shown.fight else 0
    return _corners(shown, event.who if evidence_in([event], Loss) else None), False, 0


def _acted_out(thing: object, event: Event, shown: State, attack: Attack) -> Iterator[Animation]:
    match thing:
        case Blast() if attack.fire:
            yield from _volley(shown, attack.fire, [thing.rolls > 0])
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


def _showing(seconds: float, state: State, guides: Sequence[Guide]) -> Showing:
    return Showing(seconds, tuple(measures.marks_of(state, guides)))


def _base_of(shown: State, id: int | None, earlier: Sequence[Entry]) -> Base | None:
    """A wreck is off the table by the time that it rolls to explode."""
    if piece := figures.piece_for(shown, id):
        return piece.base
    return next(
        (loss.fallen[0] for loss in evidence_in(earlier, Loss) if loss.unit == id and loss.fallen), None
    )


def _corners(shown: State, id: int | None) -> list[Point]:
    return _box(piece.base) if (piece := figures.piece_for(shown, id)) else []


def _box(base: Base) -> list[Point]:
    box = box_round(base)
    return [box.center, box.topleft, box.bottomright]
