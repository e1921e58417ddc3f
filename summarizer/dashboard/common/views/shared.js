// Put before each view's own script.

const REVEAL = "summarizer-reveal";
const CITE = "summarizer-cite";
const KEYS = { p: "pin", r: "remove", Delete: "remove", u: "undo", y: "redo", Enter: "select", " ": "select" };

function element(tag, className, text) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  if (text !== undefined) made.textContent = text;
  return made;
}

// By most of its letters. A browser goes by the first, which may be that of a Latin name.
function withDirection(made) {
  const count = (letters) => made.textContent.match(letters)?.length ?? 0;
  const turned = count(/[\u05d0-\u06d3\ufb1d-\ufdff\ufe70-\ufefc]/g);
  made.dir = turned && 2 * turned > count(/\p{L}/gu) ? "rtl" : "auto";
  return made;
}

// What the server sent to a view, and the way to send it an action.
function connect(component) {
  const data = JSON.parse(new TextDecoder().decode(component.data));
  // The time makes two like actions in a row differ.
  const send = (name, index) =>
    component.setTriggerValue("action", { name, index, revision: data.revision, at: Date.now() });
  return { data, send };
}

// The action that a key press asks for, if the view offers it.
function keyAction(event, data) {
  if (event.ctrlKey || event.metaKey || event.altKey) return null;
  const name = KEYS[event.key] ?? KEYS[event.key.toLowerCase()];
  if (event.repeat && name !== "undo" && name !== "redo") return null;
  return name === "select" || data.actions.includes(name) ? name : null;
}

// A listener, because an `onkeydown` that returns false would cancel every other key.
function onEnter(node, act) {
  node.addEventListener("keydown", (event) => event.key === "Enter" && event.target === node && act(event));
}

// Pinning and removing are sent as what should hold afterwards, so that sending one twice does no harm.
function editOf(action, isPinned, isRemoved) {
  return (action === "pin" && isPinned) || (action === "remove" && isRemoved) ? "release" : action;
}

function button(label, onclick) {
  const made = element("button", "", label);
  made.onclick = (event) => {
    event.stopPropagation();
    onclick(made);
  };
  return made;
}

// A citation opens the original page where there is one.
function citation({ note, index, on_page }, send) {
  if (!on_page) return element("span", "note", note);
  const link = button(note, () => {
    window.dispatchEvent(new CustomEvent(CITE, { detail: index }));
    send("cite", index);
  });
  return Object.assign(link, { className: "note cite", title: "Open the original page" });
}

function termButtons(terms, send) {
  const holder = element("div", "terms");
  for (const term of terms) holder.appendChild(button(term, () => send("find", term))).title = "Mark it in the text";
  return holder;
}

// Scrolls a box alone, and not the page around it.
function scrollWithin(box, target) {
  const [outer, inner] = [box.getBoundingClientRect(), target.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) box.scrollTop += inner.top - outer.top - outer.height / 3;
  if (inner.left < outer.left || inner.right > outer.right) box.scrollLeft += inner.left - outer.left - 16;
}

function labelEditButtons(buttons, { actions, pinned, excluded }, selected) {
  const [pin, remove] = buttons;
  pin.textContent = pinned.includes(selected) ? "Unpin" : "Pin";
  remove.textContent = excluded.includes(selected) ? "Restore" : "Remove";
  for (const one of buttons) {
    one.hidden = !actions.includes(one.dataset.action);
    one.disabled = selected === null;
    one.title = selected === null ? "Click a sentence first" : `Sentence ${selected + 1}`;
  }
}
