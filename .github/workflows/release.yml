# Builds the archives for every system, macOS included, when started by hand.
# This workflow has never been run. Only actionlint has checked it.
name: Release archives

on: workflow_dispatch

permissions:
  contents: read

jobs:
  archives:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 8.0.x
      - name: Install zig and Godot
        run: |
          brew install zig
          brew install --cask godot
      - name: Build
        run: go run ./cmd/internal/release -out dist -targets linux-x64,linux-arm64,win-x64,osx-arm64,osx-x64
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: dist
