// Writes pkg/ and, unless --no-page is given, dist/.

import { setUp } from "./setup/index.js";
import { runPackage } from "./setup/shell.js";

setUp();
// It needs a package that set-up has only now installed.
const { buildPackage } = await import("./build/package.js");
await buildPackage();
if (!process.argv.includes("--no-page")) {
  runPackage("vite/bin/vite.js", "build", "www");
  runPackage("vite/bin/vite.js", "build", "www", "--mode=element");
}
