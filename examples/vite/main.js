import { init, taquin } from "minorant";
import "minorant/minorant.js"; // Registers the elements.

await init();
const board = document.querySelector("minorant-taquin").getAttribute("board");
document.querySelector("output").value = taquin.solve(board).length;
