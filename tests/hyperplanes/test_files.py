import pytest

from arrangement import Arrangement, InputError, family

EXPECTED = Arrangement.from_rows([(0, 1, 0), (0, 0, 1), (-1, 2, 2)])
GOOD = [
    ("a.csv", "y,b,x\n0,0,1\n1,0,0\n1,-1/2,1\n"),
    ("a.ine", "H-representation\nbegin\n3 3 rational\n0 1 0\n0 0 1\n-1/2 1 1\nend\n"),
    ("a.INE", "* note\r\n\r\nBEGIN\r\n 3 3 real\r\n0 1 0 # x\r\n\r\n0\t0\r\n1\r\n-.5 1 1\r\nEnd"),
    ("a.ine", "begin\n***** 3 rational\n0 1 0\n0 0 1\n-1 2 2\nend\n*Totals"),
    ("a.csv", "b,x,y\n0,1,0\n0,0,1\n-1/2,1,1\n"),
    ("a.csv", "\ufeffMy lines\r\n\r\nX1; X2; Offset;\r\n1;0;0;\r\n;;;\r\n0;1;0;\r\n1;1;-0,5;\r\n"),
    ("a.tsv", '# note\n"b"\t"a1"\t"a2"\n0\t1\t0\n0\t0\t1\n-5E-1\t1.0\t1\n'),
    ("a.csv", 'A "title\n# to do, "soon\nb;x;y\n0;1.000;0\n# 1;1;1\n0;0;1\n-0.5;1;1\n'),
    ("a.json", '{"normals": [[1, 0], [0, 1], [0.1, "1/10"]], "Offsets": [0, 0, -0.05]}'),
]
BAD = [
    ("a.ine", "begin\n3 3 integer\n0 1 0\n0 0 1\nend", "row 3 is missing"),
    ("a.ine", "begin\n1 3 integer\n0 1 0\n0 0 1\nend", "row 2 is extra"),
    ("a.ine", "begin\n3 3 integer\n0 1 0\n0 1\n1 1 1\nend", r"row 2 \(line 4\) has 2 entries"),
    ("a.csv", "b,x,y\n0,1,0\n1,0,0\n", "row 2 has a zero normal"),
    ("a.csv", "x;y\n1;0\n#NV;1\n0;1\n", "#NV is a spreadsheet's error"),
    ("a.csv", "x;y\n1.000;1\n1;1\n", "decimals or thousands"),
    ("a.csv", "1,0\nx,y\n0,1\n", "above the header"),
    ("a.csv", "x,y\n1,0.333333333333333\n3,1\n", "near tie: rows 1, 2"),
    ("a.csv", f"x,y\n1,{1 / 3:.18e}\n3,1\n", "near tie: rows 1, 2"),
    ("a.ine", "V-representation\nbegin\n1 3 integer\n1 1 0\nend", "V-representation"),
    ("a.csv", "0,1,0\n0,0,1\n", "header line is needed"),
    ("a.csv", "id,x,y\n1,1,0\n", "must name the coordinates"),
    ("a.csv", "b,x,y\n0,1,0\n0,1\n", r"row 2 \(line 3\)"),
    ("a.csv", "b,x,y\n0,1,0\n0,one,1\n", r"row 2 \(line 3\).*unknown name"),
    ("a.csv", "x;y\n1,000;1\n", "decimals or thousands"),
    ("a.csv", "x,y\n1,(2)\n", "negative"),
    ("a.csv", "x,y\n1,2\n#DIV/0!,1\n", r"row 2 \(line 3\)"),
    ("a.json", '{"normals": [[1, 0]], "ofsets": [1]}', "unknown key 'ofsets'"),
    ("a.json", "[[1, 0]]", "normals"),
    ("a.xlsx", "", "read from .ine"),
]


@pytest.mark.parametrize(("name", "text"), GOOD)
def test_files_as_people_save_them(name, text, tmp_path):
    (tmp_path / name).write_bytes(text.encode())
    assert Arrangement.read(tmp_path / name) == EXPECTED


@pytest.mark.parametrize(("name", "text", "cause"), BAD)
def test_bad_files_name_the_cause(name, text, cause, tmp_path):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=cause):
        Arrangement.read(tmp_path / name)


@pytest.mark.parametrize(
    "A", [family("shi", 4), Arrangement([], dimension=2), Arrangement([[10**99, 1]])]
)
def test_round_trip(A, tmp_path):
    A.write(tmp_path / "a.ine")
    assert Arrangement.read(tmp_path / "a.ine") == A
