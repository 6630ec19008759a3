"""The AI that builds a warband, and looks after it between battles."""
