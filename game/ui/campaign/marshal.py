"""Sees that each battle of a campaign is fought, and that its result comes back."""

from collections.abc import Callable
from pathlib import Path

from game.campaign.running import OVERTAKEN, Campaign, Wait
from game.files.errors import BadInput
from game.files.writing import set_aside
from game.scenarios.match import PERSON
from game.scenarios.records import Record, write_record
from game.ui.app import App
from game.ui.campaign import field
from game.ui.campaign.courier import Courier
from game.ui.campaign.eve import FIGHT, SETTLE
from game.ui.kit import buttons
from game.ui.kit.buttons import Button
from game.ui.saves.asking import AskWhether
from game.ui.screens.page import Deed

NOT_YET = Button("no", "Not yet", "Esc", buttons.BRASS)

# Opens the battle screen, given who leads our side, and the record if it has begun.
ToTable = Callable[[str, Record | None], None]


class Marshal:
    """It calls `changed` whenever there is something new to show."""

    def __init__(self, app: App, campaign: Campaign, to_table: ToTable, changed: Deed) -> None:
        self._app, self._campaign, self._to_table, self._changed = app, campaign, to_table, changed
        self.courier = Courier()

    def give_battle(self, way: str) -> None:
        """One that has begun goes on from its record, whichever way is asked for."""
        if self._campaign.is_overtaken:  # its autosave would write over the other window's battle
            self._app.tell("The battle cannot go on here", OVERTAKEN)
            return
        try:
            record = field.begun(self._campaign)
        except BadInput as error:
            self._offer_a_fresh_start(error)
            return
        if way == SETTLE.key:
            self.courier.send(self._campaign.fixture, record)
            self._changed()
        else:
            self._to_table(PERSON if way == FIGHT.key else self._campaign.terms.level, record)

    def update(self) -> None:
        campaign, bulletin = self._campaign, self.courier.bulletin
        if record := self.courier.news():
            is_ours, path = campaign.waits_for is Wait.BATTLE, field.path_of(campaign, campaign.season.round)
            campaign.conclude(record)
            self._changed()
            if is_ours and not campaign.trouble:
                self._keep_replay(path, record)
        elif campaign.waits_for is Wait.RIVALS_BATTLE and not self.courier.is_away:
            self.courier.send(campaign.fixture)
        if self.courier.bulletin != bulletin:
            self._changed()

    def _keep_replay(self, path: Path, record: Record) -> None:
        try:
            write_record(path, record)
        except BadInput as error:
            self._app.tell(
                "The replay is not saved", f"The result stands, and the campaign is saved.\n{error}"
            )

    def _offer_a_fresh_start(self, error: BadInput) -> None:
        def start_afresh() -> None:
            set_aside(field.path_of(self._campaign, self._campaign.season.round))
            self._changed()

        words = f"{error}\nThe file can be set aside, and the battle begun again with the same dice."
        answers = (Button("yes", "Set it aside"), start_afresh), (NOT_YET, None)
        self._app.open(AskWhether(self._app, "The battle cannot go on", words, *answers))
