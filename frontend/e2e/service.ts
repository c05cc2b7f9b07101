import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { Session } from "../src/api/sessions";
import type { RecordOf, RecordType } from "../src/records/types";

const JAR = fileURLToPath(new URL("../../backend/app/target/tickscope.jar", import.meta.url));
const EXAMPLES = fileURLToPath(new URL("../../recordings", import.meta.url));
const FIRST_EXAMPLE = "first-look";
const JAVA = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", "java") : "java";

/** The built jar, serving from a data folder of its own. */
export class Service {
  url = "";
  private readonly data = mkdtempSync(join(tmpdir(), "tickscope-"));
  private process: ChildProcess | undefined;

  constructor(private readonly settings: Readonly<Record<string, string>> = {}) {}

  /** Starts on any free port, and afterwards on the same one. */
  async start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : (process.env.TICKSCOPE_TEST_PORT ?? "0");
    const args = [
      "-XX:TieredStopAtLevel=1",
      "-jar",
      JAR,
      "--port",
      port,
      "--data",
      this.data,
      "--examples",
      FIRST_EXAMPLE,
    ];
    const child = spawn(JAVA, args, {
      stdio: ["ignore", "pipe", "inherit"],
      env: { ...process.env, ...this.settings },
    });
    this.process = child;
    for await (const line of createInterface(child.stdout)) {
      const [url] = /http:\/\/[^\s/]+/.exec(line) ?? [];
      if (!url) continue;
      this.url = url;
      child.stdout.resume();
      return;
    }
    throw new Error(`${JAR} did not start. Build it with: mvn -Dquick -DskipTests package`);
  }

  /** The levels and rigs that examples name. */
  async uploadExampleFiles(): Promise<void> {
    for (const name of readdirSync(EXAMPLES).filter((file) => !file.endsWith(".yaml"))) {
      await this.call("PUT", `/assets/${name}`, readFileSync(join(EXAMPLES, name), "utf8"));
    }
  }

  async stop(): Promise<void> {
    if (this.process?.kill()) await once(this.process, "exit");
  }

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.data, { recursive: true, force: true });
  }

  /** What another use of the jar prints. It throws unless that exits with 0. */
  async command(...args: string[]): Promise<string> {
    return (await promisify(execFile)(JAVA, ["-XX:TieredStopAtLevel=1", "-jar", JAR, ...args])).stdout;
  }

  async call(method: string, route: string, body?: string): Promise<Response> {
    const headers = { Authorization: `Bearer ${this.settings.TICKSCOPE_TOKEN ?? "unused"}` };
    const response = await fetch(`${this.url}/api/v1${route}`, { method, body, headers });
    if (!response.ok) throw new Error(`${method} ${route}: ${await response.text()}`);
    return response;
  }

  async record(scenario: object, query = "wait=true"): Promise<Session> {
    return (await this.call("POST", `/sessions?${query}`, JSON.stringify(scenario))).json();
  }

  /** A new recording of an example, but for the one that the service begins with. */
  async example(name: string): Promise<Session> {
    if (name === FIRST_EXAMPLE) return (await this.call("GET", `/sessions/${name}`)).json();
    return (
      await this.call("POST", "/sessions?wait=true", readFileSync(join(EXAMPLES, `${name}.yaml`), "utf8"))
    ).json();
  }

  async records<T extends RecordType>(session: Session, type: T, query = ""): Promise<RecordOf<T>[]> {
    const page = await (await this.call("GET", `/sessions/${session.id}/records?type=${type}&${query}`)).json();
    return page.items;
  }

  async first<T extends RecordType>(session: Session, type: T, query = ""): Promise<RecordOf<T>> {
    const [record] = await this.records(session, type, query);
    if (!record) throw new Error(`${session.name} has no ${type} with ${query}`);
    return record;
  }
}
