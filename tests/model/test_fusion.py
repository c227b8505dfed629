import pytest

from spamd.features.signs import SIGNS
from spamd.model.fusion import with_spare_standing_reduced
from spamd.verdict import SPAM_SCORE, Reason, Verdict, one_decimal

HINTS = {name: "x" for name, sign in SIGNS.items() if sign.role == "hint"}


def score(model, logit, evidence):
    return Verdict.of(model.fusion.reasons(logit, logit, evidence), model.even_score).score


def test_all_the_hints_together_do_not_make_spam_of_harmless_text(model):
    assert score(model, 0.0, HINTS) < SPAM_SCORE
    assert score(model, 0.0, HINTS | {"BRAND_CLAIMED": "x"}) >= SPAM_SCORE
    assert score(model, 3.0, HINTS) >= SPAM_SCORE


def test_wanted_text_silences_hints_unless_something_deceives(model):
    hint, deception = {"LINKS_MASKED_AWAY": "x"}, {"BRAND_CLAIMED": "x"}
    assert score(model, -15.0, hint) == score(model, -15.0, {})
    assert score(model, -15.0, hint | deception) > score(model, -15.0, deception)


def test_every_sign_pulls_the_way_its_role_says(model):
    for name, sign in SIGNS.items():
        assert (model.fusion.signs[name] <= 0) == (sign.role == "standing"), name


def test_no_reason_says_yes_to_a_sieve_rule():
    assert not [name for name in SIGNS if "YES" in name]


@pytest.mark.parametrize(
    ("points", "verdict", "shown"),
    [
        (4.99, "unsure", "4.9"),
        (5.0, "spam", "5.0"),
        (2.99, "ham", "2.9"),
        (-0.01, "ham", "-0.1"),
        (4.1, "unsure", "4.1"),
    ],
)
def test_ham_never_rounds_up_to_the_threshold(points, verdict, shown):
    assert Verdict.of([Reason("A", points, "")], 3.0).verdict == verdict
    assert one_decimal(points) == shown


@pytest.mark.parametrize(("rest", "expected"), [(9.0, 5.0), (5.0, 1.0), (3.0, 0.71), (-2.0, -2.6)])
def test_standing_counts_in_full_only_while_it_is_needed(rest, expected):
    reasons = [Reason("LSTM", rest, ""), Reason("SENDER_NAMED", -1.0, ""), Reason("SENDER_ESTABLISHED", -3.0, "")]
    assert Verdict.of(with_spare_standing_reduced(reasons), 3.0).score == expected
