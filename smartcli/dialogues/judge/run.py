"""Seating a bot, playing the contest, and stopping at its first fault."""

import sys
from collections.abc import Sequence
from contextlib import closing
from typing import Any

import click

from smartcli.console.bot import Bot, Fault
from smartcli.console.output import Output, warn
from smartcli.console.signals import unwinding
from smartcli.console.streams import is_terminal
from smartcli.dialogues.judge.contests import Contest
from smartcli.dialogues.judge.report import Scorecard
from smartcli.dialogues.judge.seat import Seat
from smartcli.dialogues.session import Session
from smartcli.engines.chance import Chance
from smartcli.engines.text import counted


def judge(
    output: Output, contest: Contest, command: Sequence[str], seed: str, timeout: float
) -> None:
    """Report on the games played, however the contest ends. A fault gives status 1."""
    scorecard = Scorecard(output, contest, seed)
    try:
        with unwinding(), closing(Bot(command, timeout)) as bot:
            _play(output, contest, bot, seed, scorecard)
    except Fault as fault:
        message = str(fault)
        message = f"{message[0].upper()}{message[1:]}."
        output.emit("fault", message=message)
        scorecard.report()
        raise click.ClickException(message) from None
    except KeyboardInterrupt:
        scorecard.report()
        raise
    scorecard.report()
    if bot.unasked:
        warn(
            f"Warning: the bot wrote {counted(bot.unasked, 'line')} more than it was asked for,"
            " so its answers may have been out of step. Only moves belong on stdout."
        )


def _play(output: Output, contest: Contest, bot: Bot, seed: str, scorecard: Scorecard) -> None:
    progress = click.progressbar(
        length=contest.games,
        file=sys.stderr,
        hidden=not is_terminal(sys.stderr) or (output.json and is_terminal(sys.stdout)),
    )

    def count(ending: dict[str, Any]) -> None:
        scorecard.add(ending)
        progress.update(1)

    seat = Seat(bot, contest.max_turns, count)
    session = Session(contest.game, seat, "bot")
    session.chance = Chance(seed)  # The session is not told the seed, so no event can give it away.
    try:
        with progress:
            contest.play(session)
    except Fault as fault:
        turn, secret = contest.where()
        number = scorecard.games + 1
        raise Fault(
            f"game {number} of {contest.game}, turn {turn}, secret {secret}: {fault}"
        ) from None
    seat.leave()
