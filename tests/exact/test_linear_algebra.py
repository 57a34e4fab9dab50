from arrangement.exact import linear_algebra


def test_a_kernel_basis_spans_every_integer_solution():
    basis = linear_algebra.kernel([(2, 4, 6)], 3)
    cross = [
        basis[0][i - 2] * basis[1][i - 1] - basis[0][i - 1] * basis[1][i - 2] for i in range(3)
    ]
    assert cross in ([1, 2, 3], [-1, -2, -3])
