"""What a skirmish's rulings are about, for the umpire's titles. The first that fits is taken."""

from game.ui.umpire.ruling import Subject

SUBJECTS = (
    Subject("whoa-boy.roll", "Whoa Boy!"),
    Subject("mule.stubborn"),
    Subject("cavalry.running-dismount"),
    Subject("whip.disarm"),
    Subject("whip.reach"),
    Subject("magic.cast", "Spell"),
    Subject("shoot.hit", "Shot"),
    Subject("shoot.sight", "Shot"),
    Subject("warband.animosity", "Animosity"),
    Subject("melee.hit", "Melee"),
    Subject("melee.downed", "Melee"),
    Subject("melee.order", "Melee"),
    Subject("charge.intercept", "Intercepted"),
    Subject("charge.declare", "Charge"),
    Subject("charge.failed", "Failed charge"),
    Subject("train.exit"),
    Subject("cavalry.athletic-mount"),
    Subject("move.walk", plain=True),
    Subject("move.run", plain=True),
    Subject("move.crawl", plain=True),
    Subject("gear.burden", plain=True),
    Subject("mount.leap", plain=True),
    Subject("melee.leave", plain=True),
    Subject("turn.sequence", plain=True),
    Subject("finders.deploy", plain=True),
    Subject("train.deploy", plain=True),
    Subject("handler.stubborn", plain=True),
)
