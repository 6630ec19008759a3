"""The campaign in the window. It decides nothing: it shows a campaign's season, journal and question."""
