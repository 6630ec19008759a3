"""Writes a roster sheet, and says where it is."""

from functools import partial

from game.files.errors import BadInput
from game.files.spare import spare_copy, whereabouts
from game.files.writing import write_atomically
from game.sheets import Sheet, as_page, keep_sheet
from game.sheets.page import page_name
from game.ui.app import App
from game.ui.screens.browsing import PageSaved


def print_sheet(app: App, sheet: Sheet) -> None:
    try:
        page = keep_sheet(sheet)
    except BadInput as error:
        if copy := spare_copy(page_name(sheet), partial(write_atomically, content=as_page(sheet))):
            app.open(PageSaved(app, copy, "roster sheet", f"{error}{whereabouts(copy)}"))
        else:
            app.tell("The roster sheet is not saved", str(error))
    else:
        app.open(PageSaved(app, page, "roster sheet", f"Print it from a browser. It is this file:\n{page}"))
