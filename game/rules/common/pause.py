"""The question at which a game of any ruleset waits, while its table is being edited."""

from game.engine.requests import Choose, Option

SANDBOX = "sandbox"  # stands where a rule's id would: on an edit, its refusal, and the pause that follows it
PLAY_ON = "play"


def request_to_play_on(side: int) -> Choose:
    options = Option(PLAY_ON, "Play on"), Option("wait", "Not yet")
    return Choose(SANDBOX, side, "The table is set.", PLAY_ON, options)
