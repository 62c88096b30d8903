/** Refuses a misspelt option, which would otherwise be ignored in silence. The core checks the values. */
export declare function checkOptions<Options extends object>(options: Options, known: readonly (keyof Options & string)[]): void;
export interface Budget {
    /** Gives up after generating this many nodes. */
    maxNodes?: number;
    /** Gives up after this long, the building of tables included. */
    maxSeconds?: number;
    /** Called about ten times a second with the nodes generated so far. */
    onProgress?: (nodes: number) => void;
}
/** The function that takes each of a job's reports, and calls `onProgress` with its count of nodes. */
export declare function progressCallback<Report>({ onProgress }: Budget, nodes: (report: Report) => number): ((report: Report) => void) | undefined;
/** The fields of a report that the API promises. The others are for the page, and may change in any release. */
export declare function pick<Report, Field extends keyof Report>(report: Report, fields: readonly Field[]): Pick<Report, Field>;
