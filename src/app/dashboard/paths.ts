const segments = (repository: string) => repository.split("/").map(encodeURIComponent).join("/");

export const pullPath = (repository: string, number: number): string =>
  `/dashboard/pulls/${segments(repository)}/${number}`;

export const pullOnGitHub = (webUrl: string, repository: string, number: number): string =>
  `${webUrl}/${segments(repository)}/pull/${number}`;

/** A browser would read the names `.` and `..` as steps in the path, so a name of dots gets two more. */
export const agentPath = (agent: string): string =>
  `/dashboard/agents/${encodeURIComponent(/^\.+$/.test(agent) ? `${agent}..` : agent)}`;

export const agentInPath = (segment: string): string => segment.replace(/^\.\.(?=\.+$)/, "");
