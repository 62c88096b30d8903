// The browser tests' server: any free port, and no build.

import { serve } from "./lib/server.ts";

console.log(await serve(0));
