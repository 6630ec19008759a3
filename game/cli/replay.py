"""`replay`: plays a record back, or runs it through the rules again."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.play import open_window
from game.files.locating import located

if TYPE_CHECKING:
    from game.engine.verifying import Difference
    from game.scenarios.records import Record

DIFFERS = 1


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A save or a kept game.", readable=False)],
    verify: Annotated[
        bool, typer.Option("--verify", help="Run it through the rules again, and exit 1 where it differs.")
    ] = False,
) -> None:
    """Play a record back in the window."""
    from game.scenarios.records import read_record

    record = read_record(located(file))
    if not verify:
        open_window(lambda flow: flow.replay(record))
    elif difference := record.first_difference():
        with record.blamed():
            print(f"{file}: {_described(record, difference)}")
        raise typer.Exit(DIFFERS)
    else:
        with record.blamed():
            standing = record.summary.standing
        print(f"{file}: the rules agree with all {len(record.actions)} actions. {standing}.")


def _described(record: "Record", difference: "Difference") -> str:
    from functools import partial

    from game.engine.journal import Chosen, told

    rules, (action, entry) = record.rules, difference.place
    state = rules.as_seen(record.actions[action].before)
    moment = rules.moment(state)
    turn = "" if moment.side is None else rules.sides(state)[moment.side]
    when = ", ".join(filter(None, (moment.title, turn, moment.phase)))
    lines = [f"differs at action {action}, entry {entry} ({when})", f"  {difference.cause}"]
    if difference.was and not isinstance(difference.was, Chosen):
        lines.append(f"  The record says: {told(difference.was, partial(rules.name, record.after(action)))}")
    return "\n".join(lines)
