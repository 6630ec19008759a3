"""A side's moves while they are being plotted."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.requests import Choose
from game.rules.hex.actions import top_speed
from game.rules.hex.moving import setting_out
from game.rules.hex.orders import Plot, Plots
from game.rules.hex.paths import poses_along
from game.rules.hex.pieces import Bridle, Horse, Man
from game.rules.hex.plotting import Course, can_hold, course_for, courses_for, horses_to_mount
from game.rules.hex.state import State
from game.rules.hex.together import Movement, play_out
from game.table.geometry import heading
from game.table.hexes import Hex, Pose
from game.ui.hex.figures import piece_in
from game.ui.hex.hand import Hand
from game.ui.hex.routes import Routes, routes_from, straight_on
from game.ui.table.pointer import Gesture


class Aim(NamedTuple):
    """A hex, and the facing that a drag gives."""

    at: Hex
    facing: int | None = None


class Plotter(Hand[Plot]):
    def __init__(self, state: State, choose: Choose) -> None:
        super().__init__(state, choose, [man for man in state.men(choose.side) if not man.is_down])

    def answer_with(self, orders: Mapping[int, Plot]) -> Plots:
        return Plots(tuple(orders[id] for id in sorted(orders)))

    def plot_of(self, man: Man) -> Plot:
        return self.orders.get(man.id, Plot(man.id))

    def course_of(self, man: Man) -> Course:
        return course_for(self.state, self.plot_of(man))

    def end_of(self, man: Man) -> Pose:
        *_, end = poses_along(self.state.carrier(man).placed, self.plot_of(man).path)
        return end

    def is_steered(self, man: Man) -> bool:
        horse = self.state.horse_of(man)
        return not (horse and horse.is_wild)

    def foreseen(self, *instead: Plot) -> Movement:
        """The move, if the other side stood still. Only a wild horse of theirs has a way that is known."""
        side, orders = self.choose.side, self.orders | {plot.fighter: plot for plot in instead}
        courses = courses_for(self.state, side, self.answer_with(orders))
        return play_out(*setting_out(self.state, courses + courses_for(self.state, 1 - side, Plots())))

    def routes(self, man: Man, afresh: bool = False) -> Routes:
        """From the end of his path, or else from where he stands, round where everybody else would end."""
        carrier, spent = self.state.carrier(man), 0 if afresh else len(self.plot_of(man).path)
        others = frozenset(at for at, piece in self.foreseen().end.filled().items() if piece.id != carrier.id)
        start = carrier.placed if afresh else self.end_of(man)
        return routes_from(self.state.board, carrier, start, top_speed(carrier) - spent, others)

    def aim(self, gesture: Gesture) -> Aim:
        """A drag from a man, or from the end of his path, turns him there."""
        board = self.state.board
        at = board.hex_at(gesture.at)
        if gesture.dragged_to is None:
            return Aim(at)
        if self.selected and at in self.state.carrier(self.selected).hexes_in(
            end := self.end_of(self.selected)
        ):
            at = end.at
        return Aim(at, board.direction(heading(board.centre(at), gesture.dragged_to)))

    def can_face_in(self, at: Hex) -> bool:
        """Whether the selected man can get there, so that a drag sets his facing rather than pans."""
        if (man := self.selected) is None or not self.is_steered(man):
            return False
        return at in self.routes(man, afresh=True).to_hex or at in self.state.carrier(man).hexes_in(
            self.end_of(man)
        )

    def selects(self, aim: Aim) -> Man | None:
        """The man whom a click would select rather than move."""
        own = self.own_at(aim.at)
        return own if own is not self.selected or self._is_idle_click(aim) else None

    def toward(self, man: Man, aim: Aim) -> Plot:
        """His plot, carried on to a hex or at a foe; or to mount the horse that stands there.

        A hex that he can get to only by another way altogether starts the path again.
        """
        routes, there = self.routes(man), piece_in(self.state, aim.at)
        if isinstance(there, Horse) and there in horses_to_mount(self.state, man):
            return self._seated(man, mount=there.id)
        if there and there.side != man.side and aim.facing is None:
            course = course_for(self.state, self.plot_of(man))
            run = course.run if course.path else course.carrier.run
            return self.with_path(man, self.plot_of(man).path + routes.at_foe(course.man, aim.at, run))
        if aim.at not in routes.to_hex and aim.at in (anew := self.routes(man, afresh=True)).to_hex:
            return self.with_path(man, anew.to(*aim))
        return self.with_path(man, self.plot_of(man).path + routes.to(*aim))

    def click(self, gesture: Gesture) -> None:
        aim = self.aim(gesture)
        if gesture.secondary:
            self.undo()
        elif own := self.selects(aim):
            self.selected = own
        elif self.selected and self.state.board.holds(aim.at):
            self.put(self.toward(self.selected, aim))

    def put(self, *plots: Plot) -> None:
        self.give(self.orders | {plot.fighter: plot for plot in plots})

    def with_path(self, man: Man, path: str) -> Plot:
        plot = self.plot_of(man)
        if plot.mount is not None:
            plot = replace(plot, mount=None, bridle=None)
        return replace(plot, path=path, dismount=False)

    def stepped(self, man: Man, step: str) -> Plot:
        return self.with_path(man, self.plot_of(man).path + step)

    def straight_on(self, man: Man) -> Plot:
        return self.with_path(
            man, straight_on(self.state.board, self.state.carrier(man), self.plot_of(man).path)
        )

    def all_straight_on(self) -> list[Plot]:
        """Each who is waiting is held back until he runs into none of the others."""
        plots = {self.state.carrier(man).id: self.straight_on(man) for man in self.waiting}
        while True:
            stops = self.foreseen(*plots.values()).stops.items()
            friends = {piece.id for piece in self.state.on_board() if piece.side == self.choose.side}
            if (
                id := next((id for id, stop in stops if id in plots and stop.piece in friends), None)
            ) is None:
                return list(plots.values())
            plots[id] = replace(plots[id], path=plots[id].path[:-1])

    @property
    def waiting(self) -> list[Man]:
        """Those who could move, and have no move yet."""
        plots = ((man, self.plot_of(man)) for man in self.men if self.is_steered(man))
        return [man for man, plot in plots if not (plot.path or plot.dismount or plot.mount is not None)]

    def other_seat(self, man: Man) -> Plot:
        """He dismounts, or mounts each horse beside him in turn, and then neither."""
        plot = self.plot_of(man)
        if man.horse is not None:
            return self._seated(man, dismount=not plot.dismount)
        # With no horse at hand his own id stands for one, so that the rules say why not.
        horses: list[int | None] = [horse.id for horse in horses_to_mount(self.state, man)] or [man.id]
        following = [None, *horses, None]
        return self._seated(man, mount=following[following.index(plot.mount) + 1])

    def other_bridle(self, man: Man) -> Plot:
        hands = [bridle for bridle in Bridle if can_hold(man, bridle)]
        now = self.course_of(man).man.bridle
        return replace(self.plot_of(man), bridle=hands[(hands.index(now) + 1) % len(hands)])

    def other_weapon(self, man: Man) -> Plot:
        place = man.weapons.index(self.course_of(man).man.weapon) + 1
        return self.armed(man, place % len(man.weapons))

    def armed(self, man: Man, place: int) -> Plot:
        return replace(self.plot_of(man), weapon=man.weapons[place].id if place else "")

    def _seated(self, man: Man, dismount: bool = False, mount: int | None = None) -> Plot:
        return replace(self.with_path(man, ""), dismount=dismount, mount=mount)

    def _is_idle_click(self, aim: Aim) -> bool:
        """On the selected man himself, before he has a path that could lead back there."""
        return self.selected is not None and aim.facing is None and not self.plot_of(self.selected).path
