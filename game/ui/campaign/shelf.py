"""The page of campaigns that have been begun."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from game.campaign import folder
from game.campaign.file import read_campaign
from game.files.errors import BadInput
from game.rules.campaign.season import PLAYER, Do, Season
from game.scenarios.records.folder import Unfinished
from game.ui import keys
from game.ui.app import App
from game.ui.campaign.camp import ORDINALS
from game.ui.campaign.figures import Peopled, colour_of, paint_parade, pennant
from game.ui.campaign.guide import campaigns_guide
from game.ui.campaign.telling import IN_CAMP
from game.ui.kit import buttons, palette, plates, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import icon
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.stepping import step_of
from game.ui.kit.text import Style
from game.ui.saves.asking import LastChance
from game.ui.screens import scenery
from game.ui.screens.page import BUTTON_HEIGHT, PADDING, Deed, Page, paint_buttons, sheet_area

KEYS = keys.group("shelf")
WIDTH, HEAD, ROW, PARADE = 1080, 70, 112, 300
QUIET = Style(14, palette.QUIET)


class Kept(NamedTuple):
    """With no `season` it has a `fault`."""

    path: Path
    season: Season | None
    fault: str = ""

    @property
    def name(self) -> str:
        return self.season.companies[PLAYER].name if self.season else self.path.name


def kept_at(path: Path) -> Kept:
    try:
        return Kept(path, read_campaign(path).season)
    except BadInput as error:
        return Kept(path, None, str(error).removeprefix(f"{path}: "))


def standing_of(season: Season) -> str:
    standings = season.standings()
    place, renown = [each.side for each in standings].index(PLAYER), season.companies[PLAYER].renown
    if season.outcome:
        end = f"Came {ORDINALS[place]}, behind {standings[0].name}" if place else "Won the charter"
        return f"{end}, with {renown} renown in round {season.round}."
    task = season.agenda[0]
    if task.do in IN_CAMP or not season.round:
        when = f"In camp, before round {season.round + 1}"
    else:
        is_eve = task.side == PLAYER and task.do in (Do.MUSTER, Do.FIGHT)
        when = f"Round {season.round}, {'at' if is_eve else 'after'} the battle"
    return (
        f"{when}. {ORDINALS[place].capitalize()} of {len(standings)}, with {renown} renown of {season.goal}."
    )


def campaign_in_hand(since: Path | None) -> Unfinished | None:
    """The last played, unless it is over, or the file `since` is newer than it and its battles."""
    with suppress(OSError):
        for path in folder.kept_campaigns()[:1]:
            played = max(each.stat().st_mtime for each in (path, *path.with_suffix("").glob("*")))
            if since and since.stat().st_mtime > played:
                return None
            if (kept := kept_at(path)).season and not kept.season.outcome:
                return Unfinished(path, f"The campaign of {kept.name}. {standing_of(kept.season)}")
    return None


class CampaignShelf(Page):
    """One that cannot be read is listed with the cause, and left as it is."""

    guide = staticmethod(campaigns_guide)

    def __init__(self, app: App, take_up: Callable[[Path], None], new: Deed, back: Deed) -> None:
        self._app, self._take_up, self._new = app, take_up, new
        self.kept, self._row = tuple(map(kept_at, folder.kept_campaigns())), 0
        deeds = {"new": new, "back": back, "chosen": lambda: self.clicked(f"continue:{self._row}")}
        super().__init__(_Rows((self.kept, 0)), deeds, enter="chosen" if self.kept else "new", escape="back")

    def handle(self, event: pygame.Event) -> None:
        if step := step_of(event):
            self._choose(self._row + step)
        elif KEYS.action(event) == "delete":
            self.clicked(f"delete:{self._row}")
        elif KEYS.action(event) == "new":
            self._new()
        else:
            super().handle(event)

    def clicked(self, key: str) -> None:
        action, row = key.split(":")
        self._choose(int(row))
        for kept in self.kept[self._row : self._row + 1]:
            if action == "continue":
                self._take_up(kept.path)
            elif action == "delete":
                words = f"“{kept.name}” will be gone for good, with the records of its battles."
                self._app.open(
                    LastChance(self._app, "Delete", words, partial(self._delete, kept), "campaign")
                )

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(scenery.at_dusk(surface.size))
        super().draw(surface)

    def _choose(self, row: int) -> None:
        self._row = max(0, min(row, len(self.kept) - 1))
        self.widget.values = self.kept, self._row

    def _delete(self, kept: Kept) -> None:
        folder.delete(kept.path)
        self.kept = tuple(each for each in self.kept if each is not kept)
        self._choose(self._row)


class _Rows(Peopled[tuple[tuple[Kept, ...], int]]):
    def paint(self, pen: Pen, values: tuple[tuple[Kept, ...], int]) -> FRect:
        (kept, chosen), sheet = values, pen.sheet()
        area = sheet_area().inflate(WIDTH - sheet_area().width, 0)
        panel = FRect(area.x, area.y + HEAD, area.width, area.height - HEAD - BUTTON_HEIGHT - 14)
        inner = panel.inflate(-2 * PADDING, -2 * PADDING)
        pen.text("Campaigns", (area.x, area.y + 30), Style(40, face="black"))
        pen.panel(panel)
        self.settle(inner, len(kept) * ROW, (chosen * ROW, (chosen + 1) * ROW))
        for place, each in enumerate(kept):
            if -ROW < place * ROW - self.scroll.offset < inner.height:
                _paint_row(
                    sheet, FRect(inner.x, place * ROW, inner.width, ROW - 8), each, place, place == chosen
                )
        self.scroll.show(pen, sheet, inner, len(kept) * ROW)
        if not kept:
            pen.text("No campaign has been begun.", panel.center, QUIET._replace(size=18), CENTRE)
        new = Button("new", "A new campaign", KEYS.key("new"), buttons.BRASS, text.HEADING)
        paint_buttons(pen, area.bottomright, Button("back", "Back", "Esc", style=text.HEADING), new)
        return area


def _paint_row(pen: Pen, row: FRect, kept: Kept, place: int, is_chosen: bool) -> None:
    pen.spot(f"row:{place}", row)
    pen.plate(row, plates.STRIPE._replace(line=palette.BRASS * is_chosen, radius=6))
    button = FRect(0, 0, 150, 38).move_to(topright=row.move(-12, 11).topright)
    Button(f"delete:{place}", "Delete").paint(pen, button.move(0, 44))
    if (season := kept.season) is None:
        room = row.width - 250
        pen.picture(icon("cross", 26, palette.BAD), (row.x + 36, row.centery))
        pen.text(kept.name, (row.x + 72, row.y + 28), text.HEADING, room=room)
        pen.paragraph(
            text.sentence(kept.fault), (row.x + 72, row.y + 46), QUIET.coloured(palette.BAD), room, 2
        )
        return
    label, finish = (
        "Look back" if season.outcome else "Continue",
        buttons.BRASS if is_chosen else buttons.PLAIN,
    )
    Button(f"continue:{place}", label, "Enter" * is_chosen, finish).paint(pen, button)
    niche = FRect(row.x + 6, row.y + 6, PARADE, row.height - 12)
    left, room = niche.right + 18, button.x - niche.right - 30
    paint_parade(pen, niche, season, season.serving(PLAYER), pitch=58)
    pen.picture(pennant(colour_of(season.companies[PLAYER]), 24), (left + 9, row.y + 28))
    pen.text(kept.name, (left + 26, row.y + 27), Style(23, face="serif"), room=room - 26)
    pen.text(standing_of(season), (left, row.y + 57), text.BODY, room=room)
    kind = season.roster(PLAYER).warband_list.name
    about = f"{kind}, rating {season.rating(PLAYER)}, {season.companies[PLAYER].gold} gc"
    pen.text(about, (left, row.y + 80), QUIET, room=room)
