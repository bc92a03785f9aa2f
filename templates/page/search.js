// Which rows a state selects, and in what order.

function passesFilters(row, state) {
  const { status, peer, lacks } = state;
  return (
    ["family", "api", "type"].every((key) => state[key] === undefined || state[key] === row[key]) &&
    (!status || shownSupport(row, state).some((support) => support.status === status)) &&
    (!lacks || row.lackedBy.includes(lacks)) &&
    (!peer || row.offeredBy.includes(peer) || row.lackedBy.map(notPeer).includes(peer))
  );
}

function searchText(row) {
  row.searchText ??= [signature(row), row.cName, row.operation, row.meaning, row.accuracy]
    .concat(row.support.map((support) => support.reason))
    .join("\n")
    .toLowerCase();
  return row.searchText;
}

// Every word must occur. Rows that a word names come first, then those with one in their name.
function selectRows(state) {
  const rows = allRows.filter((row) => passesFilters(row, state));
  const words = (state.q ?? "").toLowerCase().replaceAll(",", ", ").match(/\S+/g);
  if (!words) return rows;
  const names = words.map((word) => word.split("(")[0]);
  const [named, partlyNamed, others] = [[], [], []];
  for (const row of rows) {
    const text = searchText(row);
    if (!words.every((word) => text.includes(word))) continue;
    const name = row.name.toLowerCase();
    if (names.includes(name)) named.push(row);
    else if (names.some((part) => name.includes(part))) partlyNamed.push(row);
    else others.push(row);
  }
  return [...named, ...partlyNamed, ...others];
}
