// Suggestions as one types. data-suggest="pages" opens the page of the one that is picked;
// "titles" submits the form with an entity's title, and offers data-offered while it is empty.

for (const input of document.querySelectorAll("[data-suggest]")) suggestFor(input);

function suggestFor(input) {
  const root = document.documentElement.dataset.root;
  const titlesOnly = input.dataset.suggest === "titles";
  const offered = JSON.parse(input.dataset.offered ?? "[]").map((title) => ({ title }));
  const list = element("ul", { id: `${input.id}-options`, className: "card suggestions", role: "listbox" });
  let matches = [];
  let selected = -1;

  input.after(list);
  input.role = "combobox";
  input.setAttribute("aria-controls", list.id);
  show([]);

  function show(found) {
    matches = found;
    list.replaceChildren(...found.map(option));
    list.hidden = !found.length;
    input.ariaExpanded = String(!list.hidden);
    select(-1);
  }

  function option(match, position) {
    const item = element("li", { id: `${list.id}-${position}`, role: "option" });
    item.append(element("span", { textContent: match.title }), element("small", { textContent: match.kind ?? "" }));
    item.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus
    item.addEventListener("click", () => pick(match));
    return item;
  }

  function select(position) {
    selected = position;
    [...list.children].forEach((item, n) => (item.ariaSelected = String(n === position)));
    input.setAttribute("aria-activedescendant", list.children[position]?.id ?? "");
  }

  function pick(match) {
    if (!titlesOnly) return location.assign(root + match.path);
    input.value = match.title;
    input.form.submit();
  }

  async function update() {
    const words = input.value;
    if (!words.trim()) return show(offered);
    const response = await fetch(`${root}suggest?q=${encodeURIComponent(words)}`).catch(() => null);
    const found = response?.ok ? await response.json() : [];
    if (input.value !== words || document.activeElement !== input) return; // overtaken
    show(found.filter((match) => !titlesOnly || match.path.startsWith("resource/")));
  }

  input.addEventListener("input", update);
  input.addEventListener("focus", update);
  input.addEventListener("blur", () => show([]));
  input.addEventListener("keydown", (event) => {
    if (!matches.length) return;
    if (event.key === "ArrowDown") select((selected + 1) % matches.length);
    else if (event.key === "ArrowUp") select((selected < 1 ? matches.length : selected) - 1);
    else if (event.key === "Escape") show([]);
    else if (event.key === "Enter" && selected >= 0) pick(matches[selected]);
    else return;
    event.preventDefault();
  });
}

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}
