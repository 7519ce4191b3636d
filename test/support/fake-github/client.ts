/** A bare client, for the fake's own tests. `line` is "METHOD /path", or a path to GET. */
export function client(baseUrl: string, token: string) {
  return async (line: string, body?: unknown) => {
    const [, method = "GET", path] = /^(?:([A-Z]+) )?(.*)$/.exec(line) ?? [];
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(baseUrl + path, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    return { status: response.status, headers: response.headers, text, data: text && JSON.parse(text) };
  };
}
