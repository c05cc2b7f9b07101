import { expect, type Locator, type Page } from "@playwright/test";
import type { Session } from "../src/api/sessions";
import { COLORS } from "../src/core/colors";
import type { Point } from "../src/core/marks";
import type { Service } from "./service";

export type Rgb = readonly [number, number, number];

/** The session page, used as a person uses it: by names, and on canvases by what can be seen. */
export class ViewerPage {
  readonly scene: Locator;
  readonly ruler: Locator;
  readonly tickField: Locator;
  readonly state: Locator;

  constructor(
    private readonly page: Page,
    private readonly service: Service,
  ) {
    this.scene = this.canvas("3D view");
    this.ruler = this.canvas("Ruler");
    this.tickField = page.getByRole("textbox", { name: "Tick", exact: true });
    this.state = this.section("State");
  }

  async open(session: Session, tick?: number): Promise<void> {
    await this.page.goto(`${this.service.url}/sessions/${session.id}${tick === undefined ? "" : `?tick=${tick}`}`);
    await expect(this.field(this.state, "position")).toBeVisible();
  }

  /** Waits until the 3D view shows all of the playhead's tick. Before that, it lacks any colour. */
  async drawn(): Promise<void> {
    await expect(this.scene).toHaveAttribute("aria-busy", "false");
  }

  /** Runs the palette's best match for the words. */
  async run(words: string): Promise<void> {
    await this.page.keyboard.press("ControlOrMeta+k");
    await this.page.getByRole("combobox", { name: "Command", exact: true }).fill(words);
    await this.page.keyboard.press("Enter");
    await expect(this.page.getByRole("dialog", { name: "Command palette" })).toBeHidden();
  }

  canvas(name: string): Locator {
    return this.page.getByLabel(name, { exact: true });
  }

  section(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  /** The value in a table's row. */
  field(section: Locator, name: string): Locator {
    const heading = this.page.getByRole("rowheader", { name, exact: true });
    return section.getByRole("row").filter({ has: heading }).getByRole("cell").first();
  }

  async tick(): Promise<number> {
    return Number(await this.tickField.inputValue());
  }

  /** A point on a lane, `share` of the way across. */
  async across(lane: Locator, share: number): Promise<Point> {
    const box = await lane.boundingBox();
    if (!box) throw new Error("The lane is not on screen");
    return { x: box.x + box.width * share, y: box.y + box.height / 2 };
  }

  /** The pixels of that colour in a screenshot of the element, from left to right. */
  async pixels(element: Locator, color: Rgb, tolerance = 12): Promise<Point[]> {
    const png = (await element.screenshot()).toString("base64");
    return this.page.evaluate(findPixels, { png, color, tolerance });
  }

  /** Waits for the colour to appear, and clicks the leftmost place where it is `2 * radius + 1` pixels wide. */
  async clickColor(element: Locator, color: Rgb, radius = 0): Promise<void> {
    let position: Point | undefined;
    await expect(async () => {
      const pixels = await this.pixels(element, color);
      const inRun = (centre: Point) => pixels.filter(({ x, y }) => y === centre.y && Math.abs(x - centre.x) <= radius);
      position = pixels.find((centre) => inRun(centre).length === 2 * radius + 1);
      expect(position, `a patch of colour ${color}`).toBeDefined();
    }).toPass({ timeout: 30_000 });
    await element.click({ position });
  }

  /** Clicks the first diamond in the first lane of moves. */
  async clickCorrectedMove(): Promise<void> {
    await this.clickColor(this.page.getByLabel(/ moves /).first(), rgb(COLORS.warning), 3);
  }
}

/** Runs in the page, which can decode a PNG. */
async function findPixels({ png, color, tolerance }: { png: string; color: Rgb; tolerance: number }): Promise<Point[]> {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context?.drawImage(image, 0, 0);
  const data = context?.getImageData(0, 0, width, height).data ?? [];
  const found: Point[] = [];
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++) {
      const at = 4 * (y * width + x);
      if (color.every((value, channel) => Math.abs((data[at + channel] ?? 0) - value) <= tolerance))
        found.push({ x, y });
    }
  }
  return found;
}

export function rgb(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}
