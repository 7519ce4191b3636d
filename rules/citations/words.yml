# The words around a citation that change how it is read.
# Each entry is a regular expression, unless its comment says plain names.

# After a name, these call it a project.
projects: [repo, repository, project, codebase, library]

# Plain names of the header field that records a document's commit.
commitFields:
  [
    git commit, commit, commit sha, commit hash, head commit, head sha, head, base commit, revision, sha
  ]

# These call the id after them a commit.
commitLeads:
  [
    'commits?(?:[ _-]?(?:id|hash|sha)(?:e?s)?)?', 'committed(?: as| in)?',
    '(?:fixed|merged|landed|introduced) in', 'git (?:show|revert|cherry-pick)', 提交, コミット
  ]

# These say that a commit is another project's.
foreignCommit: [upstream, submodule, vendored, fork, pinned, their, 'other repo\w*']

# "Line" and "lines", in the languages that reports are commonly written in.
line:
  [
    'lines?', 'line\(s\)', 'ln\.?', 'll?\.', 'zeilen?', 'z\.', 'l[ií]neas?', 'lignes?', 'linhas?',
    'rig[ah]e?', 'regels?', 'lini[aei]', 'rad(?:er)?', satır, dòng, baris, 'строк[аиех]{0,2}', 'стр\.',
    'рядк?[ои]к?', '行号?', 라인, 줄
  ]

# Between the two ends of a range.
rangeJoiners: [to, through, bis, à]

# Between two ranges.
listJoiners: [and, '&', und, et, 'y']

# After "a.ts:12, 3" these show that the 3 is a line, and not the start of "3 tests pass".
listEnders: [and, in, of, for, with, und, et, 'y', 行]

# These make a line number approximate.
hedges: [around, near, about, 'approx\.?', circa, 'ca\.', starting at, from]

# Between a path and its line: "a.ts at line 3".
pathToLine: [at, 'on', in, en, na, à la, a la, en la, na linha, ab, в, на, 的, の, 中]

# Between a line and its path: "line 3 of a.ts".
lineToPath: [in, of, de, del, von, der, dans, du, em, di, в]

# A column, field or property that holds a path.
fileKeys: ['files?', path, location, source, datei, archivo, fichier, arquivo, файл, 文件, ファイル, 파일]

# A column or field of lines that may hold a file's length instead.
pluralLineKeys: [lines, zeilen, 'l[ií]neas', lignes, linhas, righe, regels, 'строки?']

# Plain names of the properties that hold quoted code, a first line and a last line.
quoteKeys: [code, snippet, quote, symbol]
lineProperties: [line, lines, line_number, lineNumber, line_range, start_line, startLine, line_start]
endProperties: [end_line, endLine, line_end]

# In "imports `b.ts` (line 3)" the line may be the importer's.
actsOn:
  [
    launches, spawns, executes, opens, copies, uploads, generates, 'imports?', imported, calls, uses, reads,
    loads, writes, creates, references, requires, includes, runs
  ]

# Stems of verbs that do the same with a preposition: "loaded from `b.ts` (line 3)".
flows:
  [
    import, export, load, read, call, writ, sav, pass, rout, link, point, redirect, delegat, dispatch, fetch,
    deriv, sourc, wir, 'sen[dt]', cop, mount, inject, serv
  ]
flowPrepositions: [from, 'to(?: \w+)?', into, with, for]

# After these a path starts a clause of its own.
clauseOpeners: [but, see, in, inside, within, at, per]

# These give a data file as a place too: "Updated `a.json` line 3".
givesPlace:
  [
    in, inside, at, see, per, 'chang(?:e|ed)', 'updat(?:e|ed)', 'edit(?:ed)?', 'modif(?:y|ied)', 'fix(?:ed)?',
    'add(?:ed)? [^.;|]{0,60}to', 'remov(?:e|ed) [^.;|]{0,60}from', evidence from
  ]

# Unless one of these comes first: "`total()` looks for it in `a.json` (line 3)".
looksIn: ['look(?:s|ed)?', 'search(?:es)?', finds, stores, saves, writes, records, caches, checks, expects, puts]

# A word that ends in "s" before a path is taken for a verb, except these.
notVerbs: [was, has, its, files, lines, changes, updates, tests, edits, fixes, refers, points, details, besides, towards]

# What follows these is sample text.
sampleLeads: ['(?<!for )\bexample', '\bformat', '\blooks? like']

# What follows these is sample text if the sentence is about notation, or the name is made up.
instanceLeads: ['e\.g\.', for example, such as, like]
notation: [format, syntax, notation, 'cit(?:e|ation)', reference, link, path, line number, 'file:line']
madeUpNames: [foo, bar, baz, file, example, sample, some, my, '[a-z]\.']

# A heading, column or key over code that is still to be written.
proposalTitles:
  [
    propos, suggest, replacement, missing code, 'to (?:be )?add', 'add (?:th(?:is|ese)|the following)\b'
  ]

# A table cell that says the same of its row.
absentCells: [missing, absent, 'to ?do', add, insert]

# Between code and its citation: "`x` function is defined at a.ts:3".
codeNouns:
  [
    function, method, class, helper, call, constant, field, type, interface, struct, enum, hook, component,
    check
  ]
codeParticiples: [defined, declared, found, called, used]

# Between a citation and the code that is there.
quotingVerbs: [is, has, contains, reads, says, shows, defines, declares]

# Between a citation and code that it only uses.
usingVerbs: [calls, uses, returns, throws, raises, exports, imports]

# With one of these before the verb, the sentence reports the code that was written there.
reportsChange: [now]

# So do these, in "changed a.ts:3 to `x`".
changedTo: [changed, updated, rewrote, corrected]

# In "a.ts:3 - caller of `x`" the code is not the citation's.
detachingPrepositions: [in, of, for, by, from, to, with, via]

# After "`x` (a.ts:3)" these criticise the code, which is there all the same.
criticism: [does not, doesn't, never, lacks, ignores, has no, should, must, needs]

# "The limit checked by `x()` (a.ts:3)" cites the limit, and "a.ts:3: `x()` reads this" what is read.
governsCode: [to, by, from, with, for, of, in, than]
pointsBack: [this, these, here]

# The cited lines do without the code after these.
excludesCode: ['bypass(?:es)?', 'forg[eo]ts?', 'skips?', 'omits?', outside]

# After a number, these show that `LIMIT = 10MB` is a description and no copy of the code.
units: ['[KMG]i?B', k, ms, s, sec, seconds, min, minutes, h, hours, days]

# These end what a sentence says of the code before them.
endsClause: [so that, so, because, ', and', ', which', ', no', 'before(?= \w+ing)', 'instead of(?= \w)']

# The text is about code that is absent, gone or only wished for.
notAsItStands:
  [
    'no', not, 'ignor\w+', never, without, missing, 'lacks?', absent, '\w+n''t', 'remov\w+', 'delet\w+',
    'drop(?:ped)?', 'renam\w+', 'replac\w+', 'eliminat\w+', instead, should, must, 'needs?', would, could,
    will, was, were, old, 'previous(?:ly)?', 'former(?:ly)?', 'propos\w+', 'suggest\w+', 'recommend\w+',
    before, example, 'e\.g', like, todo, '(?:is|are) (?:skipped|bypassed|omitted)', 'reproduc\w+', do what,
    'too(?! \w)'
  ]

# These hold one of those words, or of the next lists', and still say that the code is there.
affirmed:
  [
    '(?:was|were) (?:added|fixed|implemented|introduced|updated|created|written)', no longer,
    '(?:fixed|added|restored|implemented) (?:(?:the|an?) )?(?:missing|old)', '(?:we|they|i|now) (?:now |also )?use',
    '(?:replac|renam)ed (?:\w+ ){0,4} *(?:with|by|to)', '(?:the|this|our|my) (?:fix|change|update)'
  ]

# As orders these ask for code. Elsewhere in a sentence they do so only in a plan, as the `planned` words do.
changes: [add, change, use, fix, insert, update, extend, mirror]
planned: [new, after, pattern]
proposalLabels: [after, new, new code]

# These make the verb after them an order or an intention.
intends: [will, should, must, 'needs? to', 'plans? to', going to, then, first, and, please, '[a-z]+''ll']

# An order to write the file that follows, unless one of the `sourcePrepositions` comes between.
creates: [create, scaffold, '(?:add|write|build|make) (?:an? |the )?new (?:file|module|component|script|test file)']
sourcePrepositions: [from, like, using, 'on', with, of, per, see]

# The same, directly before the path.
addsFile: [add, write, generate]

# After a path, these say the same.
toBeCreated: ['(?:is )?to be (?:created|added|written)', '(?:will|should|must) be (?:created|added|written)', to create, does not exist yet]

# In a plan these propose a file too: before its path, after it, and over a list of paths.
plansFile:
  [
    build, implement, introduce, new, 'new (?:file|module|component|test)', test,
    '(?:move|rename|copy|extract|split)\b.{1,160} (?:to|into|as)', '(?:implement|write|define)\b[^.;]{1,100} in'
  ]
callsNew: [a new, 'new (?:file|module|component|test)', creates, adds, generates]
newMarks: [new, new file, create, to create]
newFileTitles: [new files, 'files? to (?:be )?(?:create|add)d?', to create]

# In a plan, these put a citation in the future: earlier in its sentence, and straight after it.
foresees:
  [
    '(?:when|once) (?:done|finished|complete)', afterwards, 'after (?:this|the) (?:change|step|task|edit)', 'after this(?=,)',
    '(?:will|should) (?:then |now )?(?:be|live|appear|land|end up) (?:at|on|in)'
  ]
foreseen: ['(?:will|should|must) (?:then |now )?(?:be|hold|contain|have|read|become)']

# A ticked task with one of these cites what is gone, unless it says where the code arrived.
removes:
  [
    'remov(?:e[ds]?|al)', 'delet(?:e[ds]?|ion)', 'drop(?:ped)?', 'move[ds]?', 'rename[ds]?', 'extract(?:ed)?',
    'replace[ds]?', 'inlined?', 'retired?', 'eliminated?', split, formerly, previously, gone
  ]
arrives: [to, into, with, by, now]
pointsToEvidence: [see, evidence, verified, confirmed]

# Between a package's name and a file of it.
packages: [package, library, crate, gem, module, source, dependency, internals, sdk]

# After a name, these say that it is someone else's, even if no manifest lists it.
libraries: [library, crate, gem]

# Header keys, in lower case and without spaces, that name the repository which a document is about.
repositoryKeys: ['(?:source)?(?:repo(?:sitory)?|codebase)(?:name|url|path)?']
# These do so only with a URL or a folder outside the checkout.
projectKeys: ['project(?:root|path|url|folder|directory)?', target]
targetKeys:
  [
    '(?:target|other|external|subject|implementation)(?:repo(?:sitory)?|project|codebase)(?:name|url|path|root)?',
    '(?:repo(?:sitory)?|project|codebase)(?:under(?:review|study|test|analysis)|analy[sz]ed|reviewed|studied)'
  ]

# Sentences that do the same. NAME stands for the repository.
aboutRepository:
  [
    'this \w+ (?:is about|is for|describes|covers|concerns|targets|applies to) (?:the |a different |another )?(?:repo(?:sitory)?,? (?:at )?NAME|NAME repo)',
    '(?:paths|files|citations)(?: below| here)? (?:are relative to|are in|refer to) (?:the )?(?:repo(?:sitory)? (?:at )?NAME|NAME repo|(?=\W?(?:~|\.\.)/)NAME)',
    '(?:all|this) (?:work|changes?|code) (?:happens?|lives?|belongs?|is done|takes? place|goes) in (?:the )?(?:repo(?:sitory)? (?:at )?NAME|NAME repo)',
    '(?:analysis|review|audit|study) of (?=\W?https://github\.com/[\w.-]+/[\w.-]+/?(?![\w./-]))NAME'
  ]
thisRepository: [this, current, same, here, none, 'n/a', tbd, unknown, local]

# In brackets at the start of a task, these make it a reviewer's finding, as in BMAD's stories.
reviewTags: ['(?:AI|Code)?[ -]?Review']

# Directly before a citation in a task, these make it the place of the old code.
fixes: [fix, refactor, simplify, rewrite, replace, extract]
