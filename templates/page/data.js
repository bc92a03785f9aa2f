// The rows, unpacked from the interned columns that gen/audit/page.py writes.

const data = JSON.parse(document.getElementById("data").textContent);
const columns = new Map(data.columns.map((column) => [column.name, column]));

// Each of these two has an object for each row, by chip. Most rows share theirs with others.
const [otherStatuses, costs] = [data.otherStatuses, data.costs].map(({ texts, cells }) => {
  const objects = texts.map((text) => JSON.parse(text));
  return (index) => objects[cells[index]];
});

function unpackRow(index) {
  const cell = (name) => {
    const { texts, cells } = columns.get(name);
    return texts[cells[index]];
  };
  // A table from an older release lacks some columns.
  const optional = (name) => (columns.has(name) ? cell(name) : "");
  const [api, name, params] = [cell("api"), cell("name"), cell("params")];
  return {
    // Links depend on this, so it holds nothing that changes when other rows come and go.
    id: `${api}:${name}(${params.replaceAll(", ", ",")})`,
    api,
    name,
    params,
    returns: cell("returns"),
    family: cell("family"),
    cName: cell("c_name"),
    operation: cell("operation"),
    type: cell("type"),
    meaning: cell("meaning"),
    accuracy: cell("accuracy"),
    portable: optional(data.portable),
    support: data.targets.map((target) => ({
      target: target.name,
      status: cell(target.name),
      reason: cell(target.reason),
      bound: optional(target.bound),
      library: optional(target.library),
    })),
    otherStatuses: otherStatuses(index),
    costs: costs(index),
    offeredBy: data.peers.filter((peer) => cell(peer) === "yes"),
    lackedBy: data.peers.filter((peer) => cell(peer) === "no"),
  };
}

const allRows = Array.from({ length: data.count }, (_, index) => unpackRow(index));
const allTargets = data.targets.map((target) => target.name);
const signature = (row) => `${row.returns} ${row.name}(${row.params})`;
const typeLabel = (type) => type || "no type";

const costText = ([ours, theirs]) => (theirs === null ? `${ours}` : `${ours}, vendor ${theirs}`);

// A chip shows the count of its nearest kin, unless that does the operation in another way.
function costOn(row, chip) {
  const { countedOn } = data.chips[chip];
  const cost = row.costs[countedOn];
  return cost && row.otherStatuses[chip] === row.otherStatuses[countedOn] ? costText(cost) : "";
}
