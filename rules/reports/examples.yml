token-budget:
  kind: continuation
  config: "kinds: { continuation: { rules: { token-budget: { max: 10 } } } }"
  bad: As was mentioned in the first part of this report, the cache never expires.
  good: The cache never expires.
truncated:
  kind: report
  bad: The third finding concerns [TRUNCATED]
  good: The third finding concerns the cache.
title:
  kind: report
  bad: "## Cache review"
  good: "# Cache review"
required-fields:
  kind: report
  bad: |
    **Generated**: 2026-03-02T10:00:00Z
    **Task**: CACHE-7
  good: |
    **Generated**: 2026-03-02T10:00:00Z
    **Agent**: reviewer
    **Task**: CACHE-7
timestamp:
  kind: report
  bad: "**Generated**: March 2, 2026 10:00 UTC"
  good: "**Generated**: 2026-03-02T10:00:00Z"
agent-author:
  kind: report
  author: review-bot[bot]
  config: 'rules: { agent-author: { authors: { reviewer: ["review-bot[bot]"] } } }'
  bad: "**Agent**: release-manager"
  good: "**Agent**: reviewer"
required-sections:
  kind: handover
  bad: |
    ## Essential Context
    The cache never expires.
    ## Pending Tasks
    ## Blockers
    None.
  good: |
    ## Essential Context
    The cache never expires.
    ## Pending Tasks
    Add an expiry time.
    ## Blockers
    None.
placeholder:
  kind: report
  bad: "**Agent**: [agent-name]"
  good: "**Agent**: reviewer"
summary-sentences:
  kind: report
  bad: |
    ## Summary
    Reviewed the cache in v1.2.3, e.g. `cache.ts`.
  good: |
    ## Summary
    Reviewed the cache in v1.2.3, e.g. `cache.ts`. Entries never expire.
summary-length:
  kind: report
  config: "rules: { summary-length: { max: 45 } }"
  bad: |
    ## Summary
    Reviewed the whole of the cache. Entries never expire.
  good: |
    ## Summary
    Reviewed the [cache](https://example.com/cache). Entries never expire.
summary-code:
  kind: report
  bad: |
    ## Summary
    ```js
    entries.set(key, value);
    ```
  good: |
    ## Summary
    `entries.set` takes no expiry time.
recommendation-verb:
  kind: report
  bad: |
    ## Recommendations
    An expiry time would be nice.
  good: |
    ## Recommendations
    Add an expiry time.
recommendation-priority:
  kind: report
  bad: |
    ## Recommendations
    - [P1] Add an expiry time.
    - Remove the key list.
  good: |
    ## Recommendations
    - [P1] Add an expiry time.
    - [P3] Remove the key list.
recommendation-length:
  kind: report
  bad: |
    ## Recommendations
    Add an expiry time.
  good: |
    ## Recommendations
    Add an expiry time of ten minutes to each entry in the session cache,
    so that the keys of signed-out users are dropped.
recommendation-vague:
  kind: report
  bad: |
    ## Recommendations
    Improve performance.
  good: |
    ## Recommendations
    Add an index on `orders.customer_id`.
recommendation-effort:
  kind: report
  config: "rules: { recommendation-effort: warning }"
  bad: |
    ## Recommendations
    Add an expiry time.
  good: |
    ## Recommendations
    Add an expiry time (2 hours).
evidence-required:
  kind: report
  bad: |
    ## Evidence
    Everything works.
  good: |
    ## Evidence
    `npm test`: 41 passed.
evidence-reasoning:
  kind: report
  bad: |
    ## Evidence
    No expiry, unbounded growth.
  good: |
    ## Evidence
    No expiry → unbounded growth.
claim-evidence:
  kind: report
  bad: "**Claim**: The suite is green."
  good: |
    **Claim**: The suite is green.
    **Evidence**: `npm test`: 41 passed.
unsupported-guess:
  kind: report
  bad: |
    ## Summary
    The leak is probably in the cache.
  good: |
    ## Summary
    The leak is in the cache. The queue was not checked.
clarify-marker:
  kind: clarification-request
  bad: May entries expire?
  good: "[CLARIFY: May entries expire?]"
clarify-options:
  kind: clarification-request
  bad: "[CLARIFY: May entries expire?]"
  good: |
    [CLARIFY: May entries expire?]
    Options: (a) never; (b) after ten minutes.
answer-marker:
  kind: clarification-answer
  bad: After ten minutes.
  good: "[ANSWER: After ten minutes.]"
