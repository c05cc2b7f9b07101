import { readdirSync, readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { ARENA } from "../play/arena";
import { FIRST_DRAFT } from "./draft";

const ROOT = new URL("../../../", import.meta.url);
const read = (path: string): string => readFileSync(new URL(path, ROOT), "utf8");

describe("the published schema, in a validator that is not ours", () => {
  const ajv = new Ajv2020({ allErrors: true, allowUnionTypes: true, strictTypes: false, keywords: ["x-names"] });
  const validate = ajv.compile(JSON.parse(read("docs/scenario.schema.json")));
  const faultsOf = (scenario: unknown): string[] =>
    validate(scenario) ? [] : (validate.errors ?? []).map(({ instancePath, message }) => `${instancePath} ${message}`);
  const yaml = (text: string): unknown => parse(text, { merge: true, maxAliasCount: -1 });
  const files = readdirSync(new URL("recordings/", ROOT));

  test.each(files.filter((name) => name.endsWith(".yaml")))("takes %s", (name) => {
    expect(faultsOf(yaml(read(`recordings/${name}`)))).toEqual([]);
  });

  test.each(files.filter((name) => name.endsWith(".level")))("takes %s as a level", (name) => {
    expect(faultsOf({ ticks: 1, level: yaml(read(`recordings/${name}`)) })).toEqual([]);
  });

  test("takes the page's own scenarios", () => {
    expect([FIRST_DRAFT, ARENA].flatMap((text) => faultsOf(yaml(text)))).toEqual([]);
  });

  test.each([
    ["name: x", " must have required property 'ticks'"],
    ["{ticks: 1, pawns: [{name: a, foot: 1}]}", "/pawns/0 must NOT have additional properties"],
    ["{ticks: 1, clients: {a: {loss: 2}}}", "/clients/a/loss must be <= 1"],
    ["{ticks: 1, tuning: {roadieRun.holdTim: 1}}", "/tuning must NOT have additional properties"],
  ])("refuses %s", (text, fault) => {
    expect(faultsOf(yaml(text))).toEqual([fault]);
  });
});
