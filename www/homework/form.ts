// What the two forms share: each keeps its choices, and does its work again whenever one changes.
import { render } from "lit";
import { tryStorage } from "../ui/storage.ts";
import { Client } from "./client.ts";

export abstract class Form<Choices extends object> {
  protected readonly client = new Client();
  protected isWorking = false;

  constructor(
    private readonly root: HTMLElement,
    protected choices: Choices,
  ) {}

  protected abstract work(): Promise<void>;
  protected abstract view(): unknown;

  /** Takes up the choices that were last made in this tab, so that a reload or the other language loses nothing. */
  start(): Promise<void> {
    return this.choose(JSON.parse(tryStorage(() => sessionStorage.getItem(this.#storageKey), true) ?? "{}"));
  }

  get #storageKey(): string {
    return `minorant homework ${this.root.id}`;
  }

  draw(): void {
    render(this.view(), this.root);
  }

  async choose(change: Partial<Choices>): Promise<void> {
    this.choices = { ...this.choices, ...change };
    // The old choices go first, since the new ones may be too large to store.
    tryStorage(() => {
      sessionStorage.removeItem(this.#storageKey);
      sessionStorage.setItem(this.#storageKey, JSON.stringify(this.choices));
    }, true);
    this.isWorking = true;
    this.draw();
    await this.work();
    this.isWorking = false;
    this.draw();
  }
}
