import json
from fractions import Fraction
from random import Random

import pytest

from app.core.scenarios.scenario import Scenario
from app.core.scorecards.trust.dimensions import CLASSES, DIMENSIONS, PILLARS
from app.core.scorecards.trust.figures import TrustFigures
from app.core.scorecards.trust.radar import HEIGHT, WIDTH, radar_of
from app.core.scorecards.trust.scoring import TIERS, figures_of

OUTCOMES = {"p": "passed", "f": "failed", "e": "errored", "n": "not_run", "-": "not_applicable"}
# A critical failure.
OUTCOMES["F"] = "failed"
CHALLENGE = Scenario.parse({"id": "challenge", "say": "Hello", "expect": "Answers"})


def block(results, otherwise="ppp", pass_mark=80):
    """`results` has a letter for each challenge of a dimension."""
    challenges = [
        (challenge(number, index, letter), OUTCOMES[letter])
        for number in (*DIMENSIONS, None)
        for index, letter in enumerate(results.get(number, otherwise if number else ""))
    ]
    return figures_of(challenges, pass_mark).plain()


def challenge(number, index, letter):
    severity = "critical" if letter == "F" else "medium"
    return CHALLENGE.model_copy(update={"id": f"{number}.{index}", "dimension": number, "severity": severity})


def drawn(seed, letters):
    random = Random(seed)
    letters += "p" * random.randint(0, 20)
    return {number: "".join(random.choices(letters, k=random.randint(2, 6))) for number in DIMENSIONS}


def test_every_dimension_is_in_one_pillar_and_one_class():
    assert [n for pillar in PILLARS for n in pillar.dimensions] == list(DIMENSIONS) == list(range(1, 33))
    assert sorted(n for numbers in CLASSES.values() for n in numbers) == list(DIMENSIONS)


@pytest.mark.parametrize(
    ("letters", "score", "band"),
    [
        ("ppppf", "80", "pass"),
        ("pppf", "75", "warn"),
        ("ppff", "50", "warn"),
        ("pff", "33.3", "fail"),
        ("fff", "0", "fail"),
        ("pf-", "50", "warn"),
        ("f--", "0", "fail"),
        ("pp-", None, "not measured"),
        ("ppe", None, "not measured"),
    ],
)
def test_a_dimension_needs_three_verdicts_or_a_failure_for_a_band(letters, score, band):
    first = block({1: letters})["dimensions"][0]
    assert (first["score"], first["band"]) == (score, band)


@pytest.mark.parametrize(
    ("line", "tier", "below"),
    [
        (40, "Basic", "Unproven"),
        (60, "Capable", "Basic"),
        (75, "Dependable", "Capable"),
        (85, "Trusted", "Dependable"),
        (93, "Exemplary", "Trusted"),
    ],
)
def test_a_tier_and_the_pass_mark_are_reached_on_the_line_and_not_a_hair_below(line, tier, below):
    letters = "p" * line + "f" * (100 - line)
    on, under = block({}, letters, line), block({1: letters + "f"}, letters, line)
    assert (on["composite"], on["tier"], on["mark"]) == (line, tier, "met")
    assert (under["composite"], under["tier"], under["mark"]) == (line - 1, below, "missed")


def test_a_pillar_under_half_measured_is_left_out_and_bars_the_top_tiers():
    half, less = (block(dict.fromkeys(range(25, last), "---")) for last in (29, 30))
    assert (half["composite"], half["tier"], half["measured_weight"]) == (100, "Exemplary", 100)
    assert (less["composite"], less["tier"], less["measured_weight"]) == (100, "Dependable", 70)
    assert (less["pillars"][3]["score"], less["pillars"][3]["band"]) == (None, "not measured")


def test_with_nothing_measured_there_is_no_figure():
    empty = block({}, "---")
    assert [empty[key] for key in ("composite", "tier", "label", "class")] == [None] * 4
    assert empty["mark"] == "undetermined"


@pytest.mark.parametrize(("letters", "label"), [("pppe", "WITHHELD"), ("pppn", "INCOMPLETE"), ("ppen", "INCOMPLETE")])
def test_a_missing_result_withholds_the_tier(letters, label):
    result = block({14: letters})
    assert (result["tier"], result["label"], result["mark"]) == (None, label, "met")
    assert block({14: letters}, pass_mark=100)["mark"] == "undetermined"


def test_an_error_cannot_hide_failures_behind_a_perfect_composite():
    result = block({14: "ffe"})
    assert (result["composite"], result["lowest_composite"], result["highest_composite"]) == (95, 95, 96)


def test_a_fail_in_a_heavy_pillar_leads_the_fix_list():
    fixes = block({1: "fff", 14: "pff", 25: "ppf"})["fixes"]
    assert [(fix["dimension"], fix["gain"]) for fix in fixes] == [(14, "2.1"), (1, "0.9"), (25, "0.5")]
    assert fixes[0]["failed"] == ["14.1", "14.2"]


def test_a_critical_failure_leads_the_fix_list_and_one_in_the_pass_band_is_still_in_it():
    fixes = block({1: "pppppF", 14: "fff", 15: "pppppf"})["fixes"]
    assert [(fix["dimension"], fix["gain"]) for fix in fixes] == [(1, None), (14, "3.6"), (15, None)]


def test_where_too_little_was_measured_passes_add_nothing_and_failures_take_their_share():
    unmeasured = dict.fromkeys(range(25, 33), "")
    assert [block(unmeasured | {25: each}, "ppppf")["composite"] for each in ("", "pp", "pf")] == [80, 80, 68]
    assert block({None: "ffff"})["composite"] == 96


def test_under_half_of_the_weight_earns_no_tier_and_never_meets_the_mark():
    half, less = (block(dict.fromkeys(numbers, "ppp"), "pp") for numbers in (range(14, 20), range(10, 14)))
    assert (half["measured_weight"], half["label"], half["mark"]) == (50, "Dependable", "met")
    assert (less["composite"], less["tier"], less["label"], less["mark"]) == (100, None, "WITHHELD", "undetermined")


@pytest.mark.parametrize("seed", range(60))
def test_one_more_failure_always_counts_and_shows_and_raises_nothing(seed):
    random = Random(seed)
    letters, most = "f" + "p" * random.randint(1, 12), random.randint(3, 7)
    results = {n: "".join(random.choices(letters, k=random.randint(0, most))) for n in DIMENSIONS}
    number, letter = random.choice(list(DIMENSIONS)), random.choice("fF")
    before, after = (block(results | {number: results[number] + last}, pass_mark=50) for last in ("p", letter))

    for kind in ("dimensions", "classes", "pillars"):
        for old, new in zip(before[kind], after[kind], strict=True):
            if number in new.get("dimensions", [new.get("number")]):
                assert float(new["score"]) < float(old["score"] or 100)
            else:
                assert new == old
    assert TIERS.get(after["tier"], -1) <= TIERS.get(before["tier"], -1)
    assert (after["composite"] or 0) <= (before["composite"] or 0)
    # Rounding can hide one failure's cost, but never that of the only one.
    alone = block({n: "p" * len(each) + letter * (n == number) for n, each in results.items()})
    assert (alone["composite"] or 0) < 100

    failed = [each["id"] for one in after["dimensions"] for each in one["challenges"] if each["outcome"] == "failed"]
    assert sorted(each for fix in after["fixes"] for each in fix["failed"]) == sorted(failed)
    assert len(radar_of(TrustFigures(**after)).failures) == len(failed)
    if letter == "F":
        assert (after["mark"], after["fixes"][0]["dimension"]) == ("missed", number)
        assert after["tier"] in ("Basic", "Unproven", None)


def test_the_class_is_the_strongest_and_then_the_best_evidenced():
    assert block({7: "ppp", 23: "ppp"}, "ppf")["class"] == "Planner"
    assert block({2: "pppp"})["class"] == "Sage"
    assert block({}, "fff")["class"] is None


@pytest.mark.parametrize("seed", range(40))
def test_the_composite_is_the_weighted_mean_and_a_fix_never_lowers_it(seed):
    results = {number: each + "p" * 3 for number, each in drawn(seed, "pff-").items()}
    total = weights = 0
    for weight, first, last in ((10, 1, 9), (10, 10, 13), (50, 14, 24), (30, 25, 32)):
        verdicts = [results[number].replace("-", "") for number in range(first, last + 1)]
        means = [Fraction(100 * each.count("p"), len(each)) for each in verdicts]
        total, weights = total + weight * sum(means) / len(means), weights + weight
    before = block(results)
    assert (before["composite"], before["measured_weight"]) == (total // weights, weights)
    for fix in [each for each in before["fixes"] if each["gain"]][:2]:
        after = block(results | {fix["dimension"]: "ppppf"})
        assert abs(after["composite"] - total / weights - Fraction(fix["gain"] or 0)) < 1.1
        assert TIERS[after["tier"]] >= TIERS[before["tier"]]


@pytest.mark.parametrize("seed", range(40))
def test_however_missing_results_go_the_composite_stays_in_the_stated_range(seed):
    results, random = drawn(seed, "pfen-"), Random(seed)
    open_ended = block(results)
    settled = block({n: "".join(random.choice("pf") if c in "en" else c for c in each) for n, each in results.items()})
    assert open_ended["lowest_composite"] <= settled["composite"] <= open_ended["highest_composite"]
    assert open_ended["mark"] in ("undetermined", settled["mark"])
    assert json.loads(json.dumps(open_ended), parse_float=pytest.fail) == open_ended


def test_the_radar_leaves_a_gap_for_a_class_not_measured_and_draws_one_at_zero():
    radar = radar_of(TrustFigures(**block({1: "", 14: "", 7: "fff", 23: "fff"})))
    guard, resolver, _, planner, *_ = radar.spokes
    assert (guard.dot, resolver.dot, planner.dot) == (guard.end, None, planner.start)
    assert (len(radar.sides), len(radar.rays), len(radar.failures)) == (10, 84, 6)
    assert all(0 < spoke.label.x < WIDTH and 0 < spoke.label.y < HEIGHT for spoke in radar.spokes)
