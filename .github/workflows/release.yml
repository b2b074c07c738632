name: Release

on:
  push:
    tags: ["v*"]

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
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 17, cache: maven }
      - if: runner.os != 'Windows'
        run: ./test
      - if: runner.os == 'Windows'
        shell: cmd
        run: .\mvnw.cmd -B -ntp verify

  package:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 17, cache: maven }
      - uses: actions/setup-node@v4
        with: { node-version: 20 }
      - uses: mamba-org/setup-micromamba@v2
        with: { micromamba-binary-path: /usr/local/bin/micromamba, init-shell: none }
      - run: |
          jdk=$(tools/windows-jdk)
          ./mvnw -B -ntp package -DskipTests -Dwindows.jdk="$jdk"
      - working-directory: vscode
        run: npm ci && npm test && npm run package
      - name: Collect the downloads, which must have the tag's version
        run: |
          version=${GITHUB_REF_NAME#v}
          mkdir downloads
          cp "org.cws.dsl.windows/target/cws-$version-windows.zip" "org.cws.dsl.cli/target/cws-$version.zip" \
            "org.cws.dsl.updatesite/target/cws-updatesite-$version.zip" "vscode/target/cws-$version.vsix" downloads
      - uses: actions/upload-artifact@v4
        with: { name: downloads, path: downloads }
      - uses: actions/upload-pages-artifact@v3
        with: { path: org.cws.dsl.updatesite/target/repository }

  try-on-windows:
    needs: package
    runs-on: windows-latest
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v4
        with: { name: downloads }
      - run: |
          unzip -q cws-*-windows.zip
          home=cws-${GITHUB_REF_NAME#v}
          "$home/cws.exe" build "$home/examples"

  publish:
    needs: [test, try-on-windows]
    runs-on: ubuntu-latest
    permissions: { contents: write, pages: write, id-token: write }
    environment:
      name: github-pages
      url: ${{ steps.site.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with: { name: downloads, path: downloads }
      - id: site
        uses: actions/deploy-pages@v4
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          SITE: ${{ steps.site.outputs.page_url }}
        run: gh release create "$GITHUB_REF_NAME" downloads/* --notes "The update site for Eclipse is $SITE"
