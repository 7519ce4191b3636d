import type { Change } from "../core/snapshot.js";

/** A file as GitHub lists it for a comparison, a commit or a pull request. */
export interface ChangedFile {
  filename: string;
  status: string;
  previous_filename?: string;
}

export function changeOf({ filename: path, status, previous_filename }: ChangedFile): Change {
  if (status === "renamed") return { path, status, previousPath: previous_filename };
  if (status === "added" || status === "copied") return { path, status: "added" };
  return { path, status: status === "removed" ? status : "modified" };
}
