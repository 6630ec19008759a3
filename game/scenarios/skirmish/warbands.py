"""Warband files."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.engine.resolver import Resolution
from game.files.errors import BadInput, within
from game.files.names import known_name, slug
from game.files.places import ASSETS
from game.files.reading import read_toml
from game.rules.skirmish.kit import Warrior
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import Hire, Review, Roster, review
from game.rules.skirmish.roster.hiring import WARDOG
from game.rules.skirmish.roster.lists import lists
from game.rules.skirmish.roster.skills import subjects
from game.scenarios.finding import find, shipped_in
from game.scenarios.skirmish.warband_file import SECTIONS, WarbandFile, cloth, hires_in

FOLDER = ASSETS / "warbands"
MOST_MODELS = 500
MOST_BREACHES_TOLD = 5


class Warband(Struct, frozen=True):
    """`source` is the name of its file."""

    name: str
    summary: str
    warriors: tuple[Warrior, ...]
    roster: Roster
    source: str = ""
    colour: str = ""

    def reviewed(self, options: Options) -> Resolution[Review]:
        """The review asks nothing, so it has its result at once."""
        return Resolution(review(self.roster, options))


def shipped_warbands() -> list[str]:
    return list(shipped_in(FOLDER))


def load_warband(name: str, beside: Path = Path()) -> Warband:
    """A shipped warband by its name, or any by its file. Whether it is legal depends on a game's options."""
    path = find(name, FOLDER, "warband", beside)
    file = read_toml(path, WarbandFile)
    with within(path):
        return enlist(file, path.name)


def warband_given(written: WarbandFile | str, beside: Path) -> Warband:
    """In a lesson, which may write it out or name it."""
    return load_warband(written, beside) if isinstance(written, str) else enlist(written)


@cache
def shipped_by_name() -> Mapping[str, Warband]:
    """Read once, since the forms ask whenever the mouse moves."""
    return {name: load_warband(str(path)) for name, path in shipped_in(FOLDER).items()}


def name_of(name: str, beside: Path) -> str:
    """One by which that warband is found from any folder."""
    path = find(name, FOLDER, "warband", beside)
    return path.stem if path.is_relative_to(FOLDER) else str(path.resolve())


def enlist(file: WarbandFile, source: str = "") -> Warband:
    """It may be unfinished, and even have nobody in it."""
    written = list(hires_in(file))
    if len(written) > MOST_MODELS:
        raise BadInput(f"a warband has at most {MOST_MODELS} warriors, not {len(written)}")
    names = [hire.name for _, hire in written] + [group.name for group in file.henchmen]
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        raise BadInput(f"each warrior and group needs its own name, but {repeated[0]!r} is repeated")
    roster = Roster(
        known_name(file.list, lists(), "list"), tuple(hire for _, hire in written), file.gold, file.seasoned
    )
    members = roster.members()
    for (section, _), member in zip(written, members, strict=True):
        proper = WARDOG if member.type == WARDOG else SECTIONS[member.warrior.role]
        if section != proper:
            place = "among a hero's `wardogs`" if proper == WARDOG else f"under [[{proper}]]"
            raise BadInput(f"{member.name}: a {member.recruit.name} belongs {place}")
        with within(f"{member.name}: career: learns"):
            for subject in member.career.learns:
                known_name(subject, subjects(), "skill list or skill")
    roster = replace(roster, hires=tuple(map(_in_usual_spelling, roster.hires)))
    warriors = in_colour((member.warrior for member in members), file.colour)
    return Warband(file.name, file.summary, warriors, roster, source, slug(file.colour))


def in_colour(warriors: Iterable[Warrior], colour: str) -> tuple[Warrior, ...]:
    worn = cloth(colour)
    return tuple(
        replace(each, colour=worn, mount=each.mount and replace(each.mount, colour=worn)) for each in warriors
    )


def as_seen_by(warband: Warband, enemy: Warband) -> tuple[Warrior, ...]:
    """Its warriors, each marked with the names under which any of the enemy hates him."""
    hated = sorted({name for each in enemy.warriors for name in each.kit.hates})

    def marked(warrior: Warrior) -> Warrior:
        own = {slug(name) for name in (warrior.name, warband.name, warband.roster.list)}
        names = tuple(name for name in hated if slug(name) in own)
        return replace(warrior, kit=replace(warrior.kit, hated_as=names)) if names else warrior

    return tuple(map(marked, warband.warriors))


def check_legal(warband: Warband, options: Options) -> None:
    """Refuses a warband that breaks the rules of its list, naming each cause and rule."""
    if (found := warband.reviewed(options).result).breaches:
        raise BadInput(f"{warband.source or warband.name}: {illegality(found)}")


def illegality(found: Review) -> str:
    causes = [str(breach) for breach in found.breaches[:MOST_BREACHES_TOLD]]
    if untold := len(found.breaches) - len(causes):
        causes.append(f"And {untold} more")
    return f"not a legal warband. {'. '.join(causes)}."


def _in_usual_spelling(hire: Hire) -> Hire:
    gear, spells = tuple(map(slug, hire.gear)), tuple(map(slug, hire.spells))
    return replace(
        hire,
        type=slug(hire.type),
        gear=gear,
        spells=spells,
        mount=slug(hire.mount),
        handles=slug(hire.handles),
    )
