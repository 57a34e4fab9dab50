"""What does the Shi arrangement look like?

For n = 3 it has six lines and sixteen regions, four of them bounded.
"""

import viz
from arrangement import family

ax = viz.lines(family("shi", 3))
viz.save(ax, "shi.png")
