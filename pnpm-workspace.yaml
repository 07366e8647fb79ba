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

overrides:
  # The release candidate that it pins cannot be installed everywhere. This is the last one before it that can.
  "@composio/core@0.21.0>@composio/client": 2.0.0-rc.6
  # A program shares one copy with us, so our range is wide, and the tests run on its oldest version.
  "@opentelemetry/api": 1.9.0

permissions:
  ai:
    skills: false
