// st.plotly_chart builds a changed chart anew and draws it twice. Plotly.react updates it in place.

const CONFIG = { displayModeBar: false, showTips: false, doubleClick: false };
const HOVER_LAG = 70; // in ms; Plotly looks under the pointer every 50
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

class ChartView {
  constructor(node) {
    this.node = node;
    this.hoverDue = 0;
    this.resizes = new ResizeObserver(() => this.draw());
  }

  update({ data: { figure, actions, script }, send }) {
    this.send = send;
    this.resizes.observe(this.node);
    this.figure = JSON.stringify(figure); // Plotly writes into what it is given, so it gets copies
    this.node.style.height = `${figure.layout.height}px`;
    this.node.ariaLabel = figure.layout.title.text;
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
    library.react(node, data, { ...layout, width }, CONFIG);
    if (!first) return;
    node.on("plotly_hover", ({ points }) => node.classList.toggle("pointing", this.selects(points[0])));
    node.on("plotly_unhover", () => node.classList.remove("pointing"));
    // Plotly's own click may name the point that the pointer has just left, and on the triangle never comes.
    node.onpointermove = () => (this.hoverDue = performance.now() + HOVER_LAG);
    node.onclick = () => this.choose();
  }

  selects(point) {
    return this.clickable && point?.customdata !== undefined;
  }

  async choose() {
    if (performance.now() < this.hoverDue) await new Promise((resolve) => setTimeout(resolve, HOVER_LAG));
    const point = this.node._hoverdata?.[0];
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
