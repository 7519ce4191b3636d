import { Idiomorph } from "idiomorph";

const ROWS = "tr[id], li[id]";

function isInSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Where the reader has selected text, or has the focus. */
function heldElements(main) {
  const selection = getSelection();
  const ends = selection.isCollapsed ? [] : [selection.anchorNode, selection.focusNode];
  const selected = ends.map((node) => (node instanceof Element ? node : node.parentElement));
  return [...selected, document.activeElement].filter(
    (each) => main.contains(each) && !each.matches("section"),
  );
}

/** What the reader is likely to be looking at, likeliest first. At the top of the page, news may push in. */
function landmarks(main, held) {
  const all = [...main.querySelectorAll(`${ROWS}, h2, dt, .chart`)];
  const others = scrollY > 0 ? [...all.filter((each) => each.matches(":hover")), ...all] : [];
  return [...held, ...others]
    .filter(isInSight)
    .map((element) => [element, element.getBoundingClientRect().top]);
}

/** A row that is held stays, marked, although it has left its list. Otherwise the focus would fall off the page. */
function keepRows(next, held) {
  for (const element of held) {
    const row = element.closest(ROWS);
    if (!row || next.querySelector(`#${row.id}`)) continue;
    const list = next.querySelector(`#${row.closest("section").id} ${row.parentElement.localName}`);
    if (!list) continue;
    const kept = row.cloneNode(true);
    kept.classList.add("gone");
    const later = [...row.parentElement.querySelectorAll(`#${row.id} ~ *`)];
    const follower = later.map(({ id }) => list.querySelector(`#${id}`)).find(Boolean);
    list.insertBefore(kept, follower ?? null);
  }
}

/** A browser drops the selection when its nodes are moved, as they are when rows change places. */
function rememberSelection() {
  const selection = getSelection();
  const { anchorNode, anchorOffset, focusNode, focusOffset, isCollapsed } = selection;
  const isValid = (node, offset) => node.isConnected && offset <= (node.length ?? node.childNodes.length);
  return () => {
    if (!isCollapsed && isValid(anchorNode, anchorOffset) && isValid(focusNode, focusOffset))
      selection.setBaseAndExtent(anchorNode, anchorOffset, focusNode, focusOffset);
  };
}

const callbacks = {
  beforeAttributeUpdated: (name) => name !== "open" && name !== "tabindex",
  beforeNodeMorphed(old, next) {
    if (!old.classList?.contains("chart")) return !old.isEqualNode(next);
    // Its content is the chart library's.
    Object.assign(old.dataset, next.dataset);
    return false;
  },
};

/** Changes only what differs, so that focus, selection and scrolling stay as they are. */
export function update(main, next) {
  const held = heldElements(main);
  const marks = landmarks(main, held);
  const restoreSelection = rememberSelection();
  const focused = document.activeElement;
  const panel = focused.closest("section");
  keepRows(next, held);
  void Idiomorph.morph(main, next.childNodes, { morphStyle: "innerHTML", callbacks });
  if (!focused.isConnected) panel?.setAttribute("tabindex", "-1");
  if (document.activeElement !== focused)
    (focused.isConnected ? focused : panel)?.focus({ preventScroll: true });
  restoreSelection();
  const [mark, top] = marks.find(([element]) => element.isConnected) ?? [];
  if (mark) scrollBy(0, mark.getBoundingClientRect().top - top);
}
