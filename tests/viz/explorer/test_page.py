"""The page in Chromium, driven by the mouse and the keyboard, against the library's answers."""

import random
import shutil
from fractions import Fraction
from itertools import groupby, permutations

import numpy as np
import pytest

import arrangement
from arrangement import MultisetArrangement, Order
from arrangement.cli.main import run
from viz.explorer import explore

pytestmark = pytest.mark.browser
LAST = {3: 20, 4: 5}
NAMES = ["$1 or $2", "a_b 10%", "</script><b>x"]
CORNERS = np.array([(0, 0), (1, 0), (0.5, 3**0.5 / 2)])


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    assert shutil.which("chromium"), "these tests need chromium on the PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture(scope="module", params=[3, 4])
def n(request):
    return request.param


@pytest.fixture(scope="module")
def path(n, tmp_path_factory):
    path = tmp_path_factory.mktemp("explorer") / "page.html"
    explore(n, LAST[n], path, names=NAMES if n == 3 else None)
    return path


@pytest.fixture
def page(browser, path):
    """The open page. Each test also checks that it raised no error and fetched nothing."""
    page = browser.new_page(offline=True, reduced_motion="reduce")
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))
    page.goto(path.as_uri())
    yield page
    page.close()
    assert (requests, errors) == ([path.as_uri()], [])


def pixel(page, utility):
    """Place a utility on the screen, by the corner order that the documentation states."""
    corners = CORNERS
    if len(utility) == 4:
        corners = np.vstack([CORNERS, CORNERS.sum(axis=0) - 2 * CORNERS[utility.index(0) % 3]])
    point = np.dot(utility, corners) / sum(utility)
    x, y = page.evaluate("point => transformed(camera.matrix, point)", point.tolist())
    box = page.locator("#map").bounding_box()
    return box["x"] + x, box["y"] + y


def points(text):
    return {tuple(map(Fraction, line.strip("()").split(","))) for line in text.splitlines()}


def zoom_on(page, utility):
    """Zoom until every cell is many pixels wide, and return the pixel of the utility."""
    page.keyboard.press("0")
    for _ in range(2):
        page.mouse.move(*pixel(page, utility))
        span = page.evaluate("camera.view.span")
        page.mouse.wheel(0, -1200)
        page.wait_for_function("span => camera.view.span < span", arg=span)
    return pixel(page, utility)


def typical(n):
    """A utility in general position, in the sorted chamber."""
    return [9973, 3571, 307] if n == 3 else [9973, 5839, 1543, 0]


def picture(page):
    page.wait_for_timeout(200)
    return page.locator("#map").screenshot()


def test_the_slider_and_the_keys_set_the_date(page, n):
    pictures = set()
    for t in (1, 2, LAST[n]):
        page.locator("#slider").fill(str(t))
        assert page.inner_text("#date") == str(t)
        regions = MultisetArrangement(t, n).count_regions()
        assert page.inner_text("#count").startswith(f"{regions:,} regions")
        pictures.add(picture(page))
    assert len(pictures) == 3
    for key in ("ArrowRight", "ArrowLeft", "ArrowLeft"):
        page.keyboard.press(key)
    assert page.input_value("#slider") == str(LAST[n] - 2)
    page.click("#play")
    page.wait_for_function("() => document.getElementById('play').textContent === 'Play'")
    assert page.inner_text("#date") == str(LAST[n])


def test_hovering_shows_the_order_and_the_exact_vertices(page, n):
    for utility in random.Random(0).sample(list(permutations(typical(n))), 6):
        page.mouse.move(*zoom_on(page, utility))
        for t in (2, LAST[n]):
            page.locator("#slider").fill(str(t))
            U = arrangement.utility_polytope(utility, t)
            assert Order.parse(page.inner_text("#order")) == arrangement.induced_order(utility, t)
            assert points(page.inner_text("#vertices")) == set(U.vertices)
        page.locator("#slider").fill("1")


def test_outside_the_simplex_there_is_no_cell(page, n):
    page.mouse.move(*pixel(page, typical(n)))
    assert page.is_visible("#cell")
    page.mouse.click(8, 400)
    assert page.is_hidden("#cell")
    assert page.is_hidden("#nest")


def test_clicking_shows_the_nested_cells_and_their_curve(page, n, capsys):
    utility = typical(n)[::-1]
    page.mouse.click(*zoom_on(page, utility))
    sequence = [step.polytope for step in arrangement.nest(utility, LAST[n])]
    shown = page.locator("#steps td:nth-child(2)").all_inner_texts()
    assert list(map(points, shown)) == [x for x, _ in groupby(set(U.vertices) for U in sequence)]

    curve = [pair.split(",") for pair in page.get_attribute(".curve", "points").split()]
    wanted = [(np.log(U.t), -U.log10_diameter) for U in sequence]
    for drawn, true in zip(np.array(curve, float).T, np.transpose(wanted), strict=True):
        assert np.corrcoef(drawn, true)[0, 1] == pytest.approx(1)

    assert run(page.inner_text("#command").split()[1:]) == 0
    printed = capsys.readouterr().out
    assert all(vertex in printed for vertex in shown[-1].splitlines())

    page.locator("#steps tr").nth(1).click()
    assert page.inner_text("#date") == "2"
    assert points(page.inner_text("#vertices")) == set(sequence[1].vertices)
    page.keyboard.press("Escape")
    assert page.is_hidden("#nest")


def test_dragging_pans_and_the_wheel_zooms_about_the_pointer(page, n):
    before, (x, y) = picture(page), pixel(page, typical(n))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 60, y - 40, steps=3)
    page.mouse.up()
    assert pixel(page, typical(n)) == pytest.approx((x + 60, y - 40), abs=1.5)
    assert page.is_hidden("#nest")
    page.mouse.wheel(0, -440)
    page.wait_for_selector("#zoom:text-is('× 3')")
    assert pixel(page, typical(n)) == pytest.approx((x + 60, y - 40), abs=4)
    assert picture(page) != before
    page.get_by_role("button", name="Whole").click()
    assert pixel(page, typical(n)) == pytest.approx((x, y))


def test_each_colouring_paints_another_picture(page):
    pictures = set()
    for measure in ("share", "diameter", "born", ""):
        page.select_option("#colouring", measure)
        assert page.is_visible("#scale") == bool(measure)
        pictures.add(picture(page))
    assert len(pictures) == 4


def test_labels_are_painted_as_they_were_given(page, n):
    spy = "CanvasRenderingContext2D.prototype.fillText = (text) => painted.push(text)"
    page.evaluate(f"() => {{ window.painted = []; {spy}; }}")
    page.click("#zoom-out")
    page.wait_for_function("() => painted.length")
    named = {f"{i}: {name}" for i, name in enumerate(NAMES, start=1)}
    assert set(page.evaluate("painted")) == (named if n == 3 else {"e₁", "e₂", "e₃", "e₄"})
    assert page.locator("b").count() == 0
