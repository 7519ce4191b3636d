declare module "virtual:data/repairs/words" {
  const words: Record<
    | "filler"
    | "retractions"
    | "negations"
    | "concessions"
    | "verdict-fields"
    | "admissions"
    | "prose-files"
    | "code-files",
    string[]
  >;
  export default words;
}
