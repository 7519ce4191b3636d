# What a name's own words say of it, where the sentence around it does not say that it is code.

# A function's name starts with one of these. A key's or a variable's seldom does.
verbs:
  [accept, acquire, add, advance, aggregate, allow, analyze, append, apply, approve, assemble, assert, assign, attach,
  authenticate, authorize, backfill, begin, bind, build, calc, calculate, call, can, cancel, capture, check, choose, clamp,
  classify, clean, cleanup, clear, clone, close, collect, combine, compare, compile, complete, compose, compute,
  configure, confirm, connect, consume, convert, copy, create, decide, decode, decrypt, delete, derive, describe,
  deserialize, destroy, detach, detect, determine, disable, disconnect, discover, dispatch, do, download, draw, drop, emit,
  enable, encode, encrypt, enqueue, enforce, enrich, ensure, escape, estimate, evaluate, exec, execute, expand, export,
  extract, fetch, fill, filter, finalize, find, finish, flatten, flush, format, from, generate, get, handle, has, hide,
  hydrate, import, infer, ingest, init, initialize, inject, insert, install, invalidate, invoke, is, join, launch, link,
  list, load, locate, log, lookup, make, mark, match, maybe, merge, migrate, mount, move, navigate, needs, new, normalize,
  notify, "on", open, parse, patch, pause, perform, persist, pick, play, poll, populate, prepare, print, process, prune,
  publish, push, put, query, read, rebuild, reconcile, record, redact, refresh, register, reject, release, reload, remove,
  rename, render, reorder, replace, require, reset, resolve, restore, resume, retrieve, retry, revoke, rotate, round, route,
  run, sanitize, save, scan, schedule, search, seed, select, send, serialize, set, setup, should, show, slice, sort, spawn, split,
  start, stop, strip, submit, subscribe, summarize, switch, sync, take, to, toggle, track, transform, translate, trigger,
  trim, truncate, try, unregister, update, upload, upsert, use, validate, verify, visit, wait, walk, watch, with, wrap,
  write]
# These may stand before the verb.
adverbs: [async, auto, batch, bulk, deep, fast, force, hard, lazy, mock, post, pre, quick, re, safe, soft]

# A class's or a component's name ends with one of these. A product's, such as GitHub or TypeScript, seldom does.
class-endings:
  [action, activity, adapter, agent, badge, banner, bar, builder, button, cache, canvas, card, chart, client, command,
  component, config, container, context, controller, cursor, data, dialog, drawer, driver, dto, editor, engine, entity,
  entry, error, event, exception, executor, factory, field, filter, footer, form, fragment, gateway, generator, grid, group,
  guard, handler, header, helper, impl, indicator, info, input, item, job, layout, list, listener, loader, manager, mapper,
  menu, message, middleware, mixin, modal, mode, model, module, monitor, node, options, output, overlay, page, panel,
  params, parser, picker, plugin, policy, processor, props, provider, reader, record, registry, renderer, repo, repository,
  request, resolver, response, result, router, row, runner, scene, scheduler, schema, screen, section, selector, server,
  service, session, settings, sheet, shell, sidebar, state, status, store, system, tab, table, test, tests, toolbar,
  tracker, type, validator, view, viewer, widget, worker, wrapper, writer]

# These products and terms are spelt as code, and are no names without backticks.
products:
  [AppStore, ChromeDriver, CoreData, FileSystem, MasterCard, OpenRouter, OpenStreetMap, OpenTelemetry, OpenZeppelin,
  PlayStore, PowerShell, PullRequest, SendGrid, ServiceWorker, SwiftData, TestContainers, TestFlight, TestPyPI, TestRail,
  WebDriver, WebView, WebWorker, devDependency, devDependencies, peerDependency, peerDependencies]
