"""Lessons: a staged position, orders, forced dice and captions. Each is a test and a demonstration."""
