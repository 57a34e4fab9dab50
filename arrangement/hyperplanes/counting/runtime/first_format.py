"""Opening checkpoints of format 1, which stored a digest of their plan but not the plan itself.

That plan used the signed permutations of the coordinates as typed, took the whole top tier of a
flat for its pivots, and dealt out the lines of a plane one at a time.
"""

import hashlib
import json
from dataclasses import replace
from typing import Any

from arrangement.hyperplanes.counting.central import Central
from arrangement.hyperplanes.counting.plan import Plan
from arrangement.hyperplanes.symmetry.framed import Framed
from arrangement.hyperplanes.symmetry.search import Symmetry


def plan(content: Any, central: Central, faces: bool) -> Plan | None:
    """Rebuild the plan of a manifest; None if the manifest is for another problem."""
    known = central.group or [g.coordinates for g in central.stated if g.coordinates]
    symmetry = Symmetry.of(Framed(central.typed_rows()), known, search=central.group is None)
    for planes in (True, False):
        found = Plan.with_group(symmetry, central.rank, faces, planes)
        primes, starts = found.primes.tolist(), found.orbit_starts.tolist()
        layout = json.dumps([faces, central.rank, central.m, planes, primes, starts]).encode()
        digest = hashlib.sha256(layout + central.normals.primitive()[found.order].to_bytes())
        if digest.hexdigest() == content["problem"]["sha256"]:
            return replace(found, by_score=False, run=1)
    return None


def fields(content: Any) -> dict[str, Any]:
    """Return the fields in which a manifest of format 2 differs."""
    state = {"bases" if key == "sources" else key: x for key, x in content["state"].items()}
    return {"state": state, "slice": [1, 1], "slice_count": 0, "finished": {}}
