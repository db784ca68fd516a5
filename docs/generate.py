"""Write the files that are made from the program itself: `python -m docs.generate`."""

import shutil
from html import escape
from itertools import groupby

from docs.man import contexts, man_page
from smartcli.cli import cli
from tests.support import ROOT, Terminal, command

COLUMNS, ROWS = 80, 16
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 20, 14
INK, PAPER = "dddddd", "1d1f21"


def command_reference() -> str:
    """Return every help page, as Markdown."""
    heading = "# Commands\n\nThis page is `--help`, written out by `python -m docs.generate`.\n"
    pages = (f"## {ctx.command_path}\n\n```text\n{ctx.get_help()}\n```\n" for ctx in contexts(cli))
    return "\n".join([heading, *pages])


def picture() -> str:
    """Play some Mastermind in a terminal, and return the screen as SVG."""
    argv = command("mastermind --name Ann --pegs 4 --colors 6 --seed d --no-record")
    with Terminal(argv, COLUMNS, ROWS, {"TERM": "xterm", "NO_COLOR": ""}) as terminal:
        for line in "rrgg", "bbyy", "mcmr", "nudge", "", "":
            terminal.answer("guess: ", line)
        terminal.wait(lambda: "Either" in terminal.text and terminal.line.endswith("guess: "))

    width, height = COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        ' font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">',
        f'<rect width="100%" height="100%" rx="8" fill="#{PAPER}"/>',
    ]
    for row in range(ROWS):
        cells = [terminal.screen.buffer[row][column] for column in range(COLUMNS)]
        x, y = MARGIN, MARGIN + row * CELL_HEIGHT
        for (ink, paper), run in groupby(cells, lambda cell: (cell.fg, cell.bg)):
            text = "".join(cell.data for cell in run)
            if paper != "default":
                size = f'width="{len(text) * CELL_WIDTH}" height="{CELL_HEIGHT - 2}"'
                parts.append(f'<rect x="{x}" y="{y}" {size} fill="#{paper}"/>')
            if text.strip():
                parts.append(
                    f'<text x="{x}" y="{y + 14}" fill="#{ink.replace("default", INK)}"'
                    f' xml:space="preserve">{escape(text.rstrip())}</text>'
                )
            x += len(text) * CELL_WIDTH
    return "\n".join([*parts, "</svg>\n"])


if __name__ == "__main__":
    (ROOT / "docs/commands.md").write_text(command_reference())
    (ROOT / "data/share/man/man1/smartcli.1").write_text(man_page())
    (ROOT / "docs/mastermind.svg").write_text(picture())
    shutil.copytree(ROOT / "smartcli/commands/shells", ROOT / "completions", dirs_exist_ok=True)
