"""The `embattle` command: a thin layer on the package, with one module for each subcommand."""

import sys
import warnings
from typing import Annotated

import typer

import embattle
from embattle._text.terminal import complain, say
from embattle.cli import (
    balance,
    check,
    convert,
    examples,
    explain,
    odds,
    play,
    run,
    simulate,
    streams,
    survey,
    tune,
)

app = typer.Typer(
    help="Deployment, hidden forces, objectives and reserves for tabletop wargames.\n\n"
    "Example: embattle run crossroads --seed 7",
    no_args_is_help=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for command in (
    run.run,
    play.play,
    odds.odds,
    tune.tune,
    simulate.simulate,
    survey.survey,
    balance.balance,
    explain.explain,
    check.check,
    convert.convert,
    examples.examples,
):
    app.command()(command)


def _show_version(asked: bool) -> None:
    if asked:
        say(f"embattle {embattle.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def main() -> None:
    """Exits with 0, or 1 for refused input or failed output, or 2 for a wrong call."""
    streams.prepare()
    try:
        _run()
    except BrokenPipeError:  # its reader has had enough, as `head` does
        sys.exit(1)
    except (embattle.Error, OSError) as error:
        complain(f"error: {streams.described(error) if isinstance(error, OSError) else error}")
        sys.exit(1)
    finally:
        streams.settle(sys.stdout)
        streams.settle(sys.stderr)


def _run() -> None:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("default", embattle.ScenarioWarning)
            warnings.showwarning = lambda message, *_, **__: complain(f"warning: {message}")
            app(prog_name="embattle")
    finally:
        sys.stdout.flush()
