"""The files of the giants' rules: forces, scenarios, lessons and odds."""
