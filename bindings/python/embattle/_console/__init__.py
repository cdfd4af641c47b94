"""Umpiring a game in the terminal, for `embattle play`."""
