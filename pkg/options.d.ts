/** Refuses a misspelt option, which would otherwise be ignored in silence. The core checks the values. */
export declare function checkOptions<Options extends object>(options: Options, known: (keyof Options & string)[]): void;
