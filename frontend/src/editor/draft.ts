const KEY = "tickscope.draft";

export const FIRST_DRAFT = `# Ctrl+Space lists what may be typed, pointing at a key explains it, and Ctrl+Enter runs this.
name: my-scenario
ticks: 300
level:
  boxes:
    - {name: floor, min: [-2000, -2000, -20], max: [2000, 2000, 0]}
    - {name: sandbags, min: [400, -200, 0], max: [460, 200, 96]}
  findCover: true
clients:
  client1: {latencyMs: 50, loss: 0.02}
pawns:
  - name: rook
    client: client1
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 10, press: action}      # takes cover
      - {tick: 12, release: action}
      - {tick: 70, press: action}      # mantles; held, it chains into a roadie run
      - {tick: 230, release: action}
expect:
  - {type: span, peer: server, entity: rook, where: [name=Mantle], count: 1}
`;

export function loadDraft(): string {
  return localStorage.getItem(KEY) ?? FIRST_DRAFT;
}

/** False when the browser has no room for it. */
export function saveDraft(text: string): boolean {
  try {
    localStorage.setItem(KEY, text);
    return true;
  } catch {
    return false;
  }
}
