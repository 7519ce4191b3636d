import { parse } from "yaml";
import { dataModule, packFiles } from "../pack-files.js";

/** What each pack is about and why each of its rules exists, by the pack's folder. */
export const generate = () =>
  dataModule(
    Object.fromEntries(packFiles(/\/reasons\.yml$/).map(([path, text]) => [path.split("/")[0], parse(text)])),
  );
