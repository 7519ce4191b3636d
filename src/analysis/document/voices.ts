import passages from "virtual:data/description/other-voices";

export interface Voices {
  own: string;
  others: string;
}

/** Parts a description into its author's text and other bots'. Each keeps its line numbers. */
export function splitVoices(text: string): Voices {
  const marks = passages.map(({ from, to = "(?!)" }) => ({
    from: new RegExp(from, "i"),
    to: new RegExp(to, "i"),
  }));
  let end: RegExp | undefined;
  const lines = text.split(/\r\n?|\n/).map((line) => {
    const opening = end ? undefined : marks.find(({ from }) => from.test(line));
    const start = opening ? line.search(opening.from) : end ? 0 : line.length;
    end ??= opening?.to;
    const isClosed = end?.test(line.slice(opening ? start + 1 : 0));
    if (isClosed) end = undefined;
    // A heading that ends a passage opens the author's next one.
    const cut = isClosed && line.startsWith("#") ? line.length : start;
    return {
      own: line.slice(0, cut),
      others: cut < line.length ? line.slice(cut).padStart(line.length) : "",
    };
  });
  return {
    own: lines.map(({ own }) => own).join("\n"),
    others: lines.map(({ others }) => others).join("\n"),
  };
}
