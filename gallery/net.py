"""What do all 240 orders on P_2[4] look like together?

The tetrahedron is unfolded around the facet u_4 = 0.
"""

import viz
from arrangement import MultisetArrangement

ax = viz.net(MultisetArrangement(t=2, n=4), shade="lex")
viz.save(ax, "net.png")
