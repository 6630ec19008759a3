"""A warband while it is being built: its steps, to be undone, and its file."""

from functools import cached_property, partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.engine.resolver import Resolution
from game.files.errors import BadInput
from game.files.spare import spare_copy, whereabouts
from game.files.writing import write_atomically
from game.rules.skirmish.kit import Role
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import Roster, review
from game.rules.skirmish.roster.breaches import Breach
from game.rules.skirmish.roster.edits import Enlist
from game.rules.skirmish.roster.lists import lists
from game.rules.skirmish.roster.naming import register, unused
from game.scenarios.skirmish.own_warbands import free_path, own_warbands
from game.scenarios.skirmish.warband_file import WarbandFile, as_toml, file_of
from game.scenarios.skirmish.warbands import Warband, enlist
from game.sheets import Sheet, warband_sheet
from game.ui.warband.cautions import Caution, cautions_in

LONGEST_TITLE = 40
RICHEST = 99_999
NOT_SAVED = "The warband is not saved"


class Design(Struct, frozen=True, dict=True):
    roster: Roster
    name: str
    colour: str = ""
    summary: str = ""

    @classmethod
    def of(cls, warband: Warband) -> "Design":
        return cls(warband.roster, warband.name, warband.colour, warband.summary)

    @classmethod
    def new(cls, warband_list: str, purse: int, colour: str = "") -> "Design":
        """With its leader, and a name that none of the user's has."""
        leader = next(id for id, each in lists()[warband_list].recruits.items() if each.role is Role.LEADER)
        roster = Enlist(leader).made_to(Roster(warband_list, (), purse))
        return cls(roster, unused(register().lists[warband_list].warbands, _names_taken()), colour)

    def copied(self) -> "Design":
        return replace(self, name=unused([self.name], {self.name, *_names_taken()}))

    @cached_property
    def breaches(self) -> tuple[Breach, ...]:
        return Resolution(review(self.roster, Options())).result.breaches

    @cached_property
    def cautions(self) -> dict[str, Caution]:
        return cautions_in(self.roster)

    @property
    def warband(self) -> Warband:
        """As its file would give it."""
        return enlist(self._file)

    @property
    def sheet(self) -> Sheet:
        return warband_sheet(self.roster, self.name, self.colour, self.summary)

    @property
    def content(self) -> bytes:
        return as_toml(self._file).encode()

    def excuse(self, error: BadInput) -> str:
        """Makes a spare copy after a failed save, and says why it failed and where that is."""
        copy = spare_copy(free_path(self.name).name, partial(write_atomically, content=self.content))
        return f"{error}{whereabouts(copy)}"

    @property
    def _file(self) -> WarbandFile:
        return file_of(self.roster, self.name, self.colour, self.summary)


class Workbench:
    """With no `path`, the warband has yet to be saved."""

    def __init__(self, design: Design, path: Path | None = None) -> None:
        self.design, self.path = design, path
        self.done: list[Design] = []
        self.undone: list[Design] = []
        self._saved, self._on_disk = design, _content(path)
        self._recovery: Workbench | None = None

    @property
    def has_changes(self) -> bool:
        return self.design != self._saved

    def change(self, design: Design) -> None:
        if design != self.design:
            self.done.append(self.design)
            self.design, self.undone = design, []

    def undo(self) -> None:
        if self.done:
            self.undone.append(self.design)
            self.design = self.done.pop()

    def redo(self) -> None:
        if self.undone:
            self.done.append(self.design)
            self.design = self.undone.pop()

    def save(self) -> Path:
        """A file that something else has changed meanwhile is left alone, and a new one made."""
        path = self.path if self.path and _content(self.path) == self._on_disk else None
        if path and not self.has_changes:
            return path  # one that was written by hand keeps its comments
        design, path = self.design, path or free_path(self.design.name)
        write_atomically(path, content := design.content)
        self.path, self._saved, self._on_disk = path, design, content
        return path

    def rescue(self) -> Path | None:
        """Keeps changes that nobody could be asked about, beside the warband as it was. It uses one file."""
        if not self.has_changes:
            return None
        recovered = replace(self.design, name=f"{self.design.name} (recovered)")
        self._recovery = self._recovery or Workbench(recovered)
        self._recovery.change(recovered)
        return self._recovery.save()


def _content(path: Path | None) -> bytes | None:
    try:
        return path.read_bytes() if path else None
    except OSError:
        return None


def _names_taken() -> set[str]:
    return {each.warband.name for each in own_warbands() if each.warband}
