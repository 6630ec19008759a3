from typing import Literal

import pytest

from game.files.errors import BadInput
from game.files.reading import read_bytes, read_toml
from game.files.typed import Written


class Horse(Written, frozen=True):
    stable_name: str
    gait: Literal["slow-walk", "gallop"] = "gallop"
    speed: float = 8
    at: tuple[float, float] = (0, 0)


class Herd(Written, frozen=True):
    horses: tuple[Horse, ...]


TEXT = '[[horses]]\nstable-name = "Müller"\ngait = "slow-walk"\n'
HERD = Herd((Horse("Müller", "slow-walk"),))


def read(tmp_path, content):
    path = tmp_path / "herd.toml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_toml(path, Herd)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_any_usual_encoding_and_line_ending_reads_alike(tmp_path, encoding, ending):
    assert read(tmp_path, TEXT.replace("\n", ending).encode(encoding)) == HERD


def test_keys_and_keywords_may_be_in_any_case_with_spaces_or_underscores(tmp_path):
    assert read(tmp_path, 'Version = 1\n[[Horses]]\nStable_Name = "Müller"\nGAIT = "Slow Walk"') == HERD


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TEXT + "sped = 3", "horses: entry 1: unknown key 'sped'. Did you mean 'speed'?"),
        (TEXT.replace("slow-walk", "galop"), "gait: unknown value 'galop'. Did you mean 'gallop'?"),
        (TEXT + 'speed = "fast"', "horses: entry 1: speed: expected a number, got text"),
        (TEXT + "at = [1, inf]", "at: inf is not a usable number"),
        (TEXT + "speed = nan", "speed: nan is not a usable number"),
        (TEXT + 'stable_name = "x"', "'stable-name' is given twice"),
        ("[[horses]]", "horses: entry 1: missing key `stable-name`"),
        ("horses = [", "not valid TOML"),
        ("version = 2\n" + TEXT, "format version 2"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_place(tmp_path, text, message):
    with pytest.raises(BadInput) as error:
        read(tmp_path, text)
    assert "herd.toml: " in str(error.value)
    assert message in str(error.value)


def test_a_missing_or_oversized_file_is_refused(tmp_path):
    with pytest.raises(BadInput, match=r"none\.toml: cannot be read"):
        read_toml(tmp_path / "none.toml", Herd)
    (tmp_path / "big").write_bytes(bytes(1_000_001))
    with pytest.raises(BadInput, match="limit of 1 MB"):
        read_bytes(tmp_path / "big", most=1_000_000)
