import numpy as np
import pytest
from PIL import Image

import viz
from arrangement import MultisetArrangement
from viz.export.merge_paths import cells_merged
from viz.export.save import save


@pytest.mark.parametrize("colour", ["volume", None])
def test_many_cells_are_merged_into_the_same_picture(colour, tmp_path):
    figure = viz.chamber(MultisetArrangement(7, 4), colour=colour).figure

    def pixels():
        figure.savefig(tmp_path / "a.png", dpi=200)
        return np.array(Image.open(tmp_path / "a.png").convert("RGB").reduce(8), float)

    separate = pixels()
    with cells_merged(figure):
        # Only the smoothing of the edges that two cells share may differ.
        assert 0 < abs(pixels() - separate).mean() < (2 if colour else 5)
    save(figure, tmp_path / "a.svg")
    assert (tmp_path / "a.svg").read_text().count("<path") < 500
    assert (pixels() == separate).all()
