from .curves import growth, shrinkage
from .explorer import explore
from .facets import chamber, facet, net, tetrahedron
from .inference import inference
from .intervals import ladder
from .notebook import load_ipython_extension, unload_ipython_extension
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
    "load_ipython_extension",
    "nested",
    "net",
    "polytope",
    "save",
    "shrinkage",
    "simplex",
    "tetrahedron",
    "unload_ipython_extension",
    "zooms",
]
