import viz
from arrangement import utility_polytope
from tests.viz.artists import paths


def test_a_solid_has_all_its_edges():
    U = utility_polytope("sqrt(5),sqrt(3),sqrt(2),1,0", 3)
    ax, edges = viz.polytope(U), len(U.vertices) + len(U.inequalities) - 2
    assert len(paths(ax, "edges") + paths(ax, "hidden")) == 2 * edges  # in two panels
