// Draws the map as a tree on both sides of the entity: question, group, statement.
// The browser lays out the words, and the lines then follow them. Texts are never read as markup.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const HUES = [265, 215, 355, 25, 150, 190, 310];
const FIRST_SHOWN = 44;

const questions = [...Map.groupBy(data.edges, (edge) => edge.question)].map(([name, edges], i) => ({
  name,
  edges,
  hue: HUES[i],
  on: true,
  extra: 0,
}));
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

function matching(edges) {
  const wanted = byId("filter").value.trim().toLowerCase();
  return edges.filter((edge) => `${edge.statement} ${edge.group}`.toLowerCase().includes(wanted));
}

function statement(edge, hue, parent) {
  const [before, concept, after] = edge.wording.map(readable);
  const button = element("button", "statement", before, element("b", "", concept), after);
  if (edge.documents > 1) button.append(element("small", "", `×${edge.documents}`));
  button.onclick = () => choose(edge, hue);
  links.push({ from: parent, to: button, hue, edge });
  return button;
}

function branch(question, edges, room) {
  const { name, hue } = question;
  const label = element("div", "question", name);
  const twigs = element("div", "twigs");
  const shown = edges.slice(0, room + question.extra);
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
      question.extra += Math.max(20, question.extra);
      draw();
    };
    twigs.append(more);
  }
  links.push({ from: byId("entity"), to: label, hue, width: 3 });
  return coloured(element("div", "branch", label, twigs), hue);
}

function draw() {
  links = [];
  const sides = [byId("right"), byId("left")];
  sides.forEach((side) => side.replaceChildren());
  const open = questions
    .filter((question) => question.on)
    .map((question) => [question, matching(question.edges)])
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
      path.onclick = () => choose(edge, hue);
    }
    return path;
  });
  links.forEach(({ to, edge }, i) => {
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

function choose(edge, hue) {
  chosen = edge;
  const roles = `${data.entity}: ${edge.entity_role} · ${edge.concept}: ${edge.concept_role}`;
  const quotes = edge.evidence.map((evidence) => {
    const { sources } = data.passages[data.events[evidence.event].passage];
    return element("blockquote", "", ...marked(evidence), ...sources.map(citation));
  });
  coloured(byId("evidence"), hue).replaceChildren(
    element("h2", "", readable(edge.statement)),
    element("p", "hint", readable(`${edge.predicate}, ${edge.status} · ${roles}`)),
    ...quotes,
  );
  drawLines();
}

for (const question of questions) {
  const toggle = element("button", "", `${question.name} ${question.edges.length}`);
  toggle.ariaPressed = true;
  toggle.onclick = () => {
    toggle.ariaPressed = question.on = !question.on;
    draw();
  };
  byId("questions").append(coloured(toggle, question.hue));
}
byId("filter").oninput = draw;
new ResizeObserver(drawLines).observe(byId("map"));
draw();
byId("entity").scrollIntoView({ block: "nearest", inline: "center" });
