"""A study as one page of HTML that needs no other file. Its templates are in assets/report/.

No name from a user's file is ever drawn into a picture. The charts that hold names are tables, and the
zones' names lie over the maps, so the browser sets them all as escaped text, in any script.
"""

from game.lab.report.page import report

__all__ = ["report"]
