/**
 * @typedef {{ cwd: string, at: string, agent?: string }} Setting `agent` is a subagent's id.
 * @typedef {Setting & { type: "shell", command: string, output: string, payload: object }} Shell
 * @typedef {Setting & { type: "edit", path: string, apply: (text: string) => string }} Edit
 * @typedef {Setting & { type: "message", text: string, isFinal: boolean }} Message
 * @typedef {Shell | Edit | Message} Act
 */

/** @param {any} content @returns {string} */
const textOf = (content) =>
  typeof content === "string"
    ? content
    : (content ?? []).map((/** @type {any} */ part) => part.text ?? "").join("\n");

/**
 * A call that the user refused also has `is_error`, and reaches no hook.
 * @param {any} input @param {any} block @param {any} result
 */
function shellAct(input, block, result) {
  const output = textOf(block.content);
  if (block.is_error && !/^(?:Exit code|Command timed out)/.test(output)) return undefined;
  const tool_response = result?.stdout === undefined ? { stdout: output, interrupted: false } : result;
  const outcome = block.is_error
    ? { hook_event_name: "PostToolUseFailure", error: output }
    : { hook_event_name: "PostToolUse", tool_response };
  return { command: input.command, output, payload: { tool_name: "Bash", tool_input: input, ...outcome } };
}

/** @param {any} input @param {any} result @returns {Edit["apply"]} */
const editOf = (input, result) => (text) => {
  if (input.content !== undefined) return input.content;
  const before = result?.originalFile ?? text;
  if (!before.includes(input.old_string)) return `${before}${input.new_string}\n`;
  return before[input.replace_all ? "replaceAll" : "replace"](input.old_string, () => input.new_string);
};

/**
 * @param {any} call @param {any} block @param {any} result @param {Setting} setting
 * @returns {Act | undefined}
 */
function actOf({ name, input }, block, result, setting) {
  const shell = name === "Bash" && shellAct(input, block, result);
  if (shell) return { ...setting, ...shell, type: "shell" };
  if (block.is_error) return undefined;
  if (name === "Edit" || name === "Write")
    return { ...setting, type: "edit", path: input.file_path, apply: editOf(input, result) };
  if (name !== "Task" || result?.status !== "completed") return undefined;
  return { ...setting, type: "message", agent: result.agentId, text: textOf(result.content), isFinal: true };
}

/**
 * What a conversation did, in order. A subagent's calls are in its parent's lines of progress.
 * @param {any[]} lines
 */
export function actsOf(lines) {
  /** @type {Act[]} */
  const acts = [];
  const calls = new Map();
  /** @type {Message | undefined} The main agent's last message, while no tool call has followed it. */
  let last;
  for (const outer of lines) {
    const isNested = outer.data?.type === "agent_progress";
    const { type, message, toolUseResult } = isNested ? outer.data.message : outer;
    const setting = { cwd: outer.cwd, at: outer.timestamp, agent: isNested ? outer.data.agentId : undefined };
    if (type === "user" && !isNested) last = undefined;
    for (const block of Array.isArray(message?.content) ? message.content : []) {
      const isSaid = block.type === "text" && type === "assistant" && !isNested;
      if (last && !isNested && (isSaid || block.type === "tool_use")) last.isFinal = false;
      if (isSaid) {
        last = { ...setting, type: "message", text: block.text, isFinal: true };
        acts.push(last);
      }
      if (block.type === "tool_use") calls.set(block.id, block);
      const call = calls.get(block.tool_use_id);
      const act = call && actOf(call, block, toolUseResult, setting);
      if (act) acts.push(act);
      calls.delete(block.tool_use_id);
    }
  }
  return acts;
}
