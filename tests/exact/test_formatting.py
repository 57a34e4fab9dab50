from fractions import Fraction

from arrangement import SquareRoot
from arrangement.exact.formatting import spell


def test_huge_and_tiny_numbers_are_spelled():
    assert spell(Fraction(1, 10**5000)) == "1/1" + "0" * 5000
    assert SquareRoot(Fraction(1, 10**5000)).log10 == -2500
    assert Fraction(7, 5) < SquareRoot(Fraction(2)) < Fraction(3, 2)
