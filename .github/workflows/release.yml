name: Release

on:
  push:
    tags: ["v*"]
  # A run that is started by hand builds and tests everything, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v6
        with: { distribution: temurin, java-version: 17, cache: maven }
      - if: runner.os != 'Windows'
        run: ./test
      - if: runner.os == 'Windows'
        shell: cmd
        run: .\mvnw.cmd -B -ntp verify

  package:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v6
        with: { distribution: temurin, java-version: 17, cache: maven }
      - uses: actions/setup-node@v7
        with: { node-version: 24 }
      - uses: mamba-org/setup-micromamba@v3
        with: { micromamba-binary-path: /usr/local/bin/micromamba, init-shell: none }
      - run: |
          jdk=$(releng/windows-jdk)
          ./mvnw -B -ntp package -DskipTests -Dwindows.jdk="$jdk"
      - working-directory: vscode
        run: npm ci && npm test && npm run package
      - name: Collect the downloads, which must all have one version, and that of the tag if there is one
        run: |
          version=$(node -p "require('./vscode/package.json').version")
          if [ "$GITHUB_REF_TYPE" = tag ]; then version=${GITHUB_REF_NAME#v}; fi
          mkdir downloads
          cp "releng/org.cws.dsl.windows/target/cws-$version-windows.zip" "org.cws.dsl.cli/target/cws-$version.zip" \
            "org.cws.dsl.updatesite/target/cws-updatesite-$version.zip" "vscode/target/cws-$version.vsix" downloads
      - uses: actions/upload-artifact@v7
        with: { name: downloads, path: downloads }
      - uses: actions/upload-pages-artifact@v5
        with: { path: org.cws.dsl.updatesite/target/repository }

  try-on-windows:
    needs: package
    runs-on: windows-2025
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v8
        with: { name: downloads }
      - run: |
          unzip -q cws-*-windows.zip
          home=$(basename cws-*-windows.zip -windows.zip)
          "$home/cws.exe" build "$home/examples"

  publish:
    if: github.event_name == 'push'
    needs: [test, try-on-windows]
    runs-on: ubuntu-24.04
    permissions: { contents: write, pages: write, id-token: write }
    environment:
      name: github-pages
      url: ${{ steps.site.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with: { name: downloads, path: downloads }
      - id: site
        uses: actions/deploy-pages@v5
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          SITE: ${{ steps.site.outputs.page_url }}
        run: gh release create "$GITHUB_REF_NAME" downloads/* --notes "The update site for Eclipse is $SITE"
