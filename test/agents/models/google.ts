function partOf(act, { root, speaker }) {
  const call = (name, args) => ({ functionCall: { name, args } });
  if (act.write) return call("write_file", { file_path: `${root}/${act.write}`, content: act.text });
  if (act.shell) return call("run_shell_command", { command: act.shell });
  if (act.tool) return call(act.tool, act.input);
  if (act.spawn) return call("invoke_agent", { agent_name: "generalist", prompt: act.spawn });
  return speaker === "sub" ? call("complete_task", { result: { response: act.say } }) : { text: act.say };
}

/** Google's generateContent API. */
export const google = {
  path: /:(?:stream)?generateContent$/i,
  isStreamed: (path) => path.includes(":stream"),
  speakerOf(body) {
    const tools = (body.tools ?? []).flatMap((tool) => tool.functionDeclarations ?? []);
    if (tools.length === 0) return undefined;
    return tools.some(({ name }) => name === "complete_task") ? "sub" : "main";
  },
  events: (act, request) => [
    {
      candidates: [{ content: { role: "model", parts: [partOf(act, request)] }, finishReason: "STOP" }],
      usageMetadata: { promptTokenCount: 10, candidatesTokenCount: 5, totalTokenCount: 15 },
    },
  ],
};
