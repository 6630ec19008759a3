"""What a D6 needs to hit, to wound and to save."""

IMPOSSIBLE = 7
NO_SAVE = 7
_TO_WOUND = {1: 3, 0: 4, -1: 5, -2: 6, -3: 6}  # by Strength less Toughness


def to_hit_in_melee(weapon_skill: int, against: int) -> int:
    if weapon_skill > against:
        return 3
    return 5 if against > 2 * weapon_skill else 4


def to_hit_with_missile(ballistic_skill: int) -> int:
    return 7 - ballistic_skill


def to_wound(strength: int, toughness: int) -> int:
    return 2 if strength - toughness >= 2 else _TO_WOUND.get(strength - toughness, IMPOSSIBLE)


def armour_piercing(strength: int) -> int:
    """By how much Strength worsens a save."""
    return max(0, strength - 3)
