- id: quorum-inert
  name: quorum-inert
  description: Blocks hidden characters, and warns of text addressed to an AI.
  language: node
  language_version: system
  entry: quorum-inert hook run
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0
  # The default leaves out symlinks and submodules.
  types: []
  # One process reads the whole commit, and the warnings of a passing run must show.
  require_serial: true
  verbose: true
