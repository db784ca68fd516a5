"""Seating a bot, playing the contest, and dealing with its faults."""

import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from contextlib import closing

import click

from smartcli.console.bot import Fault
from smartcli.console.output import Output, printable, warn
from smartcli.console.progress import with_progress
from smartcli.console.signals import unwinding
from smartcli.dialogues.judge.contest import Bout, Contest
from smartcli.dialogues.judge.report import Scorecard
from smartcli.dialogues.judge.seat import Seat
from smartcli.dialogues.session import Session
from smartcli.engines.text import counted

_MOST_FAULTS = 10  # In a row.
_MOVES_SHOWN = 10
_KEEP_GOING = "To play on after a fault, put --keep-going before the bot's command."


def judge(
    contest: Contest,
    command: Sequence[str],
    seed: str | None,
    timeout: float,
    keep_going: bool,
    **looks: bool,
) -> None:
    """Report on the games played, however the contest ends. Stopping at a fault gives status 1."""
    output, seed = Output(**looks), os.urandom(8).hex() if seed is None else seed
    scorecard = Scorecard(output, contest, seed)
    try:
        with unwinding(), closing(Seat(command, timeout, contest.max_turns)) as seat:
            _play(contest, seat, scorecard, keep_going)
            unasked = seat.leave()
    except Fault as fault:
        scorecard.add_fault(message := f"{str(fault)[0].upper()}{str(fault)[1:]}")
        scorecard.report()
        raise click.ClickException(message) from None
    except (KeyboardInterrupt, click.ClickException):
        scorecard.report()
        raise
    scorecard.report()
    if unasked:
        warn(
            f"Warning: the bot wrote {counted(unasked, 'line')} more than it was asked for,"
            " so its answers may have been out of step. Only moves belong on stdout."
        )


def _play(contest: Contest, seat: Seat, scorecard: Scorecard, keep_going: bool) -> None:
    session = Session(contest.description.name, seat, name="bot")  # With no seed to give away.
    bouts, faults_in_a_row = contest.deal(session, scorecard.seed), 0
    if not contest.chosen:
        bouts = with_progress(bouts, contest.planned, scorecard.output, quiet=0)
    for number, bout in enumerate(bouts, 1):
        seat.fill()
        try:
            bout.play()
            faults_in_a_row = 0
        except Fault as fault:
            message = _account(contest, seat, number, bout, fault)
            if not keep_going:
                raise Fault(f"{message}\n{_KEEP_GOING}") from None
            seat.close()
            faults_in_a_row += 1
            scorecard.add_fault(message)
            if not scorecard.output.json:
                for line in message.split("\n"):
                    warn(line)
        scorecard.add(bout, seat.seconds)
        if faults_in_a_row == _MOST_FAULTS:
            raise click.ClickException(f"Stopped after {_MOST_FAULTS} faults in a row.")


def _account(contest: Contest, seat: Seat, number: int, bout: Bout, fault: Fault) -> str:
    """Say where a fault came, what led to it, and how to see it again."""
    description = contest.description
    puzzle = f", from {bout.secret}" if description.puzzle else ""
    lines = [
        f"Game {number} of {description.name}, turn {description.turns(bout.game) + 1},"
        f" secret {description.secret(bout.game)}{puzzle}: {fault}."
    ]
    if bout.moves:
        lines.append(f"Its last moves: {', '.join(bout.moves[-_MOVES_SHOWN:])}")
        lines.append(f"It was then sent: {seat.last_sent}")
    again = ["smartcli", "judge", description.name, *bout.options, "--timeout", f"{seat.timeout:g}"]
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    lines.append(f"To play it again: {join([*again, '--', *seat.command])}")
    return "\n".join(map(printable, lines))
