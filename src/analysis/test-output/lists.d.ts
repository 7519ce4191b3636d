// Generated from rules/tests when bundling and testing, by scripts/build/virtual/tests.js.

declare module "virtual:tests/runners" {
  const runners: import("./settings.js").Runners;
  export default runners;
}

declare module "virtual:tests/commands" {
  const lists: Record<
    | "wrappers"
    | "shells"
    | "interpreters"
    | "containers"
    | "task-runners"
    | "test-tasks"
    | "other-tasks"
    | "built-in-tasks"
    | "whole-tasks"
    | "whole-targets"
    | "other-runners"
    | "printers"
    | "logs"
    | "ordinary"
    | "code-switches"
    | "idle-flags"
    | "package-flags"
    | "every-package"
    | "folder-flags"
    | "value-flags"
    | "switches"
    | "line-prefixes"
    | "not-code"
    | "not-code-folders",
    string[]
  > & { counts: Record<"passed" | "failed" | "skipped" | "total", string[]> };
  export default lists;
}
