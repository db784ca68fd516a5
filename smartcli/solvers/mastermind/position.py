"""What is known after some turns, and which rows are at fault when nothing fits."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, takewhile
from math import inf
from operator import and_, eq
from weakref import WeakValueDictionary

from smartcli.engines.errors import Illegal
from smartcli.engines.given_turns import read_turns
from smartcli.engines.mastermind import NO_LIMIT, Rules, Score, Turn, write_turn
from smartcli.engines.palette import Code
from smartcli.engines.rows import MOST_ROWS, TOO_MANY_ROWS
from smartcli.engines.text import counted, listing
from smartcli.solvers.mastermind import book
from smartcli.solvers.mastermind.allowance import UNLIMITED, Allowance
from smartcli.solvers.mastermind.codeset import CodeSet, Mask, every_code
from smartcli.solvers.mastermind.exact import NO_SURE_WIN, Plan, Total, tree_bound
from smartcli.solvers.mastermind.mirrors import Mirror, plain_form
from smartcli.solvers.mastermind.plans import find_plan, is_within_reach
from smartcli.solvers.mastermind.quick_search import SAMPLE, choose, is_small
from smartcli.solvers.mastermind.score_table import losing_scores

LOOSE = 0.15  # A guess that loses this many guesses on average, or more, is not a good one.
_FEW_ROWS = 12


class Position:
    """The codes that still fit after some turns. Get the first position from `start`.

    The codes are a `mask` over a `code_set`. `turns` holds only the turns that ruled something out,
    so repeating a row a thousand times costs nothing. All the positions of a game share one
    `allowance` of work.
    """

    def __init__(
        self,
        rules: Rules,
        turns: tuple[Turn, ...],
        code_set: CodeSet,
        mask: Mask,
        allowance: Allowance,
    ) -> None:
        self.rules = rules
        self.allowance = allowance
        self.turns = turns
        self.count = mask.bit_count()
        if 0 < self.count <= SAMPLE < code_set.count and not is_small(rules.size):
            # A set of just these codes has short masks, which are quicker.
            code_set = CodeSet.of(rules.size, list(code_set.codes(mask)))
            mask = code_set.all
        self.code_set = code_set
        self.mask = mask
        # A review meets each position of its game twice, and should search it only once.
        self._next: WeakValueDictionary[Turn, Position] = WeakValueDictionary()
        # These are kept, as they are slow to find.
        self._plans: dict[int, Plan | None] = {}
        self._quick_guesses: dict[int | None, Code] = {}
        self._sizes: dict[Code, dict[Score, int]] = {}

    def after(self, turn: Turn) -> "Position":
        """Return the position after a turn. It may have no code."""
        return self._narrowed(turn, self.mask & self.code_set.fitting(*turn))

    def with_allowance(self, work: float) -> "Position":
        """Return the same position, with only so much work for its searches and later ones."""
        return Position(self.rules, self.turns, self.code_set, self.mask, Allowance(work))

    def unsolved_after(self, guess: Code) -> list["Position"]:
        """Return the position after each score that the guess could get, other than a win."""
        parts = self.code_set.split(guess, self.mask).items()
        return [self._narrowed(Turn(guess, s), part) for s, part in parts if s.black < len(guess)]

    def part_sizes(self, guess: Code) -> dict[Score, int]:
        """Count the codes that would give the guess each score."""
        if guess not in self._sizes:
            parts = self.code_set.split(guess, self.mask).items()
            self._sizes[guess] = {answer: part.bit_count() for answer, part in parts}
        return self._sizes[guess]

    def could_be(self, guess: Code) -> bool:
        """Tell whether a guess is one of the codes that fit."""
        return Score(self.rules.pegs, 0) in self.part_sizes(guess)

    def codes(self) -> Iterator[Code]:
        """Yield the codes in order."""
        return self.code_set.codes(self.mask)

    def best_guess(self, tries: int = NO_LIMIT) -> Code:
        """Return the guess to play with so many tries left.

        That is the first guess of the best sure win that is found. Without one, the last two tries
        go for the best chance, and earlier ones are played as if there were no limit.
        """
        plan = self.sure_win(tries) or (self.plan() if tries > 2 else None)
        return plan.guess if plan else self.quick_guess(tries)

    def sure_win(self, tries: int) -> Plan | None:
        """Return the best plan found that wins within the tries, or None if none is found."""
        plan = self.plan(tries)
        return None if plan == NO_SURE_WIN else plan

    def plan(self, tries: int = NO_LIMIT) -> Plan | None:
        """Return the best plan found, or `NO_SURE_WIN` if that is proved, or else None."""
        if tree_bound(self.count, tries, len(losing_scores(self.rules.pegs))) == inf:
            return NO_SURE_WIN
        if self.count <= 2:
            return Plan(next(self.codes()), 2 * self.count - 1, self.count, optimal=True)
        if 2 < tries < NO_LIMIT:  # A search within two tries is too quick to be worth saving.
            unlimited = self.plan()
            if not unlimited or unlimited.longest <= tries:
                return unlimited
        if tries not in self._plans:
            self._plans[tries] = self._find_plan(tries)
        return self._plans[tries]

    def total_with(self, guess: Code, tries: int) -> Total | None:
        """Return the least total found for a sure win that starts with this guess.

        It is infinity if it is proved that there is no such win, and None if we cannot tell.
        """
        total: Total = self.count
        # The largest part is the most likely to end the search.
        for part in sorted(self.unsolved_after(guess), key=lambda part: -part.count):
            plan = part.plan(tries - 1)
            if plan is None:
                return None
            if plan == NO_SURE_WIN:
                return inf
            total += plan.total
        return total

    def quick_guess(self, tries: int = NO_LIMIT) -> Code:
        """Return a good guess without an exact search: the book's, or else the quick search's.

        `tries` matters only if it is 1 or 2. Then the guess is chosen to win in time.
        """
        if self.count <= 2:
            return next(self.codes())
        return self._from_book(self._quick_book_guess(tries))

    @cached_property
    def book_turns(self) -> tuple[Turn, ...]:
        """The turns, with their colors renamed and their places reordered to match the book.

        Games that open with 1123 and with 4456 get the same `book_turns`, so the same lines serve.
        """
        there, _ = self._mirrors
        return tuple(Turn(there(guess), answer) for guess, answer in self.turns)

    @cached_property
    def _mirrors(self) -> tuple[Mirror, Mirror]:
        return book.mirrors(self.rules, self.turns)

    def _book_codes(self) -> list[Code]:
        """List the codes, or a sample of them, in the book's colors and places.

        Even a search is done in those. The book lists only the positions that a search cannot
        handle, so the search must go just as it did when the book was made.
        """
        there, _ = self._mirrors
        codes = map(there, self.code_set.sample(self.mask, self.allowance.scaled(SAMPLE)))
        return sorted(codes, key=lambda code: code.replace("0", "A"))  # The tenth is last.

    def _from_book(self, guess: Code) -> Code:
        _, back = self._mirrors
        return back(guess) if self.turns else plain_form(guess)

    def _quick_book_guess(self, tries: int) -> Code:
        last_tries = tries if tries <= 2 else None
        if not last_tries and (lines := book.look_up(self.rules, self.book_turns)):
            return lines[0].guess
        if last_tries not in self._quick_guesses:
            guess = choose(self.rules, self._book_codes(), last_tries, self.allowance)
            self._quick_guesses[last_tries] = guess
        return self._quick_guesses[last_tries]

    def _find_plan(self, tries: int) -> Plan | None:
        plan = None
        if proved := [line for line in book.look_up(self.rules, self.book_turns) if line.total]:
            plan = book.best_plan(proved, tries)
        elif is_within_reach(self.rules, self.count):
            favorite = self._quick_book_guess(tries)
            plan = find_plan(self.rules, self._book_codes(), tries, favorite, self.allowance)
        return plan._replace(guess=self._from_book(plan.guess)) if plan and plan.guess else plan

    def _narrowed(self, turn: Turn, mask: Mask) -> "Position":
        if mask == self.mask:
            return self
        later = self._next.get(turn) or Position(
            self.rules, (*self.turns, turn), self.code_set, mask, self.allowance
        )
        return self._next.setdefault(turn, later)


def start(rules: Rules, allowance: Allowance = UNLIMITED) -> Position:
    """Return the position before any turn."""
    code_set = every_code(rules.checked().size)
    return Position(rules, (), code_set, code_set.allowed(rules.repeats), allowance)


class Contradiction(Illegal):
    """No code fits the turns. `rows` are those at fault: one that is impossible, or several."""

    rows: dict[int, Turn]


def name_clashing(rules: Rules, rows: dict[int, Turn], write: Callable[[Code], str]) -> str:
    """Say that some numbered rows cannot all be right. `write` turns each guess into text."""
    named = listing(f"row {n} ({write_turn(turn, write, rules.order)})" for n, turn in rows.items())
    if len(rows) > 1:
        return f"No code fits: {named} contradict each other."
    [turn] = rows.values()
    return f"No code fits {named}. {_why_impossible(rules, turn, write)}"


def _why_impossible(rules: Rules, turn: Turn, write: Callable[[Code], str]) -> str:
    guess, (black, white) = turn
    pegs = rules.pegs
    pair = f"{black} black and {white} white is impossible"
    if black + white > pegs:
        return f"{pair} with {counted(pegs, 'peg')}: together they cannot be more than {pegs}."
    if (black, white) == (pegs - 1, 1):
        return f"{pair} with {counted(pegs, 'peg')}: one peg alone cannot be out of place."
    code = "code" if rules.repeats else "code without repeats"
    return f"{pair} for {write(guess)}: no {code} gives that result."


class GameSoFar:
    """A game's `turns`, and its `positions`: the one at the start, and one after each turn."""

    def __init__(
        self, rules: Rules, turns: Iterable[Turn] = (), allowance: Allowance = UNLIMITED
    ) -> None:
        self.rules = rules
        self.palette = rules.palette
        self.turns: list[Turn] = []
        self.positions = [start(rules, allowance)]
        for turn in turns:
            self.add(turn)

    @classmethod
    def of(cls, rules: Rules, turns: Iterable[Turn | str]) -> "GameSoFar":
        """Make one from turns that may be in any form that `read_turns` takes."""
        return cls(rules, read_turns(rules, turns))

    @property
    def now(self) -> Position:
        """The position after all the turns."""
        return self.positions[-1]

    @property
    def tries_left(self) -> int:
        """The guesses that are left, or `NO_LIMIT` if a real board has gone past its limit."""
        left = self.rules.max_turns - len(self.turns)
        return left if left > 0 else NO_LIMIT

    @property
    def solved(self) -> int:
        """The number of the first turn that was all black, or 0."""
        wins = (n for n, (guess, answer) in enumerate(self.turns, 1) if answer.black == len(guess))
        return next(wins, 0)

    def add(self, turn: Turn) -> None:
        """Take a turn, or raise `Illegal`, naming the rows at fault, if no code would fit."""
        if len(self.turns) >= MOST_ROWS:
            raise Illegal(TOO_MANY_ROWS)
        position = self.now if turn in self.turns else self.now.after(turn)
        if not position.count:
            raise self._contradiction(turn)
        self.turns.append(turn)
        self.positions.append(position)

    def replace(self, turns: Sequence[Turn]) -> int:
        """Make these the turns, and return how many at the start were the same already.

        If no code fits them, refuse them as `add` does, and change nothing.
        """
        same = sum(takewhile(bool, map(eq, self.turns, turns)))
        before = self.turns[same:], self.positions[same + 1 :]
        del self.turns[same:], self.positions[same + 1 :]
        try:
            for turn in turns[same:]:
                self.add(turn)
        except Illegal:
            self.turns[same:], self.positions[same + 1 :] = before
            raise
        return same

    def rows_to_argue_from(self) -> dict[int, Turn]:
        """Return the rows that a proof or a clash may name, by their numbers.

        In a short game that is all of them, since even a row that ruled out nothing new may give
        the simplest argument. In a long one it is only the rows that ruled something out.
        """
        is_short = len(self.turns) <= _FEW_ROWS
        return {
            number: turn
            for number, turn in enumerate(self.turns, 1)
            if is_short or self.positions[number] is not self.positions[number - 1]
        }

    def _contradiction(self, last: Turn) -> Contradiction:
        """Name the rows that leave no code once this turn is added. None of them can be spared."""
        opening, rows = self.positions[0], self.rows_to_argue_from()
        wanted = opening.mask & opening.code_set.fitting(*last)
        masks = {number: opening.code_set.fitting(*turn) for number, turn in rows.items()}
        # A pair is the easiest to check by eye, so look for one first.
        partners = [number for number, mask in masks.items() if wanted and not wanted & mask]
        culprits = partners[:1] or rows_needed(masks, wanted)
        at_fault = {number: rows[number] for number in culprits} | {len(self.turns) + 1: last}
        contradiction = Contradiction(name_clashing(self.rules, at_fault, self.palette.write))
        contradiction.rows = at_fault
        return contradiction


def rows_needed(rows: dict[int, Mask], against: Mask) -> list[int]:
    """Return the numbers of some rows that together rule out all the codes `against`.

    Each row comes as the mask of the codes that fit it, and all the rows together must be enough.
    None of those returned could be left out. Where there is a choice, later rows are kept.
    """
    # What the last 0, 1, 2... rows leave.
    later = list(accumulate(reversed(rows.values()), and_, initial=against))
    kept = []
    for number, mask in rows.items():
        later.pop()
        if against & later[-1]:
            kept.append(number)
            against &= mask
    return kept
