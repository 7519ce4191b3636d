# How a shell command is recognised as a test run. The runners themselves are in runners.yml.

# These run the command that follows them.
wrappers:
  [npx, bunx, pnpx, npm exec, pnpm exec, pnpm dlx, yarn exec, yarn dlx, bundle exec, uv run, uvx, poetry run, pipenv run,
   pdm run, hatch run, conda run, pixi run, python -m, python3 -m, py -m, coverage run, mise exec, mise x, nix develop, corepack, rtk,
   env, time, timeout, gtimeout, nice, sudo, nohup, stdbuf, exec, xvfb-run, cross-env, dotenv, c8, nyc, do, then, else, if, "{", "!"]
shells: [sh, bash, zsh, pwsh, powershell]
# These run a script, whose name says whether it runs tests.
interpreters: [node, tsx, python, python3, ruby, sh, bash, zsh, pwsh]
# These run their command in another place, so it is a run only if its output says so.
containers: [docker run, docker exec, docker compose run, docker compose exec, docker-compose run, docker-compose exec, podman run]

task-runners:
  [npm run-script, npm run, npm, pnpm run, pnpm, yarn run, yarn, bun run, bun, deno task, make, just, task, mise run, mise, rake,
   turbo run, turbo, nx run-many, nx run, nx, lerna run, composer, poe, invoke, mage, uv run, hatch run, pdm run, pixi run]
# A task or a script with one of these in its name runs tests, unless it also has one of `other-tasks`.
test-tasks: [test, tests, t, runtests, spec, specs, unit, e2e, integration, check, checks, ci, verify, validate, coverage, cov, all]
other-tasks: [lint, format, fmt, type, types, typecheck, build, install, clean, log, logs, show, print, report, list, gen, generate, setup]
# The task runners' own commands, which start no task.
built-in-tasks: [npm ci, npm i, npm add, npm view, npm info, npm ls, npm init, npm uninstall, pnpm add, pnpm i, yarn add, bun add]
# A task whose name has only these words runs every test, as does a run of one of `whole-targets`.
whole-tasks: [test, tests, t, runtests, spec, specs, check, checks, ci, verify, validate, coverage, cov, all, run, once, race, verbose]
whole-targets: [., ./..., "...", test, tests, spec, src]

# Runners whose output is not understood. So is any `PROGRAM test`, such as `bazel test`.
other-runners:
  [php artisan test, python manage.py test, python3 manage.py test,
   tox, nox, unittest, phpunit, pest, ctest, ava, tap, jasmine, karma, cypress run, cargo nextest, bats, behave, cucumber, ginkgo, prove]

# These run no tests, whatever follows them. The first list prints files, which may be old logs.
printers: [cat, head, tail, less, more, bat, grep, egrep, rg, sed, awk, tac, type, Get-Content]
ordinary: [ls, cd, pwd, echo, printf, git, gh, find, fd, tree, mkdir, rmdir, rm, cp, mv, touch, wc, du, stat, file, which, man, diff, chmod, tee, pushd, for, export]
logs: [.log, .txt, .out, .output, .tap]
# Tests that run between two of these ran on other code.
code-switches: [git stash, git checkout, git switch, git bisect]

# With one of these, a runner runs nothing.
idle-flags: [--help, -h, --version, --collect-only, --co, --listTests, --list-tests, --list, -list, --no-run, --dry-run, -DskipTests, -Dmaven.test.skip]
# These select a package of a workspace, and these run every package in turn.
package-flags: [--workspace, --filter, -F]
every-package: [-r, --recursive, --workspaces, -ws, turbo, nx, lerna]
# These say which folder to run in.
folder-flags: [-C, --prefix, --cwd, --directory]
# The word after one of these is its value, even if it looks like a path.
value-flags:
  [-c, --config, -f, --file, -o, -p, -r, --require, --import, --loader, --reporter, --test-reporter, --outputFile, --junitxml, --junit-xml,
   --cov, --cov-report, --rootdir, --manifest-path, -coverprofile, -coverpkg, --env-file, --results-directory, --logger, --settings]
# These take no value, so the word after one selects tests.
switches: [-v, -vv, -q, -x, -s, -i, --run, --verbose, --quiet, --silent, --coverage, --runInBand, --ci, --release, --offline, -race, -cover, --if-present, --no-install, -y, --yes]

# What task runners and `grep -n` put before a line of output.
line-prefixes: ['[@\w./-]+:test[\w:-]*: ', '[\w./-]+ test[\w:-]*: ', '[\w.-]+ +\| ', '\[(?![A-Z]+\])[\w:.-]+\] ', '\d+[:-]']

# The words beside the numbers in a runner's summary.
counts:
  passed: [passed, passing, pass, succeeded]
  failed: [failed, failing, fail, failures, failure, errors, error, cancelled]
  skipped: [skipped, pending, ignored, todo, xfailed, excluded]
  total: [total, tests run, tests completed, test completed, examples, example, tests, test]

# A change to a file with one of these endings does not make a run stale. Nor does a change to a document.
not-code: [.md, .markdown, .mdx, .rst, .adoc, .log, .out, .lcov, .info, .pyc, junit.xml, results.xml, .coverage]
not-code-folders: [.claude/, .codex/, .cursor/, .gemini/]
