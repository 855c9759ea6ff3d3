import { Type, type Static } from "typebox";
import type { Command, Script } from "../tools/shell.ts";
import type { Call } from "../tools/toolbox.ts";
import type { Workspace } from "../tools/workspace.ts";

// Castle and its worker exchange one JSON value per line over the worker's stdin and stdout.

/** A loopback port inside, and the socket that carries its connections out. */
export interface ForwardedPort {
  port: number;
  socket: string;
}

export interface Setup {
  type: "setup";
  workspace: Workspace & { home: string };
  forwardedPorts: ForwardedPort[];
  /** Settings to write into the home folder, by path, unless it has them. */
  files: Record<string, string>;
  mark: number;
}

export type Task =
  | { type: "call"; call: Call; issueText?: string }
  | { type: "job"; script: string; tag: number }
  | { type: "tail"; tag: number }
  | { type: "end"; tags: number[] }
  | { type: "run"; command: Command; maxChars: number }
  | { type: "spawn"; script: Script };

/** `data` is base64, and null ends the input. */
export type Control = { type: "input"; data: string | null } | { type: "cancel" };

export type Request = (Setup | Task | Control) & { id: number };

/** Commands share the worker's sandbox and could take it over, so a reply is checked like any outside input. */
export const Reply = Type.Union([
  Type.Object({ type: Type.Literal("output"), id: Type.Integer(), data: Type.String() }),
  Type.Object({
    type: Type.Literal("serving"),
    id: Type.Integer(),
    ports: Type.Array(Type.Integer(), { maxItems: 5 }),
  }),
  Type.Object({
    type: Type.Literal("done"),
    id: Type.Integer(),
    text: Type.String(),
    exitCode: Type.Integer(),
    timedOut: Type.Boolean(),
    image: Type.Optional(
      Type.Object({
        mimeType: Type.String({ pattern: "^image/(png|jpeg|gif|webp)$" }),
        data: Type.String({ maxLength: 5_000_000 }),
      }),
    ),
  }),
]);

export type Reply = Static<typeof Reply>;
export type Outcome = Omit<Extract<Reply, { type: "done" }>, "type" | "id">;
