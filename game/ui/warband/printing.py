"""Writes a warband's roster sheet, and says where it is."""

from game.sheets import keep_sheet, warband_sheet
from game.ui.app import App
from game.ui.screens.browsing import PageSaved
from game.ui.warband.workbench import Design


def print_sheet(app: App, design: Design) -> None:
    page = keep_sheet(warband_sheet(design.roster, design.name, design.colour, design.summary))
    app.open(PageSaved(app, page, "roster sheet", f"Print it from a browser. It is this file:\n{page}"))
