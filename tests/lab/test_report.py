"""The report, on tallies made by hand."""

import re
import shlex
from base64 import b64decode
from collections import Counter
from functools import cache
from html.parser import HTMLParser
from io import BytesIO
from urllib.parse import unquote

import pytest
from msgspec.structs import replace
from PIL import Image

from game.engine.game import Outcome
from game.lab.experiment import Request, planned
from game.lab.heat import Heat
from game.lab.observing import Observation, Result, Showing
from game.lab.playing import Failure, Job, Played
from game.lab.report import page, report
from game.lab.report.heat_maps import heat_maps
from game.lab.report.replays import replay_of
from game.lab.study import study_of
from game.lab.tally import Tally
from game.rules import rulebook
from game.table.terrain import Battlefield, Zone
from game.table.tiled import TableMap

ODD_NAME = '_$\\frac{$ <b>"Zoë"</b> & 騎兵 {{ 1 }} \''


class Page(HTMLParser):
    def __init__(self, study, folder=None):
        super().__init__()
        self.tags, self.pieces, self.painted = [], [], []
        self.content = report(study, self.picture_of, folder)
        self.feed(re.sub(r"<(style|title)>.*?</\1>", "", self.content.decode(), flags=re.S))
        self.text = " ".join("".join(self.pieces).split())

    def picture_of(self, table_map):
        self.painted.append(table_map)
        return Image.new("RGB", (8, 8), "green")

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.pieces.append(data)

    def values(self, name):
        return [attributes[name] for _, attributes in self.tags if name in attributes]


@cache
def experiment_on(scenario):
    return planned(Request(scenario, 20))


def tally_of(winners, size=(12, 6), name="Anna", heat=None, first=lambda number: number % 2, **changes):
    (batch,) = experiment_on("finders-keepers").batches
    table_map = TableMap(Battlefield(size, zones=(Zone(name, ((0, 0), (3, 0), (3, 3))),)))
    players = changes.pop("players", batch.match.players)
    tally = Tally(replace(batch, match=replace(batch.match, table_map=table_map, players=players), **changes))
    tally.sides = (name, "Orcs")
    for number, winner in enumerate(winners, 1):
        result = Result(
            Outcome(winner, "rout"), 3 + number % 4, first(number), (name, "east"), (1, 0.5), 0, 9
        )
        models = [Showing(0, 0, name, winner == 0, 2), Showing(1, 1, "Grub", True, 0)]
        seen = Observation(result, models, Counter({"nerve.rout": 3}), heat or Heat())
        tally.add(Played(Job(0, number), seen))
    return tally


def study_from(*tallies, stopped=False, running=None, balance=False):
    experiment = experiment_on("finders-keepers")
    request = replace(experiment.request, balance=balance)
    experiment = replace(experiment, request=request, batches=tuple(tally.batch for tally in tallies))
    return study_of(experiment, tallies, running or range(len(tallies)), stopped, 1.0)


def went(square, count=1):
    return Heat(went=(Counter({square: count}), Counter()))


def test_it_opens_with_the_verdict_and_gives_the_figures():
    study = study_from(tally_of([0] * 18 + [1] * 2))
    text = Page(study).text
    assert text.startswith("Finders Keepers is not fair: 90% (70–97%) of 20 decided games went to Anna.")
    for words in (
        *study.verdict.reasons,
        *study.verdict.advice,
        "Orcs 2 of 2010% 3–30%",
        "From 3 to 6 rounds",
        "The first turn could be noise 10 of 20",
        "The zone “east” always went to Orcs",
        "Anna90%2.00",
        f"{rulebook.title('nerve.rout')}2060",
        "Never: Lifestealer",
        "No game saw a bolt",
        "hoofbeat simulate finders-keepers --games 20 --seed 0",
    ):
        assert words in text
    assert "By player" not in text and "Stopped" not in text


def test_names_stay_text_and_nothing_is_fetched():
    def page_with(name):
        tallies = [tally_of([0, 1], name=name, heat=went((1, 1)), settings={"x": name}), tally_of([])]
        tallies[0].add(Played(Job(0, 3), Failure(name)))
        return Page(study_from(*tallies))

    odd, plain = page_with(ODD_NAME), page_with("_Anna")
    assert odd.text == plain.text.replace("_Anna", ODD_NAME)
    assert [(tag, *names) for tag, names in odd.tags] == [(tag, *names) for tag, names in plain.tags]
    assert f"Where they go: {ODD_NAME}. A heat map, brightest in the north-west of the table." in odd.values(
        "aria-label"
    )
    addresses = [*odd.values("src"), *odd.values("href"), *re.findall(r"url\((.{5})", odd.content.decode())]
    assert {address[0] if address[0] == "#" else address[:5] for address in addresses} == {"#", "data:"}
    assert {href[1:] for href in odd.values("href") if href[0] == "#"} <= set(odd.values("id"))


@pytest.mark.parametrize(
    ("size", "square", "where"), [((12, 6), (9, 1), "north-east"), ((5.5, 20.25), (0, 18), "south-west")]
)
def test_heat_lies_where_it_happened(size, square, where):
    heat = went(square)
    heat.went[0].update([(-1, 0), (99, 99)])
    own, other = heat_maps(tally_of([0], size, heat=heat)).went
    picture = Image.open(BytesIO(b64decode(own.picture.partition(",")[2])))
    alpha = picture.getchannel("A")
    left, top, right, bottom = alpha.point(lambda level: level >= alpha.getextrema()[1]).getbbox()
    middle = (left + right) / 2 / picture.width * size[0], (top + bottom) / 2 / picture.height * size[1]
    assert (int(middle[0]), int(middle[1])) == square
    assert (own.hottest, other) == (where, None)
    assert alpha.getpixel((0, 0)) == 0


def test_the_scale_is_shared_and_counts_in_a_hundred_games():
    squares = [(x, y) for x in range(12) for y in range(6)]
    heat = Heat(fell=(Counter(squares * 3), Counter(squares)))
    for each in heat_maps(tally_of([0, 1], heat=heat)).fell:
        assert [band.least for band in each.bands] == [10, 20, 50, 100, 200]


def test_a_batch_with_no_finished_game_lists_its_errors():
    tally = tally_of([])
    for number in range(1, page.MOST_ERRORS_LISTED + 3):
        tally.add(Played(Job(0, number), Failure("KeyError: 7")))
    shown = Page(study_from(tally))
    assert shown.text.startswith("No game of Finders Keepers was played to its end")
    assert f"{tally.batch.seed_of(2)}KeyError: 7" in shown.text and "And 2 more" in shown.text
    assert not shown.painted


@pytest.mark.parametrize(
    ("winners", "words"),
    [
        ([], "nothing to measure"),
        ([None], "no advantage can be measured"),
        ([1], "Every game lasted 4 rounds"),
    ],
)
def test_a_stopped_batch_says_so(winners, words):
    text = Page(study_from(tally_of(winners), stopped=True)).text
    assert f"Stopped early. This covers the {len(winners)} game" in text and words in text


def test_unequal_players_who_act_at_once():
    tally = tally_of([0, 1, 0, 1], first=lambda number: None, players=("veteran", "random"), swap=True)
    text = Page(study_from(tally)).text
    assert "Veteran 4 of 4" in text and "Both sides act at once" in text


def test_a_search_of_64_values_stays_small_and_short(monkeypatch):
    monkeypatch.setattr(page, "MOST_IN_FULL", 2)
    winners = [[0] * 20, *[[1] * 20] * 62, [0, 1] * 10]
    tallies = [tally_of(each, settings={"mules": str(at)}) for at, each in enumerate(winners)]
    study = study_from(*tallies, running=[0, 63], balance=True)
    shown = Page(study)
    assert "mules=1, mules=2 and 61 other values differ from mules=0" in shown.text
    assert "mules=63 fairest" in shown.text and "mules=1 dropped" in shown.text
    assert "In detail: mules=63" in shown.text and "−100% on 20 seeds, more than noise" in shown.text
    assert (shown.text.count("Who wins"), shown.text.count("On the table")) == (64, 2)
    assert len(shown.painted) == 1 and len(shown.content) < 1_500_000


def test_a_sweep_with_no_decided_game_names_no_fairest():
    study = study_from(*(tally_of([], settings={"mules": value}) for value in "34"), stopped=True)
    assert "fairest" not in Page(study).text


def test_a_notable_game_has_its_command_and_link(tmp_path):
    study = study_from(tally_of([0]))
    record = tmp_path / "-my report's #1 games" / "é.hoofbeat"
    shown = Page(replace(study, notable=[replace(study.notable[0], record=str(record))]), tmp_path)
    (command,) = (piece for piece in shown.pieces if piece.startswith("hoofbeat replay"))
    (link,) = (href for href in shown.values("href") if href.endswith(".hoofbeat"))
    assert shlex.split(command)[2:] == ["./-my report's #1 games/é.hoofbeat"]
    assert tmp_path / unquote(link) == record and "#" not in link
    assert replay_of(str(record), tmp_path / "elsewhere").link == record.as_uri()
