name: Release

# Publishing the release v1.2.3 moves the tag v1, which workflows refer to.
on:
  release:
    types: [released]

permissions:
  contents: read

concurrency: release

jobs:
  verify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: The tag names the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - name: dist/ is built from this source
        run: |
          npm ci
          npm run bundle
          test -z "$(git status --porcelain -- dist)"

  tag:
    needs: verify
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - name: Move the major tag, unless a later release has it
        run: |
          major=${GITHUB_REF_NAME%%.*}
          latest=$(git tag --list "$major.*" --sort=-version:refname | grep -v -- - | head -n 1)
          if [ "$latest" = "$GITHUB_REF_NAME" ]; then
            git tag --force "$major" "$GITHUB_SHA"
            git push --force origin "refs/tags/$major"
          fi
