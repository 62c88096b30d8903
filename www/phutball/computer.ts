import type { PhutballChoice, PhutballView } from "#core";
import { runJob } from "../engine/index.ts";
import type { Host } from "../ui/element.ts";
import { Job } from "../ui/job.ts";
import type { PhutballSession } from "./game.ts";

/** The computer as a player. It thinks in the worker. */
export class Computer {
  readonly #session: PhutballSession;
  readonly #job: Job<PhutballChoice>;
  readonly #choices = new WeakMap<PhutballView, PhutballChoice>();

  constructor(host: Host, session: PhutballSession) {
    this.#session = session;
    this.#job = new Job(host);
    session.adopt(this.#job);
  }

  get thinking(): boolean {
    return this.#job.running;
  }

  /** Why the computer played the move that led to a position, if it did. */
  choiceOf(view: PhutballView | undefined): PhutballChoice | undefined {
    return view && this.#choices.get(view);
  }

  /** Plays for the side to move. */
  move(played: () => void): void {
    const session = this.#session;
    const { position, winner } = session.current;
    if (winner) return;
    session.seek(session.ply);
    this.#job.run(
      (run) => runJob("phutball-reply", [position], run),
      (choice) => {
        if (!choice.move) return;
        session.play(choice.move, "computer");
        this.#choices.set(session.current, choice);
        played();
      },
    );
  }
}
