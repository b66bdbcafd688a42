import type { Flag } from "./flag.ts";
import { JsonList } from "./json_list.ts";
import type { Reporter, Unscanned, Write } from "./reporter.ts";

export function jsonReporter(write: Write): Required<Reporter> {
  write('{\n  "version": 1,\n  "findings": ');
  const findings = new JsonList(write, 1);
  const later = { flags: [] as Flag[], unscanned: [] as Unscanned[] };
  return {
    finding: (finding) => findings.add(finding),
    flag: (flag) => later.flags.push(flag),
    unscanned: (entry) => later.unscanned.push(entry),
    end(): void {
      findings.end();
      for (const [key, items] of Object.entries(later)) {
        write(`,\n  "${key}": `);
        const list = new JsonList(write, 1);
        for (const item of items) list.add(item);
        list.end();
      }
      write("\n}\n");
    },
  };
}
