const DEEPEST_INDENT = 3;
const widened = new Set(); // the sentences that show their neighbours, which must outlast a redrawing

function neighboursButton({ index, neighbours }, line) {
  const [before, after] = neighbours.map((text) => withDirection(element("span", "neighbour", text)));
  line.before(before);
  line.after(after);
  const draw = () => {
    before.hidden = after.hidden = !widened.has(index);
    made.ariaExpanded = widened.has(index);
  };
  const made = button("Neighbours", () => {
    if (!widened.delete(index)) widened.add(index);
    draw();
  });
  draw();
  return made;
}

function copy(text, pressed) {
  // The clipboard interface exists only on localhost and https, and a class server is neither.
  const field = document.body.appendChild(element("textarea", "", text));
  field.style.position = "fixed";
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  pressed.focus();
  pressed.dataset.done = copied ? " ✓" : " failed";
  setTimeout(() => delete pressed.dataset.done, 1500);
}

function row(item, data, send) {
  const entry = element("li", item.pinned ? "pinned" : "");
  entry.classList.toggle("selected", item.index === data.selected);
  entry.tabIndex = 0;
  entry.dataset.index = item.index;
  entry.style.marginLeft = `${0.6 * Math.min((item.level ?? 1) - 1, DEEPEST_INDENT)}rem`;
  if (item.label) entry.append(withDirection(element("b", "label", item.label)));
  const line = entry.appendChild(withDirection(element("span", "line", item.text)));
  if (item.terms?.length) entry.append(termButtons(item.terms, send));
  const foot = entry.appendChild(element("div", "foot"));
  foot.append(citation(item, send));
  const buttons = foot.appendChild(element("span", "buttons"));
  if (item.neighbours) buttons.append(neighboursButton(item, line));
  for (const [action, label] of Object.entries(item.buttons)) {
    buttons.append(button(label, () => send(editOf(action, item.pinned), item.value ?? item.index)));
  }
  if (item.flag) {
    const flag = entry.appendChild(element("div", "foot flag"));
    flag.append(element("span", "note", `⚠ ${item.flag}`), button("Add context", () => send("context", item.index)));
  }
  const act = (action) => {
    if (action === "select") window.dispatchEvent(new CustomEvent(REVEAL, { detail: item.index }));
    send(editOf(action, item.pinned), item.index);
  };
  entry.onclick = () => String(window.getSelection()) || act("select");
  entry.onkeydown = (event) => {
    const neighbour = { ArrowDown: entry.nextSibling, ArrowUp: entry.previousSibling }[event.key];
    const action = keyAction(event, data);
    if (neighbour) neighbour.focus();
    else if (action && (action !== "select" || event.target === entry)) act(action);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  return entry;
}

export default function (component) {
  const { data, send } = connect(component);
  const root = component.parentElement;
  const list = root.querySelector("ol");
  const focused = [...list.children].findIndex((entry) => entry.contains(root.activeElement));
  const [index, scrolled] = [list.children[focused]?.dataset.index, list.scrollTop];
  list.replaceChildren(...data.items.map((item) => row(item, data, send)));
  list.scrollTop = scrolled;
  if (focused >= 0) {
    const same = list.querySelector(`[data-index="${index}"]`);
    (same ?? list.children[focused] ?? list.lastChild)?.focus({ preventScroll: true });
  }
  // A short list that takes a long one's place would lie above the window.
  if (data.reveals && !list.wasRevealed) requestAnimationFrame(() => root.querySelector(".copies").scrollIntoView({ block: "center" }));
  list.wasRevealed = true;
  // The buttons stay and read the latest text, since a click may wait for a new summary.
  const copies = Object.assign(root.querySelector(".copies"), { texts: data.copies });
  if (copies.children.length) return;
  for (const label of Object.keys(data.copies)) copies.append(button(label, (pressed) => copy(copies.texts[label], pressed)));
}
