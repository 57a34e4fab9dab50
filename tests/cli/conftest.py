import json

import pytest

from arrangement.cli.main import run


@pytest.fixture
def rows(capsys):
    def call(line):
        assert run([*line.split(), "--format", "json"]) == 0
        return [json.loads(row) for row in capsys.readouterr().out.splitlines()]

    return call


@pytest.fixture
def printed(capsys):
    def call(*arguments, format="json"):
        assert run([*map(str, arguments), "--format", format]) == 0
        out = capsys.readouterr().out
        return [json.loads(line) for line in out.splitlines()] if format == "json" else out

    return call
