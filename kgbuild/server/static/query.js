// YASGUI, with the shipped queries and with nothing that would call another site.

const editor = document.getElementById("editor");
const examples = document.getElementById("examples");
const prefixes = JSON.parse(editor.dataset.prefixes);
const endpoint = new URL(`${document.documentElement.dataset.root}sparql`, location).href;

// The endpoint declares these itself, but the editor marks a prefix that it has not seen.
function withPrefixes(query) {
  const code = query.replace(/^\s*#.*/gm, "");
  const used = Object.keys(prefixes).filter((name) => new RegExp(`\\b${name}:`).test(code));
  return `${used.map((name) => `PREFIX ${name}: <${prefixes[name]}>\n`).join("")}\n${query}`;
}

function example(name) {
  return withPrefixes([...examples.options].find((option) => option.value === name).dataset.query);
}

const { Yasqe, Yasr } = Yasgui;
Yasqe.defaults.autocompleters = ["variables"];
Yasqe.defaults.value = example("relations");
Yasr.defaults.prefixes = prefixes;

const yasgui = new Yasgui(editor, {
  requestConfig: { endpoint, method: "POST" },
  copyEndpointOnNewTab: false,
  persistenceId: `kgbuild ${endpoint}`,
  autofocus: false,
});

examples.addEventListener("change", () => {
  if (!examples.value) return;
  const tab = yasgui.addTab(true, { ...Yasgui.Tab.getDefaults(yasgui), name: examples.value });
  tab.setQuery(example(examples.value));
  tab.query().catch(() => {}); // the tab shows the error
  examples.value = "";
});
