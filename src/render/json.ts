/** JSON that is also safe in a CI log, where `##[` anywhere in a line starts a command. */
export const renderJson = (value: unknown): string =>
  `${JSON.stringify(value, undefined, 2).replaceAll("##[", "##\\u005b")}\n`;
