"""What a player can send to a friend: the command that sets a game again, and the daily card."""

from smartcli.console.output import Output
from smartcli.dialogues.description import TurnBased
from smartcli.dialogues.quoting import shell_line
from smartcli.dialogues.seeds import chance_for
from smartcli.dialogues.table import G, S
from smartcli.engines.text import counted
from smartcli.history.records import SavedGame

_OUTCOMES = {"won": "Won in", "lost": "Lost after", None: "Gave up after"}


def options_for(description: TurnBased[S, G], settings: S, saved: SavedGame) -> list[str] | None:
    """Return the options that set this game again without giving its secret away, if any do.

    A hidden secret needs its seed, and must be the first that the seed draws. The second game of
    `--seed x` has no such options. A puzzle is on show, so it can be given as it is. But a date's
    puzzle goes by its seed too, or else a friend who played it would make practice of that day.
    """
    seed = saved.daily if description.puzzle else saved.seed
    chance = chance_for(description.name, seed)
    if seed is not None and description.draw(settings, chance) == saved.secret:
        return ["--seed", seed, *description.options(settings, [])]
    return description.options(settings, [saved.secret]) if description.puzzle else None


def command_for(description: TurnBased[S, G], settings: S, saved: SavedGame) -> str | None:
    """Return the whole command that has those options, quoted for a shell, if there is one."""
    options = options_for(description, settings, saved)
    return None if options is None else shell_line(["smartcli", description.name, *options])


def show_challenge(
    output: Output, description: TurnBased[S, G], settings: S, game: G, saved: SavedGame
) -> None:
    """Show a person the command for a finished game, if it has one, and any score to beat."""
    if not (command := command_for(description, settings, saved)):
        return
    score = ""
    if game.result == "won":
        score = f" to beat {description.card(output, game, saved.seconds).effort}"
        if saved.hints or saved.aided:
            score += " (as practice)" if saved.practice and not saved.hints else " (with help)"
    output.write(f"Challenge a friend{score}: {command}\n")  # Not wrapped, as it must paste whole.


def show_card(
    output: Output, description: TurnBased[S, G], settings: S, game: G, saved: SavedGame
) -> None:
    """Emit the `share` event: the card of a finished daily game."""
    help = counted(saved.hints, "hint or nudge", "hints or nudges") if saved.hints else "no help"
    if saved.practice or (saved.aided and not saved.hints):  # 1.1 stored some as only aided.
        help += " (practice)"
    card = description.card(output, game, saved.seconds)
    lines = [
        f"smartcli {description.name} {saved.daily}, {saved.variant}",
        f"{_OUTCOMES[game.result]} {card.effort}, with {help}",
        *card.rows,
        command_for(description, settings, saved),
    ]
    text = "\n".join(filter(None, lines))
    output.emit("share", text=text)
    if not output.json:
        output.write(f"\n{text}\n\n")  # Not wrapped, as the command must paste whole.
