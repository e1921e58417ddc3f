// Put before each view's own script.

const REVEAL = "summarizer-reveal";
const KEYS = { p: "pin", r: "remove", Delete: "remove", u: "undo", Enter: "select", " ": "select" };

function element(tag, className, text) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  if (text !== undefined) made.textContent = text;
  return made;
}

function sender({ data, setTriggerValue }) {
  // The time makes two like actions in a row differ.
  return (name, index) => setTriggerValue("action", { name, index, revision: data.revision, at: Date.now() });
}

// The action that a key press asks for, if the view offers it.
function keyAction(event, data) {
  if (event.ctrlKey || event.metaKey || event.altKey) return null;
  const name = KEYS[event.key] ?? KEYS[event.key.toLowerCase()];
  return name === "select" || data.actions.includes(name) ? name : null;
}

