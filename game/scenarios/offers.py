"""Options as people set them: by name, in a file, with `--set` or on the set-up screen."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec import inspect

from game.files.errors import within
from game.files.names import known_name, slug
from game.files.typed import convert
from game.rules.skirmish.options import Options
from game.scenarios.parts.part import Offer


def with_options(options: Options, changes: Mapping[str, object]) -> Options:
    with within("options"):
        return convert(
            msgspec.to_builtins(options) | {slug(key): value for key, value in changes.items()}, Options
        )


def rule_offers(options: Options) -> list[Offer]:
    """The switches of the rules, with these as their defaults."""
    shape = inspect.type_info(Options)
    assert isinstance(shape, inspect.StructType)
    return [
        Offer(field.encode_name, _values(field), str(getattr(options, field.name)).lower())
        for field in shape.fields
    ]


def sort_out(own: Sequence[Offer], given: Mapping[str, object]) -> tuple[dict[str, str], dict[str, object]]:
    """The values given for a scenario's `own` options, checked, and those given for the rules'."""
    offers = {offer.name: offer for offer in own}
    names = [*offers, *(offer.name for offer in rule_offers(Options()))]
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
