"""The fields that name the two sides, or choose one of them."""

from game.files.names import slug
from game.scenarios.sandbox.fields import Choice, Section, Text, refusal

SIDE_KEYS = ("blue", "orange")

Names = tuple[str, str]


def side_choice(names: Names, label: str, side: int | None) -> Choice:
    return Choice("side", label, str(side), {str(each): name for each, name in enumerate(names)})


def naming(names: Names) -> Section:
    fields = (Text(key, key.capitalize(), name) for key, name in zip(SIDE_KEYS, names, strict=True))
    return Section("Sides", list(fields))


def renamed(names: Names, key: str, name: str) -> Names:
    """`key` is one of the `SIDE_KEYS`."""
    one, other = (name if key == own else old for own, old in zip(SIDE_KEYS, names, strict=True))
    if slug(one) == slug(other):
        raise refusal(f"The other side is called {name}.")
    return one, other
