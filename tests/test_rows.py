import json
from pathlib import Path

import pandas as pd
import pytest

from arrangement import (
    Choices,
    MultisetArrangement,
    check,
    consistent_orders,
    count_consistent_orders,
    family,
    infer,
    nest,
    separate,
    shrinkage,
    to_rows,
    utility_polytope,
)
from arrangement.cli.main import run
from arrangement.cli.output.cells import json_text

SAMPLE = Path(__file__).parents[1] / "examples" / "simulated_choices.csv"
RESULTS = {
    "hyperplanes -t 2 -n 3": lambda: MultisetArrangement(2, 3),
    "hyperplanes --family shi -n 3": lambda: family("shi", 3),
    "count -t 1..2 -n 4": lambda: [MultisetArrangement(t, 4).count() for t in (1, 2)],
    "count -t 2 -n 4 --consistent": lambda: count_consistent_orders(2, 4),
    "regions --family shi -n 3": lambda: family("shi", 3).regions(),
    "regions -t 2 -n 4 --consistent --sorted": lambda: consistent_orders(2, 4, sorted=True),
    "polytope -t 1e30 --utility pi,1,0": lambda: utility_polytope("pi,1,0", 10**30),
    "nest --utility 3,1,0 --up-to 4": lambda: nest("3,1,0", 4),
    "shrinkage -n 3 --up-to 9 --samples 3 --jobs 1": lambda: shrinkage(3, 9, samples=3, jobs=1),
    "separate 3,1,0 3,2,0": lambda: separate("3,1,0", "3,2,0"),
    "check --order 13>22;24>33;23>14": lambda: check("13>22;24>33;23>14"),
}


@pytest.mark.parametrize("line", RESULTS)
def test_the_command_prints_the_rows_that_pandas_takes(line, capsys):
    assert run([*line.split(), "--format", "json"]) == 0
    printed = [x for x in capsys.readouterr().out.splitlines() if not x.startswith('{"summary')]
    assert printed == list(map(json_text, to_rows(RESULTS[line]())))
    frame = pd.DataFrame(to_rows(RESULTS[line]()))
    assert (len(frame), list(frame)) == (len(printed), list(json.loads(printed[0])))


def test_bulk_rows_are_those_of_the_objects():
    A = MultisetArrangement(2, 4)
    for bulk, row in zip(A.region_rows(weak=True), to_rows(A.faces()), strict=True):
        bulk["vertices"] = tuple(sorted(bulk["vertices"]))
        assert bulk == row | {"order": str(row["order"])}
        assert bulk["order"].latex() == row["order"].latex()


def test_choices_and_their_inference():
    assert (
        pd.DataFrame(Choices.read(SAMPLE).to_rows())
        .astype(str)
        .equals(pd.read_csv(SAMPLE, dtype=str))
    )
    assert list(pd.DataFrame(infer(SAMPLE).to_rows(every_date=True)).t.unique()) == list(range(40))
