"""Write simulated_choices.csv: nobody made these choices, a utility maximiser did."""

from dataclasses import replace
from pathlib import Path

from arrangement import rules, simulate

choices = simulate(
    rules.Maximiser([10, 4, 0]),
    actions=3,
    prizes=3,
    dates=40,
    odds=[[1, 0, 1], [1, 6, 1], [1, 1, 1]],
    seed=4,
)
named = replace(choices, actions=("risky", "safe", "mixed"), prizes=("gold", "silver", "tin"))
named.write(Path(__file__).with_name("simulated_choices.csv"))
