"""Each game from start to end, through a pipe."""

import hashlib
import re
import shlex
from datetime import date

import pytest

from smartcli import __version__
from smartcli.dialogues.guess import game as guess_dialogue
from smartcli.engines.chance import Chance
from smartcli.solvers.rps import Learner
from tests.support import CLASSIC_MOVES, ROOT, Bot, call, run

TRANSCRIPTS = sorted((ROOT / "tests" / "transcripts").glob("*.txt"))


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_transcript(path):
    """A transcript is a command, its answers joined by |, and the whole of its output."""
    command, answers, expected = path.read_text().split("\n", 2)
    result = run(shlex.split(command)[2:], *answers.removeprefix("<").split("|"))
    assert result == (0, expected, "")


def test_piped_play_touches_no_file(history):
    assert call("mastermind --pegs 1 --colors 1", "Ann", "hint", 1).status == 0
    assert not history.parent.exists()


def test_quit_reveals_the_secret_and_counts_for_nothing():
    assert call("guess --secret 7", "quit").out.endswith("The number was 7.\n")
    result = call("mastermind --name A --pegs 2 --colors 2 --secret 12 --json", 11, " QUIT ", "y")
    assert result.events()[-2:] == [
        {"event": "end", "result": "quit", "turns": 1, "secret": "12", "hints": 0},
        {"event": "summary", "wins": 0, "losses": 0},
    ]


@pytest.mark.parametrize(
    "args", ["guess", "smart --level hard", "mastermind --name A --pegs 5 --colors 6"]
)
def test_a_hints_move_can_be_sent_back_until_the_game_is_won(args):
    with Bot(f"{args} --seed hints") as bot:
        for _ in range(25):
            bot.answer("hint")
            bot.answer(move := bot.until("hint")["move"])
            event = bot.until("feedback", "board")
            assert isinstance(move, str)
            if event.get("reply") == "correct" or event.get("black") == 5:
                break
            if "." not in "".join(event.get("rows", ".")):
                break
        assert bot.until("end")["result"] == "won"


@pytest.mark.parametrize(
    ("args", "lines"),
    [
        ("guess --secret 50", ["hint", "-7", "50"]),
        ("rps --seed 1", ["y", "r", "N"]),
        ("smart", ["3,1,t", "3", "2", ".", "undo", "quit"]),
        ("mastermind --name A --seed 1", ["2", "6", "r 2", "quit"]),
    ],
)
def test_full_width_forms_read_as_plain_ones(args, lines):
    wide = ["".join(chr(ord(c) + 0xFEE0) if c != " " else "\u3000" for c in line) for line in lines]
    assert call(f"{args} --json --strict", *wide) == call(f"{args} --json --strict", *lines)


def test_a_guess_hint_gives_the_range_that_is_left():
    hints = call("guess --secret 82 --json", 34, "hint", 90, 10, "hint", "hint").events("hint")
    assert [(h["min"], h["max"], h["move"]) for h in hints] == [
        (35, 100, "67"),
        *[(35, 89, "62")] * 2,
    ]


def test_a_guess_hint_reads_each_turn_once(monkeypatch):
    lengths, real = [], guess_dialogue.hint
    monkeypatch.setattr(guess_dialogue, "hint", lambda *a: lengths.append(len(a[2])) or real(*a))
    call("guess --secret 2", *[1, "hint"] * 50, 2)
    assert lengths == [1] * 50


class TestSeeds:
    """These values are a promise to users. Never change one."""

    @pytest.mark.parametrize(("seed", "secret"), [("1", 56), ("2026-12-25", 57), ("\u00e9", 82)])
    def test_guess(self, seed, secret):
        assert call(f"guess --seed {seed} --json", "hint", "quit").one("end")["secret"] == secret

    def test_mastermind(self):
        lines = ["hint", *["1111"] * 10, "y", "quit"]
        result = call("mastermind --name A --pegs 4 --colors 6 --seed 1 --json", *lines)
        assert [end["secret"] for end in result.events("end")] == ["2221", "5363"]

    def test_rps(self):
        rounds = call("rps --rounds 12 --seed 1 --prove --json", *"r" * 12).events("round")
        assert "".join(event["computer"][0] for event in rounds) == "ppprpsssrsss"

    @pytest.mark.parametrize(
        ("option", "level", "grid"),
        [
            ("--level easy", "easy", "S.M../T..MS/..TS./..R../M..AR"),
            ("", "medium", "S..../...MS/.M.S./..R../...AR"),
            ("--level HARD", "hard", "...RM/A.M../R.S../.T.../....A"),
        ],
    )
    def test_smart(self, option, level, grid):
        start = call(f"smart --seed 1 {option} --json").one("start")
        assert (start["level"], start["grid"]) == (level, grid)
        assert grid in call(f"smart --seed 1 {option}").out

    def test_daily_is_todays_date(self):
        before, daily, after = date.today(), call("smart --daily"), date.today()
        assert daily in [call(f"smart --seed {day}") for day in {before, after}]


class TestSmart:
    @pytest.mark.parametrize(
        ("lines", "ask", "message"),
        [
            ([6], "row", "Invalid row number!"),
            (["1_0"], "row", "Invalid row number!"),
            (["3 1"], "row", "Invalid row number!"),
            ([3, 0], "col", "Invalid column number!"),
            (["36t"], "row", "Invalid column number!"),
            ([3, 1, "Q"], "letter", "Invalid letter. Use 'S', 'M', 'A', 'R', or 'T'!"),
            ([3, 1, "SM"], "letter", "Invalid letter."),
            ([3, "3 1 G"], "col", "Invalid letter."),
            ([3, 1, "9 1 T"], "letter", "Invalid row number!"),
            (["undo"], "row", "There is no move to undo."),
        ],
    )
    def test_a_refusal_shows_the_board_and_starts_over(self, lines, ask, message):
        _, first, *_, error, board, prompt = call("smart --json", *lines).events()
        assert (error["ask"], board, prompt["ask"]) == (ask, first, "row")
        assert error["message"].startswith(message)

    def test_help_and_hint_keep_the_half_made_move(self):
        result = call("smart --json", 3, "help", 1, "hint", "s")
        asks = [event["ask"] for event in result.events("prompt")]
        assert asks == ["row", "col", "col", "letter", "letter", "row"]
        assert result.events("board")[-1]["conflicts"] == [[1, 1], [3, 1], [3, 5]]

    def test_replacing_erasing_undoing_and_winning(self):
        result = call(
            "smart --json", "11t", 1, 2, ".", "UNDO", "undo", "redo", "11s", *CLASSIC_MOVES
        )
        tops = [board["rows"][0] for board in result.events("board")]
        assert tops[:7] == ["SMART", "TMART", "T.ART", "TMART", "SMART", "TMART", "SMART"]
        assert (result.status, result.one("end")["result"]) == (0, "won")

    def test_undo_and_redo_name_their_cell(self):
        out = call("smart", "31t", "undo", "redo").out
        assert re.findall(r"(\w+) the move at row 3, column 1\.", out) == ["Undid", "Redid"]

    def test_moves_given_as_options_can_win_without_a_prompt(self):
        moves = " ".join("--row {} --col {} --letter {}".format(*move) for move in CLASSIC_MOVES)
        result = call(f"smart {moves}")
        assert result.out.endswith("+\n\nCongratulation! You must be SMART.\n")
        assert "Enter" not in result.out

    def test_a_puzzle_locks_its_clues_and_may_have_many_solutions(self):
        result = call(f"smart --puzzle S{'.' * 24} --json", "11t", "quit")
        assert "locked" in result.one("error")["message"]
        assert result.status == 0

    def test_a_hint_to_erase_reads_as_it_should_be_typed(self):
        assert "Hint: 3 1 .\nTake back the T" in call("smart", "31t", "hint").out

    def test_plain_is_sentences(self):
        out = call("smart --plain").out
        assert "\nRow 2: blank, T, S, M, blank\n" in out
        assert not set("|+") & set(out)


class TestRps:
    def test_spellings_and_the_choice_kept_across_a_refusal(self):
        lines = ["maybe", "hint", "YES", "lizard", "hint", "Scissor", "y", "P", "no"]
        result = call("rps --secret ROCK --secret p --json", *lines)
        assert [error["ask"] for error in result.events("error")] == ["again"] * 2 + ["throw"] * 2
        assert [(r["computer"], r["result"]) for r in result.events("round")] == [
            ("rock", "lost"),
            ("paper", "tie"),
        ]
        assert result.events()[-1] == {
            "event": "summary",
            "wins": 0,
            "losses": 1,
            "ties": 1,
            "finished": True,
        }

    @pytest.mark.parametrize(("lines", "status"), [([], 3), (["quit"], 0), (["x"], 1)])
    def test_the_summary_comes_however_play_ends(self, lines, status):
        result = call("rps --rounds 3 --secret rock --strict", "rock", *lines)
        assert result.status == status
        assert "so it's a tie!" in result.out
        assert result.out.endswith("There were 1 ties\nCome play again sometime! Bye.\n")

    @pytest.mark.parametrize("opponent", ["random", "learner"])
    def test_proofs(self, opponent):
        args = f"rps --rounds 3 --prove --seed 1 --opponent {opponent} --json"
        result = call(args, "r", "oops", "p", "quit")
        kinds = [event["event"] for event in result.events()]
        assert kinds[1:4] == ["commit", "prompt", "round"]
        reveals = result.events("round", "reveal")
        for commit, reveal in zip(result.events("commit"), reveals, strict=True):
            assert re.fullmatch(f"{reveal['computer']}:[0-9a-f]{{32}}", reveal["proof"])
            assert hashlib.sha256(reveal["proof"].encode()).hexdigest() == commit["sha256"]
        assert call(args, "r").one("round")["proof"] != reveals[0]["proof"]

    def test_the_learner_does_not_look_at_the_present_throw(self):
        args = "rps --rounds 9 --opponent learner --seed 1 --json"
        lasts = [call(args, *"rpsrrpsp", throw).events("round")[-1] for throw in "rps"]
        assert len({last["computer"] for last in lasts}) == 1

    def test_the_dialogue_plays_as_the_learner_does(self):
        throws, learner, expected = ["rock", "rock", "paper"] * 15, Learner(Chance("1")), []
        for throw in throws:
            expected.append(learner.choose())
            learner.observe(throw, expected[-1])
        rounds = call("rps --rounds 45 --opponent learner --seed 1 --json", *throws).events("round")
        assert [event["computer"] for event in rounds] == expected

    def test_the_learner_says_what_it_found(self):
        result = call("rps --rounds 20 --opponent learner", *"r" * 20)
        assert "I noticed a habit: you threw rock 20 times out of 20.\n" in result.out
        assert "habit" not in call("rps --rounds 3 --opponent learner", *"rrr").out


class TestMastermind:
    def test_one_peg_and_one_color_by_question(self):
        result = call("mastermind --json", "x" * 65, "quit", 9, 1, "help", 1, "red", "y", "r", "n")
        asks = " ".join(event["ask"] for event in result.events("prompt"))
        assert asks == "name name pegs pegs colors colors guess again guess again"
        assert result.events("start")[1] == {
            "event": "start",
            "game": "mastermind",
            "name": "quit",
            "pegs": 1,
            "colors": 1,
            "symbols": None,
            "repeats": True,
            "hard": False,
            "max_turns": 10,
            "daily": None,
            "practice": False,
            "version": __version__,
        }
        assert result.events("summary")[-1] == {"event": "summary", "wins": 2, "losses": 0}

    def test_a_win_on_the_tenth_guess_then_a_loss(self):
        args = "mastermind --name A --pegs 2 --colors 2 --secret 12 --secret 21"
        result = call(args, *[11] * 9, "113", 12, "y", *[11] * 10)
        assert result.status == 0
        assert "You won in 10 tries!\nThe secret was 12 (RG).\nWins: 1\nLosses: 0\n" in result.out
        assert "You lost.\nThe secret was 21 (GR).\nWins: 1\nLosses: 1\n" in result.out

    def test_review(self):
        args = "mastermind --name A --pegs 4 --colors 6 --secret 3456 --review --json"
        first, second, _ = call(args, 1122, 1111, 3456).events("review")
        assert first.items() >= {"turn": 1, "guess": "1122", "suggested": "1123"}.items()
        assert (first["before"], first["after"], first["contradicts"]) == (1296, 256, [])
        assert (second["after"], second["contradicts"]) == (256, [1])
        assert call(args.removesuffix("--json"), 1122, "quit").out.endswith("was 3456 (BYMC).\n")

    def test_plain_is_sentences(self):
        out = call("mastermind --name A --pegs 2 --colors 2 --secret 12 --plain", 21).out
        assert "Guess 1: green, red. Result: 0 black, 2 white.\n" in out


class TestChristmas:
    def test_the_whole_song(self):
        verses = call("christmas").out.split("\n\n")
        assert [len(verse.splitlines()) for verse in verses] == list(range(2, 14))
        assert call("christmas --from 11").out == "\n\n".join(verses[10:])

    def test_json(self):
        assert [verse["day"] for verse in call("christmas --to 2 --json").events()] == [1, 2]
        assert call("christmas --tally --json").one("tally")["total"] == 364
        assert call("christmas --day 2 --tally --json").one("tally")["gifts"] == [
            {"gift": "partridge in a pear tree", "count": 1},
            {"gift": "turtle doves", "count": 2},
        ]


class TestForScripts:
    @pytest.mark.parametrize("args", ["guess", "smart", "mastermind --name A --pegs 4 --colors 6"])
    def test_hints_are_counted_or_refused(self, args):
        lines = "hint", "NUDGE", "help", "quit"
        assert call(f"{args} --json", *lines).one("end")["hints"] == 2
        result = call(f"{args} --json --no-hints", *lines)
        assert ["--no-hints" in error["message"] for error in result.events("error")] == [True] * 2
        assert (result.one("end")["hints"], result.events("hint", "nudge")) == (0, [])

    @pytest.mark.parametrize(
        ("args", "miss", "win"),
        [("guess --secret 5", "1", "5"), ("smart", "31t", "SMART/RTSMA/MARTS/TSMAR/ARTSM")],
    )
    def test_max_turns_holds_across_a_resume(self, args, miss, win):
        assert call(f"{args} --max-turns 2 --json", miss, win).one("end")["result"] == "won"
        call(f"{args} --max-turns 2 --record", miss)
        result = call(f"{args.split()[0]} --resume --json", miss, win)
        assert (result.status, result.one("end")["result"], result.one("end")["turns"]) == (
            0,
            "lost",
            2,
        )
        assert call("stats --json").one("stats")["losses"] == 1
        assert "You lost: the limit was 1 " in call(f"{args} --max-turns 1", miss).out

    def test_a_number_of_games_asks_nothing_between_them(self):
        result = call("mastermind --name A --pegs 1 --colors 1 --games 3 --json", *[1] * 5)
        assert [prompt["ask"] for prompt in result.events("prompt")] == ["guess"] * 3
        assert (result.status, result.events()[-1]["wins"]) == (0, 3)

    def test_a_whole_grid_is_one_turn(self):
        grid = "SMART/RTSM./..R.S/.SM../..TSA"
        args = "smart --puzzle SMART/.TSM./..R.S/.SM../..TS. --json"
        result = call(args, grid.lower().replace("/", ""), "undo", "redo", "T" + grid[1:], "quit")
        first, filled, undone, redone, refused = (
            "/".join(b["rows"]) for b in result.events("board")
        )
        assert (filled, undone, redone, refused) == (grid, first, grid, grid)
        assert "locked" in result.one("error")["message"]
        assert result.one("end")["turns"] == 1

    def test_a_transcript_can_be_replayed_from_itself(self):
        first = call("smart --seed 1 --json", 1, 2, "m", "x", "note 1 3 a", "undo", "redo", "quit")
        moves = [board["move"] for board in first.events("board")]
        assert moves == [None, "1 2 M", None, "note 1 3 A", "undo", "redo"]
        again = call(f"smart --puzzle {first.one('start')['grid']} --json", *filter(None, moves))
        assert again.events("board")[-1] == first.events("board")[-1]
        assert first.one("start")["version"] == __version__

    @pytest.mark.parametrize(
        ("rounds", "lines", "finished"),
        [
            ("--rounds 2", "rr", True),
            ("--rounds 2", ["r", "quit"], False),
            ("--rounds 2", "r", False),
            ("", "yrn", True),
        ],
    )
    def test_an_rps_summary_says_whether_the_match_was_finished(self, rounds, lines, finished):
        assert call(f"rps {rounds} --json", *lines).one("summary")["finished"] is finished
