# The test runners whose output is understood. A config's `tests.runners` has the same format, and adds to it.
# Patterns are regular expressions. Each is tried on every line of output, with its colours and indent removed.

vitest:
  commands: [vitest run, vitest]
  selects: [-t, --testNamePattern, --project, --changed, --shard, --dir, --exclude]
  summary: ['^Tests +\d+ [a-z].*\(\d+\)$']
  failed: ['^Test Files +\d+ failed', '^Errors +\d+ errors?$']
  failing-test: ['^FAIL  +(?:\|\S+\| +)?(?<file>\S+) > (?<name>.+)', '^FAIL  +(?<file>\S+) \[', '^× (?<name>.+?)(?: \d+ms)?$']

jest:
  commands: [jest, react-scripts test]
  selects: [-t, --testNamePattern, --testPathPattern, --testPathPatterns, -o, --onlyChanged, --onlyFailures, --findRelatedTests, --selectProjects, --shard]
  summary: ['^Tests: +(?:\d+ [a-z]+, )*\d+ total$']
  failed: ['^Test Suites: +\d+ failed']
  failing-test: ['^● (?<name>.+ › .+)', '^✕ (?<name>.+?)(?: \(\d+ m?s\))?$', '^FAIL (?<file>\S+\.[cm]?[jt]sx?)\b']
  subset: ['^Ran all test suites (?:matching|with tests|related)']

node:test:
  commands: [node --test, tsx --test]
  selects: [--test-name-pattern, --test-skip-pattern, --test-only, --test-shard]
  summary: ['^[#ℹ] (?:pass|fail|cancelled|skipped|todo) \d+$']
  failing-test: ['^not ok \d+ - (?<name>[^#]+)$', '^✖ (?<name>.+) \([\d.]+ms\)$']
  reports: line-by-line

mocha:
  commands: [mocha]
  selects: [-g, --grep, -f, --fgrep]
  summary: ['^\d+ passing(?: \(\w+\))?$', '^\d+ (?:failing|pending)$']
  # Other tools number their lines too, so this names failures and proves none.
  failure-names: ['^\d+\) (?<name>.+?):?$']
  reports: line-by-line

pytest:
  commands: [pytest, py.test]
  selects: [-k, -m, --lf, --last-failed, --deselect, --ignore, --sw, --stepwise]
  summary: ['^(?:=+ )?(?:\d+ [a-z]+, )*\d+ (?:passed|failed|skipped|deselected|xfailed|xpassed|warnings?|errors?|rerun) in [\d.]+ ?s(?:econds)?\b']
  failing-test: ['^(?:FAILED|ERROR) (?<file>\S+\.py)(?:::(?<name>[^\s\[]+))?', '^(?<file>\S+\.py)::(?<name>[^\s\[]+)\S* FAILED']
  subset: ['\b\d+ deselected\b']
  empty: ['^(?:=+ )?no tests ran in ']

go:
  commands: [go test, gotestsum]
  selects: [-run, -skip, -short]
  passed: ['^ok\s+\S+\s+(?:[\d.]+s|\(cached\))(?!.*\[no tests to run\])', '^--- PASS: ']
  failed: ['^FAIL$']
  failing-test: ['^--- FAIL: (?<name>[^\s/]+)', '^FAIL\s+(?<file>\S+)\s+(?:[\d.]+s|\[(?:build|setup) failed\])']
  empty: ['\[no tests to run\]$']
  unfinished: ['^panic: test timed out', ': directory not found$']
  reports: part-by-part

cargo:
  commands: [cargo test]
  selects: [-p, --package, --lib, --test, --bin, --doc, --skip, --ignored]
  summary: ['^test result: (?:ok|FAILED)\. ']
  failed: ['^error: test failed, to rerun', '^error: could not compile `[^`]+` \((?:lib |bin "[^"]+" )?test']
  failing-test: ['^test (?<name>\S+) \.\.\. FAILED$', '^---- (?<name>\S+) stdout ----$']
  subset: ['; [1-9]\d* filtered out']
  reports: part-by-part

rspec:
  commands: [rspec]
  selects: [-e, --example, -t, --tag, --only-failures, --next-failure]
  summary: ['^\d+ examples?, \d+ failures?']
  failing-test: ['^rspec (?<file>[^\s:\[]+)\S* # (?<name>.+)']

dotnet:
  commands: [dotnet test]
  selects: [--filter]
  summary:
    - '^(?:Passed|Failed)! +- Failed: '
    - '^Test summary: total: '
    - '^(?:Passed|Failed|Skipped): \d+$'
    - '^(?:succeeded|failed|skipped): \d+$'
  failed: ['^Test Run Failed\.$', '^Test run summary: Failed!']
  failing-test: ['^Failed (?<name>[\w.]+)(?:\(.*\))? \[[<\d]', '^failed (?<name>[\w.]+) \(\d']
  reports: part-by-part

maven:
  commands: [mvn, mvnw]
  goals: [test, verify, package, install, integration-test, "surefire:test"]
  selects: [-Dtest, -Dit.test, -Dgroups, -pl, --projects]
  # A line with `Time elapsed` counts one class, which the summary counts again.
  summary: ['^(?:\[[A-Z]+\] )?Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?$']
  failed: ['^\[ERROR\] Failed to execute goal .* There are test failures']
  failing-test:
    - '^(?:\[ERROR\] )?(?<name>\w+)\((?<file>[\w.$]+)\) +Time elapsed: .* <<< (?:FAILURE|ERROR)!'
    - '^\[ERROR\] (?<file>[\w.$]+)\.(?<name>\w+)(?: --)? +Time elapsed: .* <<< (?:FAILURE|ERROR)!'
  failure-names: ['^\[ERROR\]   (?<file>\w+)\.(?<name>\w+):\d+ ']
  reports: part-by-part

gradle:
  commands: [gradle, gradlew]
  goals: [test, check, build]
  selects: [--tests]
  summary: ['^\d+ tests? completed, \d+ failed']
  passed: ['^BUILD SUCCESSFUL in ']
  failed: ['^(?:> )?There were failing tests\.', '^(?:> Task )?\S*:test FAILED$']
  failing-test: ['^(?<file>[\w.$]+) > (?<name>.+?)(?:\(\))? FAILED$']
