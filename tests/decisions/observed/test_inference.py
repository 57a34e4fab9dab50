import pickle
import random
from dataclasses import replace

import numpy as np
import pytest

from arrangement import Choices, History, infer, rules, simulate
from tests.decisions.evidence import assert_cancels, in_simplex, parts_by_cddlib, value
from tests.oracles import rank


def multisets_by_date(choices):
    history = History.empty(len(choices.actions), len(choices.prizes))
    return [history.multisets] + [(history := history.then(r)).multisets for r in choices.rewards]


def leads(multisets, action):
    return [tuple(np.subtract(multisets[action - 1], other).tolist()) for other in multisets]


@pytest.mark.parametrize("seed", range(60))
def test_every_date_agrees_with_cddlib(seed):
    generator = random.Random(seed)
    m, n = generator.randint(2, 3), generator.randint(2, 4)
    choices = simulate(rules.Maximiser(generator.sample(range(6), n)), m, n, 12, seed=seed)
    slips = (a if generator.random() < 0.8 else generator.randint(1, m) for a in choices.chosen)
    choices = replace(choices, chosen=tuple(slips))
    ranking, strict = ("1 > 2", [(1, -1) + (0,) * (n - 2)]) if seed % 3 == 0 else (None, [])
    result, multisets, normals = infer(choices, ranking), multisets_by_date(choices), []
    expected = []
    for t, action in enumerate(choices.chosen):
        normals += leads(multisets[t], action)
        expected.append(parts_by_cddlib(normals, n, strict))
        assert result.at(t) == expected[t]
    changes = [t for t in range(12) if not t or expected[t] != expected[t - 1]]
    assert [step.t for step in result.steps] == changes
    assert pickle.loads(pickle.dumps(result)) == result
    if result.explained:
        assert all(value(result.utility, v) >= 0 for v in normals) and any(result.utility)
        assert all(value(result.utility, v) > 0 for v in strict)
        actions = range(1, m + 1)
        possible = (parts_by_cddlib(normals + leads(multisets[-1], a), n, strict) for a in actions)
        assert result.next_actions == tuple(a for a, x in zip(actions, possible, strict=True) if x)
        return
    assert result.refuted_at == expected.index({})
    assert_cancels(result.certificate)
    terms = [c for c, _ in result.certificate]
    assert any(c.strict for c in terms) or rank([c.normal for c in terms]) == n - 1
    for c, source in zip(terms, result.sources, strict=True):
        if source is None:
            assert c.normal in strict
        else:
            then, chosen = multisets[source.t], choices.chosen[source.t]
            assert (c.better, c.worse) == (then[chosen - 1], then[source.rival - 1])
            assert source.t <= result.refuted_at and not c.strict


@pytest.mark.parametrize("hidden", [(1414, 1000, 0), (0, 2646, 1000, 2236, 1414)])
def test_a_hidden_utility_is_recovered(hidden):
    choices = simulate(rules.Maximiser(hidden), 5, len(hidden), 5000, seed=1)
    result = infer(choices)
    (part,) = result.parts.values()
    assert in_simplex(hidden) in part and part.diameter < 0.02
    for multisets, action in zip(multisets_by_date(choices), choices.chosen, strict=False):
        totals = [value(result.utility, multiset) for multiset in multisets]
        assert totals[action - 1] == max(totals)


def test_a_strict_ranking_rules_out_a_forced_tie():
    choices = Choices.of([(1, 2), (1, 1)], [1, 2], 3)
    assert infer(choices, "1 >= 2").explained and infer(choices, "2 = 1; 3 < 1").explained
    assert infer(choices, "1, 2, 3").refuted_at == 1
