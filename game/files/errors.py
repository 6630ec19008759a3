"""The one error for input that a person got wrong."""

from collections.abc import Iterator
from contextlib import contextmanager


class BadInput(Exception):
    """Its message names the file, the place and the cause, and is shown as it is."""


@contextmanager
def within(place: object) -> Iterator[None]:
    """Put a file or a place in front of the message of any `BadInput` raised inside."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from None
