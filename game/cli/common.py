"""Arguments and output that commands share."""

import json
from typing import Annotated

import typer

from game.files.errors import BadInput

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else.")]
ScenarioName = Annotated[str, typer.Argument(metavar="SCENARIO", help="A scenario's name, file or folder.")]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="OPTION=VALUE", help="Switch an option.")
]
Warbands = Annotated[
    str, typer.Option(metavar="A,B", help="Two warbands, armies or forces, by name or file.")
]


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def options_in(settings: list[str] | None) -> dict[str, str]:
    options = {}
    for setting in settings or ():
        option, equals, value = setting.partition("=")
        if not equals:
            raise BadInput(f"--set {setting}: write it as OPTION=VALUE")
        options[option.strip()] = value.strip()
    return options


def pair_in(text: str, flag: str) -> tuple[str, ...]:
    """Two names with a comma between; one stands for both, and none for the defaults."""
    names = tuple(name.strip() for name in text.split(",")) if text else ()
    if len(names) > 2:
        raise BadInput(f"{flag} {text}: give two names with a comma between")
    return names * 2 if len(names) == 1 else names
