"""An experiment while it is being chosen: a draft, and how it is to be tested."""

from collections.abc import Mapping

from game.ai import DEFAULT_LEVEL
from game.files.errors import BadInput, within
from game.lab.batch import WARBANDS
from game.lab.experiment import MOST_GAMES, Request, Sweep
from game.lab.witnesses import witness_of
from game.scenarios.scenario import Force, Scenario
from game.ui.kit.entry import TextEntry
from game.ui.kit.text import plain
from game.ui.screens.draft import Draft, Switch, switch_for
from game.ui.screens.players import SIDE_NAMES

USUAL_GAMES = "100"
MOST_TICKED_AT_FIRST = 5
# The options' own labels are sentences. One that is not listed goes by its name.
SHORT_LABELS = {"whoa-boy-on": "Whoa Boy!", "mounts-are-large": "Large targets", "preset": "Rules"}


class Plan:
    """`subjects` can be swept, and `swept` names the one that is, if any.

    Its `values` are those ticked, or for a number those `typed`.
    """

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.levels = [DEFAULT_LEVEL, DEFAULT_LEVEL]
        self.games, self.typed = TextEntry(USUAL_GAMES), TextEntry()
        self.swap = self.balance = False
        self.subjects: dict[str, Switch] = {}
        self.swept = ""
        self.values: set[str] = set()
        self._scenario: Scenario | None = None
        self._forces: Mapping[str, Force] = {}

    @property
    def game_count(self) -> int | None:
        """None while what is typed will not do."""
        digits = self.games.text.strip().replace(",", "")
        return int(digits) if digits.isdecimal() and 1 <= int(digits) <= MOST_GAMES else None

    @property
    def batches(self) -> int:
        """0 while a sweep has too few values."""
        try:
            return max((len(sweep.values) for sweep in self._sweeps()), default=1)
        except BadInput:
            return 0

    def take_up(self, draft: Draft) -> None:
        """The forces are looked for again, since the user may have built another."""
        self.draft, self._scenario = draft, None

    def follow_draft(self) -> bool:
        """True if its scenario is another, or has been read again. A sweep stays as far as it still fits."""
        if self.draft.scenario is self._scenario:
            return False
        self._scenario, self.subjects = self.draft.scenario, {}
        self._forces = self.draft.named_forces()
        forces = {name: force.name for name, force in self._forces.items()}
        kind = witness_of(self._scenario.ruleset).terms.force
        subjects = [
            *map(switch_for, self._scenario.own_offers()),
            *(
                Switch(name, f"{side} {kind}", forces)
                for name, side in zip(WARBANDS, SIDE_NAMES, strict=True)
                if forces
            ),
            *(
                switch_for(offer)._replace(label=SHORT_LABELS.get(offer.name, plain(offer.name)))
                for offer in self._scenario.rule_offers()
            ),
        ]
        self.subjects = {subject.name: subject for subject in subjects}
        if self.swept not in self.subjects:
            self.swept = ""
        elif choices := self.subjects[self.swept].choices:
            self.values = self.values & set(choices) or self._first_ticked()
        return True

    def sweep(self, name: str) -> None:
        self.swept = name
        self.typed.set("")
        self.values = self._first_ticked() if name else set()

    def request(self) -> Request:
        """It names only what differs from the scenario's file, so that its command is short."""
        draft, scenario = self.draft, self.draft.scenario
        if draft.fault:
            raise BadInput(draft.fault)
        if (games := self.game_count) is None:
            raise BadInput(f"games: give a number from 1 to {MOST_GAMES:,}, not {self.games.text!r}.")
        options = {
            offer.name: draft.options[offer.name]
            for offer in scenario.offers()
            if draft.options[offer.name] != offer.default and offer.name != self.swept
        }
        one, other = self.levels
        return Request(
            draft.match().scenario,
            games,
            draft.chosen_seed(),
            (one, other),
            self.swap,
            () if self._has_its_own_forces() else self.draft.force_names(),
            options,
            self._sweeps(),
            self.balance and bool(self.swept),
        )

    def _has_its_own_forces(self) -> bool:
        try:
            return list(self.draft.scenario.setup((), self.draft.options).forces) == self.draft.forces
        except BadInput:
            return not self._forces

    def _sweeps(self) -> tuple[Sweep, ...]:
        if not (subject := self.subjects.get(self.swept)):
            return ()
        with within(subject.label):
            if not subject.choices:
                return (Sweep.parse(f"{subject.name}={self.typed.text}"),)
            if len(self.values) < 2:
                raise BadInput("tick two or more values to compare.")
        ticked, present = (value for value in subject.choices if value in self.values), self._present_value()
        return (Sweep(subject.name, tuple(sorted(ticked, key=lambda value: value != present))),)

    def _present_value(self) -> str:
        """Of what is swept. The others are compared with it."""
        if self.swept in WARBANDS:
            return self.draft.force_names()[WARBANDS.index(self.swept)]
        return self.draft.options[self.swept]

    def _first_ticked(self) -> set[str]:
        """Of the forces only the present one, and of an option's values the nearest few."""
        choices, present = list(self.subjects[self.swept].choices), self._present_value()
        if self.swept in WARBANDS:
            return {present}
        place = choices.index(present) if present in choices else 0
        return set(sorted(choices, key=lambda each: abs(choices.index(each) - place))[:MOST_TICKED_AT_FIRST])
