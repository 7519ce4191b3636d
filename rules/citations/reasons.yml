about: References to files, lines and commits, in every kind.
rules:
  citation-file: A reader takes a path with a line number as proof that the author looked.
  citation-line: Lines past the end of a file were never read, so the statement that rests on them is a guess.
  citation-quote: A quote that is not at the cited lines sends the reader to the wrong code, or was made up.
  citation-ambiguous: The reader has to guess which of several files is meant.
  citation-absolute: A path on the author's disk opens nothing on anyone else's.
  citation-link: The next agent follows links, and a dead one costs it a search.
  citation-commit: A commit id looks like hard evidence, and is easy to make up.
  citation-path: A file that is offered as evidence must be there to be opened.
  citation-stale: Every new session believes a living document, long after the file that it names has gone.
