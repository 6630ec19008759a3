"""Commands that the user can paste, whether Hoofbeat is installed or run from a clone."""

import os
import shlex
import sys
from pathlib import Path


def command_line(*words: str, folder: Path = Path()) -> str:
    """As it would be typed in that folder."""
    started = Path(sys.argv[0]).absolute()
    launcher = started.with_name("run.py")
    if started.name != "main.py" or not launcher.is_file():
        return shlex.join(["hoofbeat", *words])
    script = launcher.name if launcher.parent == folder.absolute() else str(launcher)
    return shlex.join(["python" if os.name == "nt" else "python3", script, *words])
