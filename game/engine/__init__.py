"""Requests, the resolver, dice, odds and records. It knows no rule and no table."""
