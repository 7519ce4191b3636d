import { fileLists } from "virtual:citations";

const LANGUAGES = fileLists.languages.map((names) => new RegExp(`^(?:${names})$`));

/** The same value for every extension and fence name of one language. */
export const languageOf = (name: string): unknown => LANGUAGES.find((names) => names.test(name)) ?? name;
