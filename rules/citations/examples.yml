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
