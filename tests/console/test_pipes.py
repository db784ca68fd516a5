"""The promises made to scripts, checked through real pipes."""

import codecs
import os
import signal
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smartcli.console.reader import decode, split_lines
from tests.support import TIMEOUT, Bot, call, command, needs_dev_full, posix_only, run, windows_only

GUESS = "guess --secret 82"
DIALOGUES = ["guess", "smart", "rps", "mastermind", "solve guess", "solve mastermind --pegs 2"]


@pytest.fixture(params=["", "1"], ids=["buffered", "unbuffered"])
def buffering(request, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", request.param)


def fill(descriptor):
    os.dup2(os.open("/dev/full", os.O_WRONLY), descriptor)


@pytest.mark.parametrize(
    "data",
    [
        b"34\r\n82\r\n",
        b"34\r82\r",
        b"34\n82",
        b"\n \t\n# a comment\n  34  \n  # another\n82\nunread\n",
        codecs.BOM_UTF8 + b"34\n82\n",
        codecs.BOM_UTF16_LE + "34\r\n82\r\n".encode("utf-16-le"),
        codecs.BOM_UTF16_BE + "34\n82".encode("utf-16-be"),
    ],
)
def test_files_as_people_save_them(data):
    assert run(GUESS, data=data) == run(GUESS, 34, 82)


@given(st.text("ab\u00e9\U0001f600\r\n"), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_lines_do_not_depend_on_how_the_bytes_arrive(text, encoding):
    trickle = (bytes([byte]) for byte in text.encode(encoding))
    assert list(split_lines(decode(trickle))) == text.splitlines()


@pytest.mark.parametrize(
    "data", [b"\xff\n82\n", b"8\xe2\x82\n82\n", b"\xef\n82", b"\xff\xfe\x00\xd8\n\x008\x002\x00"]
)
def test_a_bad_byte_spoils_only_its_line(data):
    result = run(f"{GUESS} --json", data=data)
    assert "not text" in result.one("error")["message"]
    assert result.one("end")["turns"] == 1


@pytest.mark.parametrize("ending", ["\n", "\r", "\r\n"])
def test_a_bot_can_hold_both_pipes(ending):
    with Bot("guess --seed bot") as bot:
        low, high, reply = 1, 100, None
        while reply != "correct":
            bot.answer(guess := (low + high) // 2, ending)
            reply = bot.until("feedback")["reply"]
            low, high = (guess + 1, high) if reply == "higher" else (low, guess - 1)
        assert bot.until("end")["secret"] == guess
        assert bot.process.wait(TIMEOUT) == 0


def test_one_prompt_comes_before_each_answered_line():
    result = run(f"{GUESS} --json", "", "# skipped", "?", "HINT", "x", 82)
    assert " ".join(event["event"] for event in result.events()) == (
        "start prompt help prompt hint prompt error prompt feedback end"
    )
    assert result.one("end") == {
        "event": "end",
        "result": "won",
        "turns": 1,
        "secret": 82,
        "hints": 1,
    }


@pytest.mark.parametrize("args", [*DIALOGUES, "rps --rounds 1"])
def test_the_end_of_input(args):
    result = run(args)
    ended = (0, "") if args == "rps" else (3, "Error: Input ended before the game did.\n")
    assert (result.status, result.err) == ended
    assert result.out.endswith("\n")


@posix_only
def test_closed_streams():
    assert run("guess", preexec_fn=lambda: os.close(0)).status == 3
    assert run("rps", preexec_fn=lambda: os.close(0)).status == 0
    assert run("guess", preexec_fn=lambda: os.close(2)).status == 3
    assert "stdout is closed" in run("guess", preexec_fn=lambda: os.close(1)).err


@posix_only
def test_a_stdin_that_does_not_block():
    with Bot(GUESS, preexec_fn=lambda: os.set_blocking(0, False)) as bot:
        with pytest.raises(subprocess.TimeoutExpired):
            bot.process.wait(0.5)
        bot.answer(82)
        assert bot.process.wait(TIMEOUT) == 0


@needs_dev_full
@pytest.mark.parametrize("args", ["christmas", "guess", "--help"])
def test_a_full_stdout_is_one_line(args, buffering):
    result = run(args, preexec_fn=lambda: fill(1))
    assert (result.status, result.err.count("\n")) == (1, 1)
    assert "No space left" in result.err


@needs_dev_full
def test_a_full_stderr_changes_no_status_and_ends_no_game(buffering):
    assert run("guess --min x", preexec_fn=lambda: fill(2)).status == 2
    assert run("guess", preexec_fn=lambda: fill(2)).status == 3
    warned = "guess --max 1 --seed 2999-01-01 --record"  # That date is too far ahead.
    assert run(warned).err.startswith("Too early")
    result = run(warned, 1, preexec_fn=lambda: fill(2))
    assert result.status == 0
    assert "Congratulations" in result.out


@posix_only
def test_a_slow_reader_on_a_pipe_that_does_not_block_gets_everything(buffering):
    argv = command("solve mastermind --list --pegs 6")
    with subprocess.Popen(
        argv, stdout=subprocess.PIPE, preexec_fn=lambda: os.set_blocking(1, False)
    ) as process:
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(1.5)
        out, _ = process.communicate(timeout=TIMEOUT)
    assert (process.returncode, len(set(out.split()))) == (0, 6**6)


@pytest.mark.parametrize("args", ["christmas", "rps", "--help", "completion bash"])
def test_a_reader_that_goes_away_ends_the_run_silently(args, buffering):
    read, write = os.pipe()
    os.close(read)
    done = subprocess.run(
        command(args),
        stdin=subprocess.DEVNULL,
        stdout=write,
        stderr=subprocess.PIPE,
        timeout=TIMEOUT,
    )
    os.close(write)
    assert (done.returncode, done.stderr) == (-signal.SIGPIPE if os.name == "posix" else 141, b"")


def test_the_null_device_is_no_terminal(history):
    with open(os.devnull, "r+b") as null:
        assert subprocess.run(command("christmas"), stdout=null, timeout=TIMEOUT).returncode == 0
        assert run("guess", stdin=null).status == 3
    assert not history.parent.exists()


def test_a_pipe_is_written_as_it_is_read_whatever_the_locale():
    env = {"LC_ALL": "POSIX", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    result = run("mastermind --pegs 1 --colors 1 --record", "\u0141ukasz", env=env)
    assert "\u0141ukasz: 1 peg" in result.out
    assert result.err.endswith("--resume --name \u0141ukasz\n")


@pytest.mark.parametrize("name", ["~", "*", "%PATH%", "$PATH"])
def test_arguments_are_taken_as_they_are(name):
    assert run(f"mastermind --name {name} --pegs 1 --colors 1 --json").one("start")["name"] == name


@pytest.mark.parametrize("name", ["Ann Lee", "Jos\u00e9", "O'Neil & (co)"])
def test_the_resume_command_works_in_this_platforms_shell(name):
    advice = run(["guess", "--secret", "5", "--record", "--plain", "--name", name]).err
    line = advice.strip().partition("To go on: smartcli ")[2]
    assert line.startswith("guess --resume --plain --name ")
    argv = f'"{sys.executable}" -m smartcli {line}'
    done = subprocess.run(argv, shell=True, input=b"5\n", capture_output=True, timeout=TIMEOUT)
    assert (done.returncode, done.stderr) == (0, b"")


@windows_only
def test_no_command_is_printed_that_a_windows_shell_would_change():
    assert run("guess --record --name 100%").err.endswith("--resume, with your --name\n")


@pytest.mark.parametrize(
    ("args", "line", "limit"),
    [
        ("guess --secret 2", "1", "100,100"),
        ("guess --max 1", "hint", "100,001"),
        ("smart", "hint", "100,000"),
        ("mastermind --name A --pegs 8 --colors 5", "hint", "100,000"),
        ("mastermind --name A --pegs 4 --colors 6", "nudge", "100,000"),
        ("mastermind", "", "100,000"),
        ("rps", "help", "100,000"),
        ("solve guess", "# for ever", "100,000"),
    ],
)
def test_input_that_would_never_end(args, line, limit):
    data = f"{line}\n".encode() * 101_000
    done = subprocess.run(
        command(args),
        input=data,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        timeout=TIMEOUT,
    )
    assert (done.returncode, done.stderr.decode().strip()) == (
        1,
        f"Error: Stopped after {limit} lines in one game.",
    )


def test_the_line_limit_is_for_each_game_or_round():
    wait = [""] * 99_999
    assert run("rps --rounds 2", *wait, "r", *wait, "r").status == 0
    assert run("rps --rounds 1", *wait, "", "r").status == 1
    game = [*wait[1:], 1, "y"]
    assert run("mastermind --name A --pegs 1 --colors 1", *game, *game, "quit").status == 0


@posix_only
def test_ctrl_c_ends_by_the_signal_and_rps_still_sums_up():
    with Bot("rps --rounds 5") as bot:
        bot.until("prompt")
        bot.process.send_signal(signal.SIGINT)
        assert bot.until("summary")["wins"] == 0
        assert bot.process.wait(TIMEOUT) == -signal.SIGINT
        assert bot.process.stderr.read() == b""


def test_strict_stops_at_the_first_refusal_and_names_its_line():
    result = run(f"{GUESS} --strict", data=b"# moves\r\n34\r\nx\r\n82\r\n")
    assert (result.status, result.err.count("\n")) == (1, 1)
    assert "Line 3" in result.err
    assert "Congratulations" not in result.out


def test_a_hundred_refusals_in_a_row_end_the_run():
    assert run(GUESS, *["y"] * 99, 1, *["y"] * 99, 82).status == 0
    assert run(GUESS, *["y"] * 100, 82)[::2] == (
        1,
        "Error: Stopped after 100 refused lines in a row.\n",
    )


def test_the_longest_line():
    assert run(GUESS, "0" * 4094 + "82").status == 0
    assert run(GUESS, "0" * 4095 + "82").status == 1
    assert run(GUESS, 82, "0" * 9999).status == 0


@posix_only
def test_an_endless_line_ends_the_run():
    with open("/dev/zero", "rb") as zeros:
        assert "too long" in run(GUESS, stdin=zeros).err


def test_user_text_is_shown_as_text_and_cut_short():
    result = run(GUESS, "\x1b[2J\x07\x9b\u202e", "x" * 4000, 82)
    assert result.out.replace("\n", "").isprintable()
    assert max(map(len, result.out.splitlines())) < 100
    assert "\x1b" not in run(["guess", "\x1b[2J"]).err


def test_a_name_that_stdout_cannot_encode():
    result = run("mastermind --pegs 1 --colors 1", "Zo\u00eb", 1, env={"PYTHONIOENCODING": "ascii"})
    assert result.status == 0
    assert "Zo\\xeb" in result.out


@pytest.mark.parametrize(
    ("flag", "env", "colored"),
    [
        ("", {}, False),
        ("", {"FORCE_COLOR": "1"}, True),
        ("", {"FORCE_COLOR": ""}, False),
        ("", {"FORCE_COLOR": "1", "NO_COLOR": "1"}, False),
        *[(flag, {"FORCE_COLOR": "1"}, False) for flag in ("--json", "--plain", "--no-color")],
    ],
)
def test_color_off_a_terminal(flag, env, colored):
    out = run(f"mastermind --name A --pegs 1 --colors 1 {flag}", 1, env=env).out
    assert ("\x1b" in out) == colored
    assert "\x1b[2J" not in out


WORDS = (
    b"help hint undo redo y r 1 2 3 . 31t 11 12 1,0 0,0 11=1,0 higher lower \xff\xfe \x1b".split()
)


@pytest.mark.parametrize("args", DIALOGUES)
@given(lines=st.lists(st.binary(max_size=12) | st.sampled_from(WORDS), max_size=20))
def test_arbitrary_bytes_give_only_events(args, lines):
    seed = "" if "solve" in args else "--seed bytes"
    result = call(f"{args} --json {seed}", data=b"\n".join(lines))
    assert result.status in (0, 3)
    assert result.events("prompt")
