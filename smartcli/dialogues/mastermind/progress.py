"""Showing whether each player is getting better, from the reviews of their stored games."""

from typing import Any

from smartcli.console.chart import columns
from smartcli.console.output import Output, printable
from smartcli.console.progress_bar import with_progress
from smartcli.dialogues.mastermind.game import GAME
from smartcli.engines.text import counted
from smartcli.history.archive import Archive
from smartcli.history.records import StoredGame
from smartcli.solvers.mastermind.reviews import Referee, Review, totals
from smartcli.solvers.mastermind.trends import habit, trend

_LATEST = 30
_FEWEST_TO_CHART = 3


def show_progress(output: Output, archive: Archive, name: str | None) -> None:
    """Emit a `progress` event for each player and set of rules."""
    games = archive.latest(name, GAME.name, _LATEST)
    if not games:
        output.remark(f"No game of Mastermind has been won or lost{f' by {name}' if name else ''}.")
    groups: dict[tuple[str, str], list[tuple[StoredGame, list[Review]]]] = {}
    doing = f"Working out what each guess cost, in {counted(len(games), 'game')}..."
    for stored in with_progress(games, len(games), output, doing=doing):
        with archive.naming_faults():
            _, game = GAME.replay(stored)
        items = Referee(game.rules, game.turns).review()
        groups.setdefault((stored.name, stored.saved.variant), []).append((stored, items))
    blocks, too_few = [], []
    for (player, variant), reviewed in groups.items():
        figures = [_figures(stored, items) for stored, items in reviewed]
        output.emit("progress", name=player, variant=variant, games=figures)
        title = printable(f"{player} - mastermind {variant}")
        if len(reviewed) < _FEWEST_TO_CHART:
            too_few.append(f"{title}: {counted(len(reviewed), 'game')}")
        else:
            blocks.append([title, *_chart(output, figures), *_findings(reviewed)])
    if too_few:
        blocks.append([f"A chart needs {_FEWEST_TO_CHART} games, won or lost. So far:", *too_few])
    if blocks:
        output.say("\n\n".join("\n  ".join(filter(None, block)) for block in blocks))


def _figures(stored: StoredGame, items: list[Review]) -> dict[str, Any]:
    cost, luck = totals(items)
    help = {"hints": stored.saved.hints, "aided": stored.saved.aided}
    return {"id": stored.id, "turns": stored.turns, "cost": cost, "luck": luck, **help}


def _findings(reviewed: list[tuple[StoredGame, list[Review]]]) -> list[str]:
    """Return the trend and any habit, in the games that had no help."""
    unaided = {stored.id: items for stored, items in reviewed if not stored.saved.aided}
    return [trend([totals(items)[0] for items in unaided.values()]), habit(unaided)]


def _chart(output: Output, games: list[dict[str, Any]]) -> list[str]:
    lines = [f"What your choices cost in the latest {len(games)} games, oldest first:"]
    if output.plain:
        lines += (f"Game {g['id']}: {g['cost']:.1f}{', with help' * g['aided']}." for g in games)
    else:
        lines += columns([g["cost"] for g in games], ["h" if g["aided"] else "#" for g in games])
        if any(game["aided"] for game in games):
            lines.append("h marks a game with help: a hint, a nudge, --secret, or practice.")
    return lines
