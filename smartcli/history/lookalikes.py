"""Names that look the same are one player's. Letter case still counts."""

import unicodedata

UNNAMED = "(unnamed)"  # Format 1 allowed a name with nothing visible.

# These show as nothing, though Unicode does not class them as formatting.
_FILLERS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
_JOINERS = "\u200c\u200d"


def visible_name(name: str) -> str:
    """Return the name as it looks: with accents composed, and without invisible characters.

    So "Zoe" with a combining diaeresis equals the same name typed with one character. The result
    may be empty.
    """
    if name.isascii():
        return name.strip()
    kept = ""
    for index, char in enumerate(name):
        if unicodedata.category(char) == "Zs":
            kept += " "
        elif not _is_invisible(char) or _shapes(char, kept[-1:], name[index + 1 : index + 2]):
            kept += char
    name = unicodedata.normalize("NFC", kept).strip()
    return name if any(unicodedata.category(char)[0] != "M" for char in name) else ""


def _is_invisible(char: str) -> bool:
    selector = "VARIATION SELECTOR" in unicodedata.name(char, "")
    return selector or unicodedata.category(char) == "Cf" or char in _FILLERS


def _shapes(char: str, before: str, after: str) -> bool:
    """Tell whether an invisible character changes how its neighbors look."""
    if not before:
        return False
    if char in _JOINERS:  # As in Persian, the scripts of India, and emoji.
        return bool(after) and _takes_joiners(before) and _takes_joiners(after)
    return char == "\ufe0f" and unicodedata.category(before) == "So"  # It makes a sign an emoji.


def _takes_joiners(char: str) -> bool:
    emoji = unicodedata.category(char) in ("So", "Sk") or char == "\ufe0f"
    return emoji or ("\u0600" <= char <= "\u0dff" and not _is_invisible(char))
