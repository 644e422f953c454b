# A tag such as v1.2.3 builds every installer and attaches them to a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  PYTHON: "3.11"

jobs:
  linux:
    # The oldest system that the package should run on, since a build needs its builder's C library.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON }}
      - name: The tag names the game's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(PYTHONPATH=engine python -c 'import big2; print(big2.__version__)')"
      - run: .ci/bundle
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/*
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON }}
      - run: choco install nsis --yes --no-progress
      - run: python -m pip install -c constraints.txt -e ".[installers]"
      - run: python -m installers windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/*
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    env:
      MACOS_SIGNING_IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON }}
      - run: python -m pip install -c constraints.txt -e ".[installers]"
      - name: Unlock the signing certificate
        if: env.MACOS_SIGNING_IDENTITY != ''
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE_BASE64 }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          echo "$CERTIFICATE" | base64 --decode >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$PASSWORD" "$keychain"
          security set-keychain-settings -t 7200 "$keychain"
          security unlock-keychain -p "$PASSWORD" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -P "$PASSWORD" -k "$keychain" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain"
      - run: python -m installers macos
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/*
          if-no-files-found: error

  android:
    runs-on: ubuntu-24.04
    env:
      NDK: 28.2.13676358 # r28c
      P4A_RELEASE_KEYALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: |
            3.14
            ${{ env.PYTHON }}
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - name: Install the tools
        run: |
          sudo apt-get update -qq
          grep -hv '^#' .ci/packages.txt installers/linux/packages.txt | xargs sudo apt-get install -y -qq
          sudo apt-get install -y -qq autoconf automake autopoint cmake libffi-dev libltdl-dev libssl-dev libtool zip
          python -m pip install -c constraints.txt -e ".[installers,android]"
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "ndk;$NDK" "platforms;android-36"
          # buildozer looks for the SDK's tools where they used to be.
          ln -sfn "$ANDROID_HOME/cmdline-tools/latest" "$ANDROID_HOME/tools"
      - run: python -m installers.android.rehearsal "$(command -v python3.14)"
      - name: Fetch Qt's wheels for Android
        run: |
          version=$(python -c 'import PySide6; print(PySide6.__version__)')
          for part in pyside6 shiboken6; do
            folder=https://download.qt.io/official_releases/QtForPython/$part
            wheel=$(curl -fsSL "$folder/" | grep -oiE "$part-$version-[a-z0-9._-]*android[a-z0-9_]*aarch64\.whl" | sort -u | tail -n 1)
            curl -fsSL -o "$RUNNER_TEMP/${wheel:?Qt offers no Android wheel of $part $version}" "$folder/$wheel"
            echo "${part^^}=$RUNNER_TEMP/$wheel" >>"$GITHUB_ENV"
          done
      - name: Unpack the signing key
        if: env.P4A_RELEASE_KEYALIAS != ''
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
        run: |
          echo "$KEYSTORE" | base64 --decode >"$RUNNER_TEMP/release.keystore"
          echo "P4A_RELEASE_KEYSTORE=$RUNNER_TEMP/release.keystore" >>"$GITHUB_ENV"
      - name: Build
        env:
          P4A_RELEASE_KEYSTORE_PASSWD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          P4A_RELEASE_KEYALIAS_PASSWD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: >-
          python -m installers android --wheel-pyside "$PYSIDE6" --wheel-shiboken "$SHIBOKEN6"
          --sdk-path "$ANDROID_HOME" --ndk-path "$ANDROID_HOME/ndk/$NDK"
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: dist/*
          if-no-files-found: error

  release:
    needs: [linux, windows, macos, android]
    # A platform that fails marks the run as failed, but does not hold back the others.
    if: ${{ !cancelled() && github.ref_type == 'tag' && needs.linux.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Attach the installers to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sums=$(sha256sum -- *)
          echo "$sums" >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
