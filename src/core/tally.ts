import type { CitationResult, ClaimResult, FileResult } from "./verdict.js";

/** How many citations or claims ended each way. */
export interface Tally {
  confirmed: number;
  contradicted: number;
  notChecked: number;
}

type Status = ClaimResult["status"];

function tallyOf(statuses: readonly Status[]): Tally {
  const countOf = (wanted: Status) => statuses.filter((status) => status === wanted).length;
  return {
    confirmed: countOf("confirmed"),
    contradicted: countOf("contradicted"),
    notChecked: countOf("not-checked"),
  };
}

function statusOf({ status, quote, when }: CitationResult): Status {
  if (status === "external" || when === "proposed") return "not-checked";
  if (when === "before") return "confirmed";
  const isLive = status === "ok" || status === "ambiguous";
  return isLive && (quote === undefined || quote === "matches") ? "confirmed" : "contradicted";
}

export const tallyCitations = (files: readonly FileResult[]): Tally =>
  tallyOf(files.flatMap(({ citations }) => citations.map(statusOf)));

export const tallyClaims = (files: readonly FileResult[]): Tally =>
  tallyOf(files.flatMap(({ claims }) => claims.map(({ status }) => status)));

export const isEmpty = ({ confirmed, contradicted, notChecked }: Tally): boolean =>
  confirmed + contradicted + notChecked === 0;
