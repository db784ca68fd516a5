"""Reading Mastermind rows from a command line, where a shell has split them into words.

Without quotes, `rmcc 1 0 ggbb 0 2` arrives as six arguments. A reading puts them back together as
rows. It counts only if it uses every argument, its codes are all of one length, and its results are
possible. Two readings are refused.
"""

import re
from collections.abc import Sequence
from contextlib import suppress

from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.mastermind import MAX_PEGS, Rules, is_possible
from smartcli.engines.rows import (
    MOST_ROWS,
    MOST_WORDS,
    TOO_MANY_ROWS,
    code_in,
    split_label,
    split_row,
)
from smartcli.engines.text import listing, quote
from smartcli.readers.numbering import check_is_one_game
from smartcli.readers.offers import check_one_length
from smartcli.readers.rows import Board, Reading, Row, shows_its_length, turns_of
from smartcli.readers.typed_rows import read_each

MOST_WORDS_JOINED = 200

Way = tuple[str, ...]  # Some of the arguments, joined into rows.


def read_arguments(arguments: Sequence[str], board: Board) -> Reading:
    """Return the turns that one or more arguments spell."""
    if len(" ".join(arguments).split()) <= MOST_WORDS_JOINED:
        arguments = _joined(arguments, board)
    elif not all(re.search(r"[\s=:>\u2192]", argument.strip()) for argument in arguments):
        limit = f"At most {MOST_WORDS_JOINED} words are joined into rows."
        raise Unreadable(f"{limit} Put each row in quotes, or put them in a file for --rows.")
    elif len(arguments) > MOST_ROWS:
        raise Unreadable(TOO_MANY_ROWS)
    rows = _read(arguments, board)
    if not rows[-1].score:
        raise Unreadable(f"In {rows[-1].where}: {quote(rows[-1].text)} has no result.")
    check_is_one_game(rows)
    return Reading(turns_of(rows), [])


def _joined(arguments: Sequence[str], board: Board) -> Way:
    """Join the arguments into rows. If no way works, go as far as any does, to show the fault."""
    offers, reached = [], dict[int, Way]()
    for pegs in [board.pegs] if board.pegs else range(1, MAX_PEGS + 1):
        rules = Rules(pegs, board.palette, order=board.order)
        ways = _ways(arguments, rules, is_stated=bool(board.pegs))
        reached[max(ways)] = ways[max(ways)][0]
        if len(whole := ways.get(len(arguments), [])) > 1:
            rivals = next(pair for pair in zip(*whole[:2], strict=False) if len(set(pair)) > 1)
            either = listing(map(quote, rivals), "or")
            raise Unreadable(f"A row could be {either}. Write it as CODE={board.order}.")
        offers += [(f"--pegs {pegs}", _read(way, board._replace(pegs=pegs))) for way in whole]
    check_one_length(offers, board.palette)
    rest = arguments[max(reached) :]
    if rest and not re.search("[=: ].", rest[0]):
        # These are the words of one row, as far as the `=` of the next.
        end = min([MOST_WORDS, *[at for at, word in enumerate(rest) if "=" in word][1:]])
        rest = [" ".join(rest[:end]), *rest[end:]]
    return *reached[max(reached)], *rest


def _ways(arguments: Sequence[str], rules: Rules, is_stated: bool) -> dict[int, list[Way]]:
    """For each number of arguments that whole rows can use up, return some of the ways to."""
    ways: dict[int, list[Way]] = {0: [()]}
    for start in (start for start in range(len(arguments)) if start in ways):
        for end in range(start + 1, min(start + MOST_WORDS, len(arguments)) + 1):
            row = " ".join(arguments[start:end])
            if _is_a_row(row, rules) and (start or is_stated or _can_lead(row, arguments, rules)):
                ways.setdefault(end, []).extend((*way, row) for way in ways[start][:2])
    return ways


def _is_a_row(text: str, rules: Rules) -> bool:
    with suppress(Refusal):
        return is_possible(rules.checked().read_turn(text))
    return False


def _can_lead(row: str, arguments: Sequence[str], rules: Rules) -> bool:
    """Tell whether a first row shows the length of the code.

    `444 b 162 b` is not a row of seven pegs, and `g r y = 1,0` does not begin with the row `g r`.
    """
    is_all_pegs = len(code_in(row, rules.palette)) == len(row.split())
    code, _ = split_row(row, rules.palette, rules.pegs)
    return shows_its_length(code, rules.palette) and not (is_all_pegs and "=" in "".join(arguments))


def _read(texts: Sequence[str], board: Board) -> list[Row]:
    rows = [
        Row(f"row {count}", text.strip(), split_label(text)[0], typed=text)
        for count, text in enumerate(texts, 1)
    ]
    return read_each(rows, board)
