"""Start-up and one TAB, beside `python -c "import click"`: `python -m benchmarks.startup`."""

from collections.abc import Callable
from functools import partial
from tempfile import TemporaryDirectory

from benchmarks.measure import IMPORT_CLICK, SMARTCLI, medians, report, until_exit, until_shown

FIRST_PROMPTS = {"guess": "is?", "smart": "(1-5): ", "rps": "N)? ", "mastermind": "name"}


def main() -> None:
    with TemporaryDirectory() as home:
        rivals: dict[str, Callable[[], float]] = {"import click": partial(until_exit, IMPORT_CLICK)}
        for game, prompt in FIRST_PROMPTS.items():
            shown = partial(until_shown, game, prompt, SMARTCLI_HOME=home)
            rivals[f"{game}: first prompt, piped"] = shown
            rivals[f"{game}: first prompt, terminal, recorded"] = partial(shown, terminal=True)
            rivals[f"{game}: whole run with no input"] = partial(until_exit, [SMARTCLI, game])
        for words in "mas", "mastermind --pegs ", "stats --name ":
            rivals[f"TAB after {words!r}"] = partial(
                until_exit,
                [SMARTCLI],
                _SMARTCLI_COMPLETE="bash_complete",
                COMP_WORDS=f"smartcli {words}",
                COMP_CWORD=str(len(words.split(" "))),
                SMARTCLI_HOME=home,
            )
        times = medians(rivals, runs=40)
    for label, seconds in times.items():
        report(label, seconds, times["import click"])


if __name__ == "__main__":
    main()
