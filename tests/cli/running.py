"""Runs a command as a user would, in this process."""

import json
import sys
from typing import NamedTuple

import pytest

from game.cli import main


class Done(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


def run(capsys, *words):
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as stopped:
        patch.setattr(sys, "argv", ["hoofbeat", *map(str, words)])
        main()
    return Done(stopped.value.code, *capsys.readouterr())
