"""What the controls of the inch rulesets share: a commander, who gives orders one piece at a time."""

from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

from msgspec.structs import replace

from game.engine.requests import Choose
from game.rules.ruleset import Moment
from game.table.geometry import Point
from game.ui.play.battle import Battle
from game.ui.play.guides import Guides
from game.ui.play.session import Session
from game.ui.table.marks import Mark
from game.ui.table.pieces import Piece
from game.ui.table.pointer import Gesture
from game.ui.table.view import Scene
from game.ui.theatre import Theatre

NOBODY_MOVED = "Nobody has moved yet. Press again to end your moves."
WAYS_ON = {
    "deployment": "Ready",
    "charges": "On to moves",
    "movement": "End moves",
    "shooting": "End shooting",
}


class Commands(Protocol):
    """A commander lasts for one request for an order. That request's default ends the phase."""

    choose: Choose

    @property
    def marked(self) -> Sequence[int]:
        """The pieces that get a pointer, for having yet to act."""

    @property
    def guides(self) -> Guides: ...

    @property
    def would_waste_moves(self) -> bool: ...

    def back_out(self) -> bool: ...

    def can_drag_from(self, at: Point) -> bool: ...

    def click(self, gesture: Gesture) -> object | None:
        """The order that it gives, if any."""


S = TypeVar("S")
C = TypeVar("C", bound=Commands)


class CommandedBattle(Battle[S], Generic[S, C]):
    warning = NOBODY_MOVED  # of moves that would be wasted

    def __init__(self, session: Session[S], theatre: Theatre) -> None:
        super().__init__(session, theatre)
        self.commander: C | None = None
        self._phase_handed: tuple[Moment, int] | None = None
        self._has_warned = False

    def opens_phase(self, choose: Choose) -> bool:
        """Whether it is this side's first request for an order in this phase."""
        return self._phase_of(choose) != self._phase_handed

    def appoint(self, commander: C) -> None:
        if self.opens_phase(commander.choose):
            self.guard()
        self.commander, self._has_warned = commander, False
        self._phase_handed = self._phase_of(commander.choose)

    def go_on(self) -> str | None:
        if self.commander is None or self.guarded:
            return super().go_on()
        if self.commander.would_waste_moves and not self._has_warned:
            self._has_warned = True
            return self.warning
        self.answer(self.way_out(self.commander))
        return None

    def way_out(self, commander: C) -> object:
        """The order that Space gives."""
        return commander.choose.default

    def back_out(self) -> bool:
        return bool(self.commander and self.commander.back_out())

    def can_drag_from(self, at: Point) -> bool:
        return bool(self.commander and self.commander.can_drag_from(at))

    def click(self, gesture: Gesture) -> None:
        if not self.commander:
            super().click(gesture)
        elif order := self.commander.click(gesture):
            self.answer(order)

    def way_on(self) -> tuple[str, bool]:
        if self.commander is None:
            return super().way_on()
        return WAYS_ON[self.theatre.rules.moment(self.shown).phase], True

    def guided(self, scene: Scene, preview: Sequence[Mark], ghosts: Sequence[Piece]) -> Scene:
        """With the commander's pointers and guides, and over them the preview of an order."""
        pieces, guides = dict(scene.pieces), Guides()
        if commander := self.commander:
            pieces |= {id: replace(pieces[id], ready=True) for id in commander.marked if id in pieces}
            if not self.playback.stage.busy:  # measuring a reach would make a glide stutter
                guides = commander.guides
        regions, marks = [*scene.regions, *guides.regions], [*scene.marks, *guides.marks, *preview]
        return Scene(pieces, scene.counters, regions, marks, [*scene.ghosts, *ghosts])

    def _phase_of(self, choose: Choose) -> tuple[Moment, int]:
        return self.theatre.rules.moment(self.shown), choose.side
