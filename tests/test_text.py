import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo.text import decode


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")))
def test_utf8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_what_editors_save(encoding):
    text = "name: Café\ntables:\n  quay: [“Low Tide” Lane, the naïve gull]\n"
    assert decode(text.replace("\n", "\r\n").encode(encoding)) == text
