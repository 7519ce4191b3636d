export const lines = (count) => "x\n".repeat(count);

export const TAX = `import { roundHalfEven } from "./round.js";

const STANDARD_RATE = 0.2;
${"\n".repeat(12)}
/** The tax on a net price. */
export function taxOn(netCents) {
  if (netCents < 0) {
    throw new RangeError("A price cannot be negative.");
  }
${"\n".repeat(8)}
  const exact = netCents * STANDARD_RATE;
  return roundHalfEven(exact);
}
${"\n".repeat(10)}
export const isExempt = (item) => item.category === "books";
${"\n".repeat(15)}`;

/** A small repository. In src/tax.ts, `taxOn` is at lines 18-33 and `isExempt` at line 45 of 60. */
export const files = {
  "src/tax.ts": TAX,
  "src/cart/total.ts": lines(50),
  "src/cart/index.ts": lines(10),
  "src/mail/index.ts": lines(30),
  "src/__init__.py": lines(20),
  "app/(shop)/[id]/page.tsx": lines(20),
  "docs/Price List.md": lines(20),
  "docs/café.md": lines(20),
  "assets/logo@2x.svg": lines(20),
  "bin/deploy": lines(20),
  "rules.bbj": lines(20),
  Makefile: lines(20),
  "README.md": lines(20),
};
