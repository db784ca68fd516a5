"""Reading a whole file by each of several layouts, and accepting only what they agree on."""

from collections.abc import Callable, Mapping
from itertools import zip_longest
from typing import NamedTuple

from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.mastermind import Turn, is_possible, write_turn
from smartcli.readers.rows import Board, Reading, check_row_count


class NoResult(Unreadable):
    """A row has a guess, and nothing for its result."""


class Layout(NamedTuple):
    """One way to read a file, which a user could ask for with `option`."""

    option: str
    rows: Mapping[int, Callable[[Board], Turn]]  # What reads each line, by the line's number.
    board: Board
    notes: list[str]
    doubt: tuple[int, ...]  # Among layouts of one kind, the lower overrules the higher.
    if_refused: str  # Advice to add to its error.
    if_overruled: str = ""  # A note, with {} for the length of the code that was preferred.


def agreed_reading(kinds: list[list[Layout]]) -> Reading:
    """Find the first kind of layout that can read the file, and return what those agree on."""
    failures = []
    for layouts in kinds:
        successes = []
        for layout in layouts:
            reading = Reading([], [*layout.notes])
            try:
                _read_into(reading, layout)
                successes.append((layout, reading))
            except Refusal as refusal:
                failures.append((len(reading.turns), refusal, layout.if_refused))
        possible = [each for each in successes if all(map(is_possible, each[1].turns))]
        if successes:
            return _agreed(possible or successes)
    _, error, advice = max(failures, key=lambda failure: failure[0])
    raise type(error)(f"{error} {advice}".strip(), culprit=error.culprit)


def _agreed(successes: list[tuple[Layout, Reading]]) -> Reading:
    best, (turns, notes) = min(successes, key=lambda each: each[0].doubt)
    for rival, (other_turns, _) in successes:
        if other_turns != turns and rival.doubt == best.doubt:
            pair = next(pair for pair in zip_longest(turns, other_turns) if pair[0] != pair[1])
            rows = sorted(write_turn(turn, best.board.palette) for turn in pair if turn)
            options = f"{best.option} or {rival.option}"
            raise Unreadable(f"A row could be {' or '.join(rows)}. Say which, with {options}.")
        if other_turns != turns and rival.if_overruled:
            notes.append(rival.if_overruled.format(best.board.pegs))
    return Reading(turns, notes)


def _read_into(reading: Reading, layout: Layout) -> None:
    """Add rows to the reading until one is refused. The last may be waiting for its result."""
    check_row_count(len(layout.rows))
    turns, board = reading.turns, layout.board
    for line, read_row in layout.rows.items():
        try:
            turns.append(read_row(board))
            board = board._replace(pegs=len(turns[0].guess))
        except NoResult:
            if not turns or line != max(layout.rows):
                raise
            reading.notes.append(f"Line {line} has no result yet, and was skipped.")
    if not turns:
        raise Unreadable("There is no row in it, such as 1122=1,0.")
