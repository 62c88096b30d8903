/** Refuses a misspelt option, which would otherwise be ignored in silence. The core checks the values. */
export declare function checkOptions<Options extends object>(options: Options, known: (keyof Options & string)[]): void;
export interface Budget {
    /** Gives up after generating this many nodes. */
    maxNodes?: number;
    /** Gives up after this long, the building of tables included. */
    maxSeconds?: number;
    /** Called about ten times a second with the nodes generated so far. */
    onProgress?: (nodes: number) => void;
}
/** What passes a job's reports on to `onProgress`. */
export declare function watcher<Report>({ onProgress }: Budget, nodes: (report: Report) => number): ((report: Report) => void) | undefined;
