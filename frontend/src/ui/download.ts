export function downloadScenario(text: string, name = "scenario"): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.yaml` }).click();
  URL.revokeObjectURL(href);
}
