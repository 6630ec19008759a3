"""Rolling a pool of dice to hit."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.engine.dice import Dice, Faces
from game.engine.readings import Account
from game.engine.requests import Modifier, Roll, Step
from game.rules.common.charts import IMPOSSIBLE
from game.rules.common.rolls import again


class Hits(NamedTuple):
    landed: int
    highest: int = 0  # the best die that hit, if it can be parried


class ToHit(Struct, frozen=True):
    target: int
    keep_highest: bool = False

    def read(self, faces: Faces, bonus: int) -> Hits:
        hits = [face for face in faces if face + bonus >= self.target]
        return Hits(len(hits), max(hits, default=0) if self.keep_highest else 0)

    def needs(self, bonus: int) -> str:
        return f"{max(1, self.target - bonus)}+"

    def account(self, faces: Faces, bonus: int) -> Account:
        landed = self.read(faces, bonus).landed
        if len(faces) == 1 or not landed:
            return Account("Hits" if landed else "Misses", landed > 0)
        return Account(f"{landed} hit{'s' * (landed > 1)}", True)


def can_hit(roll: Roll) -> bool:
    assert isinstance(roll.reading, ToHit)
    return roll.reading.target - roll.bonus < IMPOSSIBLE


def roll_to_hit(roll: Roll, reroll: Modifier | None) -> Step[Hits]:
    hits: Hits = yield roll
    if reroll and (misses := roll.dice.count - hits.landed):
        more: Hits = yield again(replace(roll, dice=Dice(misses)), reroll)
        return Hits(hits.landed + more.landed, max(hits.highest, more.highest))
    return hits
