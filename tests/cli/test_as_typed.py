"""Each kind of file, as people really type and save it, reads like the clean one."""

import re
import shutil
from pathlib import Path

import pytest

from game.cli.demo import _events
from game.files.places import ASSETS, MAPS
from game.files.reading import read_table
from game.scenarios.lessons.playing import perform_file
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.warbands import load_warband
from game.scenarios.systems import odds_in, system_named_in
from tests.cli.running import run
from tests.scenarios.designs import design

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


def opening(path):
    """How a game begins: up to its first choice."""
    game = load_scenario(str(path)).setup().game(seed=1)
    game.advance()
    rules = system_named_in(read_table(path)).rules
    return list(game.entries()), [rules.name(game.state, piece) for piece in rules.pieces(game.state)]


def warriors(path):
    return load_warband(str(path)).warriors


def rulings(path):
    return _events(perform_file(path))


KINDS = {
    "scenario": (lambda folder: design(folder, keys="dense = true\nrounds = 12"), opening),
    "hex scenario": (lambda _: MAPS / "the-lists.toml", opening),
    "warband": (lambda _: ASSETS / "warbands" / "orcs.toml", warriors),
    "odds": (lambda _: EXAMPLES / "lance.toml", odds_in),
    "hex odds": (lambda _: EXAMPLES / "joust.toml", odds_in),
    "lesson": (lambda _: ASSETS / "lessons" / "whoa-boy" / "rearing.toml", rulings),
    "hex lesson": (lambda _: ASSETS / "lessons" / "hex" / "bowled-over.toml", rulings),
}
KEYWORDS = (
    "part|rule|zones?|type|list|gear|skills|mount|attack|ruleset|defence|armour|weapons|map|warbands|"
    "shows|refused|until|phase|order|people"
)
HABITS = {
    "curly quotes": (r'(?<!")"([^"\n]+)"(?!")', r"“\1”"),
    "non-breaking spaces": (r" = ", "\xa0=\xa0"),
    "keys in capitals, with spaces": (r"^[\w-]+(?= =)", lambda key: key[0].upper().replace("-", " ")),
    "headings in capitals": (r"^\[.*\]$", lambda heading: heading[0].title()),
    "names in capitals": (rf"^({KEYWORDS}) = .*", lambda line: line[0].upper().replace("-", "_")),
    "numbers in quotes": (r"= (\d+)$", r'= "\1"'),
    "yes and no": (r"= true\b", "= Yes"),
    "one name for a list": (r'= \[("[\w-]+")\]$', r"= \1"),
    "single brackets": (r"^\[(\[\w+\])\]$", r"\1"),
}


def typed_by_hand(text):
    for habit in reversed(HABITS.values()):
        text = re.sub(*habit, text, flags=re.MULTILINE)
    return text


@pytest.mark.parametrize("kind", KINDS)
def test_every_habit_at_once_in_every_encoding(tmp_path, kind):
    source, read = KINDS[kind]
    clean = source(tmp_path)
    text, meant = typed_by_hand(clean.read_text("utf-8")), read(clean)
    assert "“" in text and "\xa0" in text
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
        (tmp_path / "typed.toml").write_text(text, encoding, newline="\r\n")
        assert read(tmp_path / "typed.toml") == meant


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ('keep away = 12"  # or 16"', {"keep-away": 12}),
        ("at = [1.5 in, 3″]", {"at": [1.5, 3]}),
        (r'map = "maps\my town.tmx"', {"map": r"maps\my town.tmx"}),
        ("name = ‘Gorrak’s lot’", {"name": "Gorrak’s lot"}),
        ('name = "The “Few”, say no"\ndense = no', {"name": "The “Few”, say no", "dense": False}),
        ('name = "Ford”\ntext = “a = yes”', {"name": "Ford", "text": "a = yes"}),
        (
            'text = """a b = “c”\n[x]\n[x]\n"""\ndense = True',
            {"text": "a b = “c”\n[x]\n[x]\n", "dense": True},
        ),
        ("```toml\n[[hired swords]]\n```", {"hired-swords": [{}]}),
    ],
)
def test_a_mend_leaves_the_words_alone(tmp_path, line, meant):
    (tmp_path / "a.toml").write_text(line, "utf-8")
    assert read_table(tmp_path / "a.toml") == meant


def test_inches_and_truths_may_be_in_quotes(tmp_path):
    shot = (
        'attack = "shot"\n{}\n[attacker]\nprofile = "{p}"\ngear = "bow, sword"\n[defender]\nprofile = "{p}"'
    )
    found = []
    for keys in ("range = 20\ncover = true", "range = '20\"'\ncover = 'Yes'", "range = 2"):
        (tmp_path / "shot.toml").write_text(shot.format(keys, p="4 3 3 3 3 1 3 1 7"))
        found.append(odds_in(tmp_path / "shot.toml"))
    assert found[0] == found[1] != found[2]


@pytest.mark.parametrize("written", [r"MAPS\Town.TMX", r"maps\town.tmx", r"maps\\town.tmx"])
def test_files_are_found_as_windows_finds_them(capsys, tmp_path, written):
    path = design(tmp_path, warbands=("My Orcs", "skaven"))
    (tmp_path / "maps").mkdir()
    (tmp_path / "yard.tmx").rename(tmp_path / "maps" / "town.tmx")
    shutil.copy(ASSETS / "warbands" / "orcs.toml", tmp_path / "my_orcs.toml.txt")
    (tmp_path / "Raid.toml.txt").write_text(path.read_text().replace("yard.tmx", written))
    path.unlink()
    assert run(capsys, "check", path, "--json").json["warbands"][0] == "Gorrak's Tuskers"
