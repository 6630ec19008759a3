"""What happens between skirmishes: the aftermath of each, the market, and the race for renown."""
