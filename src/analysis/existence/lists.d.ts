declare module "virtual:data/claims/code" {
  const lists: Record<
    "not-code" | "code" | "data-extensions" | "script-extensions" | "stand-ins" | "stand-in-parts",
    string[]
  >;
  export default lists;
}

declare module "virtual:data/claims/names" {
  const lists: Record<"verbs" | "class-endings", string[]>;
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
