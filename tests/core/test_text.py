import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.core.errors import InputError
from app.core.text import decode
from tests.project import POLICY

accented = st.lists(
    st.sampled_from([POLICY * 9, "Refund ", "Muë ", "5 € ", "½ ", "§ ", "“x” ", "Größe ", "\r\n"]), min_size=1
)


@given(accented.map("".join), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
def test_a_file_reads_the_same_however_it_was_saved(text, encoding):
    assert decode(text.encode(encoding), "policy.md") == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Clienţii primesc răspuns în două zile.", "cp1250"),
        ("Rückerstattung gewährt.", "cp1252"),
        ("Où est ma commande ?", "cp1252"),
        ("We don’t refund gift cards over £50.", "cp1252"),
        ("# coding: latin-1\nRückerstattung", "utf-8"),
        ("Quote +AGE- or ~{<:Ky2;S{#~}", "utf-8"),
        ("", "utf-8"),
    ],
)
def test_a_short_file_reads_right(text, encoding):
    assert decode(text.encode(encoding), "policy.md") == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_far_into_a_file_reads_right(encoding):
    assert decode(f"{POLICY * 5000} Café".encode(encoding), "policy.md").endswith("only. Café")


@pytest.mark.parametrize(
    "data", [gzip.compress(POLICY.encode(), mtime=0), bytes(range(256)), "Größe €".encode()[:-1]], ids=range(3)
)
def test_what_is_not_text_is_refused_by_name(data):
    with pytest.raises(InputError, match=r"policy\.md is not a text file"):
        decode(data, "policy.md")
