"""Seating a bot, playing the contest, and dealing with its faults."""

import os
from collections.abc import Sequence
from contextlib import closing

import click

from smartcli.console.bot import Fault, StrayLine
from smartcli.console.output import Output, printable, warn
from smartcli.console.progress_bar import with_progress
from smartcli.console.signals import unwinding
from smartcli.dialogues.judge.contest import BotGame, Contest
from smartcli.dialogues.judge.report import Scorecard
from smartcli.dialogues.judge.seat import Seat
from smartcli.dialogues.quoting import shell_line
from smartcli.dialogues.session import Session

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
    """Report on the games played, however the contest ends.

    The status is 1 if a fault ends it, or if the bot wrote a stray line at any time.
    """
    output, seed = Output(**looks), os.urandom(8).hex() if seed is None else seed
    scorecard = Scorecard(output, contest, seed)
    try:
        with unwinding(), closing(Seat(command, timeout, contest.max_turns)) as seat:
            _play(contest, seat, scorecard, keep_going)
            seat.dismiss_bot()
    except Fault as fault:  # It came before a game or after the last.
        scorecard.add_fault(fault, message := f"{str(fault)[0].upper()}{str(fault)[1:]}")
        scorecard.report()
        raise click.ClickException(message) from None
    except (KeyboardInterrupt, click.ClickException):
        scorecard.report()
        raise
    scorecard.report()
    if scorecard.is_in_doubt:
        raise click.ClickException("The bot wrote more lines on stdout than it was asked for.")


def _play(contest: Contest, seat: Seat, scorecard: Scorecard, keep_going: bool) -> None:
    session = Session(contest.description.name, seat, name="bot")  # With no seed to give away.
    bot_games, faults_in_a_row = contest.deal(session, scorecard.seed), 0
    if not contest.chosen:
        bot_games = with_progress(bot_games, contest.planned, scorecard.output, quiet=0)
    for number, bot_game in enumerate(bot_games, 1):
        seat.running_bot()
        try:
            bot_game.play()
            faults_in_a_row = 0
        except Fault as fault:
            message = _describe_fault(
                contest, seat, number, bot_game, fault, after_a_fault=scorecard.faults > 0
            )
            if not keep_going:
                scorecard.add_fault(fault, message := f"{message}\n{_KEEP_GOING}")
                raise click.ClickException(message) from None
            seat.close()
            faults_in_a_row += 1
            scorecard.add_fault(fault, message)
            for line in message.split("\n"):  # On stderr, it follows the bot's own last words.
                warn(line)
        scorecard.add(bot_game, seat.seconds)
        if faults_in_a_row == _MOST_FAULTS:
            raise click.ClickException(f"Stopped after {_MOST_FAULTS} faults in a row.")


def _describe_fault(
    contest: Contest, seat: Seat, number: int, bot_game: BotGame, fault: Fault, after_a_fault: bool
) -> str:
    """Say where a fault came, what led to it, and how to see it again."""
    description = contest.description
    puzzle = f", from {bot_game.secret}" if description.puzzle else ""
    lines = [
        f"Game {number} of {description.name}, turn {description.turns(bot_game.game) + 1},"
        f" secret {description.secret(bot_game.game)}{puzzle}: {fault}."
    ]
    if bot_game.moves:
        lines.append(f"Its last moves: {', '.join(bot_game.moves[-_MOVES_SHOWN:])}")
    if bot_game.moves and not isinstance(fault, StrayLine):  # That is found before we send.
        lines.append(f"It was then sent: {seat.last_sent}")
    judge, timeout = ["smartcli", "judge", description.name], ["--timeout", f"{seat.timeout:g}"]
    so_far = [*bot_game.so_far, "--keep-going"] if after_a_fault else bot_game.so_far
    lines += _replay(
        "To play it again", [*judge, *(bot_game.alone or so_far), *timeout], seat.command
    )
    if bot_game.alone and number > 1:  # A bot may fail only because of an earlier game.
        lines += _replay("To play the run up to it", [*judge, *so_far, *timeout], seat.command)
    return "\n".join(map(printable, lines))


def _replay(label: str, judge: list[str], bot: Sequence[str]) -> list[str]:
    """Return a line with the command that runs the judge on the bot, if one can be written."""
    if whole := shell_line([*judge, "--", *bot]):
        return [f"{label}: {whole}"]
    start = shell_line([*judge, "--"])
    return [f"{label}: {start} and then your bot's command"] if start else []
