function boxAt([left, top, right, bottom], className) {
  const box = element("i", className);
  const edges = { left, top, width: right - left, height: bottom - top };
  for (const [name, share] of Object.entries(edges)) box.style[name] = `${100 * share}%`;
  return box;
}

function place(index, line, data) {
  const box = boxAt(line, "place");
  box.dataset.index = index;
  for (const [name, indices] of Object.entries({ pick: data.picks, pinned: data.pinned, excluded: data.excluded })) {
    box.classList.toggle(name, indices.includes(index));
  }
  box.classList.toggle("selected", index === data.selected);
  return box;
}

function passage(start, line, data) {
  return boxAt(line, `place passage pick${start === data.passage ? " selected" : ""}`);
}

export default function (component) {
  const { data, send } = connect(component);
  const part = (name) => component.parentElement.querySelector(name);
  const [frame, sheet, image, number] = [".original", ".sheet", "img", ".number"].map(part);
  // A second turn may come before the server has answered the first.
  const turn = (page) => send("turn", (frame.wanted = page));
  const step = (by) => turn(Math.min(Math.max((frame.wanted ?? data.page) + by, 0), data.pages + 1));
  const typed = () => (number.value ? turn(Math.min(Math.max(Math.round(number.value), 1), data.pages)) : (number.value = data.page));
  const selection = `${data.selected} ${data.passage}`;
  const selected = data.places.some(([index]) => index === data.selected) ? data.selected : null;
  if (frame.wanted === data.page || frame.label !== data.label || frame.shown !== selection) frame.wanted = null;
  frame.label = data.label;
  const isNew = image.dataset.page !== `${data.revision} ${data.label} ${data.page}`;
  image.dataset.page = `${data.revision} ${data.label} ${data.page}`;
  if (isNew) Object.assign(image, { src: data.image, alt: `Page ${data.page}` });
  sheet.style.aspectRatio = data.size.join(" / ");
  part(".places").replaceChildren(...data.places.flatMap(([index, lines]) => lines.map((line) => place(index, line, data))));
  part(".places").append(...data.passages.flatMap(([start, lines]) => lines.map((line) => passage(start, line, data))));
  Object.assign(number, { value: data.page, max: data.pages, onchange: typed });
  Object.assign(part(".previous"), { disabled: !data.has_previous, onclick: () => step(-1) });
  Object.assign(part(".next"), { disabled: !data.has_next, onclick: () => step(1) });
  Object.assign(part(".found"), { textContent: data.label, title: data.label });

  const reveal = () => part(".selected") && scrollWithin(frame, part(".selected"));
  part(".zoom").onclick = ({ target }) => {
    target.ariaPressed = sheet.classList.toggle("zoomed");
    frame.scrollLeft = (frame.scrollWidth - frame.clientWidth) / 2;
    reveal();
  };
  if (isNew) frame.scrollTop = 0;
  if (isNew || frame.shown !== selection) reveal();
  if (part(".selected") && frame.shown !== selection) frame.scrollIntoView({ block: "nearest" });
  frame.shown = selection;
  // The citation of the sentence that is shown already changes nothing on the server.
  const showAgain = ({ detail }) => detail === selected && (reveal(), frame.scrollIntoView({ block: "nearest" }));
  window.removeEventListener(CITE, window.summarizerShowAgain);
  window.addEventListener(CITE, (window.summarizerShowAgain = showAgain));

  const act = (action) =>
    send(editOf(action, data.pinned.includes(data.selected), data.excluded.includes(data.selected)), data.selected ?? 0);
  const buttons = [...component.parentElement.querySelectorAll("[data-action]")];
  labelEditButtons(buttons, data, selected);
  for (const one of buttons) one.onclick = () => act(one.dataset.action);
  frame.onclick = ({ target }) => target.matches(".place") && send("point", Number(target.dataset.index));
  frame.onkeydown = (event) => {
    const indices = data.places.map(([index]) => index);
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const action = keyAction(event, data);
    if (move && indices.length) send("point", indices[Math.min(Math.max(indices.indexOf(data.selected) + move, 0), indices.length - 1)]);
    else if (event.key === "ArrowLeft" && data.has_previous) step(-1);
    else if (event.key === "ArrowRight" && data.has_next) step(1);
    else if (action && selected !== null) act(action);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
}
