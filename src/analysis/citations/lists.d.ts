declare module "virtual:citations" {
  /** rules/citations/files.yml */
  export const fileLists: { webPorts: number[] } & Record<
    | "extensions"
    | "wholeNames"
    | "products"
    | "standIns"
    | "hostEndings"
    | "ambiguousEndings"
    | "manifests"
    | "commonFolders"
    | "checkoutFolders"
    | "projectFolders"
    | "nestedProjectFolders"
    | "dependencyFolders"
    | "systemFolders"
    | "markdownNames"
    | "languages"
    | "modifiers"
    | "declarers"
    | "statements"
    | "importers",
    string[]
  >;

  /** rules/citations/words.yml */
  export const wordLists: Record<
    | "projects"
    | "commitFields"
    | "commitLeads"
    | "foreignCommit"
    | "line"
    | "rangeJoiners"
    | "listJoiners"
    | "listEnders"
    | "hedges"
    | "pathToLine"
    | "lineToPath"
    | "fileKeys"
    | "pluralLineKeys"
    | "quoteKeys"
    | "lineProperties"
    | "endProperties"
    | "actsOn"
    | "flows"
    | "flowPrepositions"
    | "clauseOpeners"
    | "sampleLeads"
    | "instanceLeads"
    | "notation"
    | "madeUpNames"
    | "proposalTitles"
    | "absentCells"
    | "codeNouns"
    | "codeParticiples"
    | "quotingVerbs"
    | "usingVerbs"
    | "detachingPrepositions"
    | "criticism"
    | "governsCode"
    | "pointsBack"
    | "excludesCode"
    | "notAsItStands",
    string[]
  >;
}
