declare module "virtual:tests/wording" {
  /** rules/tests/wording.yml */
  const words: Record<
    | "verbs"
    | "plurals"
    | "singulars"
    | "cases"
    | "groups"
    | "fillers"
    | "other-checks"
    | "followers"
    | "openers"
    | "whole-words"
    | "part-words"
    | "other-tiers"
    | "number-words"
    | "goals"
    | "hedges"
    | "elsewhere"
    | "retractions"
    | "exceptions"
    | "lasting"
    | "failure-words"
    | "goal-titles"
    | "report-keys",
    string[]
  >;
  export default words;
}
