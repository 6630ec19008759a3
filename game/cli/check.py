"""`check`: validates a file of any kind that people write or keep."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from game.cli.checks import others
from game.cli.checks.report import Changes, Report
from game.cli.common import AsJson, Settings, options_in, print_json
from game.files.errors import BadInput
from game.files.locating import is_file, located, plain_name
from game.files.names import slug

MAP_SUFFIXES = (".tmx", ".tmj", ".json")


def check(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="A file or folder, or a warband, army, force, scenario or campaign by name."
        ),
    ],
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Validate a file of any kind, and find what would spoil a game on a map or in a scenario."""
    path = _found(file)
    report = _checker_for(path)(path, options_in(settings))
    for warning in report.warnings:
        print(f"hoofbeat: warning: {warning}", file=sys.stderr)
    if as_json and report.facts:
        print_json(report.facts)
    elif report.lines:
        print(*report.lines, sep="\n")
    if report.fault:
        raise BadInput(report.fault)


def _found(file: str) -> Path:
    from game.campaign.file import SUFFIX
    from game.cli.finding import found_among
    from game.files.places import ASSETS, MAPS
    from game.scenarios.finding import IN_A_FOLDER

    path = located(file)
    if path.suffix not in ("", SUFFIX) and not is_file(located(IN_A_FOLDER, path)):
        return path
    rosters = {"warband": ASSETS / "warbands", "army": ASSETS / "armies", "force": ASSETS / "forces"}
    return found_among(file, rosters | {"scenario": MAPS})


def _checker_for(path: Path) -> Callable[[Path, Changes], Report]:
    from game.cli.checks.battlefields import check_map, check_scenario
    from game.cli.finding import is_a_campaign
    from game.files.reading import read_table
    from game.scenarios.records import looks_like_a_record

    if is_a_campaign(path):
        return others.check_campaign
    if looks_like_a_record(path):
        return others.check_record
    if plain_name(path).suffix in MAP_SUFFIXES:
        return check_map
    table = {slug(key): value for key, value in read_table(path).items()}
    keys = set(table)
    is_a_force = slug(str(table.get("ruleset", "battle"))) != "battle"  # an army names no ruleset
    telling_keys = {
        others.check_lesson: {"shows", "steps", "rosters"},
        check_scenario: {"map", "parts", "sides", "fighters", "extends"},
        others.check_force if is_a_force else others.check_army: {"units"},
        others.check_warband: {"list", "heroes", "henchmen"},
        others.check_odds: {"attack", "attacker"},
        others.check_house_tables: {"skills", "to-hit", "armour", "places", "knockout", "horses", "weapons"},
    }
    for checker, telling in telling_keys.items():
        if keys & telling:
            if checker is others.check_army and not keys & {"list", "ruleset"}:
                raise BadInput(f'{path}: missing key `list`, or for a force of giants ruleset = "titan"')
            return checker
    raise BadInput(
        f"{path}: not a warband (with `list`), an army or force (`units`), a scenario (`map`), "
        "a lesson (`shows`), an odds file (`attack`), House tables (`to-hit`, `weapons` and so on), "
        "a record, a campaign or a Tiled map"
    )
