// Runs a reader's program where it can do no harm: in a worker, inside a frame that has an origin of its own and a
// policy that forbids the network. The program never runs in the frame itself, so it cannot hold up the page.

import workerSource from "inline:worker";
import { type Problem, packError, refusal } from "./errors.ts";
import type { Program } from "./jobs.ts";
import type { Command, Connection, Reply } from "./protocol.ts";
import { replyFromText } from "./reply-text.ts";
import type { Setup } from "./serve.ts";
import { TIMEOUT_SECONDS, Watchdog } from "./watchdog.ts";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

/** The frame's whole script. Hosts allow it by its hash, which docs/embedding.md gives, so it must not change. */
const RELAY =
  "onmessage=({source,data,ports:[port]})=>{if(source!==parent)return;onmessage=null;" +
  'const worker=new Worker(URL.createObjectURL(new Blob([data],{type:"text/javascript"})));' +
  "worker.onmessage=({data})=>port.postMessage({reply:data});" +
  "worker.onerror=event=>{event.preventDefault();port.postMessage({error:[event.message,event.lineno]})};" +
  "port.onmessage=({data})=>worker.postMessage(data);port.postMessage({})}";

/** What the frame posts: a message from the worker, an error that the worker did not catch, or nothing as it starts. */
interface Relayed {
  reply?: unknown;
  error?: [message: string | undefined, line: number | undefined];
}

const problem = (...parts: Parameters<typeof refusal>) => packError(refusal(...parts));

const BLOCKED = problem("This page’s security policy does not let your code run here.", {
  reason: "code-blocked",
});
/** `subject` is what the reader's function was last given, if its job says. */
const stuck = (subject?: string) =>
  problem(
    `Your code was ended after ${TIMEOUT_SECONDS} seconds without an answer. Is there an endless loop?`,
    {
      reason: "code-stuck",
      seconds: TIMEOUT_SECONDS,
      subject,
    },
  );

/** A worker's script, and how many of its lines come before the reader's. */
interface Script {
  text: string;
  offset: number;
}

/** The reader's code comes last, as it was typed, so that a syntax error is the browser's own. */
function scriptToRun({ source, name }: Program): Script {
  const prelude = `self.minorantReadersFunction=()=>typeof ${name}=="undefined"?null:${name};${workerSource};\n`;
  return { text: prelude + source, offset: prelude.split("\n").length - 1 };
}

/** A script that only parses the code, and throws its syntax error. If the page forbids `Function`, the error has no details. */
function scriptToParse({ source }: Program): Script {
  const attempt = `try{Function(${JSON.stringify(source)})}catch(e){if(e instanceof SyntaxError)throw e}`;
  return { text: `${attempt}throw SyntaxError()`, offset: 2 };
}

export class Sandbox implements Connection {
  readonly #receive: (reply: Reply) => void;
  readonly #watchdog = new Watchdog(() => this.#fail(this.#started ? stuck(this.#subject) : BLOCKED));
  /**
   * Firefox reports a syntax error in a worker just as it reports a worker that is blocked: with no message.
   * Running this script next tells the two apart.
   */
  #syntaxCheck: Script | undefined;
  #sandbox: { frame: HTMLIFrameElement; port: MessagePort; offset: number };
  #started = false;
  #subject: string | undefined;

  constructor(core: ArrayBuffer, program: Program, receive: (reply: Reply) => void) {
    this.#receive = receive;
    this.#syntaxCheck = scriptToParse(program);
    this.#sandbox = this.#open(scriptToRun(program));
    const { port, offset } = this.#sandbox;
    port.postMessage({
      module: core,
      program: { name: program.name, option: program.option, offset },
    } satisfies Setup);
  }

  #open({ text, offset }: Script) {
    const frame = document.createElement("iframe");
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => this.#onMessage(data);
    frame.onload = () => frame.contentWindow?.postMessage(text, "*", [port2]);
    frame.sandbox.add("allow-scripts");
    try {
      // The closing tag is split, or it would end the <script> of a page that has minorant.js inline.
      frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${RELAY}<${"/"}script>`;
      document.head.append(frame);
    } catch {
      // The page requires Trusted Types.
      queueMicrotask(() => this.#fail(BLOCKED));
    }
    return { frame, port: port1, offset };
  }

  send(command: Command): void {
    this.#sandbox.port.postMessage(command);
    this.#watchdog.noteSent(command);
    // A program in an endless loop would never read a command to stop, so stopping its last job ends the sandbox.
    if (this.#watchdog.jobs.size === 0) this.#fail(stuck());
  }

  close(): void {
    this.#watchdog.close();
    this.#removeFrame();
  }

  /** The worker ends with its frame. */
  #removeFrame(): void {
    this.#sandbox.port.close();
    this.#sandbox.frame.remove();
  }

  #onMessage({ reply, error }: Relayed): void {
    this.#started = true;
    if (!error) this.#onReply(replyFromText(reply));
    else if (error[0] || !this.#syntaxCheck) this.#fail(this.#explain(...error));
    else {
      this.#removeFrame();
      this.#sandbox = this.#open(this.#syntaxCheck);
      this.#syntaxCheck = undefined;
    }
  }

  /** The program can post what it likes. Only a reply about a job under way is passed on, or resets the timeout. */
  #onReply(reply: Reply | undefined): void {
    if (reply?.type === "crashed") this.#fail(reply.error);
    else if (reply?.type === "calling") this.#subject = reply.subject;
    else if (reply && this.#watchdog.jobs.has(reply.id)) {
      this.#watchdog.noteReceived(reply);
      this.#receive(reply);
    }
  }

  /** Describes an error outside any job, such as a syntax error. A worker that is not allowed to start gives no message. */
  #explain(message: string | undefined, line = 0): Problem {
    if (!message || /Content Security|CSP/.test(message)) return BLOCKED;
    const thrown = message.replace(/^Uncaught /, "");
    return problem(thrown, {
      reason: "code-threw",
      thrown,
      line: line > this.#sandbox.offset ? line - this.#sandbox.offset : undefined,
    });
  }

  #fail(error: Problem): void {
    this.#receive({ type: "crashed", error });
  }
}
