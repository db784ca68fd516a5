"""Rows as they are typed, one to a line, such as `1122=1,0` or `1,1,2,2,1,0`.

With no `=`, a line may be a row at several lengths of code, and a number that begins it may be a
peg or its turn. So a file is read in each of those ways, and only one may work.
"""

import re
from contextlib import suppress
from functools import partial

from smartcli.engines import results
from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.mastermind import MAX_PEGS, Rules
from smartcli.engines.palette import Palette
from smartcli.engines.rows import code_in, plainly, split_label, split_row
from smartcli.engines.text import check_length, quote, words
from smartcli.readers import offers
from smartcli.readers.lines import Line
from smartcli.readers.numbering import as_played, count_up
from smartcli.readers.rows import TURN_NUMBER, Board, Row, quoting, shows_its_length
from smartcli.readers.titles import check_is_a_row

COMMENT = re.compile(r"(?<=\s)# .*")  # After a row.


def read_typed_rows(lines: list[Line], board: Board) -> list[Row]:
    """Return the rows of a file if they have just one reading, and refuse them otherwise."""
    plain = [_as_row(line, board.palette) for line in lines]
    numbered, lengths = _without_bare_numbers(plain), _lengths(plain, board)
    # With five pegs, `1,1,1,2,2,1,0` is 11122=1,0. For turn 1 and 11221=0, one must write the =.
    taken = lengths if all(row.typed.endswith(" 0") for row in plain) else []
    ways = [(numbered, pegs) for pegs in _lengths(numbered, board) if pegs not in taken]
    ways += [(plain, pegs) for pegs in lengths]
    readers = [
        (f"--pegs {pegs}", partial(read_each, rows, board._replace(pegs=pegs)))
        for rows, pegs in ways
    ]
    readings = offers.that_work(readers)
    if len(dict(readings)) < len(readings):
        with quoting(plain[0].where, plain[0].text):
            raise Unreadable("Its first number could be a peg or a turn. Put = before each result.")
    offers.check_one_length(readings, board.palette)
    if readings:
        return readings[0][1]
    # Nothing works, so read the rows in the first way to find out which is at fault.
    return readers[0][1]() if readers else read_each(numbered or plain, board)


def is_a_typed_row(line: Line, palette: Palette, *, is_marked: bool = False) -> bool:
    """Tell whether a line reads as a row. If it must be marked, it needs an `=`, `:` or arrow."""
    typed = _as_row(line, palette).typed
    has_a_mark = re.search("[=:]", plainly(typed, palette))
    return bool((has_a_mark or not is_marked) and _lengths_of(typed, palette))


def names_its_counts(line: Line, separator: str, palette: Palette) -> bool:
    """Tell whether a line is a typed row such as `1122,1 black`, with its code in one cell."""
    typed = _as_row(line, palette).typed
    return any(
        code in line.cells(separator)[0]
        and not (results.is_two_bare_numbers(result) or results.marks_of(result))
        for code, result in (split_row(typed, palette, n) for n in _lengths_of(typed, palette))
    )


def _as_row(line: Line, palette: Palette) -> Row:
    """Put spaces for a line's separators, and take off a number such as `Guess 1:` or `1.`."""
    number, text = split_label(" ".join(words(re.sub('[;|"]', " ", COMMENT.sub("", line.text)))))
    marked = re.match(r"#[0-9]|[0-9]+\)|[0-9]+\.(?!0+\b)", text) and TURN_NUMBER.match(text)
    if marked and "." not in palette.symbols:
        number, text = int(marked[1]), text[marked.end() :]
    return Row(f"line {line.number}", line.text.strip(), number, typed=text)


def _without_bare_numbers(rows: list[Row]) -> list[Row]:
    """Take the first number of each row for its turn. Return no rows unless they count up."""
    numbered = []
    for row in rows:
        is_a_count = row is rows[0] and row.text.isdigit()  # Such as the number of rows below.
        if row.number is None and not is_a_count and (found := TURN_NUMBER.match(row.typed)):
            row = row._replace(number=int(found[1]), typed=row.typed[found.end() :])
        numbered.append(row)
    numbers = [row.number for row in numbered]
    # One number alone may just as well be a part of a code in digits, as in `1 123=1,0`.
    is_clear = len(set(numbers)) > 1 or numbered[0].typed[:1].isalpha()
    return numbered if is_clear and count_up(numbers) and numbered != rows else []


def _lengths(rows: list[Row], board: Board) -> list[int]:
    """Return the lengths at which the first row can be read, or the second if that is waiting."""
    texts = [row.typed for row in rows if row.typed][:2]
    lengths = {pegs for text in texts for pegs in _lengths_of(text, board.palette)}
    return sorted(lengths & {board.pegs} if board.pegs else lengths)


def _lengths_of(row: str, palette: Palette) -> list[int]:
    """Return each length of code with which the text is a row. `1 1 2 2 1 0` has 4 and 5."""
    lengths = []
    for pegs in range(1, MAX_PEGS + 1):
        with suppress(Refusal):
            Rules(pegs, palette).checked().read_turn(row)
            if shows_its_length(split_row(row, palette, pegs)[0], palette):
                lengths.append(pegs)
    return lengths


def read_each(rows: list[Row], board: Board) -> list[Row]:
    """Fill in each row's guess and score from its text, and return the rows as they were played."""
    done = []
    for row in rows:
        with quoting(row.where, row.text):
            check_length(row.typed)
            done.append(_read(row, board) if row.typed or row.number is None else row)
        board = board._replace(pegs=board.pegs or len(done[-1].guess))
    return as_played(done)


def _read(row: Row, board: Board) -> Row:
    try:
        guess, score = board.rules_for(row.typed).read_turn(row.typed)
    except Refusal:
        code = plainly(row.typed, board.palette).rstrip("=: ")
        is_whole = board.pegs or row.typed.endswith("=")  # Or else it may have a result in it.
        guess = code_in(code, board.palette, board.pegs) if is_whole else ""
        if guess and shows_its_length(code, board.palette):
            return row._replace(guess=guess)  # It is waiting for its result.
        check_is_a_row(row.text, board, row.typed)
        _check_for_a_remark(row.typed, board.palette)
        raise
    result = split_row(row.typed, board.palette, len(guess))[1]
    return row._replace(guess=guess, score=score, result=result)


def _check_for_a_remark(text: str, palette: Palette) -> None:
    """Refuse `1122 1 0 good start` for its remark, rather than for its result."""
    remark = re.search(r"(?<=[0-9)]) ([^\w\s]* ?[^\W\d]\D{2,})$", text)
    if remark and not results.readings(remark[1]) and _lengths_of(text[: remark.start()], palette):
        raise Unreadable(f"{quote(remark[1])} follows the row. In a file, put # before a remark.")
