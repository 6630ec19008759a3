"""Bad input, for every command and kind of file: status 2, one message with the cause, nothing written."""

import gzip
import json
import re
from pathlib import Path

import pytest

from game.files.places import ASSETS, MAPS
from tests.cli.running import run
from tests.cli.test_as_typed import KINDS
from tests.scenarios.designs import design
from tests.scenarios.records.games import resealed

ROOT = Path(__file__).parents[2]
OUTPUTS = ("--games", "1", "--keep", "kept", "--html", "report.html", "--csv", "games.csv")
FOR_SCENARIOS = [("check", "{}"), ("play", "{}"), ("simulate", "{}", *OUTPUTS)]
FOR_WARBANDS = [
    ("check", "{}"),
    ("play", "mule-train", "--warbands", "{},orcs"),
    ("simulate", "mule-train", "--warbands", "{},orcs", *OUTPUTS),
]
FOR_ODDS = [("check", "{}"), ("odds", "{}", "--json")]
FOR_LESSONS = [("check", "{}"), ("demo", "{}"), ("demo", "{}", "--shot", "a.png", "--gif", "a.gif")]
FOR_RECORDS = [("check", "{}"), ("replay", "{}"), ("replay", "{}", "--verify")]
COMMANDS = {"scenario": FOR_SCENARIOS, "warband": FOR_WARBANDS, "odds": FOR_ODDS, "lesson": FOR_LESSONS}
# For each kind: a misspelt key and a misspelt name, each with its place.
SLIPS = {
    "scenario": [("counters", "countres", "parts: entry 1"), ("west", "wets", "parts: entry 2")],
    "hex scenario": [("balance", "ballance", "fighters: entry 1"), ("long-sword", "longsword", "Aldous")],
    "warband": [("gear", "gaer", "heroes: entry 1"), ("helmet", "helmit", "Gorrak")],
    "odds": [("skills", "skils", "attacker"), ("shield", "sheild", "defender")],
    "hex odds": [("combat", "combatt", "attacker"), ("lance", "lanse", "attacker")],
    "lesson": [("people", "poeple", "models: entry 2"), ("short-bow", "shortbow", "Snik")],
    "hex lesson": [("caption", "captoin", "steps: entry 1"), ("hex", "hexx", "ruleset")],
}
MAP = '<map orientation="orthogonal" width="{}" height="20" tilewidth="8" tileheight="8">{}</map>'
A_WALL = '<object class="wall" width="8" height="8"/>'


@pytest.fixture
def refused(capsys, tmp_path, monkeypatch):
    """Checks that each command refuses a file, in a message that names it and has these words."""
    monkeypatch.chdir(tmp_path)

    def check(commands, path, *words):
        before = sorted(tmp_path.rglob("*"))
        for command in commands:
            done = run(capsys, *(word.format(path) for word in command))
            assert (done.status, done.out, done.err.count("\n")) == (2, "", 1), (command, done)
            assert [word for word in (path.name, *words) if word not in done.err] == [], (command, done.err)
        assert sorted(tmp_path.rglob("*")) == before

    return check


@pytest.fixture(params=KINDS)
def sample(request, tmp_path):
    """A kind of file, its commands, the text of a good one, and where to write a bad one."""
    kind = request.param
    text = KINDS[kind][0](tmp_path).read_text("utf-8")
    return kind, COMMANDS[kind.split()[-1]], text, tmp_path / "mine.toml"


def sparse(path, size):
    with path.open("wb") as file:
        file.truncate(size)
    return path


def test_a_misspelt_key_or_name_gets_its_place_and_the_nearest_right_one(refused, sample):
    kind, commands, text, path = sample
    for right, wrong, place in SLIPS[kind]:
        path.write_text(
            re.sub(rf'^{right}(?= =)|(?<="){right}(?=")', wrong, text, count=1, flags=re.M), "utf-8"
        )
        refused(commands, path, place, repr(wrong), f"Did you mean {right!r}?")


def test_a_file_that_is_broken_missing_too_new_or_too_large(refused, sample):
    _, commands, text, path = sample
    for content, words in (
        (f"{text}\nnote: hello", (f"line {text.count(chr(10)) + 2}", "`note: hello`", "equals sign")),
        ("version = 2\n" + text.replace("version = 1", ""), ("format version 2",)),
        ("a = " + "[" * 5000, ("nested too deeply",)),
    ):
        path.write_text(content, "utf-8")
        refused(commands, path, *words)
    path.write_bytes(b"\x89PNG\x81\x8d")
    refused(commands, path, "not a text file")
    refused(commands, path.with_name("mien.toml"), "Did you mean 'mine.toml'?")
    refused(commands, sparse(path, 20_000_001), "limit of 20 MB")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("attack = charge", 'Put text in "quotation marks"'),
        ('attack = "charge', "A quotation mark is missing"),
        ("range = 1,5", "decimal point"),
        ('attack = "shot"\nrange = "nan"', "range: nan is not a usable number"),
        ('attack = "shot"\n[attacker]\n[attacker]', "attacker: there can be only one"),
        ("attack = \"__import__('os').mkdir('x')\"", "unknown value"),
        ("range = " + "9" * 5000, "not valid TOML"),
    ],
    ids=range(7),
)
def test_what_could_mean_two_things_is_not_guessed(refused, tmp_path, line, words):
    (path := tmp_path / "mine.toml").write_text(line)
    refused(FOR_ODDS, path, words)


@pytest.mark.parametrize("kind", [kind for kind in KINDS if "hex" in kind])
def test_a_hex_file_that_forgets_its_ruleset_is_told_so(refused, tmp_path, kind):
    text = KINDS[kind][0](tmp_path).read_text("utf-8")
    (path := tmp_path / "mine.toml").write_text(text.replace('ruleset = "hex"', ""), "utf-8")
    refused(COMMANDS[kind.split()[-1]], path, 'add ruleset = "hex"')


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (MAP.format(501, ""), "limit of 500"),
        (MAP.format(20, f"<objectgroup>{A_WALL * 5001}</objectgroup>"), "limit of 5,000"),
        ('<!DOCTYPE map [<!ENTITY a "b">]>' + MAP.format(20, "&a;"), "entities"),
        (None, "limit of 20 MB"),
    ],
    ids=["tiles", "objects", "entities", "bytes"],
)
def test_a_map_over_a_limit_is_refused_whatever_names_it(refused, tmp_path, content, words):
    scenario, path = design(tmp_path), tmp_path / "yard.tmx"
    path.write_text(content, "utf-16") if content else sparse(path, 20_000_001)
    refused([("check", "{}")], path, words)
    refused(FOR_SCENARIOS, scenario, path.name, words)
    (lesson := tmp_path / "lesson.toml").write_text(
        'map = "yard.tmx"\n' + KINDS["lesson"][0](None).read_text()
    )
    refused(FOR_LESSONS, lesson, path.name, words)


def crowd(heading, keys):
    return "".join(
        f'\n[[{heading}]]\nname = "M{n}"\n{keys.format(n % 40 + 1, n // 40 + 1)}' for n in range(501)
    )


POSITION = 'name = "Mob"\nmap = "mule-train.tmx"\n[[parts]]\npart = "position"'


@pytest.mark.parametrize(
    ("commands", "start", "more"),
    [
        (FOR_WARBANDS, ASSETS / "warbands" / "orcs.toml", crowd("heroes", 'type = "big-un"')),
        (FOR_SCENARIOS, None, POSITION + crowd("parts.models", "at = [{}, {}]")),
        (FOR_SCENARIOS, MAPS / "the-lists.toml", crowd("fighters", "at = [{}, {}]")),
        (FOR_LESSONS, KINDS["lesson"][0](None), crowd("models", "at = [{}, {}]")),
        (FOR_LESSONS, KINDS["hex lesson"][0](None), crowd("fighters", "at = [{}, {}]")),
    ],
    ids=["warband", "position", "hex scenario", "lesson", "hex lesson"],
)
def test_over_500_models(refused, tmp_path, commands, start, more):
    (path := tmp_path / "mob.toml").write_text((start.read_text("utf-8") if start else "") + more, "utf-8")
    refused(commands, path, "500")


def test_a_record_over_100_mb_or_a_pickle(refused, tmp_path):
    refused(FOR_RECORDS, sparse(tmp_path / "big.hoofbeat", 100_000_001), "limit of 100 MB")
    (path := tmp_path / "pickled.hoofbeat").write_bytes(b"cos\nmkdir\n(S'made'\ntR.")
    refused(FOR_RECORDS, path, "not a Hoofbeat record")


def test_a_record_that_was_edited_and_sealed_again(refused, tmp_path):
    fixture = ROOT / "tests" / "scenarios" / "records" / "formats" / "1" / "skirmish.hoofbeat"
    document = json.loads(gzip.decompress(fixture.read_bytes()))
    for table in document["game"]["shelf"]:
        if table["is"] == "Ambush":
            table["zone"] = "nowhere"
    (path := tmp_path / "edited.hoofbeat").write_bytes(resealed(document))
    refused(FOR_RECORDS[-1:], path, "cannot go on from what this record holds", "'nowhere'")


@pytest.mark.parametrize(
    ("words", "nearest"),
    [
        (("play", "mule-trian"), "mule-train"),
        (("play", "mule-train", "--ai", "vetran"), "veteran"),
        (("simulate", "mule-train", "--set", "mulse=4"), "mules"),
        (("simulate", "mule-train", "--warbands", "orks,skaven"), "orcs"),
        (("check", "finders-keeper"), "finders-keepers"),
        (("demo", "whoa-boy.raer"), "whoa-boy.rear"),
    ],
)
def test_a_misspelt_name_on_the_command_line(capsys, words, nearest):
    done = run(capsys, *words)
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert f"Did you mean {nearest!r}?" in done.err


def test_no_source_unpickles_or_evaluates():
    running = re.compile(r"^\s*(import|from) (pickle|marshal|shelve)\b|(?<![\w.])(eval|exec)\(", re.MULTILINE)
    assert [path for path in (ROOT / "game").rglob("*.py") if running.search(path.read_text("utf-8"))] == []
