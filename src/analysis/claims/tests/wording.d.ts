declare module "virtual:tests/wording" {
  /** rules/tests/wording.yml */
  const words: Record<
    | "verbs"
    | "endings"
    | "pronouns"
    | "whole-places"
    | "denials"
    | "refusals"
    | "asides"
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
