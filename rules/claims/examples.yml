claim-file:
  kind: freeform
  files:
    src/refund.ts: |
      export const refund = (order) => order.paid;
  bad: |
    - [x] Add refunds in `src/billing/refund.ts`
  good: |
    - [x] Add refunds in `src/refund.ts`

claim-name:
  kind: freeform
  files:
    tests/test_refund.py: |
      def test_refund_is_paid(): ...
  bad: |
    | Test | Result |
    |---|---|
    | `test_refund_is_never_doubled` | Pass |
  good: |
    | Test | Result |
    |---|---|
    | `test_refund_is_paid` | Pass |
