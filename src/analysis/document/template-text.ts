const BRACKETED = /^(?:\{\{?([^{}]+)\}\}?|\[([^[\]]+)\]|<([^<>]+)>)\.?$/;
/** What brackets hold when they are not a blank: a marker, a ticket, an address, an expression or data. */
const MEANT =
  /^(?:truncated|continue|redacted|no(?:ne)?(?: .*)?|n\/a|x|(?:clarify|answer|continue):.*|[\w#.-]*\d[\w.-]*)$|:\/\/|^[!/]|[@$="]/is;

/** Whether text is, as a whole, a blank such as `{timestamp}` or `[agent-name]`. */
export function isTemplateText(text: string, orToBeDone = false): boolean {
  if (text.length > 400) return false;
  const bare = text.replace(/^\[P[0-3]\]\s+/, "").replace(/^[\s*_`]+|[\s*_`]+$/g, "");
  if (orToBeDone && /^(?:TODO|TBD|\.\.\.|…)\.?$/i.test(bare)) return true;
  const blanks = bare.split(/(?<=\})[.,;:]? (?:[^\w\s{}] )?(?=\{)/);
  if (blanks.length > 1) return blanks.every((blank) => isTemplateText(blank));
  const inner = BRACKETED.exec(bare)?.slice(1).join("").trim();
  return inner !== undefined && /\p{L}/u.test(inner) && !MEANT.test(inner);
}
