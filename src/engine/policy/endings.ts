/** The extensions that the globs can match. It rules out most of a repository for far less than they do. */
export function endingsOf(globs: readonly string[]): RegExp {
  const endings = globs.map((glob) => /\.(\w+|\{[\w,]+\})$/.exec(glob)?.[1]?.match(/\w+/g));
  return endings.every(Boolean)
    ? new RegExp(`\\.(?:${[...new Set(endings.flat())].join("|")})$`, "i")
    : /(?:)/;
}
