"""The process: its streams, its signals and its exit status. No traceback gets past this module."""

import gc
import os
import signal
import sys
from contextlib import suppress
from io import StringIO, TextIOWrapper
from typing import NoReturn


def main() -> NoReturn:
    """Run the command line, and exit."""
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # End silently if the reader goes away.
    try:
        sys.exit(_run())
    except KeyboardInterrupt:
        _die_by_sigint()


def _run() -> int:
    # Imported here so that Ctrl-C during start-up is caught too. Modules are never garbage, and
    # keeping the collector away from them saves about a tenth of a short run.
    gc.disable()
    import click

    from smartcli.cli import cli
    from smartcli.console.output import printable

    gc.freeze()
    gc.enable()
    try:
        if sys.stdout is None:
            raise click.ClickException("There is nowhere to write: stdout is closed.")
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            return cli.main(prog_name="smartcli", standalone_mode=False) or 0
        finally:
            sys.stdout.flush()
    except click.Abort:
        raise KeyboardInterrupt from None
    except click.ClickException as error:
        failure = error
    except OSError as error:
        # Python flushes stdout again on its way out, and would complain if that failed too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        failure = click.ClickException(f"Input or output failed: {error}")
    except Exception as error:
        failure = click.ClickException(f"You have found a bug in smartcli: {error!r}")

    failure.show(report := StringIO())
    with suppress(OSError):  # If stderr fails too, the status must do.
        for line in report.getvalue().splitlines():
            click.echo(printable(line), err=True)
    return failure.exit_code


def _die_by_sigint() -> NoReturn:
    """A shell stops its loop only if the signal itself ended us; status 130 would not do."""
    if os.name == "posix":
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.raise_signal(signal.SIGINT)
    sys.exit(128 + signal.SIGINT)


if __name__ == "__main__":
    main()
