name: Build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  # Debian 12, because a package runs only where glibc is at least as new as where it was built.
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Build the packages
        run: ./dev package
      - name: Test and lint
        run: |
          git config --global --add safe.directory "$PWD"
          CUDACXX=$PWD/.toolkit/bin/nvcc PATH=$PATH:$PWD/.toolkit/nvvm/bin .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/

  wine:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./dev test-windows

  windows:
    runs-on: windows-2022
    defaults:
      run:
        shell: cmd /C call {0}
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-file: installer/windows/environment.yml
          init-shell: cmd.exe
      - run: cmake --preset msvc
      - run: cmake --build --preset msvc
      - run: ctest --preset msvc
      - run: cpack --config build-msvc/CPackConfig.cmake -B build/packages
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/packages/*.exe
