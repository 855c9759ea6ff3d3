// What models call things when they were trained on another harness: Claude Code, Codex, Pi, Gemini CLI, OpenHands or
// Cline. A synonym counts only where its meaning is on offer and the word itself is not.

const TOOLS = {
  read: "read_file view view_file open_file cat ls list_dir list_directory view_image",
  search: "grep rg ripgrep grep_files grep_search search_file_content search_files",
  find: "glob find_files file_search",
  edit: "edit_file multi_edit replace str_replace search_replace",
  write: "write_file write_to_file create_file",
  bash: "shell shell_command local_shell exec exec_command execute_bash execute_command run_command run_shell_command run_terminal_cmd terminal",
  job: "bash_output kill_shell kill_bash",
  subagent: "task agent spawn_agent",
  skill: "load_skill activate_skill use_skill invoke_skill",
  web_fetch: "fetch",
  web_search: "google_web_search",
  structural_search: "ast_grep",
  submit: "submit_report finish final_answer complete_task attempt_completion structured_output",
};

const KEYS = {
  path: "file_path absolute_path target_file file file_name dir_path directory dir folder",
  offset: "start_line line_start from_line",
  limit: "max_lines num_lines line_count",
  pattern: "query regex",
  glob: "pattern include file_pattern glob_pattern",
  ignoreCase: "-i case_insensitive",
  context: "-C context_lines",
  literal: "-F fixed_strings",
  old: "old_string old_str old_text search",
  new: "new_string new_str new_text replace replacement",
  all: "replace_all allow_multiple",
  content: "contents file_text text",
  command: "cmd script",
  background: "run_in_background is_background",
  timeout: "timeout_seconds",
  id: "job job_id bash_id shell_id task_id",
  lang: "language",
  name: "skill skill_name",
  file: "path file_path",
  kind: "type subagent_type agent_type",
  role: "agent agent_name member",
  thinking: "effort reasoning_effort thinking_level",
  task: "prompt message",
  title: "description name",
  text: "note message content criterion",
  outcome: "verdict status",
  verdict: "outcome status",
  summary: "message",
  findings: "issues problems",
  criteria: "acceptance_criteria",
  where: "location",
  problem: "issue message description",
  reason: "why",
  why: "reason",
};

/** Only other forms of the same word stand for a verdict. "ok" or "pass" would be a guess. */
const CHOICES = {
  approved: "approve",
  rejected: "reject",
  accepted: "accept",
  declined: "decline",
  unmet: "not_met",
  "not-verified": "unverified unverifiable",
  done: "complete completed",
  normal: "medium large big",
  behaviour: "behavioural behaviour_change feature bugfix",
  refactor: "refactoring",
  docs: "documentation",
  cancel: "kill stop",
  tail: "output status",
};

/** The same for `filePath`, `file_path` and `File-Path`, and for British and American spellings. */
const plain = (word: string) =>
  word
    .toLowerCase()
    .replace(/[\s_"'`-]|\.$/g, "")
    .replaceAll("our", "or")
    .replace(/iz(?=e|ation|ing)/g, "is");

const singular = (word: string) => plain(word).replace(/(?<=\p{L}{3})s$/u, "");

const lookUpIn =
  (table: Record<string, string>) =>
  (word: string, offered: string[]): string | undefined => {
    const synonymsOf = (name: string) => (Object.hasOwn(table, name) ? (table[name] ?? "").split(" ") : []);
    const tests = [
      (name: string) => name === word,
      // How Google's models are shown a name such as "S1.1".
      (name: string) => name.replace(/\W/g, "_") === word,
      (name: string) => plain(name) === plain(word),
      (name: string) => synonymsOf(name).map(plain).includes(plain(word)),
      (name: string) => singular(name) === singular(word),
    ];
    const found = tests.map((test) => offered.filter(test)).find((names) => names.length > 0);
    return found?.length === 1 ? found[0] : undefined;
  };

/** Some models write the namespace under which their provider lists tools. */
export const bareToolName = (name: string) => plain(name.replace(/^(?:functions|default_api|tools)[.:]/, ""));

// Each gives the one name among `offered` that a word means, or nothing.
export const toolMeant = (name: string, offered: string[]) =>
  offered.includes(name) ? name : lookUpIn(TOOLS)(bareToolName(name), offered);
export const keyMeant = lookUpIn(KEYS);
export const choiceMeant = lookUpIn(CHOICES);
