// st.plotly_chart builds a changed chart anew and draws it twice. Plotly.react updates it in place.

const CONFIG = { displayModeBar: false, showTips: false, doubleClick: false };
const HOVER_LAG = 70; // in ms; Plotly looks under the pointer every 50
const NARROW = 460; // in pixels
const LABEL_LINE = /.{1,14}(?: |$)|\S+ ?/g;
const LEGEND_ROW = 20; // in pixels
const charts = new WeakMap();

function plotly(address) {
  return (window.summarizerPlotly ??= new Promise((resolve, reject) => {
    const script = Object.assign(element("script"), { src: address, onload: () => resolve(window.Plotly) });
    script.onerror = () => {
      delete window.summarizerPlotly;
      reject();
    };
    document.head.append(script);
  }));
}

// Smaller type, row names on several lines, and margins that Plotly measures itself.
function fitNarrow(data, layout) {
  layout.font.size = 11;
  layout.margin = { l: 4, r: 12, t: layout.margin.t, b: 4, autoexpand: true };
  for (const [name, axis] of Object.entries(layout)) if (/^[xy]axis/.test(name)) axis.automargin = true;
  if (layout.showlegend) layout.height += LEGEND_ROW * Math.ceil(data.filter((trace) => trace.name).length / 3);
  if (layout.yaxis?.type !== "category") return;
  const rows = data.flatMap((trace) => trace.y).filter((row) => typeof row === "string");
  layout.yaxis.labelalias = Object.fromEntries(rows.map((row) => [row, row.match(LABEL_LINE)?.slice(0, 2).join("<br>")]));
}

// One point for each thing that can be selected, in the order of the sentences or documents.
function stopsOf(data) {
  const stops = data.flatMap(({ customdata = [], xaxis = "x", yaxis = "y" }, curveNumber) =>
    customdata.map((index, pointNumber) => ({ customdata: index, curveNumber, pointNumber, plot: xaxis + yaxis })),
  );
  const byIndex = new Map(stops.filter((stop) => Number.isInteger(stop.customdata)).map((stop) => [stop.customdata, stop]));
  return [...byIndex.values()].sort((one, other) => one.customdata - other.customdata);
}

class ChartView {
  constructor(node) {
    this.node = node;
    this.hoverDue = 0;
    this.resizes = new ResizeObserver(() => this.draw());
  }

  update({ data: { figure, title, actions, script }, send }) {
    this.send = send;
    this.resizes.observe(this.node);
    this.figure = JSON.stringify(figure); // Plotly writes into what it is given, so it gets copies
    if (!this.drawn) this.node.style.height = `${figure.layout.height}px`;
    this.node.ariaLabel = title;
    this.clickable = actions.includes("point");
    plotly(script).then(
      (library) => {
        this.library = library;
        this.draw();
      },
      () => (this.node.textContent = "The chart could not be loaded. Check that the server is still running."),
    );
  }

  draw() {
    const { node, library } = this;
    if (!node.isConnected) return this.close();
    const width = node.clientWidth;
    if (!library || !width || (this.drawn === this.figure && this.width === width)) return;
    const first = !this.drawn;
    [this.drawn, this.width] = [this.figure, width];
    const { data, layout } = JSON.parse(this.figure);
    layout.font.family = layout.hoverlabel.font.family = getComputedStyle(node).fontFamily;
    if (first) node.replaceChildren();
    if (width < NARROW) fitNarrow(data, layout);
    node.style.height = `${layout.height}px`;
    this.stops = this.clickable ? stopsOf(data) : [];
    if (this.stops.length) node.tabIndex = 0;
    library.react(node, data, { ...layout, width }, CONFIG);
    if (!first) return;
    node.on("plotly_hover", ({ points }) => this.point(points[0]));
    node.on("plotly_unhover", () => this.point(undefined));
    node.on("plotly_click", ({ points }) => this.touched && this.choose(points[0]));
    node.onkeydown = (event) => this.pressed(event);
    node.onblur = () => library.Fx.unhover(node);
    node.onpointermove = () => (this.hoverDue = performance.now() + HOVER_LAG);
    node.onpointerdown = ({ pointerType }) => (this.touched = pointerType === "touch");
    node.onclick = (event) => this.touched || setTimeout(() => this.chooseAt(event), this.hoverDue - performance.now());
  }

  pressed(event) {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    const at = this.stops.findIndex((stop) => stop.customdata === this.reached);
    const stop = this.stops[Math.min(Math.max(at + (step ?? 0), 0), this.stops.length - 1)];
    if (!stop || event.altKey || !(step || event.key === "Enter")) return;
    event.preventDefault();
    this.reached = stop.customdata;
    if (step) this.library.Fx.hover(this.node, [{ curveNumber: stop.curveNumber, pointNumber: stop.pointNumber }], stop.plot);
    else this.choose(stop);
  }

  // Plotly's own click may name the point that the mouse has just left, so it is made to look again.
  async chooseAt({ clientX, clientY }) {
    this.library.Fx.unhover(this.node);
    this.hovered = undefined;
    const move = new MouseEvent("mousemove", { clientX, clientY, bubbles: true });
    document.elementFromPoint(clientX, clientY)?.dispatchEvent(move);
    if (!this.hovered) await new Promise((resolve) => setTimeout(resolve, HOVER_LAG));
    this.choose(this.hovered);
  }

  point(point) {
    this.hovered = point;
    this.node.classList.toggle("pointing", this.selects(point));
  }

  selects(point) {
    return this.clickable && point?.customdata !== undefined;
  }

  choose(point) {
    if (this.selects(point)) this.send("point", point.customdata);
  }

  // Leaving the page counts as a resize, which is how a chart learns of its end.
  close() {
    this.resizes.disconnect();
    if (this.drawn) this.library.purge(this.node);
    this.drawn = null;
  }
}

export default function (component) {
  const node = component.parentElement.querySelector(".chart");
  if (!charts.has(node)) charts.set(node, new ChartView(node));
  charts.get(node).update(connect(component));
}
