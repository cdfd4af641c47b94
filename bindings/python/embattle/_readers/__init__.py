"""Readers of the files that gamers already have. Each gives the tree that the core reads."""
