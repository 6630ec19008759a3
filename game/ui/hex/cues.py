"""How each ruling is acted out on the board, and for how long."""

import math
from collections.abc import Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace

from game.engine.journal import Entry, Rolled
from game.engine.requests import Event
from game.rules.common.words import counted
from game.rules.hex.control import DIRECTION_DIE
from game.rules.hex.evidence import Hit, Intent, Opening, Track
from game.rules.hex.pieces import Horse, Man, Piece, Standing
from game.rules.hex.state import State
from game.rules.hex.striking import DEFENCE_WORDS, Defence
from game.table.bases import Base
from game.table.evidence import Manner, Trail
from game.table.geometry import offset
from game.ui.hex import marks
from game.ui.hex.figures import figure_of
from game.ui.hex.hits import HitCard
from game.ui.hex.motion import Held, Stride
from game.ui.kit import palette
from game.ui.sound import Sound
from game.ui.table.animations import Animation, Burst, Fade, Glide, Jolt, Lunge, Showing
from game.ui.table.marks import Caption, Mark, Tag, Throw, above
from game.ui.theatre import noises
from game.ui.theatre.stagecraft import BEAT, DWELL, GLANCE, OVER_BADGES, VERDICT_FILLS, Cue

T = TypeVar("T")

STEP, SHORTEST_HALF, LONGEST_HALF = 0.09, 0.35, 0.9  # seconds
READING = 1.7  # seconds that a hit's card is given
OVERLAP = 0.001  # so that no frame falls between one held pose and the next
MELEE_SPAN = 5  # inches
WILD_RULES = ("horse.control", "horse.bolt")


def cue_for(entry: Rolled | Event, shown: State, earlier: Sequence[Entry]) -> Cue:
    """A blow in passing is acted out where the two passed."""
    opening = _last(Opening, [*earlier, entry])
    if opening is None or not opening.passing:
        return _cue(entry, shown, earlier)
    striker, target = (shown.carrier(shown.pieces[id]) for id in (opening.striker, opening.target))
    if not (striker.pose and target.pose):
        return _cue(entry, shown, earlier)
    then = shown.put(replace(striker, pose=opening.pose), replace(target, pose=opening.target_pose))
    cue, pair = (
        _cue(entry, then, earlier),
        [figure_of(then, then.pieces[each.id]) for each in (striker, target)],
    )
    x, y = max((figure.base.at for figure in pair), key=lambda at: at[1])
    seconds = cue.seconds + OVERLAP
    caption = Showing(seconds, (Caption((x, y + 1), "In passing", palette.CHARGE, raised=-26),))
    held = [*(Held(seconds, each) for each in pair), caption, *cue.animations]
    return cue._replace(animations=held, routine=False)


def _cue(entry: Rolled | Event, shown: State, earlier: Sequence[Entry]) -> Cue:
    if isinstance(entry, Rolled):
        return _roll(entry, shown, earlier)
    if tracks := [
        each for each in entry.evidence if isinstance(each, Track) and shown.pieces[each.piece].pose
    ]:
        return _half_step(tracks, shown)
    if intent := _last(Intent, [entry]):
        return _running_wild(intent.track, shown.showing(entry.evidence))
    if opening := _last(Opening, [entry]):
        return _blow(opening, shown)
    if (hit := _last(Hit, [entry])) and (base := _base(shown, hit.target)):
        card = Showing(READING, tuple(_hit_card(hit, shown, earlier)))
        return Cue(READING, [card], (base.at,), sounds=_impact(hit))
    after = shown.showing(entry.evidence)
    changes = [
        each for piece in entry.evidence if isinstance(piece, Piece) for each in _change(piece, shown, after)
    ]
    focus = [base.at for id in (entry.who, entry.whom) if (base := _base(shown, id))]
    if not changes and entry.rule == "hex.mishap" and (base := _base(shown, entry.who)) and entry.evidence:
        changes.append(Burst(BEAT, offset(base.at, base.facing, base.extent)))
    if not changes:
        return Cue(GLANCE / 2, routine=True)
    falls = [Sound("fall") for each in entry.evidence if isinstance(each, Piece) and _drops(each, shown)]
    return Cue(max(each.seconds for each in changes), changes, focus, sounds=falls)


def _roll(rolled: Rolled, shown: State, earlier: Sequence[Entry]) -> Cue:
    roll, account = rolled.roll, rolled.account
    bases = [base for id in (roll.whom, roll.who) if (base := _base(shown, id))]
    if not bases or roll.who is None:
        return Cue(GLANCE, routine=True)
    near = [base for base in bases if math.dist(base.at, bases[0].at) < MELEE_SPAN]
    place, raised = min(map(above, near), key=lambda point: point[1]), OVER_BADGES
    roller, around = shown.pieces[roll.who], list(_hit_card(_last(Hit, earlier[-1:]), shown, earlier))
    if isinstance(roller, Horse) and roll.rule in WILD_RULES:
        around += marks.rose(shown.board, roller.placed.at, _course(roller, [*earlier, rolled]))
        place, raised = offset(shown.board.centre(roller.placed.at), -90, marks.ROSE_RADIUS), 34
    words = account.result if account.passed is not None else f"{roll.purpose.capitalize()}: {account.result}"
    dice = Throw(place, roll.dice, rolled.faces, words, VERDICT_FILLS[account.passed], roller.side, raised)
    if roll.rule == "horse.control" and account.passed:
        return Cue(GLANCE / 2, [Showing(BEAT, (dice,))], routine=True)
    seconds = BEAT if roll.rule == "hex.damage" else DWELL
    parry = [Sound("parry", noises.AFTER_THE_DICE)] * _is_parried(rolled)
    return Cue(seconds, [Showing(seconds, (*around, dice))], [base.at for base in bases], sounds=parry)


def _is_parried(rolled: Rolled) -> bool:
    """A stroke has missed a man who was parrying it."""
    parrying = any(each.label.endswith(DEFENCE_WORDS[Defence.PARRY]) for each in rolled.roll.modifiers)
    return parrying and not rolled.account.passed


def _impact(hit: Hit) -> list[Sound]:
    """On any armour, and then on flesh if it gets through."""
    flesh = noises.of_harm() if hit.damage or not hit.armour else []
    return [Sound("armour"), *flesh] if hit.armour else flesh


def _course(horse: Horse, entries: Sequence[Entry]) -> int:
    """One that bolts on keeps its direction, with no die."""
    rolls = (each for each in entries if isinstance(each, Rolled) and each.roll.dice == DIRECTION_DIE)
    return next((each.account.lit_row for each in rolls), horse.course) or 0  # a row for each hexside


def _half_step(tracks: Sequence[Track], shown: State) -> Cue:
    board, steps = shown.board, max(len(track.poses) for track in tracks) - 1
    seconds = min(LONGEST_HALF, max(SHORTEST_HALF, STEP * steps))
    movers = [(figure_of(shown, shown.pieces[track.piece]), track) for track in tracks]
    ways = (marks.arrow(board, track, palette.SIDE_TEXT[figure.look.side], 3) for figure, track in movers)
    strides = (Stride.through(board, figure, track, seconds) for figure, track in movers)
    fastest_first = sorted(tracks, key=lambda track: -len(track.poses))
    focus = [board.centre(track.poses[-1].at) for track in fastest_first]
    return Cue(seconds, [Showing(seconds + BEAT, tuple(ways)), *strides], focus)


def _running_wild(track: Track, shown: State) -> Cue:
    board, horse = shown.board, shown.pieces[track.piece]
    way = marks.arrow(board, track, palette.WHITE, 4)
    speed = Tag(way.points[len(way.points) // 2], counted(len(way.points) - 1, "hex"), "", palette.WHITE, 24)
    shows = Showing(DWELL, (way, *marks.rose(board, horse.placed.at, track.poses[-1].facing), speed))
    return Cue(DWELL, [shows, Jolt(BEAT, figure_of(shown, horse), 1.2)], (way.points[0], way.points[-1]))


def _blow(opening: Opening, shown: State) -> Cue:
    striker, target = shown.pieces[opening.striker], shown.pieces[opening.target]
    if not (shown.carrier(striker).pose and shown.carrier(target).pose):
        return Cue(GLANCE, routine=True)
    board, aim = shown.board, marks.aim_of(shown, opening)
    pointers = (
        marks.cells(board, [aim], palette.CHARGE, 0.4),
        marks.thrust(board, opening, aim, palette.CHARGE),
    )
    lunge = Lunge(BEAT, figure_of(shown, striker), board.centre(aim))
    return Cue(BEAT, [lunge, Showing(BEAT + DWELL, pointers)], (board.centre(aim), lunge.piece.base.at))


def _hit_card(hit: Hit | None, shown: State, earlier: Sequence[Entry]) -> Iterator[Mark]:
    """On the side away from the striker."""
    if hit and (base := _base(shown, hit.target)):
        target, opening = shown.pieces[hit.target], _last(Opening, earlier)
        to_the_right = opening is None or shown.board.centre(opening.pose.at)[0] <= base.at[0]
        yield HitCard(base.at, hit, target.name, isinstance(target, Horse), to_the_right)


def _change(now: Piece, shown: State, after: State) -> Iterator[Animation]:
    was, old, new = shown.pieces[now.id], _base(shown, now.id), _base(after, now.id)
    if old is None:
        return
    if new is None:
        yield from _departure(was, shown)
    elif isinstance(was, Man) and isinstance(now, Man) and was.horse is not None and now.horse is None:
        hop = Trail(now.id, (old.at, new.at), Manner.FALL)
        yield Glide(BEAT, figure_of(after, now), hop, new.facing)
    elif now.standing is not was.standing or _is_felled(was, now):
        yield Jolt(BEAT, figure_of(after, now), 0.6)
        yield Burst(DWELL, new.at)
    elif now.damage > was.damage:
        yield Jolt(BEAT, figure_of(after, now), 0.25)


def _departure(was: Piece, shown: State) -> Iterator[Animation]:
    """A senseless rider is seen on the ground beside his horse."""
    figure = figure_of(shown, was)
    if isinstance(was, Man) and was.horse is not None and was.standing is Standing.OUT:
        afoot = figure_of(shown, replace(was, horse=None), shown.carrier(was).placed)
        figure = afoot.moved(offset(figure.base.at, figure.base.facing + 90, 0.9), figure.base.facing)
    yield Fade(DWELL, figure)


def _drops(now: Piece, shown: State) -> bool:
    was = shown.pieces[now.id]
    return _is_felled(was, now) or (now.standing is Standing.OUT and was.standing is not Standing.OUT)


def _is_felled(was: Piece, now: Piece) -> bool:
    return isinstance(was, Man) and isinstance(now, Man) and now.down_until > was.down_until


def _base(state: State, id: int | None) -> Base | None:
    """Of the piece or the horse under it, if that is on the board."""
    if id is None or not state.carrier(state.pieces[id]).pose:
        return None
    return figure_of(state, state.pieces[id]).base


def _last(kind: type[T], entries: Sequence[Entry]) -> T | None:
    events = (entry for entry in reversed(entries) if isinstance(entry, Event))
    return next((each for event in events for each in event.evidence if isinstance(each, kind)), None)
