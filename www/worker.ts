// The entry point of every worker, the sandboxed one included.

import * as phutball from "../node/api/phutball-rules.ts";
import { markReady } from "../node/api/ready.ts";
import { serve } from "./engine/serve.ts";

// In the lab, the reader's code can call the rules of Phutball, under the same name as in the API.
Object.assign(self, { phutball });
serve(markReady);
