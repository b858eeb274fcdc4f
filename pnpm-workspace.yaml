packages:
  - packages/*
  - apps/*
  - suites

# One peer of `colyseus` lives in a git repository and is never used here.
autoInstallPeers: false
strictPeerDependencies: false
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
