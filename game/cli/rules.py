"""`rules`: the rulebook."""

from typing import Annotated

import typer

from game.cli.common import AsJson, print_json


def rules(
    word: Annotated[str, typer.Argument(help="Show only the rules that mention this.")] = "",
    as_json: AsJson = False,
) -> None:
    """Print the rulebook, or the rules that mention a word."""
    from game.files.names import suggestion
    from game.rules import rulebook

    found = rulebook.search(word)
    if as_json:
        print_json([{"id": rule.id, "title": rule.title, "text": rule.full_text} for rule in found])
        return

    from rich.console import Console
    from rich.padding import Padding
    from rich.text import Text

    console = Console()
    if not found:
        console.print(Text(f"No rule mentions {word!r}.{suggestion(word, rulebook.rules())}"))
    for rule in found:
        console.print(Text.assemble((rule.title, "bold"), "  ", (rule.id, "dim")))
        console.print(Padding(Text(rule.full_text), (0, 0, 1, 2), expand=False))
