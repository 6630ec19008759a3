"""Sound files of each kind that the game reads, and what it must be able to do with any that it accepts."""

import gzip
import json
import re
import tomllib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import msgspec
import tomli_w

from game.campaign.running import Campaign, Wait
from game.files.errors import BadInput
from game.files.places import ASSETS, MAPS
from game.files.sealing import respelt, seal
from game.scenarios.lessons.playing import perform_file
from game.scenarios.records import Summary, read_record
from game.scenarios.records.envelope import sealed
from game.scenarios.records.story import Story
from game.scenarios.scenario import load_scenario
from game.scenarios.systems import odds_in
from game.table.tiled import load_map
from game.ui import keys
from game.ui.settings import kept
from tests.soak.damage import spoil_table, spoil_xml
from tests.soak.playing import play_some
from tests.table.test_tiled_formats import json_map

TESTS = Path(__file__).resolve().parents[1]
DOCS = TESTS.parent / "docs"
STEPS = 12
LONE_MAP = """<map width="3" height="2" tilewidth="32" tileheight="32"><tileset firstgid="1" source="{}"/>
<layer><data encoding="csv">1,2,3,4,5,6</data></layer></map>"""


class Kind(NamedTuple):
    """`load` may refuse a file. What it returns, if it can be called, plays on and may not."""

    originals: Callable[[], dict[str, bytes]]  # by the names under which they lie beside the shipped maps
    spoil: Callable  # from the content, a random stream and the content of another
    load: Callable[[Path], object]


def files(folder, pattern="*.toml", within=""):
    return cache(lambda: {within + path.name: path.read_bytes() for path in sorted(folder.rglob(pattern))})


@cache
def odds_files():
    """Those that the manual shows."""
    pages = (path.read_text(encoding="utf-8") for path in sorted(DOCS.glob("*.md")))
    texts = [text for page in pages for text in re.findall(r"```toml\n(.*?)```", page, re.DOTALL)]
    texts += [path.read_text(encoding="utf-8") for path in sorted((DOCS / "examples").glob("*.toml"))]
    return {f"odds-{at}.toml": text.encode() for at, text in enumerate(texts) if "[attacker]" in text}


def as_toml(content, luck, donor):
    done = spoil_table(table := tomllib.loads(content.decode()), luck, tomllib.loads(donor.decode()))
    return tomli_w.dumps(table).encode(), done


def as_xml(content, luck, _):
    return spoil_xml(content, luck)


def as_json(content, luck, donor):
    done = spoil_table(table := json.loads(content), luck, json.loads(donor))
    return json.dumps(table).encode(), done


def as_record(content, luck, _):
    """Sealed again, as a faulty program would write it."""
    document = json.loads(gzip.decompress(content))
    done = spoil_table(game := document["game"], luck, game)
    return sealed(msgspec.convert(document["summary"], Summary), msgspec.json.encode(game)), done


def as_campaign(content, luck, _):
    document = json.loads(content)
    done = spoil_table(campaign := document["campaign"], luck, campaign)
    document["seal"] = seal(respelt(msgspec.json.encode(campaign)))
    return msgspec.json.encode(document), done


def scenario(path, forces=()):
    loaded = load_scenario(str(path))
    setup = loaded.setup(forces)
    assert all(name.strip() for name in (loaded.title, *setup.sides)), "it has no name"

    def play():
        if not any(spoiler.fatal for spoiler in setup.spoilers()):
            play_on(setup.ruleset, setup.game(1))

    return play


def force_in(name, path):
    return scenario(name, [str(path)] * 2)


def tiled_map(path):
    """In a scenario that is played on it, if there is one."""
    table_map = load_map(path)
    user = user_of(path.name, path.parent.glob("*.toml"))
    return scenario(user) if user else table_map


def tileset(path):
    (lone := Path("lone.tmx")).write_text(LONE_MAP.format(path))
    return tiled_map(user_of(f"tilesets/{path.name}", path.parents[1].glob("*.tmx")) or lone.absolute())


def user_of(name, paths):
    return next((path for path in sorted(paths) if f'"{name}"' in path.read_text(encoding="utf-8")), None)


def house_tables(path):
    (joust := path.with_name("joust.toml")).write_text(f'extends = "the-lists"\ntables = "{path.name}"')
    return scenario(joust)


def settings(path):
    """A bad one is set aside, and the game goes on."""
    kept.settings_file().parent.mkdir(exist_ok=True)
    path.replace(kept.settings_file())
    try:
        complaint = kept.load()
        assert all(words for group in keys.groups().values() for words, _ in group.listing)
    finally:
        kept.use(kept.Settings())
    if complaint:
        raise BadInput(complaint)


def record(path):
    read = read_record(path)
    Story(read)
    read.first_difference()
    return partial(play_on, read.match.ruleset, read.resume().game)


def campaign(path):
    opened = Campaign.open(path)

    def play():
        for _ in range(STEPS):
            if opened.waits_for in (Wait.BATTLE, Wait.RIVALS_BATTLE):
                opened.fixture.begin("random")
                return
            opened.delegate()

    return play


def play_on(ruleset, game):
    play_some(ruleset, game, ("random", "random"), 1, STEPS)


KINDS = {
    "scenario": Kind(files(MAPS), as_toml, scenario),
    "warband": Kind(files(ASSETS / "warbands"), as_toml, partial(force_in, "powder-cart")),
    "army": Kind(files(ASSETS / "armies"), as_toml, partial(force_in, "griffon-and-wyvern")),
    "force": Kind(files(ASSETS / "forces"), as_toml, partial(force_in, "escalation")),
    "lesson": Kind(files(ASSETS / "lessons", within="lesson-"), as_toml, perform_file),
    "odds": Kind(odds_files, as_toml, odds_in),
    "house tables": Kind(files(ASSETS / "hex", "tables.toml"), as_toml, house_tables),
    "settings": Kind(files(TESTS / "ui" / "settings"), as_toml, settings),
    "tmx map": Kind(files(MAPS, "*.tmx"), as_xml, tiled_map),
    "tmj map": Kind(lambda: {"field.tmj": json.dumps(json_map()).encode()}, as_json, tiled_map),
    "tileset": Kind(files(MAPS, "*.tsx", within="tilesets/"), as_xml, tileset),
    "record": Kind(files(TESTS / "scenarios" / "records", "*.hoofbeat"), as_record, record),
    "campaign": Kind(files(TESTS / "campaign", "*.campaign"), as_campaign, campaign),
}
