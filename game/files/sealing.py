"""What the JSON files that the game keeps have in common: a label, and a seal that shows any change."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import msgspec

from game.files.errors import BadInput

UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeError)


class _Label(msgspec.Struct):
    """What every version of a format begins with."""

    format: object = ""
    version: int = 1


class SealedFormat(NamedTuple):
    """A file of it is labelled with its `name`, and is a `noun` to people. `version` is the latest."""

    name: str
    noun: str
    version: int

    def foreign(self, why: str = "") -> BadInput:
        return BadInput(f"not a Hoofbeat {self.noun}" + f": {why}" * bool(why))

    def damaged(self, why: object) -> BadInput:
        return BadInput(f"a damaged {self.noun}: {why}")

    @contextmanager
    def reading(self, text: str) -> Iterator[None]:
        """Checks the label first. JSON that then cannot be decoded is damage."""
        try:
            self._check_label(text)
            yield
        except UNREADABLE as error:
            raise self.damaged(error) from None

    def check_seal(self, written: str, *parts: bytes) -> None:
        if written != seal(*parts) and written != seal(*map(respelt, parts)):
            raise self.damaged("it has been changed since it was saved")

    def _check_label(self, text: str) -> None:
        label = msgspec.json.decode(text, type=_Label) if f'"{self.name}"' in text else _Label()
        if label.format != self.name:
            raise self.foreign()
        if label.version > self.version:
            newer = f"a {self.noun} of format {label.version}, from a newer Hoofbeat"
            raise BadInput(f"{newer}; this reads up to format {self.version}")
        if label.version < 1:
            raise self.damaged(f"there is no format {label.version}")


def seal(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()


def respelt(json: bytes) -> bytes:
    """As this program would have written it, whatever spaces and escapes an editor has put in."""
    return msgspec.json.encode(msgspec.json.decode(json))
