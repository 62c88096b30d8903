import { type Side } from "./core.js";
export type { Side };
/** Every legal move in a position such as "15x19 up ball H10 men H11". More than 100,000 is "too-large". */
export declare function moves(position: string): string[];
/** The legal moves that are jumps, such as "H10-H12". */
export declare function jumps(position: string): string[];
/** The path set: the first vacant point in each direction from every point that the ball can reach. */
export declare function path(position: string): string[];
/** The position after a move such as "H11" or "H10-H12-K14". */
export declare function play(position: string, move: string): string;
/** The same board with the other side to move. No player may pass, but that is how a threat is tested. */
export declare function pass(position: string): string;
/** A lower bound on the order of any win by the side to move. */
export declare function bound(position: string): number;
/** The ball's point, such as "H10". */
export declare function ball(position: string): string;
/** The points that hold a man. */
export declare function men(position: string): string[];
/** The side to move. */
export declare function side(position: string): Side;
/** The side that has won, or null while the game goes on. */
export declare function winner(position: string): Side | null;
