import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { anthropic } from "./anthropic.js";
import { google } from "./google.js";
import { openai } from "./openai.js";

function send(response, events, isStreamed) {
  response.writeHead(200, { "content-type": isStreamed ? "text/event-stream" : "application/json" });
  const frameOf = (event) =>
    `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;
  response.end(isStreamed ? events.map(frameOf).join("") : JSON.stringify(events[0]));
}

/**
 * A model on loopback that does the next act of `main`, or of `sub` for a subagent, at each request.
 * `prompts` collects what each of the two was sent.
 */
export async function startModel({ main, sub = [] }, { rootOf, waitFor }) {
  const acts = { main: [...main], sub: [...sub] };
  const prompts = { main: [], sub: [] };
  let id = 0;
  async function answer(request, response) {
    const [path] = request.url.split("?");
    const sent = await text(request);
    const api = [anthropic, openai, google].find((each) => each.path.test(path));
    if (!api || sent === "") return response.writeHead(404).end("{}");
    const body = JSON.parse(sent);
    // A request with no speaker is the agent's own housekeeping, such as a title.
    const speaker = api.speakerOf(body);
    prompts[speaker]?.push(sent);
    const act = speaker ? (acts[speaker].shift() ?? { say: "Done." }) : { say: "{}" };
    if (act.after) await waitFor(act.after);
    const events = api.events(act, { body, root: rootOf(act), speaker, id: ++id });
    return send(response, events, api.isStreamed?.(path) ?? true);
  }
  const server = createServer((request, response) => {
    answer(request, response).catch((error) => response.writeHead(400).end(String(error)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    prompts,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
