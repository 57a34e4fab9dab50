"""The names that the examples in docstrings use without importing them."""

import pytest

import arrangement
import viz


@pytest.fixture(scope="session")
def doctest_namespace(doctest_namespace):
    """Add the public names. They hide a module's own, so a view is written `viz.shrinkage`."""
    public = {name: getattr(arrangement, name) for name in arrangement.__all__}
    return doctest_namespace | public | {"arrangement": arrangement, "viz": viz}
