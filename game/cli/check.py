"""`check`: validates a file of any kind that people write or keep."""

import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from game.cli.common import AsJson, Settings, options_in, print_json
from game.files.errors import BadInput
from game.files.names import look_up, slug

if TYPE_CHECKING:
    from game.table.terrain import Terrain
    from game.table.tiled import TableMap

MAP_SUFFIXES = (".tmx", ".tmj", ".json")
DECIMALS = 3

Changes = Mapping[str, str]


class Report(NamedTuple):
    """With a `fault` it is still printed, before the command fails."""

    facts: dict[str, object]
    lines: list[str]
    warnings: tuple[str, ...] = ()
    fault: str = ""


def check(
    file: Annotated[str, typer.Argument(help="A file, or the name of a shipped warband or scenario.")],
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Validate a warband, map, scenario, lesson, odds file, file of House tables or record."""
    path = _found(file)
    report = _checker_for(path)(path, options_in(settings))
    for warning in report.warnings:
        print(f"hoofbeat: warning: {warning}", file=sys.stderr)
    if as_json:
        print_json(report.facts)
    else:
        print(*report.lines, sep="\n")
    if report.fault:
        raise BadInput(report.fault)


def _found(file: str) -> Path:
    from game.files.places import ASSETS, MAPS
    from game.scenarios.finding import shipped_in

    path = Path(file)
    if path.exists() or path.suffix or len(path.parts) > 1:
        return path
    return look_up(file, shipped_in(ASSETS / "warbands") | shipped_in(MAPS), "warband or scenario")


def _checker_for(path: Path) -> Callable[[Path, Changes], Report]:
    from game.files.reading import read_table
    from game.scenarios.records import looks_like_a_record

    if looks_like_a_record(path):
        return _record
    if path.suffix.lower() in MAP_SUFFIXES:
        return _map
    keys = set(map(slug, read_table(path)))
    telling_keys = {
        _lesson: {"shows", "steps", "rosters"},
        _scenario: {"map", "parts", "sides", "fighters"},
        _warband: {"list", "heroes", "henchmen"},
        _odds: {"attack", "attacker"},
        _house_tables: {"skills", "to-hit", "armour", "places", "knockout", "horses", "weapons"},
    }
    for checker, telling in telling_keys.items():
        if keys & telling:
            return checker
    raise BadInput(
        f"{path}: not a warband (with `list`), a scenario (`map`), a lesson (`shows`), "
        "an odds file (`attack`), House tables (`to-hit`, `weapons` and so on), a record or a Tiled map"
    )


def _warband(path: Path, changes: Changes) -> Report:
    from game.engine.journal import Chosen, told
    from game.rules.skirmish.options import Options
    from game.scenarios.offers import with_options
    from game.scenarios.skirmish.warbands import illegality, load_warband

    warband = load_warband(str(path))
    reviewed = warband.reviewed(with_options(Options(), changes))
    review = reviewed.result
    facts = {
        "kind": "warband",
        "name": warband.name,
        "list": warband.roster.list,
        "legal": not review.breaches,
        "models": len(warband.warriors),
        "cost": review.cost,
        "gold": review.purse,
        "rating": review.rating,
        "breaches": [{"rule": breach.rule, "text": breach.cause} for breach in review.breaches],
    }
    lines = [f"{warband.name} ({warband.roster.warband_list.name})"]
    lines += [
        f"  {told(each, str)}  [{each.rule}]" for each in reviewed.entries if not isinstance(each, Chosen)
    ]
    if review.breaches:
        return Report(facts, lines, fault=f"{path}: {illegality(review)}")
    return Report(facts, [*lines, "A legal warband."])


def _map(path: Path, changes: Changes) -> Report:
    from collections import Counter

    from game.table.tiled import load_map

    _refuse_options(path, changes)
    table_map = load_map(path)
    battlefield = table_map.battlefield
    zones = [zone.name for zone in battlefield.zones]
    facts: dict[str, object] = {
        "kind": "map",
        "board": "hex" if table_map.board else "inch",
        "size": _size(table_map),
        "terrain": [_measured(piece) for piece in battlefield.terrain],
        "zones": zones,
        "warnings": table_map.warnings,
    }
    kinds = Counter(piece.kind for piece in battlefield.terrain)
    lines = [
        f"A sound map of {_extent(table_map)}.",
        f"  Terrain: {_listed(f'{count} {kind}' for kind, count in kinds.most_common())}",
        f"  Zones: {_listed(zones)}",
    ]
    return Report(facts, lines, table_map.warnings)


def _size(table_map: "TableMap") -> tuple[float, float]:
    board = table_map.board
    return (board.columns, board.rows) if board else table_map.battlefield.size


def _extent(table_map: "TableMap") -> str:
    width, height = _size(table_map)
    return f"{width:g} by {height:g} {'hexes' if table_map.board else 'inches'}"


def _measured(piece: "Terrain") -> dict[str, object]:
    from game.table.geometry import bounds, signed_area

    area = round(abs(signed_area(piece.outline)), DECIMALS)
    return {"kind": piece.kind, "height": piece.height, "bounds": bounds(piece.outline), "area": area}


def _scenario(path: Path, changes: Changes) -> Report:
    from game.scenarios.scenario import load_scenario

    scenario = load_scenario(str(path))
    setup = scenario.setup(options=changes)
    table_map, sides = scenario.map_for(setup.option_values()), setup.sides
    facts: dict[str, object] = {
        "kind": "scenario",
        "name": scenario.title,
        "size": _size(table_map),
        "warbands": sides,
    }
    line = f"A sound scenario: {scenario.title}, on {_extent(table_map)}. {sides[0]} against {sides[1]}."
    return Report(facts, [line], scenario.table_map.warnings)


def _lesson(path: Path, changes: Changes) -> Report:
    from game.scenarios.lessons.playing import perform_file

    _refuse_options(path, changes)
    lesson = perform_file(path).lesson
    facts: dict[str, object] = {"kind": "lesson", "name": lesson.title, "shows": lesson.shows}
    return Report(facts, [f"A sound lesson: {lesson.title}. It shows {_listed(lesson.shows)}."])


def _odds(path: Path, changes: Changes) -> Report:
    from game.scenarios.systems import odds_in

    _refuse_options(path, changes)
    odds_in(path)
    return Report({"kind": "odds"}, ["A sound odds file."])


def _house_tables(path: Path, changes: Changes) -> Report:
    from game.rules.hex.tables import differences, house_tables, tables_with

    _refuse_options(path, changes)
    changed = differences(house_tables(), tables_with(path))
    line = (
        f"Sound House tables for the hex rules. Those that differ from the shipped ones: {_listed(changed)}."
    )
    return Report({"kind": "tables", "changed": changed}, [line])


def _record(path: Path, changes: Changes) -> Report:
    import msgspec

    from game.scenarios.records import read_record

    _refuse_options(path, changes)
    record = read_record(path)
    summary, notice = record.summary, record.resume().notice
    facts: dict[str, object] = {
        "kind": "record",
        "name": summary.title,
        "ruleset": summary.ruleset,
        "seed": summary.seed,
        "sides": summary.sides,
        "players": summary.players,
        "round": record.rules.moment(record.state).round,
        "actions": len(record.actions),
        "outcome": msgspec.to_builtins(record.rules.outcome(record.state)),
    }
    line = f"A sound record: {summary.title}, {' against '.join(summary.sides)}. {summary.standing}."
    return Report(facts, [line], (notice,) if notice else ())


def _refuse_options(path: Path, changes: Changes) -> None:
    if changes:
        raise BadInput(f"{path}: --set applies only to a warband or a scenario")


def _listed(words: Iterable[str]) -> str:
    return ", ".join(words) or "none"
