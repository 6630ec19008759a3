"""A programme, played in a theatre."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.engine.game import Place
from game.engine.journal import Rolled, rules_named
from game.engine.requests import Event
from game.rules import rulebook
from game.table.geometry import Point
from game.ui.exhibit.accounts import account
from game.ui.exhibit.caption import USUAL_HEIGHT, Caption
from game.ui.exhibit.programme import Programme
from game.ui.exhibit.rule_note import Note, RuleNote
from game.ui.exhibit.slides import Slides
from game.ui.exhibit.tableau import Tableau
from game.ui.exhibit.title_bar import Title
from game.ui.exhibit.tray import Chip
from game.ui.exhibit.tutor import tutor_for
from game.ui.kit import layout, scale, text
from game.ui.kit.dice import is_marked
from game.ui.table.view import Scene
from game.ui.theatre import Theatre
from game.ui.umpire.ruling import Cast, Ruling, Subject

ELBOW_ROOM = 92  # interface units round what is framed, for badges and labels
LEAD_IN = 0.7  # seconds in which a step's caption stands alone


class Exhibit(Slides):
    """`beside` is how many units at the right of the table are kept for tools."""

    def __init__(self, programme: Programme, beside: float = 0) -> None:
        super().__init__(len(programme.steps))
        self.theatre = Theatre(
            programme.match, programme.chronicle, (0, 0, beside, USUAL_HEIGHT + layout.MARGIN)
        )
        self.theatre.playback.tells_aftermath = True
        self.theatre.camera.follows = False
        self.panels: list[pygame.Rect] = []
        self._cuts = self._is_one_step = self._has_settled = False
        self._lead_in = 0.0
        self._note = RuleNote()
        self._framed_for = pygame.Rect()
        self.change(programme)
        self.show(0)
        self.theatre.camera.arrive()

    @property
    def last(self) -> int:
        """With other dice, all may be over before the lesson is."""
        steps = enumerate(self.programme.steps)
        return max((number for number, step in steps if step.holds or step.start < step.end), default=0)

    @property
    def at_rest(self) -> bool:
        playback = self.theatre.playback
        is_still = not (playback.stage.busy or playback.stage.marks())
        return self._lead_in <= 0 and playback.caught_up and is_still

    @property
    def is_finished(self) -> bool:
        return self.theatre.view.is_finished

    @property
    def tableau(self) -> Tableau:
        return self._tableaux[self.step]

    @property
    def cast(self) -> Cast:
        rules, last = self.theatre.rules, self.programme.chronicle.state
        return Cast(partial(rules.name, last), partial(rules.side_of, last))

    @property
    def chips(self) -> tuple[Chip, ...]:
        """Of all the step's rolls, thrown yet or not."""
        return tuple(Chip.of(rolled, self.cast) for _, rolled in self.tableau.rolls)

    def change(self, programme: Programme) -> None:
        """To another with the same table and as many steps. One of them must then be shown."""
        self.programme, playback = programme, self.theatre.playback
        self._tableaux = [Tableau(programme, step, self.theatre.craft) for step in programme.steps]
        playback.chronicle = programme.chronicle
        playback.seek(Place(0))

    def show(self, step: int, at_end: bool = False) -> None:
        self.play_from(self.programme.steps[step].end if at_end else self.programme.steps[step].start, step)
        self._lead_in = 0 if at_end else LEAD_IN
        self.update(0)

    def play_from(self, place: Place, step: int) -> None:
        self.step, self._lead_in, self._has_settled = step, 0, False
        self.theatre.playback.seek(place)
        self._frame()

    def make_room(self, units: float) -> None:
        """For a panel at the left of the table."""
        self.theatre.covered = (units, *self.theatre.covered[1:])

    def take_pains(self, one_step: bool) -> None:
        self._cuts, self._is_one_step = True, one_step
        self.theatre.take_pains()

    def handle(self, event: pygame.Event) -> list[str]:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.caption.values = self._caption()  # an earlier event of this frame may have changed its dice
        return super().handle(event)

    def update(self, seconds: float) -> None:
        step, playback = self.programme.steps[self.step], self.theatre.playback
        self._lead_in -= seconds
        playback.until = playback.place if self._lead_in > 0 else step.end
        self.theatre.update(seconds)
        if any(step.refuses(each.entry) for each in self.tableau.told_before(playback.place)[-1:]):
            playback.stage.clear()  # or a way that was refused would be travelled
        for ruling in self.theatre.umpire.rulings:
            _retitle(ruling, self.programme.point, self.theatre.craft.subjects)
        if self.at_rest and not self._has_settled:
            self._has_settled = True
            self._feature_a_ruling()

    def scene(self) -> Scene:
        return self.tableau.dress(self.theatre.scene(), self.theatre.playback.place, self._has_settled)

    def draw(self, surface: pygame.Surface) -> None:
        """As a picture."""
        self.draw_table(surface)
        umpire, rule = self.theatre.umpire, self.programme.point
        umpire.draw(surface)
        if umpire.log.values and rule in rulebook.rules() and umpire.card.quoted != rule:
            self._note.values = Note(umpire.log.values.area, rule)
            self._note.draw(surface)

    def draw_table(self, surface: pygame.Surface) -> None:
        """All but the umpire's column."""
        theatre, camera = self.theatre, self.theatre.camera
        theatre.fit_camera()
        if camera.clear != self._framed_for:
            self._frame()
            camera.arrive()
        self.bar.values, self.caption.values = self._title(), self._caption()
        camera.panels = [self.caption.rect, *self.panels]
        theatre.view.draw(surface, self.scene())
        self.caption.draw(surface)
        self.bar.draw(surface)

    def close(self) -> None:
        self.theatre.close()

    def _frame(self) -> None:
        camera, margin = self.theatre.camera, scale.px(ELBOW_ROOM)
        tutor = tutor_for(self.programme.match.ruleset)
        table: list[Point] = [(0, 0), camera.table_size]
        tableaux = [self.tableau] if self._is_one_step else self._tableaux
        choices = (
            [point for tableau in tableaux for point in tableau.points(with_bystanders=True)] or table,
            self.tableau.points(with_bystanders=True) or table,
            self.tableau.points(with_bystanders=False) or table,
        )
        near_enough = (
            each for each in choices if camera.zoom_to_fit(each, margin) >= scale.px(tutor.farthest_still)
        )
        points = next(near_enough, choices[-1])
        camera.look_at(points, min(scale.px(tutor.closest), camera.zoom_to_fit(points, margin)))
        self._framed_for = camera.clear
        if self._cuts:
            camera.arrive()

    def _feature_a_ruling(self) -> None:
        """The card is left with the step's ruling in which the rule fires, or else with its last of note."""
        umpire, step = self.theatre.umpire, self.programme.steps[self.step]

        def interest(number: int) -> tuple[bool, bool, bool, int]:
            entries = [each.entry for each in self.tableau.told if each.place.action == number]
            fires = any(self.programme.point in rules_named(entry) for entry in entries)
            is_notable = any(isinstance(entry, Rolled) or step.refuses(entry) for entry in entries)
            return fires, is_notable, not umpire.rulings[number].subject.plain, number

        if told := {each.place.action for each in self.tableau.told if rules_named(each.entry)}:
            umpire.shown = umpire.rulings[max(told, key=interest)]

    def _title(self) -> Title:
        rules, shown = self.theatre.rules, self.theatre.shown
        moment = rules.moment(shown)
        side = "" if moment.side is None else rules.sides(shown)[moment.side]
        words = " · ".join(filter(None, (side, moment.title, text.plain(moment.phase))))
        return Title(self.programme.match.title, self.programme.point, bool(self.buttons), words, moment.side)

    def _caption(self) -> Caption:
        steps, place = self.programme.steps, self.theatre.playback.place
        step, told, cast = steps[self.step], self.tableau.told, self.cast
        events = [(each.place, each.entry) for each in told if isinstance(each.entry, Event)]
        return Caption(
            layout.free_area(),
            self.step,
            tuple(each.holds for each in steps[: max(self.step, self.last) + 1]),
            step.caption
            if step.holds
            else account((e.entry for e in told if not step.refuses(e.entry)), cast),
            self.buttons,
            "" if step.holds else step.caption,
            self.chips,
            sum(at < place for at, _ in self.tableau.rolls),
            " ".join(cast.says(event) for at, event in events if at < place and step.refuses(event)),
        )


def _retitle(ruling: Ruling, rule: str, usual: Sequence[Subject]) -> None:
    """After the rule that is being shown, if that has a part in it. But a chart keeps the card to itself."""
    ruling.subjects = usual
    if ruling.entries and (subject := ruling.subject.rule) != rule:
        charted = (each for each in ruling.rolls if each.account.lit_row is not None and not is_marked(each))
        has_chart = any(each.rule == subject for each in charted)
        ruling.subjects = usual if has_chart else (Subject(rule), *usual)
