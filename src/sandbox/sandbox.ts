import type { Readable, Writable } from "node:stream";
import type { Toolbox } from "../tools/toolbox.ts";

export interface Boundary {
  mode: "on" | "off";
  bundle: string;
  allow: string[];
  ports: number[];
  env: NodeJS.ProcessEnv;
  pass: Record<string, string>;
}

export interface Sandbox extends Toolbox {
  run(
    command: { script: string; dir?: string; timeoutSeconds: number; env?: Record<string, string> },
    signal?: AbortSignal,
  ): Promise<{ exitCode: number; timedOut: boolean; output: string; seconds: number }>;
  spawn(script: string, dir?: string): { stdin: Writable; stdout: Readable; kill(): void };
  close(): Promise<void>;
}

export class SandboxError extends Error {}
export declare function checkSandbox(boundary: Boundary): Promise<void>;
export declare function openSandbox(boundary: Boundary, place: { root: string; home: string }): Promise<Sandbox>;
