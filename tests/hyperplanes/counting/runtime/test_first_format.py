import json
import shutil
from pathlib import Path

import pytest

from arrangement import Arrangement, InputError, MultisetArrangement, family
from arrangement.hyperplanes.counting import sweep
from arrangement.hyperplanes.counting.runtime.checkpoint import MANIFEST
from tests import known
from tests.hyperplanes.counting.watching import Stop
from tests.known import WHITNEY

SAVED = Path(__file__).parents[2] / "checkpoint-1"
CASES = {
    "t2-n8-between": (lambda: MultisetArrangement(2, 8), sum(WHITNEY[2, 8])),
    "t2-n7-last": (lambda: MultisetArrangement(2, 7), sum(WHITNEY[2, 7])),
    "t8-n5-last": (lambda: MultisetArrangement(8, 5), sum(WHITNEY[8, 5])),
    "t10-n5-part": (lambda: MultisetArrangement(10, 5), 344844178560),  # by commit 405acff
    "t2-n7-weak-between": (lambda: MultisetArrangement(2, 7), sum(WHITNEY[2, 7])),
    "t2-n6-weak-last": (lambda: MultisetArrangement(2, 6), sum(WHITNEY[2, 6])),
    "resonance-8-between": (lambda: family("resonance", 8), known.RESONANCE[7]),
    "resonance-6-last": (lambda: family("resonance", 6), known.RESONANCE[5]),
    "cube-between": (lambda: Arrangement.read(SAVED / "cube.csv"), known.THRESHOLD[4]),
    "cube-last": (lambda: Arrangement.read(SAVED / "cube.csv"), known.THRESHOLD[4]),
    "shi-5-weak-between": (lambda: family("shi", 5), 6**4),
}


@pytest.mark.parametrize("name", CASES)
def test_a_checkpoint_of_format_1_goes_on_from_where_it_stopped(name, tmp_path, monkeypatch):
    shutil.copytree(SAVED / name, tmp_path, dirs_exist_ok=True)
    saved = json.loads((tmp_path / MANIFEST).read_text())["state"]
    (make, regions), weak = CASES[name], "weak" in name

    def stop(self, piece):
        if self.store.folder() == tmp_path:
            raise Stop(self.state.rank, self.state.row, self.state.part)
        advance(self, piece)

    advance = sweep.Sweep._advance
    for version in (1, 2):  # the first run saves it in the present format
        assert json.loads((tmp_path / MANIFEST).read_text())["version"] == version
        with monkeypatch.context() as patch, pytest.raises(Stop) as first_task:
            patch.setattr(sweep.Sweep, "_advance", stop)
            make().count(weak=weak, checkpoint=tmp_path)
        assert first_task.value.args == (saved["rank"], saved["row"], saved["part"])
    count = make().count(weak=weak, checkpoint=tmp_path)
    assert count.regions == regions
    if weak:
        assert count == make().count(weak=True)


def test_it_is_refused_for_another_problem(tmp_path):
    shutil.copytree(SAVED / "cube-last", tmp_path, dirs_exist_ok=True)
    with pytest.raises(InputError, match="another problem"):
        family("resonance", 6).count(checkpoint=tmp_path)
