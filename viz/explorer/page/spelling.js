// Orders and numbers as plain text, which can be copied into the command.

function superscript(integer) {
  return String(integer).replace(/./g, (c) => "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"["0123456789-".indexOf(c)]);
}

function* multisets(t, n) {
  if (n === 1) yield [t];
  for (let first = 0; n > 1 && first <= t; first++) {
    for (const rest of multisets(t - first, n - 1)) yield [first, ...rest];
  }
}

let listed = { t: 0 }; // P_t[n] for the date last asked for

/** List P_t[n] by total utility. Python has checked that the totals are exact as doubles. */
function spellOrder(utility, t, most = Infinity) {
  if (listed.t !== t) listed = { t, multisets: [...multisets(t, atlas.n)] };
  const total = (counts) => counts.reduce((sum, count, i) => sum + count * utility[i], 0);
  const factor = (count, i) => (count ? i + 1 + (count > 1 ? superscript(count) : "") : "");
  const ranked = listed.multisets.map((counts) => [total(counts), counts]);
  ranked.sort((a, b) => b[0] - a[0]);
  const words = ranked.slice(0, most).map(([, counts]) => counts.map(factor).join(""));
  return [...words, ...(ranked.length > most ? ["…"] : [])].join(" ≻ ");
}

function spellPoint(entries) {
  return `(${entries.join(", ")})`;
}

function spellRounded(x) {
  const [digits, exponent] = x.toExponential(2).split("e");
  return x >= 0.001 ? x.toPrecision(3) : `${digits} × 10${superscript(+exponent)}`;
}

function spellCount(count) {
  return count.toLocaleString("en-US");
}
