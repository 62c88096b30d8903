export declare function markReady(): void;
export declare function requireInit(): void;
