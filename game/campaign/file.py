"""A campaign's file: one JSON object, with a format version and a seal."""

from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from game.campaign.journal import Line
from game.engine.record import StoredChoice, StoredRoll
from game.files.errors import BadInput, within
from game.files.names import known_name
from game.files.reading import read_text
from game.files.sealing import UNREADABLE, SealedFormat, seal
from game.files.writing import write_atomically
from game.rules.campaign.companies import Kept, Token
from game.rules.campaign.season import Do, Season
from game.rules.skirmish import catalogue

SUFFIX = ".campaign"
FORMAT, VERSION = "hoofbeat-campaign", 1
CAMPAIGN = SealedFormat(FORMAT, "campaign", VERSION)


class Terms(Kept, frozen=True):
    """`level` is that of the AI in the rivals' battles."""

    seed: int
    level: str


class Saved(Kept, frozen=True):
    """`season` is the snapshot of the rule in progress, and `answers` are those that it has had."""

    terms: Terms
    dice_drawn: int
    season: Season
    answers: tuple[StoredRoll | StoredChoice, ...]
    journal: tuple[Line, ...]
    seen: int = 0  # how many lines of the journal the player has been shown


class _Sealed(Struct):
    format: str
    version: int
    seal: str
    campaign: Raw


def write_campaign(path: Path, saved: Saved) -> str:
    """Returns the seal."""
    body = msgspec.json.encode(saved)
    sealed = _Sealed(FORMAT, VERSION, seal(body), Raw(body))
    write_atomically(path, msgspec.json.encode(sealed) + b"\n")
    return sealed.seal


def seal_on(path: Path) -> str:
    """It tells one save from another. A file that is missing or unreadable has none."""
    try:
        return msgspec.json.decode(read_text(path), type=_Sealed).seal
    except (BadInput, *UNREADABLE):
        return ""


def read_campaign(path: Path) -> Saved:
    """Raises `BadInput` with the cause, and leaves the file as it is."""
    text = read_text(path)
    with within(path):
        with CAMPAIGN.reading(text):
            sealed = msgspec.json.decode(text, type=_Sealed)
            CAMPAIGN.check_seal(sealed.seal, bytes(sealed.campaign))
            saved = msgspec.json.decode(sealed.campaign, type=Saved)
        if not _hangs_together(saved.season):
            raise CAMPAIGN.damaged("it speaks of a warband or a casualty that it does not hold")
        with within("it names something that this Hoofbeat lacks"):
            _look_up_all(saved.season)
    return saved


def _hangs_together(season: Season) -> bool:
    report = season.battle.report if season.battles else None
    casualties = {each.who for each in report.casualties} if report else set()
    to_injure = {task.args[1] for task in season.agenda if task.do is Do.INJURE and len(task.args) > 1}
    sides = range(len(season.companies))
    return to_injure <= casualties and all(person.side in sides for person in season.people)


def _look_up_all(season: Season) -> None:
    """A later release may have more gear, skills or lists in the same format."""
    for person in season.people:
        season.member(person)
    for thing in (each for company in season.companies for each in company.store):
        known_name(thing, (*catalogue.gear(), *catalogue.mounts(), *Token), "thing in a store")
