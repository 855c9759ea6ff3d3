import type { Static, TSchema } from "typebox";
import type { Ending, Talk } from "./talk.ts";

export type { Message } from "@earendil-works/pi-ai";
export type { Ending, Talk, TalkEvent, Usage } from "./talk.ts";

export declare function converse<S extends TSchema>(talk: Talk<S>): Promise<Ending<Static<S>>>;
