// The entry point of every worker, the sandboxed one included.

import * as phutball from "./api/phutball-rules.ts";
import { markReady } from "./api/ready.ts";
import { serve } from "./engine/serve.ts";

// A reader's program finds the helpers under the name that the package gives them.
Object.assign(self, { phutball });
serve(markReady);
