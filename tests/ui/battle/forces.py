"""Units for staged positions. The first side faces east, and the second west."""


def unit(name, model, at=None, **keys):
    return {"name": name, "model": model, **({"at": at} if at else {}), **keys}


def spearmen(at=(10, 14), **keys):
    return unit("Spearmen", "soldier", at, **{"count": 15, "gear": ["spear"]} | keys)


def crossbowmen(at=(10, 14), **keys):
    return unit("Crossbowmen", "soldier", at, count=10, gear=["crossbow"], **keys)


def knights(at=(10, 14), **keys):
    return unit("Knights", "knight", at, count=4, gear=["lance"], **keys)


def orcs(at=(26, 14), **keys):
    return unit("Orcs", "orc", at, **{"count": 15, "side": 1} | keys)


def goblins(at=(26, 22), **keys):
    return unit("Goblins", "goblin", at, count=10, side=1, **keys)


def captain(at=None, **keys):
    return unit("Captain", "hero", at, **keys)


def margrave(at=(10, 14), **keys):
    return unit("Margrave", "lord", at, **{"mount": "griffon"} | keys)


def warboss(at=None, **keys):
    return unit("Warboss", "orc-warboss", at, side=1, **keys)
