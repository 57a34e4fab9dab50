import pytest

from arrangement.cli.main import run


@pytest.mark.parametrize(
    "words",
    [
        "regions -t 1e30 -n 3 --view simplex --shade 0,1,5 --limit 0",
        "hyperplanes -t 2 -n 4 --view tetrahedron",
        "regions -t 1 -n 3 --view simplex --corners $x$;$(0,\\;1)$;$z$ --edges auto",
        "hyperplanes --family braid -n 3",
        "polytope -t 2 --utility lex -n 5",
        "nest --utility 1,0,0 --up-to 3",
        "nest --utility 7,3,1,0 --up-to 5 --view zooms",
        "shrinkage -n 3 --up-to 50 --samples 3 --jobs 1 --measure volume",
        "count -t 1..4 -n 3 --weak",
        "count -t 1..3 -n 3 --approximate --samples 1000 --jobs 1",
    ],
)
def test_plot_draws_and_leaves_the_rows_alone(words, tmp_path, capsys):
    assert run([*words.split(), "--plot", str(tmp_path / "a.svg")]) == 0
    assert "<svg" in (tmp_path / "a.svg").read_text()
    printed = capsys.readouterr().out
    if "--limit" not in words:
        assert run(words.split(" --view")[0].split(" --measure")[0].split()) == 0
        assert capsys.readouterr().out == printed


@pytest.mark.parametrize(
    ("words", "name", "message"),
    [
        ("regions -t 2 -n 3", "a.jpg", ".png"),
        ("regions -t 2 -n 3 --view net", "a.png", "use simplex, ladder"),
        ("regions -t 2 -n 6", "a.png", "n = 3 or 4"),
        ("regions -t 50 -n 4", "a.png", "the limit is 12"),
        ("regions -t 2 -n 3 --names a,b", "a.png", "3 names"),
        ("regions -t 2 -n 3 --shade 1,0", "a.png", "3 prizes"),
        ("regions -t 2 -n 4 --view net --ticks", "a.png", "use --view facet"),
        ("nest --utility lex -n 6 --up-to 9 --view zooms", "a.png", "use shrinkage"),
        ("regions -t 2 -n 3 --corners a;b", "a.png", "3 labels"),
        ("regions -t 2 -n 3 --edges a;b;$\\frac$", "a.png", "not valid math text"),
        ("regions -t 2 -n 3 --corners a;b;c --names a,b,c", "a.png", "one of them"),
        ("count -t 2 -n 9", "a.png", "range"),
    ],
)
def test_a_refusal_comes_first_and_keeps_the_file(words, name, message, tmp_path, capsys):
    (tmp_path / name).write_text("kept")
    assert run([*words.split(), "--plot", str(tmp_path / name)]) == 2
    printed = capsys.readouterr()
    assert printed.out == "" and message in printed.err
    assert (tmp_path / name).read_text() == "kept"


@pytest.mark.parametrize(
    "words",
    [
        *("infer", "polytope --order", "hyperplanes --file", "regions --file"),
        *("count -t 1..2 -n 3 --symmetries", "hyperplanes -t 1 -n 3 -o"),
    ],
)
def test_a_plot_never_replaces_another_file_of_the_command(words, tmp_path, capsys):
    (path := tmp_path / "a.tex").write_text("1 > 2 > 3")
    (link := tmp_path / "b.tex").symlink_to(path)
    assert run([*words.split(), str(path), "--plot", str(link)]) == 2
    error = capsys.readouterr().err
    assert "is the input" in error or "both name" in error
    assert path.read_text() == "1 > 2 > 3"
