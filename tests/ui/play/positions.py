"""Positions to stage, in the TOML of a lesson. The table is 24 by 14 inches."""


def position(phase, *models, extra=""):
    return f'phase = "{phase}"\n{extra}\nmodels = [{", ".join(models)}]'


def model(name, at, more=""):
    return f'{{ name = "{name}", at = {list(at)}{", " + more if more else ""} }}'


def rider(name, at, more='gear = ["sword"]'):
    return model(name, at, f'mount = "riding-horse", mount-name = "{name}s horse", skills = ["ride"], {more}')


def orc(name, at, more=""):
    return model(name, at, f"side = 1{', ' + more if more else ''}")


FAR_ORC = orc("Durg", (23, 13))
# One who has yet to act keeps the phase open after another's order.
FRIEND = model("Otto", (2, 12))
ARCHER = model("Anselm", (2, 12), 'gear = ["long-bow"]')
