import json

import pytest

from game.engine.shelf import Packer, ShelfError, Unpacker, types_within
from game.rules.battle import state as battle
from game.rules.hex import state as hexes
from game.rules.skirmish import state as skirmish


@pytest.mark.parametrize("ruleset", [skirmish, hexes, battle])
def test_a_task_is_stored_plainly_and_checked_against_its_own_ruleset(ruleset):
    do, types = next(iter(ruleset.Do)), types_within(ruleset.Task)
    packer = Packer(types)
    packed = packer.pack(ruleset.task(do, 3))
    shelf = [json.loads(bytes(entry)) for entry in packer.shelf]
    assert shelf == [{"is": "Task", "do": do.value, "args": [3]}]
    assert Unpacker(shelf, types).unpack(packed, ruleset.Task).do is do
    with pytest.raises(ShelfError, match="juggle"):
        Unpacker([shelf[0] | {"do": "juggle"}], types)
