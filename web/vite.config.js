import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that the page works from any folder of any host.
  base: "./",
  publicDir: "generated/public",
  build: { target: "es2023", assetsInlineLimit: 0, chunkSizeWarningLimit: 800 },
});
