"""Records: a save and a replay are the same file."""

from game.scenarios.records.envelope import SUFFIX, looks_like_a_record, read_summary
from game.scenarios.records.file import RecordWriter, read_record, write_record
from game.scenarios.records.record import Record, Resumed
from game.scenarios.records.summary import Summary

__all__ = [
    "SUFFIX",
    "Record",
    "RecordWriter",
    "Resumed",
    "Summary",
    "looks_like_a_record",
    "read_record",
    "read_summary",
    "write_record",
]
