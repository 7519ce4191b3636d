import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { found, repoRoute } from "../route.js";

const downloads = new Map<string, Buffer>();

/** What a redirect led to. It is outside the API, so it needs no token and spends no quota. */
export function takeDownload(path: string) {
  const bytes = downloads.get(path);
  downloads.delete(path);
  return bytes;
}

export const archiveRoutes = [
  repoRoute(
    "GET /tarball/{ref}",
    ["contents:read"],
    ({ repo, param, url, headers }) => {
      const sha = found(repo.resolve(param("ref")));
      const args = ["--git-dir", repo.gitDir, "archive", "--format=tar.gz", `--prefix=archive-${sha}/`, sha];
      const path = `/codeload/${randomUUID()}`;
      downloads.set(path, execFileSync("git", args));
      headers.location = url.origin + path;
    },
    302,
  ),
];
