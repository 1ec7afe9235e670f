// Draws the map as a tree on both sides of the entity: question, group, statement.
// The browser lays out the words, and the lines then follow them. Texts are never read as markup.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const HUES = {
  "what it is": 265, "what it does": 215, "what is done to it": 355,
  "with whom": 25, where: 150, when: 190, why: 310,
};
const STATUSES = { stated: "", negated: "Denied. ", possible: "Planned, possible or only reported. " };
const FIRST_SHOWN = 44;

const extra = {}; // by question, the statements that were asked for beyond the first
let asked = null; // the one question that is shown, if any
let links = [];
let chosen = null;

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function coloured(node, hue) {
  node.dataset.hue = hue;
  node.style.setProperty("--hue", hue);
  return node;
}

function readable(text) {
  return text.replaceAll("\ufffc", "…");
}

// Without case, accents or the shape of quotation marks.
function folded(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’ʼ]/g, "'").replace(/[“”]/g, '"').toLowerCase();
}

function matches(edge) {
  const sentences = [...edge.evidence, ...edge.related].map((found) => found.sentence);
  const text = folded([edge.statement, edge.group, ...sentences].join(" "));
  return folded(byId("filter").value).split(/\s+/).every((word) => text.includes(word));
}

// An edge is filed under one question. Asked alone, a question also gets the others that answer it.
function answers(question, alone) {
  return data.edges.flatMap((edge) => {
    if (edge.question === question) return [{ edge, wording: edge.wording, group: edge.group }];
    const other = alone && edge.also.find((answer) => answer.question === question);
    return other ? [{ edge, wording: other.wording, group: "" }] : [];
  });
}

function statement({ edge, wording }, hue, parent) {
  const [before, concept, after] = wording.map(readable);
  const button = element("button", "statement", before, element("b", "", concept), after);
  if (edge.documents > 1) button.append(element("small", "", `×${edge.documents}`));
  button.classList.toggle("unsure", edge.status !== "stated");
  button.ariaExpanded = false;
  button.onclick = () => choose(edge === chosen ? null : edge);
  links.push({ from: parent, to: button, hue, edge });
  return button;
}

function branch(question, edges, room) {
  const hue = HUES[question];
  const label = element("div", "question", question);
  const twigs = element("div", "twigs");
  const shown = edges.slice(0, room + (extra[question] ?? 0));
  const loose = [];
  for (const [group, members] of Map.groupBy(shown, (edge) => edge.group)) {
    if (!group || members.length < 2) {
      loose.push(...members);
      continue;
    }
    const node = element("div", "group", group);
    const leaves = element("div", "twigs", ...members.map((edge) => statement(edge, hue, node)));
    twigs.append(element("div", "branch", node, leaves));
    links.push({ from: label, to: node, hue });
  }
  twigs.append(...loose.map((edge) => statement(edge, hue, label)));
  if (shown.length < edges.length) {
    const more = element("button", "more", `${edges.length - shown.length} more`);
    more.onclick = () => {
      extra[question] = 20 + 2 * (extra[question] ?? 0);
      draw();
    };
    twigs.append(more);
  }
  links.push({ from: byId("entity"), to: label, hue, width: 3 });
  return coloured(element("div", "branch", label, twigs), hue);
}

function draw() {
  links = [];
  chosen = null;
  const sides = [byId("right"), byId("left")];
  sides.forEach((side) => side.replaceChildren());
  const open = (asked ? [asked] : Object.keys(HUES))
    .map((question) => [question, answers(question, asked).filter(({ edge }) => matches(edge))])
    .filter(([, edges]) => edges.length);
  // Small questions get more than their share of the room, and large ones less.
  const total = open.reduce((sum, [, edges]) => sum + Math.sqrt(edges.length), 0);
  const filled = [0, 0];
  for (const [question, edges] of open) {
    const room = Math.ceil((FIRST_SHOWN * Math.sqrt(edges.length)) / total);
    const side = filled[0] <= filled[1] ? 0 : 1;
    filled[side] += Math.min(room, edges.length) + 1;
    sides[side].append(branch(question, edges, room));
  }
  byId("map").classList.toggle("single", open.length === 1);
  byId("map").hidden = !open.length;
  byId("nothing").hidden = open.length > 0;
  drawLines();
}

function drawLines() {
  const canvas = byId("lines");
  const origin = canvas.getBoundingClientRect();
  const paths = links.map(({ from, to, hue, edge, width }) => {
    const [a, b] = [from, to].map((node) => node.getBoundingClientRect());
    const [x1, x2] = (a.x < b.x ? [a.right, b.left] : [a.left, b.right]).map((x) => x - origin.x);
    const [y1, y2] = [a, b].map((box) => box.y + box.height / 2 - origin.y);
    const middle = (x1 + x2) / 2;
    const path = coloured(document.createElementNS(canvas.namespaceURI, "path"), hue);
    path.setAttribute("d", `M${x1} ${y1}C${middle} ${y1} ${middle} ${y2} ${x2} ${y2}`);
    path.setAttribute("stroke-width", width ?? Math.min(0.5 + (edge?.documents ?? 1), 5));
    if (edge) {
      path.classList.add("edge");
      path.classList.toggle("unsure", edge.status !== "stated");
      path.onclick = () => choose(edge);
    }
    return path;
  });
  links.forEach(({ to, edge }, i) => {
    if (edge) to.ariaExpanded = edge === chosen;
    [to, paths[i]].forEach((node) => node.classList.toggle("chosen", edge === chosen));
  });
  canvas.replaceChildren(...paths);
}

// Offsets count code points, as Python does.
function marked(evidence) {
  const letters = [...readable(evidence.sentence)];
  const parts = [];
  let reached = 0;
  const kinds = ["entity", "predicate", "concept"].sort((a, b) => evidence[a][0] - evidence[b][0]);
  for (const kind of kinds) {
    const [start, end] = evidence[kind];
    if (start < reached) continue;
    parts.push(letters.slice(reached, start).join(""));
    parts.push(element("mark", kind, letters.slice(start, end).join("")));
    reached = end;
  }
  return [...parts, letters.slice(reached).join("")];
}

function citation({ title, url }) {
  if (!/^https?:\/\//i.test(url)) return element("cite", "", title);
  const link = element("a", "", title || url);
  Object.assign(link, { href: url, target: "_blank", rel: "noreferrer" });
  return element("cite", "", link);
}

function quote(evidence) {
  const { sources } = data.passages[data.events[evidence.event].passage];
  return element("blockquote", "", ...marked(evidence), ...sources.map(citation));
}

function panel(edge) {
  const close = element("button", "close", "×");
  close.ariaLabel = "Close";
  close.onclick = dismiss;
  const roles = `${data.entity} is the ${edge.entity_role}, and “${edge.concept}” the ${edge.concept_role}`;
  const reading = `${STATUSES[edge.status]}${roles} of ${edge.predicate} (the verb and its sense, as PropBank numbers them).`;
  const related = edge.related.length ? [element("p", "hint", "Other sentences on what seems the same event:"), ...edge.related.map(quote)] : [];
  const made = element("aside", "", close, ...edge.evidence.map(quote), ...related, element("p", "hint", readable(reading)));
  return Object.assign(made, { id: "evidence" });
}

// The sentences open under their statement, which stays where it was on the screen.
function choose(edge) {
  const button = links.find((link) => link.edge === (edge ?? chosen)).to;
  const top = button.getBoundingClientRect().top;
  byId("evidence")?.remove();
  chosen = edge;
  if (edge) button.after(panel(edge));
  scrollBy(0, button.getBoundingClientRect().top - top);
  byId("evidence")?.scrollIntoView({ block: "nearest" });
  drawLines();
  return button;
}

function dismiss() {
  if (chosen) choose(null).focus();
}

function tab(question, count) {
  const button = element("button", "", `${question ?? "all"} ${count}`);
  button.ariaPressed = question === asked;
  button.onclick = () => {
    asked = question === asked ? null : question;
    tabs.forEach((other, name) => (other.ariaPressed = name === asked));
    draw();
  };
  return [question, question ? coloured(button, HUES[question]) : button];
}

const counts = Object.keys(HUES).map((question) => [question, answers(question, true).length]);
const tabs = new Map([[null, data.edges.length], ...counts].filter(([, n]) => n).map((pair) => tab(...pair)));
byId("questions").append(...tabs.values());
byId("filter").oninput = draw;
addEventListener("keydown", (event) => event.key === "Escape" && dismiss());
new ResizeObserver(drawLines).observe(byId("map"));
draw();
