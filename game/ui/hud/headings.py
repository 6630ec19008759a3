"""What the letters over a profile stand for, for one who has never seen a wargame's."""

MEANINGS = {
    "M": "Movement: the inches of an ordinary move.",
    "WS": "Weapon Skill: how well it fights hand to hand.",
    "BS": "Ballistic Skill: how well it shoots.",
    "S": "Strength: set against Toughness, to see if a hit wounds.",
    "T": "Toughness: set against Strength, to see if a hit wounds.",
    "W": "Wounds: how many it has left to lose.",
    "I": "Initiative: how quick it is. As a rule, the quicker strikes first.",
    "A": "Attacks: the blows that it strikes in a melee.",
    "Ld": "Leadership: its nerve. A test is passed with this or less on two dice.",
}
