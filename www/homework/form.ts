// What the two forms share: each keeps its choices, and does its work again whenever one changes.
import { render } from "lit";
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

  draw(): void {
    render(this.view(), this.root);
  }

  async choose(change: Partial<Choices>): Promise<void> {
    this.choices = { ...this.choices, ...change };
    this.isWorking = true;
    this.draw();
    await this.work();
    this.isWorking = false;
    this.draw();
  }
}
