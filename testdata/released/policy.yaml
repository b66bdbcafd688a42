fail-on:
  - hidden-characters
  - ai-addressed-text
strict: false
ignore:
  - vendor/**
allow:
  - paths:
      - '**/*.snap'
    characters:
      - U+200B
    rules: []
    reason: recorded output
  - paths:
      - prompts
    characters: []
    rules:
      - chat-template-token
