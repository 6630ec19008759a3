"""The screen on which one warband is built."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.files.errors import BadInput
from game.rules.skirmish.roster.edits import Edit
from game.rules.skirmish.roster.shopping import Founding
from game.scenarios.skirmish.warbands import Warband, load_warband
from game.ui import keys
from game.ui.app import App, Screen
from game.ui.kit import buttons
from game.ui.kit.buttons import Button
from game.ui.kit.entry import TextEntry
from game.ui.rescue import Salvage
from game.ui.saves.asking import AskWhether
from game.ui.screens import scenery
from game.ui.screens.page import Deed
from game.ui.umpire import spots
from game.ui.warband import frame
from game.ui.warband.dialogs import AskForWords
from game.ui.warband.exits import Exits
from game.ui.warband.founding import ask_for_purse
from game.ui.warband.guide import builders_guide
from game.ui.warband.outfitter import Outfitter
from game.ui.warband.printing import print_sheet
from game.ui.warband.verdict import BREACHES, CAUTION, BreachesPage
from game.ui.warband.workbench import LONGEST_TITLE, NOT_SAVED, Workbench

KEYS = keys.group("builder")
LONGEST_NOTE = 240


class BuilderScreen(Screen):
    """`back` is told the warband's file, if it has one."""

    guide = staticmethod(builders_guide)

    def __init__(self, app: App, bench: Workbench, exits: Exits, back: Callable[[Path | None], None]) -> None:
        self._app, self.bench, self._exits, self._back = app, bench, exits, back
        self._is_abandoned = False
        self.frame = frame.BuilderFrame()
        self.view = Outfitter(app, frame.body_area, self._edit, exits.rule)
        self._deeds: dict[str, Deed] = {
            "back": self._ask_to_leave,
            "undo": bench.undo,
            "redo": bench.redo,
            "save": self._save,
            "print": lambda: print_sheet(app, bench.design.sheet),
            "play": partial(self._go_to_war, exits.play),
            "campaign": partial(self._go_to_war, exits.campaign),
            CAUTION: self._show_caution,
            "name": self._ask_name,
            "summary": self._ask_note,
            "purse": lambda: ask_for_purse(app, bench.design.roster.gold, self._fill_purse),
        }
        self._follow_bench()

    def handle(self, event: pygame.Event) -> None:
        self._follow_bench()
        if key := self.frame.handle(event) or KEYS.own_action(event):
            self._clicked(key)
        else:
            self.view.handle(event)

    def draw(self, surface: pygame.Surface) -> None:
        self._follow_bench()
        surface.blit(scenery.at_dusk(surface.size))
        self.frame.draw(surface)
        self.view.draw(surface)

    def close(self) -> None:
        """The window may be closing, so there is no asking."""
        try:
            if not self._is_abandoned:
                self.bench.rescue()
        except BadInput as error:
            print(f"hoofbeat: {NOT_SAVED}. {self.bench.design.excuse(error)}", file=sys.stderr)

    def salvage(self) -> Salvage | None:
        path = self.bench.rescue() or self.bench.path
        return Salvage("warband", path) if path else None

    def _follow_bench(self) -> None:
        bench, design = self.bench, self.bench.design
        is_saved = bool(bench.path) and not bench.has_changes
        self.frame.values = frame.Framed(design, is_saved, bool(bench.done), bool(bench.undone))
        self.view.show(Founding(design.roster), design.colour)

    def _clicked(self, key: str) -> None:
        if key in self._deeds:
            self._deeds[key]()
        elif rule := spots.rule_at(key):
            self._exits.rule(rule)
        elif key.startswith(BREACHES):
            self._list_breaches()
        elif key.startswith(frame.COLOUR):
            self._change(colour=key.partition(" ")[2])

    def _change(self, **changes: object) -> None:
        self.bench.change(replace(self.bench.design, **changes))

    def _edit(self, edit: Edit) -> None:
        self._change(roster=Founding(self.bench.design.roster).deal(edit).roster)

    def _fill_purse(self, gold: int) -> None:
        self._change(roster=replace(self.bench.design.roster, gold=gold))

    def _ask_name(self) -> None:
        def take(typed: str) -> None:
            if not typed.strip():
                raise BadInput("A warband needs a name.")
            self._change(name=" ".join(typed.split()))

        self._ask("Name the warband", self.bench.design.name, LONGEST_TITLE, take)

    def _ask_note(self) -> None:
        summary = self.bench.design.summary
        self._ask(
            "A note on the warband", summary, LONGEST_NOTE, lambda typed: self._change(summary=typed.strip())
        )

    def _ask(self, title: str, present: str, longest: int, take: Callable[[str], None]) -> None:
        self._app.open(AskForWords(self._app, title, TextEntry(present, max(longest, len(present))), take))

    def _list_breaches(self) -> None:
        self._app.open(BreachesPage(self._app, self.bench.design.breaches, self._exits.rule))

    def _show_caution(self) -> None:
        for caution in list(self.bench.design.cautions.values())[:1]:
            self.view.selected, self.view.tab = caution.who, caution.tab

    def _save(self, then: Callable[[Path], None] = lambda path: None, regardless: Deed | None = None) -> None:
        """If it cannot be saved, the player may go on `regardless`."""
        before = self.bench.path
        try:
            path = self.bench.save()
        except BadInput as error:
            if regardless:
                stay, go = (
                    Button("stay", "Stay", "Esc"),
                    Button("go", "Go on unsaved", "Enter", buttons.BRASS),
                )
                answers = (stay, None), (go, partial(self._abandon, regardless))
                self._app.open(AskWhether(self._app, NOT_SAVED, self.bench.design.excuse(error), *answers))
            else:
                self._app.tell(
                    NOT_SAVED, f"It is still here, just as it was.\n{self.bench.design.excuse(error)}"
                )
            return
        then(path)
        if before and before != path:
            words = (
                f"{before.name} has been changed or removed since it was opened, so this is now {path.name}."
            )
            self._app.tell("Saved in a new file", words)

    def _go_to_war(self, go: Callable[[Warband], None]) -> None:
        if self.bench.design.breaches:
            self._list_breaches()
        else:
            self._save(lambda path: go(load_warband(str(path))), lambda: go(self.bench.design.warband))

    def _abandon(self, leave: Deed) -> None:
        self._is_abandoned = True
        leave()

    def _ask_to_leave(self) -> None:
        if not self.bench.has_changes:
            self._back(self.bench.path)
            return
        words = f"{self.bench.design.name} has changes that are not saved. It need not be legal to be saved."
        answers = (
            (Button("discard", "Discard them"), partial(self._abandon, partial(self._back, self.bench.path))),
            (Button("stay", "Stay", "Esc"), None),
            (Button("save", "Save", "Enter", buttons.BRASS), partial(self._save, self._back)),
        )
        self._app.open(AskWhether(self._app, "Save the changes?", words, *answers))
