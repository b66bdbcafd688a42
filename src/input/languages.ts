// Which language a file is written in, judged by its name. The ids are those of the Prism tokenizer.

/** The endings of each language. `text` is for formats that are text but no language. */
const ENDINGS = {
  bash: "sh bash zsh ksh bats bashrc bash_profile bash_aliases zshrc zprofile zshenv profile envrc env",
  batch: "bat cmd",
  c: "c h",
  clojure: "clj cljs cljc edn",
  cmake: "cmake",
  coffeescript: "coffee",
  cpp: "cc cpp cxx hh hpp hxx cu ino",
  csharp: "cs csx",
  css: "css",
  dart: "dart",
  docker: "dockerfile",
  elixir: "ex exs",
  elm: "elm",
  erlang: "erl hrl",
  fsharp: "fsi fsx",
  go: "go",
  graphql: "graphql gql",
  groovy: "groovy gradle",
  haskell: "hs",
  hcl: "tf tfvars hcl",
  ini: "ini cfg conf editorconfig gitconfig gitmodules npmrc",
  java: "java",
  javascript: "js jsx mjs cjs",
  json: "json jsonc json5 jsonl ipynb arb webmanifest",
  julia: "jl",
  kotlin: "kt kts",
  less: "less",
  lisp: "lisp el",
  lua: "lua",
  makefile: "mk",
  markup: "html htm xhtml vue svelte",
  nim: "nim",
  nix: "nix",
  objectivec: "mm",
  ocaml: "ml mli",
  perl: "pl pm",
  php: "php phtml",
  powershell: "ps1 psm1 psd1",
  properties: "properties",
  protobuf: "proto",
  python: "py pyw pyi bzl bazel",
  r: "r",
  ruby: "rb rake gemspec ru",
  rust: "rs",
  scala: "scala sbt",
  scss: "scss",
  solidity: "sol",
  sql: "sql",
  swift: "swift",
  tcl: "tcl",
  text: "txt md mdx mdc rst adoc tex csv tsv po fish awk vim vb vbs gitignore gitattributes",
  toml: "toml",
  tsx: "tsx",
  typescript: "ts mts cts",
  xml: "xml svg xsd xsl csproj xaml",
  yaml: "yaml yml",
  zig: "zig",
} as const;

export type Language = keyof typeof ENDINGS;

const LANGUAGES = new Map(
  Object.entries(ENDINGS).flatMap(([language, endings]) =>
    endings.split(" ").map((ending) => [ending, language as Language])
  ),
);

const WHOLE_NAMES: [RegExp, Language][] = [
  [/^(?:gem|rake|pod|vagrant|brew|fast)file$/, "ruby"],
  [/^(?:docker|container)file(?:\.(?!md$|txt$|[jt]s$|py$|go$|rb$|rs$|json$)[\w.-]+)?$/, "docker"],
  [/^(?:gnu)?makefile(?:\.(?:am|in|inc))?$/, "makefile"],
  [/^cmakelists\.txt$/, "cmake"],
  [/^jenkinsfile$/, "groovy"],
  [/^pkgbuild$/, "bash"],
  [/^justfile$/, "text"],
];

const INTERPRETERS: [RegExp, Language][] = [
  [/^#!.*\b(?:ba|da|k|z)?sh\b/, "bash"],
  [/^#!.*\bpython/, "python"],
  [/^#!.*\b(?:node|deno|bun)\b/, "javascript"],
  [/^#!.*\bruby/, "ruby"],
  [/^#!.*\bperl/, "perl"],
];

export function isJavaScript(language: Language | undefined): boolean {
  return language === "javascript" || language === "typescript" || language === "tsx";
}

/** What follows the last dot of a name, if it has one. */
export function endingOf(name: string): string {
  return name.includes(".") ? name.slice(name.lastIndexOf(".") + 1) : "";
}

/** The name without its folder, in lower case. */
export function baseName(file: string): string {
  return file.slice(file.lastIndexOf("/") + 1).toLowerCase();
}

/** Where the name gives no language, a `#!` line at the `start` of the text may. */
export function languageOf(file: string, start = ""): Language | undefined {
  const name = baseName(file);
  const byName = WHOLE_NAMES.find(([whole]) => whole.test(name))?.[1] ?? LANGUAGES.get(endingOf(name));
  if (byName !== undefined && byName !== "text") return byName;
  return INTERPRETERS.find(([line]) => line.test(start))?.[1] ?? byName;
}
