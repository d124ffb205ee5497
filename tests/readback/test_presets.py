import pytest

from app.readback.envelope import has_next_page
from app.readback.presets import PRESETS
from app.readback.records import records_in


def refund(*statuses):
    return {"id": 9, "transactions": [{"kind": "refund", "status": status} for status in statuses]}


@pytest.mark.parametrize(
    ("preset", "reply", "found"),
    [
        ("Stripe refunds", {"has_more": False, "data": []}, 0),
        ("Stripe refunds", {"data": [{"id": "a", "status": "pending"}, {"id": "b", "status": "failed"}]}, 1),
        ("Shopify refunds", {"refunds": []}, 0),
        ("Shopify refunds", {"refunds": [refund("failure")]}, 0),
        ("Shopify refunds", {"refunds": [refund("failure", "success")]}, 1),
        ("Zendesk tickets", {"tickets": [{"id": 1}], "meta": {"has_more": False}, "links": {"next": "x"}}, 1),
    ],
)
def test_a_preset_fits_its_systems_replies(preset, reply, found):
    assert len(records_in(reply, PRESETS[preset]["records"])) == found
    assert not has_next_page(reply, "")
