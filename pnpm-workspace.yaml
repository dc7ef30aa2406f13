packages:
  - packages/*
  - drivers/*

# A script in a fresh clone installs first, so one command is enough.
verifyDepsBeforeRun: install

# The kernel loads this by name, from wherever it is installed beside it.
publicHoistPattern:
  - "@efi/postgres"

onlyBuiltDependencies:
  - better-sqlite3
  - esbuild

ignoredBuiltDependencies:
  - node-llama-cpp

# GPU builds of llama.cpp weigh 670 MB, and nothing in the workspace needs them.
ignoredOptionalDependencies:
  - "@node-llama-cpp/*-cuda*"
  - "@node-llama-cpp/*-vulkan"
