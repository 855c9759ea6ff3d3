import type { Toolbox } from "./toolbox.ts";

export declare function readOnlyToolbox(root: string): Toolbox;
