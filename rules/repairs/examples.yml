evidence-dropped:
  kind: freeform
  files:
    src/tax.ts: |
      export const rate = 0.2;
      export const taxOn = (net) => net * rate;
  rejected: Tax is never rounded (`src/tax.ts:48`).
  bad: Tax is never rounded (`src/tax.ts`).
  good: Tax is never rounded (`src/tax.ts:2`).
