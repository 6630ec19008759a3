"""Moves a playback along a story: it plays, pauses, steps and jumps."""

import math

from game.engine.game import Place
from game.scenarios.records.story import Story
from game.ui.theatre import Pace, Theatre


class Transport:
    """`stop` is the ruling that is on show, or is being told."""

    def __init__(self, theatre: Theatre, story: Story) -> None:
        self._theatre, self._playback, self._story = theatre, theatre.playback, story
        self._end = story.stops[-1].place
        self._playback.until = self._end
        self._plays_on = True

    @property
    def stop(self) -> int:
        place = self._playback.place
        reached = self._story.stop_at(place)
        is_in_next = place.entry and place > self._story.stops[reached].place
        return min(self._story.last, reached + bool(is_in_next))

    @property
    def is_at_end(self) -> bool:
        return self._playback.place >= self._end and self._playback.caught_up

    @property
    def is_playing(self) -> bool:
        return self._plays_on and not self.is_at_end

    def play(self) -> None:
        """At the end, it starts again."""
        if self.is_at_end:
            self.jump(0)
        self._plays_on, self._playback.until = True, self._end

    def pause(self) -> None:
        self._plays_on, self._playback.until = False, self._playback.place

    def toggle(self) -> None:
        (self.pause if self.is_playing else self.play)()

    def change_pace(self) -> None:
        self._playback.pace = Pace.FAST if self._playback.pace is Pace.NORMAL else Pace.NORMAL

    def jump(self, stop: int) -> None:
        """To the end of a ruling, at once. If it was playing, it plays on from there."""
        place = self._place_of(stop)
        self._open(place)
        self._playback.seek(place)
        self._playback.until = self._end if self._plays_on else place
        if ruling := self._theatre.umpire.shown:
            self._theatre.camera.follow(self._theatre.places(ruling.pieces))

    def act_out(self, stop: int) -> None:
        """One ruling, from its start, and then pause."""
        place = self._place_of(stop)
        self._open(place)
        self._plays_on, self._playback.until = False, place

    def step_ruling(self, way: int) -> None:
        if way < 0:
            self.pause()
            self.jump(self.stop - 1)
        elif self._aim < self._story.last:
            self.act_out(self._aim + 1)
        else:
            self.jump(self._story.last)

    def step_turn(self, way: int) -> None:
        starts = [*self._story.turn_starts, self._story.last]
        if (stop := _beyond(starts, self._aim, way)) is not None:
            self.pause()
            self.jump(stop)

    def step_point(self, way: int) -> None:
        points = [point.stop for point in self._story.turning_points]
        if (stop := _beyond(points, self._aim, way)) is not None:
            self.act_out(stop)

    @property
    def _aim(self) -> int:
        """A ruling that has been asked for counts as reached, so that quick presses add up."""
        until = self._playback.until
        return self.stop if self._plays_on or until is None else max(self.stop, self._story.stop_at(until))

    def _place_of(self, stop: int) -> Place:
        return self._story.stops[max(0, min(stop, self._story.last))].place

    def _open(self, place: Place) -> None:
        """At the start of a place's action, with the umpire's card free for it."""
        self._playback.seek(Place(place.action))
        self._theatre.umpire.update(math.inf)


def _beyond(stops: list[int], here: int, way: int) -> int | None:
    """The nearest of them in that direction."""
    return min((stop for stop in stops if (stop - here) * way > 0), key=lambda stop: stop * way, default=None)
