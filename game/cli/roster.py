"""`roster`: a warband's sheet."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.files.errors import BadInput

if TYPE_CHECKING:
    from game.sheets import Sheet


def roster(
    warband: Annotated[
        str, typer.Argument(metavar="WARBAND", help="A warband's name or file, or a campaign's.")
    ],
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the sheet as a page to print.")
    ] = None,
) -> None:
    """Print the roster sheet of a warband, or of your own in a campaign."""
    from game.cli.finding import found_among
    from game.files.writing import write_atomically
    from game.scenarios.skirmish.warbands import FOLDER
    from game.sheets import as_page
    from game.sheets.text import as_text

    source = found_among(warband, {"warband": FOLDER})
    sheet = _sheet_of(source)
    if html is None:
        print(as_text(sheet))
        return
    if html.suffix.lower() not in (".html", ".htm"):  # and so never a warband or campaign, named by a slip
        raise BadInput(f"--html {html}: a page's name ends in .html")
    write_atomically(html, as_page(sheet))
    print(f"Wrote {html}")


def _sheet_of(path: Path) -> "Sheet":
    from game.campaign.running import Campaign
    from game.cli.finding import is_a_campaign
    from game.rules.campaign.season import PLAYER
    from game.scenarios.skirmish.warbands import load_warband
    from game.sheets import campaign_sheet, warband_sheet

    if is_a_campaign(path):
        return campaign_sheet(Campaign.open(path).season, PLAYER)
    warband = load_warband(str(path))
    return warband_sheet(warband.roster, warband.name, warband.colour, warband.summary)
