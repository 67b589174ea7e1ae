#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image.
set -euo pipefail

# Ubuntu's own Node is too old.
if ! node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(a > 20 || a === 20 && b >= 19 ? 0 : 1)' 2>/dev/null; then
  apt-get update
  apt-get install -y ca-certificates curl
  releases=https://nodejs.org/dist/latest-v24.x
  arch=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  cd "$(mktemp -d)"
  curl -fsSL "$releases/SHASUMS256.txt" | grep "linux-$arch.tar.gz\$" > checksum
  archive=$(awk '{ print $2 }' checksum)
  curl -fsSLO "$releases/$archive"
  sha256sum --check checksum
  tar -xzf "$archive" -C /usr/local --strip-components=1
  hash -r
  cd -
fi

cd "$(dirname "$0")"
npm ci --ignore-scripts
