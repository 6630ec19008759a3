"""What the JSON files that the game keeps have in common: a label, and a seal that shows any change."""

import hashlib

import msgspec

UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeError)


class Label(msgspec.Struct):
    """What every version of a format begins with."""

    format: object = ""
    version: int = 1


def seal(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()


def respelt(json: bytes) -> bytes:
    """As this program would have written it, whatever spaces and escapes an editor has put in."""
    return msgspec.json.encode(msgspec.json.decode(json))
