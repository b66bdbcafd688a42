- id: quorum-inert
  name: quorum-inert
  description: Blocks hidden characters, and warns of text addressed to an AI.
  language: node
  language_version: system
  entry: quorum-inert hook run
  # One process reads the whole commit, and the warnings of a passing run must show.
  require_serial: true
  verbose: true
