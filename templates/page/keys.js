// The keyboard: / searches, arrows move among results, Escape closes the open row.

// The nearest link to `link` in the direction of an arrow key.
function neighbour(link, key) {
  const cell = link.closest("th, td");
  const vertical = key === "ArrowUp" || key === "ArrowDown";
  const cells = vertical
    ? [...results.querySelectorAll(".line")].map((line) => line.cells[cell.cellIndex])
    : [...cell.parentNode.cells];
  const links = cells.flatMap((each) => each.querySelector("a") ?? []);
  return links[links.indexOf(link) + (key === "ArrowUp" || key === "ArrowLeft" ? -1 : 1)];
}

function onKey(event, state) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const searching = target === byId("search");
  if (key === "/" && !searching) {
    byId("search").focus();
    byId("search").select();
  } else if (key === "Escape" && state.row && !searching) {
    location.hash = fragmentOf({ ...state, row: undefined });
  } else if (key === "ArrowDown" && searching) {
    results.querySelector("a")?.focus();
  } else if (key.startsWith("Arrow") && target.matches(".line a")) {
    neighbour(target, key)?.focus();
  } else {
    return;
  }
  event.preventDefault();
}
