import numpy as np
import pytest

from arrangement import Arrangement, InputError, LimitError


@pytest.mark.parametrize(
    "rows",
    [
        [(0, 1, 1 / 3), (0, 3, 1)],
        [(0, 1, 1 / 3), (1, 3, 1)],  # parallel, or nearly
        [(-1 / 3, 1, 0), (-2 / 3, 0, 1), (-1, 1, 1)],  # through one point, or nearly
        [(0, 1, 1 / 3, 0), (0, 1, "0.3333333333333333", 0)],  # dependent only as printed
        np.array([(0, 1, 1 / 3), (0, 3, 1)], np.float32),
    ],
)
def test_a_near_dependence_is_refused(rows):
    with pytest.raises(InputError, match="near tie: rows"):
        Arrangement.from_rows(rows)


@pytest.mark.parametrize(
    ("rows", "regions"),
    [
        ([(0, 1, 1 / 3), (0, 1, 1)], 4),
        ([(1 / 3, 1, 1), (2 / 3, 1, 1)], 3),
        ([(0, 1 / 3, 1), (1, 1 / 3, 1), (1, 1 / 3, 1)], 3),
        ([(0, 1 / 3, -1 / 7, 0), (0, 1 / 9, 1, 0), (0, 1, 1, 0)], 6),
        (np.random.default_rng(0).normal(size=(12, 4)), 1 + 12 + 66 + 220),
    ],
)
def test_what_rounding_cannot_change_is_counted(rows, regions):
    A = Arrangement.from_rows(rows)
    assert A.count_regions() == len(list(A.regions())) == regions
    assert A.cone().count_regions() == 2 * regions


def test_rounding_is_remembered():
    A = Arrangement([[1, 1 / 3], [0, 1]])
    assert A.sign_vector([1, 1]) == (1, 1)
    for call in (lambda: A.deletion(1).sign_vector([1, -3]), lambda: A | Arrangement([[3, 1]])):
        with pytest.raises(InputError, match="near tie"):
            call()


def test_too_many_minors_are_refused_at_once():
    with pytest.raises(LimitError, match="write the exact number"):
        Arrangement(np.random.default_rng(0).normal(size=(100, 8)))


def test_hyperplanes_keep_their_rounding():
    A = Arrangement([[1, 1 / 3], [1, 1]])
    for again in Arrangement(list(A)), Arrangement([A[-2], A[1]]), A[1:] | A[0]:
        assert again == A
        with pytest.raises(InputError, match="near tie"):
            again.sign_vector([1, -3])
    with pytest.raises(InputError, match="near tie"):
        Arrangement([[3, 1]]) | A[0]
