"""smartcli solve"""

import os
import re
from functools import partial
from itertools import pairwise

import click

from smartcli.commands import options
from smartcli.commands.files import grid_from_argument, grid_from_file, read_file
from smartcli.commands.guess import check_range, range_options
from smartcli.commands.pages import Group, examples
from smartcli.commands.rules import PEGS, TRIES, blaming_the_board, rule_options
from smartcli.commands.values import Value, one_to
from smartcli.console.pegs import write_pegs_as_typed
from smartcli.console.prompts import Console
from smartcli.engines.draft_rules import DraftRules
from smartcli.engines.errors import Unreadable
from smartcli.engines.mastermind import MOST_TRIES, Rules, Size
from smartcli.engines.palette import DIGITS
from smartcli.engines.rows import is_in_digits
from smartcli.engines.smart import CLASSIC, format_grid
from smartcli.readers.columns import Columns, fit_typed_rows, order_of, parse_columns
from smartcli.readers.rows import Board, Reading

_COLORS = one_to(len(DIGITS), lambda count: f"pegs {' '.join(DIGITS[:count])}")
_USUAL_COLUMNS = {
    "guess,black,white": "right place first",
    "guess,white,black": "wrong place first",
    "guess,black,total": "right place and then both added up",
    "guess,total,black": "both added up and then right place",
    "guess,result": "both in one cell",
}


class _TakesDashes(click.Command):
    """A command whose argument may begin with a dash, as a blank cell or an empty hole does.

    Click would take `-MART` or `-122=1,0` for an option, so such a word is given a space in front,
    which our readers ignore.
    """

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        take_a_value = {
            param.opts[0]
            for param in self.params
            if isinstance(param, click.Option) and not param.is_flag
        }
        args = [
            f" {word}" if _is_dashed_argument(word) and before not in take_a_value else word
            for before, word in pairwise(["", *args])
        ]
        return super().parse_args(ctx, args)


def _is_dashed_argument(word: str) -> bool:
    """Return True if a word that begins with a dash is really a grid, a row or a result.

    `--ART` is a grid's row with two blanks, and `-2` is a part of the result `+1 -2`. A mistyped
    option, such as `-c` or `--seed`, is neither, and is left for click to refuse. So the word must
    not be shaped like an option, and its only letters must be a grid's: SMART, or A to E.
    """
    has_an_options_shape = re.fullmatch(r"--?|-[a-z]|--[a-z]{4,12}(=[^,]*)?", word, re.IGNORECASE)
    letters = set(re.findall("[A-Z]", word.upper()))
    return word.startswith("-") and not has_an_options_shape and letters <= set("SMARTABCDE")


solve = Group(
    "solve",
    help="Solve a game that you are playing elsewhere.",
    epilog=examples("solve mastermind", f"solve smart {format_grid(CLASSIC)}"),
)


@solve.command(
    cls=_TakesDashes,
    epilog=examples(
        "solve mastermind --pegs 5 --colors 8",
        "solve mastermind 1122=1,0 1344=0,1",
        "solve mastermind --rows game.csv --columns guess,white,black,-",
        "solve mastermind --symbols 0-9 --no-repeats 0123=1A2B",
    ),
)
@click.argument("rows", nargs=-1, metavar="[CODE=BLACK,WHITE]...")
@click.option(
    "--rows",
    "file",
    type=Value("FILE", str, files=True),
    help="Read the rows from a file, or - for stdin. CSV may have a heading: Guess,Black,White.",
)
@click.option(
    "--columns",
    type=Value("ROLES", parse_columns, lambda: _USUAL_COLUMNS),
    help="What each part of a row is, in place of any heading: guess, peg, black, white, total,"
    " result, black/white, white/black, turn, or - to ignore it.",
)
@click.option("--pegs", type=PEGS, help="The length of the code: that of the rows, else 4.")
@click.option(
    "--colors",
    type=_COLORS,
    default=Size().colors,
    help="How many colors. Past 6, the pegs are 7, 8, 9 and 0. To name them, use --symbols.",
)
@rule_options
@click.option(
    "--max-turns",
    "tries",
    type=TRIES,
    help=f"The tries that your game allows, up to {MOST_TRIES}. Without it, there is no limit.",
)
@click.option("--list", "listed", is_flag=True, help="Print every code that fits.")
@options.flag("--explain", "Say what the rows show, and why, in place of the next guess.")
@options.flag("--review", "Judge each row's skill and luck.")
@options.dialogue_options
def mastermind(
    rows: tuple[str, ...],
    file: str | None,
    columns: Columns | None,
    draft: DraftRules,
    listed: bool,
    explain: bool,
    review: bool,
    **shared: bool,
) -> None:
    """Suggest guesses for Mastermind or Bulls and Cows.

    Given the rows played so far, print the next guess. Given none, suggest a guess and read its
    result until the code is found; undo takes a result back, and "row 2: 1,0" corrects one. A
    result may be 1,2 or 1A2B or bww.
    """
    from smartcli.dialogues.mastermind import solve as dialogue

    options.forbid("--list", "--explain", "--review")
    text, (turns, notes) = _read_rows(rows, file, columns, draft)
    with blaming_the_board(draft):
        rules = draft.finish(len(turns[0].guess)) if turns else draft.finish()
    rules = rules._replace(order=order_of(columns or ()))
    console = Console(**shared)
    if not (turns or listed):
        from smartcli.dialogues.mastermind.real_board import RealBoard

        RealBoard(console, rules, explain).solve(review)
        return
    write_pegs_as_typed(console, bool(turns) and is_in_digits(turns[0].guess, text))
    dialogue.show_what_was_read(console, rules, turns if file else [])
    for note in notes:
        console.warn(note)
    if listed:
        dialogue.list_codes(console, rules, turns)
    else:
        dialogue.advise(console, rules, turns, explain, review)


def _read_rows(
    rows: tuple[str, ...], file: str | None, columns: Columns | None, draft: DraftRules
) -> tuple[str, Reading]:
    """Return the text of the arguments or the file, and what was read from it."""
    from smartcli.dialogues.mastermind.boards import read_or_suggest
    from smartcli.readers.row_files import read_row_file
    from smartcli.readers.unquoted_rows import read_arguments

    if len(rows) == 1 and os.path.isfile(rows[0]) and "." in rows[0]:
        raise click.UsageError(f"To read the rows from a file, use --rows {rows[0]}.")
    if file is not None and rows:
        raise click.UsageError("--rows and rows as arguments conflict. Use one or the other.")
    if columns and file is None and not fit_typed_rows(columns):
        raise click.UsageError(
            "Those --columns describe a table. Give that with --rows. For typed rows, name just"
            " the guess and then its counts, as in --columns guess,total,black."
        )
    if file is None and not rows:
        return "", Reading([], [])
    board = Board(draft.palette or Rules().palette, draft.pegs, order_of(columns or ()))
    with options.blaming("the rows" if file is None else ["--rows"]):
        if file is None:
            text, read = " ".join(rows), partial(read_arguments, rows)
        else:
            text = read_file(file, "the rows")
            read = partial(read_row_file, text, columns=columns)
        return text, read_or_suggest(read, board, draft.repeats)


@solve.command(
    cls=_TakesDashes,
    epilog=examples(
        f"solve smart {format_grid(CLASSIC)}",
        "solve smart 1...4/.5.../4..2./.4.../..5.1",
        "solve smart puzzle.csv",
        "solve smart --cell '?BC../D..../E..../...../.....'",
    ),
)
@click.argument("parts", nargs=-1, metavar="[GRID]", type=Value("GRID", str, files=True))
@options.flag("--cell", "Answer only the cell marked ?, by the shortest argument.")
@options.output_options
def smart(parts: tuple[str, ...], cell: bool, **shared: bool) -> None:
    """Explain a 5x5 Latin square step by step.

    A GRID is 25 cells of SMART, 1-5, 0-4 or A-E, with . for an empty one, or a file that holds
    them. With - or no GRID, read stdin. Exits 1 if it has no solution, or several.
    """
    from smartcli.dialogues.smart.solve import solve, solve_cell

    with options.blaming("GRID"):
        text = "\n".join(parts or ["-"])
        grid = grid_from_file(text) if text == "-" else grid_from_argument(text)
        if cell and len(grid.asked) != 1:
            raise Unreadable(f"--cell needs one cell marked ?, and that has {len(grid.asked)}.")
    (solve_cell if cell else solve)(Console(**shared), grid)


@solve.command(epilog=examples("solve guess --max 1000"))
@range_options
@options.dialogue_options
def guess(low: int, high: int, **shared: bool) -> None:
    """Find the number that you are thinking of.

    Answer each guess with higher, lower or correct; undo takes an answer back.
    """
    from smartcli.dialogues.guess.solve import solve

    check_range(low, high)
    solve(Console(**shared), low, high)
