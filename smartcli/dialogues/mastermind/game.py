"""One game of mastermind: its guesses, its end, and what may follow that."""

from functools import partial
from typing import TYPE_CHECKING

from smartcli.console.mastermind_board import Picture, name_size
from smartcli.console.mastermind_rows import draw_code, draw_keys, draw_rows
from smartcli.console.output import Output
from smartcli.console.pegs import write_pegs_as_typed
from smartcli.console.prompts import Console, Question, Quit
from smartcli.dialogues.description import Card, TurnBased
from smartcli.dialogues.mastermind.settings import Settings
from smartcli.dialogues.mastermind.view import View
from smartcli.dialogues.table import Table
from smartcli.engines.chance import Chance
from smartcli.engines.known import Known
from smartcli.engines.mastermind import USUAL_TRIES, BaseGame, Rules, Turn
from smartcli.engines.rows import is_in_digits
from smartcli.engines.text import counted, listing
from smartcli.history.records import StoredGame

if TYPE_CHECKING:
    from smartcli.dialogues.mastermind.coach import Coach


_CAVEAT = "The grid has only what single rows show. Type nudge to add more."
_LINES_OF_A_START = 2  # "Type help", and the prompt.
_LINES_OF_AN_ENDING = 10  # From "You lost." to the question "Play again".
_LINES_OF_A_DAILY = 20  # Its last screen, less the rows, which are on the board and on the card.


class CoachedGame(BaseGame):
    """A game that loads the solver only if its coach is wanted."""

    def __init__(self, settings: Settings, secret: str) -> None:
        super().__init__(settings.rules, secret)
        self._coach: Coach | None = None

    def coach(self, output: Output) -> "Coach":
        """Return the coach, who has seen every turn so far."""
        from smartcli.dialogues.mastermind.coach import Coach, GameSoFar

        self._coach = self._coach or Coach(output, GameSoFar(self.rules))
        for turn in self.turns[len(self._coach.game.turns) :]:
            self._coach.add(turn)
        return self._coach

    def knowledge(self, output: Output) -> tuple[Known, list[str]]:
        """Do as `Coach.knowledge` does. Until the coach is wanted, that needs no solver."""
        if self._coach:
            return self.coach(output).knowledge()
        return Known(self.rules, self.turns), []


MastermindTable = Table[Settings, CoachedGame]


def review(table: MastermindTable) -> None:
    """Go over a game that has ended."""
    game = table.game
    game.coach(table.console).review()
    if game.turns and game.result != "won":  # A long review scrolls the secret off the screen.
        table.console.say(_the_secret(table.console, game))


def show_again(table: MastermindTable) -> None:
    """Show the rows of a game that has ended, with its secret."""
    table.console.say(_view(table).draw(_the_secret(table.console, table.game), spare=None))


def _play(table: MastermindTable) -> None:
    try:
        _take_guesses(table)
    except Quit:
        if table.game.turns and table.console.plays_in_place:
            _view(table, has_quit=True).redraw(spare=_LINES_OF_AN_ENDING)
        raise


def _take_guesses(table: MastermindTable) -> None:
    console, game, rules = table.console, table.game, table.game.rules
    name, write = table.session.player.name, rules.palette.write
    has_repeated = len({turn.guess for turn in game.turns}) < len(game.turns)  # If it is resumed.
    may_warn = console.at_keyboard and not has_repeated
    view = _view(table)

    def take(line: str) -> Turn | None:
        """Play a guess. The first time that a person repeats one, only point that out."""
        nonlocal may_warn
        if may_warn:
            code, earlier = game.check(line), [turn.guess for turn in game.turns]
            if code in earlier:
                may_warn = False
                console.say(
                    f"You played that as guess {earlier.index(code) + 1}, so it would tell you"
                    " nothing new. Enter it again to play it anyway."
                )
                return None
        turn = game.play(line)
        write_pegs_as_typed(console, is_in_digits(turn.guess, line))
        return turn

    def report(number: int) -> None:
        guess, (black, white) = game.turns[number - 1]
        console.emit("feedback", turn=number, guess=write(guess), black=black, white=white)

    table.start(
        None if console.json else f"\n{view.draw(spare=_LINES_OF_A_START)}",
        f"Find the hidden code of {pegs_in_play(rules)}. {_how_to_play(rules)}",
        name=name,
        pegs=rules.pegs,
        colors=rules.size.colors,
        symbols=list(rules.symbols) or None,
        repeats=rules.repeats,
        hard=rules.hard,
        max_turns=rules.max_turns,
    )
    console.mention_help()
    for number in range(1, len(game.turns) + 1):
        report(number)
    question = _question(table, view)
    while not game.result:
        if not (turn := console.ask_once(question, take)):
            continue
        table.record(write(turn.guess))
        report(len(game.turns))
        if not console.json:
            _redraw(table, view)


def _view(table: MastermindTable, has_quit: bool = False) -> View:
    console, game, rules = table.console, table.game, table.game.rules
    title = f"The daily mastermind for {table.saved.daily}." if table.saved.daily else ""
    heading = ", ".join([f"{table.session.player.name}: {name_size(rules)}", *rules.unusual])

    def picture() -> Picture:
        is_over = has_quit or bool(game.result)
        return Picture(heading, rules, game.turns, [] if is_over else _tries_left(game), is_over)

    return View(console, picture, partial(game.knowledge, console), title, _CAVEAT)


def _tries_left(game: BaseGame) -> list[str]:
    return [] if game.result else [f"Tries left: {game.tries_left}"]


def _redraw(table: MastermindTable, view: View) -> None:
    console, game = table.console, table.game
    if console.reads_aloud:
        *_, latest = draw_rows(console, game.rules, game.turns, console.width)
        console.say(" ".join([latest, *_tries_left(game)]))
    else:
        view.redraw(spare=_LINES_OF_AN_ENDING if game.result else 1)


def _question(table: MastermindTable, view: View) -> Question:
    console, game = table.console, table.game
    coach = partial(game.coach, console)

    def hint() -> None:
        table.count_help()
        if console.at_keyboard:
            view.redraw(coach().word_hint("Hint"))
        else:
            coach().hint("Hint")

    def nudge() -> None:
        if coach().has_more_to_say:
            table.count_help()
        view.nudge(coach())

    words = {"hint": hint, "nudge": nudge, "board": lambda: view.show_all(coach)}
    help = (
        f"{_how_to_play(game.rules)}\nType nudge for what you can work out, hint for a good guess,"
        f" board to see it all again, or quit to give up.{view.help}"
    )
    return Question("guess", "Enter a guess: ", help, words, repeatable="nudge")


def pegs_in_play(rules: Rules) -> str:
    """Return "colors 1 to 6", or "the symbols A, B and C"."""
    if rules.symbols:
        return f"the symbols {listing(rules.symbols)}"
    return f"colors 1 to {rules.size.colors}"


def _how_to_play(rules: Rules) -> str:
    palette, (pegs, colors) = rules.palette, rules.size
    code = "".join(palette.digits[place // 2 % colors] for place in range(pegs))
    code = code if rules.repeats else palette.digits[:pegs]
    if palette.named:
        letters = "".join(palette.name(digit)[0] for digit in code)
        how, noun = f" as digits, letters or color names, such as {code} or {letters}", "color"
    else:
        how, noun = f", such as {palette.write(code)}", "symbol"
    repeats = f"{noun.capitalize()}s may repeat." if rules.repeats else f"No {noun} may repeat."
    lines = [
        f"Type {counted(pegs, 'peg')}{how}. {repeats}",
        f"Black counts right {noun}s in the right place; white, right {noun}s in a wrong place.",
    ]
    if rules.symbols and not rules.repeats:
        lines.append("In Bulls and Cows, a black is a bull and a white is a cow.")
    if rules.hard:
        lines.append(
            "This is hard mode: a guess must be one that, as the secret, would have given each"
            " earlier guess the result that it got."
        )
    if rules.max_turns != USUAL_TRIES:
        lines.append(f"You have {counted(rules.max_turns, 'try', 'tries')}.")
    return "\n".join(lines)


def _the_secret(output: Output, game: BaseGame) -> str:
    return f"The secret was {draw_code(output, game.secret, game.rules.palette)}."


def _ending(table: MastermindTable) -> str:
    won = f"You won in {counted(len(table.game.turns), 'try', 'tries')}!\n"
    verdict = {"won": won, "lost": "You lost.\n", None: ""}[table.game.result]
    return verdict + _the_secret(table.console, table.game)


def _sum_up(table: MastermindTable) -> None:
    """Emit the `summary` event, then the review if it was asked for, or else the verdict.

    A person at a terminal gets the verdict unasked, and the all-time record only as the run ends.
    """
    session, name = table.session, table.session.player.name
    wins, losses = session.results["won"], session.results["lost"]
    text, fields = f"Wins: {wins}\nLosses: {losses}", {"wins": wins, "losses": losses}
    if totals := session.recorder.attempt(lambda store: store.totals(name, session.game)):
        all_time = f"All time: {totals[0]} won, {totals[1]} lost"
        if table.console.at_keyboard:
            session.last_words = all_time
        else:
            text += f"\n{all_time}"
        fields |= {"all_time_wins": totals[0], "all_time_losses": totals[1]}
    table.console.emit("summary", text, **fields)
    if table.settings.review:
        review(table)
    elif table.console.at_keyboard:
        table.game.coach(table.console).review(in_full=False)
    if table.saved.daily:
        _wait_before_card(table.console, len(table.game.turns))


def _wait_before_card(console: Console, rows: int) -> None:
    """Let a person check the rows against the secret, if the card would push them out of sight."""
    is_too_tall = _LINES_OF_A_DAILY + 2 * rows > console.height
    if rows and is_too_tall and console.plays_in_place:
        question = Question("card", "Press Enter for your streak and card. ", None, default="y")
        console.confirm(question, lambda _: True)


def _card(output: Output, game: BaseGame, _: float | None) -> Card:
    rows = [draw_keys(turn.score, game.size.pegs, output.emoji) for turn in game.turns]
    return Card(counted(len(rows), "try", "tries"), rows)


def _show(output: Output, stored: StoredGame, game: CoachedGame) -> None:
    """Draw the rows and, once the game is over, review them."""
    if game.turns:
        output.say("\n".join(["", *draw_rows(output, game.rules, game.turns, output.width)]))
    if stored.result:
        output.say(f"\n{_the_secret(output, game)}")
        game.coach(output).review()


def _draw(settings: Settings, chance: Chance) -> str:
    rules = settings.rules
    return rules.palette.write(rules.draw(chance))


def _least_total(settings: Settings) -> int | None:
    from smartcli.solvers.mastermind.advice import least_total

    return least_total(settings.rules)


def _best_move(game: BaseGame) -> str:
    from smartcli.solvers.mastermind.advice import hint_under

    return game.rules.palette.write(hint_under(game.rules, tuple(game.turns)).guess)


GAME: TurnBased[Settings, CoachedGame] = TurnBased(
    name="mastermind",
    settings=Settings,
    options=Settings.options,
    draw=_draw,
    load=CoachedGame,
    move=BaseGame.play,
    turns=lambda game: len(game.turns),
    secret=lambda game: game.rules.palette.write(game.secret),
    play=_play,
    ending=_ending,
    afterwards=_sum_up,
    card=_card,
    show=_show,
    secrets=lambda settings: map(settings.rules.palette.write, settings.rules.codes()),
    least_total=_least_total,
    best_move=_best_move,
)
