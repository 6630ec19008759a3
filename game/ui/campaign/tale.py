"""The table of the aftermath: the warrior concerned, the dice tray, and the warband in a row beneath."""

from msgspec.structs import replace
from pygame import FRect

from game.engine.requests import Choose
from game.rules.campaign.companies import Person
from game.rules.campaign.season import PLAYER, Do
from game.rules.skirmish.roster.edits import mounted_on
from game.ui.campaign.company import paint_company
from game.ui.campaign.figures import Peopled, paint_figure
from game.ui.campaign.person import paint_person, state_of
from game.ui.campaign.scene import Scene
from game.ui.campaign.tray import paint_tray
from game.ui.kit import palette, plates
from game.ui.kit.layout import MARGIN, free_area
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.text import Style

PERSON_WIDTH, ROW_HEIGHT, WIDEST_PLACE = 330, 110, 76
LIT = plates.NICHES[PLAYER]._replace(line=palette.BRASS, line_width=1.5)


class Tale(Peopled[Scene]):
    """Pointing at a warrior, or at an option that names one, shows him."""

    def paint(self, pen: Pen, values: Scene) -> FRect:
        area, season = free_area(), values.season
        upper = area.move_to(height=area.height - ROW_HEIGHT - MARGIN)
        panel, who = upper.move_to(width=PERSON_WIDTH), _pointed_at(pen.hovered, values)
        if who is None:
            paint_company(pen, panel, season, PLAYER)
        else:
            person = season.people[who]
            if values.is_a_duel and who == values.who:  # he fights it on foot
                person = replace(person, hire=mounted_on(person.hire, ""))
            paint_person(pen, panel, season, person)
        tray = upper.move_to(width=upper.width - PERSON_WIDTH - MARGIN).move_to(right=upper.right)
        paint_tray(pen, tray, values, self.scroll)
        _paint_row(pen, area.move_to(height=ROW_HEIGHT).move_to(bottom=area.bottom), values)
        return area


def _pointed_at(spot: str | None, scene: Scene) -> int | None:
    options = scene.asked.options if isinstance(scene.asked, Choose) else ()
    match (spot or "").split(":"):
        case ["person", id]:
            return int(id)
        case ["option", key]:
            return next((each.who for each in options if each.key == key and each.who is not None), scene.who)
    return scene.who


def _paint_row(pen: Pen, area: FRect, scene: Scene) -> None:
    """Those who serve, and those who have been lost in this round."""
    season = scene.season
    ours = (each for each in season.people if each.side == PLAYER)
    people = [each for each in ours if not each.gone or (each.story and each.story[-1].round == season.round)]
    pitch = min(WIDEST_PLACE, (area.width - 12) / max(1, len(people)))
    pen.panel(area)
    for place, person in enumerate(people):
        left = area.centerx + (place - len(people) / 2) * pitch
        cell = FRect(left, area.y + 6, pitch, area.height - 12)
        if pen.spot(f"person:{person.id}", cell) or person.id == scene.who:
            pen.plate(cell, LIT)
        figure = FRect(0, cell.y + 3, pitch // 8 * 8 - 4, 62).move_to(centerx=cell.centerx)
        paint_figure(pen, figure, season, person)
        pen.text(person.name, (cell.centerx, cell.bottom - 24), Style(12), CENTRE, pitch - 4)
        state, colour = _state(scene, person)
        pen.text(state, (cell.centerx, cell.bottom - 9), Style(11, colour, "bold"), CENTRE, pitch - 2)


def _state(scene: Scene, person: Person) -> tuple[str, str]:
    if state := state_of(person):
        return state, palette.BAD
    if any(task.do is Do.INJURE and task.args[1] == person.id for task in scene.season.agenda):
        return "Down", palette.CHARGE
    return "Advance" * bool(person.owed), palette.GOOD
