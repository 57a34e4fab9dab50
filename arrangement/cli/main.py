"""The entry point: finds the subcommand, and turns each error into one line and an exit status."""

import gc
import io
import os
import signal
import sys
from importlib import import_module

import click

from arrangement import __version__
from arrangement.errors import ArrangementError, InputError, printable

# The summaries are here so that --help imports no subcommand.
COMMANDS = {
    "hyperplanes": "List the hyperplanes of an arrangement.",
    "count": "Count regions and faces, without listing them.",
    "regions": "List the regions, each with its order and its U_t.",
    "polytope": "Compute U_t from a utility or from an order.",
    "nest": "Follow U_1, U_2, ... towards the limit vector.",
    "shrinkage": "Study how fast U_t shrinks for random utilities.",
    "separate": "Find the least date at which two utilities disagree.",
    "check": "Test an order, or some comparisons, for a utility.",
    "infer": "Find the utilities that explain observed choices.",
    "explore": "Write an interactive page of the cells.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"arrangement.cli.commands.{cmd_name}").command
        command.help = "\n\n".join([COMMANDS[cmd_name], *filter(None, [command.callback.__doc__])])
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
def cli() -> None:
    """Exact hyperplane arrangements, orders on multisets, and their utility polytopes."""


def run(arguments: list[str]) -> int:
    """Run the command, and return its exit status."""
    from arrangement.cli.output import terminal

    try:
        with terminal.progress_shown():
            return cli.main(arguments or ["--help"], "arrangement", standalone_mode=False) or 0
    except (click.ClickException, InputError) as error:
        message = error.format_message() if isinstance(error, click.ClickException) else str(error)
        status = 2
    except (ArrangementError, OSError) as error:
        message, status = str(error), 1
    except MemoryError:
        message, status = "out of memory", 1
    except (click.Abort, KeyboardInterrupt):
        message, status = "interrupted", 130
    print(f"error: {printable(' '.join(message.split()))}", file=sys.stderr)
    return status


def main() -> None:
    # Nothing here multiplies floats, and starting OpenBLAS's threads delays every command.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(50_000)  # or a tenth of start-up goes to collecting among the imports
    sys.set_int_max_str_digits(0)  # inputs have limits of their own
    os.environ.setdefault("DASK_LOGGING__DISTRIBUTED", "critical")  # failures get one line here
    # Batch systems stop a job with SIGTERM, which must clean up as Ctrl-C does.
    for stop in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(stop) is signal.SIG_DFL:
            signal.signal(stop, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = run(sys.argv[1:])
    except SystemExit:  # click's way out when the reader of a pipe has gone
        status = 0
    if status == 130:
        from multiprocessing import active_children

        for child in active_children():
            child.kill()
        os._exit(status)  # without waiting for a thread that is compiling
    gc.freeze()  # spares the exit a long collection of numba's objects
    sys.exit(status)
