"""`odds`: the chances of one attack."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.common import AsJson, print_json

BAR = 40


def odds(file: Annotated[Path, typer.Argument(help="An odds file.")], as_json: AsJson = False) -> None:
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
    for word, chance in chances.items():
        fraction = str(chance) if found.exact else ""
        print(f"  {word:<13}{float(chance):>7.1%}  {'#' * round(chance * BAR):<{BAR}} {fraction}".rstrip())
