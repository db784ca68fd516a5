"""The process: its streams, its signals and its exit status. No traceback gets past this module."""

import signal
import sys
from io import StringIO
from typing import NoReturn

from smartcli.console.signals import Signalled, die_by
from smartcli.history.records import HistoryError


def main() -> NoReturn:
    """Run the command line, and exit."""
    try:
        sys.exit(_run())
    except KeyboardInterrupt:
        die_by(signal.SIGINT)
    except Signalled as signalled:
        die_by(signalled.number)


def _run() -> int:
    # Imported here so that Ctrl-C during start-up is caught too.
    import click

    from smartcli.cli import cli
    from smartcli.console.output import printable
    from smartcli.console.streams import take_over_output

    take_over_output()
    try:
        if sys.stdout is None:
            raise click.ClickException("There is nowhere to write: stdout is closed.")
        try:
            # Left to itself, click would expand ~ and * in arguments, on Windows alone.
            status = cli.main(
                prog_name="smartcli", standalone_mode=False, windows_expand_args=False
            )
        finally:
            sys.stdout.flush()
        return status or 0
    except click.Abort:
        raise KeyboardInterrupt from None
    except click.ClickException as error:
        failure = error
    except HistoryError as error:
        failure = click.ClickException(str(error))
    except OSError as error:
        failure = click.ClickException(f"Input or output failed: {error}")
    except Exception as error:
        failure = click.ClickException(f"You have found a bug in smartcli: {error!r}")

    failure.show(report := StringIO())
    for line in report.getvalue().splitlines():
        click.echo(printable(line), err=True)
    return failure.exit_code


if __name__ == "__main__":
    main()
