from .curves import growth, shrinkage
from .explorer import explore
from .facets import chamber, facet, net, tetrahedron
from .inference import inference
from .intervals import ladder
from .output import save
from .planar import lines
from .sequence import animation, nested, zooms
from .strip import polytope
from .style import PAPER
from .triangle import simplex

__all__ = [
    "PAPER",
    "animation",
    "chamber",
    "explore",
    "facet",
    "growth",
    "inference",
    "ladder",
    "lines",
    "nested",
    "net",
    "polytope",
    "save",
    "shrinkage",
    "simplex",
    "tetrahedron",
    "zooms",
]
