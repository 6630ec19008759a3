"""What a battle's rulings are about, for the umpire's titles. The first that fits is taken."""

from game.ui.umpire.ruling import Subject

SUBJECTS = (
    Subject("monster.masterless", plain=True),
    Subject("battle.cannon", stepwise=True),
    Subject("battle.stone-thrower", stepwise=True),
    Subject("battle.bolt-thrower", stepwise=True),
    Subject("battle.breath", stepwise=True),
    Subject("battle.shoot", "Shooting", stepwise=True),
    Subject("battle.melee", "Melee"),
    Subject("battle.result"),
    Subject("battle.victory"),
    Subject("battle.move", plain=True),
    Subject("battle.deploy", plain=True),
    Subject("battle.turn", plain=True),
)
