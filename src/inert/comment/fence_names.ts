// Hosts run some fences (mermaid, suggestion, math, geojson and more every year), so only these names are kept.

const HIGHLIGHTED = new Set(
  `asm awk bash bat batch c c# c++ cc clojure cmake cmd coffeescript conf console cpp cs csharp css csv cuda d dart diff
  docker dockerfile dotenv elixir elm env erlang fish fortran fsharp gitignore glsl go golang gradle graphql groovy h
  haskell hcl html http ini java javascript js json json5 jsonc jsonl jsx julia kotlin kt latex less lisp log lua make
  makefile markdown matlab md nginx nim nix objc objective-c ocaml output patch perl php plain plaintext powershell
  properties proto protobuf ps1 pwsh py pycon python python3 r rb regex rs rst ruby rust sass scala scheme scss sh shell
  shell-session solidity sql svelte swift tcl terraform tex text tf toml ts tsx txt typescript vb vim vue wasm xml yaml
  yml zig zsh`.split(/\s+/),
);

export function isHighlighted(name: string): boolean {
  return HIGHLIGHTED.has(name.toLowerCase());
}
