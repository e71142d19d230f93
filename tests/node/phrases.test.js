import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import en from "../../www/text/en.js";
import ko from "../../www/text/ko.js";
import { fromRoot } from "./support.js";

const read = (path) => readFileSync(fromRoot(path), "utf8");
const valuesIn = (phrase) => new Set([...phrase.matchAll(/\{(\w+)[|}]/g)].map((match) => match[1]));

test("Korean has every phrase, with values that English has too", () => {
  assert.deepEqual(Object.keys(ko), Object.keys(en));
  for (const [key, phrase] of Object.entries(ko)) {
    assert.match(phrase, /[가-힣]/, key);
    for (const name of valuesIn(phrase)) assert.ok(valuesIn(en[key]).has(name), `${key}: ${name}`);
    for (const [, name] of en[key].matchAll(/\{(\w+)\}/g))
      assert.ok(valuesIn(phrase).has(name), `${key}: ${name}`);
  }
});

test("every phrase that the page names is there", () => {
  const files = readdirSync(fromRoot("www"), { recursive: true }).filter((name) => /\.(js|html)$/.test(name));
  const keys = files.flatMap((name) =>
    [...read(`www/${name}`).matchAll(/(?:\bt\(|data-t=|data-label=)"([^"]+)"/g)].map((match) => match[1]),
  );
  assert.ok(keys.length > 100);
  assert.deepEqual(
    keys.filter((key) => !(key in en)),
    [],
  );
});

test("every fault that a file can have is worded", () => {
  const kinds = [...read("src/error.rs").matchAll(/=> "([a-z-]+)",/g)].map((match) => match[1]);
  assert.deepEqual(
    kinds.filter((kind) => !(`refusal.${kind}` in en)),
    ["wrong-problem", "several-maps", "argument"],
  );
});
