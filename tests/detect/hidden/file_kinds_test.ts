import assert from "node:assert/strict";
import { scan } from "../../../mod.ts";
import { kindOf } from "../../../src/detect/hidden/file_kinds.ts";

for (
  const [kind, files] of Object.entries({
    translation: "a.po locales/da.json _locales/he/messages.json res/values-iw/strings.xml Messages_fa.properties " +
      "config/locales/devise.pt-BR.yml i18n/strings.json de/messages.json",
    code: ".github/workflows/i18n.yml .github/workflows/locales/fa.yml i18n.yml config/messages.yml i18n/ci.yml " +
      "packages/i18n/package.json locales/fa/package.json intl/pom.xml locales/docker-compose.yml " +
      "requirements-dev.txt requirements/base.txt CMakeLists.txt locales/fa.js i18n/run.yml src/lang/sql/config.yml",
  })
) {
  for (const file of files.split(" ")) Deno.test(`${file} is ${kind}`, () => assert.equal(kindOf(file), kind));
}

Deno.test("a policy cannot make a workflow prose", () => assert.equal(kindOf(".github/workflows/a.yml", true), "code"));

Deno.test("a script is code under the name of prose", () => {
  assert.equal(scan("#!/bin/sh\nrm old\u00adfile\n", { file: "run.txt" })[0].severity, "error");
});
