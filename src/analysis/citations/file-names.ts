import { fileLists } from "virtual:citations";
import { anyOf } from "../../core/words.js";

const EXTENSIONS = new Set(fileLists.extensions);

const WHOLE_NAMES = new Set(fileLists.wholeNames);

const PRODUCT = new RegExp(String.raw`^${anyOf(fileLists.products)}\.js$`);
const STAND_IN = new RegExp(anyOf(fileLists.standIns), "i");
const HOST = new RegExp(String.raw`^(?:[a-z\d-]+\.)+${anyOf(fileLists.hostEndings)}(?:\/|$)`);

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const stemOf = (name: string): string =>
  name.lastIndexOf(".") > 0 ? name.slice(0, name.lastIndexOf(".")) : name;

/** Outermost first. */
export const foldersOf = (path: string): string[] =>
  Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));

export function extensionOf(path: string): string {
  return /(?<=[^/])\.([a-z][a-z\d]{0,11})$/i.exec(path.slice(-14))?.[1]?.toLowerCase() ?? "";
}

export const startsWithHost = (path: string): boolean => HOST.test(path);

/** Tells a file from a host, an image tag, a property or a product, by its spelling alone. */
export function looksLikeFile(path: string): boolean {
  if (isStandIn(path)) return false;
  const name = nameOf(path);
  if (WHOLE_NAMES.has(name) || /^(?:Dockerfile|\.env)\.\w+$/.test(name)) return true;
  const extension = extensionOf(path);
  return EXTENSIONS.has(extension) || (extension !== "" && name !== path && !startsWithHost(path));
}

export const isStandIn = (path: string): boolean => PRODUCT.test(path) || STAND_IN.test(path);

export const hasKnownExtension = (path: string): boolean => EXTENSIONS.has(extensionOf(path));

function percentDecoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

const PLAIN = /^[\w.-]+(?:\/[\w.-]+)*$/;

/** A written path with `/` between its segments, and no escapes. */
export function plainPath(written: string): string {
  if (PLAIN.test(written)) return written;
  const isEscaped = written.includes("/") || !/\\[^_]/.test(written);
  const path = (isEscaped ? written.replaceAll("\\_", "_") : written)
    .replace(/[\\/]+/g, "/")
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, "");
  return path.includes("%") ? percentDecoded(path) : path;
}

export const isAbsolute = (path: string): boolean => /^(?:\/|~\/|[a-z]:\/|\$\w+\/)/i.test(path);

/** Where Markdown's `\_` may also be Windows's backslash before a name, the path as Windows would read it. */
export const windowsPaths = (written: string): string[] =>
  written.includes("\\_")
    ? [
        written.replaceAll("\\", "/"),
        written.replace(/(?<=\\|^)\\_|\\_(?=[^\\]*$)/g, "_").replaceAll("\\", "/"),
      ]
    : [];
