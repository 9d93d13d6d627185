"""Lists ASCII and the characters in the interface's sources. A list that is still right is left untouched.

usage: list_characters.py OUTPUT SOURCE...
"""

import sys
from pathlib import Path

NO_BREAK_SPACE = "\u00a0"


def needed_characters(sources: tuple[str, ...]) -> str:
    characters = {chr(code) for code in range(0x20, 0x7F)} | {NO_BREAK_SPACE}
    for source in sources:
        characters |= set(Path(source).read_text(encoding="utf-8"))
    return "".join(sorted(characters))


def main(output: str, *sources: str) -> None:
    path = Path(output)
    listed = needed_characters(sources).encode()
    if not path.exists() or path.read_bytes() != listed:
        path.write_bytes(listed)


if __name__ == "__main__":
    main(*sys.argv[1:])
