"""smartcli smart"""

from typing import TYPE_CHECKING, Any

import click

from smartcli.commands import options
from smartcli.commands.pages import GameCommand, examples
from smartcli.commands.values import Value, choice, one_to
from smartcli.engines.grids import EMPTY, LETTERS, SIDE, Board
from smartcli.engines.smart import CLASSIC, Game, Move, parse_letter

if TYPE_CHECKING:
    from smartcli.dialogues.session import Session
    from smartcli.dialogues.smart.play import Controls


def _parse_puzzle(text: str) -> Board:
    from smartcli.commands.grids import grid_from_argument
    from smartcli.solvers.smart import require_solvable

    require_solvable(board := grid_from_argument(text).board)
    return board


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
    type=Value("GRID", _parse_puzzle, files=True),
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
    resume: bool,
    max_turns: int | None,
    **shared: Any,
) -> None:
    """Fill a 5x5 square with the letters of SMART.

    Every row and column must hold each letter once. Type a move such as 31t, or undo, nudge or
    hint. --row, --col and --letter go together, and can be repeated.
    """
    from smartcli.dialogues.smart import play as dialogue

    options.forbid("--resume", "--row", "--col", "--letter", "--level", "--puzzle", "--max-turns")
    options.forbid("--puzzle", "--level")
    options.forbid("--keys", "--json", "--plain")
    if not len(rows) == len(cols) == len(letters):
        raise click.UsageError("--row, --col and --letter go together. Give each once per move.")
    session = options.open_session("smart", resume, **shared)
    controls = _controls(session, keys)
    if resume:
        dialogue.resume(session, controls)
        return

    if not puzzle and (level or shared["daily"] or shared["seed"] is not None):
        from smartcli.solvers.smart import generate

        level = level or "medium"
        puzzle = generate(level, session.chance)
    game = Game(puzzle or CLASSIC, locked=bool(puzzle), max_turns=max_turns)
    with options.blaming(["--row", "--col"]):
        moves = [game.check(Move(*move)) for move in zip(rows, cols, letters, strict=True)]
    dialogue.play(session, controls, game, level, moves)


def _controls(session: "Session", keys: bool) -> "Controls":
    if not keys:
        from smartcli.dialogues.smart.prompts import play_by_prompts

        return play_by_prompts
    if not (session.console.interactive and session.console.can_redraw):
        raise click.UsageError("--keys needs a terminal that can move its cursor, and no pipes.")
    from smartcli.dialogues.smart.keys import play_by_keys

    return play_by_keys
