"""Reading games from the history. Anyone may have edited the file, so every value is checked."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from sqlite3 import Connection
from typing import Any

from smartcli.history.records import Damaged, SavedGame, StoredGame
from smartcli.history.standing import is_date


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _is_plain(value: object) -> bool:
    return isinstance(value, str) and value.isprintable()


def _is_count(value: object) -> bool:
    return isinstance(value, int) and value >= 0


def _is_time(value: object) -> bool:
    return isinstance(value, float | int) and 0 <= value < 3e10  # Until about the year 2900.


def _optional(check: Callable[[object], bool]) -> Callable[[object], bool]:
    return lambda value: value is None or check(value)


_CHECKS: dict[str, Callable[[object], bool]] = {
    **dict.fromkeys(("id", "turns", "hints"), _is_count),
    **dict.fromkeys(("name", "game", "settings"), _is_text),
    **dict.fromkeys(("variant", "secret"), _is_plain),
    **dict.fromkeys(("aided", "on_its_day", "practice"), (0, 1).__contains__),
    "run": lambda value: isinstance(value, int),
    "result": (None, "won", "lost", "tie", "quit").__contains__,
    "played": _is_time,
    "first_round": _optional(_is_count),
    "seed": _optional(_is_text),
    "daily": _optional(is_date),
    "seconds": _optional(_is_time),
}


def select(
    db: Connection, columns: tuple[str, ...], rest: str, values: dict[str, object]
) -> Iterator[tuple[Any, ...]]:
    """Yield these columns from the table `games`, or raise `Damaged` at a value that is not valid.

    `rest` is the SQL after the table's name, and `values` are its parameters. The first column must
    be `id`.
    """
    checks = [_CHECKS[column] for column in columns]
    for row in db.execute(f"SELECT {', '.join(columns)} FROM games {rest}", values):
        for column, check, value in zip(columns, checks, row, strict=True):
            if not check(value):
                raise Damaged(row[0], column)
        yield row


def select_games(db: Connection, rest: str, **values: object) -> list[StoredGame]:
    """Return whole games, with their moves."""
    games = []
    for row in select(db, tuple(_CHECKS), rest, values):
        found = dict(zip(_CHECKS, row, strict=True))
        found["settings"] = _settings(found["id"], found["settings"])
        found["moves"] = _moves(db, found["id"])
        found |= {flag: bool(found[flag]) for flag in ("aided", "on_its_day", "practice")}
        found["saved"] = SavedGame._make(found[field] for field in SavedGame._fields)
        found["match_results"] = Counter([found["result"]])
        games.append(StoredGame._make(found[field] for field in StoredGame._fields))
    if matches := {g.id: g.match_results for g in games if not g.first_round}:
        for first, result, count in db.execute(
            "SELECT first_round, result, count(*) FROM games WHERE first_round BETWEEN ? AND ?"
            " GROUP BY first_round, result",
            (min(matches), max(matches)),
        ):
            matches.get(first, Counter())[result] += count
    return games


def _settings(game_id: int, text: str) -> dict[str, Any]:
    try:
        settings = json.loads(text)
    except (ValueError, RecursionError):
        raise Damaged(game_id, "settings") from None
    if not isinstance(settings, dict):
        raise Damaged(game_id, "settings")
    return settings


def _moves(db: Connection, game_id: int) -> list[str]:
    rows = db.execute(
        "SELECT number, move FROM moves WHERE game_id = ? ORDER BY number", (game_id,)
    )
    moves = []
    for expected, (number, move) in enumerate(rows, 1):
        if number != expected or not _is_plain(move):
            raise Damaged(game_id, "moves")
        moves.append(move)
    return moves
