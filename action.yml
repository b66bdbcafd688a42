name: quorum-inert
description: Checks what a pull request adds for hidden characters and text addressed to an AI, and annotates it.
inputs:
  range:
    description: The commits to check, as A..B. The checkout needs their history (fetch-depth 0).
    default: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.event.before }}..${{ github.event.pull_request.head.sha || github.sha }}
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
