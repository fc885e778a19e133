name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  # The tests know Debian's packages: its fonts, its Mesa, and a Chromium that is no snap.
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: debian:12
      # Tests wait for orphans to end, so something must reap them. Chromium needs more shared memory than 64 MB.
      options: --init --shm-size=2g
    env:
      GOOGLE_MAVEN_URL: ${{ vars.GOOGLE_MAVEN_URL }}
    steps:
      - name: Install Maven and Git
        run: |
          apt-get update -q
          apt-get install -y -q --no-install-recommends ca-certificates git maven
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # The release of the JDK for Windows that .ci/run installs, since this one's jlink reads its modules.
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17.0.15
      # Maven's home is root's, whatever GitHub makes of HOME.
      - uses: actions/cache@v4
        with:
          path: /root/.m2/repository
          key: maven-debian-${{ hashFiles('**/pom.xml') }}
          restore-keys: maven-debian-
      - name: Run every test
        if: env.GOOGLE_MAVEN_URL != ''
        run: |
          install -D .ci/settings.xml /root/.m2/settings.xml
          .ci/run
      - name: Run the tests that need nothing from Google's repository
        if: env.GOOGLE_MAVEN_URL == ''
        run: |
          echo "::warning::The tests that need r8 or androidx are skipped. Set the variable GOOGLE_MAVEN_URL to run them."
          .ci/run --allow-skips

  # These machines have no graphics driver, X server or Wine. Without CI, a test that needs one is skipped by name.
  other:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [windows, macos]
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - id: other-jdk
        uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Run the tests
        env:
          KILN_OTHER_JDK: ${{ steps.other-jdk.outputs.path }}
        run: env -u CI mvn --batch-mode --no-transfer-progress verify -Dkiln.slow
