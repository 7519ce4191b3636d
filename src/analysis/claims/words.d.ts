declare module "virtual:claims" {
  /** rules/claims/words.yml */
  const words: Record<
    | "file-nouns"
    | "change-words"
    | "list-titles"
    | "change-verbs"
    | "record-titles"
    | "brief-titles"
    | "future-words"
    | "example-words"
    | "removal-words"
    | "skip-words",
    string[]
  > & {
    rows: Record<
      | "pass-marks"
      | "fail-marks"
      | "open-marks"
      | "pass"
      | "fail"
      | "open"
      | "agreement"
      | "status-columns"
      | "other-columns",
      string[]
    >;
  };
  export default words;
}
