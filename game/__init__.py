"""Hoofbeat: a tabletop skirmish game in which one resolver rules on everything."""
