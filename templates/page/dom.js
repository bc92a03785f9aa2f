// Builds elements. Strings become text nodes, so nothing from a spec is ever parsed as HTML.

const byId = (id) => document.getElementById(id);
const results = byId("results");

function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat());
  return node;
}

const statusWord = (status) => element("span", { class: `status ${status}` }, status);
const statusLetter = (status) => element("i", { class: status }, status[0].toUpperCase());

function tableOf(kind, headings, bodies) {
  const cells = headings.map((heading) => element("th", { scope: "col" }, heading));
  return element("table", { class: kind }, element("thead", {}, element("tr", {}, cells)), bodies);
}
