citation-file:
  kind: freeform
  files: &tax
    src/tax.ts: |
      export const rate = 0.2;
      export const taxOn = (net) => net * rate;
  bad: The rate is fixed (`src/taxes.ts:1`).
  good: The rate is fixed (`src/tax.ts:1`).

citation-line:
  kind: freeform
  files: *tax
  bad: Tax is never rounded (`src/tax.ts:48`).
  good: Tax is never rounded (`src/tax.ts:2`).

citation-ambiguous:
  kind: freeform
  files:
    api/config.ts: export const port = 8080;
    web/config.ts: export const port = 3000;
  bad: The port is fixed (`config.ts:1`).
  good: The port is fixed (`api/config.ts:1`).

citation-absolute:
  kind: freeform
  files: *tax
  bad: The rate is fixed (`/home/sam/shop/src/tax.ts:1`).
  good: The rate is fixed (`src/tax.ts:1`).

citation-quote:
  kind: freeform
  files: *tax
  bad: "`src/tax.ts:1`: `export const rate = loadRate();`"
  good: "`src/tax.ts:1`: `export const rate = 0.2;`"

citation-link:
  kind: freeform
  files: *tax
  bad: See [the rate](src/taxes.ts).
  good: See [the rate](src/tax.ts).

citation-commit:
  kind: freeform
  bad: The rate was changed in commit 9f8e7d6.
  good: The rate was changed in commit a1b2c3d.
  commits: [a1b2c3d]

citation-path:
  kind: report
  files: *tax
  bad: |
    ## Evidence
    File: `src/taxes.ts`
  good: |
    ## Evidence
    File: `src/tax.ts`

citation-stale:
  path: HANDOFF.md
  base: The rate is in `src/rate.ts`.
  baseFiles: { src/rate.ts: "export const rate = 0.2;\n" }
  files: *tax
  changes: [{ status: renamed, previousPath: src/rate.ts, path: src/tax.ts }]
  bad: The rate is in `src/rate.ts`.
  good: The rate is in `src/tax.ts`.
