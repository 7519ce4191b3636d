declare module "virtual:data/claims/code" {
  const lists: Record<
    | "not-code"
    | "code"
    | "data-extensions"
    | "script-extensions"
    | "stand-ins"
    | "stand-in-parts"
    | "built-in-errors"
    | "commit-types",
    string[]
  >;
  export default lists;
}

declare module "virtual:data/claims/names" {
  const lists: Record<"verbs" | "adverbs" | "class-endings" | "products", string[]>;
  export default lists;
}

declare module "virtual:data/claims/wording" {
  const wording: Record<
    | "makes"
    | "removes"
    | "replaces"
    | "places"
    | "successors"
    | "denies"
    | "supposes"
    | "runs"
    | "decisions"
    | "references"
    | "gone"
    | "articles"
    | "file-nouns"
    | "code-nouns"
    | "declarers",
    string[]
  >;
  export default wording;
}
