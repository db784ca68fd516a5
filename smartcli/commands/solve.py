"""smartcli solve"""

import click

from smartcli.commands import options
from smartcli.commands.guess import check_range, range_options
from smartcli.commands.mastermind import COLOR_COUNT, PEGS
from smartcli.engines.mastermind import Size, parse_turn
from smartcli.engines.smart import CLASSIC, format_grid, parse_grid

solve = options.Group(
    "solve",
    help="Solve a game that you are playing elsewhere.",
    epilog=options.examples("solve mastermind", f"solve smart {format_grid(CLASSIC)}"),
)


@solve.command(
    epilog=options.examples("solve mastermind --pegs 5", "solve mastermind 1122=1,0 1344=0,1")
)
@click.argument("rows", nargs=-1, metavar="[CODE=BLACK,WHITE]...")
@click.option("--pegs", type=PEGS, default=4, show_default=True, help="The length of the code.")
@click.option(
    "--colors", type=COLOR_COUNT, default=6, show_default=True, help="How many colors it may use."
)
@options.dialogue_options
def mastermind(rows: tuple[str, ...], pegs: int, colors: int, **shared: bool) -> None:
    """Suggest Mastermind guesses.

    Given the rows played so far, print the next guess. Given none, suggest a guess and read its
    result until the code is found; undo takes a result back.
    """
    from smartcli.dialogues.solve import advise_mastermind, solve_mastermind

    size = Size(pegs, colors)
    with options.blaming("CODE=BLACK,WHITE"):
        turns = [parse_turn(row, size) for row in rows]
    if turns:
        advise_mastermind(options.open_console(**shared), size, turns)
    else:
        solve_mastermind(options.open_console(**shared), size)


@solve.command(epilog=options.examples(f"solve smart {format_grid(CLASSIC)}"))
@click.argument("grid", nargs=-1, required=True, metavar="GRID")
@options.output_options
def smart(grid: tuple[str, ...], **shared: bool) -> None:
    """Explain a SMART puzzle step by step.

    A GRID is 25 cells, with . for an empty one, and / or spaces between rows if you like. Exits 1
    if it has no solution, or several.
    """
    from smartcli.dialogues.solve import solve_smart

    with options.blaming("GRID"):
        board = parse_grid(" ".join(grid))
    solve_smart(options.open_console(**shared), board)


@solve.command(epilog=options.examples("solve guess --max 1000"))
@range_options
@options.dialogue_options
def guess(low: int, high: int, **shared: bool) -> None:
    """Find the number that you are thinking of.

    Answer each guess with higher, lower or correct; undo takes an answer back.
    """
    from smartcli.dialogues.solve import solve_guess

    check_range(low, high)
    solve_guess(options.open_console(**shared), low, high)
