"""Ways to spoil a file: by its bytes, or by one value of its structure. Each also says what it did."""

import copy
import re
from xml.etree import ElementTree

ODD_NUMBERS = (0, -1, 1, 2, 7, 100, 10**6, 10**18, 0.5, -0.001, 1e-9, 1e300, float("inf"), float("nan"))
ODD_WORDS = ("", " ", "x", "-1", "1e999", "nan", "{", "{who.x}", "%s", "馬🐎", "\0", "a\nb", "W" * 3000, ".")
ODD_VALUES = (*ODD_NUMBERS, *ODD_WORDS, True, False, [], [[]], [0], [""], {}, [{}], {"x": 1})
ODD_BYTES = (b"\0", b"\xff\xfe", b"\r", b"\n", b'"', b"[", b"{", b"<", b"&", b"-", b"9" * 30, b"[" * 2000)
NUMBER = re.compile(r"-?\d+(\.\d+)?")


def spoil_bytes(content, luck):
    at = luck.randrange(len(content))
    end = at + luck.choice((1, 2, 10, 100))
    ways = {
        "cut short": lambda: content[:at],
        "dropped": lambda: content[:at] + content[end:],
        "doubled": lambda: content[:end] + content[at:],
        "inserted": lambda: content[:at] + luck.choice(ODD_BYTES) + content[at:],
        "flipped": lambda: content[:at] + bytes([content[at] ^ 1 << luck.randrange(8)]) + content[at + 1 :],
    }
    way = luck.choice(list(ways))
    return ways[way](), f"bytes {way} at {at}"


def spoil_table(table, luck, donor):
    """In place. What is taken from a `donor` of the same kind is well formed, and so gets further."""
    *route, key = path = _any_path(table, luck)
    holder, way = _at(table, route), luck.random()
    kin = [each for each in paths(donor) if _shape(each[:-1]) == _shape(route)]
    kin = [each for each in kin if type(each[-1]) is type(key)]
    if way < 0.12:
        del holder[key]
        return f"{path} dropped"
    if way < 0.2 and isinstance(holder, list):
        holder[key:key] = [holder[key]] * (copies := luck.choice((1, 1, 30)))
        return f"{path} repeated {copies} times"
    if way < 0.5 and kin:
        graft = luck.choice(kin)
        key = graft[-1] if isinstance(holder, dict) else key
        holder[key] = copy.deepcopy(_at(donor, graft))
    else:
        holder[key] = _other_than(holder[key], luck)
    return f"{(*route, key)} = {holder[key]!r:.200}"


def spoil_xml(content, luck):
    root = ElementTree.fromstring(content)
    tag = luck.choice(sorted({each.tag for each in root.iter()}))
    element, way = luck.choice(list(root.iter(tag))), luck.random()
    about = f"<{tag} {element.get('id', '')}>"
    if way < 0.2 and len(element):
        child = luck.choice(list(element))
        (element.remove if way < 0.1 else element.append)(child)
        done = f"{about} has one <{child.tag}> {'less' if way < 0.1 else 'more'}"
    elif (element.text or "").strip() and way < 0.7:
        element.text = _other_text(element.text, luck)
        done = f"{about} has other text"
    else:
        attributes = [pair for each in root.iter(tag) for pair in each.items()] or [("x", "0")]
        name, value = luck.choice(element.items() if element.items() and way < 0.75 else attributes)
        if luck.random() < 0.15:
            element.attrib.pop(name, None)
        else:
            element.set(name, value if value != element.get(name) else _other_text(value, luck))
        done = f"{about} {name} = {element.get(name)!r:.200}"
    return ElementTree.tostring(root), done


def paths(value, route=()):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield (*route, key)
        yield from paths(value[key], (*route, key))


def _any_path(table, luck):
    """Each kind of place is as likely as any other, so a long list does not take all the blows."""
    kinds = {}
    for path in paths(table):
        kinds.setdefault(_shape(path), []).append(path)
    return luck.choice(luck.choice(list(kinds.values())))


def _shape(path):
    return tuple(key if isinstance(key, str) else 0 for key in path)


def _at(table, path):
    for key in path:
        table = table[key]
    return table


def _other_than(old, luck):
    if luck.random() < 0.25:
        return copy.deepcopy(luck.choice(ODD_VALUES))
    match old:
        case bool():
            return not old
        case int() | float():
            return luck.choice((old + 1, old - 1, -old, old * 2, old * 1000, luck.choice(ODD_NUMBERS)))
        case str():
            return _other_text(old, luck)
        case {"@": int(shelved)}:
            return {"@": shelved + luck.choice((-2, -1, 1))}
        case list():
            return luck.choice((old[::-1], old[:1], []))
    return {}


def _other_text(old, luck):
    if (numbers := list(NUMBER.finditer(old))) and luck.random() < 0.8:
        found = luck.choice(numbers)
        return f"{old[: found.start()]}{luck.choice(ODD_NUMBERS)}{old[found.end() :]}"
    return luck.choice(ODD_WORDS)
