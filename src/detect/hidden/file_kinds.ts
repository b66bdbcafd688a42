// Which files hold prose or translations, in which doubtful script characters warn and do not block.

const MARKDOWN = /\.(?:md|markdown|mdx|mdc)$/i;
const PROSE =
  /\.(?:txt|text|rst|adoc|asciidoc|org|tex)$|(?:^|\/)(?:README|AUTHORS|NEWS|CHANGELOG|LICEN[CS]E|COPYING)$/i;
const TRANSLATION = /\.(?:srt|vtt|pot?|xlf|xliff|ftl|arb|strings|stringsdict|xcstrings|resx|resw|lang)$/i;

/** A data file holds translations only if its path names both that purpose and a language. */
const DATA = /\.(?:json|ya?ml|toml|xml|properties|ini|csv|tsv)$/i;
const PURPOSE = /(?:^|\/)(?:i18n|l10n|intl|_?locales?|langs?|languages|translations?|messages|values(?=-))([/._-].*)/is;
/** The codes of ISO 639-1, with those that Android and Java keep, and the longer ones that translators often meet. */
const LANGUAGE_CODES = `a[abefkmnrsvyz] b[aeghimnors] c[aehorsuvy] d[aevz] e[elnostu] f[afijory] g[adlnuv] h[aeiortuyz]
  i[adegiknostuw] j[aiv] k[agijklmnorsuvwy] l[abginotuv] m[ghiklnrsty] n[abdeglnorvy] o[cjmrs] p[ailst] qu r[mnouw]
  s[acdegiklmnoqrstuvw] t[aeghiklnorstwy] u[gkrz] v[eio] w[ao] xh y[io] z[ahu]
  ara arc arq ary arz ast azb bal bho bqi ckb fas fil glk heb kab kok lrc mai mni mzn nqo pnb prs sat shn skr syr tcy`;
const LANGUAGE = new RegExp(`[/._-](?:${LANGUAGE_CODES.split(/\s+/).join("|")})(?:[-_@+]\\w+)*(?=[/.])`, "i");
const IN_FOLDER_OF_LANGUAGE = /(?:^|\/)(\w[\w-]*)\/(?:messages|strings|translations?)\.\w+$/i;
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

const IGNORE_LIST = /\.\w*ignore(?:_global)?$/i;

/** An `ignore-list` is code that may name the files of macOS whose names end in a CR. */
export type FileKind = "code" | "ignore-list" | "prose" | "markdown" | "translation";

/** Whether a path says that it holds the translations for a language, or for all. */
export function isNamedAsTranslation(file: string): boolean {
  if (LANGUAGE.test(`/${IN_FOLDER_OF_LANGUAGE.exec(file)?.[1] ?? ""}/`)) return true;
  const afterPurpose = PURPOSE.exec(file)?.[1];
  return afterPurpose !== undefined && (LANGUAGE.test(afterPurpose) || ALL_LANGUAGES.test(afterPurpose));
}

/** Text with no name counts as code. `isDeclaredProse` is the policy's word on the file. */
export function kindOf(file: string | undefined, isDeclaredProse = false): FileKind {
  if (file === undefined || RUN_BY_PROGRAMS.test(file)) return "code";
  if (MARKDOWN.test(file)) return "markdown";
  if (isDeclaredProse || TRANSLATION.test(file) || (DATA.test(file) && isNamedAsTranslation(file))) {
    return "translation";
  }
  if (IGNORE_LIST.test(file)) return "ignore-list";
  return PROSE.test(file) ? "prose" : "code";
}
