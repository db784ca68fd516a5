"""Writing a command that someone will paste into a shell."""

import re
import sys
from collections.abc import Iterable

from smartcli.console.output import is_control

# A word that no shell changes. PowerShell would part one such as `-a.b` at its dot.
_BARE = r"[\w./][\w./:+=-]*|-[\w-]*"
# Between double quotes, one of bash, zsh, fish, PowerShell and cmd.exe still acts on these.
_ACTIVE = set('"%!$`\\\u201c\u201d\u201e')


def shell_line(words: Iterable[str]) -> str | None:
    """Join words into a command, or return None if one of them cannot be quoted safely.

    Where it can, it writes what all five shells read alike. Otherwise it writes what the shells of
    this platform do.
    """
    quoted = list(map(_quote, words))
    return None if None in quoted else " ".join(filter(None, quoted))


def _quote(word: str) -> str | None:
    windows = sys.platform == "win32"
    if re.fullmatch(_BARE, word.replace("\\", "/") if windows else word):
        return word
    # These must never reach the screen. A stray byte arrives as a surrogate.
    if any(is_control(char) or "\ud800" <= char <= "\udfff" for char in word):
        return None
    # On Windows a backslash is special only just before the closing quote.
    inner = word[:-1].replace("\\", "") + word[-1:] if windows else word
    if word and not _ACTIVE.intersection(inner):
        return f'"{word}"'
    # Fish reads a backslash between single quotes as an escape, so it goes outside, like a quote.
    escaped = re.sub(r"['\\]", lambda found: f"'\\{found[0]}'", word)
    return None if windows else f"'{escaped}'"
