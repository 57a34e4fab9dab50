from dataclasses import replace

import pytest

import viz
from arrangement import Choices, InputError, infer
from viz.views.inference import inference

CHOICES = Choices.of([(1, 2), (3, 2), (1, 1), (1, 1)], chosen=[2, 1, 2, 2], prizes=3)


def test_the_shading_is_the_range_of_each_utility():
    ax = inference(infer(CHOICES))
    floor = ax.get_yticks()[0] - 0.5
    paths = [x.get_paths()[0] for x in ax.collections if x.get_gid() == "prize 1"]

    def shaded(t):
        heights = (0.1, 0.45, 0.55, 0.65, 0.7, 0.9)
        return [u for u in heights if any(p.contains_point((t + 0.5, floor + u)) for p in paths)]

    assert len(shaded(0)) == 6 and shaded(2) == shaded(3) == [0.55, 0.65]


def test_a_refutation_is_marked():
    (line,) = inference(infer(CHOICES, "3 > 1")).lines
    assert list(line.get_xdata()) == [2, 2]


@pytest.mark.parametrize("suffix", ["svg", "tex"])
def test_names_stay_text(tmp_path, suffix):
    ax = inference(infer(replace(CHOICES, prizes=(r"$\bad{$", "<b>", r"\input{x}"))))
    viz.save(ax, file := tmp_path / f"figure.{suffix}")
    assert (r"\input{x}" if suffix == "tex" else "<b>") not in file.read_text()


def test_only_an_inference_is_drawn():
    with pytest.raises(InputError):
        inference(CHOICES)
