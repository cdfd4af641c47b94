"""The `embattle` command: a thin layer on the package, with one module for each subcommand."""

import io
import sys
import warnings
from typing import Annotated

import typer

import embattle
from embattle.cli import check, convert, examples, odds, play, run, simulate, tune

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
    check.check,
    convert.convert,
    examples.examples,
):
    app.command()(command)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"embattle {embattle.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def main() -> None:
    """Exits with 0, or 1 for refused input, or 2 for a wrong call."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("default", embattle.ScenarioWarning)
            warnings.showwarning = lambda message, *_, **__: print(
                f"warning: {message}", file=sys.stderr
            )
            app(prog_name="embattle")
    except embattle.Error as error:
        sys.exit(f"error: {error}")
