"""Computer players. They answer the same requests as a person."""
