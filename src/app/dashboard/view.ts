import { figure, quote } from "../../core/words.js";
import { Refusal } from "../platform/http.js";
import type { Repository } from "../store/repositories.js";
import { DAY } from "../store/retention.js";
import type { Database } from "../store/schema.js";
import type { Scope } from "../store/scope.js";

export const DEFAULT_DAYS = 7;
const MAX_DAYS = 36_500;

export interface Site {
  database: Database;
  /** GitHub's own pages. */
  webUrl: string;
  retentionDays: number;
}

/** Whoever is looking. */
export interface Viewer {
  /** Absent for the operator, who sees everything. */
  login?: string;
  /** Those that they may read, under every name that each has had, oldest first. */
  repositories: Repository[];
}

type Changes = Record<string, string | number | undefined>;

export function wholeNumberIn(url: URL, name: string, most: number): number | undefined {
  const text = url.searchParams.get(name)?.trim();
  if (!text) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw new Refusal(
    400,
    `${quote(name)} must be a whole number from 1 to ${figure(most)}, not ${quote(text)}.`,
  );
}

export function address(path: string, parameters: Changes): string {
  const set = Object.entries(parameters).flatMap(([name, value]): [string, string][] =>
    value === undefined ? [] : [[name, String(value)]],
  );
  const query = new URLSearchParams(set).toString().replaceAll("%2F", "/");
  return query ? `${path}?${query}` : path;
}

/** One request for a page: who asks, with which filters. Every query takes its repositories from here. */
export class View {
  readonly site: Site;
  readonly viewer: Viewer;
  readonly url: URL;
  readonly now = Date.now();
  /** The filters, where the address sets them. */
  readonly days: number | undefined;
  readonly repository: number | undefined;
  /** The present name of each repository that the viewer may read. */
  readonly names: ReadonlyMap<number, string>;

  constructor(site: Site, viewer: Viewer, url: URL) {
    this.site = site;
    this.viewer = viewer;
    this.url = url;
    this.names = new Map(viewer.repositories.map(({ repository_id, name }) => [repository_id, name]));
    this.days = wholeNumberIn(url, "days", MAX_DAYS);
    const name = url.searchParams.get("repository")?.trim();
    this.repository = name ? this.idOf(name) : undefined;
  }

  /** A repository that the viewer may not read gets the same answer as one that does not exist. */
  idOf(name: string): number {
    const found = this.viewer.repositories.findLast((each) => each.name.toLowerCase() === name.toLowerCase());
    if (found) return found.repository_id;
    throw new Refusal(404, `There is no repository ${quote(name, 200)} with records that you may read.`);
  }

  get repositories(): Scope["repositories"] {
    if (this.repository !== undefined) return [this.repository];
    return this.viewer.login === undefined ? undefined : [...this.names.keys()];
  }

  /** For figures, which have a period even where the address sets none. */
  get scope(): Scope {
    const days = Math.min(this.days ?? DEFAULT_DAYS, this.site.retentionDays);
    return { repositories: this.repositories, since: this.now - days * DAY };
  }

  /** For a pull request's page and the export, which hold everything unless the address sets a period. */
  get wholeScope(): Scope {
    return { repositories: this.repositories, since: this.days ? this.now - this.days * DAY : 0 };
  }

  /** Another page, or this one from its start, with the same filters. */
  linkTo(path: string, changes: Changes = {}): string {
    const repository = this.repository === undefined ? undefined : this.names.get(this.repository);
    return address(path, { repository, days: this.days, ...changes });
  }

  /** This page, with all else as it is. */
  linkWith(changes: Changes): string {
    return address(this.url.pathname, { ...Object.fromEntries(this.url.searchParams), ...changes });
  }
}
