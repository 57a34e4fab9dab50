import itertools
import random

import pytest

from arrangement import (
    Arrangement,
    InputError,
    MultisetArrangement,
    family,
    graphic,
    merge_slices,
)
from tests.hyperplanes.counting.watching import interrupted
from tests.hyperplanes.samples import grid, in_other_coordinates, zero_one_threshold
from tests.known import WHITNEY

MAKERS = {
    "A(2,7)": lambda: MultisetArrangement(2, 7),
    "A(5,4)": lambda: MultisetArrangement(5, 4),
    "A(7,3)": lambda: MultisetArrangement(7, 3),
    "central": lambda: zero_one_threshold(6),
    "affine": lambda: family("linial", 6),
    "skewed": lambda: in_other_coordinates(family("shi", 5), 0),
    "product": lambda: graphic(
        [e for k in (0, 4) for e in itertools.combinations(range(k, k + 5), 2)]
    ),
    "narrow": lambda: graphic(grid(2, 8)),
    "huge": lambda: Arrangement(
        [[(10**9 + i) ** k + (i == k) for k in range(5)] for i in range(9)]
    ),
    "empty": lambda: Arrangement([], dimension=2),
}
# The line may change only with its format version: slices from two releases must add up.
PINNED = (
    '{"format":"arrangement-slice","version":1,"slice":2,"of":3,"problem":"A(2,6) regions",'
    '"partition":"d1b8ee772336e677e1684280b7ce20eccd458983e5581e1413eb3134e5b483b9",'
    '"recipe":{"name":"A(2,6)","dimension":6,"hyperplanes":120,"faces":false,'
    '"others":[["1"],["1"]],"at_infinity":null},"multisets":[2,6],'
    '"totals":{"hyperplanes":120,"last_rank":2,"primes":[2147483647,2147483629],'
    '"residues":[[[0,0],[120,120],[1545,1545],[19227,19227],[1840787628,1534004237],[0,0]]]},'
    '"crc32":4045337432}'
)


def slices(A, total, **options):
    return [A.count_slice(i, total, **options) for i in range(1, total + 1)]


@pytest.mark.parametrize("weak", [False, True])
@pytest.mark.parametrize("name", MAKERS)
def test_slices_add_up_in_any_order(name, weak):
    whole = MAKERS[name]().count(weak=weak)
    for total in (1, 5):
        lines = [MAKERS[name]().count_slice(i + 1, total, weak=weak) for i in range(total)]
        random.Random(name).shuffle(lines)
        assert merge_slices(lines) == MAKERS[name]().merge_slices(lines) == whole


def test_more_slices_than_flats():
    assert merge_slices(slices(MultisetArrangement(2, 5), 40)).whitney == WHITNEY[2, 5]


def test_a_line_does_not_depend_on_how_it_was_run():
    A = MultisetArrangement(2, 8)
    assert A.count_slice(2, 3, jobs=1) == A.count_slice(2, 3, jobs=3, memory="1MB")


def test_the_partition_is_pinned():
    assert MultisetArrangement(2, 6).count_slice(2, 3) == PINNED


def test_bad_slices_are_refused_by_name():
    A = MultisetArrangement(2, 6)
    a, b, c = slices(A, 3)
    for lines, cause in [
        ([], "there is no slice"),
        ([a, c], "slice 2 of 3 is missing"),
        ([b], "slices 1, 3 of 3 are missing"),
        ([a, b, c, b], "line 4: slice 2/3 is repeated from line 2"),
        ([a, b.replace("1545", "1546"), c], "line 2: slice 2 is damaged"),
        ([a, b[:-40], c], "line 2: .* is damaged"),
        ([a, "[1]", c], "line 2: .* not the line of a slice"),
        ([a, b.replace('"version":1', '"version":2'), c], "format version 2"),
        ([a, A.count_slice(2, 4), c], "slice 2/4 is of another partition"),
        ([a, A.count_slice(2, 3, weak=True), c], r"another problem, A\(2,6\) with faces"),
        ([a, MultisetArrangement(3, 5).count_slice(2, 3), c], r"another problem, A\(3,5\)"),
    ]:
        with pytest.raises(InputError, match=cause):
            merge_slices(lines)
    with pytest.raises(InputError, match=r"another problem, A\(2,6\)"):
        family("B", 6).merge_slices([a, b, c])


def test_a_slice_resumes_from_its_own_checkpoint(tmp_path, saving_often):
    A, which = MultisetArrangement(2, 7), {"number": 2, "total": 3, "checkpoint": tmp_path}
    runs = (interrupted(A.count_slice, 3, **which) for _ in range(100))
    assert next(runs) is None
    with pytest.raises(InputError, match=r"is for slice 2/3 of A\(2,7\)"):
        A.count_slice(1, 3, checkpoint=tmp_path)
    with pytest.raises(InputError, match="is for slice 2/3"):
        A.count(checkpoint=tmp_path)
    lines = [A.count_slice(1, 3), next(filter(None, runs)), A.count_slice(3, 3)]
    assert merge_slices(lines).whitney == WHITNEY[2, 7]
