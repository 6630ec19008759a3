"""What stands in for the reading of a roll that comes from a record."""

from typing import Any

from msgspec import Struct

from game.engine.dice import Faces, ScriptError
from game.engine.readings import Account


class Recalled(Struct, frozen=True):
    """It says what was said then. `chance` is that which the roll had of passing."""

    needed: str
    said: Account
    chance: float | None = None

    def read(self, faces: Faces, bonus: int) -> Any:
        raise ScriptError("a stored roll cannot be read again")

    def needs(self, bonus: int) -> str:
        return self.needed

    def account(self, faces: Faces, bonus: int) -> Account:
        return self.said
