// `npm ci` empties node_modules and takes a while, so run it only when the lock file has changed.
import { execSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync } from "node:fs";

const lock = "package-lock.json";
const installedLock = "node_modules/.installed-lock.json";

if (!existsSync(installedLock) || !readFileSync(installedLock).equals(readFileSync(lock))) {
  execSync("npm ci --include=dev --no-audit --no-fund", { stdio: "inherit" });
  copyFileSync(lock, installedLock);
}
