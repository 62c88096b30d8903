// The entry point of pkg/homework.js, which fills the two forms of the lecturers' page.
import { Marking } from "./marking.ts";
import { Setting } from "./setting.ts";

const marking = new Marking(document.getElementById("marking") as HTMLElement);
const setting = new Setting(document.getElementById("setting") as HTMLElement, (key) =>
  marking.offerKey(key),
);
marking.start();
setting.start();
