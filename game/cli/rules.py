"""`rules`: the rulebook."""

from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.common import AsJson, print_json

if TYPE_CHECKING:
    from rich.console import RenderableType

    from game.rules.rulebook import Rule
    from game.rules.tables import Table


def rules(
    word: Annotated[
        str, typer.Argument(metavar="WORD", help="Show only the rules that mention this, best first.")
    ] = "",
    as_json: AsJson = False,
) -> None:
    """Print the rulebook, or the rules that mention a word, or the one with that id."""
    from game.files.names import suggestion
    from game.rules import rulebook
    from game.rules.searching import search

    found = search(word).rules
    if as_json:
        print_json([{"id": rule.id, "title": rule.title, "text": _text(rule, bool(word))} for rule in found])
        return

    from rich.console import Console
    from rich.padding import Padding
    from rich.text import Text

    console = Console()
    if not found:
        console.print(Text(f"No rule mentions {word!r}.{suggestion(word, rulebook.rules())}"))
    named = [rule for rule in found if rule.id == word]
    for rule in named or found:
        console.print(Text.assemble((rule.title, "bold"), "  ", (rule.id, "dim")))
        console.print(Padding(_entry(rule), (0, 0, 1, 2), expand=False))
    if named and (others := [rule.id for rule in found if rule not in named]):
        console.print(Text(f"See also: {', '.join(others)}", "dim"))


def _text(rule: "Rule", with_tables: bool) -> str:
    """Building the tables loads every ruleset, so the plain list of all rules goes without."""
    from game.rules.tables import tables_in

    tables = tables_in(rule) if with_tables else []
    return "\n".join([rule.full_text, *(line for table in tables for line in table.lines)])


def _entry(rule: "Rule") -> "RenderableType":
    from rich.console import Group
    from rich.text import Text

    from game.rules.tables import tables_in

    return Group(Text(rule.text), *map(_ruled, tables_in(rule)), *map(Text, rule.marked_notes))


def _ruled(table: "Table") -> "RenderableType":
    from rich import box
    from rich.console import Group
    from rich.table import Table as Ruled
    from rich.text import Text

    ruled = Ruled(box=box.SIMPLE_HEAD, show_edge=False, collapse_padding=True, pad_edge=False)
    for place, heading in enumerate(table.columns):
        is_figure = table.holds_figures(place)
        ruled.add_column(
            Text(heading), justify="center" if is_figure else "left", overflow="fold", no_wrap=is_figure
        )
    for row in table.rows:
        ruled.add_row(*map(Text, row))
    return Group(
        Text(f"\n{table.lines[0]}", "bold"), ruled, Text(f"{table.note}\n" if table.note else "", "italic")
    )
