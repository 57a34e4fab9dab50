// The cells, as Python computed them (see atlas.py). The data hold the sorted chamber only: a
// *place* is one of its cells together with the chamber into which it is relabelled.

const atlas = JSON.parse(document.getElementById("data").textContent);

const cells = atlas.cells.parent.map((_, i) => ({
  ...Object.fromEntries(Object.entries(atlas.cells).map(([key, column]) => [key, column[i]])),
  children: [],
  cut: atlas.upTo + 1, // the date at which it gives way to its children
}));
for (const cell of cells.slice(1)) {
  cells[cell.parent].children.push(cell);
  cells[cell.parent].cut = cell.born;
}
for (const cell of cells) {
  // For n = 3, U_t is a segment, and the region drawn is its join with the centre.
  cell.polygon = [...cell.vertices.map((i) => atlas.vertices.position[i]), ...atlas.apex];
}

function transformed([a, b, c, d, e, f], [x, y]) {
  return [a * x + c * y + e, b * x + d * y + f];
}

function polygonOf({ cell, chamber }) {
  return cell.polygon.map((point) => transformed(chamber.matrix, point));
}

/** How far a point is inside a convex polygon; negative if it is outside. */
function depth(polygon, [x, y]) {
  const distances = polygon.map(([ax, ay], i) => {
    const [bx, by] = polygon[(i + 1) % polygon.length];
    return ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / Math.hypot(bx - ax, by - ay);
  });
  return Math.max(Math.min(...distances), -Math.max(...distances));
}

/** The places around a point, from date 1 to the last date; none outside the simplex. */
function nestAt(point) {
  const depthOf = (place) => depth(polygonOf(place), point);
  const deepest = (places) => places.reduce((a, b) => (depthOf(b) > depthOf(a) ? b : a));
  const nest = [deepest(atlas.chambers.map((chamber) => ({ cell: cells[0], chamber })))];
  if (depthOf(nest[0]) < -1e-12) return [];
  const { chamber } = nest[0];
  while (nest.at(-1).cell.children.length) {
    nest.push(deepest(nest.at(-1).cell.children.map((cell) => ({ cell, chamber }))));
  }
  return nest;
}

function placeAt(nest, t) {
  return nest.find(({ cell }) => t < cell.cut);
}

function relabelled(values, chamber) {
  return chamber.levels.map((level) => values[level]);
}

function verticesOf({ cell, chamber }) {
  return cell.vertices.map((i) => relabelled(atlas.vertices.exact[i].split(" "), chamber));
}

function utilityOf({ cell, chamber }) {
  return relabelled(cell.utility, chamber);
}
