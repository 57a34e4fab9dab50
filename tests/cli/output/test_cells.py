import json

from arrangement.cli.main import run


def test_json_has_no_integer_that_a_double_would_round(capsys):
    for t, expected in [(2**53, 2**53), (2**53 + 1, str(2**53 + 1))]:
        assert run(["polytope", "-t", str(t), "--utility", "lex", "-n3", "--format", "json"]) == 0
        out = capsys.readouterr().out
        assert json.loads(out)["t"] == expected
        assert json.loads(out) == json.loads(out, parse_int=lambda digits: int(float(digits)))
