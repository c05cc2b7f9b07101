import { expect, test } from "vitest";
import { Palette } from "./colors";

test("a server and sixteen clients all differ, and so do sixteen names", () => {
  const palette = new Palette();
  const names = Array.from({ length: 16 }, (_, index) => `name ${index * index}`);
  expect(new Set(["server", ...names].map((name) => palette.peer(name))).size).toBe(17);
  expect(new Set(names.map((name) => palette.name(name))).size).toBe(16);
});

test("a name has the same colour in a session that shows it after other names and layers", () => {
  const palette = new Palette();
  palette.name("RoadieRun");
  for (let layer = 0; layer < 16; layer++) palette.layer(`layer ${layer}`);
  expect(palette.name("Evade")).toBe(new Palette().name("Evade"));
});
