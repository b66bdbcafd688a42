// Which files hold prose or translations, in which doubtful script characters warn and do not block.

const MARKDOWN = /\.(?:md|markdown|mdx|mdc)$/i;
const PROSE =
  /\.(?:txt|text|rst|adoc|asciidoc|org|srt|vtt|pot?|xlf|xliff|ftl|arb|strings|stringsdict|xcstrings|resx|resw|lang)$/i;
/** Programs read these, whatever their endings say. */
const BUILD_FILE = /(?:^|\/)(?:CMakeLists|(?:requirements|constraints)[^/]*)\.txt$/i;
const DATA = /\.(?:json|ya?ml|toml|xml|properties|ini|csv|tsv)$/i;
const TRANSLATION_FOLDER =
  /(?:^|\/)(?:i18n|l10n|intl|_?locales?|langs?|languages|translations?|messages|values-[\w+-]+)[/._]/i;

export type FileKind = "code" | "prose" | "markdown";

/** Text with no name counts as code. */
export function kindOf(file: string | undefined): FileKind {
  if (file === undefined || BUILD_FILE.test(file)) return "code";
  if (MARKDOWN.test(file)) return "markdown";
  return PROSE.test(file) || (DATA.test(file) && TRANSLATION_FOLDER.test(file)) ? "prose" : "code";
}
