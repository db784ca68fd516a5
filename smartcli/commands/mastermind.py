"""smartcli mastermind"""

from typing import Any

import click

from smartcli.commands import judge_options, options
from smartcli.commands.pages import GameCommand, examples
from smartcli.commands.rules import PEGS, blaming_the_board, max_turns_option, rule_options
from smartcli.commands.values import COUNT, Value
from smartcli.console.reader import stdin_is_terminal
from smartcli.engines.draft_rules import DraftRules
from smartcli.engines.mastermind import Rules, Size
from smartcli.engines.palette import GAME_COLORS, parse_color_count
from smartcli.engines.text import listing

_COLORS = Value(
    f"1..{len(GAME_COLORS)}",
    parse_color_count,
    lambda: {str(count): listing(GAME_COLORS[:count]) for count in range(1, len(GAME_COLORS) + 1)},
)


@click.command(
    cls=GameCommand,
    epilog=examples(
        "mastermind",
        "mastermind --name Ann --pegs 4 --colors 6 --hard --review",
        "mastermind --pegs 4 --symbols 0-9 --no-repeats",
    ),
)
@click.option("--pegs", type=PEGS, help="The length of the code.")
@click.option("--colors", type=_COLORS, help="How many colors it may use.")
@rule_options
@max_turns_option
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
    draft: DraftRules,
    secrets: tuple[str, ...],
    review: bool,
    games: int | None,
    **shared: Any,
) -> None:
    """Break a code of colored pegs, or play Bulls and Cows.

    Type a code as 1122, rrgg or red red green green, or type nudge or hint. The name, pegs and
    colors are asked for unless options give them, or it is --daily at a terminal.
    """
    from smartcli.dialogues.mastermind.series import Series, play
    from smartcli.dialogues.mastermind.settings import playable

    options.forbid("--resume", "--pegs", "--colors", "--symbols", "--secret")
    options.forbid("--resume", "--no-repeats", "--hard", "--max-turns")
    ask = options.wants_to_ask(secrets)
    if secrets and not ask and not (draft.pegs and draft.palette):
        raise click.UsageError("--secret needs --pegs, and either --colors or --symbols.")
    if shared["daily"] and stdin_is_terminal():  # Friends should all get the same game.
        draft = draft._replace(
            pegs=draft.pegs or Rules().pegs, palette=draft.palette or Rules().palette
        )
    with blaming_the_board(draft):
        if draft.pegs:
            playable(draft.finish())
        else:
            draft.finish(pegs=1)  # If even the shortest code is refused, no answer could help.
    chosen = _read_secrets(secrets, draft.finish()) if secrets and not ask else []
    play(options.open_session("mastermind", **shared), draft, Series(chosen, ask, review, games))


@judge_options.command("mastermind -- python3 examples/mastermind_bot.py")
@click.option("--pegs", type=PEGS, default=Size().pegs, help="The length of the code.")
@click.option("--colors", type=_COLORS, default=Size().colors, help="How many colors it may use.")
@rule_options
@max_turns_option
@judge_options.games_option
@judge_options.secret_option
@judge_options.bot_options
def judged(draft: DraftRules, games: int | None, secrets: tuple[str, ...], **shared: Any) -> None:
    """Judge a codebreaker."""
    from smartcli.dialogues.judge import contest, run
    from smartcli.dialogues.mastermind.game import GAME
    from smartcli.dialogues.mastermind.settings import Settings, playable

    options.forbid("--secret", "--games")
    with blaming_the_board(draft):
        rules = playable(draft.finish())
    chosen = _read_secrets(secrets, rules)
    run.judge(contest.series(GAME, Settings.of(rules), games, rules.max_turns, chosen), **shared)


def _read_secrets(secrets: tuple[str, ...], rules: Rules) -> list[str]:
    """Return each secret as the board writes it."""
    with options.blaming("'--secret'"):
        return [rules.palette.write(rules.read_code(secret)) for secret in secrets]
