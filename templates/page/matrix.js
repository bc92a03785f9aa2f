// The matrix view: operations by types, with a letter for each target's status.

const HOLE = "\u2013";
const FILTERED = "\u00b7";
const cellKey = (...parts) => parts.join("\0");
const everyCell = new Set(allRows.map((r) => cellKey(r.api, r.family, r.operation, r.type)));

function groupByOperation(rows) {
  const operations = new Map();
  for (const row of rows) {
    const { family, operation, type } = row;
    const key = cellKey(family, operation);
    if (!operations.has(key)) operations.set(key, { family, operation, byType: new Map() });
    const { byType } = operations.get(key);
    if (!byType.has(type)) byType.set(type, row);
  }
  return [...operations.keys()].sort().map((key) => operations.get(key));
}

function filledCell(row, state) {
  const support = shownSupport(row, state);
  const title = [row.name, ...support.map((s) => `${s.target}: ${s.status}`)].join("\n");
  const href = fragmentOf(refined(state, { view: undefined, row: row.id }));
  const letters = support.map(({ status }) => statusLetter(status));
  return element("td", {}, element("a", { href, title, "aria-label": title }, letters));
}

// What a filter hides is no hole in the API, and must not look like one.
function emptyCell(exists) {
  return exists
    ? element("td", { class: "filtered", title: "filtered out" }, FILTERED)
    : element("td", { class: "hole", title: "no such function" }, HOLE);
}

function matrixLegend(state) {
  const key = (sign, meaning) => element("span", {}, sign, " ", meaning);
  return [
    element("span", {}, "Letters, in order: ", element("b", {}, shownTargets(state).join(", "))),
    ...data.statuses.map((status) => key(statusLetter(status), status)),
    key(element("i", { class: "hole" }, HOLE), "no such function"),
    key(element("i", { class: "filtered" }, FILTERED), "filtered out"),
    element("span", {}, "T is the column's type"),
  ];
}

function matrixView(selected, state) {
  // An overload only spells an operation again, perhaps in another family.
  const plain = selected.filter((row) => row.api === data.matrixApi);
  const rows = plain.length ? plain : selected;
  const apis = [...new Set(rows.map((row) => row.api))];
  const types = data.types.filter((type) => rows.some((row) => row.type === type));
  const headings = ["Operation", "Family", ...types.map(typeLabel)];
  const line = ({ family, operation, byType }) =>
    element(
      "tr",
      { class: "line" },
      element("th", { scope: "row" }, operation),
      element("td", { class: "aside" }, family),
      types.map((type) =>
        byType.has(type)
          ? filledCell(byType.get(type), state)
          : emptyCell(apis.some((api) => everyCell.has(cellKey(api, family, operation, type)))),
      ),
    );
  return {
    items: groupByOperation(rows),
    pageSize: 25,
    noun: "operation",
    legend: matrixLegend(state),
    build: (page) => tableOf("matrix", headings, element("tbody", {}, page.map(line))),
  };
}
