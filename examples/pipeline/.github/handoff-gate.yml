documents:
  - { files: "stories/*.yml", kind: story }

kinds:
  story:
    description: Where one news story stands, and who has it next.
    schema: .github/story.json
    constants:
      passes_to: { reporter: [checker], checker: [reporter, editor], editor: [reporter, publisher] }
      max_rewrites: 3
    rules:
      stage-order:
        stages: [pitch, draft, [fact_check, legal], edit, published]
        anytime: [spiked]
        back-if: doc.rewrites > base.rewrites
      story-route:
        use: one-of
        value: doc.to
        values: "{{ passes_to[?doc.from].orValue([]) }}"
        because: "{{ doc.from }} does not pass stories to them."
      story-draft:
        use: file-exists
        if: "'fact_check' in reached"
        files: /drafts/{{ doc.slug }}.md
      story-sources:
        use: assert
        for: { claim: doc.claims }
        if: "'edit' in reached"
        that: size(claim.sources) >= 2
        message: The claim {{ claim.text }} has fewer than two sources.
        fix: Find another source, or cut the claim.
      story-rewrites:
        use: assert
        that: doc.rewrites <= max_rewrites || doc.stage == 'spiked'
        message: The story has had {{ doc.rewrites }} rewrites.
        fix: Spike it after {{ max_rewrites }}.
      story-count: { use: assert, that: doc.rewrites >= base.rewrites, message: The count of rewrites fell. }
      story-slug:
        use: assert
        group: doc.slug
        that: size(siblings) == 0
        at: doc.slug
        message: "{{ pathOf(siblings[0]) }} has the same slug."
        fix: Give each story its own.
