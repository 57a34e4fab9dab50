// The coloured cells. They go on a backdrop, which is only stretched while the camera moves.

const FINEST = 2; // a cell of fewer pixels than this is not divided further
const CROWD = 500; // from this many cells in a chamber, painting each chamber afresh is slow

/** Paint the cells of one chamber that are on the canvas, given the map to its pixels. */
function paintChamber(context, toPixels, t, colourOf) {
  const [width, height] = ["width", "height"].map((x) => context.canvas[x] / devicePixelRatio);
  const scale = atlas.unit * Math.hypot(toPixels[0], toPixels[1]);
  const largest = (a, b) => (b.share > a.share ? b : a);
  const paint = (cell) => {
    const pixels = cell.polygon.map((point) => transformed(toPixels, point));
    const beyond = (axis, end) =>
      pixels.every((p) => p[axis] < 0) || pixels.every((p) => p[axis] > end);
    if (beyond(0, width) || beyond(1, height)) return;
    const size = cell.diameter * scale;
    if (cell.cut <= t && size > FINEST) return cell.children.forEach(paint);
    let shown = cell;
    while (shown.cut <= t) shown = shown.children.reduce(largest);
    trace(context, pixels);
    fill(context, colourOf(shown));
    // Small cells get thin walls, or the walls would hide their colours.
    stroke(context, colourOf.wall, Math.min(size / 30, 0.9));
  };
  trace(context, cells[0].polygon.map((point) => transformed(toPixels, point)));
  fill(context, colourOf.ground);
  paint(cells[0]);
}

/** Paint the cells of date t, and return the picture with the map that it was painted under. */
function paintBackdrop(camera, t, colourOf) {
  const { matrix, canvas } = camera;
  const picture = document.createElement("canvas");
  const context = cleared(picture, canvas.clientWidth, canvas.clientHeight);
  const placings = atlas.chambers.map((chamber) => composed(matrix, chamber.matrix));
  if (atlas.counts[t - 1] < CROWD || camera.magnification > 3) {
    for (const placing of placings) paintChamber(context, placing, t, colourOf);
    return { picture, matrix };
  }
  // Many chambers are in view, and they are congruent: paint one, and stamp it on each.
  const stamp = document.createElement("canvas");
  const scale = matrix[0];
  const far = (axis) => Math.max(...cells[0].polygon.map((point) => point[axis]));
  const brush = cleared(stamp, scale * far(0) + 2, scale * far(1) + 2);
  paintChamber(brush, [scale, 0, 0, scale, 1, 1], t, colourOf);
  for (const placing of placings) {
    context.save();
    context.transform(...composed(placing, [1, 0, 0, 1, -1, -1].map((x) => x / scale)));
    context.drawImage(stamp, 0, 0, stamp.width / devicePixelRatio, stamp.height / devicePixelRatio);
    context.restore();
  }
  return { picture, matrix };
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
