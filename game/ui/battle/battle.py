"""A person's controls in a battle of regiments."""

from game.rules.battle.orders import EndPhase
from game.rules.battle.state import State
from game.ui.play.battle import Battle


class RegimentalBattle(Battle[State]):
    def go_on(self) -> str | None:
        if self._in_hand is None or self.guarded:
            return super().go_on()
        self.answer(EndPhase())
        return None

    def way_on(self) -> tuple[str, bool]:
        return ("End phase", True) if self._in_hand else super().way_on()


BATTLE = RegimentalBattle
