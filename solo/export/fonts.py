"""Choosing the book's font, and finding the characters that no font can draw."""

import re
import unicodedata
from pathlib import Path

import typst

from solo.errors import SoloError, did_you_mean
from solo.paths import expanded

DEFAULT = "Libertinus Serif"

# The default font has all of these, so most books need no trial run.
_COMMON = re.compile(r"[\s -~\xa0-\u017f\u0218-\u021b−–—‘’“”…•♣♦♥♠\u200b]+")
_UNDRAWN = re.compile(r'the text `"(.+?)"` could not be displayed')
_NAMED = 5


class Typefaces:
    """`wanted` is the name of a family, or the path of a font file. `text` is all that will be set."""

    def __init__(self, wanted: str, text: str = "") -> None:
        path = expanded(wanted)
        is_file = path.suffix.casefold() in (".ttf", ".otf", ".ttc", ".otc")
        if is_file and not path.is_file():
            raise SoloError(
                f"There is no font file at {path}. Give --font a file, or an installed font's name."
            )
        # The whole folder, since the italic and the bold are files of their own.
        self.folders = [path.resolve().parent] if is_file else []
        self._unusual = list(dict.fromkeys(_COMMON.sub("", text)))
        # Looking through the system's fonts takes time, and most books have no need of them.
        self.fonts = typst.Fonts(include_system_fonts=bool(wanted or self._unusual), font_paths=self.folders)
        self.family = self._in_file(path) if is_file else self._called(wanted or DEFAULT)

    def _in_file(self, path: Path) -> str:
        for font in self.fonts.fonts():
            if font.path and Path(font.path).resolve() == path.resolve():
                return font.family
        raise SoloError(f"Cannot read {path} as a font. Give --font a TrueType or OpenType file.")

    def _called(self, name: str) -> str:
        families = {family.casefold(): family for family in self.fonts.families()}
        if name.casefold() not in families:
            raise SoloError(
                f"No font called '{name}' is installed.{did_you_mean(name, families)} "
                "Give --font an installed font's name, or the path of a .ttf or .otf file."
            )
        return families[name.casefold()]

    def lacking(self) -> list[str]:
        """Typst draws a box for these without a word, unless it is asked for an accessible PDF."""
        if not self._unusual:
            return []
        try:
            typst.compile(
                b'#set document(title: "trial")\n#text(font: sys.inputs.font, sys.inputs.text)',
                font_paths=self.fonts,
                sys_inputs={"font": self.family, "text": "\n".join(self._unusual)},
                pdf_standards=["ua-1"],
            )
        except typst.TypstError as error:
            undrawn = "".join(_UNDRAWN.findall(error.diagnostic))
            return [it for it in self._unusual if it in undrawn or f"\\u{{{ord(it):x}}}" in undrawn]
        return []


def lack_in_words(characters: list[str]) -> str:
    named = [f"{it} (U+{ord(it):04X} {unicodedata.name(it, 'unnamed')})" for it in characters[:_NAMED]]
    more = f" and {len(characters) - _NAMED:,} more" if len(characters) > _NAMED else ""
    return (
        f"No font here has {', '.join(named)}{more}, so the PDF shows a box instead. Install a font that "
        "does, such as Noto Sans CJK or Noto Emoji, or give its file to --font."
    )
