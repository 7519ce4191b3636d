# Within a statement, these say whether a path or a name is claimed to exist. The nearest one before it decides.
# Letter case does not matter.

# What follows is there.
makes:
  [add, adds, added, create, created, implement, implemented, implements, write, wrote, update, updated, modify,
  modified, edit, edited, extend, extended, define, defined, defines, introduce, introduced, export, exports, exported,
  refactor, refactored, rewrite, rewrote, fix, fixed, build, built, keep, kept, new]
# What follows is gone, until one of `places` or `successors`.
removes:
  [remove, removes, removed, removing, removal, delete, deletes, deleted, deleting, deletion, drop, drops, dropped,
  eliminate, eliminated, retire, retired, strip, stripped, clean up, cleaned up, purge, purged, revert, reverted,
  deprecate, deprecated, uninstall, eliminar, borrar, remover, supprimer, entfernen, удалить, 删除, 刪除, 移除]
# What follows is gone, until one of `successors`.
replaces:
  [rename, renames, renamed, renaming, move, moves, moved, moving, replace, replaces, replaced, replacing, migrate,
  migrated, convert, converted, merge, merged, consolidate, consolidated, split, inline, inlined, relocate,
  relocated, swap, swapped, switch, switched, port, ported, supersedes, archive, archived, old, legacy, former,
  formerly, previous, previously, now-removed, now-obsolete, originally, initially, first draft, earlier draft, was, obsolete,
  unused, dead, stale, 移動, 重命名]
places: [from, in]
successors: [to, into, with, by, now, →, ->, =>, 为, 到]
# What follows is not claimed, to the end of the clause.
denies:
  ["no", not, never, none, neither, nor, without, instead of, rather than, zero, absent, absence, avoid,
  avoids, don't, doesn't, didn't, isn't, cannot, nonexistent, non-existent]
supposes:
  [e.g., eg, for example, for instance, such as, like, similar to, example, if, unless, whether, will, would,
  could, might, consider, optionally, planned, future, later, todo]
# A file after one of these is made or read when the program runs.
runs:
  [generates, generate, generated, generating, creates, creating, writes, writing, written to, outputs, output, produces,
  produce, produced, saves, save, saved, saving, emits, emit, stores, store, stored, persists, persist, persisted,
  reads, reading, loads, load, loading, downloads, download, copies, installs, scaffolds, returns, detects,
  detect, parses, parse, given, when]
# A document after one of these is where the work was described, and not where it was done.
references: [per, see, following, according to]
# Just after a path or a name, these say that it is not there.
gone:
  [removed, deleted, dropped, renamed, moved, replaced, merged, consolidated, inlined, superseded, eliminated, retired,
  archived, deprecated, gone, absent, missing, no longer, not exist, not present, not found, not created, not used, not needed, never,
  delete, remove, deletion, removal, temporary, gitignored, git-ignored, ignored, untracked, not committed, uncommitted,
  generated, auto-generated, optional, if, planned, future, todo, to be, will be, entfernt, gelöscht, 削除, 삭제, 제거]

# Under a first column with one of these titles, a tick approves of a choice.
decisions: [decision, decisions, option, options, alternative, alternatives]

# These may stand between one of `makes` and what is made, or after it.
articles: [a, an, the, new, empty, public, private, async, helper, unit, integration]
file-nouns: [file, module, script, component, page, test, tests, migration]
code-nouns:
  [function, functions, method, methods, class, struct, component, hook, interface, type, enum, trait, test, tests,
  helper, handler, service, module, model, dataclass, exception, fixture]
# In a code span, these may stand before a name.
declarers:
  [export, default, async, await, new, pub, public, private, static, abstract, function, class, def, fn, func, fun,
  const, interface, struct, enum, trait, type]
