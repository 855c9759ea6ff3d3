export declare function digest(output: string, maxChars?: number): string;
