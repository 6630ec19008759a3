"""What the controls of the inch rulesets share: a commander, who gives orders one piece at a time."""

from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

from msgspec.structs import replace

from game.engine.requests import Choose, Refusal
from game.rules.ruleset import Moment
from game.table.geometry import Point
from game.ui import hud, keys
from game.ui.kit.latest import Latest
from game.ui.play.battle import Battle
from game.ui.play.guides import Guides
from game.ui.play.keys import bound
from game.ui.play.repeating import NOTHING_TO_REPEAT, Precedent, impossible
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


class Identified(Protocol):
    @property
    def id(self) -> int: ...


class Commands(Protocol):
    """A commander lasts for one request for an order. That request's default ends the phase."""

    choose: Choose

    @property
    def selected(self) -> object: ...

    @property
    def own(self) -> Identified | None:
        """The selected piece, unless it is only being looked at."""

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
        self._convoy: list[object] = []  # orders that wait their turn
        self._precedents: dict[tuple[int, str], Precedent[C]] = {}  # by side and phase
        self._latest_repeat = Latest(self._repeat_of)

    @property
    def precedent(self) -> Precedent[C] | None:
        """The last order that can be repeated, of those that this side gave in a phase like this."""
        return self._precedents.get(self._kind_of_phase(self.commander)) if self.commander else None

    @property
    def selected_id(self) -> int | None:
        return own.id if self.commander and (own := self.commander.own) else None

    @property
    def repeat_order(self) -> object:
        """What Repeat would give the selected piece, or the `Refusal` that it would meet with."""
        commander = self.commander
        return self._latest_repeat(commander, commander and commander.selected, self.precedent)

    def update(self, seconds: float) -> None:
        if self._is_in_convoy and (asked := self.asked) and asked.vet:
            if self.opens_phase(asked):
                self._convoy.clear()
            self._give_next()
        super().update(seconds)

    def answer(self, answer: object) -> None:
        commander = None if self._convoy else self.commander
        precedent = commander and self.precedent_of(commander, answer)
        super().answer(answer)
        if commander and precedent:
            self.set_precedent(commander, precedent)

    def give_in_turn(self, orders: Sequence[object]) -> None:
        """Each once the last is carried out, with any question and die that it leads to. One undo serves."""
        self._convoy = list(orders)
        self._give_next()

    def undo(self) -> None:
        if self.can_undo:
            self._convoy, self._is_in_convoy = [], False
        super().undo()

    def precedent_of(self, commander: C, order: object) -> Precedent[C] | None:
        """For an order that is about to be given, if another could be given its like."""
        return None

    def set_precedent(self, commander: C, precedent: Precedent[C]) -> None:
        self._precedents[self._kind_of_phase(commander)] = precedent

    def repeat(self) -> None:
        """The precedent stands, so that one who falls short does not hold back the next."""
        if self.commander is None:
            return
        if isinstance(order := self.repeat_order, Refusal):
            raise order
        precedents = dict(self._precedents)
        self.answer(order)
        self._precedents = precedents

    def repeat_button(self) -> hud.Action:
        precedent, order = self.precedent, self.repeat_order
        refusal = self.theatre.said(order.reason, order.who, order.whom) if isinstance(order, Refusal) else ""
        label = f"Repeat: {precedent.words}" if precedent else "Repeat"
        return bound("repeat", "redo", label, refusal=refusal, among=keys.group(self.session.match.ruleset))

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
                guides = self.guides_of(commander)
        regions, marks = [*scene.regions, *guides.regions], [*scene.marks, *guides.marks, *preview]
        return Scene(pieces, scene.counters, regions, marks, [*scene.ghosts, *ghosts])

    def guides_of(self, commander: C) -> Guides:
        return commander.guides

    def _give_next(self) -> None:
        """One whose order is refused by now is passed over."""
        while self._convoy:
            try:
                self.answer(self._convoy[0])
            except Refusal as refusal:
                self.setbacks.append(refusal)
                del self._convoy[0]
            else:
                del self._convoy[0]
                break
        self._is_in_convoy = bool(self._convoy)

    def _repeat_of(self, commander: C | None, _selected: object, precedent: Precedent[C] | None) -> object:
        if commander is None or precedent is None:
            return impossible(NOTHING_TO_REPEAT)
        try:
            commander.choose.plan(order := precedent.like(commander))
        except Refusal as refusal:
            return refusal
        return order

    def _kind_of_phase(self, commander: C) -> tuple[int, str]:
        assert self._phase_handed
        return commander.choose.side, self._phase_handed[0].phase

    def _phase_of(self, choose: Choose) -> tuple[Moment, int]:
        return self.theatre.rules.moment(self.shown), choose.side
