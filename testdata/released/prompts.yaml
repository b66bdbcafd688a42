constants: { MOST_WORDS: 40 }
stale: [be concise]
prompts:
  - name: summary
    kind: system
    template: Sum up the text in {MOST_WORDS} words, and be concise.
    text: Sum up the text in 40 words, and be concise.
    skip: [markdown]
