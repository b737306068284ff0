// Chrome 88 to 90 fail on a call with `...` within a `?.` chain. esbuild would rewrite every chain
// for them, so the bundles tell it not to, and must hold no such call.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";

const BUNDLES = "src/plainodds/bundles";

function isInChain(link) {
  if (!link) return false;
  return link.optional || link.type === "ChainExpression" || isInChain(link.callee ?? link.object);
}

const plugin = {
  name: "chains",
  rules: {
    spread: {
      create: (context) => ({
        CallExpression(node) {
          if (node.arguments.some(({ type }) => type === "SpreadElement") && isInChain(node)) {
            context.report({ node, message: context.sourceCode.getText(node) });
          }
        },
      }),
    },
  },
};

function spreadChains(source) {
  return Deno.lint.runPlugin(plugin, "script.js", source).map(({ message }) => message);
}

Deno.test("a spread is found in any link of a chain, and nowhere else", () => {
  for (const chain of ["a?.(...b)", "a?.b(...c).d", "a?.b.c(1, ...d)"]) {
    assert.equal(spreadChains(chain).length, 1, chain);
  }
  assert.deepEqual(spreadChains("a?.(b) ?? c(...d); a?.b([...c], () => d(...e))"), []);
});

Deno.test("no bundle has a spread in a chain", () => {
  const scripts = readdirSync(BUNDLES, { recursive: true }).filter((name) => name.endsWith(".js"));
  assert.ok(scripts.length > 0);
  for (const name of scripts) {
    assert.deepEqual(spreadChains(readFileSync(`${BUNDLES}/${name}`, "utf-8")), [], name);
  }
});
