"""smartcli completion

The scripts in shells/ take the place of the ones that click offers. `tab.py` replies to them.
"""

import os

import click

from smartcli.commands.pages import examples
from smartcli.commands.values import choice

SCRIPTS = {
    "bash": "smartcli.bash",
    "zsh": "_smartcli",
    "fish": "smartcli.fish",
    "powershell": "smartcli.ps1",
}
_SHELL = choice(**{shell: f"the script for {shell}" for shell in SCRIPTS})


@click.command(epilog=examples("completion bash", "completion fish | source"))
@click.argument("shell", type=_SHELL)
def completion(shell: str) -> None:
    """Print a shell's TAB completion script."""
    click.echo(script_for(shell), nl=False)


def script_for(shell: str) -> bytes:
    """Return a shell's script, byte for byte."""
    with open(os.path.join(os.path.dirname(__file__), "shells", SCRIPTS[shell]), "rb") as script:
        return script.read()
