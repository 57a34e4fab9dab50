import pytest

from arrangement import Choices, InputError, infer
from tests.choice_sample import CLEAN, LINES, with_cell


@pytest.mark.parametrize("ranking", ["1 > 2 > 1", "1 ~ 2 ~ 3", "1 > 7", "1", "1 >", 3])
def test_bad_rankings(ranking):
    with pytest.raises(InputError):
        infer(Choices.of([(1, 2)], [1], 3), ranking)


@pytest.mark.parametrize(
    ("prize", "slip"), [("gold", "glod"), ("silver", "sliver"), ("gold", "gol")]
)
def test_a_slip_is_named_until_it_is_confirmed(read_choices, prize, slip):
    with pytest.raises(InputError, match=f"row 3: '{slip}' may be a slip for '{prize}'.*--prizes"):
        read_choices(with_cell(prize, slip))
    assert len(read_choices(with_cell(prize, slip), prizes=[*CLEAN.prizes, slip]).prizes) == 4


@pytest.mark.parametrize(
    "names", [("100", "101", "110"), ("$10", "$100", "$0"), ("cup A", "cup B", "x")]
)
def test_numbers_and_labels_are_no_slips(read_choices, names):
    text = "\n".join(LINES)
    for old, new in zip(CLEAN.prizes, names, strict=True):
        text = text.replace(old, new)
    assert sorted(read_choices([text]).prizes) == sorted(names)


@pytest.mark.parametrize(
    "cell", ["**gold**", "<b>gold</b>&nbsp;", "\x1b[32mgold\x1b[0m", "gold (late)"]
)
def test_a_prize_with_markup_or_a_remark_is_not_a_new_prize(read_choices, cell):
    with pytest.raises(InputError, match=r"row 3: .* a slip for 'gold'.*--prizes"):
        read_choices(with_cell("gold", cell))
