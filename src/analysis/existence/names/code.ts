import lists from "virtual:data/claims/code";
import picomatch from "picomatch";

let isNotCode: ((path: string) => boolean) | undefined;

/** By its path alone. A file that the policy reads as a document is no code either. */
export function mayBeCode(path: string): boolean {
  isNotCode ??= picomatch(lists["not-code"], { dot: true, nocase: true, ignore: lists.code });
  return !isNotCode(path);
}
