"""A newcomer who clicks where the coach points, and knows nothing else."""

from game.ui.first_game.coach import Coach
from tests.ui.driver import BattleDriver


class Pupil(BattleDriver):
    @property
    def coach(self):
        return next(each for each in self.screen.fittings if isinstance(each, Coach))

    @property
    def saying(self):
        return self.coach.card.values

    def wait(self):
        """Until the card has a button, and all is still."""
        self.frame(seconds=1)
        self.until(lambda: self.saying.buttons and not (self.camera.moving or self.battle.guarded), seconds=1)

    def press_card(self, key):
        self.click_spot(self.coach.card, key)
        self.wait()

    def obey(self):
        if self.coach.note:
            self.press_card("next")
        else:
            self.click(self.coach.finger.at.center)
            self.wait()
