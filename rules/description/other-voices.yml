# What other bots add to a pull request's description. Each pattern is a regular expression
# that matches within one line, in any letter case. A passage runs from `from` to the next `to`,
# or to the end of the description.
- { from: "<!-- *(?:this is an )?auto-?generated", to: "<!-- *end of auto-?generated" }
- { from: "<!-- *cursor_summary", to: "<!-- */cursor_summary" }
- { from: "<!-- *greptile_comment", to: "<!-- */greptile_comment" }
- { from: "<!-- *ellipsis_hidden", to: "<!-- *ellipsis_hidden" }
- { from: "<!-- *korbit ai pr description start", to: "<!-- *korbit ai pr description end" }
- { from: "<!-- *pr_agent_summary_start", to: "<!-- *pr_agent_summary_end" }
- { from: "<!-- *devin-review-badge-begin", to: "<!-- *devin-review-badge-end" }
# Copilot's cloud agent quotes the prompt that it was given, and GitHub adds tips.
- { from: "<!-- *start copilot (?:coding agent|original prompt)" }
- { from: "<summary> *original prompt *</summary>", to: "^ {0,3}</details>" }
- { from: "^#{1,4} +\\**summary by \\w", to: "^#{1,2} (?! *\\**summary by )" }
# PR-Agent keeps the author's text above this heading.
- { from: "^#{1,4} +\\*\\*PR Type\\*\\*" }
