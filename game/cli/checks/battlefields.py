"""Checks of maps and scenarios, with what would spoil a game on them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from game.cli.checks.report import Changes, Report, or_none, refuse_options
from game.files.errors import BadInput
from game.rules.common.words import counted
from game.scenarios.maps import find_map
from game.scenarios.scenario import Scenario, load_scenario
from game.scenarios.skirmish.spoilers import map_spoilers
from game.scenarios.variants import read_with_forebears
from game.table.geometry import bounds, signed_area
from game.table.spoilers import Spoiler, refused
from game.table.terrain import Terrain
from game.table.tiled import TableMap, load_map

DECIMALS = 3


def check_map(path: Path, changes: Changes) -> Report:
    refuse_options(path, changes)
    table_map = load_map(path)
    battlefield = table_map.battlefield
    zones = [zone.name for zone in battlefield.zones]
    spoilers = [] if table_map.board else map_spoilers(battlefield)
    facts: dict[str, object] = {
        "kind": "map",
        "board": "hex" if table_map.board else "inch",
        "size": _size(table_map),
        "terrain": [_measured(piece) for piece in battlefield.terrain],
        "zones": zones,
    }
    kinds = Counter(piece.kind for piece in battlefield.terrain)
    lines = [
        f"{_verdict('map', spoilers)} of {_extent(table_map)}{_but(spoilers)}.",
        f"  Terrain: {or_none(f'{count} {kind}' for kind, count in kinds.most_common())}",
        f"  Zones: {or_none(zones)}",
    ]
    return _with_spoilers(path, Report(facts, lines, table_map.warnings), spoilers)


def check_scenario(path: Path, changes: Changes) -> Report:
    try:
        scenario = load_scenario(str(path))
        setup = scenario.setup(options=changes)
    except BadInput as error:
        return Report({}, [], tuple(dict.fromkeys(_warnings_of_maps(path))), fault=str(error))
    table_map, sides = scenario.map_for(setup.option_values()), setup.sides
    spoilers, warnings = setup.spoilers(), [*table_map.warnings]
    for choice, options in _other_tables(scenario, setup.option_values()):
        warnings += scenario.map_for(options).warnings
        try:
            found = scenario.setup(options=options).spoilers()
        except BadInput as error:
            found = [refused(error, path)]
        spoilers += [each._replace(text=f"With {choice}: {each.text}", fatal=False) for each in found]
    facts: dict[str, object] = {
        "kind": "scenario",
        "name": scenario.title,
        "size": _size(table_map),
        "warbands": sides,
    }
    line = (
        f"{_verdict('scenario', spoilers)}{_but(spoilers)}: {scenario.title}, on {_extent(table_map)}. "
        f"{sides[0]} against {sides[1]}."
    )
    own = [f"{offer.name}={setup.option_values()[offer.name]}" for offer in scenario.own_offers()]
    lines = [line, *[f"  Its own options, to --set or --sweep: {', '.join(own)}"] * bool(own)]
    return _with_spoilers(path, Report(facts, lines, tuple(dict.fromkeys(warnings))), spoilers)


def _warnings_of_maps(scenario: Path) -> Iterator[str]:
    """They may hold the reason why it is refused."""
    with suppress(BadInput):
        named = read_with_forebears(scenario).get("map")
        for name in named.values() if isinstance(named, dict) else [named]:
            if isinstance(name, str):
                yield from load_map(find_map(name, scenario.parent)).warnings


def _other_tables(scenario: Scenario, options: dict[str, str]) -> Iterator[tuple[str, dict[str, str]]]:
    """Each choice that changes the map, with the options that it makes."""
    for offer in scenario.own_offers():
        for value in offer.values:
            if scenario.map_for(changed := options | {offer.name: value}) is not scenario.map_for(options):
                yield f"{offer.name}={value}", changed


def _with_spoilers(path: Path, report: Report, spoilers: Sequence[Spoiler]) -> Report:
    """A fatal one is the only one told."""
    described = [
        {
            "kind": each.flaw,
            "text": each.text,
            "bounds": [round(side, DECIMALS) for side in bounds(each.outline)] if each.outline else None,
            "fatal": each.fatal,
        }
        for each in spoilers
    ]
    facts = report.facts | {"warnings": report.warnings, "spoilers": described}
    if fatal := next((each for each in spoilers if each.fatal), None):
        return Report(facts, [], report.warnings, fault=f"{path}: {fatal.text}")
    return Report(facts, report.lines, (*report.warnings, *(f"{path}: {each.text}" for each in spoilers)))


def _verdict(what: str, spoilers: Sequence[Spoiler]) -> str:
    return f"A {'playable' if spoilers else 'sound'} {what}"


def _but(spoilers: Sequence[Spoiler]) -> str:
    return f", with {counted(len(spoilers), 'thing')} that would spoil a game" if spoilers else ""


def _size(table_map: TableMap) -> tuple[float, float]:
    board = table_map.board
    return (board.columns, board.rows) if board else table_map.battlefield.size


def _extent(table_map: TableMap) -> str:
    width, height = _size(table_map)
    return f"{width:g} by {height:g} {'hexes' if table_map.board else 'inches'}"


def _measured(piece: Terrain) -> dict[str, object]:
    area = round(abs(signed_area(piece.outline)), DECIMALS)
    return {"kind": piece.kind, "height": piece.height, "bounds": bounds(piece.outline), "area": area}
