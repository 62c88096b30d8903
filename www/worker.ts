// The entry point of every worker, the sandboxed one included.

import * as phutball from "../node/api/phutball-rules.ts";
import { markReady } from "../node/api/ready.ts";
import { serve } from "./engine/serve.ts";
import * as go from "./go/lab-helpers.ts";

// In the lab, the reader's code can call these. Phutball's are the functions of the API, under the same name.
Object.assign(self, { phutball, go });
serve(markReady);
