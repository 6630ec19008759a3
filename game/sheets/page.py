"""A sheet as one HTML page, to print."""

from pathlib import Path

from game.files.names import file_stem
from game.files.pages import templates_in, typeface
from game.files.places import data_folder
from game.files.writing import write_atomically
from game.rules.common.profile import HEADINGS
from game.sheets.sheet import Sheet


def as_page(sheet: Sheet) -> bytes:
    template = templates_in("sheet").get_template("sheet.html")
    return template.render(sheet=sheet, headings=HEADINGS, typeface=typeface).encode(errors="replace")


def page_name(sheet: Sheet) -> str:
    return f"{file_stem(sheet.name) or 'warband'}.html"


def keep_sheet(sheet: Sheet) -> Path:
    """In the data folder, in place of that warband's last."""
    path = data_folder() / "sheets" / page_name(sheet)
    write_atomically(path, as_page(sheet))
    return path
