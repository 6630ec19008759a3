import errno
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.files.errors import BadInput
from game.files.writing import ABANDONED_AFTER, clear_drafts, write_atomically
from game.scenarios.records import read_record, write_record
from tests.scenarios.records.games import brawl, mid_blow

# It saves one record over another, and hangs with half of the new one on the disk.
SAVER = """
import os, sys, time
from pathlib import Path
from game.scenarios.records import read_record, write_record

def hang(file):
    os.ftruncate(file, os.fstat(file).st_size // 2)
    print("saving", flush=True)
    time.sleep(60)

os.fsync = hang
write_record(Path(sys.argv[2]), read_record(Path(sys.argv[1])))
"""


def test_a_process_killed_while_saving_leaves_the_previous_save_whole(tmp_path):
    newer, save = tmp_path / "newer", tmp_path / "saves" / "game.hoofbeat"
    write_record(newer, brawl())
    write_record(save, mid_blow())
    command, root = [sys.executable, "-c", SAVER, newer, save], Path(__file__).parents[2]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=root) as saver:
        assert saver.stdout.readline() == "saving\n"
        saver.kill()
    assert read_record(save).actions == mid_blow().actions
    (draft,) = set(save.parent.iterdir()) - {save}
    clear_drafts(save.parent)
    assert draft.exists(), "so new a draft may be another window's"
    for path in (draft, save):
        os.utime(path, (time.time() - ABANDONED_AFTER - 1,) * 2)
    clear_drafts(save.parent)
    assert list(save.parent.iterdir()) == [save]


def test_a_full_disk_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full(file):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_atomically(tmp_path / "file", b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadInput, match="file: cannot be written: No space left"):
        write_atomically(tmp_path / "file", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [(".", "not an ordinary file"), ("file/below", "a file stands where"), ("a\0b", "cannot be the name")],
)
def test_places_that_cannot_be_written(tmp_path, name, cause):
    (tmp_path / "file").touch()
    with pytest.raises(BadInput, match=cause):
        write_atomically(tmp_path / name, b"")


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_a_link_is_written_through(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "file")
    write_atomically(tmp_path / "link", b"new")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "file").read_bytes() == b"new"
