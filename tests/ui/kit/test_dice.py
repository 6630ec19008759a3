import pygame
import pytest

from game.engine.dice import D3, D6, SCATTER, Dice
from game.ui.app import App
from game.ui.kit import dice, text

PERCENTILE = Dice(sides=100, kind="percentile", lowest=0)


@pytest.fixture(autouse=True)
def window():
    App((1600, 900))


@pytest.mark.parametrize(
    ("face", "kind", "numerals"),
    [
        (73, PERCENTILE, ["70", "3"]),
        (0, PERCENTILE, ["00", "0"]),
        (10, Dice(sides=10), ["10"]),
        (2, D3, ["2"]),
        (0, Dice(lowest=0), ["0"]),
        (5, D6, []),
        (90, SCATTER, []),
    ],
)
def test_what_is_written_on_a_die(monkeypatch, face, kind, numerals):
    written = []
    monkeypatch.setattr(dice, "lettering", lambda *given: written.append(given[0]) or text.lettering(*given))
    dice.die.__wrapped__(face, kind)
    assert written == numerals


def test_a_ten_sided_die_has_a_shape_of_its_own():
    def area(sides):
        return pygame.mask.from_surface(dice.die(3, Dice(sides=sides), 60), 200).count()

    assert area(4) < area(10) < area(6) == area(3)
