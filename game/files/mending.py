"""Reads TOML as people type it. What is not valid as it stands gets the mends that need no guess."""

import re
import tomllib
from collections import Counter
from typing import Any

from game.files.errors import BadInput

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
INCH_MARK = r"""(?:["”″]|''|in(?:ch(?:es)?)?\b)"""
LONGEST_QUOTED = 60
LONGEST_MENDED, LONGEST_LINE = 200_000, 2000  # characters: nobody typed more

_ENDS_A_VALUE = r"(?=[^\S\n]*(?:[,\]}#=]|$))"
_LONG_STRING = r""""{3}(?s:\\.|[^\\])*?"{3,5}|'{3}(?s:.)*?'{3,5}"""
_WORDS = r"[\w-]++(?:[^\S\n]++[\w-]++){1,4}"
# Comments and sound strings are matched too, so that nothing inside them is touched.
_TOKEN = re.compile(
    "|".join(
        (
            rf"(?P<sound>\#.*|{_LONG_STRING}|'[^'\n]*')",
            r"[“”]{3}(?P<long_curly>[^“”]*+)[“”]{3}",
            rf'"(?P<straight>(?:[^"\\\n]|\\.)*+)"{_ENDS_A_VALUE}',
            rf'["“”„](?P<curly>[^"\n]*?)["“”]{_ENDS_A_VALUE}',
            rf"‘(?P<single_curly>.*?)’{_ENDS_A_VALUE}",
            rf"(?<![\w.])(?P<inches>\d++(?:\.\d++)?)[^\S\n]?{INCH_MARK}{_ENDS_A_VALUE}",
            rf"(?P<spaced>{_WORDS})(?=[^\S\n]*(?:=|\]\]?[^\S\n]*(?:\#|$)))",
            rf"(?P<truth>(?i:{'|'.join(TRUTHS)}))(?=[^\S\n]*(?:[,\]}}#]|$))",
            r"(?P<word>[\w-]++)",
            r"(?P<space>[^\S\n])",
            r"(?P<unseen>[\u200b-\u200f\ufeff\x1a]|^```\w*$)",
        )
    ),
    re.MULTILINE,
)
_SOUND_ESCAPE = re.compile(r"""\\(?:[btnfr"\\]|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8})""")
_HEADING = re.compile(rf"{_LONG_STRING}|^ *\[\[? *([\w-]+) *\]\]?(?= *(?:#|$))", re.MULTILINE)
_HINTS = {
    r"^[\w -]+:": "Write `key = value`, with an equals sign.",
    r"= *\d+,\d+ *$": "Write a number with a decimal point and no commas, and a list in [square brackets].",
    r"""^[^"]*("[^"]*"[^"]*)*"[^"]*$""": "A quotation mark is missing.",
    r"""^[^"']*(?:= *\[?|,) *(?!true|false)\d*[A-Za-z][^="']*$""": 'Put text in "quotation marks".',
    r"^(//|;)": "A comment begins with #.",
}


def parsed(text: str) -> dict[str, Any]:
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            if len(text) > LONGEST_MENDED or max(map(len, text.split("\n"))) > LONGEST_LINE:
                raise
            return tomllib.loads(_with_lists_doubled(_TOKEN.sub(_mended, text)))
    except RecursionError:
        raise BadInput("not valid TOML: it is nested too deeply") from None
    except ValueError as error:
        raise BadInput(f"not valid TOML: {error}{_advice(text, str(error))}") from None


def _mended(token: re.Match[str]) -> str:
    """Every line keeps its number."""
    text = token[token.lastgroup or 0]
    match token.lastgroup:
        case "straight" | "curly" | "single_curly":
            is_path = "\\" in _SOUND_ESCAPE.sub("", text)
            return '"{}"'.format(text.replace("\\", "\\\\") if is_path else text)
        case "long_curly":
            return f'"""{text}"""'
        case "spaced":
            return "-".join(text.split())
        case "truth":
            return str(TRUTHS[text.lower()]).lower()
        case "space":
            return " "
        case "unseen":
            return ""
    return text


def _with_lists_doubled(text: str) -> str:
    """A `[heading]` that comes more than once can only have meant `[[heading]]`."""
    counts = Counter(filter(None, _HEADING.findall(text)))
    return _HEADING.sub(lambda heading: f"[[{heading[1]}]]" if counts[heading[1]] > 1 else heading[0], text)


def _advice(text: str, error: str) -> str:
    """The line at fault, and what is likely to be wrong with it."""
    place, lines = re.search(r"at line (\d+)", error), text.rstrip().split("\n")
    line = lines[min(int(place[1]), len(lines)) - 1 if place else -1].strip()[: 4 * LONGEST_QUOTED]
    if not line or not line.replace("\xa0", " ").isprintable():
        return ""
    hint = next((hint for sign, hint in _HINTS.items() if re.search(sign, line.partition(" #")[0])), "")
    where = "The line" if place else f"Line {len(lines)}"
    return f". {where} is `{line[:LONGEST_QUOTED]}{'…' * (len(line) > LONGEST_QUOTED)}`. {hint}".rstrip()
