"""The `operation-bridge` command."""

from typing import Annotated

import typer

from .. import __version__
from .check import check
from .ha_app import run_app
from .health import health
from .history import history
from .recover import recover
from .run import run
from .simulate import simulate

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    # A pretty traceback would show local variables, a password among them.
    pretty_exceptions_enable=False,
)
for command in (run, simulate, check, history, recover, health):
    app.command()(command)
app.command("app", hidden=True)(run_app)


def _show_version(asked: bool) -> None:
    if asked:
        print(__version__)
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Deck, banker, timekeeper and referee for the board game Operation, over MQTT."""


def main() -> None:
    app(prog_name="operation-bridge")
