"""Seating a bot, playing the contest, and dealing with its faults."""

import os
from collections.abc import Sequence
from contextlib import closing

import click

from smartcli.console.bot import Fault
from smartcli.console.output import Output, warn
from smartcli.console.progress import with_progress
from smartcli.console.signals import unwinding
from smartcli.dialogues.judge.contest import Bout, Contest
from smartcli.dialogues.judge.report import Scorecard
from smartcli.dialogues.judge.seat import Seat
from smartcli.dialogues.session import Session
from smartcli.engines.text import counted


def judge(
    contest: Contest,
    command: Sequence[str],
    seed: str | None,
    timeout: float,
    **looks: bool,
) -> None:
    """Report on the games played, however the contest ends. Stopping at a fault gives status 1."""
    output, seed = Output(**looks), os.urandom(8).hex() if seed is None else seed
    scorecard = Scorecard(output, contest, seed)
    try:
        with unwinding(), closing(Seat(command, timeout, contest.max_turns)) as seat:
            _play(contest, seat, scorecard)
            unasked = seat.leave()
    except Fault as fault:
        scorecard.add_fault(message := f"{str(fault)[0].upper()}{str(fault)[1:]}")
        scorecard.report()
        raise click.ClickException(message) from None
    except KeyboardInterrupt:
        scorecard.report()
        raise
    scorecard.report()
    if unasked:
        warn(
            f"Warning: the bot wrote {counted(unasked, 'line')} more than it was asked for,"
            " so its answers may have been out of step. Only moves belong on stdout."
        )


def _play(contest: Contest, seat: Seat, scorecard: Scorecard) -> None:
    session = Session(contest.description.name, seat, name="bot")  # With no seed to give away.
    bouts = contest.deal(session, scorecard.seed)
    bouts = with_progress(bouts, contest.planned, scorecard.output, quiet=0)
    for number, bout in enumerate(bouts, 1):
        seat.fill()
        try:
            bout.play()
        except Fault as fault:
            raise Fault(_account(contest, number, bout, fault)) from None
        scorecard.add(bout, seat.seconds)


def _account(contest: Contest, number: int, bout: Bout, fault: Fault) -> str:
    """Say where a fault came."""
    description = contest.description
    puzzle = f", from {bout.secret}" if description.puzzle else ""
    return (
        f"Game {number} of {description.name}, turn {description.turns(bout.game) + 1},"
        f" secret {description.secret(bout.game)}{puzzle}: {fault}."
    )
