"""A record in a few words, which can be listed without the game being unpacked."""

from typing import Annotated

from msgspec import Meta, Struct

Share = Annotated[float, Meta(ge=0, le=1)]


class Result(Struct, frozen=True):
    """An `Outcome`, kept apart so that a record's head depends on no type of the engine's."""

    winner: Annotated[int, Meta(ge=0, le=1)] | None
    cause: str
    unfinished: bool = False


class Summary(Struct, frozen=True):
    """As far as the player had seen. `round` is such as "Round 3", and is empty before the first."""

    title: str
    ruleset: str
    seed: int
    sides: tuple[str, str]
    players: tuple[str, str]
    strengths: tuple[Share, Share]
    round: str
    progress: str = ""
    result: Result | None = None
    sandbox: bool = False

    @property
    def standing(self) -> str:
        """The result, or else the round."""
        if self.result is None:
            return self.round or "Setting up"
        if self.result.winner is None:
            return "Undecided" if self.result.unfinished else "A draw"
        return f"Victory to {self.sides[self.result.winner]}"

    @property
    def detail(self) -> str:
        """How and when it ended, or else how the objective stands."""
        if self.result is None:
            return self.progress[:1].upper() + self.progress[1:]
        return " · ".join(filter(None, (self.round, self.result.cause.replace("-", " ").capitalize())))
