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
}
