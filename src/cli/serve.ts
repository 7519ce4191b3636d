import type { Command } from "commander";

function explainMissing(error: NodeJS.ErrnoException): never {
  if (!error.code?.endsWith("MODULE_NOT_FOUND")) throw error;
  throw new Error(
    `\`serve\` needs its dependencies. Run \`npm ci --omit=dev\` in handoff-gate's folder.\n${error.message}`,
  );
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("run the GitHub app (set APP_ID, PRIVATE_KEY and WEBHOOK_SECRET)")
    .action(async () => {
      const { serve } = await import("../app/serve.js").catch(explainMissing);
      await serve(process.env);
    });
}
