"""`odds`: the chances of one attack."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.common import AsJson, print_json

BAR = 40
LEAST_WIDTH = 13  # of the column of outcomes


def odds(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An odds file.")], as_json: AsJson = False
) -> None:
    """Print the exact odds of one attack."""
    from game.scenarios.systems import odds_in

    found = odds_in(file)
    chances = found.outcomes
    if as_json:
        sampling = {} if found.exact else {"samples": found.samples}
        print_json(
            {"exact": found.exact, **sampling, "outcomes": {word: str(p) for word, p in chances.items()}}
        )
        return
    print(
        "Exact odds:"
        if found.exact
        else f"Too many branches to count. Sampled from {found.samples:,} attacks:"
    )
    width = max(LEAST_WIDTH, *map(len, chances))
    for word, chance in chances.items():
        bar, fraction = "#" * round(chance * BAR), str(chance) if found.exact else ""
        print(f"  {word:<{width}}{float(chance):>7.1%}  {bar:<{BAR}} {fraction}".rstrip())
