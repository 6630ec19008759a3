"""Takes a campaign's warband out of it: as a sheet to print, or as a warband's file."""

from game.files.errors import BadInput
from game.rules.campaign.season import Season
from game.sheets import campaign_sheet
from game.ui.app import App
from game.ui.warband.printing import print_sheet
from game.ui.warband.workbench import NOT_SAVED, Design, Workbench


def print_roster(app: App, season: Season, side: int) -> None:
    print_sheet(app, campaign_sheet(season, side))


def save_warband(app: App, season: Season, side: int) -> None:
    company, summary = season.companies[side], f"As they stood in round {season.round} of a campaign."
    design = Design(season.roster(side), company.name, company.colour, summary)
    try:
        words = (
            f"It is among your warbands, for any single battle. It is this file:\n{Workbench(design).save()}"
        )
    except BadInput as error:
        app.tell(NOT_SAVED, design.excuse(error))
    else:
        app.tell("The warband is saved", words)
