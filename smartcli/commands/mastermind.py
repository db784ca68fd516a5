"""smartcli mastermind"""

from typing import Any

import click

from smartcli.commands import judging, options
from smartcli.commands.pages import GameCommand, examples
from smartcli.commands.values import COUNT, one_to
from smartcli.engines.mastermind import MAX_PEGS, USUAL_TRIES, Size, parse_code
from smartcli.engines.palette import GAME_COLORS, Code
from smartcli.engines.text import counted, listing

PEGS = one_to(MAX_PEGS, lambda count: counted(count, "peg"))
COLORS = one_to(len(GAME_COLORS), lambda count: listing(list(GAME_COLORS)[:count]))


@click.command(
    cls=GameCommand,
    epilog=examples("mastermind", "mastermind --name Ann --pegs 4 --colors 6 --review"),
)
@click.option("--pegs", type=PEGS, help="The length of the code.")
@click.option("--colors", type=COLORS, help="How many colors it may use.")
@click.option(
    "--secret",
    "secrets",
    metavar="CODE|ask",
    multiple=True,
    help="The code to hide; repeat it for later games. Or ask a friend for each.",
)
@options.flag("--review", "Go over your guesses after each game.")
@options.resume_option
@options.game_options
@click.option("--games", type=COUNT, help="Play this many games without asking.")
def mastermind(
    pegs: int | None,
    colors: int | None,
    secrets: tuple[str, ...],
    review: bool,
    games: int | None,
    **shared: Any,
) -> None:
    """Break a code of colored pegs in ten tries.

    Type a code as 1122, rrgg or red red green green, or type nudge or hint. The name, pegs and
    colors are asked for unless options give them, or it is --daily at a terminal.
    """
    from smartcli.dialogues.mastermind.series import Series, play

    options.forbid("--resume", "--pegs", "--colors", "--secret")
    ask = options.wants_to_ask(secrets)
    codes = [] if ask else [_parse_secret(secret, pegs, colors) for secret in secrets]
    session = options.open_session("mastermind", **shared)
    play(session, pegs, colors, Series(codes, ask, review, games))


@judging.command("mastermind -- python3 examples/mastermind_bot.py")
@click.option("--pegs", type=PEGS, default=Size().pegs, help="The length of the code.")
@click.option("--colors", type=COLORS, default=Size().colors, help="How many colors it may use.")
@judging.games_option
@judging.secret_option
@judging.bot_options
def judged(
    pegs: int, colors: int, games: int | None, secrets: tuple[str, ...], **shared: Any
) -> None:
    """Judge a codebreaker."""
    from smartcli.dialogues.judge import contest, run
    from smartcli.dialogues.mastermind.game import GAME, Settings

    options.forbid("--secret", "--games")
    chosen = [_parse_secret(secret, pegs, colors) for secret in secrets]
    settings = Settings(pegs, colors, False)
    run.judge(contest.series(GAME, settings, games, USUAL_TRIES, chosen), **shared)


def _parse_secret(text: str, pegs: int | None, colors: int | None) -> Code:
    if not (pegs and colors):
        raise click.UsageError("--secret needs both --pegs and --colors.")
    with options.blaming("'--secret'"):
        return parse_code(text, Size(pegs, colors))
