"""One game of mastermind: its guesses, its end, and what may follow that."""

from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from smartcli.console.mastermind_board import (
    draw_board,
    draw_code,
    draw_keys,
    draw_latest,
    draw_rows,
)
from smartcli.console.output import Output
from smartcli.console.prompts import Question
from smartcli.dialogues.description import Card, TurnBased
from smartcli.dialogues.table import Table
from smartcli.engines.errors import Illegal
from smartcli.engines.mastermind import (
    USUAL_TRIES,
    Game,
    Rules,
    Size,
    digits_of,
    palette_for,
    random_code,
)
from smartcli.engines.optima import least_total
from smartcli.engines.text import counted
from smartcli.history.records import StoredGame

if TYPE_CHECKING:
    from smartcli.dialogues.mastermind.coach import Coach


class Settings(NamedTuple):
    """The size of the board, and whether each game ends with its review."""

    pegs: int
    colors: int
    review: bool

    def __str__(self) -> str:
        return str(self.size)

    @property
    def size(self) -> Size:
        """The pegs and the colors."""
        return Size(self.pegs, self.colors)

    def options(self, secret: str | None) -> list[str]:
        """Return the options that give these settings, and this secret if there is one."""
        words = ["--pegs", str(self.pegs), "--colors", str(self.colors)]
        return [*words, "--secret", secret] if secret else words


class CoachedGame(Game):
    """A game in named colors, which loads the solver only if its coach is wanted."""

    def __init__(self, settings: Settings, secret: str) -> None:
        if not palette_for(settings.size).named:
            raise Illegal("The game has no names for that many colors.")
        super().__init__(settings.size, secret)
        self._coach: Coach | None = None

    def coach(self, output: Output) -> "Coach":
        """Return the coach, who has seen every turn so far."""
        from smartcli.dialogues.mastermind.coach import Coach, Trail

        self._coach = self._coach or Coach(output, Trail(Rules(self.size)))
        for turn in self.turns[len(self._coach.trail.turns) :]:
            self._coach.add(turn)
        return self._coach


Sitting = Table[Settings, CoachedGame]


def review(table: Sitting) -> None:
    """Go over a game that has ended."""
    game = table.game
    game.coach(table.console).review()
    if game.turns and game.result != "won":  # A long review scrolls the secret off the screen.
        table.console.say(_the_secret(table.console, game))


def _take_guesses(table: Sitting) -> None:
    console, game, name = table.console, table.game, table.session.player.name

    def report(number: int) -> None:
        guess, score = game.turns[number - 1]
        console.emit("feedback", turn=number, guess=guess, black=score.black, white=score.white)

    question = _question(table)
    board = None if console.json else f"\n{draw_board(console, name, game)}"
    rules = f"Find the hidden code of colors 1 to {game.size.colors}. {_rules(table.settings)}"
    table.start(
        board, rules, name=name, pegs=game.size.pegs, colors=game.size.colors, max_turns=USUAL_TRIES
    )
    console.mention_help()
    for number in range(1, len(game.turns) + 1):
        report(number)
    while not game.result:
        table.record(console.ask(question, game.play).guess)
        report(len(game.turns))
        if not console.json:
            _redraw(table)


def _redraw(table: Sitting) -> None:
    console, daily = table.console, table.saved.daily
    board = draw_board(console, table.session.player.name, table.game)
    if console.interactive and console.can_redraw:
        console.show_alone(f"The daily mastermind for {daily}.\n{board}" if daily else board)
    elif console.reads_aloud:
        console.say(draw_latest(table.game))
    else:
        console.say(f"\n{board}")


def _question(table: Sitting) -> Question:
    console, game = table.console, table.game

    def ask_the_coach() -> "Coach":
        table.count_help()
        return game.coach(console)

    words = {
        "hint": lambda: ask_the_coach().hint("Hint"),
        "nudge": lambda: ask_the_coach().nudge(),
        "board": lambda: console.say(draw_board(console, table.session.player.name, game)),
    }
    help = (
        f"{_rules(table.settings)}\nType nudge for what you can work out, hint for a good guess,"
        " board to see it all again, or quit to give up."
    )
    return Question("guess", "Enter a guess: ", help, words)


def _rules(settings: Settings) -> str:
    palette = palette_for(settings.size)
    code = "".join(palette.digits[place // 2 % settings.colors] for place in range(settings.pegs))
    letters = "".join(palette.name(digit)[0] for digit in code)
    return (
        f"Type {counted(settings.pegs, 'peg')} as digits, letters or color names, such as {code} or"
        f" {letters}. Colors may repeat.\n"
        "Black counts right colors in the right place; white, right colors in a wrong place."
    )


def _the_secret(output: Output, game: Game) -> str:
    return f"The secret was {draw_code(output, game.secret)}."


def _ending(table: Sitting) -> str:
    won = f"You won in {counted(len(table.game.turns), 'try', 'tries')}!\n"
    verdict = {"won": won, "lost": "You lost.\n", None: ""}[table.game.result]
    return verdict + _the_secret(table.console, table.game)


def _sum_up(table: Sitting) -> None:
    """Emit the `summary` event, and the review or, for a person, its verdict."""
    session = table.session
    wins, losses = session.results["won"], session.results["lost"]
    text, fields = f"Wins: {wins}\nLosses: {losses}", {"wins": wins, "losses": losses}
    if totals := session.recorder.attempt(lambda s: s.totals(session.player.name, session.game)):
        text += f"\nAll time: {totals[0]} won, {totals[1]} lost"
        fields |= {"all_time_wins": totals[0], "all_time_losses": totals[1]}
    table.console.emit("summary", text, **fields)
    if table.settings.review:
        review(table)
    elif table.console.at_keyboard:
        table.game.coach(table.console).review(in_full=False)


def _card(table: Sitting) -> Card:
    pegs = table.game.size.pegs
    rows = [draw_keys(turn.score, pegs, table.console.emoji) for turn in table.game.turns]
    return Card(counted(len(rows), "try", "tries"), rows)


def _show(output: Output, stored: StoredGame, game: CoachedGame) -> None:
    """Draw the rows and, once the game is over, review them."""
    if game.turns:
        output.say("\n".join(["", *draw_rows(output, game)]))
    if stored.result:
        output.say(f"\n{_the_secret(output, game)}")
        game.coach(output).review()


def _best_move(game: Game) -> str:
    from smartcli.solvers.mastermind import hint

    return hint(game.size, game.turns).guess


GAME: TurnBased[Settings, CoachedGame] = TurnBased(
    name="mastermind",
    settings=Settings,
    options=Settings.options,
    draw=lambda settings, chance: random_code(settings.size, chance),
    load=CoachedGame,
    move=Game.play,
    turns=lambda game: len(game.turns),
    secret=lambda game: game.secret,
    play=_take_guesses,
    ending=_ending,
    afterwards=_sum_up,
    card=_card,
    show=_show,
    secrets=lambda settings: map("".join, product(digits_of(settings.size), repeat=settings.pegs)),
    least_total=lambda settings: least_total(Rules(settings.size)),
    best_move=_best_move,
)
