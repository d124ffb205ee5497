from hypothesis import given
from hypothesis import strategies as st

from app.core.text import decode
from tests.project import POLICY

accented = st.lists(
    st.sampled_from([POLICY * 9, "Refund ", "Muë ", "5 € ", "½ ", "§ ", "“x” ", "Größe ", "\r\n"]), min_size=1
)


@given(accented.map("".join), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
def test_a_file_reads_the_same_however_it_was_saved(text, encoding):
    assert decode(text.encode(encoding), "policy.md") == text
