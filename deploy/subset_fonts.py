"""Cuts Inter down to ASCII and the characters in the interface's sources, and writes it as C++.

usage: subset_fonts.py OUTPUT REGULAR STRONG SOURCE...
"""

import io
import logging
import sys
from pathlib import Path

from fontTools import subset

NO_BREAK_SPACE = "\u00a0"


def needed_characters(sources: list[str]) -> str:
    characters = {chr(code) for code in range(0x20, 0x7F)} | {NO_BREAK_SPACE}
    for source in sources:
        characters |= set(Path(source).read_text(encoding="utf-8"))
    return "".join(sorted(characters))


def cut_down(path: str, characters: str) -> bytes:
    # ImGui uses neither hinting nor layout tables.
    options = subset.Options(hinting=False, layout_features=[], name_IDs=[0, 1, 2], desubroutinize=True)
    options.drop_tables += ["GDEF", "GPOS", "GSUB", "STAT"]
    font = subset.load_font(path, options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)
    result = io.BytesIO()
    subset.save_font(font, result, options)
    return result.getvalue()


def as_function(name: str, data: bytes) -> str:
    return (
        f"std::span<const unsigned char> tippstube::ui::{name}() {{\n"
        f"  static constexpr unsigned char data[] = {{{','.join(map(str, data))}}};\n"
        "  return data;\n}\n"
    )


def main(output: str, regular: str, strong: str, *sources: str) -> None:
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    characters = needed_characters(list(sources))
    Path(output).write_text(
        '#include "web/widgets/fonts.h"\n'
        + as_function("regular_font_data", cut_down(regular, characters))
        + as_function("strong_font_data", cut_down(strong, characters)),
        encoding="utf-8",
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
