"""Irrational numbers in SymPy, written as rational combinations of atoms.

An atom is a product of roots and logarithms of integers, and of powers of pi and e. The integers
come from one coprime basis, so they are as independent as primes, though they need not be factored.
Whatever does not reduce to these, such as a nested radical, is an atom of its own.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

import sympy
from flint import fmpz
from sympy.simplify.sqrtdenest import sqrt_depth

from arrangement import limits
from arrangement.errors import InputError, LimitError
from arrangement.exact.primes import CoprimeBasis
from arrangement.exact.reals import balls
from arrangement.exact.reals.real import Real

_CONSTANTS = {"pi": sympy.pi, "e": sympy.E, "phi": (1 + sympy.sqrt(5)) / 2}
_ROOTS = {"sqrt": sympy.Rational(1, 2), "cbrt": sympy.Rational(1, 3)}
_LOGARITHMS = {"log": sympy.E, "log2": 2, "log10": 10}


def apply(operation: str, *operands: Real) -> Real:
    """Do one operation of the expression language, refusing what is not real or is too large."""
    x = [sympy.sympify(operand, strict=True) for operand in operands]
    if operation in _CONSTANTS:
        value = _CONSTANTS[operation]
    elif operation in _ROOTS:
        value = _power(x[0], _ROOTS[operation])
    elif operation in _LOGARITHMS:
        if sign(x[0]) <= 0:
            raise InputError("the logarithm of a number that is not positive is not real")
        value = _logarithm(x[0]) / _logarithm(sympy.S(_LOGARITHMS[operation]))
    elif operation == "exp":
        value = _power(sympy.E, x[0])
    elif operation == "^":
        value = _power(*x)
    else:
        value = x[0] + x[1] if operation == "+" else x[0] * x[1]
    _require_small(value)
    return plain(value)


def plain(x: Real) -> Real:
    """Return `x` as a Fraction if it is rational on its face."""
    return Fraction(int(x.p), int(x.q)) if x.is_Rational else x


def sign(x: Real) -> int:
    """Return the sign of `x`: zero by cancelling atoms, and otherwise by a ball."""
    ball = balls.rough(x)
    if ball > 0 or ball < 0:
        return 1 if ball > 0 else -1
    return balls.nonzero_sign(x) if _atoms([sympy.S(x).as_numer_denom()[0]]) else 0


def decompose(entries: Sequence[Real]) -> dict[Real, list[Fraction]]:
    """Write a positive multiple of a vector as a sum of atoms times rational vectors."""
    exact = (Fraction(x) if isinstance(x, Fraction) else x for x in entries)
    fractions = [sympy.S(x).as_numer_denom() for x in exact]
    denominators = {below.as_content_primitive()[1] for _, below in fractions}
    orientation = math.prod(map(sign, denominators))
    cleared = []
    for above, below in fractions:
        content, own = below.as_content_primitive()
        cleared.append(above * (sympy.Mul(*(denominators - {own})) * orientation / content))
    return dict(sorted(_atoms(cleared).items(), key=lambda item: sympy.default_sort_key(item[0])))


def known_independent(atoms: Sequence[Real]) -> bool:
    """Tell whether a theorem says that the atoms from `decompose` are linearly independent.

    Over the rationals, real radicals with irrational ratios are (Besicovitch, Mordell). They stay
    so when multiplied by logarithms of coprime integers (Baker), or else by powers of pi or else
    of e (Lindemann).
    """
    kinds = set()
    for atom in atoms:
        rest = sympy.Mul(*(f for f in sympy.Mul.make_args(atom) if not _is_radical(f)))
        base, exponent = rest.as_base_exp()
        if isinstance(rest, sympy.log) and rest.args[0].is_Integer:
            kinds.add("log")
        elif base in (sympy.pi, sympy.E) and exponent.is_Rational:
            kinds.add(base)
        elif rest != 1:
            return False
    return len(kinds) <= 1


def _is_radical(x: Real) -> bool:
    return bool(x.is_Pow and x.base.is_Rational and x.exp.is_Rational)


def _factors(x: Real) -> list[tuple[int, int]]:
    """Factor a positive rational. Past 40 digits a large factor may stay composite."""
    limits.require(int(_height(x)), limits.FACTORED_DIGITS, "the digits under a root or logarithm")
    found = []
    for part, side in ((fmpz(int(x.p)), 1), (fmpz(int(x.q)), -1)):
        factors = part.factor() if part < 10**40 else part.factor_smooth(16)
        found += [(int(prime), side * int(power)) for prime, power in factors]
    return found


def _logarithm(x: Real) -> Real:
    if x.is_Rational:
        return sympy.Add(*(power * sympy.log(prime) for prime, power in _factors(x)))
    base, exponent = x.as_base_exp()
    if exponent != 1 and sign(base) > 0:
        return exponent * _logarithm(base)
    if x.is_Mul:
        return sympy.Add(*(_logarithm(sign(factor) * factor) for factor in x.args))
    return sympy.log(sympy.expand(x))


def _power(base: Real, exponent: Real) -> Real:
    side = sign(base)
    if side == 0:
        if sign(exponent) < 0:
            raise InputError("division by zero")
        return sympy.S(0 if sign(exponent) else 1)
    if side < 0 and not (exponent.is_Rational and exponent.q % 2):
        raise InputError("an even root, or an irrational power, of a negative number is not real")
    if exponent.is_Rational:
        limits.require(int(exponent.q), limits.ROOT_DEGREE, "the degree of the root")
    if not balls.size(exponent) * _height(base) < limits.DIGITS:
        raise LimitError(f"the power has over {limits.DIGITS:,} digits, which is the limit")
    if exponent.is_Integer:
        return (_one_fraction(base) if exponent < 0 else base) ** exponent
    flip = -1 if side < 0 and exponent.p % 2 else 1
    if base.is_Rational:
        # Prime by prime, and with the whole part split off, SymPy has nothing left to search for.
        return flip * sympy.Mul(*(sympy.S(p) ** (k * exponent) for p, k in _factors(abs(base))))
    value = sympy.expand(side * base) ** exponent
    # The time to denest grows steeply with both the terms and the depth.
    small = _terms(base) <= 4 and sqrt_depth(base) <= 2
    square_root = exponent.is_Rational and exponent.q == 2
    return flip * (sympy.sqrtdenest(value) if square_root and small else value)


def _one_fraction(x: Real) -> Real:
    """Clear inner denominators, over which SymPy takes time exponential in their depth."""
    above, below = x.as_numer_denom()
    if below.is_Rational:
        return x
    _require_small(above)
    return sympy.expand(above) / below


def _height(x: Real) -> float:
    """Estimate the digits that it takes to write out `x`."""
    if x.is_Rational:
        return math.log10(max(abs(x.p), x.q))
    if x.is_Pow or isinstance(x, sympy.exp):
        base, exponent = x.as_base_exp()
        return _height(base) * balls.size(exponent)
    heights = [_height(part) for part in x.args]
    return sum(heights) if x.is_Mul else max(heights, default=0) + 0.5


def _terms(x: Real) -> int:
    """Bound the number of terms that expanding `x` makes."""
    if x.is_Add:
        return sum(map(_terms, x.args))
    if x.is_Mul:
        return math.prod(map(_terms, x.args))
    if x.is_Pow:
        whole = abs(int(x.exp.as_coeff_Add()[0]))
        return max(math.comb(_terms(x.base) + whole - 1, whole), _terms(x.exp))
    return 1


def _root_depth(x: Real) -> int:
    """Count the roots and exponentials inside one another. Each doubles SymPy's work, or worse."""
    own = isinstance(x, sympy.exp) or bool(x.is_Pow and not x.exp.is_Integer)
    return own + max(map(_root_depth, x.args), default=0)


def _require_small(x: Real) -> None:
    limits.require(_root_depth(x), limits.ROOT_DEPTH, "the depth of the roots")
    limits.require(_terms(x), limits.EXPRESSION_TERMS, "the number of terms, multiplied out,")
    limits.require(int(_height(x)), limits.DIGITS, "the number of digits")


def _atoms(entries: Sequence[Real]) -> dict[Real, list[Fraction]]:
    """Return each atom that occurs, with its coefficient in each entry."""
    what = "the number of terms, multiplied out,"
    limits.require(max(map(_terms, entries)), 10 * limits.EXPRESSION_TERMS, what)
    expanded = list(map(sympy.expand, _with_coprime_logarithms(entries)))
    radicals = {power for x in expanded for power in x.atoms(sympy.Pow) if _is_radical(power)}
    basis = CoprimeBasis(part for power in radicals for part, _ in _factors(power.base))
    vectors: dict[Real, list[Fraction]] = defaultdict(lambda: [Fraction(0)] * len(entries))
    for i, x in enumerate(expanded):
        for term in sympy.Add.make_args(x):
            coefficient, atom = _split_term(term, basis)
            vectors[atom][i] += coefficient
    return {atom: vector for atom, vector in vectors.items() if any(vector)}


def _with_coprime_logarithms(entries: Sequence[Real]) -> list[Real]:
    logarithms = {log for x in entries for log in x.atoms(sympy.log) if log.args[0].is_Rational}
    basis = CoprimeBasis(part for log in logarithms for part, _ in _factors(log.args[0]))
    sums = {
        log: sympy.Add(*(k * sympy.log(b) for b, k in basis.exponents(plain(log.args[0])).items()))
        for log in logarithms
    }
    return [x.xreplace(sums) for x in entries]


def _split_term(term: Real, basis: CoprimeBasis) -> tuple[Fraction, Real]:
    """Write a product as a rational times an atom."""
    number, rest = term.as_coeff_Mul()
    coefficient, others = plain(number), []
    exponents: dict[int, Fraction] = defaultdict(Fraction)
    for factor in sympy.Mul.make_args(rest):
        if _is_radical(factor):
            for base, power in basis.exponents(plain(factor.base)).items():
                exponents[base] += power * plain(factor.exp)
        else:
            others.append(factor)
    # SymPy has several spellings of one radical; over the basis there is only one.
    for base, exponent in sorted(exponents.items()):
        coefficient *= Fraction(base) ** math.floor(exponent)
        others.append(sympy.S(base) ** sympy.S(exponent % 1))
    number, atom = sympy.Mul(*others).as_coeff_Mul()
    return coefficient * plain(number), atom
