"""What shape is U_t for five prizes?

It is a solid in a tetrahedron, here enlarged.
"""

import viz
from arrangement import utility_polytope

ax = viz.polytope(utility_polytope("sqrt(5),sqrt(3),sqrt(2),1,0", t=3))
viz.save(ax, "solid.png")
