"""Keys as whole characters, however the terminal sends them."""

import codecs
from functools import cache

from prompt_toolkit.input import Input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from solo.seats.terminal.paste import is_text


@cache
def mend_keys(keyboard: Input) -> None:
    """Windows sends an emoji as two surrogates, which are joined here.

    Elsewhere a lone surrogate stands for a byte that was not UTF-8. It becomes U+FFFD, so that it shows.
    """
    read_keys = keyboard.read_keys
    # It holds a first half until the second comes, which may be in the next read.
    decoder = codecs.getincrementaldecoder("utf-16-le")("replace")

    def whole(text: str) -> str:
        return decoder.decode(text.encode("utf-16-le", "surrogatepass"))

    def read_whole_keys() -> list[KeyPress]:
        presses: list[KeyPress] = []
        for press in read_keys():
            if is_text(press):
                presses += map(KeyPress, whole(press.data))
            elif press.key == Keys.BracketedPaste:
                presses.append(KeyPress(press.key, whole(press.data)))
            else:
                presses.append(press)
        return presses

    keyboard.read_keys = read_whole_keys  # type: ignore[method-assign]
