// One line a finding, in the form that editors and `grep` know.

import { inertLine } from "../inert/line.ts";
import type { Reporter, Write } from "./reporter.ts";
import { placeOf, subjectAndQuotation } from "./wording.ts";

export function shortReporter(write: Write): Reporter {
  return {
    finding(finding, blocks): void {
      // A finding in a name is put on the file's first line, so that every line has the same form.
      const place = placeOf(finding.line ? finding : { ...finding, line: 1, column: 1 });
      const what = subjectAndQuotation(finding);
      write(`${inertLine(`${place}: ${blocks ? "error" : "warning"}: ${finding.code}: ${what}`)}\n`);
    },
  };
}
