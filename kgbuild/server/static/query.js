// YASGUI, with the shipped queries and the server's advice, and nothing that would call another site.

const editor = document.getElementById("editor");
const examples = document.getElementById("examples");
const advice = document.getElementById("advice");
const prefixes = JSON.parse(editor.dataset.prefixes);
const root = new URL(document.documentElement.dataset.root, location).href;
const { Yasqe, Yasr } = Yasgui;

// The endpoint declares these prefixes itself, so the editor's checker starts with them too.
const sparql = Yasqe.modes.sparql11;
Yasqe.defineMode("sparql11", (...options) => {
  const mode = sparql(...options);
  return { ...mode, startState: () => ({ ...mode.startState(), prefixes: { ...prefixes } }) };
});
Yasqe.defaults.autocompleters = ["variables"];
Yasqe.defaults.value = example("relations");
Yasr.defaults.prefixes = prefixes;

// Values are shown plainly, and the graph's IRIs lead to this server, whatever their base.
Yasr.registerPlugin("table", class extends Yasr.plugins.table {
  formatLiteral(binding) {
    return Object.assign(document.createElement("span"), { textContent: binding.value }).innerHTML;
  }

  getUriLinkFromBinding(binding, known) {
    const cell = new DOMParser().parseFromString(super.getUriLinkFromBinding(binding, known), "text/html").body;
    const { base } = editor.dataset;
    if (binding.value.startsWith(base)) cell.querySelector("a").href = root + binding.value.slice(base.length);
    return cell.innerHTML;
  }
});

const yasgui = new Yasgui(editor, {
  requestConfig: { endpoint: `${root}sparql`, method: "POST" },
  copyEndpointOnNewTab: false,
  persistenceId: `kgbuild ${root}sparql`,
  autofocus: false,
});

function example(name) {
  return [...examples.options].find((option) => option.value === name).dataset.query;
}

// All examples share one tab, and the list keeps its place, so that arrow keys step through them.
examples.addEventListener("change", () => {
  if (!examples.value) return;
  const tab = yasgui.getTab("example") ?? yasgui.addTab(true, { ...Yasgui.Tab.getDefaults(yasgui), id: "example" });
  yasgui.selectTabId("example");
  tab.setName(examples.value);
  tab.setQuery(example(examples.value));
  tab.query().catch(() => {}); // the tab shows the error
  examples.focus();
});

// No rows, an ASK that is false, or only counts of zero.
function isEmpty(results) {
  if (results.getBoolean() !== undefined) return !results.getBoolean();
  return (results.getBindings() ?? []).flatMap(Object.values).every((term) => term.value === "0");
}

async function advise(tab) {
  const query = tab.getQuery();
  const { results } = tab.getYasr();
  if (!results || results.hasError()) return;
  const body = new URLSearchParams({ query, ...(isEmpty(results) && { empty: "yes" }) });
  const response = await fetch(`${root}advice`, { method: "POST", body }).catch(() => null);
  const lines = response?.ok ? await response.json() : [];
  if (yasgui.getTab().getQuery() !== query) return; // overtaken
  advice.replaceChildren(...lines.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
  tab.getYasr().rootEl.before(advice);
}

yasgui.on("query", () => advice.replaceChildren());
yasgui.on("queryResponse", (_, tab) => setTimeout(advise, 0, tab)); // once the tab has its results
