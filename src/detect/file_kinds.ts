// Which files hold prose or translations, in which doubtful script characters warn and do not block.

const MARKDOWN = /\.(?:md|markdown|mdx|mdc)$/i;
const PROSE = /\.(?:txt|text|rst|adoc|asciidoc|org)$/i;
const TRANSLATION = /\.(?:srt|vtt|pot?|xlf|xliff|ftl|arb|strings|stringsdict|xcstrings|resx|resw|lang)$/i;

/** A data file holds translations only if its path names both that purpose and a language. */
const DATA = /\.(?:json|ya?ml|toml|xml|properties|ini|csv|tsv)$/i;
const PURPOSE = /(?:^|\/)(?:i18n|l10n|intl|_?locales?|langs?|languages|translations?|messages|values(?=-))([/._-].*)/is;
const LANGUAGE = /[/._-](?!(?:ci|cd|db|app|api|web|dev|env)\b)[a-z]{2,3}(?:[-_@+]\w+)*(?=[/.])/i;
const ALL_LANGUAGES = /^\/(?:.*\/)?(?:messages|strings|translations?)\.\w+$/is;

/** Programs act on these, wherever they are and whatever their endings say. */
const RUN_BY_PROGRAMS = new RegExp(
  [
    String.raw`(?:^|/)(?:CMakeLists|(?:requirements|constraints)[^/]*)\.txt$`,
    String.raw`(?:^|/)(?:requirements|constraints)/[^/]*\.txt$`,
    String.raw`(?:^|/)\.(?:github|gitea|forgejo|gitlab|circleci|buildkite|woodpecker)/.*\.ya?ml$`,
    String.raw`(?:^|/)\.[^/]*\.(?:ya?ml|json|toml)$`,
    String.raw`(?:^|/)(?:package|composer|deno|jsr|[jt]sconfig|manifest)(?:[.-][^/]*)?\.json$`,
    String.raw`(?:^|/)(?:action|(?:docker-)?compose|azure-pipelines|pubspec|Chart|Taskfile)(?:\.[^/]*)?\.ya?ml$`,
    String.raw`(?:^|/)(?:(?:Cargo|pyproject)\.toml|(?:pom|build|ivy|AndroidManifest)\.xml|tox\.ini)$`,
  ].join("|"),
  "is",
);

const IGNORE_LIST = /\.(?:git|docker|npm|hg)ignore$/i;

/** An `ignore-list` is code that may name the files of macOS whose names end in a CR. */
export type FileKind = "code" | "ignore-list" | "prose" | "markdown" | "translation";

function isTranslatedData(file: string): boolean {
  const afterPurpose = DATA.test(file) ? PURPOSE.exec(file)?.[1] : undefined;
  return afterPurpose !== undefined && (LANGUAGE.test(afterPurpose) || ALL_LANGUAGES.test(afterPurpose));
}

/** Text with no name counts as code. `isDeclaredProse` is the policy's word on the file. */
export function kindOf(file: string | undefined, isDeclaredProse = false): FileKind {
  if (file === undefined || RUN_BY_PROGRAMS.test(file)) return "code";
  if (MARKDOWN.test(file)) return "markdown";
  if (isDeclaredProse || TRANSLATION.test(file) || isTranslatedData(file)) return "translation";
  if (IGNORE_LIST.test(file)) return "ignore-list";
  return PROSE.test(file) ? "prose" : "code";
}
