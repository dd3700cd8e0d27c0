const rows = [...document.querySelectorAll("tbody tr")];
const byId = (id) => document.getElementById(id);
const all = (selector) => document.querySelectorAll(selector);
let shown = 0;

function label(node, kind, text) {
  const element = node.querySelector("." + kind);
  if (element) element.textContent = text;
}

// Replaying from the start makes going back as simple as going forward.
function show(count) {
  shown = Math.max(0, Math.min(rows.length, count));
  const isFinished = shown === rows.length;
  all(".seen, .current, .cut").forEach((element) => element.classList.remove("seen", "current", "cut"));
  all(".value, .alpha, .beta").forEach((element) => (element.textContent = ""));

  for (const row of rows.slice(0, shown)) {
    const [, , alpha, beta, value] = [...row.cells].map((cell) => cell.textContent);
    const node = byId("node" + row.dataset.node);
    node.classList.add("seen");
    byId("edge" + row.dataset.node)?.classList.add("seen");
    if (value) label(node, "value", value);
    if (alpha) label(node, "alpha", "α=" + alpha);
    if (beta) label(node, "beta", "β=" + beta);
    for (const pruned of row.dataset.pruned.split(" ")) byId("edge" + pruned)?.classList.add("cut");
  }
  if (isFinished) all(".strike").forEach((strike) => strike.parentNode.classList.add("cut"));
  document.querySelector("svg").classList.toggle("finished", isFinished);

  const row = rows[shown - 1];
  for (const element of row ? [row, byId("node" + row.dataset.node)] : []) {
    element.classList.add("current");
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  byId("now").textContent = row
    ? row.cells[1].textContent + ": " + row.cells[5].textContent
    : "Press → to step forward, ← to step back, End for the result.";
  byId("count").textContent = `step ${shown} of ${rows.length}`;
  byId("slider").value = shown;
}

addEventListener("keydown", (event) => {
  const step = { ArrowRight: shown + 1, ArrowLeft: shown - 1, Home: 0, End: rows.length }[event.key];
  if (step === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  show(step);
});
byId("back").onclick = () => show(shown - 1);
byId("forward").onclick = () => show(shown + 1);
byId("slider").oninput = (event) => show(Number(event.target.value));
rows.forEach((row, index) => (row.onclick = () => show(index + 1)));
show(0);
