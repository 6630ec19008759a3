"""Records: a save and a replay are the same file."""

from game.scenarios.records.file import SUFFIX, RecordWriter, read_record, write_record
from game.scenarios.records.record import Record, Resumed

__all__ = ["SUFFIX", "Record", "RecordWriter", "Resumed", "read_record", "write_record"]
