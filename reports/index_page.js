// Searches, filters and sorts the list of findings. The address holds the state, and the controls
// follow it, so that Back, a reload and a bookmark all show the same list.
"use strict";
const form = document.getElementById("controls");
const body = document.querySelector("#findings tbody");
const headings = [...document.querySelectorAll("#findings th[data-sort]")];
const rows = [...body.rows];
const texts = rows.map(row => (row.textContent + "\n" + row.dataset.text).toLowerCase());
const collator = new Intl.Collator("en", {numeric: true});
let sortedBy = "";

const currentState = () => new URLSearchParams(location.hash.slice(1));

/** For each row, whether it has the phrase. If none has, it is enough to have all its words. */
function search(query) {
  const phrase = query.trim().toLowerCase();
  const exact = texts.map(text => text.includes(phrase));
  const words = phrase.split(/\s+/);
  return exact.includes(true) ? exact : texts.map(text => words.every(word => text.includes(word)));
}

/** The key is the name of a column, after a minus for descending. */
function sortBy(key) {
  if (key === sortedBy) return;
  sortedBy = key;
  const sign = key.startsWith("-") ? -1 : 1;
  const heading = headings.find(one => one.dataset.sort === key.replace(/^-/, ""));
  for (const other of headings) other.removeAttribute("aria-sort");
  heading?.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const keyed = rows.map(row => [heading ? row.cells[heading.cellIndex].textContent : "", row]);
  keyed.sort((one, other) => sign * collator.compare(one[0], other[0]));
  body.replaceChildren(...keyed.map(entry => entry[1]));
}

function show() {
  const state = currentState();
  for (const control of form.elements) {
    const value = state.get(control.name) ?? "";
    if (control.value !== value) control.value = value;
    if (control.selectedIndex < 0) control.value = "";
  }
  const filters = [...form.querySelectorAll("select")].filter(filter => filter.value);
  const found = search(form.elements.q.value);
  rows.forEach((row, index) => {
    const isShown = found[index] &&
        filters.every(filter => row.dataset[filter.name].split("|").includes(filter.value));
    if (row.hidden === isShown) row.hidden = !isShown;
  });
  sortBy(state.get("sort") ?? "");
  document.getElementById("shown").textContent =
      `${rows.filter(row => !row.hidden).length} of ${rows.length}`;
}

function change(name, value) {
  const state = currentState();
  if (value) state.set(name, value);
  else state.delete(name);
  history.replaceState(null, "", "#" + state);
  show();
}

for (const type of ["input", "change"])
  form.addEventListener(type, event => change(event.target.name, event.target.value));
form.addEventListener("submit", event => event.preventDefault());
for (const heading of headings)
  heading.addEventListener("click", () => {
    const name = heading.dataset.sort;
    change("sort", sortedBy === name ? "-" + name : name);
  });
for (const type of ["pageshow", "hashchange"]) addEventListener(type, show);
show();

// A campaign that is killed cannot say so. Its page is then not written again in time.
const stateLabel = document.getElementById("state");
if (stateLabel.dataset.deadline) {
  const left = 1000 * stateLabel.dataset.deadline - Date.now();
  if (left > 0) {
    setTimeout(() => location.reload(), left + 1000);
  } else {
    stateLabel.className = "died";
    stateLabel.textContent = "died: it stopped writing this page before it had finished";
  }
}
