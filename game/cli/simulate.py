"""`simulate`: the computer plays itself."""

import time
from pathlib import Path
from typing import Annotated

import typer

from game.cli.common import AsJson, ScenarioName, Settings, Warbands, options_in, pair_in, print_json
from game.files.errors import BadInput, within
from game.files.names import known_name

MOST_GAMES = 1_000_000


def simulate(
    scenario: ScenarioName,
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 10,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same games.")] = 0,
    jobs: Annotated[int, typer.Option(metavar="N", help="How many processes play at once.")] = 1,
    ai: Annotated[str, typer.Option(metavar="A,B", help="The players' levels; veterans if not given.")] = "",
    swap: Annotated[bool, typer.Option("--swap", help="The players change sides every other game.")] = False,
    warbands: Warbands = "",
    settings: Settings = None,
    keep: Annotated[Path | None, typer.Option(metavar="DIR", help="Write each game's record here.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play a batch of games, AI against AI, and count the results."""
    import msgspec
    from rich.console import Console
    from rich.progress import track

    from game.ai import DEFAULT_LEVEL, LEVELS
    from game.lab.batch import Batch, Keeping, results
    from game.lab.summary import summarise
    from game.scenarios.scenario import load_scenario

    if not 1 <= games <= MOST_GAMES:
        raise BadInput(f"--games {games}: give a number from 1 to {MOST_GAMES:,}")
    if jobs < 1:
        raise BadInput(f"--jobs {jobs}: give 1 or more")
    if keep and keep.exists() and not keep.is_dir():
        raise BadInput(f"--keep {keep}: not a folder")
    names = pair_in(ai or DEFAULT_LEVEL, "--ai")
    with within("--ai"):
        levels = tuple(known_name(name, LEVELS, "AI level") for name in names)
    loaded = load_scenario(scenario)
    setup = loaded.setup(pair_in(warbands, "--warbands"), options_in(settings))
    keeping = (
        Keeping(keep, loaded.match(setup.option_values(), (levels[0], levels[1]), seed)) if keep else None
    )
    batch, started = Batch(setup, levels, games, seed, swap, keeping), time.perf_counter()
    played = list(track(results(batch, jobs), "Playing", games, console=Console(stderr=True)))
    summary = summarise(batch, played, time.perf_counter() - started)
    if as_json:
        print_json(msgspec.to_builtins(summary))
    else:
        print("\n".join(summary.lines()))
