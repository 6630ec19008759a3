"""Going round those who have yet to act."""

from collections.abc import Iterable


def following(ready: Iterable[int], id: int | None, backward: bool = False) -> int | None:
    """The next after a piece, or else the first."""
    ordered = sorted(ready, reverse=backward)
    later = [each for each in ordered if id is not None and (each < id if backward else each > id)]
    return next(iter(later or ordered), None)
