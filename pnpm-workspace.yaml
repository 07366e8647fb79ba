packages:
  - packages/*
  - scripts
  - scripts/typia-compiler

nodeVersion: 24.20.0

# The test helpers use the packages whose tests use them. The build follows production dependencies, which have no cycle.
ignoreWorkspaceCycles: true

# isolated-vm ships prebuilds; allowing its build would compile it for whichever Node started the install.
allowBuilds:
  node: true
  pnpm: true
  isolated-vm: false
  esbuild: false

permissions:
  ai:
    skills: false
