import { drawCharts } from "./charts.js";
import { CLOCK, DATE, localTime } from "./time.js";
import { update } from "./update.js";

const REFRESH_MILLISECONDS = 3000;
const PATIENCE_MILLISECONDS = 4000;

const [main, status, notice] = ["#main", "#status", "#notice"].map((id) => document.querySelector(id));
const updated = status.querySelector("time");

function localise(root) {
  for (const time of root.querySelectorAll("time")) time.textContent = localTime(time.dateTime);
  return root;
}

/** `problem` is why the page could not be brought up to date. */
function report(problem) {
  const time = localTime(updated.dateTime, { ...(problem && DATE), ...CLOCK, second: "2-digit" });
  const text = problem ? `${problem}. These figures are from ${time}.` : "";
  updated.textContent = time;
  status.classList.toggle("live", !problem);
  // Setting it again would have a screen reader say it again.
  if (notice.textContent !== text) notice.textContent = text;
}

function offerNewRepositories(page) {
  const [select, next] = [document, page].map((each) => each.querySelector("select"));
  if (!next || select === document.activeElement || select.textContent === next.textContent) return;
  const { value } = select;
  select.replaceChildren(...next.children);
  select.value = value;
}

async function refresh() {
  const response = await fetch(location.href, { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) });
  // The reader was signed out, or may no longer see this page.
  if (response.status === 401 || response.status === 404) return location.reload();
  if (!response.ok) return report(`The server is not answering properly (${response.status})`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  update(main, localise(page.querySelector("#main")));
  offerNewRepositories(page);
  drawCharts();
  updated.dateTime = page.querySelector("#status time").dateTime;
  report();
}

/** Ends early when the reader comes back to the tab. */
function pause() {
  const over = new AbortController();
  return new Promise((resolve) => {
    setTimeout(resolve, REFRESH_MILLISECONDS);
    document.addEventListener("visibilitychange", resolve, { signal: over.signal });
  }).finally(() => over.abort());
}

localise(main);
drawCharts();
report();
for (;;) {
  await pause();
  if (!document.hidden) await refresh().catch(() => report("The server is not answering"));
}
