"""TAB completion, with real TAB presses in real shells."""

import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import click
import pytest
from click.shell_completion import ShellComplete

from smartcli.cli import cli
from smartcli.commands.completion import SCRIPTS
from tests.support import ROOT, TIMEOUT, Terminal, posix_only, require, run

PROMPT = "ready> "
ZSH = f"PS1='{PROMPT}'; bindkey -e; autoload -U compinit; "
# How to start each shell, and the line that sets it up.
SHELLS = {
    "bash": ("bash --norc", f"PS1='{PROMPT}'; eval \"$(smartcli completion bash)\""),
    "zsh": ("zsh -f", ZSH + 'compinit -u -D; eval "$(smartcli completion zsh)"'),
    "zsh fpath": ("zsh -f", ZSH + "fpath=($SCRIPTS $fpath); compinit -u -D"),
    "fish": (
        "fish --no-config",
        f"function fish_prompt; printf '{PROMPT}'; end; set fish_autosuggestion_enabled 0;"
        " smartcli completion fish | source",
    ),
}


def offers(line):
    *args, incomplete = line.split(" ")
    items = ShellComplete(cli, {}, "smartcli", "").get_completions(args, incomplete)
    return {item.value: item.help for item in items}


@pytest.fixture
def env(tmp_path, on_path):
    homes = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(tmp_path))
    return {**homes, **on_path, "SCRIPTS": str(ROOT / "completions")}


@pytest.fixture(params=SHELLS)
def shell(request, env):
    argv, setup = SHELLS[request.param]
    require(argv.split()[0])
    with Terminal(argv.split(), columns=120, rows=40, env=env) as terminal:
        terminal.wait(lambda: terminal.line)
        terminal.press(f"{setup}\r")
        terminal.wait(lambda: terminal.line == PROMPT)
        clear(terminal)
        terminal.describes = request.param != "bash"
        yield terminal


def clear(shell):
    shell.press("\x05\x15clear\r")
    shell.wait(lambda: shell.text == PROMPT.strip())


def complete(shell, typed, *expected):
    """Press TAB, and wait until the line has the words expected."""

    def done():
        try:
            return shlex.split(shell.line.removeprefix(PROMPT)) == ["smartcli", *expected]
        except ValueError:  # A quote is still open.
            return False

    shell.press(f"smartcli {typed}")
    shell.wait(done)
    assert "\n" not in shell.text
    clear(shell)


@pytest.mark.parametrize("name", SCRIPTS)
def test_the_files_are_what_the_command_prints(name):
    assert run(f"completion {name}") == (0, (ROOT / "completions" / SCRIPTS[name]).read_text(), "")


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("solve ", "guess mastermind smart"),
        ("mastermind --pegs ", "1 2 3 4 5 6 7 8"),
        ("solve mastermind --colors ", "1 2 3 4 5 6 7 8 9 10"),
        ("mastermind --symbols ", "0-9 1-8 1-9 A-F"),
        ("judge mastermind --colors ", "1 2 3 4 5 6"),
        ("smart --row ", "1 2 3 4 5"),
        ("smart --row 9 --col ", "1 2 3 4 5"),
        ("smart --letter ", "S M A R T ."),
        ("smart --level H", "hard"),
        ("christmas --day 1", "1 10 11 12"),
        ("rps --secret ", "rock paper scissors"),
        ("rps --opponent ", "random learner"),
        ("completion ", "bash zsh fish powershell"),
    ],
)
def test_values_come_with_descriptions(line, values):
    assert list(offers(line)) == values.split()
    assert all(offers(line).values())


def test_every_option_completes():
    for name, command in cli.commands.items():
        options = {opt for p in command.params if isinstance(p, click.Option) for opt in p.opts}
        assert set(offers(f"{name} --")) >= {*options, "--help"}


def test_names_complete_without_writing_or_complaining(history):
    assert offers("stats --name ") == {}
    assert not history.parent.exists()
    run("guess --record --name Ann")
    for line in "stats --name a", "player a", "player Bob --from a":
        assert list(offers(line)) == ["Ann"]
    history.write_bytes(b"damaged")
    assert offers("stats --name ") == {}


# As if a new click had changed how it reads a request and writes a reply.
NEW_CLICK = """
from click import shell_completion as tab
for shell in tab.BashComplete, tab.ZshComplete, tab.FishComplete, tab.PowerShellComplete:
    shell.format_completion = shell.get_completion_args = None
"""


@pytest.mark.parametrize(
    ("shell", "current", "replies"),
    [
        ("bash", "3", "plain,rock\n"),
        ("zsh", "3", "plain\nrock\nbeats scissors\n"),
        ("fish", "r", "plain,rock\tbeats scissors\n"),
        ("powershell", "3", "plain\nrock\nbeats scissors\n"),
    ],
)
def test_the_replies_keep_the_format_that_saved_scripts_read(shell, current, replies, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(NEW_CLICK)
    env = {
        "PYTHONPATH": f"{tmp_path}{os.pathsep}{os.environ['PYTHONPATH']}",
        "_SMARTCLI_COMPLETE": f"{shell}_complete",
        "COMP_WORDS": "smartcli rps --secret r",
        "COMP_CWORD": current,
    }
    assert run("", env=env) == (0, replies, "")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (r".\data\g", r".\data\g"),
        (r'"\\host\my data\"', "\\\\host\\my data\\"),
        ("''data", "data"),
        ("my` data", "my data"),
        ("'x`y", "x`y"),
        ("'O''Neil'", "O'Neil"),
    ],
)
def test_a_line_from_powershell_is_split_by_its_rules(typed, meant):
    line = f"smartcli solve mastermind --rows={typed}"
    env = {"_SMARTCLI_COMPLETE": "powershell_complete", "COMP_WORDS": line, "COMP_CWORD": "3"}
    assert run("", env=env).out == f"file\n{meant}\n_\n"


def test_clicks_way_of_asking_for_a_script_gives_ours():
    assert run("", env={"_SMARTCLI_COMPLETE": "fish_source"}) == run("completion fish")


def test_no_offer_would_break_a_reply():
    """Replies are parted at line breaks and tabs. Zsh parts a described value at a colon too."""
    lines = [""]
    for name in *cli.commands, "solve mastermind", "solve smart", "judge mastermind", "judge rps":
        lines += [f"{name} ", f"{name} -", *(f"{name} {option} " for option in offers(f"{name} -"))]
    for line in lines:
        described = {value: help for value, help in offers(line).items() if help}
        assert all(help.isprintable() and ":" not in value for value, help in described.items())


@posix_only
def test_many_tabs_in_one_shell(shell):
    complete(shell, "mas\t", "mastermind")
    complete(shell, "sol\tmas\t--pe\t", "solve", "mastermind", "--pegs")
    complete(shell, "smart --level h\t", "smart", "--level", "hard")
    complete(shell, "smart --level=e\t", "smart", "--level=easy")
    complete(shell, "smart --level=easy --ke\t", "smart", "--level=easy", "--keys")
    complete(shell, "smart --level=x\tyz", "smart", "--level=xyz")
    complete(shell, "smart --letter t\t", "smart", "--letter", "T")
    complete(shell, "rps --opp --json" + "\x02" * 7 + "\t\x05", "rps", "--opponent", "--json")


@posix_only
def test_choices_are_listed(shell):
    shell.press("smartcli mastermind --colors \t" + ("" if shell.describes else "\t"))
    shell.expect("red, green and blue" if shell.describes else "1  2  3  4  5  6")


@posix_only
def test_awkward_names_arrive_whole(shell):
    names = ["O'Neil $x", "Mary Ann", "Dr: a,b", "bob:two", "x=y@z"]
    for name in names:
        run(["guess", "--record", "--name", name])
    for name in names:
        complete(shell, f"stats --name {name[0]}\t", "stats", "--name", name)
    complete(shell, "stats --name 'Mary A\t", "stats", "--name", "Mary Ann")
    for typed in "bob:", "bob:t":
        complete(shell, f"stats --name {typed}\t", "stats", "--name", "bob:two")
    complete(shell, "stats --name=bob:t\t", "stats", "--name=bob:two")
    complete(shell, "stats --name Dr:\\ a\t", "stats", "--name", "Dr: a,b")
    complete(shell, "stats --name x=y@\t", "stats", "--name", "x=y@z")
    complete(shell, "player bob:two --from O\t", "player", "bob:two", "--from", "O'Neil $x")


@posix_only
def test_names_that_differ_in_case_never_cost_what_was_typed(shell):
    for name in "Mary", "MARK", "Stra\u00dfe", "STRASSE":
        run(["guess", "--record", "--name", name])
    complete(shell, "stats --name Mar\t", "stats", "--name", "Mary")
    complete(shell, "stats --name Str\t", "stats", "--name", "Stra\u00dfe")
    complete(shell, "stats --name mar\t_", "stats", "--name", "mar_")
    complete(shell, "stats --name mark\t", "stats", "--name", "MARK")


@posix_only
def test_files_complete(shell, tmp_path):
    (tmp_path / "moves.txt").touch()
    shell.press(f"cd {tmp_path}\r")
    clear(shell)
    complete(shell, "guess < mov\t", "guess", "<", "moves.txt")
    complete(shell, "solve smart mov\t", "solve", "smart", "moves.txt")
    complete(shell, "smart --puzzle mov\t", "smart", "--puzzle", "moves.txt")
    complete(shell, "smart --puzzle=mov\t", "smart", "--puzzle=moves.txt")
    complete(
        shell, "solve mastermind --rows ~/mov\t", "solve", "mastermind", "--rows", "~/moves.txt"
    )
    complete(shell, "smart --level mov\t_", "smart", "--level", "mov_")


@posix_only
@pytest.mark.parametrize("shell", ["bash"], indirect=True)
def test_bash_keeps_a_name_whole_after_its_closing_quote(shell):
    run(["guess", "--record", "--name", "Mary Ann"])
    complete(shell, "player 'Mary A'\t", "player", "Mary Ann")


@posix_only
@pytest.mark.parametrize("shell", ["bash"], indirect=True)
@pytest.mark.parametrize("quote", ["", "'", '"'])
@pytest.mark.parametrize("name", ["Go!go", "Yahoo!", "!bang", "'Chris'", '"Al"'])
def test_bash_runs_a_completed_name_as_it_is_spelled(shell, quote, name):
    run(["guess", "--record", "--name", name])
    shell.press(f"smartcli player {quote}\t--json\r")
    shell.expect(f'"name": {json.dumps(name)}')


def bash_offers(env, line, pieces, replaced):
    """Call the script as bash would, once it has split the line into these pieces."""
    require("bash")
    script = (
        f'source "$SCRIPTS/smartcli.bash"; COMP_WORDS=({pieces})'
        f' COMP_CWORD={len(pieces.split()) - 1} COMP_LINE="{line}" COMP_POINT={len(line)};'
        f' _smartcli smartcli {replaced}; echo "${{#COMPREPLY[@]}}" "${{COMPREPLY[@]}}"'
    )
    return subprocess.check_output(["bash", "-c", script], env=os.environ | env, timeout=TIMEOUT)


@posix_only
def test_bash_offers_nothing_that_needs_the_kept_start_of_a_word_changed(env):
    run("guess --record --name bob:two")
    assert bash_offers(env, "smartcli player BOB:t", "smartcli player BOB : t", "t") == b"0\n"


@posix_only
def test_an_option_and_its_value_as_the_one_word_that_bash_3_2_passes(env):
    line = "smartcli smart --level=e"
    assert bash_offers(env, line, line, "e") == b"1 easy\n"


def test_the_bash_script_changes_ifs_only_for_read():
    """Bash 3.2 would join an array's slice into one word. No such bash is at hand to try."""
    code = re.sub("#.*", "", run("completion bash").out)
    assert re.findall(r"\bIFS=.{5}", code) == ["IFS= read"]


@posix_only
def test_the_manuals_line_for_fish_works_in_a_new_home(env, tmp_path):
    require("fish")
    [line] = re.findall(r"\| fish \| `(.*?)`", (ROOT / "docs/completion.md").read_text())
    subprocess.run(["fish", "--no-config", "-c", line], env=os.environ | env, timeout=TIMEOUT)
    assert (tmp_path / ".config/fish/completions/smartcli.fish").stat().st_size


@pytest.mark.parametrize("more", [{}, {"COMP_WORDS": "smartcli", "COMP_CWORD": "x"}])
def test_half_a_request_for_completions_is_no_bug(more):
    result = run("", env={"_SMARTCLI_COMPLETE": "bash_complete", **more})
    assert result.status == 1
    assert "COMP_WORDS" in result.err


@posix_only
def test_a_clone_with_autocrlf_keeps_its_scripts_whole(tmp_path):
    require("git")
    shutil.copy(ROOT / ".gitattributes", tmp_path)
    script = Path(shutil.copy(ROOT / "completions/smartcli.bash", tmp_path))
    git = ["git", "-C", tmp_path, "-c", "core.autocrlf=true"]
    for args in ["init"], ["add", "."], ["checkout-index", "--all", "--prefix=clone/"]:
        subprocess.run([*git, *args], check=True, capture_output=True, timeout=TIMEOUT)
    assert (tmp_path / "clone" / script.name).read_bytes() == script.read_bytes()


@posix_only
def test_powershell(env, tmp_path):
    require("pwsh")
    for name in "Jos\u00e9", "D\u2019Arcy":
        run(["guess", "--record", "--name", name])
    for name in "moves.txt", "two words.txt", "[a].csv", "x`y.csv":
        (tmp_path / name).touch()
    (tmp_path / "data").mkdir(exist_ok=True)
    (tmp_path / "data/game.csv").touch()
    lines = ["mas", "solve s", "smart --level=e", "mastermind --colors ", "stats --name J"]
    lines += [
        f"solve mastermind --rows{rest}" for rest in (" mov", "=mov", "=two", " [", "=[", "=x")
    ]
    lines += [f"solve mastermind --columns{rest}" for rest in (" guess,", "=guess,black,w")]
    lines += ["solve mastermind --columns GUESS,r", r"solve mastermind --rows=.\data\g"]
    script = "smartcli completion powershell | Out-String | Invoke-Expression\n"
    script += "[Console]::OutputEncoding = [Text.Encoding]::GetEncoding(437)\n" + "\n".join(
        f"(TabExpansion2 'smartcli {line}' {9 + len(line)})"
        ".CompletionMatches.CompletionText -join ' '"
        for line in lines
    )
    offer = "(TabExpansion2 'smartcli stats --name D' 23).CompletionMatches.CompletionText"
    script += f'\n(Invoke-Expression {offer}) -ceq "D$([char]0x2019)Arcy"'
    argv = ["pwsh", "-NoProfile", "-Command", script]
    done = subprocess.run(
        argv,
        cwd=tmp_path,
        env=os.environ | env,
        capture_output=True,
        encoding="cp437",
        timeout=TIMEOUT,
    )
    expected = ["mastermind", "smart", "--level=easy", "1 2 3 4 5 6", "Jos\u00e9", "./moves.txt"]
    expected += ["--rows=./moves.txt", "'--rows=./two words.txt'", "./[a].csv"]
    expected += ["'--rows=./[a].csv'", "'--rows=./x`y.csv'"]
    expected += ["black,white white,black black,total total,black result", "white", ""]
    expected += ["--rows=./data/game.csv", "True"]
    assert (done.stdout.splitlines(), done.stderr) == (expected, "")
