declare module "virtual:screening" {
  /** A character, and the ASCII one that it imitates. */
  export const lookAlikes: Readonly<Record<string, string>>;

  /** rules/screening/secrets.yml */
  export const secretList: {
    secretlint: Record<string, { name: string; sign: string }>;
    patterns: { name: string; pattern: string; ignoreCase?: boolean; random?: boolean }[];
    placeholders: string[];
    placeholderWords: string[];
  };

  /** rules/screening/injection.yml */
  export const injectionList: {
    categories: Record<
      string,
      {
        name: string;
        phrases?: string[];
        orders?: string[];
        hints?: string[];
        commands?: { signs: string[]; pattern: string }[];
      }
    >;
    target: string;
    lists: Record<string, string[]>;
    grammar: Record<
      | "negations"
      | "fillers"
      | "joiners"
      | "readers"
      | "agents"
      | "obligations"
      | "subjects"
      | "conditions"
      | "discussion",
      string[]
    >;
  };
}
