"""Turns plain tables into Structs, forgiving how keys and keywords are spelt."""

import math
import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import chain
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import inspect

from game.files.errors import BadInput, within
from game.files.mending import INCH_MARK, TRUTHS
from game.files.names import known_name, slug

T = TypeVar("T")
# Text that is an id, and so is read in its usual spelling however it is typed.
Name = Annotated[str, msgspec.Meta(extra={"name": True})]
# Text by which something is known to the player, and so cannot be blank.
Title = Annotated[str, msgspec.Meta(pattern=r"\S")]

_SEQUENCES = (inspect.VarTupleType, inspect.ListType, inspect.FrozenSetType)
_NUMBER = re.compile(rf"\+?(-?\d{{1,18}}(?:\.\d+)?)\s*{INCH_MARK}?")
_ENDLESS = re.compile(r"[+-]?(nan|inf|infinity)", re.IGNORECASE)
_TAKEN_BY: dict[type, type | tuple[type, ...]] = {
    str: inspect.StrType,
    dict: inspect.DictType,
    list: (*_SEQUENCES, inspect.TupleType),
    bool: inspect.BoolType,
    int: (inspect.IntType, inspect.FloatType),
    float: inspect.FloatType,
}
_PLAIN_WORDS = {
    "Object missing required field": "missing key",
    "Expected `str` matching regex '\\\\S'": "it cannot be blank",
    "`str`": "text",
    "`int`": "a whole number",
    "`float`": "a number",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
}

_type_info: Callable[[Any], inspect.Type] = cache(inspect.type_info)


class Written(msgspec.Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    """The base of every Struct that people write by hand."""


def convert(value: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(_tidy(value, _type_info(shape)), shape, strict=False)
    except msgspec.ValidationError as error:
        raise BadInput(_plain_words(str(error))) from None


def slugged(table: dict[str, T]) -> dict[str, T]:
    """With its keys in their usual spelling."""
    if repeated := [key for key, count in Counter(map(slug, table)).items() if count > 1]:
        raise BadInput(f"{repeated[0]!r} is given twice")
    return {slug(key): value for key, value in table.items()}


def _as_meant(value: object, shape: inspect.Type) -> object:
    """A value of the wrong type, where only one thing can be meant by it."""
    match shape, value:
        case inspect.BoolType(), str():
            return TRUTHS.get(slug(value), value)
        case inspect.IntType() | inspect.FloatType(), str() if number := _NUMBER.fullmatch(value.strip()):
            return float(number[1]) if "." in number[1] else int(number[1])
        case inspect.FloatType(), str() if _ENDLESS.fullmatch(value):
            return float(value)
        case inspect.StrType(), int() if not isinstance(value, bool):
            return str(value)
        case inspect.StructType(), [dict(), dict(), *_]:
            raise BadInput("there can be only one, but it is given more than once")
        case inspect.StructType(), [dict() as only]:
            return only
        case _, str() if isinstance(shape, (*_SEQUENCES, inspect.TupleType)):
            return [each.strip() for each in value.split(",") if each.strip()]
        case _, dict() if isinstance(shape, _SEQUENCES):
            return [value]
    return value


def _tidy(value: object, shape: inspect.Type) -> object:
    """`value` with its keys and keywords spelt as `shape` spells them."""
    value = _as_meant(value, shape)
    if isinstance(value, float) and not math.isfinite(value):
        raise BadInput(f"{value} is not a usable number")
    match shape, value:
        case inspect.Metadata(), str():
            return slug(value)
        case inspect.UnionType(), _:
            return _tidy(value, _member_for(value, shape))
        case inspect.StructType(), dict():
            return _tidy_struct(value, shape)
        case inspect.DictType(), dict():
            return {key: _tidy_at(key, item, shape.value_type) for key, item in slugged(value).items()}
        case inspect.EnumType(), str():
            return known_name(value, [str(member.value) for member in shape.cls], "value")
        case inspect.LiteralType(), str():
            return known_name(value, [str(word) for word in shape.values], "value")
        case inspect.TupleType(), list() if len(value) == len(shape.item_types):
            return [_tidy(item, kind) for item, kind in zip(value, shape.item_types, strict=True)]
        case _, list() if isinstance(shape, _SEQUENCES):
            return [_tidy_at(f"entry {n}", item, shape.item_type) for n, item in enumerate(value, 1)]
    return value


def _tidy_at(place: str, value: object, shape: inspect.Type) -> object:
    with within(place):
        return _tidy(value, shape)


def _tidy_struct(table: dict[str, object], shape: inspect.StructType) -> dict[str, object]:
    fields = {field.encode_name: field.type for field in shape.fields}
    tidy: dict[str, object] = {}
    for written, value in table.items():
        if slug(written) == shape.tag_field:
            tidy[slug(written)] = slug(str(value))
            continue
        key = known_name(written, fields, "key")
        if key in tidy:
            raise BadInput(f"{key!r} is given twice")
        tidy[key] = _tidy_at(key, value, fields[key])
    required = (field.encode_name for field in shape.fields if field.required)
    missing = [f"`{key}`" for key in required if key not in tidy]
    if len(missing) > 1:  # msgspec would name only the first
        raise BadInput(f"missing keys {', '.join(missing[:-1])} and {missing[-1]}")
    return tidy


def _member_for(value: object, union: inspect.UnionType) -> inspect.Type:
    structs = [member for member in union.types if isinstance(member, inspect.StructType)]
    if not (structs and isinstance(value, dict)):
        others = [member for member in union.types if member not in structs]
        is_number = isinstance(value, str) and value.isdecimal()
        wanted = [_TAKEN_BY.get(kind, ()) for kind in (*[int] * is_number, type(value))]
        fitting = (member for kinds in wanted for member in others if isinstance(member, kinds))
        return next(chain(fitting, others), inspect.AnyType())
    if len(structs) == 1:
        return structs[0]
    tagged = {str(struct.tag): struct for struct in structs}
    tag_field = structs[0].tag_field
    tags = [str(tag) for key, tag in value.items() if slug(key) == tag_field]
    if not tags:
        raise BadInput(f"{tag_field!r} is missing")
    return tagged[known_name(tags[0], tagged, str(tag_field))]


def _plain_words(message: str) -> str:
    """msgspec's message, with the place first and counted from 1."""
    cause, _, path = message.partition(" - at `$")
    for jargon, plain in _PLAIN_WORDS.items():
        cause = cause.replace(jargon, plain)
    path = re.sub(r"\[(\d+)\]", lambda index: f".entry {int(index[1]) + 1}", path.rstrip("`"))
    return ": ".join([*filter(None, path.split(".")), cause[0].lower() + cause[1:]])
