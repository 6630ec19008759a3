"""Checks of the files that need no more than reading or running."""

from pathlib import Path

from game.cli.checks.report import Changes, Report, or_none, refuse_options


def check_warband(path: Path, changes: Changes) -> Report:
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
        "seasoned": warband.roster.seasoned,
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


def check_campaign(path: Path, changes: Changes) -> Report:
    from game.campaign.running import Campaign
    from game.rules.campaign.season import PLAYER
    from game.sheets.compiling import standing

    refuse_options(path, changes)
    campaign = Campaign.open(path)
    season = campaign.season
    rows = [
        {"name": each.name, "renown": each.renown, "rating": season.rating(each.side), "gold": each.gold}
        for each in season.standings()
    ]
    facts = {
        "kind": "campaign",
        "name": season.companies[PLAYER].name,
        "round": season.round,
        "goal": season.goal,
        "over": season.outcome is not None,
        "standings": rows,
    }
    lines = [
        f"A sound campaign of {facts['name']}, to {season.goal} renown. {standing(season)}",
        "  Renown  Rating  Gold",
        *("  {renown:6}  {rating:6}  {gold:4}  {name}".format_map(row) for row in rows),
    ]
    return Report(facts, lines, (campaign.notice,) if campaign.notice else ())


def check_army(path: Path, changes: Changes) -> Report:
    from game.scenarios.battle.armies import illegality, read_army

    refuse_options(path, changes)
    army = read_army(path)
    pieces, breaches = army.pieces, list(army.breaches())
    facts = {
        "kind": "army",
        "name": army.name,
        "list": army.file.list,
        "legal": not breaches,
        "models": sum(piece.count for piece in pieces),
        "cost": army.cost,
        "breaches": [{"rule": breach.rule, "text": breach.text} for breach in breaches],
    }
    lines = [f"{army.name} ({army.army_list.name}), {army.cost} points"]
    lines += [_priced(piece.points, piece.name, piece.count) for piece in pieces]
    if breaches:
        return Report(facts, lines, fault=f"{path}: {illegality(breaches)}")
    return Report(facts, [*lines, "A legal army."])


def check_force(path: Path, changes: Changes) -> Report:
    from game.scenarios.titan.forces import load_force

    refuse_options(path, changes)
    force = load_force(str(path))
    units = force.mustered()
    facts = {
        "kind": "force",
        "name": force.name,
        "giants": [giant.id for giant in force.giants],
        "models": sum(unit.count for unit in units),
        "cost": force.cost,
    }
    lines = [f"{force.name}, {force.cost} points"]
    lines += [_priced(unit.cost, unit.name, unit.count) for unit in units]
    return Report(facts, [*lines, "A sound force."])


def _priced(points: int, name: str, count: int) -> str:
    return f"  {points:4}  {name}" + f" ({count})" * (count > 1)


def check_lesson(path: Path, changes: Changes) -> Report:
    from game.scenarios.lessons.playing import perform_file

    refuse_options(path, changes)
    lesson = perform_file(path).lesson
    facts: dict[str, object] = {"kind": "lesson", "name": lesson.title, "shows": lesson.shows}
    return Report(facts, [f"A sound lesson: {lesson.title}. It shows {or_none(lesson.shows)}."])


def check_odds(path: Path, changes: Changes) -> Report:
    from game.scenarios.systems import odds_in

    refuse_options(path, changes)
    odds_in(path)
    return Report({"kind": "odds"}, ["A sound odds file."])


def check_house_tables(path: Path, changes: Changes) -> Report:
    from game.rules.hex.tables import differences, house_tables, tables_with

    refuse_options(path, changes)
    changed = differences(house_tables(), tables_with(path))
    line = (
        f"Sound House tables for the hex rules. Those that differ from the shipped ones: {or_none(changed)}."
    )
    return Report({"kind": "tables", "changed": changed}, [line])


def check_record(path: Path, changes: Changes) -> Report:
    import msgspec

    from game.scenarios.records import read_record

    refuse_options(path, changes)
    record = read_record(path)
    notice = record.resume().notice
    with record.blamed():
        summary, moment = record.summary, record.rules.moment(record.state)
        outcome = msgspec.to_builtins(record.rules.outcome(record.state))
    facts: dict[str, object] = {
        "kind": "record",
        "name": summary.title,
        "ruleset": summary.ruleset,
        "seed": summary.seed,
        "sides": summary.sides,
        "players": summary.players,
        "round": moment.round,
        "actions": len(record.actions),
        "outcome": outcome,
    }
    line = f"A sound record: {summary.title}, {' against '.join(summary.sides)}. {summary.standing}."
    return Report(facts, [line], (notice,) if notice else ())
