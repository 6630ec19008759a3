"""Saves a battle: by itself at each turn and every few seconds, and under a name when it is asked to."""

import sys
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

from game.files.errors import BadInput
from game.files.spare import spare_copy, whereabouts
from game.scenarios.records import Record, RecordWriter, folder
from game.ui.hud import Action
from game.ui.play import BattleScreen
from game.ui.play.fitting import Fitting
from game.ui.play.keys import bound
from game.ui.saves.naming import SaveDialog

SECONDS_BETWEEN = 3
NO_AUTOSAVE = "This game cannot be autosaved"


class Saver(Fitting):
    """A game that is `resumed` from its autosave keeps that file. Any other is given `path`, or a new one.

    One that is saved only `once_played` leaves no autosave if nothing is done in it.

    A record is frozen, so it is packed and written in another thread, while the frames go on.
    """

    def __init__(
        self,
        screen: BattleScreen,
        resumed: Record | None = None,
        once_played: bool = False,
        path: Path | None = None,
    ) -> None:
        self._screen = screen
        source = resumed.source if resumed and resumed.match == screen.match else None
        self.path = path or (source if source and folder.is_autosave(source) else folder.new_autosave())
        self._writer = RecordWriter()
        self._scribe = ThreadPoolExecutor(1, "autosave")
        self._writing: Future[str] | None = None
        self._saved_at: object = None
        self._saved_to: object = None
        self._unsaved_for = 0.0
        self._untouched = self._progress if once_played else None
        self._name = ""
        self.is_failing = False  # the last autosave did not reach the disk
        self._has_complained = False
        self._scribe.submit(folder.tidy_up)

    def tools(self) -> Sequence[Action]:
        return (bound("save", "save", "Save"),)

    def do(self, action: str) -> bool:
        if action == "save":
            self.ask_name()
        return action == "save"

    def ask_name(self) -> None:
        """It suggests the last name given, or else one that is free."""
        record = self._screen.record()

        def save(name: str, path: Path) -> None:
            if self._writing:
                self._writing.result()  # the two share one writer
            self._writer.write(path, record)
            self._name = name
            self._screen.toast.say(f"Saved as “{name}”.")

        self._screen.app.open(SaveDialog(self._screen.app, record.summary, self._name, save))

    def update(self, seconds: float) -> None:
        self._unsaved_for += seconds * (self._progress != self._saved_to)
        if self._is_untouched or (self._writing and not self._writing.done()):
            return
        self.wait()
        moment = self._screen.theatre.rules.moment(self._screen.battle.shown)
        turn = moment.round, moment.side, self._screen.battle.over
        if turn != self._saved_at or self._unsaved_for > SECONDS_BETWEEN:
            self._saved_at, self._saved_to, self._unsaved_for = turn, self._progress, 0
            self._writing = self._scribe.submit(self._autosave, self._screen.record())

    def wait(self) -> None:
        """Until the autosave in hand is on the disk."""
        writing, self._writing = self._writing, None
        if writing:
            self._complain(writing.result())

    def close(self) -> None:
        """It may be called again, once the pay and loot that follow the battle are settled."""
        self._scribe.shutdown()
        if not self._is_untouched:
            self._complain(self._autosave(self._screen.record()))

    @property
    def _progress(self) -> object:
        """It differs after anything is done, undone or corrected."""
        game = self._screen.battle.session.game
        return game.end, game.pending

    @property
    def _is_untouched(self) -> bool:
        return self._saved_at is None and self._progress == self._untouched

    def _autosave(self, record: Record) -> str:
        """Returns the fault, if there is one."""
        try:
            self._writer.write(self.path, record)
        except BadInput as error:
            self.is_failing = True
            copy = spare_copy(self.path.name, partial(self._writer.write, record=record))
            return f"{error}{whereabouts(copy)}"
        self.is_failing = False
        return ""

    def _complain(self, fault: str) -> None:
        """Once in a game."""
        if fault and not self._has_complained:
            self._has_complained = True
            if self._screen.app.running:
                self._screen.app.tell(NO_AUTOSAVE, fault)
            else:
                print(f"hoofbeat: {NO_AUTOSAVE}. {fault}", file=sys.stderr)
