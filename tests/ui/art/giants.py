"""Every miniature of `titan`, for the tests and the contact sheets."""

from game.rules.titan.catalogue import datasheets, giants
from game.ui.art.miniatures import STRIDES, WRECKED
from game.ui.titan.looks import look_of
from tests.ui.art.ranked import IN_A_MELEE, WHOLE_TABLE, picture

SHEET_PIXELS = (1000, 562)
PITCH = (9, 10.2)  # inches


def lesser(side):
    looks = [look_of(sheet, side) for sheet in datasheets().values() if not sheet.is_giant]
    return [look_of(datasheets()["guardsman"], side, is_gunner=True), *looks]


def grid(looks, pixels_per_inch):
    inches = [pixels // pixels_per_inch for pixels in SHEET_PIXELS]
    columns = inches[0] // PITCH[0]
    places = (divmod(number, columns) for number in range(len(looks)))
    placed = [
        (look, (column + 0.5) * PITCH[0], (row + 0.56) * PITCH[1])
        for look, (row, column) in zip(looks, places, strict=True)
    ]
    return picture(placed, pixels_per_inch, inches)


def parades():
    for side in (0, 1):
        yield f"giants of side {side}", grid([look_of(sheet, side) for sheet in giants()], WHOLE_TABLE)
    posed = [
        look_of(datasheets()[name], side, posture=posture)
        for side, name in enumerate(("knight-paladin", "stompa", "wraithknight", "squiggoth"))
        for posture in (*STRIDES, WRECKED)
    ]
    yield "strides and wrecks", grid(posed, WHOLE_TABLE)
    small = [
        (look, 2 + 3 * place, 4 + 6 * side) for side in (0, 1) for place, look in enumerate(lesser(side))
    ]
    yield "lesser units, beside a giant", picture([*small, (look_of(giants()[0], 0), 20, 8)], IN_A_MELEE)
