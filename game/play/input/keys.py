"""Shortcuts on any keyboard layout."""


def shortcut(key: str, code: str) -> str:
    """The Latin letter or digit that a key stands for, given a keyboard event's `key` and `code`.

    A Latin layout keeps its own letters, wherever they lie. Others go by the key's place.
    """
    is_ascii = len(key) == 1 and key.isascii()
    if is_ascii and (key.isalnum() or key == "?"):
        return key.lower()
    if code.startswith("Digit"):
        return code[-1]
    return code[-1].lower() if code.startswith("Key") and not is_ascii else ""
