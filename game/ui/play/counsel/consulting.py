"""What a hint and an explanation share: a question put to the AI, and its answer listed and drawn."""

from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, Future

import pygame

from game.ai.deliberation import Deliberation
from game.ui.kit import scale
from game.ui.play.counsel.case import Case, Drawing
from game.ui.play.counsel.panel import ROW, CounselPanel, Listing, Row, Standing
from game.ui.play.fitting import Fitting
from game.ui.play.minds import Minds, Query
from game.ui.table.view import Scene
from game.ui.theatre import Theatre

THINKING = "Thinking…"
ELBOW_ROOM = 70  # interface units round what is drawn


class Consultation(Fitting):
    """While it has a `case` its panel is open. It never waits for the AI."""

    def __init__(self, theatre: Theatre, minds: Minds) -> None:
        self.theatre, self.panel = theatre, CounselPanel()
        self.case: Case | None = None
        self.thought: Deliberation | None = None
        self.rows: tuple[Row, ...] = ()
        self.lit: int | None = None
        self._minds = minds
        self._asked: tuple[Query, Future[Deliberation]] | None = None
        self._drawings: dict[int, Drawing] = {}
        self._pointed_at: int | None = None

    def consult(self, case: Case, query: Query) -> None:
        self._forget()
        self.case, self._asked = case, (query, self._minds.weigh(query))
        self.panel.values = self.listing(case)

    def dismiss(self) -> None:
        self._forget()

    def _forget(self) -> None:
        if self._asked:
            self._asked[1].cancel()
        self.case = self.thought = self.lit = self._asked = self.panel.values = None
        self.rows, self._drawings, self.panel.scroll.offset = (), {}, 0

    def rows_for(self, case: Case, thought: Deliberation) -> Sequence[Row]:
        raise NotImplementedError

    def listing(self, case: Case) -> Listing:
        raise NotImplementedError

    def handle(self, event: pygame.Event) -> bool:
        if not (key := self.panel.handle(event)):
            return False
        if key.startswith(ROW):
            self.light(int(key.removeprefix(ROW)))
        else:
            self.do(key)
        return True

    def panels(self) -> Sequence[pygame.Rect]:
        return [self.panel.rect]

    def update(self, seconds: float) -> None:
        if self.case is None:
            return
        self._collect(self.case)
        if (row := self.panel.pointed_at) != self._pointed_at:
            self._pointed_at = row
            self.light(row)
        self.panel.values = self.listing(self.case)

    def light(self, row: int | None) -> None:
        """Draw a row on the table; with none, what was chosen."""
        self.lit, camera = row, self.theatre.camera
        clear = camera.clear
        camera.clear = clear.move_to(width=self.panel.rect.left - scale.px(20) - clear.left)
        focus = [point for drawing in self._drawn for point in drawing.focus]
        if focus and (zoom := camera.zoom_to_fit(focus, scale.px(ELBOW_ROOM))) < camera.zoom:
            camera.look_at(focus, zoom)
        else:
            camera.bring_into_view(focus)
        camera.clear = clear

    def dress(self, scene: Scene) -> Scene:
        sketches = [drawing.sketch for drawing in self._drawn]
        return scene._replace(
            marks=[*scene.marks, *(mark for each in sketches for mark in each.marks)],
            ghosts=[*scene.ghosts, *(ghost for each in sketches for ghost in each.ghosts)],
        )

    def draw(self, surface: pygame.Surface) -> None:
        self.panel.draw(surface)

    @property
    def _drawn(self) -> list[Drawing]:
        if self.case is None:
            return []
        chosen = [number for number, row in enumerate(self.rows) if row.standing is Standing.CHOSEN]
        wanted = chosen if self.lit is None else [self.lit]
        for number in set(wanted) - set(self._drawings):
            self._drawings[number] = self.case.drawing(self.rows[number])
        return [self._drawings[number] for number in wanted]

    def _collect(self, case: Case) -> None:
        if not (self._asked and self._asked[1].done()):
            return
        query, answered = self._asked
        try:
            self.thought, self._asked = answered.result(), None
        except BrokenExecutor:
            self._minds.close()
            self._asked = query, self._minds.weigh(query)
            return
        self.rows = tuple(self.rows_for(case, self.thought))
        self.panel.values = self.listing(case)
        self._pointed_at = self.panel.pointed_at  # a row that appears under the mouse is not pointed at
        self.light(None)
