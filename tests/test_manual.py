"""The manual's commands are ones that the command line takes, and its links lead somewhere."""

import re
import shlex
from pathlib import Path
from urllib.parse import unquote

import pytest
import typer

from game.cli import app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCED = re.compile(r"^ *```.*?^ *```", re.S | re.M)
INLINE_CODE = re.compile(r"`([^`]+)`")
LINK = re.compile(r"\]\(([^)\s]+)\)")
COMMAND = re.compile(r"(?:\$ )?(?:\w+=\S+ )*(?:hoofbeat|(?:\S*python3? )?(?:run|main)\.py) (.+)")
NOT_OURS = ("test", "COMMAND")  # run.py's own word, and the manual's for any command
HOOFBEAT = typer.main.get_command(app)


def commands_in(text):
    """The words after the program's name, up to any pipe or redirection."""
    lines = [line for block in FENCED.findall(text) for line in block.replace("\\\n", " ").splitlines()]
    for line in [*lines, *INLINE_CODE.findall(FENCED.sub("", text))]:
        if found := COMMAND.fullmatch(line.strip()):
            words = shlex.split(re.split(r" [|>&]", found[1])[0], comments=True)
            if words and words[0] not in NOT_OURS:
                yield words


def refusal_of(words):
    if words == ["--help"]:
        return None
    if words[0] not in HOOFBEAT.commands:
        return "no such command"
    try:
        HOOFBEAT.commands[words[0]].make_context(words[0], words[1:])
    except typer.Exit:  # after --help
        return None
    except Exception as error:  # typer's own kinds move from one version to the next
        return str(error) or type(error).__name__
    return None


def anchors_in(text):
    headings = re.findall(r"^#+ (.+)", FENCED.sub("", text), re.M)
    return {re.sub(r"[^\w\- ]", "", LINK.sub("", heading).lower()).replace(" ", "-") for heading in headings}


def dead_links(page):
    for link in LINK.findall(FENCED.sub("", page.read_text("utf-8"))):
        name, _, anchor = unquote(link).partition("#")
        target = page.parent / name if name else page
        if re.match(r"\w+:", link):
            continue
        if not target.exists() or (anchor and anchor not in anchors_in(target.read_text("utf-8"))):
            yield link


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_parses(page):
    refusals = {shlex.join(words): refusal_of(words) for words in commands_in(page.read_text("utf-8"))}
    assert not {command: why for command, why in refusals.items() if why}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    assert not list(dead_links(page))


def test_the_table_of_commands_has_every_flag_and_no_other():
    rows = re.findall(r"^\| `(\w+) ([^`]*)` \|", (ROOT / "docs" / "commands.md").read_text("utf-8"), re.M)
    assert {name: set(re.findall(r"--[a-z-]+", usage)) for name, usage in rows} == {
        name: {flag for each in command.params for flag in each.opts if flag.startswith("--")}
        for name, command in HOOFBEAT.commands.items()
    }


def test_a_wrong_command_and_a_dead_link_are_found(tmp_path):
    (page := tmp_path / "page.md").write_text(
        "# Whoa Boy!\n[a](#whoa-boy) [b](#whoa) [c](gone.md) `hoofbeat balance x`\n"
        "```sh\n$ python3 run.py simulate x --games 2 > out  # fine\nhoofbeat simulate x --gams 2\n```\n"
    )
    assert list(dead_links(page)) == ["#whoa", "gone.md"]
    assert [bool(refusal_of(words)) for words in commands_in(page.read_text())] == [False, True, True]
