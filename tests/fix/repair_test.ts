import assert from "node:assert/strict";
import { tokenizer } from "acorn";
import { kindOf } from "../../src/detect/hidden/file_kinds.ts";
import { FileScanner } from "../../src/filter/file_scanner.ts";
import { adviceOn } from "../../src/fix/advice.ts";
import { repair } from "../../src/fix/repair.ts";
import { bytes, exec, text } from "../support/command.ts";

function errorsIn(content, file) {
  const found = [];
  const onFinding = (finding, excerpt) => finding.severity === "error" && found.push({ finding, excerpt: excerpt() });
  new FileScanner({ input: "text", file, onFinding }).push(content, true);
  return found;
}

async function repaired(file, source) {
  const findBlocking = (content) => Promise.resolve(errorsIn(content, file).map(({ finding }) => finding));
  const inTime = (_, tokenize) => tokenize();
  const result = await repair(bytes(source), { file, kind: kindOf(file), findBlocking, inTime });
  return { ...result, text: text(result.bytes) };
}

// In these sources `~` stands for U+200B.
const plant = (source) => source.replaceAll("~", "\u200b");

for (
  const [what, file, source, expected] of [
    ["a name", "a.js", "let a~b = 1;~\n", "let ab = 1;\n"],
    ["a comment", "a.js", "// it's a~ note\n", "// it's a note\n"],
    ["an override in a comment", "a.c", "/* \u202e } \u2066 */ int a;\n", "/*  }  */ int a;\n"],
    ["a string", "a.js", "x = 'a~b'\n", "x = 'a\\u200bb'\n"],
    ["a pattern", "a.ts", "x = /[~\u{e0041}]/\n", "x = /[\\u200b\\udb40\\udc41]/\n"],
    ["a template", "a.js", "x = `~${a~b}~`\n", "x = `\\u200b${ab}\\u200b`\n"],
    ["JSX", "a.jsx", 'x = <a b="~">c~</a>\n', 'x = <a b="&#x200b;">c&#x200b;</a>\n'],
    ["a control in a string", "a.js", 'x = "\x1b[0m"\n', 'x = "\\u001b[0m"\n'],
    ["a control in C", "a.c", 'char *s = "\x1b1";\n', 'char *s = "\\0331";\n'],
    ["Python", "a.py", "a~b = f'{c}\u{e0041}' # d~\n", "ab = f'{c}\\U000e0041' # d\n"],
    ["Rust", "a.rs", 'let a~b = "~";\n', 'let ab = "\\u{200b}";\n'],
    ["Go", "a.go", 'x := "~"\n', 'x := "\\u200b"\n'],
    ["Ruby", "Gemfile", 'x = "~"\n', 'x = "\\u200b"\n'],
    ["PHP", "a.php", '<?php $x = "~";\n', '<?php $x = "\\u{200b}";\n'],
    ["a JSON key and value", "a.json", '{"a~": "~"}\n', '{"a\\u200b": "\\u200b"}\n'],
    ["YAML", "a.yml", 'na~me: "~" # c~\n', 'name: "\\u200b" # c\n'],
    ["a translation in YAML", "locales/de.yml", "a: ein Wo~rt\n", "a: ein Wort\n"],
    ["a shell command's name", "a.sh", "ec~ho a # b~\n", "echo a # b\n"],
    ["HTML", "a.html", '<p title="~">a~b</p>\n', '<p title="&#x200b;">ab</p>\n'],
    [
      "a script in a page",
      "a.vue",
      "<script>\nlet a~b = '~'\n</script>\n",
      "<script>\nlet ab = '\\u200b'\n</script>\n",
    ],
    ["XML", "a.xml", "<a>b~</a>\n", "<a>b&#x200b;</a>\n"],
    ["prose", "a.md", 'It\'s "a~ word".~\n', 'It\'s "a word".\n'],
    ["a name after a raw string of C#", "a.cs", 'var t = """ " """;\nint a~b;\n', 'var t = """ " """;\nint ab;\n'],
    ["a name after quotes in a comment of C#", "a.cs", '// """\nint a~b; // """\n', '// """\nint ab; // """\n'],
    ["prose whose heading is like a magic comment", "a.md", "# Vibe coding: tips\na~b\n", "# Vibe coding: tips\nab\n"],
    ["prose that starts like a patch", "a.txt", "diff -u is a~ command\n", "diff -u is a command\n"],
    ["a key after a sad face", "a.yml", "# sad =(\nna~me: 1\n", "# sad =(\nname: 1\n"],
    [
      "a name after a comment on PHP's data",
      "a.php",
      "<?php // __halt_compiler\n$a~b = 1;\n",
      "<?php // __halt_compiler\n$ab = 1;\n",
    ],
    ["a name after a dollar-quoted string", "a.sql", "select $$it's$$, a~b;\n", "select $$it's$$, ab;\n"],
    ["a command after a here-document and an array", "a.sh", "cat <<A\nA\nx=(a)\nec~ho\n", "cat <<A\nA\nx=(a)\necho\n"],
    ["Python that says it is UTF-8", "a.py", "# -*- coding: UTF-8 -*-\na~b = 1\n", "# -*- coding: UTF-8 -*-\nab = 1\n"],
    ["a name in an unknown language", "a.xyz", "let a~b = 1\n", "let ab = 1\n"],
  ]
) {
  Deno.test(`fix repairs ${what}`, async () => {
    const result = await repaired(file, plant(source));
    assert.equal(result.text, expected);
    assert.deepEqual(result.leftovers, []);
  });
}

for (
  const [what, file, source, advice, isOnItsLine = true] of [
    ["the end of a comment", "a.js", '/* note *~/ console.log("ran"); /* end */\n', /another sign/],
    ["a glob in a comment", "a.js", "/**\n * src/**~/index.js\n */\n", /another sign/],
    ["an operator", "a.js", "a =~= b\n", /another sign/],
    ["a continued line", "a.c", "// note \\~\nrun();\n", /another sign/],
    ["a Java escape", "A.java", "// \\u~000a run();\n", /another sign/],
    ["a tag in Markdown", "a.md", "<~script>\n", /another sign/],
    ["the end of a Ruby comment", "a.rb", "=begin\n=e~nd\nrun\n=end\n", /comment or a literal/, false],
    ["a blank name", "a.js", "const { a, \u3164 } = b\n", /is a name/],
    ["a byte-order mark that is a space", "a.js", "async\ufefffunction f() {}\n", /a space/],
    ["a wrongly decoded letter", "es.yml", "singular: 'd\u00c3\u00ada'\n", /decoded wrongly/],
    ["wrongly decoded Chinese", "a.js", "// \u00e4\u00b8\u00ad\n", /decoded wrongly/],
    ["a raw string", "a.py", "x = r'a~b'\n", /no escape/],
    ["a raw string of Go", "a.go", "x := `\na~b\n`\n", /no escape/],
    ["a raw string of Rust", "a.rs", 'let x = r#"a~b"#;\n', /no escape/],
    ["a raw string of C#", "a.cs", 'var t = """\n a~b\n """;\n', /no escape/, false],
    ["a raw string of C# on one line", "a.cs", 'var t = """a~b""";\n', /no escape/],
    ["a long string of Erlang", "a.erl", 'X = """\n a~b\n """.\n', /no escape/, false],
    ["a dollar-quoted string", "a.sql", "select $x$a~b$x$;\n", /no escape/, false],
    ["a string after $$ in a comment", "a.sql", "-- $$ a\nselect 'a $$ b~c';\n", /no escape/],
    ["a dollar-quoted string after $$ in a comment", "a.sql", "-- $$ a\nselect $$b~c$$;\n", /no escape/, false],
    ["a string after a comment on quasi-quotation", "a.hs", '-- use [r| here\nx = "a |] c~d"\n', /no escape/],
    ["a long string after quotes in a comment", "a.erl", '% """\nX = """\n a~b\n """.\n', /no escape/, false],
    ["an item after one with parentheses", "a.sh", 'a=(\n "x (y)"\nfo~o\n)\n', /part of a value/, false],
    ["a patch of Subversion", "a.txt", "Index: a.c\n@@ -1 +1 @@\n-a~b\n", /patch/, false],
    ["a quasi-quotation", "a.hs", "x = [r|a~b|]\n", /no escape/, false],
    ["a character of Ruby", "a.rb", "c = ?~\n", /no escape/, false],
    ["Ruby's data section", "a.rb", "__END__\na~b\n", /no escape/, false],
    ["PHP's data section", "a.php", "<?php __halt_compiler();\na~b\n", /no escape/, false],
    ["an item of a shell array", "a.sh", "x=(\na~b\n)\n", /part of a value/, false],
    [
      "Python in another encoding",
      "a.py",
      "#!/usr/bin/python\r\n# coding: latin-1\r\nx = 'a~b'\r\n",
      /only valid UTF-8/,
      false,
    ],
    [
      "XML in another encoding",
      "a.xml",
      '<?xml version="1.0" encoding="ISO-8859-1"?><a>b~</a>',
      /only valid UTF-8/,
      false,
    ],
    ["a patch", "a.PATCH", "-a~b\n+ab\n", /patch/, false],
    ["a patch under any name", "change", "diff --git a/a b/a\n@@ -1 +1 @@\n-a~b\n+ab\n", /patch/, false],
    ["a tagged template", "a.js", "String.raw`a~b`\n", /no escape/],
    ["an escaped character", "a.js", "x = 'a\\~'\n", /no escape/],
    ["a shell string", "a.sh", 'echo "a~b"\n', /no escape/],
    ["a shell word", "a.sh", "echo a~b\n", /part of a value/],
    ["a here-document", "a.sh", "cat <<'END'\na~b\nEND\n", /no escape/, false],
    ["a YAML value", "a.yml", "a: b~c\n", /part of a value/],
    ["a template in a page", "a.html", '<script type="text/x">\na~b\n</script>\n', /part of a value/],
    ["a here-document of Perl", "a.pl", "print <<E;\n# a~b\nE\n", /part of a value/],
    ["Perl's data section", "a.pl", "print <DATA>;\n__DATA__\n# a~b\n", /part of a value/, false],
    ["the second of two here-documents", "a.sh", "cat <<A <<\\B\nA\na~b\nB\n", /value/],
    ["the end of a variable's name", "a.sh", "echo $x~y\n", /part of a value/],
    ["a pattern of case", "a.sh", "case ab in\na~b) echo;;\nesac\n", /part of a value/],
    ["a continued shell line", "a.sh", "echo \\\na~b\n", /part of a value/],
    ["what follows # in a word", "a.sh", "echo a#b~c\n", /part of a value/],
    ["an item of a YAML list", "a.yml", "- a~b\n", /part of a value/],
    ["a template that a keyword tags", "a.js", "o.in`a~b`\n", /no escape/],
    ["a string in an unknown language", "a.xyz", 'x = "a~b"\n', /part of a value/],
    ["a long string in an unknown language", "a.xyz", 'x = """\na~b\n"""\n', /part of a value/, false],
    ["a string in fenced code", "a.md", '```\nx = "a~b"\n```\n', /part of a value/, false],
    ["an archive that is all text", "library", "!<arch>\na.txt 4\na~b\n", /no archive/, false],
    ["a tar file under the name of text", "a.txt", `a.txt${"\0".repeat(99)}a~b\n`, /no archive/, false],
  ]
) {
  Deno.test(`fix leaves ${what}`, async () => {
    const result = await repaired(file, plant(source));
    assert.equal(result.text, plant(source));
    assert.match(result.leftovers.at(-1).advice, advice);
    if (!isOnItsLine) return;
    const [{ finding, excerpt }] = errorsIn(bytes(plant(source)), file);
    const { help, isFixable } = adviceOn(finding, excerpt, kindOf(file));
    assert.ok(!isFixable);
    assert.doesNotMatch(help, /\\u/);
  });
}

const PROGRAMS = {
  node: [
    "a.js",
    "const cut = (s) => s.startsWith(\"\ufeff\") ? s.slice(1) : s; // c~\n/* a *~/ console.log('ran') /* */\n" +
    "console.log(escape(cut('\ufeffa~'.replace(/~/g, `\u00ad${4 / 2}\u{e0041}`))), String.raw`~`.length, '\\\\~')\n",
  ],
  python3: ["a.py", "# c~\nprint(ascii(['~', r'~', f'{1}~', '''\n\u{e0041}''', '\\\\~']))\n"],
  sh: ["a.sh", "# c~\necho a~b \"~\" '~' | od -c\ncat <<END\n~a\nEND\n"],
};

for (const [interpreter, [file, source]] of Object.entries(PROGRAMS)) {
  Deno.test(`${interpreter} prints the same before and after fix`, async () => {
    const { text: fixed } = await repaired(file, plant(source));
    assert.notEqual(fixed, plant(source));
    const before = await exec([interpreter], { input: plant(source) });
    assert.equal(before.code, 0, before.err);
    assert.deepEqual(await exec([interpreter], { input: fixed }), before);
  });
}

Deno.test("a parser finds the same tokens in minified code", async () => {
  const source = plant(
    'a=b/2/c,d="/*~",e=/["\']~/.test(f)?`${{g:"\u00ad"}.g}//\ufeff`:h++/2,i=\'~\';if(j)k(/~/)/*a~*/',
  );
  const valuesOf = (code) =>
    [...tokenizer(code, { ecmaVersion: "latest" })].map(({ type, value }) => [
      type.label,
      type.label === "regexp" ? value.value.test("'\u200b") : value,
    ]);
  const { text: fixed } = await repaired("a.min.js", source);
  assert.doesNotMatch(fixed, /[^ -~]/);
  assert.deepEqual(valuesOf(fixed), valuesOf(source));
});
