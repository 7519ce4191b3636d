import { drawCharts } from "./charts.js";

const REFRESH_MILLISECONDS = 3000;
const CLOCK = { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", hourCycle: "h23" };

const main = document.querySelector("main");
const status = document.querySelector("#status");
/** Each panel as the server sent it. One that has not changed is left alone, with its selection and hover. */
const sent = new Map();

function dress(panel) {
  sent.set(panel.id, panel.outerHTML);
  for (const time of panel.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString(undefined, CLOCK);
  }
}

function show(page) {
  for (const panel of Array.from(page.querySelector("main").children)) {
    if (sent.get(panel.id) === panel.outerHTML) continue;
    const old = document.getElementById(panel.id);
    dress(panel);
    panel.querySelector("details")?.toggleAttribute("open", old.querySelector("details[open]") !== null);
    old.replaceWith(panel);
  }
  drawCharts();
}

function report(text, isBad) {
  if (status.textContent !== text) status.textContent = text;
  status.classList.toggle("bad", isBad);
}

async function refresh() {
  try {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(30_000) });
    if (response.status === 401) return location.reload();
    if (!response.ok) throw new Error(response.statusText);
    show(new DOMParser().parseFromString(await response.text(), "text/html"));
    report("Live", false);
  } catch {
    report("The server is not answering, so these figures may be old.", true);
  }
}

for (const panel of main.children) dress(panel);
drawCharts();
report("Live", false);
for (;;) {
  await new Promise((resolve) => setTimeout(resolve, REFRESH_MILLISECONDS));
  if (!document.hidden) await refresh();
}
