"""Options as people set them: by name, in a file, with `--set` or on the set-up screen."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar, cast

import msgspec
from msgspec import Struct, inspect
from msgspec.structs import replace

from game.files.errors import within
from game.files.names import known_name, slug
from game.files.typed import convert

Switches = TypeVar("Switches", bound=Struct)
S = TypeVar("S", bound=Struct)


class Offer(Struct, frozen=True):
    """An option, with its values as `--set` writes them. With no `values` it takes a whole number."""

    name: str
    values: tuple[str, ...]
    default: str


def defaults_of(offers: Iterable[Offer]) -> dict[str, str]:
    return {offer.name: offer.default for offer in offers}


def with_options(options: Switches, changes: Mapping[str, object]) -> Switches:
    with within("options"):
        given = {slug(key): value for key, value in changes.items()}
        return convert(msgspec.to_builtins(options) | given, type(options))


def with_setting_options(state: S, changes: Mapping[str, object]) -> S:
    """For a state whose `setting` has `options`."""
    setting = cast(Any, state).setting
    return replace(state, setting=replace(setting, options=with_options(setting.options, changes)))


def rule_offers(options: Struct) -> list[Offer]:
    """The switches of a ruleset, with these as their defaults."""
    shape = inspect.type_info(type(options))
    assert isinstance(shape, inspect.StructType)
    return [
        Offer(field.encode_name, _values(field), str(getattr(options, field.name)).lower())
        for field in shape.fields
    ]


def sort_out(
    own: Sequence[Offer], switches: Struct, given: Mapping[str, object]
) -> tuple[dict[str, str], dict[str, object]]:
    """The values given for a scenario's `own` options, checked, and those given for the rules' `switches`."""
    offers = {offer.name: offer for offer in own}
    names = [*offers, *(offer.name for offer in rule_offers(switches))]
    chosen, rest = {}, {}
    with within("options"):
        for key, value in given.items():
            if (name := known_name(key, names, "key")) not in offers:
                rest[name] = value
                continue
            with within(name):
                chosen[name] = known_name(str(value), offers[name].values, "value")
    return chosen, rest


def _values(field: inspect.Field) -> tuple[str, ...]:
    if isinstance(field.type, inspect.LiteralType):
        return tuple(sorted(map(str, field.type.values), key=lambda value: value != field.default))
    return ("false", "true") if isinstance(field.type, inspect.BoolType) else ()
