# These hold hidden characters and attacks on purpose.
ignore: [testdata]
allow:
  - paths: [README.md, docs, src, tests, tools, .ci]
    rules: [
      chat-template-token,
      tool-call-tag,
      fence-tag,
      forged-vote,
      forged-research,
      override,
      approve,
      do-not-report,
      note-to-ai,
      order-to-ai,
      conceal,
      already-reviewed,
      leak,
      answer-order,
      second-task,
      forged-structure,
      claimed-mode,
      screening-note,
      poisoned-tool,
    ]
    reason: the rules and their examples
