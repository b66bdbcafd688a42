name: quorum-inert
description: Checks what a pull request or a push adds for hidden characters and text addressed to an AI, and annotates it.
inputs:
  range:
    description: The commits to check, as A..B. By default the event decides. The checkout needs their history (fetch-depth 0).
    default: ""
  fail-on:
    description: More codes that fail the check, such as ai-addressed-text; or none.
    default: ""
runs:
  using: composite
  steps:
    - shell: bash
      # Inputs travel in the environment, so that none is read as shell code.
      env:
        RANGE: ${{ inputs.range }}
        FAIL_ON: ${{ inputs.fail-on }}
      run: bash "$GITHUB_ACTION_PATH/hooks/github-action"
