import { parse } from "yaml";
import { dataModule, packFiles } from "../pack-files.js";

/** Every rule's example, by rule id. */
export const generate = () =>
  dataModule(
    Object.assign({}, ...packFiles(/\/examples\.yml$/).map(([, text]) => parse(text, { merge: true }))),
  );
