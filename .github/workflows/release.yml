# Releases the default branch as the version in package.json. See docs/contributing.md.
name: Release

on:
  workflow_dispatch:

permissions: {}

concurrency: release

jobs:
  # The only job that runs the dependencies' code, so it may write nothing.
  check:
    name: Check
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
    outputs:
      version: ${{ steps.version.outputs.version }}
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-node@49933ea5288caeca8642d1e84afbd3f7d6820020 # v4.4.0
        with:
          node-version: "20.20"
      - name: Read the version
        id: version
        run: |
          refuse() { echo "::error::$1"; exit 1; }
          version=$(node --print 'require("./package.json").version')
          [[ $GITHUB_REF == "refs/heads/$DEFAULT_BRANCH" ]] || refuse "This is $GITHUB_REF. Release from $DEFAULT_BRANCH."
          [[ $version =~ ^[0-9]+\.[0-9]+\.[0-9]+$ ]] || refuse "package.json has version $version. Give three numbers, as in 1.2.0."
          grep -qxF "## $version" CHANGELOG.md || refuse "CHANGELOG.md has no heading \"## $version\". Add that section."
          echo "version=$version" >> "$GITHUB_OUTPUT"
        env:
          DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
      - run: npm ci --no-audit --no-fund
      - name: Check that dist/ is built from this source
        run: npm run bundle -- --check
      - name: Check that the image builds and starts
        run: |
          docker build --tag castle .
          docker run --rm castle node cli.js --version

  tag:
    name: Tag
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write # push the tags
    env:
      VERSION: ${{ needs.check.outputs.version }}
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      # Only the major tag is forced. If another commit has this version's tag, git refuses both.
      - name: Tag the version and move the major tag
        id: push
        run: |
          git -c 'credential.helper=!gh auth git-credential' push --atomic origin \
            "HEAD:refs/tags/v$VERSION" "+HEAD:refs/tags/v${VERSION%%.*}"
        env:
          GH_TOKEN: ${{ github.token }}

  # After the tag, so that a version's image is never replaced by another commit's.
  image:
    name: Publish the App's image
    needs: [check, tag]
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
      packages: write # push to ghcr.io
    env:
      VERSION: ${{ needs.check.outputs.version }}
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - name: Build and push
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}"
          docker build --tag "$image:$VERSION" --tag "$image:${VERSION%%.*}" \
            --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" \
            --label "org.opencontainers.image.revision=$GITHUB_SHA" .
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$TOKEN"
          docker push --all-tags "$image"
        env:
          TOKEN: ${{ github.token }}
