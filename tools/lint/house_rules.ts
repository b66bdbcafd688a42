// Lint rules that keep each statement to one step. `deno lint` loads them through deno.json.

const plugin: Deno.lint.Plugin = {
  name: "house",
  rules: {
    "no-comma-operator": {
      create: (context) => ({
        SequenceExpression(node): void {
          if (node.parent.type !== "ForStatement") {
            context.report({ node, message: "Write one statement for each step" });
          }
        },
      }),
    },
    "no-conditional-chain": {
      create: (context) => ({
        "ConditionalExpression > ConditionalExpression"(node: Deno.lint.Node): void {
          context.report({ node, message: "Write `if` statements or a table in place of a chain of `?:`" });
        },
      }),
    },
  },
};

export default plugin;
