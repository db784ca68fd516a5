"""smartcli completion

The scripts in shells/ speak click's completion protocol, in place of the ones that click offers.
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
    with open(os.path.join(os.path.dirname(__file__), "shells", SCRIPTS[shell]), "rb") as script:
        click.echo(script.read(), nl=False)
