// Painting the map: the backdrop, and over it the outlines, the chosen cells and the labels.

const theme = getComputedStyle(document.documentElement);
const [INK, ACCENT, SERIF] = ["--ink", "--accent", "--serif"].map((x) => theme.getPropertyValue(x));
const UNVEILED = 0.4; // how much colour is left outside all the nested cells

function composed(outer, [a, b, c, d, e, f]) {
  const linear = [...outer.slice(0, 4), 0, 0];
  return [[a, b], [c, d]].flatMap((v) => transformed(linear, v)).concat(transformed(outer, [e, f]));
}

function trace(context, pixels) {
  context.beginPath();
  for (const [x, y] of pixels) context.lineTo(x, y);
  context.closePath();
}

function stroke(context, colour, width) {
  Object.assign(context, { strokeStyle: colour, lineWidth: width, lineJoin: "round" });
  context.stroke();
}

function fill(context, colour) {
  context.fillStyle = colour;
  context.fill();
}

/** Size a canvas to the screen's own pixels, and return its blank context. */
function cleared(canvas, width, height) {
  [canvas.width, canvas.height] = [width, height].map((x) => Math.ceil(x * devicePixelRatio));
  const context = canvas.getContext("2d");
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

function paintMap(camera, backdrop, { t, hovered, nest, pin }) {
  const { canvas, matrix } = camera;
  const context = cleared(canvas, canvas.clientWidth, canvas.clientHeight);
  const onScreen = (points) => points.map((point) => transformed(matrix, point));

  const stretch = matrix[0] / backdrop.matrix[0];
  const [left, top] = [4, 5].map((i) => matrix[i] - stretch * backdrop.matrix[i]);
  const [width, height] = ["width", "height"].map((x) => backdrop.picture[x] / devicePixelRatio);
  context.drawImage(backdrop.picture, left, top, stretch * width, stretch * height);

  // Each nested cell puts a veil on what lies outside it.
  const nested = nest.map((place) => onScreen(polygonOf(place)));
  for (const pixels of nested) {
    trace(context, pixels);
    context.rect(0, 0, canvas.clientWidth, canvas.clientHeight);
    context.fillStyle = `rgb(255 255 255 / ${1 - UNVEILED ** (1 / nest.length)})`;
    context.fill("evenodd");
  }
  for (const facet of atlas.facets) {
    trace(context, onScreen(facet));
    stroke(context, INK, 1.25);
  }
  for (const pixels of nested) {
    trace(context, pixels);
    stroke(context, ACCENT, nest.length > 12 ? 0.75 : 1.5);
  }
  for (const [place, colour] of [[placeAt(nest, t), ACCENT], [placeAt(hovered, t), INK]]) {
    if (place) highlight(context, onScreen(polygonOf(place)), colour);
  }
  if (nest.length) {
    context.beginPath();
    context.arc(...transformed(matrix, pin), 2.5, 0, 2 * Math.PI);
    stroke(context, "white", 2.5);
    fill(context, INK);
  }
  for (const label of atlas.labels) paintLabel(context, label, transformed(matrix, label.point));
}

function highlight(context, pixels, colour) {
  trace(context, pixels);
  stroke(context, "white", 4.5);
  stroke(context, colour, 2);
  if (atlas.apex.length) {
    trace(context, pixels.slice(0, 2)); // U_t itself
    stroke(context, colour, 6);
  }
}

function paintLabel(context, { text, outward: [dx, dy] }, [x, y]) {
  Object.assign(context, { font: `18px ${SERIF}`, textAlign: "center", textBaseline: "middle" });
  const half = context.measureText(text).width / 2;
  let centre = x + dx * (half + 12);
  const width = context.canvas.clientWidth;
  if (0 <= x && x <= width) centre = Math.max(half + 4, Math.min(centre, width - half - 4));
  // A long name that is kept on the screen may lie over cells, and a halo keeps it legible.
  Object.assign(context, { fillStyle: INK, strokeStyle: "white", lineWidth: 5, lineJoin: "round" });
  context.strokeText(text, centre, y - dy * 20);
  context.fillText(text, centre, y - dy * 20);
}
