// Runs a reader's program where it can do no harm: in a worker, inside a frame that has an origin of its own and a
// policy that forbids the network. The program never runs in the frame itself, so it cannot hold up the page.

import workerSource from "inline:worker";
import { type Problem, packError, refusal } from "./errors.ts";
import type { Program } from "./jobs.ts";
import type { Command, Connection, Reply } from "./protocol.ts";
import type { Opening } from "./serve.ts";
import { PATIENCE_SECONDS, Watchdog } from "./watchdog.ts";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

/** The frame's whole script. Hosts allow it by its hash, which docs/embedding.md gives, so it must not change. */
const RELAY =
  "onmessage=({source,data,ports:[port]})=>{if(source!==parent)return;onmessage=null;" +
  'const worker=new Worker(URL.createObjectURL(new Blob([data],{type:"text/javascript"})));' +
  "worker.onmessage=({data})=>port.postMessage({reply:data});" +
  "worker.onerror=event=>{event.preventDefault();port.postMessage({error:[event.message,event.lineno]})};" +
  "port.onmessage=({data})=>worker.postMessage(data);port.postMessage({})}";

interface Relayed {
  reply?: Reply | "ready" | null;
  error?: [message: string | undefined, line: number | undefined];
}

const problem = (...parts: Parameters<typeof refusal>) => packError(refusal(...parts));

const BLOCKED = problem("This page’s security policy does not let your code run here.", {
  reason: "code-blocked",
});
const STUCK = problem(
  `Your code was ended after ${PATIENCE_SECONDS} seconds without an answer. Is there an endless loop?`,
  { reason: "code-stuck", seconds: PATIENCE_SECONDS },
);

/** A worker's script, and how many of its lines come before the reader's. */
interface Script {
  text: string;
  offset: number;
}

/** The reader's code comes last, as it was typed, so that a syntax error is the browser's own. */
function running({ source, name }: Program): Script {
  const prelude = `self.minorantLodger=()=>typeof ${name}=="undefined"?null:${name};${workerSource};\n`;
  return { text: prelude + source, offset: prelude.split("\n").length - 1 };
}

/** Only parses the code, and throws its syntax error: a bare one, if the page forbids `Function`. */
function parsing({ source }: Program): Script {
  const attempt = `try{Function(${JSON.stringify(source)})}catch(e){if(e instanceof SyntaxError)throw e}`;
  return { text: `${attempt}throw SyntaxError()`, offset: 2 };
}

export class Sandbox implements Connection {
  readonly #receive: (reply: Reply) => void;
  readonly #watchdog = new Watchdog(() => this.#fail(this.#started ? STUCK : BLOCKED));
  /** Firefox says no more of a syntax error in a worker than of a worker that is blocked. This tells which. */
  #fallback: Script | undefined;
  #tenant: { frame: HTMLIFrameElement; port: MessagePort; offset: number };
  #started = false;

  constructor(core: ArrayBuffer, program: Program, receive: (reply: Reply) => void) {
    this.#receive = receive;
    this.#fallback = parsing(program);
    this.#tenant = this.#open(running(program));
    const [{ name, option }, { port, offset }] = [program, this.#tenant];
    port.postMessage({ module: core, lodging: { name, option, offset } } satisfies Opening);
  }

  #open({ text, offset }: Script) {
    const [frame, { port1, port2 }] = [document.createElement("iframe"), new MessageChannel()];
    port1.onmessage = ({ data }) => this.#hear(data);
    frame.onload = () => frame.contentWindow?.postMessage(text, "*", [port2]);
    frame.sandbox.add("allow-scripts");
    try {
      // An inline copy of this script would end at a closing tag that was spelt out.
      frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${RELAY}<${"/"}script>`;
      document.head.append(frame);
    } catch {
      // The page requires Trusted Types.
      queueMicrotask(() => this.#fail(BLOCKED));
    }
    return { frame, port: port1, offset };
  }

  send(command: Command): void {
    this.#tenant.port.postMessage(command);
    this.#watchdog.sent(command);
    // A program in a loop would never read the command to stop.
    if (this.#watchdog.jobs.size === 0) this.#fail(STUCK);
  }

  close(): void {
    this.#watchdog.close();
    this.#evict();
  }

  /** The worker ends with its frame. */
  #evict(): void {
    this.#tenant.port.close();
    this.#tenant.frame.remove();
  }

  #hear({ reply, error }: Relayed): void {
    this.#started = true;
    if (error && !error[0] && this.#fallback) {
      this.#evict();
      [this.#tenant, this.#fallback] = [this.#open(this.#fallback), undefined];
    } else if (error) this.#fail(this.#explain(...error));
    // The program can post what it likes, and only a reply to a job counts as a sign of life.
    else if (typeof reply !== "object" || !reply) return;
    else if (reply.type === "crashed") this.#fail(reply.error);
    else if (this.#watchdog.jobs.has(reply.id)) {
      this.#watchdog.heard(reply);
      this.#receive(reply);
    }
  }

  /** An error outside any job: of syntax, say. A worker that is not allowed to start gives no message. */
  #explain(message: string | undefined, line = 0): Problem {
    if (!message || /Content Security|CSP/.test(message)) return BLOCKED;
    const thrown = message.replace(/^Uncaught /, "");
    return problem(thrown, {
      reason: "code-threw",
      thrown,
      line: line > this.#tenant.offset ? line - this.#tenant.offset : undefined,
    });
  }

  #fail(error: Problem): void {
    this.#receive({ type: "crashed", error });
  }
}
