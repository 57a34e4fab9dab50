import shutil
import subprocess

import pytest

from arrangement import Polytope
from tests.polyhedra.shapes import SHAPES


@pytest.mark.parametrize("name", SHAPES)
@pytest.mark.parametrize(("suffix", "other"), [(".ine", ".ext"), (".ext", ".ine")])
def test_files_round_trip_through_cddlibs_own_program(name, suffix, other, tmp_path):
    P, path = SHAPES[name][0], tmp_path / f"shape{suffix}"
    P.write(path)
    assert Polytope.read(path) == P
    if not shutil.which("scdd_gmp"):
        pytest.skip("scdd_gmp is not installed")
    if P.is_empty and suffix == ".ext":
        return  # cddlib cannot convert an empty V form
    subprocess.run(["scdd_gmp", path.name], cwd=tmp_path, check=True, capture_output=True)
    assert Polytope.read(path.with_suffix(other)) == P
