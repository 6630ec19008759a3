"""What the figures were taken on."""

import os
import platform
import re
import time
import timeit
from pathlib import Path

YARDSTICK = "sum(i*i for i in range(10000))"
CPU_INFO = Path("/proc/cpuinfo")


def description():
    microseconds = min(timeit.repeat(YARDSTICK, timer=time.process_time, number=20, repeat=5)) / 20 * 1e6
    load = f", load {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
    return (
        f"{_processor()}, {os.cpu_count()} cores{load}; {platform.system()}, "
        f"Python {platform.python_version()}, video driver {os.environ['SDL_VIDEODRIVER']}\n"
        f"{YARDSTICK} takes {microseconds:.0f} microseconds"
    )


def _processor():
    named = CPU_INFO.exists() and re.search(r"model name\s*: (.+)", CPU_INFO.read_text())
    return named[1] if named else platform.processor() or platform.machine()
