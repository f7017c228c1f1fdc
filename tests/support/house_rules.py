"""Random combinations of the house rules, for property tests."""

from hypothesis import strategies as st

from game.engine import HOUSE_RULES, HouseRules

_EXTREMES = {"start_cash": (0, 300, 6000), "round_limit": (1, 3)}
house_rules = st.builds(
    HouseRules, **{key: st.sampled_from(rule.steps + _EXTREMES.get(key, ())) for key, rule in HOUSE_RULES.items()}
)
