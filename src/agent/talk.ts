// The old names, until job/ uses the new ones.
export type {
  ContentBlock as Block,
  ConversationEvent as TalkEvent,
  Limit,
  Message,
  Picture as Shown,
  UserInput as Words,
} from "./conversation-options.ts";
