"""What a hex lesson leaves on the board: the ways taken, who reached whom, and the last hit."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.requests import Event
from game.rules.common.words import counted
from game.rules.hex.evidence import Hit, Intent, Opening, Track
from game.rules.hex.orders import Declarations
from game.rules.hex.pieces import Horse
from game.rules.hex.reach import CHARGE_RUN, under_hooves
from game.rules.hex.state import State
from game.table.geometry import offset
from game.table.hexes import HEXSIDES
from game.table.terrain import Terrain
from game.table.tiled.hexagonal import HIGHEST_REACHED_OVER
from game.ui.exhibit.programme import Attempt, Step, Told
from game.ui.exhibit.traces import FIGURES, ghost
from game.ui.exhibit.tutor import Guide, Trace, Tutor
from game.ui.hex import marks
from game.ui.hex.figures import figure_of
from game.ui.hex.hits import hit_card
from game.ui.hex.plot_guides import step_costs
from game.ui.kit import palette, text
from game.ui.kit.labels import tag
from game.ui.table.labelling import Label, along_line, at_points, nameplate, round_base
from game.ui.table.pieces import Piece


class HexTutor(Tutor):
    def guides(self, attempt: Attempt) -> Sequence[Guide]:
        """The hexes that each declared blow could fall on, from where its striker stood."""
        state: State = attempt.before
        if not isinstance(attempt.order, Declarations):
            return ()
        return [
            _reach(state, declaration.fighter, blow.target, blow.attack.by_horse)
            for declaration in attempt.order.men
            for blow in declaration.blows[:1]
            if state.carrier(state.pieces[declaration.fighter]).pose
        ]

    def traces(self, told: Sequence[Told], step: Step) -> Iterator[Trace]:
        """Of a step with several moves or blows, only the last of each piece's is kept."""
        latest: dict[object, Trace] = {}
        ways: dict[tuple[int, int], Track] = {}
        for place, event, before, after in told:
            for each in event.evidence if isinstance(event, Event) else ():
                match each:
                    case Track() if step.refuses(event):
                        yield Trace(place, _way(before, each, palette.BAD))
                    case Track():
                        first_half = ways.get((place.action, each.piece))
                        whole = (
                            Track(each.piece, (*first_half.poses, *each.poses[1:]), each.wild)
                            if first_half
                            else each
                        )
                        ways[place.action, each.piece] = whole
                        start = ghost(figure_of(after, after.pieces[each.piece], whole.poses[0]))
                        latest.pop((Intent, each.piece), None)
                        latest[place.action, each.piece] = Trace(place, _way(after, whole), [start])
                    case Intent():
                        latest[Intent, each.track.piece] = Trace(place, _intent(before, each.track))
                    case Opening():
                        latest[Opening, each.striker] = Trace(
                            place, _blow(before, each), _as_they_passed(before, each)
                        )
                    case Hit() if before.carrier(target := before.pieces[each.target]).pose:
                        card = partial(hit_card, each, target.name, isinstance(target, Horse))
                        latest[Hit] = Trace(
                            place, Guide(labels=[Label(card, round_base(figure_of(before, target).base))])
                        )
        yield from latest.values()

    def described(self, terrain: Terrain) -> str:
        is_high = terrain.height > HIGHEST_REACHED_OVER
        return text.plain(terrain.label) + (", too high to strike over" if is_high else "")


TUTOR = HexTutor()


def _reach(state: State, id: int, target: int, by_horse: bool) -> Guide:
    man = state.man(id)
    met = (each.pose for each in state.openings if each.striker in (id, man.horse) and each.target == target)
    pose = next(met, state.carrier(man).placed)
    if by_horse and man.horse is not None:
        return Guide(marks=[marks.cells(state.board, under_hooves(pose), palette.CHARGE, 0.2, 1.6)])
    arc = marks.front_arc(state.board, pose, man.weapon)
    places = sorted(map(state.board.centre, arc.hexes), key=lambda at: at[1])
    words = f"{man.weapon.name.capitalize()}: range {man.weapon.range_in_words}"
    label = Label(nameplate(words, palette.CHARGE, 13), at_points(places[:1] + places[-1:]), optional=True)
    return Guide((), [arc], [label], places)


def _way(state: State, track: Track, colour: str = "") -> Guide:
    colour = colour or (palette.WHITE if track.wild else palette.MOVE)
    way, steps = marks.arrow(state.board, track, colour), len(track.poses) - 1
    hexes = len(way.points) - 1
    turns = f"and {counted(steps - hexes, 'turn')}" if steps > hexes and not track.wild else ""
    label = Label(partial(tag, counted(hexes, "hex"), turns, colour, size=FIGURES), along_line(way.points))
    return Guide((), [way, *(() if track.wild else step_costs(state.board, track))], [label], way.points)


def _intent(state: State, track: Track) -> Guide:
    board, at = state.board, track.poses[0].at
    guide = _way(state, track)
    round_it = [offset(board.centre(at), board.heading(side), marks.ROSE_RADIUS) for side in HEXSIDES]
    rose = marks.rose(board, at, track.poses[-1].facing)
    return guide._replace(marks=[*guide.marks, *rose], points=[*guide.points, *round_it])


def _blow(state: State, opening: Opening) -> Guide:
    board, aim = state.board, marks.aim_of(state, opening)
    thrust, here = marks.thrust(board, opening, aim, palette.CHARGE), board.centre(opening.pose.at)
    notes = ["In passing"] * opening.passing + [f"after a run of {opening.run}"] * (opening.run >= CHARGE_RUN)
    words = text.sentence(", ".join(notes))
    labels = [Label(nameplate(words, palette.CHARGE, 13), at_points([here]))] if words else []
    return Guide(
        (), [marks.cells(board, [aim], palette.CHARGE, 0.4), thrust], labels, [here, board.centre(aim)]
    )


def _as_they_passed(state: State, opening: Opening) -> list[Piece]:
    """With ids of no piece, so that each may also have a ghost where it set out."""
    pair = (state.pieces[opening.striker], opening.pose), (state.pieces[opening.target], opening.target_pose)
    ghosts = (ghost(figure_of(state, piece, pose)) for piece, pose in pair if opening.passing)
    return [replace(each, id=-1 - each.id) for each in ghosts]
