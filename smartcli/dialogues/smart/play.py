"""Playing smart: starting, recording and ending a game, however its moves are entered."""

from collections.abc import Callable, Sequence

from smartcli.console.output import Output
from smartcli.console.smart_board import Picture, draw_board
from smartcli.dialogues.session import Session
from smartcli.dialogues.smart.table import Table
from smartcli.engines.smart import Game, Move, format_grid, letter_at, name_of, own_cells
from smartcli.engines.text import clock_time, counted
from smartcli.history.records import SavedGame

_OPENING = "Complete the puzzle so that each row and each column holds S, M, A, R and T."

Controls = Callable[[Table], None]  # Shows the board and takes moves until the game is over.


def play(
    session: Session, controls: Controls, game: Game, level: str | None, moves: Sequence[Move] = ()
) -> None:
    """Play a new game, starting with these moves."""
    if session.wants_daily and level and not moves:
        from smartcli.dialogues.smart.past import replay

        if begun := session.resume_daily(replay):
            _run(session, controls, begun)
            return
    already_full = game.result == "won"
    for move in moves:
        if not game.result:
            game.play(move)
    limit = {"max_turns": game.max_turns} if game.max_turns else {}
    saved = SavedGame(
        variant=level or ("custom" if game.locked else "classic"),
        settings={"level": level, "locked": game.locked, **limit},
        secret=format_grid(game.puzzle),
        moves=[str(move) for move in game.moves],
        practice=already_full,
        seconds=0 if session.console.at_keyboard and not (moves or already_full) else None,
    )
    session.begin(saved, game.result, from_seed=bool(level))
    _run(session, controls, game)


def resume(session: Session, controls: Controls) -> None:
    """Go on with a saved game."""
    from smartcli.dialogues.smart.past import replay

    _run(session, controls, session.resume(replay))


def _run(session: Session, controls: Controls, game: Game) -> None:
    console, level, grid = session.console, session.saved.settings["level"], session.saved.secret
    console.start_game()
    if console.at_keyboard and session.saved.seconds is not None:
        from smartcli.console.terminal import stopwatch

        session.stopwatch = stopwatch(session.saved.seconds)
    opening = _OPENING + (f"\nShare this {level} puzzle with --puzzle {grid}" if level else "")
    with session.playing(lambda: game.turns):
        session.start(opening, grid=grid, level=level, locked=game.locked)
        controls(Table(session, game))

    took = clock_time(session.seconds) if session.seconds is not None else ""
    if game.result == "won":
        text, solution = "Congratulation! You must be SMART.", format_grid(game.board)
        text = f"Solved in {took}.\n{text}" if took else text
    else:
        text, solution = _reveal(console, game)
    session.end(text, game.result, game.turns, solution)
    if session.saved.daily:
        from smartcli.dialogues.daily import share

        effort = counted(game.turns, "move") + (f" and {took}" if took else "")
        share(session, game.result, effort, f"--level {level}")


def _reveal(output: Output, game: Game) -> tuple[str, str]:
    """Return a solution: drawn, with the cells that the player got wrong marked, and as a GRID."""
    from smartcli.solvers.smart.mistakes import nearest_solution

    solution = nearest_solution(game)
    own = own_cells(game.board, game.puzzle)
    wrong = [cell for cell in own if letter_at(game.board, cell) != letter_at(solution, cell)]
    lines = [f"You lost: the limit was {counted(game.turns, 'move')}."] if game.result else []
    clues = solution if output.plain else game.puzzle  # Read aloud, which are clues is just noise.
    lines += ["", *draw_board(output, Picture(solution, clues, flagged=wrong))]
    lines += [
        f"{name_of(cell).capitalize()} is {letter_at(solution, cell)},"
        f" where you had {letter_at(game.board, cell)}."
        for cell in wrong
    ]
    grid = format_grid(solution)
    return "\n".join([*lines, "", f"A solution: {grid}"]), grid
