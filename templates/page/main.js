// Connects the controls to the URL, and draws one page of whatever the URL selects.

let current = {};

const number = (value) => value.toLocaleString("en");

function pageNumber(items, pageSize, state, pages) {
  const open = state.row ? items.findIndex((item) => item.id === state.row) : -1;
  if (open >= 0) return Math.floor(open / pageSize) + 1;
  return Math.min(Math.max(parseInt(state.page, 10) || 1, 1), pages);
}

function drawControls(state) {
  if (byId("search").value !== (state.q ?? "")) byId("search").value = state.q ?? "";
  for (const [key, values] of Object.entries(FILTERS)) {
    byId(key).selectedIndex = values.indexOf(state[key]) + 1;
    byId(key).classList.toggle("set", state[key] !== undefined);
  }
  for (const view of [undefined, "matrix"]) {
    const link = byId(`view-${view ?? "table"}`);
    link.href = fragmentOf(refined(state, { view }));
    link.setAttribute("aria-current", view === state.view);
  }
}

function drawPager(page, pages) {
  const option = (_, index) => new Option(`${index + 1} of ${pages}`, index + 1);
  if (byId("page").length !== pages) {
    byId("page").replaceChildren(...Array.from({ length: pages }, option));
  }
  byId("page").value = page;
  byId("pager").hidden = pages === 1;
  // A disabled button would lose the keyboard's focus.
  byId("previous").setAttribute("aria-disabled", page === 1);
  byId("next").setAttribute("aria-disabled", page === pages);
}

function draw() {
  let { state, unknown } = readState(location.hash);
  let rows = selectRows(state);
  // A link to a row shows it, whatever else the link asks for.
  if (state.row && !rows.some((row) => row.id === state.row)) {
    state = { row: state.row };
    rows = allRows;
  }
  if (state.row || state.view !== "matrix") state.view = undefined;
  const view = state.view ? matrixView : tableView;
  const { items, pageSize, noun, legend, build } = view(rows, state);
  const pages = Math.max(Math.ceil(items.length / pageSize), 1);
  const page = pageNumber(items, pageSize, state, pages);
  state.page = page > 1 ? page : undefined;
  current = state;

  drawControls(state);
  drawPager(page, pages);
  byId("notice").textContent = unknown.map((what) => `This table has no ${what}.`).join(" ");
  byId("count").textContent = `${number(items.length)} ${noun}${items.length === 1 ? "" : "s"}`;
  byId("legend").replaceChildren(...legend);
  const shown = items.slice((page - 1) * pageSize, page * pageSize);
  const nothing = allRows.length ? "Nothing matches." : "The table is empty.";
  results.replaceChildren(shown.length ? build(shown) : element("p", {}, nothing));
}

function go(state, record = "pushState") {
  history[record](null, "", fragmentOf(state));
  draw();
  results.scrollTop = 0;
}

// Drawing replaces every link, so the focus is handed to the row just opened or closed.
function followUrl() {
  const before = current.row;
  draw();
  const id = current.row ?? before;
  const link = [...results.querySelectorAll("[data-row]")].find((a) => a.dataset.row === id);
  if (!link) return results.scrollTo(0, 0);
  link.focus({ preventScroll: true });
  byId("details")?.scrollIntoView({ block: "nearest" });
  link.closest("tr").scrollIntoView({ block: "nearest" });
}

function turnTo(page) {
  if (page >= 1 && page <= byId("page").length) go(refined(current, { page }));
}

for (const [key, values] of Object.entries(FILTERS)) {
  const select = byId(key);
  const labels = key === "type" ? values.map(typeLabel) : values;
  select.append(...["all", ...labels].map((label) => new Option(label)));
  select.onchange = () => go(refined(current, { [key]: values[select.selectedIndex - 1] }));
}
// Typing would otherwise leave a history entry for each letter.
byId("search").oninput = ({ target }) =>
  go(refined(current, { q: target.value || undefined }), "replaceState");
byId("clear").onclick = () => go({ view: current.view });
byId("previous").onclick = () => turnTo((current.page ?? 1) - 1);
byId("next").onclick = () => turnTo((current.page ?? 1) + 1);
byId("page").onchange = ({ target }) => turnTo(Number(target.value));
addEventListener("keydown", (event) => onKey(event, current));
addEventListener("hashchange", followUrl);
followUrl();
