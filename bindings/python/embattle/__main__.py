"""Lets `python -m embattle` stand for the `embattle` command."""

from embattle.cli import main

main()
