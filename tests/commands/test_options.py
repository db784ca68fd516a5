import re
import subprocess
import sys

import click
import pytest

from smartcli import __version__
from tests.support import TIMEOUT, call, run

GRID = "SMART/.TSM./..R.S/.SM../..TS."


@pytest.mark.parametrize(
    ("args", "named"),
    [
        ("guess --min 5 --max 4", "--min --max"),
        ("guess --min 1_0", "--min"),
        ("guess --max 1000000001", "--max 1000000000"),
        ("guess --secret 101", "--secret 100"),
        ("guess --secret ask", "--secret terminal"),
        ("mastermind --secret ask", "--secret terminal"),
        ("mastermind --secret ask --secret 1", "--secret other"),
        ("guess --max-turns 0", "--max-turns"),
        ("smart --resume --max-turns 5", "--resume --max-turns"),
        ("judge guess", "COMMAND"),
        ("judge guess --timeout 0 -- bot", "--timeout seconds"),
        ("judge rps --games 2 -- bot", "--games"),
        ("history 1 --all", "--all ID"),
        ("guess --seed 1 --daily", "--seed --daily"),
        ("guess --resume --no-record", "--resume --no-record"),
        ("guess --resume --min 1", "--resume --min"),
        ("guess --resume --daily", "--resume --daily"),
        (f"guess --name {'x' * 65}", "--name 64"),
        ("guess --name a\x07b", "--name control"),
        ("guess --name=", "--name"),
        ("smart --row 6 --col 1 --letter S", "--row 5"),
        ("smart --row 1 --col 0 --letter S", "--col 5"),
        ("smart --row 1 --col 1 --letter Q", "--letter 'S'"),
        ("smart --row 1 --col 1", "--letter"),
        (f"smart --puzzle {GRID} --row 1 --col 1 --letter T --record", "--row locked"),
        (f"smart --puzzle {GRID} --level easy", "--puzzle --level"),
        (f"smart --puzzle SS{'.' * 23}", "--puzzle solution"),
        ("smart --level extreme", "--level easy medium hard"),
        ("smart --resume --level easy", "--resume --level"),
        ("smart --keys", "--keys terminal"),
        ("smart --keys --json", "--keys --json"),
        ("smart --keys --plain", "--keys --plain"),
        ("rps --rounds 0", "--rounds"),
        ("rps --secret lizard", "--secret rock"),
        ("rps --resume", "--resume"),
        ("christmas --day 13", "--day 12"),
        ("christmas --day 2 --to 12", "--day --to"),
        ("christmas --from 3 --to 2", "--from --to"),
        ("mastermind --pegs 9", "--pegs 8"),
        ("mastermind --colors 7", "--colors 6"),
        ("mastermind --colors 8", "--symbols 1-8"),
        ("judge mastermind --colors 10 -- bot", "--symbols 0-9"),
        ("mastermind --symbols A-F --colors 6", "--symbols --colors"),
        ("mastermind --symbols 0-9 --pegs 7", "--pegs --symbols 2,100,000"),
        ("mastermind --no-repeats --pegs 7", "--no-repeats 7"),
        ("mastermind --no-repeats --pegs 4 --colors 6 --secret 1123", "--secret red"),
        ("judge mastermind --no-repeats --colors 3 -- bot", "--colors --no-repeats"),
        ("mastermind --max-turns 101", "--max-turns 100"),
        ("judge mastermind --max-turns 0 -- bot", "--max-turns 100"),
        *((f"mastermind --resume {o}", "--resume conflict") for o in ("--hard", "--no-repeats")),
        *((f"mastermind --resume {o}=12", "--resume") for o in ("--symbols", "--max-turns")),
        ("mastermind --pegs 4 --secret 1122", "--secret --colors"),
        ("mastermind --pegs 2 --colors 2 --secret 12 --secret 13", "--secret green"),
        ("mastermind --resume --pegs 4", "--resume --pegs"),
        ("solve mastermind 1122", "CODE=BLACK,WHITE"),
        ("solve mastermind 682=1,0", "'8' --colors 8 --symbols"),
        ("solve mastermind 123456123=1,0", "row 9x6"),
        ("solve mastermind rgob=1,0", "'o' --symbols"),
        ("solve mastermind --symbols RGB rgy=1,0", "'y' --symbols"),
        ("solve mastermind 1122=1,0 123=0,0", "row 2 4 pegs"),
        ("solve mastermind --symbols A-F --colors 6", "--symbols --colors"),
        ("solve mastermind --colors 11", "--colors 10"),
        ("solve mastermind --colors 7 --pegs 8", "--pegs 2,100,000"),
        ("solve mastermind --colors 3 --no-repeats", "--no-repeats"),
        pytest.param("solve mastermind" + " 1=0" * 1001, "1,000", id="1001 rows"),
        ("solve mastermind -c 8", "No such option -c"),
        ("solve mastermind --seed 8", "No such option --seed"),
        ("solve smart --secret=8", "No such option --secret"),
        ("solve smart missing.csv", "no file missing.csv"),
        ("solve smart SMART", "GRID 25"),
        ("solve guess --min 101", "--min --max"),
        ("stats --yes", "--yes --reset"),
        ("player Ann --yes", "--yes --from"),
        ("player --from ann", "--from NAME"),
        ("player Ann --from Ann", "--from both"),
        ("player a\x07b", "NAME control"),
        ("completion tcsh", "bash zsh fish powershell"),
        ("mastermnd", "mastermind"),
    ],
)
def test_bad_options_are_refused_before_anything_happens(args, named, history):
    result = call(args)
    assert (result.status, result.out) == (2, "")
    assert [word for word in named.split() if word not in result.err.splitlines()[-1]] == []
    assert not history.parent.exists()


def test_a_bad_name_in_the_environment():
    result = call("guess", env={"SMARTCLI_NAME": "a\x1bb"})
    assert result.status == 2
    assert result.out == ""
    assert "SMARTCLI_NAME" in result.err
    assert call("guess --name Ann", "quit", env={"SMARTCLI_NAME": "a\x1bb"}).status == 0


def test_help_puts_first_what_a_newcomer_needs():
    names = re.findall(r"^  (\w+)  +[A-Z]", call("-h").out, re.MULTILINE)
    assert names[:6] == ["guess", "smart", "rps", "christmas", "mastermind", "solve"]
    page = call("smart -h").out
    places = [page.index(f"\n  {o}") for o in ("--level", "--keys", "--daily", "--plain", "--json")]
    assert places == sorted(places)


@pytest.mark.parametrize(
    "args", ["smart", "solve mastermind 1122=1,0", f"solve smart {GRID}", "history 1"]
)
def test_every_command_that_prints_color_can_do_without(args):
    call("mastermind --name A --pegs 1 --colors 1 --record", 1)
    plain, colored = (call(f"{args} {how}", env={"FORCE_COLOR": "1"}) for how in ("--no-color", ""))
    assert "\x1b" in colored.out
    assert click.unstyle(colored.out) == plain.out


def test_help_and_version():
    assert call("") == call("-h") == call("--help") == call("help") == call("help help")
    assert call("help mastermind") == call("mastermind -h")
    assert call("help solve smart") == call("solve help smart") == call("solve smart -h")
    assert "Did you mean" in call("help mastermnd").err
    assert call("").status == call("solve").status == 0
    assert call("--version") == (0, f"smartcli {__version__}\n", "")


@pytest.mark.parametrize(
    ("args", "answer"),
    [("guess", 5), ("smart", "31t"), ("rps", "y"), ("mastermind --name A --pegs 2 --colors 2", 11)],
)
def test_plain_piped_play_loads_nothing_slow(args, answer):
    def imported(report):
        return {line.rpartition("|")[2].strip() for line in report.splitlines()}

    timed = [sys.executable, "-X", "importtime", "-c", "import click"]
    baseline = subprocess.run(timed, capture_output=True, text=True, timeout=TIMEOUT).stderr
    loaded = imported(run(args, answer, env={"PYTHONPROFILEIMPORTTIME": "1"}).err)
    assert "smartcli.cli" in loaded
    slow = {"smartcli.solvers.mastermind", "sqlite3", "importlib.metadata", "readline"}
    assert (loaded - imported(baseline)) & {*slow, "smartcli.dialogues.judge"} == set()
