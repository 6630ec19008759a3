"""Writes docs/rulings.md from the rulebook: `python -m tests.rulings_page [OUT]`."""

import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from game.files.places import data_folder
from game.rules import rulebook
from game.rules.rulebook import Chapter, Mark, Rule
from game.rules.tables import Table, tables_in

PAGE = Path(__file__).parents[1] / "docs" / "rulings.md"
RULESETS = {"skirmish": "Skirmishes", "hex": "Hexes", "battle": "Battles", "titan": "Giants"}
HEAD = """\
# Our rulings and house tables

Where [the rules' authors](credits.md) are silent, we have had to decide. A **ruling** is our reading of a
rule. **House** marks a rule or a number of our own, in place of one that we lack. This page lists them all,
under the rulebook's chapters, each below the rule that it bears on. For a rule's options and other
tables, run `python3 run.py rules ID`; to watch it, `python3 run.py demo ID`.

The page is made from `assets/rulebook/` and from the tables that the resolver rolls on. Change those, and
then run `python -m tests.rulings_page`. A test fails when the page is stale.
"""


def page() -> str:
    blocks = [HEAD.rstrip(), _markdown(("Ruleset", "Rulings", "House rules"), list(_contents()))]
    printed: list[Table] = []
    for ruleset in rulebook.rulesets():
        blocks.append(f"## {RULESETS[ruleset]}")
        for chapter in rulebook.chapters_of(ruleset):
            blocks += _chapter(chapter, printed)
    return "\n\n".join(blocks) + "\n"


def _contents() -> Iterator[tuple[str, ...]]:
    for ruleset in rulebook.rulesets():
        rules = [rule for chapter in rulebook.chapters_of(ruleset) for rule in chapter.rules]
        rulings, house = sum(len(rule.rulings) for rule in rules), sum(len(rule.house) for rule in rules)
        yield f"[{RULESETS[ruleset]}](#{RULESETS[ruleset].lower()})", str(rulings), str(house)


def _chapter(chapter: Chapter, printed: list[Table]) -> list[str]:
    blocks = [block for rule in chapter.rules for block in _rule(rule, printed)]
    return [f"### {chapter.title}", *blocks] if blocks else []


def _rule(rule: Rule, printed: list[Table]) -> Iterator[str]:
    """A table that several rules share is `printed` under the first."""
    notes = [*rule.rulings, *(f"**{Mark.HOUSE}:** {note}" for note in rule.house)]
    tables = [table for table in tables_in(rule) if table not in printed and _our_rows(table)]
    printed += tables
    if notes or tables:
        yield f"**{rule.title}** (`{rule.id}`)"
        yield f"> {' '.join(rule.text.split())}"
    if notes:
        yield "\n".join(f"- {' '.join(note.split())}" for note in notes)
    for table in tables:
        rows = _our_rows(table)
        yield f"*{table.lines[0]}{'' if rows == table.rows else ': the House rows'}*"
        yield _markdown(table.columns, rows)
        if table.note:
            yield table.note.replace(f"{data_folder()}{os.sep}", "the data folder's ")


def _our_rows(table: Table) -> Sequence[Sequence[str]]:
    if Mark.HOUSE in table.title + table.note:
        return table.rows
    return tuple(row for row in table.rows if any(Mark.HOUSE in cell for cell in row))


def _markdown(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(cells)} |" for cells in (columns, *rows))
    return "\n".join([head, "|---" * len(columns) + "|", *body])


if __name__ == "__main__":
    with TemporaryDirectory() as empty:
        os.environ["HOOFBEAT_DATA"] = empty  # or the user's own House numbers would be printed
        Path(*sys.argv[1:] or [PAGE]).write_text(page(), "utf-8", newline="\n")
