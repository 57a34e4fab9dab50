import runpy
from pathlib import Path

from PIL import Image

GALLERY = Path(__file__).parents[2] / "gallery"


def test_every_script_makes_its_picture(tmp_path):
    build = runpy.run_path(str(GALLERY / "build.py"))
    build["build"](tmp_path)
    pictures = [path for path in tmp_path.iterdir() if path.suffix != ".md"]
    assert len(pictures) == len(build["scripts"]()) >= 12
    for picture in pictures:
        with Image.open(picture) as image:
            assert image.convert("L").getextrema()[0] < 100
    assert (tmp_path / "README.md").read_text() == (GALLERY / "README.md").read_text()
    assert sum((GALLERY / picture.name).stat().st_size for picture in pictures) < 4.5e6
