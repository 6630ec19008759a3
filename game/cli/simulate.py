"""`simulate`: the computer plays itself."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.common import AsJson, ScenarioName, Settings, Warbands, options_in, pair_in
from game.files.errors import BadInput, within
from game.files.names import known_name

SWEEP_HELP = (
    "Compare values on paired seeds, as in mules=3,4,5 or mules=3..6. "
    "NAME is an option, warband-1 or warband-2 (or army-1, force-1 and so on), or scenario."
)
BALANCE_HELP = "Search for the fairest value. Give them after it, as for --sweep, or use it with --sweep."


def simulate(
    scenario: ScenarioName,
    searched: Annotated[
        list[str] | None, typer.Argument(metavar="NAME=A,B", help="The values for --balance to search.")
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play, for each value.")] = 10,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same games.")] = 0,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", help="How many play at once; all cores if not given.")
    ] = None,
    ai: Annotated[str, typer.Option(metavar="A,B", help="The players' levels; veterans if not given.")] = "",
    swap: Annotated[bool, typer.Option("--swap", help="The players change sides every other game.")] = False,
    warbands: Warbands = "",
    settings: Settings = None,
    sweep: Annotated[list[str] | None, typer.Option(metavar="NAME=A,B", help=SWEEP_HELP)] = None,
    balance: Annotated[bool, typer.Option("--balance", help=BALANCE_HELP)] = False,
    scheduler: Annotated[str, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = "",
    keep: Annotated[Path | None, typer.Option(metavar="DIR", help="Write each game's record here.")] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a report with plots and heat maps.")
    ] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each game.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play AI against AI, and say how fair the scenario is. Ctrl-C keeps the games that have finished."""
    from game.ai import DEFAULT_LEVEL, LEVELS
    from game.cli.lab_run import Outputs, conduct
    from game.lab.experiment import Request, Sweep, planned

    if jobs is not None and jobs < 1:
        raise BadInput(f"--jobs {jobs}: give 1 or more")
    sweep, searched = _rejoined(sweep or [], searched or [])
    if searched and as_json and searched[0].lower().endswith(".json"):
        raise BadInput(f"--json takes no file, since it prints. Write: --json > {searched[0]}")
    if searched and searched[0].isdecimal():
        raise BadInput(f"{searched[0]}: for a number of games, write --games {searched[0]}")
    if searched and not balance:
        raise BadInput(f"{searched[0]}: one scenario at a time. To compare values, put --sweep before them")
    names = pair_in(ai or DEFAULT_LEVEL, "--ai")
    with within("--ai"):
        one, other = (known_name(name, LEVELS, "AI level") for name in names)
    sweeps = []
    for flag, texts in (("--sweep", sweep), ("--balance", searched)):
        for text in texts:
            with within(f"{flag} {text}"):
                sweeps.append(Sweep.parse(text))
    forces, options = pair_in(warbands, "--warbands"), options_in(settings)
    request = Request(scenario, games, seed, (one, other), swap, forces, options, tuple(sweeps), balance)
    outputs = Outputs(keep, html, csv, as_json)
    outputs.check()
    conduct(planned(request), jobs, scheduler, outputs)


def _rejoined(sweeps: list[str], strays: list[str]) -> tuple[list[str], list[str]]:
    """The shell parts "wounds=4, 5, 6" at its spaces, so a stray word goes back after a comma left open."""
    sweeps, rest = [*sweeps], list[str]()
    for word in strays:
        left_open = [
            (texts, at) for texts in (sweeps, rest) for at, text in enumerate(texts) if text[-1:] == ","
        ]
        if left_open and "=" not in word:
            texts, at = left_open[0]
            texts[at] += word
        else:
            rest.append(word)
    return sweeps, rest
