/** Makes a test of each case in a table, under the case's own name. */
export function testEach(title, cases, test) {
  for (const [name, value] of Object.entries(cases)) Deno.test(`${title}: ${name}`, () => test(value, name));
}
