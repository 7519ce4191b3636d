export function patchOf({ write, text }) {
  const lines = text.trimEnd().split("\n");
  return `*** Begin Patch\n*** Add File: ${write}\n${lines.map((line) => `+${line}`).join("\n")}\n*** End Patch\n`;
}

function namespaceOf(body, tool) {
  const tools = body.tools ?? body.input.flatMap((item) => item.tools ?? []);
  return tools.find((each) => each.type === "namespace" && each.tools.some(({ name }) => name === tool))
    ?.name;
}

function itemOf(act, { body, id }) {
  const custom = (name, input) => ({ type: "custom_tool_call", call_id: `call_${id}`, name, input });
  const call = (name, input) => ({
    type: "function_call",
    call_id: `call_${id}`,
    name,
    namespace: namespaceOf(body, name),
    arguments: JSON.stringify(input),
  });
  if (act.write) return custom("apply_patch", patchOf(act));
  if (act.code) return custom("exec", act.code);
  if (act.shell) return call("exec_command", { cmd: act.shell });
  if (act.tool) return call(act.tool, act.input);
  if (act.spawn)
    return call("spawn_agent", { message: act.spawn, task_name: `review_${id}`, fork_turns: "none" });
  return {
    type: "message",
    role: "assistant",
    id: `msg_${id}`,
    content: [{ type: "output_text", text: act.say }],
  };
}

/** OpenAI's Responses API. */
export const openai = {
  path: /^\/v1\/responses$/,
  speakerOf: (body) => (JSON.stringify(body.input).includes("MAINTASK") ? "main" : "sub"),
  events(act, request) {
    const id = `resp_${request.id}`;
    return [
      { type: "response.created", response: { id } },
      { type: "response.output_item.done", item: itemOf(act, request) },
      {
        type: "response.completed",
        response: { id, usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } },
      },
    ];
  },
};
