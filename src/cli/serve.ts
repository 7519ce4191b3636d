import type { Command } from "commander";

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("run the GitHub app (set APP_ID, PRIVATE_KEY and WEBHOOK_SECRET)")
    .action(async () => {
      const { serve } = await import("../app/serve.js");
      await serve(process.env);
    });
}
