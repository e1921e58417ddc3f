const STRIP_SLOTS = 250;
const MOST_MATCHES = 2000;
const LOOK_ALIKES = [/[-‐‑‒–—−]/g, /['‘’ʼ′]/g, /["“”„«»″]/g];
const LONG = 600; // sentences
const views = new WeakMap();
// Outlives the view, so that a place in the document survives a change of page.
const places = (window.summarizerPlaces ??= new Map());

function rangeIn(words, start, end) {
  const range = new Range();
  range.setStart(words, start);
  range.setEnd(words, end);
  return range;
}

class DocumentView {
  constructor(root) {
    for (const name of ["text", "strip", "find", "found", "help"]) this[name] = root.querySelector(`.${name}`);
    this.buttons = [...root.querySelectorAll(".toolbar button")];
    this.text.onclick = (event) => this.clicked(event);
    this.text.onkeydown = (event) => this.pressed(event);
    // A place that only the page chose is not kept, as the next page has picks of its own to show.
    for (const name of ["wheel", "pointerdown", "keydown", "input"]) {
      root.addEventListener(name, () => (this.isUsed = true), { capture: true, passive: true });
    }
    this.text.onscroll = () => this.isUsed && this.text.clientHeight && places.set(this.revision, this.text.scrollTop);
    this.strip.onclick = (event) => this.jump(event);
    this.find.oninput = () => this.search();
    onEnter(this.find, (event) => this.showMatch(event.shiftKey ? -1 : 1));
    for (const button of this.buttons) button.onclick = () => this.act(button.dataset.action);
    this.onReveal = (event) => {
      this.text.scrollIntoView({ block: "nearest" });
      this.select(event.detail, true);
      this.isAsked = true; // a second click on a passage scrolls to it again
    };
  }

  update({ data, send }) {
    [this.data, this.send] = [data, send];
    const fresh = this.revision !== data.revision;
    if (fresh) this.build();
    this.mark();
    // The server's choice counts only when it changes: an older answer must not undo a newer click.
    if (fresh || data.selected !== this.lastAnswer) this.select(data.selected, data.selected !== this.selected);
    this.lastAnswer = data.selected;
    this.labelButtons();
    this.markPassages(fresh);
    if (data.finding && data.finding[1] !== places.get("found")) {
      places.set("found", data.finding[1]);
      this.find.value = data.finding[0];
      this.text.scrollIntoView({ block: "nearest" });
      return this.search();
    }
    if (!fresh || data.selected !== null || this.passage !== null) return;
    if (places.has(this.revision)) this.text.scrollTop = places.get(this.revision);
    else if (data.picks.length && !data.numbered) this.reveal(this.sentences[data.picks[0]]);
  }

  build() {
    this.revision = this.data.revision;
    [this.sentences, this.searchable, this.marked, this.selected] = [[], [], [], null];
    const joint = ["zh", "ja"].includes(this.data.language) ? "" : " ";
    const page = document.createDocumentFragment();
    for (const { kind, text, reason, sentences = [], blocks = [] } of this.data.paragraphs) {
      const paragraph = page.appendChild(element("p", kind, text));
      for (const [number, words] of blocks) {
        const block = paragraph.appendChild(element("span", "block", words));
        block.dataset.paragraph = number;
        this.searchable.push(block);
        if (!this.data.actions.includes("restore")) continue;
        const button = block.appendChild(element("button", "restore"));
        Object.assign(button, { ariaLabel: "Rank this text too", tabIndex: -1 });
      }
      if (reason) paragraph.dataset.reason = reason;
      if (kind === "skipped") paragraph.tabIndex = -1; // Chromium stops at every box that scrolls
      for (const line of sentences) {
        const sentence = element("span", "sentence", line);
        sentence.dataset.index = this.sentences.push(sentence) - 1;
        this.searchable.push(sentence);
        paragraph.append(sentence, joint);
      }
      withDirection(paragraph);
    }
    this.text.lang = this.data.language;
    // Laying out only what is in view makes a book quick, but makes positions estimates.
    this.text.classList.toggle("long", this.sentences.length > LONG);
    this.text.replaceChildren(page);
    this.search();
  }

  mark() {
    const { picks, pinned, excluded, numbered, actions } = this.data;
    for (const sentence of this.marked) {
      sentence.classList.remove("pick", "pinned", "excluded");
      delete sentence.dataset.place;
    }
    this.marked = [];
    for (const [name, indices] of Object.entries({ pick: picks, pinned, excluded })) {
      indices.forEach((index, place) => {
        this.sentences[index].classList.add(name);
        if (numbered) this.sentences[index].dataset.place = place + 1;
        this.marked.push(this.sentences[index]);
      });
    }
    const slots = new Set(picks.map((index) => Math.floor((STRIP_SLOTS * (index + 0.5)) / this.sentences.length)));
    this.strip.replaceChildren(...[...slots].map((slot) => this.tick(slot)));
    this.help.textContent =
      "Chosen sentences are highlighted; grey text is set aside. Keys: ↑ ↓ move, Enter selects" +
      (actions.includes("pin") ? ", P pins, R removes, U undoes, Y redoes." : ".");
  }

  markPassages(fresh) {
    const wordsOf = (paragraph) => this.text.querySelector(`.block[data-paragraph="${paragraph}"]`).firstChild;
    const ranges = new Map(this.data.passages.map((one) => [one.start, rangeIn(wordsOf(one.paragraph), ...one.offsets)]));
    const selected = ranges.get(this.data.passage);
    CSS.highlights?.set("passages", new Highlight(...ranges.values()));
    CSS.highlights?.set("passage", Object.assign(new Highlight(...(selected ? [selected] : [])), { priority: 1 }));
    if (selected && (fresh || this.isAsked || this.passage !== this.data.passage)) this.reveal(selected);
    [this.passage, this.isAsked] = [selected ? this.data.passage : null, false];
  }

  tick(slot) {
    const tick = element("i");
    tick.style.top = `${(100 * slot) / STRIP_SLOTS}%`;
    return tick;
  }

  labelButtons() {
    labelEditButtons(this.buttons, this.data, this.selected);
  }

  select(index, reveal) {
    this.sentences[this.selected]?.classList.remove("selected");
    this.selected = index;
    this.sentences[index]?.classList.add("selected");
    if (reveal && index !== null) this.reveal(this.sentences[index]);
    this.labelButtons();
  }

  // Estimated heights settle over a few frames. A long table scrolls in a box of its own.
  reveal(target, tries = 4) {
    const aside = target.startContainer?.parentElement?.closest(".skipped");
    if (aside) scrollWithin(aside, target);
    scrollWithin(this.text, target);
    if (tries) requestAnimationFrame(() => this.reveal(target, tries - 1));
  }

  act(action) {
    const { pinned, excluded } = this.data;
    this.send(editOf(action, pinned.includes(this.selected), excluded.includes(this.selected)), this.selected ?? 0);
  }

  clicked(event) {
    if (event.target.matches(".restore")) return this.send("restore", Number(event.target.parentElement.dataset.paragraph));
    const sentence = event.target.closest(".sentence");
    if (!sentence || String(window.getSelection())) return;
    this.select(Number(sentence.dataset.index), false);
    this.send("select", this.selected);
  }

  pressed(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const action = keyAction(event, this.data);
    if (step) this.select(Math.min(Math.max((this.selected ?? -1) + step, 0), this.sentences.length - 1), true);
    else if (action && (this.selected !== null || ["undo", "redo"].includes(action))) this.act(action);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  jump(event) {
    const { top, height } = this.strip.getBoundingClientRect();
    const index = Math.floor(((event.clientY - top) / height) * this.sentences.length);
    const near = this.data.picks.find((pick) => Math.abs(pick - index) <= this.sentences.length / 100);
    this.reveal(this.sentences[near ?? Math.min(Math.max(index, 0), this.sentences.length - 1)]);
  }

  search() {
    const wanted = this.find.value.normalize().trim().replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/\s+/g, "\\s+");
    // What a keyboard types stands for what a typesetter prints.
    const pattern = new RegExp(LOOK_ALIKES.reduce((text, set) => text.replace(set, set.source), wanted), "gi");
    this.matches = [];
    for (const holder of wanted ? this.searchable : []) {
      for (const match of holder.textContent.matchAll(pattern)) {
        if (this.matches.length === MOST_MATCHES) break;
        this.matches.push(rangeIn(holder.firstChild, match.index, match.index + match[0].length));
      }
    }
    CSS.highlights?.set("matches", new Highlight(...this.matches));
    this.match = 0;
    this.showMatch(0);
  }

  showMatch(step) {
    const count = this.matches.length;
    this.match = count && (this.match + step + count) % count;
    const none = this.find.value.trim() ? "No match" : "";
    this.found.textContent = count ? `${this.match + 1} of ${count}${count === MOST_MATCHES ? "+" : ""} ↵` : none;
    CSS.highlights?.set("match", new Highlight(...this.matches.slice(this.match, this.match + 1)));
    if (count) this.reveal(this.matches[this.match]);
  }
}

export default function (component) {
  const root = component.parentElement;
  if (!views.has(root)) views.set(root, new DocumentView(root));
  const view = views.get(root);
  view.update(connect(component));
  window.addEventListener(REVEAL, view.onReveal);
  return () => window.removeEventListener(REVEAL, view.onReveal);
}
