import { dataModule, packFiles } from "../pack-files.js";

/** Schemas and templates, by their path under rules/. */
export const generate = () =>
  dataModule(Object.fromEntries(packFiles(/(?<!\/(?:pack|examples|reasons)\.yml)$/)));
