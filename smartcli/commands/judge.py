"""smartcli judge"""

from importlib import import_module

from smartcli.commands.pages import Group, examples
from smartcli.dialogues import CLASSICS

judge = Group(
    "judge",
    help="""Score a bot against the best possible play.

    The bot reads the events of --json on stdin, and answers each prompt with a line on stdout. It
    runs with your rights: this is no sandbox. Exits 1 if it stops at a fault, or if the bot writes
    more lines than it is asked for.
    """,
    epilog=examples("judge mastermind -- python3 examples/mastermind_bot.py"),
)
for _name in CLASSICS:
    if _command := getattr(import_module(f"smartcli.commands.{_name}"), "judged", None):
        judge.add_command(_command, _name)
