// Painting. The cells go on a backdrop, which is only stretched while the camera moves.

const theme = getComputedStyle(document.documentElement);
const [INK, ACCENT, SERIF] = ["--ink", "--accent", "--serif"].map((x) => theme.getPropertyValue(x));
const FINEST = 2; // a cell of fewer pixels than this is not divided further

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

/** Paint the cells of date t, and return the picture with the map that it was painted under. */
function paintBackdrop(camera, t, colourOf) {
  const { matrix, canvas: { clientWidth: width, clientHeight: height } } = camera;
  const picture = document.createElement("canvas");
  const context = cleared(picture, width, height);
  const paint = (cell, toScreen) => {
    const pixels = cell.polygon.map((point) => transformed(toScreen, point));
    const beyond = (axis, end) =>
      pixels.every((p) => p[axis] < 0) || pixels.every((p) => p[axis] > end);
    if (beyond(0, width) || beyond(1, height)) return;
    const size = cell.diameter * atlas.unit * matrix[0];
    if (cell.cut <= t && size > FINEST) {
      for (const child of cell.children) paint(child, toScreen);
      return;
    }
    let shown = cell;
    while (shown.cut <= t) shown = shown.children[0];
    trace(context, pixels);
    fill(context, colourOf(shown));
    // Small cells get thin walls, or the walls would hide their colours.
    stroke(context, colourOf.wall, Math.min(size / 30, 0.9));
  };
  for (const chamber of atlas.chambers) {
    const toScreen = composed(matrix, chamber.matrix);
    trace(context, cells[0].polygon.map((point) => transformed(toScreen, point)));
    fill(context, colourOf.ground);
    paint(cells[0], toScreen);
  }
  return { picture, matrix, width, height };
}

function paintMap(camera, backdrop, { t, hovered, nest, pin }) {
  const { canvas, matrix } = camera;
  const context = cleared(canvas, canvas.clientWidth, canvas.clientHeight);
  const onScreen = (points) => points.map((point) => transformed(matrix, point));

  const stretch = matrix[0] / backdrop.matrix[0];
  const [left, top] = [4, 5].map((i) => matrix[i] - stretch * backdrop.matrix[i]);
  const [width, height] = ["width", "height"].map((x) => backdrop.picture[x] / devicePixelRatio);
  context.globalAlpha = nest.length ? 0.55 : 1;
  context.drawImage(backdrop.picture, left, top, stretch * width, stretch * height);
  context.globalAlpha = 1;

  for (const facet of atlas.facets) {
    trace(context, onScreen(facet));
    stroke(context, INK, 1.25);
  }
  for (const place of nest) {
    trace(context, onScreen(polygonOf(place)));
    context.globalAlpha = 0.6 / (nest.length + 2); // the innermost cell is always as dark
    fill(context, ACCENT);
    context.globalAlpha = 1;
    stroke(context, ACCENT, nest.length > 12 ? 0.6 : 1.25);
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
  context.fillStyle = INK;
  context.fillText(text, centre, y - dy * 20);
}

/** Colour the cells of date t by one of their measures, on a logarithmic scale but for dates. */
function colouring(measure, t) {
  if (!measure) return Object.assign(() => "#f4f5f7", { wall: INK, ground: "#f4f5f7" });
  const values = cells.filter((c) => c.born <= t && t < c.cut).map((c) => c[measure]);
  const [least, most] = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b)));
  const scale = measure === "born" ? (x) => x : Math.log;
  const [low, range] = [scale(least), scale(most) - scale(least)];
  const shade = (position) => atlas.palette[Math.round(position * (atlas.palette.length - 1))];
  const colourOf = (cell) => shade(range ? (scale(cell[measure]) - low) / range : 0.5);
  return Object.assign(colourOf, { wall: "white", ground: shade(0.5), least, most });
}
