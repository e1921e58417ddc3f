function marked(className, pieces) {
  const line = element("span", className);
  line.append(...pieces.map(([text, shared]) => (shared ? element("mark", "", text) : text)));
  return withDirection(line);
}

function source(item, data, send) {
  const entry = Object.assign(element("div", "rests-on"), { tabIndex: 0, role: "button" });
  const isPassage = item.index === null;
  const act = (name) => (isPassage ? send(`${name} passage`, item.start) : send(name, item.index));
  entry.dataset.index = item.index;
  entry.classList.toggle("selected", isPassage ? item.start === data.passage : item.index === data.selected);
  entry.append(marked("quoted", item.pieces), citation(item, act));
  entry.onclick = () => {
    if (String(window.getSelection())) return;
    window.dispatchEvent(new CustomEvent(REVEAL, { detail: item.index }));
    act("select");
  };
  onEnter(entry, () => entry.click());
  return entry;
}

function claim(item, data, send) {
  const entry = element("li", `claim ${item.standing}`);
  const said = entry.appendChild(element("div"));
  said.append(element("b", "label", item.label), marked("said", item.pieces));
  for (const { title, message } of item.flags) said.appendChild(element("p", "warning", message)).prepend(element("b", "", title), " ");
  const sources = entry.appendChild(element("div"));
  if (item.sources.length) sources.append(element("span", "note whose", "The document says"));
  sources.append(...item.sources.map((one) => source(one, data, send)));
  if (!item.sources.length) sources.append(element("span", "note", "No sentence of the document is like it."));
  return entry;
}

export default function (component) {
  const { data, send } = connect(component);
  const root = component.parentElement;
  const stops = () => [...root.querySelectorAll(".rests-on, button")];
  const focused = stops().indexOf(root.activeElement);
  root.querySelector("ol").replaceChildren(...data.claims.map((item) => claim(item, data, send)));
  stops()[focused]?.focus({ preventScroll: true });
}
