"""Takes a campaign's warband out of it: as a sheet to print, or as a warband's file."""

from game.files.writing import write_atomically
from game.rules.campaign.season import Season
from game.scenarios.skirmish.own_warbands import free_path
from game.scenarios.skirmish.warband_file import as_toml, file_of
from game.sheets import campaign_sheet, keep_sheet
from game.ui.app import App
from game.ui.screens.browsing import PageSaved


def print_roster(app: App, season: Season, side: int) -> None:
    page = keep_sheet(campaign_sheet(season, side))
    app.open(PageSaved(app, page, "roster sheet", f"Print it from a browser. It is this file:\n{page}"))


def save_warband(app: App, season: Season, side: int) -> None:
    company = season.companies[side]
    path, summary = free_path(company.name), f"As they stood in round {season.round} of a campaign."
    write_atomically(
        path, as_toml(file_of(season.roster(side), company.name, company.colour, summary)).encode()
    )
    app.tell(
        "The warband is saved", f"It is among your warbands, for any single battle. It is this file:\n{path}"
    )
