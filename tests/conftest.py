import pytest
from hypothesis import settings

from arrangement import Choices

# The same examples on every run, and no verdict that depends on the speed of the machine.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def read_choices(tmp_path):
    def call(lines, **options):
        (path := tmp_path / "choices.csv").write_text("\n".join(lines))
        return Choices.read(path, **options)

    return call
