"""How do the facets fit together?

A(2,4) on the surface of the tetrahedron, turned to show the lexicographic cell.
"""

import viz
from arrangement import MultisetArrangement

ax = viz.tetrahedron(MultisetArrangement(t=2, n=4), shade="lex")
viz.save(ax, "tetrahedron.png")
