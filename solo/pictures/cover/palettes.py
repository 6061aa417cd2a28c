"""The colours that a cover may have, by the mood of its packs."""

from typing import NamedTuple


class Palette(NamedTuple):
    # The top of the sky and its foot.
    high: str
    low: str
    # Windows, and the emblem's field.
    light: str
    # Three depths of roofs.
    far: str
    near: str
    dark: str
    title: str
    # The emblem's sign, and the book's headings.
    sign: str

    @property
    def pale_sign(self) -> str:
        """For dark paper."""
        return "#" + bytes(255 - (255 - part) * 2 // 5 for part in bytes.fromhex(self.sign[1:])).hex()


PALETTES = {
    mood: [Palette(*(f"#{colour}" for colour in row.split())) for row in rows]
    for mood, rows in {
        "bright": (
            "b81f1c f58a35 ffe9a0 b5362b 6a1a2e 1c0f1c ffd93b b81f1c",
            "102c70 58a6e6 f0f8fc 2c62b0 183877 0b1330 ffd93b d8352a",
            "35175e e8688e ffdf9e 8a3585 4a1f63 170d29 ffe9a8 6a1f78",
            "09464f 74c9a8 fdf4cf 2a877b 145257 071d24 ffd25e c8451f",
            "c4660f fde08a fffae6 d4802a 8a3d1b 2a1410 fffae6 16606b",
            "27457a f8b08f fff3dc 9a7197 524677 1b1a33 fff3dc b83a4b",
            "173f27 c4d669 fdf9d8 5d8f41 2c5833 0d1f15 fbe36b 8a3418",
            "2f7fae e4f4f4 ffffff 86b2cb 436f99 13223c ffffff 1c4f86",
            "3d0b20 e2503a ffe2b0 8f2232 52132b 170812 ffc857 8f1530",
            "a01d5c ffb04f fff4cf c9485a 74204f 200c24 fff08a 14727a",
            "1d2330 e9b949 fff6d6 8d7440 474236 12131a ffd23f 1d2330",
            "087a96 fbeec1 fffdf2 58aaa8 23677a 0c2433 ff9a52 d1452b",
        ),
        "dark": (
            "0e0f14 6b7079 f3efe4 3f434c 24262d 08080b e8402f c22a1f",
            "0d141c 4e6a80 ffd98a 2e4354 1a2733 070a0f ffc550 16202b",
            "0b1512 5a7d68 eef3d8 33503f 1c2e25 060b09 eef3d8 1f5c43",
            "17110c 8a6f4d f8e9c6 54412c 30251a 0b0806 f8e9c6 7a2416",
            "140f1e 6d5a86 f5e6f0 41335a 261d37 09060e ff6f9c 4b2a72",
        ),
        "starry": (
            "090a2a 5a3fb0 fff0c2 3d2f8c 241c5c 0b0a22 ffd75e d1356f",
            "04182b 1a9aa3 eafff6 12667a 0b3c52 04121e 8ff5dc 0e6f86",
            "1c0730 d1467f ffe9d1 7e2770 48174f 13061f ffc4dd 7e1f70",
            "0a1030 f08a4b fff3d0 7d4a5e 3c2a4c 0c0b1f ffb45e c2451f",
            "06140f 3f9e5c f4ffd9 246b49 143f31 05110d dcff7a 1c6b45",
        ),
    }.items()
}
