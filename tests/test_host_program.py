"""The package leaves the state of the program that uses it as it was, and does not depend on it."""

import decimal
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import flint
import numba
import sympy

from arrangement import MultisetArrangement, Polytope, utility_polytope
from arrangement.decisions.observed.names import key
from arrangement.exact.formatting import scientific


def test_the_host_can_compile_functions_of_no_module():
    assert MultisetArrangement(2, 5).count_regions() == 13680
    x = sympy.Symbol("x")
    assert numba.njit(sympy.lambdify(x, x + 1, "math"))(3.0) == 4


def test_the_decimal_context_plays_no_part():
    with decimal.localcontext(prec=3, traps=[decimal.Inexact], rounding=decimal.ROUND_UP):
        diameter = Polytope([(0, 0), (1, 1)]).diameter
        assert (float(diameter), f"{diameter:.20f}") == (2**0.5, "1.41421356237309504880")
        assert scientific(-0.5) == "0.3162" and key("1001") != key("1002")


def test_threads_change_no_setting(monkeypatch):
    monkeypatch.delattr(sys, "set_int_max_str_digits")
    utilities = [f"sqrt({k}),sqrt(7),sqrt(3),sqrt(2),1,0" for k in (11, 13)]
    before = flint.ctx.prec
    with ThreadPoolExecutor(4) as pool:
        cells = list(pool.map(lambda u: utility_polytope(u, 10**900), utilities * 2))
    assert cells[:2] == cells[2:] and flint.ctx.prec == before


def test_kernels_compile_where_no_cache_can_be_written():
    program = (
        "import numba.core.caching as c; c.CacheImpl._locator_classes = []\n"
        "import arrangement; print(len(list(arrangement.MultisetArrangement(2, 3).regions())))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], env=os.environ) == b"12\n"
