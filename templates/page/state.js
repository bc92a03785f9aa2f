// All state is in the URL's fragment: q, the filters, view, page and row. Unset keys are absent.

const notPeer = (peer) => `not ${peer}`;

const FILTERS = {
  family: data.families,
  api: data.apis,
  type: data.types,
  target: allTargets,
  chip: Object.keys(data.chips),
  status: data.statuses,
  peer: [...data.peers, ...data.peers.map(notPeer)],
  lacks: data.peers,
};
const KEYS = ["view", "q", ...Object.keys(FILTERS), "page", "row"];

// A link may be older than the page, so what it names and the table lacks is dropped and listed.
function readState(fragment) {
  const state = {};
  const unknown = [];
  for (const [key, value] of new URLSearchParams(fragment.slice(1))) {
    if (!KEYS.includes(key)) continue;
    const known =
      key === "row" ? allRows.some((row) => row.id === value) : FILTERS[key]?.includes(value);
    if (known === false) unknown.push(`${key} ${value}`);
    else state[key] = value;
  }
  return { state, unknown };
}

function fragmentOf(state) {
  const pairs = KEYS.filter((key) => state[key] !== undefined).map((key) => [key, state[key]]);
  // A fragment may hold these four as they are, which keeps a signature readable.
  return `#${new URLSearchParams(pairs)}`.replace(/%(28|29|2C|3A)/g, decodeURIComponent);
}

// The state for another list of results, in which the page and the open row mean nothing.
const refined = (state, changes) => ({ ...state, page: undefined, row: undefined, ...changes });

function isShown(target, state) {
  const wanted = state.chip === undefined ? state.target : data.chips[state.chip].target;
  return wanted === undefined || target === wanted;
}

const shownTargets = (state) => allTargets.filter((target) => isShown(target, state));
const shownSupport = (row, state) =>
  row.support
    .filter(({ target }) => isShown(target, state))
    .map((support) => {
      const own = Object.hasOwn(row.otherStatuses, state.chip) && row.otherStatuses[state.chip];
      return own ? { ...support, status: own } : support;
    });
