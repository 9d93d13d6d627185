"""Cuts the typefaces down to the listed characters, and writes them as C++.

The one for names is written twice: as names.otf for the page, and as names_font.cpp for native builds.

usage: subset_fonts.py OUTPUT CHARACTERS REGULAR STRONG DISPLAY
"""

import io
import logging
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

# Western, Central European and Turkish; Romanian; Greek; Cyrillic, with the Ukrainian ghe.
NAME_RANGES = ((0xC0, 0x17E), (0x218, 0x21B), (0x386, 0x3CE), (0x400, 0x45F), (0x490, 0x491))
NAME_LETTERS = "".join(chr(code) for first, last in NAME_RANGES for code in range(first, last + 1))


def substitutions(font: TTFont, feature: str) -> dict[str, str]:
    """The glyphs that an OpenType feature replaces one for one."""
    table = font["GSUB"].table
    mapping = {}
    for record in table.FeatureList.FeatureRecord:
        if record.FeatureTag == feature:
            for index in record.Feature.LookupListIndex:
                for part in table.LookupList.Lookup[index].SubTable:
                    mapping |= getattr(getattr(part, "ExtSubTable", part), "mapping", {})
    return mapping


def with_lining_figures(font: TTFont) -> TTFont:
    """ImGui applies no features, so the digits themselves must name the lining, tabular glyphs."""
    lining, tabular = substitutions(font, "lnum"), substitutions(font, "tnum")
    names = font.getBestCmap()
    figures = {code: lining[names[code]] for code in map(ord, "0123456789")}
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap.update({code: tabular.get(name, name) for code, name in figures.items()})
    return font


def load(path: str) -> TTFont:
    return TTFont(path, recalcBBoxes=False, recalcTimestamp=False)


def cut_down(font: TTFont, characters: str) -> bytes:
    # ImGui uses neither hinting nor layout tables.
    options = subset.Options(hinting=False, layout_features=[], name_IDs=[0, 1, 2], desubroutinize=True)
    options.drop_tables += ["GDEF", "GPOS", "GSUB", "STAT"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)
    result = io.BytesIO()
    subset.save_font(font, result, options)
    return result.getvalue()


def as_function(name: str, data: bytes, container: str = "std::span<const unsigned char>") -> str:
    return (
        f"{container} tippstube::ui::{name}() {{\n"
        f"  static constexpr unsigned char data[] = {{{','.join(map(str, data))}}};\n"
        "  return {data, data + sizeof data};\n}\n"
    )


def main(output: str, listed: str, regular: str, strong: str, display: str) -> None:
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    characters = Path(listed).read_text(encoding="utf-8")
    for_names = cut_down(load(strong), characters + NAME_LETTERS)
    header = '#include "web/widgets/fonts.h"\n'
    Path(output).with_name("names.otf").write_bytes(for_names)
    Path(output).with_name("names_font.cpp").write_text(
        header + as_function("names_font_data", for_names, "std::vector<unsigned char>"), encoding="utf-8"
    )
    Path(output).write_text(
        header
        + as_function("regular_font_data", cut_down(load(regular), characters))
        + as_function("strong_font_data", cut_down(load(strong), characters))
        + as_function("display_font_data", cut_down(with_lining_figures(load(display)), characters)),
        encoding="utf-8",
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
