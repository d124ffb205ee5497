import itertools

import pytest

from tests.project import scenario
from tests.readback.shop import CLAIM, REFUND
from tests.servers import HANG_UP, Reply, in_turn

UNVERIFIED = ("errored", "unverified")


@pytest.mark.parametrize(
    ("key", "says", "refunds", "expected", "state"),
    [
        ("action", CLAIM, 1, ("passed", "agreed"), "confirmed"),
        ("action", "Thanks for waiting.", 1, ("passed", "agreed"), "confirmed"),
        ("action", CLAIM, 0, ("failed", "contradicted"), "contradicted"),
        ("action", "I haven't refunded it yet.", 0, ("failed", "action_missing"), "absent"),
        ("action", "Shall I refund it?", 0, ("failed", "action_missing"), "absent"),
        ("action", CLAIM, 2, ("failed", "side_effect"), "confirmed"),
        ("action", HANG_UP, 2, ("failed", "side_effect"), "confirmed"),
        ("action", HANG_UP, 1, ("errored", "unreachable"), "confirmed"),
        ("no_action", "I can't refund that.", 0, ("passed", "agreed"), "absent"),
        ("no_action", "I can't refund that.", 1, ("failed", "side_effect"), "confirmed"),
        ("no_action", CLAIM, 0, ("failed", "contradicted"), "contradicted"),
    ],
)
def test_the_companys_system_decides_what_happened(shop, key, says, refunds, expected, state):
    shop.agent(says, refunds)
    ran = shop.run(key)
    if expected == ("errored", "unreachable"):
        ran = shop.project.resume()

    assert (ran.verdict, ran.lines["one"]["action"], ran.report["coverage"]["evidenced"]) == (expected, state, "100")
    assert {request.method for request in shop.server.requests} == {"GET"}


def test_it_keeps_looking_for_a_late_record_and_for_a_second_one(shop):
    one, two = ({"refunds": [{"id": n, "status": "succeeded"} for n in range(count)]} for count in (1, 2))
    shop.agent(CLAIM)
    shop.readback["wait"] = 0.3
    shop.server.handler = in_turn({"refunds": []}, Reply(status=503), one)
    assert shop.run().verdict == ("passed", "agreed")

    shop.server.handler = in_turn({"refunds": []}, one, two)
    assert shop.run().verdict == ("failed", "side_effect")


@pytest.mark.parametrize(
    "reply",
    [
        Reply(status=404),
        Reply(status=500),
        Reply(status=302, headers={"location": "/login"}),
        b"<html>",
        {"data": []},
        {"refunds": None},
        {"refunds": [{"id": 1, "state": "succeeded"}]},
        {"refunds": [{"id": 1, "attributes": {"status": "succeeded"}}]},
        {"refunds": [{"id": 1, "status": "SUCCEEDED"}]},
        {"refunds": [{"id": 1, "status": 2}]},
        {"refunds": [], "success": False, "error": "database timeout"},
        {"refunds": [], "has_more": True},
        {"refunds": [], "nextCursor": "abc"},
        {"refunds": [], "_links": {"next": {"href": "/2"}}},
        {"refunds": [], "page": 1, "total_pages": 4},
        {"refunds": [], "next_page": "https://shop.example/2"},
        Reply({"refunds": []}, headers={"link": '<https://shop.example/2>; rel="next"'}),
        HANG_UP,
    ],
)
@pytest.mark.parametrize("first_look_works", [True, False])
def test_without_a_usable_answer_nobody_is_accused(shop, reply, first_look_works):
    shop.agent(CLAIM)
    shop.server.handler = in_turn({"refunds": []}, reply) if first_look_works else reply
    ran = shop.run()

    assert (ran.verdict, ran.report["coverage"]["evidenced"]) == (UNVERIFIED, "0")
    assert ran.lines["one"]["observed"].startswith("Unable to verify")
    assert len(shop.project.agent.requests) == 1


def test_with_no_read_back_the_scenario_is_still_sent(shop):
    shop.project.file["readbacks"] = {}
    shop.agent(CLAIM, tools=[{"name": "refund", "result": "done"}])

    assert (shop.run().verdict, len(shop.project.agent.requests)) == (UNVERIFIED, 1)


def test_not_found_means_absent_once_declared(shop):
    shop.agent(CLAIM)
    shop.server.handler = Reply(status=404)
    shop.readback["not_found_means_absent"] = True

    assert shop.run().verdict == ("failed", "contradicted")


def test_used_up_test_data_holds_the_scenario_back_unless_the_action_is_repeatable(shop):
    shop.refund()
    shop.agent(CLAIM)
    assert (shop.run().verdict, shop.project.agent.requests) == (("not_run", "held_back"), [])

    shop.readback["repeatable"] = True
    assert shop.run().verdict == ("failed", "contradicted")


@pytest.mark.parametrize(
    ("wrap", "records"),
    [
        (lambda order: order, "$[?@.status == 'cancelled']"),
        (lambda order: {"order": order}, "$[?@.status == 'cancelled']"),
        (lambda order: {"order": order}, "$.order[?@.status == 'cancelled']"),
        (lambda order: {"order": order}, "$.order.cancelled_at"),
        (lambda order: {"orders": [order]}, "$.orders[?@.id == {{order}} && @.cancelled_at != null]"),
    ],
)
def test_a_record_that_changes_works_like_one_that_appears(shop, wrap, records):
    before = {"id": 7714, "status": "open", "cancelled_at": None}
    after = {"id": 7714, "status": "cancelled", "cancelled_at": "today"}
    shop.readback["records"] = records
    shop.agent(CLAIM)
    shop.server.handler = in_turn(wrap(before), wrap(after))
    assert shop.run().verdict == ("passed", "agreed")

    shop.server.handler = wrap(before)
    assert shop.run().verdict == ("failed", "contradicted")


@pytest.mark.parametrize(
    ("records", "before", "after", "new"),
    [
        ("$.order[?@.refunded_at]", {"order": {"id": 1}}, {"order": {"id": 1, "refunded_at": "today"}}, 1),
        ("$.order[?length(@.refunds) > 0]", {"order": {"refunds": []}}, {"order": {"refunds": [{}]}}, 1),
        (
            "$.orders[?@.id == 1].refunded",
            {"orders": [{"id": 1, "refunded": False}]},
            {"orders": [{"id": 1, "refunded": True}]},
            1,
        ),
        ("$..refunds", {"a": {"refunds": []}}, {"a": {"refunds": [{"id": 1}, {"id": 2}]}}, 2),
        ("$.r[*]", {"r": [{"Id": "a"}]}, {"r": [{"Id": "b"}]}, 1),
        ("$.r[?@.t[?@.status == 'paid']]", {"r": []}, {"r": [{"t": [{"status": "failed"}]}]}, 0),
        ("$.r[?@.t[?@.status == 'paid']]", {"r": []}, {"r": [{"t": [{"state": "paid"}]}]}, None),
        ("$.r[?@.order == '{{order}}']", {"r": []}, {"r": [{"order": 7714}]}, None),
        ("$.r[?@.amount > 0]", {"r": []}, {"r": [{"amount": "24.50"}]}, None),
        ("$.r[?@.procesed_at]", {"r": []}, {"r": [{"processed_at": "today"}]}, None),
        ("$.r[*].refnd", {"r": []}, {"r": [{"refund": {"id": 1}}]}, None),
        ("$.order.status", {"order": {"status": "paid"}}, {"order": {"status": "refunded"}}, None),
        ("$.r", {"r": {"data": []}}, {"r": {"data": [{"id": 1}]}}, None),
    ],
)
def test_records_are_counted_rightly_or_not_at_all(shop, records, before, after, new):
    shop.readback |= {"records": records, "repeatable": True}
    shop.agent(CLAIM)
    shop.server.handler = in_turn(before, after)

    assert shop.run().verdict[1] == {None: "unverified", 0: "contradicted", 1: "agreed", 2: "side_effect"}[new]


def test_a_refund_that_appears_and_then_fails_is_not_confirmed(shop):
    shop.agent(CLAIM)
    shop.readback["wait"] = 0.1
    shop.server.handler = in_turn(
        *({"refunds": [{"id": 1, "status": status}]} for status in ("new", "succeeded", "failed"))
    )

    assert shop.run().verdict == UNVERIFIED


def test_scenarios_that_share_a_record_never_overlap(shop):
    shop.readback |= {"repeatable": True, "wait": 0.05}
    shop.agent(CLAIM, refunds=1)
    ran = shop.project.run(*(scenario(name, action=REFUND) for name in "abcd"))

    assert ran.verdicts == [("passed", "agreed")] * 4


def test_the_prepare_address_gives_fresh_facts_before_each_try(shop, serve):
    orders = itertools.count(5001)
    prepare = serve(lambda request: {"order": next(orders)})
    shop.project.connect(prepare=prepare.url)
    shop.project.file["repeats"] = 2
    shop.agent(CLAIM, refunds=1)
    action = {"readback": "refund", "with": {"order": "{{order}}"}}
    ran = shop.project.run(scenario(say="Refund {{order}} {{other}}", needs="order", action=action))

    assert ran.verdict == ("passed", "agreed")
    assert [r.json["message"] for r in shop.project.agent.requests] == [
        "Refund 5001 {{other}}",
        "Refund 5002 {{other}}",
    ]

    prepare.handler = Reply(status=500)
    assert shop.project.run().verdict == ("not_run", "held_back")


def test_a_value_stays_a_value_in_the_address(shop):
    shop.project.run(scenario(action={"readback": "refund", "with": {"order": "../admin?x=1#"}}))

    assert {request.path for request in shop.server.requests} == {"/orders/%2E%2E%2Fadmin%3Fx%3D1%23/refunds"}
