import uPlot from "uplot";
import { CLOCK, DATE, localTime } from "./time.js";

const HEIGHT = 180;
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

const share = (value) => (value === null ? "–" : `${Math.floor(value * 1000 + 1e-9) / 10}%`);

const line = (label, name, format) => ({
  label,
  stroke: colour(name),
  width: 2,
  spanGaps: true,
  points: { show: true, size: 4, fill: colour(name) },
  value: (_, value) => format(value),
});

const CHARTS = {
  tokens: {
    series: [columns("Checked", "quiet"), columns("Over budget", "bad")],
    axis: {
      size: 44,
      incrs: [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]),
      values: (_, ticks) => ticks.map((tick) => tick.toLocaleString("en", { notation: "compact" })),
    },
  },
  latency: {
    series: [line("p50", "plain", duration), line("p95", "warm", duration)],
    axis: { size: 56, values: (_, ticks) => ticks.map(duration) },
  },
  trend: {
    series: [line("First-pass rate", "plain", share)],
    axis: { size: 48, values: (_, ticks) => ticks.map(share) },
  },
};

/** Under a time of day stands its date, wherever that differs from the last. */
function tickLabels(_plot, ticks, _axis, _space, step) {
  const dates = ticks.map((tick) => localTime(tick * 1000, DATE));
  if (step >= 86_400) return dates;
  return ticks.map(
    (tick, index) =>
      `${localTime(tick * 1000, CLOCK)}\n${dates[index] === dates[index - 1] ? "" : dates[index]}`,
  );
}

function draw(element) {
  const { dataset } = element;
  const { series, axis } = CHARTS[dataset.chart];
  const margin = () => Number(dataset.step) / 2;
  const plain = { stroke: colour("muted"), font: "11px system-ui, sans-serif", ticks: { show: false } };
  const options = {
    width: element.clientWidth,
    height: HEIGHT,
    cursor: { y: false, drag: { x: false } },
    scales: {
      x: { range: ({ data: [times] }) => [times[0] - margin(), times.at(-1) + margin()] },
      y: { range: (_plot, _least, most) => [0, Math.max(1, most) * 1.1] },
    },
    axes: [
      { ...plain, size: 36, space: 60, grid: { show: false }, values: tickLabels },
      { ...plain, ...axis, grid: { stroke: colour("line"), width: 1 } },
    ],
    series: [{ value: (_, time) => (time === null ? "" : localTime((time - margin()) * 1000)) }, ...series],
  };
  const plot = new uPlot(options, JSON.parse(dataset.series), element);
  plot.root.querySelector(".u-legend").setAttribute("aria-live", "polite");
  return { plot, series: dataset.series };
}

function moveCursor(plot, index) {
  const [times] = plot.data;
  const time = times[Math.max(0, Math.min(index, times.length - 1))];
  plot.setCursor({ left: plot.valToPos(time, "x"), top: 1 });
}

/** Draws the charts that are new to the page, updates the others, and lets go of those that left it. */
export function drawCharts() {
  for (const [element, drawn] of plots) {
    if (!element.isConnected && plots.delete(element)) drawn.plot.destroy();
    else if (drawn.series !== element.dataset.series) {
      drawn.series = element.dataset.series;
      drawn.plot.setData(JSON.parse(drawn.series));
    }
  }
  for (const element of document.querySelectorAll(".chart")) {
    if (!plots.has(element)) plots.set(element, draw(element));
  }
}

addEventListener("focusin", ({ target }) => {
  const { plot } = plots.get(target) ?? {};
  if (plot) moveCursor(plot, plot.cursor.idx ?? Infinity);
});
addEventListener("keydown", (event) => {
  const { plot } = plots.get(event.target) ?? {};
  const move = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
  if (!plot || !move || event.altKey || event.metaKey) return;
  event.preventDefault();
  moveCursor(plot, (plot.cursor.idx ?? 0) + move);
});
addEventListener("resize", () => {
  for (const [element, { plot }] of plots) plot.setSize({ width: element.clientWidth, height: HEIGHT });
});
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
  for (const { plot } of plots.values()) plot.destroy();
  plots.clear();
  drawCharts();
});
