"""smartcli smart"""

from typing import Any

import click

from smartcli.commands import judge_options, options
from smartcli.commands.files import grid_from_argument
from smartcli.commands.pages import GameCommand, examples
from smartcli.commands.values import COUNT, Value, choice, one_to
from smartcli.engines.grids import EMPTY, LETTERS, SIDE, Board
from smartcli.engines.smart import CLASSIC, Move, format_grid, parse_letter
from smartcli.solvers.smart import require_solvable


def _parse_puzzle(text: str) -> Board:
    require_solvable(board := grid_from_argument(text).board)
    return board


_PUZZLE = Value("GRID", _parse_puzzle, files=True)
LEVEL = choice(
    easy="some cell always has just one letter that fits",
    medium="also needs the only place for a letter",
    hard="needs a chain of consequences",
)
_LETTER = Value(
    "X", parse_letter, lambda: {c: f"place {c}" for c in LETTERS} | {EMPTY: "empty the cell"}
)
_ROW = one_to(SIDE, "row {}".format)
_COL = one_to(SIDE, "column {}".format)


@click.command(
    cls=GameCommand,
    epilog=examples("smart", "smart --level hard --keys", "smart --row 3 --col 2 --letter A"),
)
@click.option("--row", "rows", type=_ROW, multiple=True, help="The row of an opening move.")
@click.option("--col", "cols", type=_COL, multiple=True, help="Its column.")
@click.option("--letter", "letters", type=_LETTER, multiple=True, help="Its letter, or . to erase.")
@click.option("--level", type=LEVEL, help="Play a new puzzle. Medium with --seed or --daily.")
@click.option(
    "--puzzle",
    type=_PUZZLE,
    help="Play these 25 cells, with . for an empty one, or those in a file.",
)
@options.flag("--keys", "Play with the arrow keys.")
@options.resume_option
@options.game_options
@options.max_turns_option
def smart(
    rows: tuple[int, ...],
    cols: tuple[int, ...],
    letters: tuple[str, ...],
    level: str | None,
    puzzle: Board | None,
    keys: bool,
    max_turns: int | None,
    **shared: Any,
) -> None:
    """Fill a 5x5 square with the letters of SMART.

    Every row and column must hold each letter once. Type a move such as 31t, or undo, nudge or
    hint. --row, --col and --letter go together, and can be repeated.
    """
    from smartcli.dialogues.smart.actions import Settings
    from smartcli.dialogues.smart.game import play, set_up

    options.forbid("--resume", "--row", "--col", "--letter", "--level", "--puzzle", "--max-turns")
    options.forbid("--puzzle", "--level")
    options.forbid("--keys", "--json", "--plain")
    if not len(rows) == len(cols) == len(letters):
        raise click.UsageError("--row, --col and --letter go together. Give each once per move.")
    session = options.open_session("smart", **shared)
    if keys and not session.console.plays_in_place:
        raise click.UsageError("--keys needs a terminal that can move its cursor, and no pipes.")
    if not (level or puzzle) and session.seed is not None:
        level = "medium"
    settings = Settings(level, bool(level or puzzle), max_turns)
    moves = list(map(Move, rows, cols, letters))
    with options.blaming(["--row", "--col"]):
        table = set_up(session, settings, None if level else puzzle or CLASSIC, moves)
    play(table, keys)


@judge_options.command("smart --level hard -- ./my_solver")
@click.option("--level", type=LEVEL, default="medium", help="The puzzles' level.")
@click.option("--games", type=COUNT, default=100, help="How many to play.")
@click.option(
    "--puzzle",
    "puzzles",
    type=_PUZZLE,
    multiple=True,
    help="Play just this one, and show its moves. Repeatable.",
)
@judge_options.max_turns_option
@judge_options.bot_options
def judged(
    level: str, games: int, puzzles: tuple[Board, ...], max_turns: int, **shared: Any
) -> None:
    """Judge a solver of SMART puzzles."""
    from smartcli.dialogues.judge import contest, run
    from smartcli.dialogues.smart.actions import Settings
    from smartcli.dialogues.smart.game import GAME

    options.forbid("--puzzle", "--games", "--level")
    settings = Settings(None if puzzles else level, True, max_turns)
    chosen = list(map(format_grid, puzzles))
    run.judge(contest.series(GAME, settings, games, max_turns, chosen), **shared)
