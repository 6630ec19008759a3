"""A warband's roster sheet, to print or to read in a terminal."""

from game.sheets.compiling import campaign_sheet, warband_sheet
from game.sheets.page import as_page, keep_sheet
from game.sheets.sheet import Sheet

__all__ = ["Sheet", "as_page", "campaign_sheet", "keep_sheet", "warband_sheet"]
