// The entry point of every worker, the sandboxed one included.

import * as phutball from "../node/api/phutball-rules.ts";
import { markReady } from "../node/api/ready.ts";
import { serve } from "./engine/serve.ts";

// A reader's program finds the helpers under the name that the package gives them.
Object.assign(self, { phutball });
serve(markReady);
