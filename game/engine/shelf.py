"""Frozen values as plain JSON, each stored once however many states share it.

A Struct becomes a table on the shelf, with the name of its type under "is". Wherever it is used stands
`{"@": its place}`. It comes back only as a listed type, with every field checked.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum
from functools import cache
from typing import Any, get_args, get_origin

import msgspec
from msgspec import Struct
from msgspec.structs import fields, replace

TYPE, PLACE, NUMBER = "is", "@", "number"
BEYOND_JSON = ("inf", "-inf", "nan")

Table = dict[str, Any]
Types = Mapping[str, type[Struct]]


class ShelfError(Exception):
    """What is on a shelf is not what its types allow."""


class Packer:
    """Fills a shelf. It remembers what it has packed, so a game that has grown costs only what is new.

    It raises `ShelfError` rather than pack what could not be unpacked.
    """

    def __init__(self, types: Types) -> None:
        self._types = types
        self.shelf: list[msgspec.Raw] = []
        self._places: dict[bytes, int] = {}
        self._seen: dict[int, tuple[Struct, Table]] = {}  # by identity; holding each keeps that its own

    def pack(self, value: object) -> Any:
        if isinstance(value, Struct):
            return (self._seen.get(id(value)) or self._shelve(value))[1]
        if isinstance(value, tuple):
            return [self.pack(each) for each in value]
        if isinstance(value, frozenset):
            return sorted(map(self.pack, value), key=msgspec.json.encode)
        if isinstance(value, Enum):
            return value.value
        if isinstance(value, float):
            return float(value) if math.isfinite(value) else {NUMBER: str(value)}
        if value is None or isinstance(value, str | int | bytes):
            return value
        raise ShelfError(f"a {type(value).__name__} cannot be stored")

    def _shelve(self, value: Struct) -> tuple[Struct, Table]:
        if self._types.get(type(value).__name__) is not type(value):
            raise ShelfError(f"{type(value).__name__} is not among the stored types")
        names = zip(value.__struct_encode_fields__, value.__struct_fields__, strict=True)
        table = {TYPE: type(value).__name__} | {key: self.pack(getattr(value, name)) for key, name in names}
        written = msgspec.json.encode(table)
        if (place := self._places.setdefault(written, len(self.shelf))) == len(self.shelf):
            self.shelf.append(msgspec.Raw(written))
        self._seen[id(value)] = seen = value, {PLACE: place}
        return seen


class Unpacker:
    """Raises `ShelfError` at the first thing that is wrong."""

    def __init__(self, shelf: Iterable[Table], types: Types) -> None:
        self._types = types
        self._values: list[Struct] = []
        for place, table in enumerate(shelf):
            try:
                self._values.append(self._built(table))
            except (msgspec.ValidationError, ShelfError) as error:
                raise ShelfError(f"shelf entry {place}: {error}") from None

    def unpack(self, packed: object, shape: Any) -> Any:
        try:
            return msgspec.convert(self._resolved(packed), shape)
        except msgspec.ValidationError as error:
            raise ShelfError(str(error)) from None

    def _resolved(self, packed: object) -> Any:
        if isinstance(packed, list):
            return tuple(map(self._resolved, packed))
        if not isinstance(packed, dict):
            return packed
        if packed.get(NUMBER) in BEYOND_JSON:
            return float(packed[NUMBER])
        place = packed.get(PLACE)
        if type(place) is not int or not 0 <= place < len(self._values):
            raise ShelfError("a reference points to nothing before it")
        return self._values[place]

    def _built(self, table: Table) -> Struct:
        if (shape := self._types.get(str(table.get(TYPE)))) is None:
            raise ShelfError(f"unknown type {table.get(TYPE)!r}")
        given = {key: self._resolved(value) for key, value in table.items() if key != TYPE}
        if unknown := given.keys() - shape.__struct_encode_fields__:
            raise ShelfError(f"a {shape.__name__} has no {min(unknown)!r}")
        # msgspec takes no subclass for its base, so tuples that may hold some are checked here.
        mixed = {}
        for key, name, base in _mixed_fields(shape):
            mixed[name], given[key] = given.get(key, ()), ()
            if not isinstance(mixed[name], tuple) or not all(isinstance(each, base) for each in mixed[name]):
                raise ShelfError(f"{key!r} must hold only the type {base.__name__}")
        return replace(msgspec.convert(given, shape), **mixed)


def types_within(*roots: Any) -> Types:
    """Every Struct that these types hold, by its name."""
    found: dict[str, type[Struct]] = {}
    waiting = [shape for root in roots for shape in _structs_in(root)]
    while waiting:
        shape = waiting.pop()
        if shape.__name__ not in found:
            found[shape.__name__] = shape
            waiting += [inner for field in fields(shape) for inner in _structs_in(field.type)]
        assert found[shape.__name__] is shape, f"two stored types are called {shape.__name__}"
    return found


def _structs_in(annotation: Any) -> Iterator[type[Struct]]:
    shape = get_origin(annotation) or annotation
    if isinstance(shape, type) and issubclass(shape, Struct):
        yield shape
    for argument in get_args(annotation):
        yield from _structs_in(argument)


@cache
def _mixed_fields(shape: type[Struct]) -> Sequence[tuple[str, str, type[Struct]]]:
    return [
        (field.encode_name, field.name, base)
        for field in fields(shape)
        for base in _structs_in(field.type)
        if field.type == tuple[base, ...] and base.__subclasses__()  # type: ignore[valid-type]
    ]
