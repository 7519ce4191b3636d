function blockOf(act, root) {
  if (act.write) return { name: "Write", input: { file_path: `${root}/${act.write}`, content: act.text } };
  if (act.shell) return { name: "Bash", input: { command: act.shell } };
  if (act.tool) return { name: act.tool, input: act.input };
  if (!act.spawn) return undefined;
  const input = { description: "review", prompt: act.spawn, subagent_type: "general-purpose" };
  return { name: "Agent", input: { ...input, run_in_background: act.inBackground ?? false } };
}

/** Anthropic's Messages API. */
export const anthropic = {
  path: /^\/v1\/messages$/,
  speakerOf(body) {
    if (!body.tools?.length) return undefined;
    return JSON.stringify(body.messages[0]).includes("MAINTASK") ? "main" : "sub";
  },
  events(act, { body, root, id }) {
    const tool = blockOf(act, root);
    const usage = { input_tokens: 10, output_tokens: 1 };
    const message = {
      id: `msg_${id}`,
      type: "message",
      role: "assistant",
      model: body.model,
      content: [],
      usage,
    };
    return [
      { type: "message_start", message },
      {
        type: "content_block_start",
        index: 0,
        content_block: tool
          ? { type: "tool_use", id: `toolu_${id}`, name: tool.name, input: {} }
          : { type: "text", text: "" },
      },
      {
        type: "content_block_delta",
        index: 0,
        delta: tool
          ? { type: "input_json_delta", partial_json: JSON.stringify(tool.input) }
          : { type: "text_delta", text: act.say },
      },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: tool ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ];
  },
};
