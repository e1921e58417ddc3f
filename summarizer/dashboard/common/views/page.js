// What every page needs from the browser, and Streamlit does not give.

const CONTROLS = "button, a[href], .sentence, li[data-index], label:has(input[type=checkbox])";
const TEXT_BOXES = "textarea, input[type=text]:not([role=combobox])";
const TYPED_INTO = "textarea, input:is([type=text], [type=number]):not([role=combobox])";
// A group of radio buttons is one stop, as the arrow keys move within it.
const TAB_STOPS = ":is(button, textarea, input:not([type=radio]), input:checked, [tabindex]):not(:disabled)";
const RUN_STARTS_WITHIN = 400; // in ms; a value that did not change starts none
const LONGEST_HOLD = 120_000;
const PAGE_TURNS_WITHIN = 10_000;
const DOUBLE_CLICK = 350; // in ms, for taps, which not every browser counts
const SAME_PLACE = 8; // in pixels

const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
const sendsText = ({ key, target, ctrlKey, metaKey }) => key === "Enter" && (target.matches("input") || ctrlKey || metaKey);
const near = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < SAME_PLACE;

async function until(holds, longest) {
  for (const end = performance.now() + longest; !holds() && performance.now() < end; ) await pause(15);
}

function stopsIn(part) {
  return [...part.querySelectorAll(TAB_STOPS)].filter((one) => one.tabIndex >= 0 && one.checkVisibility());
}

function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

// A click acts once, and only after the server has taken what was typed before it.
class ClickGuard {
  constructor(selectors) {
    this.selectors = selectors;
    this.held = new Set();
    const listen = (name, handler) => document.addEventListener(name, handler, true);
    listen("input", ({ target }) => target.matches(TYPED_INTO) && (this.typing = target));
    listen("focusout", ({ target }) => target === this.typing && this.confirm());
    listen("keydown", (event) => sendsText(event) && this.confirm());
    listen("pointerdown", (event) => this.pressed(event));
    listen("pointerup", (event) => this.released(event));
    listen("click", (event) => this.clicked(event));
  }

  busy = () => document.querySelector(this.selectors.busy) !== null;

  control(event) {
    const found = event.composedPath().find((node) => node.matches?.(CONTROLS));
    return found?.closest(this.selectors.steppers) ? undefined : found;
  }

  confirm() {
    if (!this.typing) return;
    [this.left, this.typing] = [this.typing, null];
    const mine = until(this.busy, RUN_STARTS_WITHIN).then(() => this.idle());
    this.confirming = mine;
    mine.then(() => this.confirming === mine && (this.confirming = null));
  }

  async idle() {
    do {
      await until(() => !this.busy(), LONGEST_HOLD);
      await pause(60); // the views draw just after the run has ended
    } while (this.busy() && performance.now() - this.heldAt < LONGEST_HOLD);
  }

  // The page may be drawn anew between press and release, so the control is the one that was pressed.
  pressed(event) {
    this.handled = false;
    this.press = this.typing || this.confirming ? { event, control: this.control(event) } : null;
  }

  released(event) {
    if (event.button || !this.press?.control || !near(event, this.press.event)) return;
    this.handled = true;
    this.hold(this.press.control);
    this.press = null;
  }

  clicked(event) {
    if (this.replaying) return;
    if (this.handled && event.isTrusted && event.detail) return swallow(event);
    const control = this.control(event);
    // A label passes its click on to its checkbox, which is not a second click.
    if (!control || !event.isTrusted || event.target.matches("input")) return;
    if (this.isSecondClick(event)) return swallow(event);
    const takesResult = control.closest(`${this.selectors.downloads}, .copies`);
    if (this.typing || this.confirming || (takesResult && this.busy())) {
      swallow(event);
      this.hold(control);
    }
  }

  isSecondClick(event) {
    const last = this.lastClick;
    const tappedTwice = event.pointerType === "touch" && last && event.timeStamp - last.timeStamp < DOUBLE_CLICK;
    this.lastClick = event;
    return event.detail === 2 || (tappedTwice && near(event, last));
  }

  async hold(control) {
    if (this.held.has(control)) return;
    this.held.add(control);
    this.heldAt = performance.now();
    // A tap does not take the focus from a text box, so Streamlit would never hear of its text.
    this.typing?.blur();
    this.confirm();
    await (this.confirming ?? this.idle());
    this.held.delete(control);
    this.replaying = true;
    // A switch's label heeds only a real pointer.
    (control.matches("label") ? control.querySelector("input") : control).click();
    this.replaying = false;
  }
}

// Streamlit puts a button's panel at the end of the page, where Tab does not reach it. Escape leaves the panel.
function tabThroughOpenPanel(event, selectors) {
  const [opener, panel] = [selectors.openPopoverButton, selectors.popover].map((one) => document.querySelector(one));
  if (event.key !== "Tab" || !opener || !panel) return;
  const stops = stopsIn(panel);
  const place = stops.indexOf(event.target);
  if (!stops.length || (place < 0 && event.target !== opener)) return;
  swallow(event);
  stops.at(event.shiftKey ? Math.max(place, 0) - 1 : (place + 1) % stops.length).focus();
}

// Choosing closes such a panel, so there the arrow keys only move, and Enter or Space chooses.
function moveAmongChoices(event, selectors) {
  const opener = document.querySelector(selectors.openPopoverButton);
  const choices = [...document.querySelectorAll(`${selectors.popover} input[type=radio]`)];
  const place = choices.indexOf(event.target);
  const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
  if (step && choices.length && event.target === opener) (choices.find((one) => one.checked) ?? choices[0]).focus();
  else if (place < 0) return;
  else if (step) choices.at((place + step) % choices.length).focus();
  else if (event.key === "Enter" || event.key === " ") {
    event.target.click();
    opener?.focus();
  } else return;
  swallow(event);
}

function jump({ target }) {
  const goal = target.dataset.jump && document.querySelector(target.dataset.jump);
  if (!goal) return;
  goal.focus({ preventScroll: true });
  goal.scrollIntoView({ block: "start" });
}

// Once a control has left the page, `act` gets the first one that `find` finds again.
async function onReturn(control, find, act) {
  await until(() => !control.isConnected, PAGE_TURNS_WITHIN);
  if (control.isConnected) return;
  const watcher = new MutationObserver(() => {
    const again = find();
    if (!again) return;
    watcher.disconnect();
    act(again);
  });
  watcher.observe(document.body, { childList: true, subtree: true });
}

// A button that a key has pressed may then leave the page. The focus goes to the first control around its place.
async function keepFocusNearby(event, guard) {
  const path = event.composedPath();
  if (event.detail || !event.isTrusted || !path[0].matches("button")) return;
  await until(guard.busy, RUN_STARTS_WITHIN);
  await guard.idle();
  if (document.activeElement !== document.body && !document.activeElement.disabled) return;
  const around = path.filter((one) => one.isConnected && one instanceof Element);
  around.map(stopsIn).find((stops) => stops.length)?.[0].focus();
}

// The way back from a digest's document leads to its row.
function showRowOnReturn({ target }, guard) {
  const { digestRow } = guard.selectors;
  const button = target.closest(`${digestRow} button`);
  if (!button) return;
  const titleOf = (one) => one.closest(digestRow).querySelector("h2")?.firstChild.textContent;
  const title = titleOf(button);
  const sameButton = () => [...document.querySelectorAll(`${digestRow} button`)].find((one) => titleOf(one) === title);
  onReturn(button, sameButton, async (again) => {
    await until(() => !guard.busy(), PAGE_TURNS_WITHIN);
    again.focus({ preventScroll: true });
    again.scrollIntoView({ block: "center" });
  });
}

// Back and Forward turn the page before the server has taken the text of the box that was in use.
function typeAgainOnReturn(box) {
  if (!box?.matches(TEXT_BOXES)) return;
  const { value, ariaLabel } = box;
  const sameBox = () => [...document.querySelectorAll(TEXT_BOXES)].find((one) => one.ariaLabel === ariaLabel);
  onReturn(box, sameBox, (again) => {
    again.focus();
    again.select();
    document.execCommand("insertText", false, value);
  });
}

class Page {
  constructor({ selectors }) {
    const guard = new ClickGuard(selectors);
    this.keepOneHistoryEntryForEachPage();
    // The server hears of a box's text only when the box is left.
    // That of a form's box it hears of only when the form is sent.
    let inForm = null;
    document.addEventListener("input", ({ target }) => target.matches(`${selectors.form} textarea`) && (inForm = target), true);
    const forgetIfSent = (event) => {
      const sends = event.type === "click" ? event.target.closest("button") : sendsText(event);
      if (sends && event.target.closest(selectors.form)?.contains(inForm)) inForm = null;
    };
    for (const name of ["click", "keydown"]) document.addEventListener(name, forgetIfSent, true);
    const hasUnsentText = () => [guard.typing, inForm].some((box) => box?.matches(TEXT_BOXES) && box.value.trim());
    window.addEventListener("beforeunload", (event) => (this.data.unsaved || hasUnsentText()) && event.preventDefault());
    window.addEventListener("popstate", () => typeAgainOnReturn(guard.typing ?? (guard.confirming && guard.left)), true);
    for (const handler of [tabThroughOpenPanel, moveAmongChoices]) {
      document.addEventListener("keydown", (event) => handler(event, selectors), true);
    }
    document.addEventListener("click", jump);
    document.addEventListener("click", (event) => showRowOnReturn(event, guard));
    document.addEventListener("click", (event) => keepFocusNearby(event, guard), true);
    document.addEventListener("change", ({ target }) => this.reportLarge(target.files), true);
    document.addEventListener("drop", ({ dataTransfer }) => this.reportLarge(dataTransfer?.files), true);
    // A panel that floats over the page needs the theme's background, which Streamlit offers to no style sheet.
    const copyBackground = () => {
      const { backgroundColor } = getComputedStyle(document.querySelector(selectors.app));
      document.documentElement.style.setProperty("--page-background", backgroundColor);
    };
    for (const name of ["pointerdown", "keydown"]) document.addEventListener(name, copyBackground, true);
  }

  // Streamlit adds an entry for every change of the address, and Back would step through views that are gone.
  // A digest counts as a page, so Back returns to it from one of its documents.
  keepOneHistoryEntryForEachPage() {
    const push = history.pushState.bind(history);
    const has = (address, name) => new URL(address, location).searchParams.has(name);
    history.pushState = (state, unused, address) => {
      const leavesDigest = has(location, "summaries") && !has(location, "digest") && has(address, "digest");
      const samePage = new URL(address, location).pathname === location.pathname && !leavesDigest;
      samePage ? history.replaceState(state, unused, address) : push(state, unused, address);
    };
  }

  // Streamlit does not send such a file, and forgets it when the others in the same upload arrive.
  async reportLarge(files) {
    const all = [...(files ?? [])];
    const names = all.filter((file) => file.size > this.data.uploadLimit).map((file) => file.name);
    if (!names.length) return;
    const { done } = this.data;
    if (names.length < all.length) await until(() => this.data.done !== done, LONGEST_HOLD);
    this.send("too large", names);
  }
}

export default function (component) {
  const { data, send } = connect(component);
  Object.assign((window.summarizerPage ??= new Page(data)), { data, send });
}
