"""What is not a whole record of ours is refused with its cause, and left as it is."""

import gzip
import json
from contextlib import suppress

import pytest

from game.engine.dice import random_stream
from game.files.errors import BadInput
from game.scenarios.records import RecordWriter, envelope, read_record, read_summary
from game.scenarios.records.file import decode
from game.scenarios.records.story import Story
from tests.scenarios.records.games import document_of, mid_blow, mutate, resealed


@pytest.fixture
def refusal(tmp_path):
    def refused(content):
        path = tmp_path / "game.hoofbeat"
        path.write_bytes(content)
        with pytest.raises(BadInput, match=r"game\.hoofbeat: ") as caught:
            read_record(path)
        assert path.read_bytes() == content
        return str(caught.value)

    return refused


def whole():
    return RecordWriter().encode(mid_blow())


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"hello",
        b"{}",
        b"[1]",
        b"{oops",
        b"\x81\x8d\xff",
        gzip.compress(b"hello", mtime=0),
        b'{"a": "hoofbeat-record"}',
    ],
)
def test_other_files_are_not_records(refusal, content):
    assert "not a Hoofbeat record" in refusal(content)


def test_a_file_that_is_cut_short(refusal):
    for length in (2, 9, 200, len(whole()) // 2, len(whole()) - 1):
        assert "cut short" in refusal(whole()[:length])
    assert "damaged record: Input data was truncated" in refusal(gzip.decompress(whole())[:-40])


def test_a_flipped_bit_is_refused_unless_it_is_one_that_means_nothing():
    stream, content, refused = random_stream(0, "bits"), whole(), 0
    for _ in range(100):
        flipped = bytearray(content)
        flipped[stream.randrange(len(content))] ^= 1 << stream.randrange(8)
        try:
            assert decode(bytes(flipped)) == mid_blow()
        except BadInput:
            refused += 1
    assert refused > 90


def test_a_newer_format_is_named_whatever_it_holds(refusal, tmp_path):
    newer = json.dumps({"format": "hoofbeat-record", "version": 2, "all": "changed"}).encode()
    assert "format 2, from a newer Hoofbeat" in refusal(gzip.compress(newer))
    with pytest.raises(BadInput, match="format 2"):
        read_summary(tmp_path / "game.hoofbeat")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_one_that_an_editor_has_only_laid_out_anew_reads_the_same(tmp_path, encoding):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(document_of(mid_blow()), indent=1), encoding, newline="\r\n")
    assert (read_record(path).actions, read_summary(path)) == (mid_blow().actions, mid_blow().summary)


def test_the_limit_is_100_mb_before_and_after_expanding(refusal, tmp_path, monkeypatch):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(100_000_001)
    with pytest.raises(BadInput, match="larger than the limit of 100 MB"):
        read_record(tmp_path / "big")
    monkeypatch.setattr(envelope, "MOST_BYTES", 1_000_000)
    assert "limit of 1 MB, once expanded" in refusal(gzip.compress(b" " * 1_000_001))


def test_endless_nesting(refusal):
    assert "damaged" in refusal(b'{"format": "hoofbeat-record", "game": ' + b"[" * 200_000)


def test_any_change_to_its_json_breaks_the_seal():
    original, refused = json.dumps(document_of(mid_blow())), 0
    for seed in range(60):
        mutate(document := json.loads(original), random_stream(seed, "mutation"))
        try:
            assert decode(json.dumps(document).encode()) == mid_blow()
        except BadInput:
            refused += 1
    assert refused > 50


def test_even_under_a_new_seal_a_change_ends_in_a_message_or_a_game():
    original, opened = json.dumps(document_of(mid_blow())), 0
    for seed in range(60):
        mutate((document := json.loads(original))["game"], random_stream(seed, "mutation"))
        with suppress(BadInput):
            record = decode(resealed(document))
            Story(record)
            record.first_difference()
            record.resume()
            opened += 1
    assert 0 < opened < 60


def tables(game, name):
    return [table for table in game["shelf"] if table["is"] == name]


def first_event(game):
    return next(entry for action in game["actions"] for entry in action["entries"] if entry["is"] == "event")


@pytest.mark.parametrize(
    ("part", "change", "cause"),
    [
        (lambda game: game, {"seen": [999, 0]}, "`seen` is no place"),
        (lambda game: game, {"dice-drawn": 10**12}, "dice-drawn"),
        (lambda game: game["shelf"][0], {"is": "Popen"}, "unknown type 'Popen'"),
        (lambda game: tables(game, "Model")[0], {"wings": 2}, "a Model has no 'wings'"),
        (lambda game: tables(game, "Battlefield")[0], {"size": [5000, 20]}, "to 1000 inches"),
        (lambda game: tables(game, "TableMap")[0], {"materials": [["dirt"] * 501]}, "500 tiles a side"),
        (lambda game: tables(game, "State")[1], {"active": 2}, "speaks of what is not in the game"),
        (first_event, {"who": -1}, "speaks of what is not in the game"),
        (first_event, {"text": "{who:>999999999}"}, "speaks of what is not in the game"),
    ],
)
def test_what_a_faulty_or_newer_program_wrote(refusal, part, change, cause):
    part((document := document_of(mid_blow()))["game"]).update(change)
    assert cause in refusal(resealed(document))


def test_too_many_pieces(refusal):
    document = document_of(mid_blow())
    tables(document["game"], "State")[0]["models"] *= 400
    assert "more than 2100 pieces" in refusal(resealed(document))
