// The shrinkage curve: the diameter of U_t against t, on logarithmic axes.

const PLOT = { left: 44, right: 328, top: 22, bottom: 172 };

function drawChart(svg, nest, now) {
  const diameter = (t) => placeAt(nest, t).cell.diameter;
  const last = Math.max(atlas.upTo, 2);
  const slopes = [1, atlas.n - 1]; // the worst case, and what a typical utility shows
  const lowest = Math.min(diameter(atlas.upTo), diameter(1) / last ** slopes[1]);
  const decades = Math.ceil(-Math.log10(lowest));
  const x = (t) => PLOT.left + ((PLOT.right - PLOT.left) * Math.log(t)) / Math.log(last);
  const y = (d) => PLOT.top - ((PLOT.bottom - PLOT.top) * Math.log10(d)) / decades;

  const add = (tag, attributes, text = "") => {
    const node = svg.appendChild(document.createElementNS(svg.namespaceURI, tag));
    for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
    node.textContent = text;
  };
  const line = (kind, x1, y1, x2, y2) => add("line", { class: kind, x1, y1, x2, y2 });
  const write = (text, x, y, anchor) => add("text", { x, y, "text-anchor": anchor }, text);

  svg.replaceChildren();
  write("diameter", 0, 7, "start");
  write("𝑡", PLOT.right + 20, PLOT.bottom + 13, "start");
  for (let k = 0; k <= decades; k++) {
    line("grid", PLOT.left, y(10 ** -k), PLOT.right, y(10 ** -k));
    write(k ? `10${superscript(-k)}` : "1", PLOT.left - 6, y(10 ** -k), "end");
  }
  const round = last <= 8 ? [1, 2, 3, 4, 5, 6, 7] : [1, 2, 5, 10, 20, 50, 100, 200];
  for (const t of [...round.filter((t) => x(t) < PLOT.right - 28), last]) {
    line("grid", x(t), PLOT.top, x(t), PLOT.bottom);
    write(t, x(t), PLOT.bottom + 13, "middle");
  }
  for (const slope of slopes) {
    const end = y(diameter(1) / last ** slope);
    line("slope", x(1), y(diameter(1)), PLOT.right, end);
    write(`𝑡${superscript(-slope)}`, PLOT.right + 6, end, "start");
  }
  const dates = Array.from({ length: atlas.upTo }, (_, i) => i + 1);
  add("polyline", { class: "curve", points: dates.map((t) => [x(t), y(diameter(t))]).join(" ") });
  add("circle", { class: "now", cx: x(now), cy: y(diameter(now)), r: 5 });
}
