slug: ferry
stage: edit
from: checker
to: editor
rewrites: 1
claims:
  - text: The night ferry stops in May.
    sources: [the timetable, the harbour office]
