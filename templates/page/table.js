// The table view: a line for each signature, and under the open one its details.

function signatureLine(row, state) {
  const open = row.id === state.row;
  const href = fragmentOf(open ? { ...state, row: undefined } : refined(state, { row: row.id }));
  const link = element(
    "a",
    { href, "aria-expanded": open, "data-row": row.id },
    element("span", {}, row.returns),
    " ",
    element("b", {}, row.name),
    `(${row.params})`,
  );
  return element(
    "tr",
    { class: open ? "line open" : "line" },
    element("th", { scope: "row" }, link),
    element("td", { class: "aside" }, row.family),
    element("td", { class: "aside" }, row.api),
    shownSupport(row, state).map(({ target, status }) =>
      element("td", { "data-target": target }, statusWord(status)),
    ),
    state.chip ? [element("td", { class: "aside" }, costOn(row, state.chip))] : [],
    element("td", { class: "aside" }, row.offeredBy.join(", ")),
  );
}

function peersSentence(row) {
  const sentence = (start, peers) => (peers.length ? `${start} ${peers.join(", ")}. ` : "");
  const text = sentence("Offered by", row.offeredBy) + sentence("Not offered by", row.lackedBy);
  return text.trim() || "devmint's own name.";
}

function supportSentences({ reason, bound, library }) {
  const sentences = [reason, bound && `Accuracy: ${bound}.`, library && `Needs ${library}.`];
  return sentences.filter(Boolean).join(" ");
}

function definitions(pairs) {
  const items = pairs.flatMap(([term, ...description]) => [
    element("dt", {}, term),
    element("dd", {}, description),
  ]);
  return element("dl", {}, items);
}

function detailsLine(row, colspan) {
  const permalink = fragmentOf({ row: row.id });
  const counts = Object.entries(row.costs).map(([chip, cost]) => `${chip}: ${costText(cost)}`);
  const facts = definitions([
    ["Meaning", row.meaning],
    ["Accuracy", row.accuracy],
    ...(row.portable ? [["Portable", row.portable]] : []),
    ...(counts.length ? [["Instructions", counts.join("; ")]] : []),
    ["C name", element("code", {}, row.cName)],
    ["Family", `${row.family}, ${row.api} API`],
    ["Peers", peersSentence(row)],
    ["Link", element("a", { href: permalink }, permalink)],
  ]);
  const support = definitions(
    row.support.map((each) => [each.target, statusWord(each.status), " ", supportSentences(each)]),
  );
  const cell = element("td", { colspan }, element("div", {}, facts, support));
  return element("tr", { id: "details" }, cell);
}

function tableView(rows, state) {
  const chip = state.chip && data.chips[state.chip];
  const cost = chip?.countedOn ? `Instructions on ${chip.countedOn}` : "Instructions";
  const machines = chip ? [state.chip, cost] : shownTargets(state);
  const headings = ["Signature", "Family", "API", ...machines, "Offered by"];
  const lines = (row) => [
    signatureLine(row, state),
    ...(row.id === state.row ? [detailsLine(row, headings.length)] : []),
  ];
  return {
    items: rows,
    pageSize: 50,
    noun: "signature",
    legend: [],
    build: (page) => tableOf("signatures", headings, element("tbody", {}, page.flatMap(lines))),
  };
}
