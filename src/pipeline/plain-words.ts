// What a comment's plain words are for. No model is asked, since the router has none and the job must agree with it.

export interface Words {
  /** It has a question that calls for an answer, and not for a change. */
  asks: boolean;
  /** It agrees, as "LGTM, go ahead" does, with no "but". */
  assents: boolean;
  /** What is left for the task. Thanks, agreement and closing questions are no part of it. */
  instruction: string;
}

const set = (words: string) => new Set(words.split(/\s+/));

const AGREEING = set(`lgtm sgtm lgtu ack approve approved approving accept accepted agree agreed ok okay k yes yep yeah
  yup sure good great fine nice perfect excellent awesome cool reasonable sensible solid right correct sense works go
  proceed continue ship shipit merge do implement start green love like`);
const THANKING = set("thanks thank thx ty cheers appreciated appreciate cc ping fyi");
const POLITE =
  set(`a again ahead all alright already an and are as be by can carry castle enough everything far feel for
  free from hey hi i i'm is it it's its job just let's lets light look looking looks lot makes many me much my now on
  overall plan please pls pr pretty proposal quick ready really seems side so sound sounds spec specs stuff that
  that's thats the then this to totally us very we well with work wow you approach done here think super indeed of course`);

const AGREEING_SIGN =
  /[👍👌✅✔🚀🚢💯]|:(?:\+1|thumbsup|shipit|ship|rocket|white_check_mark|ok_hand|100):|(?<!\w)\+1\b/gu;
const NO_OBJECTION = /\b(?:have )?no (?:objections?|concerns?|notes|(?:further |more )?comments|changes needed)\b/g;

/** Agreement among other words, and what takes it back. */
const APPROVING =
  /\b(?:lgtm|sgtm|(?:looks?|sounds?) (?:good|great|fine)|go ahead|go for it|ship it|i approve|approved)\b/i;
const RESERVATION =
  /\b(?:but|however|except|instead|before|after|unless|until|though|although|otherwise|apart|aside|first|once|if|not|no|never|mostly|almost|(?:can|could|would) (?:you|we))\b|n['’]t\b/i;

const OPENING =
  /^(?:[\s*_>#,:(-]|\d+[.)]|@[\w[\]-]+|(?:also|and|but|so|ok|okay|hey|hi|hm+|wait|sorry|btw|nit|q|then|lgtm|thanks|castle|please|pls|(?:just |i'm )?curious|out of (?:curiosity|interest)|(?:a |one |quick |dumb )*question)\b){0,20}/;
const VERB =
  "(?:is|are|was|were|do|does|did|has|have|had|can|could|will|would|should|shall|must|may|might|am)(?:n'?t)?";
const ASKING = new RegExp(
  String.raw`^(?:(?:(?:in|for|on|at|to|under) )?(?:why|what|how|when|where|which|who|whose)s?|${VERB}|can't|won't|any (?:reason|idea|update|news|progress)s?|warum|wieso|wie|pourquoi)\b|^(?:¿|por qu[eé]|почему|зачем)|为什么|吗|なぜ|ですか|ますか`,
);
/** These need no question mark. */
const ASKING_PLAINLY = new RegExp(
  String.raw`^(?:(?:why|how) ${VERB} |(?:(?:can|could|would|will) (?:you|u) (?:please |briefly )?)?(?:explain|elaborate|tell (?:me|us)|help me understand|walk me through|remind me)\b(?!.*\b(?:in|to) (?:the |a )?(?:readme|docs?|comment|changelog|description|docstring))|(?:can|could|would) (?:you|u) (?:please )?(?:clarify|describe|say|confirm|summari[sz]e) (?:why|what|how|whether|if|which|where)\b|(?:i wonder|i'm wondering|wondering) (?:why|how|what)\b)`,
);
/** A request that is put as a question. */
const REQUESTING =
  /^(?:(?:can|could|would|will|can't|couldn't) (?:you|u|we)\b(?! (?:know|think|say|expect|ever|still))|(?:can|could) (?:this|that|it|these) (?:please )?be (?!null|undefined|empty|zero|negative|missing)|do you mind|would it be (?:possible|better|ok)|is it possible to|how about|why not (?!an? |the |x+\b)\w|why don'?t (?:you|we)|shall we|do (?!(?:you|u|we|i|they|these|those|the|all|any)\b)|have (?:a|it|them)\b)|\bplease\b.*\binstead\b/;
/** Leads up to a question, and says nothing by itself. */
const LEAD_IN =
  /^(?:i (?:see|saw|noticed?|don'?t (?:get|understand|follow|see why))\b|(?:i'm |i am )?(?:confused|not sure (?:i|why))|(?:just )?(?:asking|wondering|checking|trying to understand)|no (?:need to change|changes? needed)|not (?:a )?block|interesting\W*$|[\s.!:]*$)/;

/** Code, quotations, pictures and addresses, whose punctuation is not the writer's. */
const NOT_SPEECH =
  /^ {0,3}(```+|~~~+)[^]*?(?:\n {0,3}\1|$(?![^]))|^ {0,3}>.*|<!--[^]*?(?:-->|$(?![^]))|!\[[^\]\n]{0,200}\]\([^)\n]{0,500}\)|<img\b[^>]{0,500}>/gm;
const AS_A_WORD = /`[^`\n]{1,200}`|"[^"\n]{1,200}"|https?:\/\/\S*[^\s.?!]|\b(?:e\.g|i\.e|vs|etc)\./g;
const SENTENCE_END = /(?<=[.!?][*_)]{0,2})(?=\s)|(?<=[。！？])|(?=\n[^a-z])/;

type Kind = "question" | "assent" | "thanks" | "lead-in" | "statement";

function kindOf(sentence: string, isToCastle: boolean): Kind {
  const text = sentence.trim().toLowerCase().replaceAll("’", "'").replace(/\s+/g, " ");
  const gist = text.replace(OPENING, "");
  const hasMark = /[?？][^\p{L}\p{N}]*$/u.test(text.slice(-20));
  const manners = mannersOf(text);
  if (ASKING_PLAINLY.test(gist)) return "question";
  if (hasMark && isQuestion(gist, isToCastle)) return "question";
  if (!/[\p{L}\p{N}]/u.test(text) && !/[👎❌]/u.test(text)) return manners ?? "thanks";
  return manners ?? (LEAD_IN.test(gist) ? "lead-in" : "statement");
}

/** For a sentence with a question mark. It may open with a condition or a courtesy: "If it is empty, what happens?" */
function isQuestion(gist: string, isToCastle: boolean): boolean {
  const [, first = "", rest = ""] = /^(.{1,200}?)(?:[,;:]| [-–—]) (.*)$/.exec(gist) ?? [];
  const opens =
    /^(?:if|when|for|in|on|since|given|with|about|re)\b/.test(first) || mannersOf(first) || LEAD_IN.test(first);
  const main = first && opens ? rest.replace(OPENING, "") : gist;
  return ASKING_PLAINLY.test(main) || (!REQUESTING.test(main) && (isToCastle || ASKING.test(main)));
}

function mannersOf(text: string): "assent" | "thanks" | undefined {
  const spelled = text.replace(AGREEING_SIGN, " ok ").replace(NO_OBJECTION, " ok ");
  const words = spelled.replace(/:\w+:/g, "").match(/[\p{L}\p{N}][\p{L}\p{N}']*/gu) ?? [];
  if (!words.every((word) => AGREEING.has(word) || THANKING.has(word) || POLITE.has(word))) return undefined;
  if (words.some((word) => AGREEING.has(word))) return "assent";
  return words.some((word) => THANKING.has(word)) ? "thanks" : undefined;
}

/** In words that are addressed to Castle, any sentence with a question mark asks. Otherwise "Per box?" may be an answer. */
export function readWords(text: string, isToCastle = false): Words {
  const speech = text
    .replace(NOT_SPEECH, (aside) => aside.replace(/[^\n]/g, " "))
    .replace(AS_A_WORD, (word) => "x".repeat(word.length));
  let end = 0;
  const sentences = speech.split(SENTENCE_END).flatMap((sentence) => {
    end += sentence.length;
    const start = end - sentence.trimStart().length;
    return start < end ? { kind: kindOf(sentence, isToCastle), start } : [];
  });
  const has = (wanted: Kind) => sentences.some(({ kind }) => kind === wanted);
  const asks = has("question");
  const last = sentences.findLastIndex(({ kind }) => kind === "statement" || (kind === "lead-in" && !asks));
  // A suggestion or a screenshot under "Like this" is the whole point.
  const isManners = (has("assent") || has("thanks")) && !/```|~~~|!\[(?!lgtm)|<img/i.test(text);
  if (last < 0 && (asks || isManners)) return { asks, assents: has("assent"), instruction: "" };
  // A question that a statement follows stays, since the statement may refer to it.
  const closing = sentences.slice(last + 1).find(({ kind }) => kind === "question");
  const assents = APPROVING.test(speech) && !RESERVATION.test(speech);
  return { asks, assents, instruction: text.slice(0, closing?.start).trim() };
}
