// Put before each view's own script.

const REVEAL = "summarizer-reveal";
const KEYS = { p: "pin", r: "remove", Delete: "remove", u: "undo", y: "redo", Enter: "select", " ": "select" };

function element(tag, className, text) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  if (text !== undefined) made.textContent = text;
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

// Pinning and removing are sent as what should hold afterwards, so that sending one twice does no harm.
function editOf(action, isPinned, isRemoved) {
  return (action === "pin" && isPinned) || (action === "remove" && isRemoved) ? "release" : action;
}

