export type ImportFormat = "tickrec" | "jsonl" | "csv";

const ENDINGS: readonly (readonly [ImportFormat, RegExp])[] = [
  ["tickrec", /\.tickrec$/i],
  ["jsonl", /\.(jsonl|ndjson|json)(\.gz)?$/i],
  ["csv", /\.(csv|tsv)(\.gz)?$/i],
];

export function formatOf(fileName: string): ImportFormat | undefined {
  return ENDINGS.find(([, ending]) => ending.test(fileName))?.[0];
}

export function isMesh(fileName: string): boolean {
  return /\.(obj|glb|gltf)$/i.test(fileName);
}

export function withoutEnding(fileName: string): string {
  return fileName.replace(/(?<=.)\.[^.]*(\.gz)?$/i, "");
}

/** The first bytes of a file as text, unpacked if its name says that it is gzipped. */
export async function beginningOf(file: File, bytes: number): Promise<string> {
  if (!/\.gz$/i.test(file.name)) return file.slice(0, bytes).text();
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const { value } = await reader.read();
  await reader.cancel();
  return new TextDecoder().decode(value?.subarray(0, bytes));
}

/** What may be a column's name in a CSV file's first lines. It only fills a list of suggestions. */
export function columnNamesIn(lines: readonly string[]): string[] {
  const rows = lines.map((line) => line.split(/[,;\t|]/).map((cell) => cell.trim().replace(/^"(.*)"$/, "$1")));
  const names = rows.map((cells) => cells.filter((cell) => /^\p{L}/u.test(cell)));
  return [...new Set(names.reduce((most, row) => (row.length > most.length ? row : most), []))];
}

/** A form's fields as a query, without those that were left empty. */
export function queryOf(form: FormData): URLSearchParams {
  const given = [...form].map(([key, value]) => [key, String(value).trim()]);
  return new URLSearchParams(given.filter(([, value]) => value !== ""));
}
