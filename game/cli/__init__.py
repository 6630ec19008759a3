"""The commands. Each imports the heavy things that it needs itself, so that the others start quickly."""

import io
import os
import sys

import typer

from game.cli import check, demo, new, odds, play, replay, roster, rules, simulate
from game.cli.help import PlainCommand
from game.files.errors import BadInput

BAD_INPUT = 2

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    invoke_without_command=True,
    rich_markup_mode=None,  # the boxed help gives each flag a type, as if it took a value
)
for command in (
    play.play,
    simulate.simulate,
    rules.rules,
    demo.demo,
    odds.odds,
    replay.replay,
    check.check,
    roster.roster,
    new.new,
):
    # With no short help, the list of commands would cut the docstring short.
    app.command(cls=PlainCommand, short_help=command.__doc__)(command)


@app.callback()
def hoofbeat(context: typer.Context) -> None:
    """A skirmish game of riders, beasts and monsters. With no command, opens the title screen."""
    if context.invoked_subcommand is None:
        play.title_screen()


def main() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal may have no sign for a minus, or an accent
    try:
        app(prog_name="hoofbeat")
    except BadInput as error:
        print(f"hoofbeat: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
