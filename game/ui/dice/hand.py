"""The faces of one roll, as a person sets them a die at a time."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.dice import Dice, Faces


class Hand(Struct, frozen=True):
    """`at` is the die that is being set. `digits` are those typed for it, while another could follow."""

    dice: Dice
    faces: tuple[int | None, ...]
    at: int = 0
    digits: str = ""
    complaint: str = ""

    @classmethod
    def empty(cls, dice: Dice) -> "Hand":
        return cls(dice, (None,) * dice.count)

    @property
    def is_empty(self) -> bool:
        return not self.digits and all(face is None for face in self.faces)

    @property
    def thrown(self) -> Faces | None:
        """None until every die has a face."""
        faces = tuple(face for face in self.faces if face is not None)
        return faces if self.dice.can_show(faces) else None

    @property
    def is_complete(self) -> bool:
        return self.thrown is not None and not self.digits

    def showing(self, face: int | None) -> "Hand":
        """It stays at the same die."""
        return Hand(self.dice, (*self.faces[: self.at], face, *self.faces[self.at + 1 :]), self.at)

    def put(self, face: int) -> "Hand":
        """It moves on to the next die that has no face, or else simply to the next."""
        hand = self.showing(face)
        onward = [(self.at + step) % self.dice.count for step in range(1, self.dice.count + 1)]
        return hand.turned_to(next((at for at in onward if hand.faces[at] is None), onward[0]))

    def turned_to(self, at: int) -> "Hand":
        return Hand(self.dice, self.faces, at % self.dice.count)

    def nudged(self, step: int) -> "Hand":
        faces, face = self.dice.faces, self.faces[self.at]
        return self.showing(faces[0] if face is None else faces[(faces.index(face) + step) % len(faces)])

    def typed(self, digit: str) -> "Hand":
        """A face is taken as soon as no further digit could belong to it."""
        digits, faces = self.digits + digit, self.dice.faces
        number = 10 if digits == "0" and faces == range(1, 11) else int(digits)  # as a D10 is printed
        if len(digits) < len(str(faces[-1])) and number * 10 <= faces[-1]:
            return replace(self.showing(number if number in faces else None), digits=digits)
        if number in faces:
            return self.put(number)
        hand = self.showing(None) if self.digits else self
        return replace(hand, complaint=f"No {number} on this die: {faces[0]} to {faces[-1]}")

    def settled(self) -> "Hand":
        """No more digits are coming for this die."""
        face = self.faces[self.at]
        return self.put(face) if self.digits and face is not None else self.turned_to(self.at)

    def rubbed_out(self) -> "Hand":
        """Less the die in hand, or the last before it that has a face."""
        backward = [(self.at - step) % self.dice.count for step in range(self.dice.count)]
        written = (at for at in backward if self.digits or self.faces[at] is not None)
        return self.turned_to(next(written, self.at)).showing(None)
