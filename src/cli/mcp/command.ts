import type { Command } from "commander";

export function addMcp(program: Command): void {
  program
    .command("mcp")
    .description("serve this repository's checks to an agent, over MCP on standard input and output")
    .action(async () => (await import("./server.js")).serveMcp());
}
