import { defineConfig } from "vitest/config";

const service = process.env.TICKSCOPE_URL ?? "http://127.0.0.1:8080";

export default defineConfig({
  build: {
    outDir: "target/classes/static",
    emptyOutDir: true,
    // The service's own routes have a claim on the word "assets".
    assetsDir: "viewer",
    // A content security policy of 'self' refuses data: URLs.
    assetsInlineLimit: 0,
    // three.js alone is larger than the default limit.
    chunkSizeWarningLimit: 1400,
    reportCompressedSize: false,
  },
  worker: { format: "es" },
  server: { proxy: { "/api": { target: service }, "/ws": { target: service, ws: true } } },
  test: { include: ["{src,benchmarks}/**/*.test.ts"] },
});
