declare module "virtual:claims" {
  /** rules/claims/words.yml */
  const words: Record<
    | "file-nouns"
    | "change-words"
    | "list-titles"
    | "change-verbs"
    | "record-titles"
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
    wording: Record<
      "makes" | "removes" | "replaces" | "places" | "successors" | "denies" | "supposes" | "runs" | "gone",
      string[]
    >;
  };
  export default words;
}
