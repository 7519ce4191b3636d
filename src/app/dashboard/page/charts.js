import uPlot from "uplot";

const HEIGHT = 170;
const plots = new Map();

// A canvas cannot read the style sheet, and the colours change with the system's theme.
const colour = (name) => () => getComputedStyle(document.body).getPropertyValue(`--${name}`);

function duration(ms) {
  if (ms === null) return "–";
  return ms < 1000 ? `${ms} ms` : `${Number((ms / 1000).toFixed(1))} s`;
}

const columns = (label, name) => ({
  label,
  fill: colour(name),
  width: 0,
  paths: uPlot.paths.bars({ size: [0.7, 28] }),
  points: { show: false },
});

const line = (label, name) => ({
  label,
  stroke: colour(name),
  width: 2,
  spanGaps: true,
  points: { show: true, size: 4, fill: colour(name) },
  value: (_, ms) => duration(ms),
});

const CHARTS = {
  tokens: {
    series: [columns("Checked", "quiet"), columns("Over budget", "bad")],
    axis: { size: 40, incrs: [1, 10, 100, 1000, 10_000].flatMap((power) => [power, 2 * power, 5 * power]) },
  },
  latency: {
    series: [line("p50", "plain"), line("p95", "warm")],
    axis: { size: 56, values: (_, ticks) => ticks.map(duration) },
  },
};

function tickLabels(_plot, ticks, _axis, _space, step) {
  const time = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
  const day = { month: "short", day: "numeric" };
  const format = step < 60 ? { ...time, second: "2-digit" } : step < 86_400 ? time : day;
  return ticks.map((tick) => new Date(tick * 1000).toLocaleString(undefined, format));
}

function draw(element) {
  const { series, axis } = CHARTS[element.dataset.chart];
  const data = JSON.parse(element.dataset.series);
  const [times] = data;
  const margin = times.length > 1 ? (times[1] - times[0]) / 2 : 5;
  const plain = { stroke: colour("muted"), font: "11px system-ui, sans-serif", ticks: { show: false } };
  const options = {
    width: element.clientWidth,
    height: HEIGHT,
    cursor: { y: false, drag: { x: false } },
    scales: {
      x: { range: () => [times[0] - margin, times.at(-1) + margin] },
      y: { range: (_plot, _least, most) => [0, Math.max(1, most) * 1.1] },
    },
    axes: [
      { ...plain, size: 24, space: 70, grid: { show: false }, values: tickLabels },
      { ...plain, ...axis, grid: { stroke: colour("line"), width: 1 } },
    ],
    series: [
      { value: (_, time) => (time === null ? "" : new Date(time * 1000).toLocaleString()) },
      ...series,
    ],
  };
  return new uPlot(options, data, element);
}

/** Draws the charts that are new to the page, and lets go of those that left it. */
export function drawCharts() {
  for (const [element, plot] of plots) {
    if (!element.isConnected && plots.delete(element)) plot.destroy();
  }
  for (const element of document.querySelectorAll(".chart")) {
    if (!plots.has(element)) plots.set(element, draw(element));
  }
}

function redraw() {
  for (const plot of plots.values()) plot.destroy();
  plots.clear();
  drawCharts();
}

addEventListener("resize", redraw);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
