"""What the window asks the speaker to play."""

from msgspec import Struct


class Sound(Struct, frozen=True):
    """A recipe of assets/sounds, made by `count` at once, `after` so many seconds.

    One with a rhythm keeps it up for the seconds that it is `lasting`.
    """

    name: str
    after: float = 0.0
    lasting: float = 0.0
    count: int = 1


class Request(Struct, frozen=True):
    """`rate` is how fast the table's time runs. One that `hushes` first fades out all that is sounding."""

    sent_at: float
    volume: int
    sounds: tuple[Sound, ...] = ()
    rate: float = 1.0
    hushes: bool = False


def dice(count: int) -> Sound:
    return Sound("dice", count=count)
