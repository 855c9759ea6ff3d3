export const id = 3911;
export const ids = [3911];
export const modules = {

/***/ 54127:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ PreflightError)
/* harmony export */ });
/** The base cannot be worked on. The message is Markdown that names the cause and the remedy. */
class PreflightError extends Error {
    name = "PreflightError";
    kind;
    constructor(kind, explanation, output = "") {
        const longestRun = Math.max(2, ...(output.match(/`+/g) ?? []).map((run) => run.length));
        const fence = "`".repeat(longestRun + 1);
        super(output.trim() ? `${explanation}\n\n${fence}\n${output.trim()}\n${fence}` : explanation);
        this.kind = kind;
    }
}


/***/ }),

/***/ 31654:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ WorkTree)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ../../node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(48630);
// EXTERNAL MODULE: ../../node_modules/ignore/index.js
var ignore = __webpack_require__(64134);
;// CONCATENATED MODULE: ./git/left-out.js

const RULES = Object.entries({
    "dependencies or build output": "node_modules .pnpm-store .venv /venv __pycache__ *.pyc .pytest_cache .mypy_cache .ruff_cache *.egg-info .nyc_output *.tsbuildinfo /coverage/ /target/",
    credentials: ".env .env.* !.env.example !.env.sample !.env.template .netrc .pypirc .git-credentials .aws .ssh id_rsa id_ed25519 *.p12 *.pfx /*.pem /*.key /credentials !/credentials/ .credentials *credentials*.json *credentials*.txt /credentials.y*ml /secrets.json",
    scratch: "scratch.* /scratch /scratch[-_]* /tmp /tmp[._-]* /temp[._-]* /debug[_-]* /repro.* /repro[_-]* /reproduce[._-]* /*.log nohup.out *.orig *.rej *.bak *.swp *~ .DS_Store",
}).map(([why, patterns]) => ({ why, rules: ignore().add(patterns.split(" ")) }));
/** Why a new path does not belong in a commit, judged by its name. A folder is named once, not file by file. */
function leftOutByName(path) {
    if (path.endsWith("/"))
        return { path, why: "a nested repository" };
    const found = RULES.find(({ rules }) => rules.ignores(path));
    if (!found)
        return undefined;
    const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
    return { path: folders.find((folder) => found.rules.ignores(folder)) ?? path, why: found.why };
}
/** Raw bytes where Git LFS expects a pointer would break every clone. `attributes` are .gitattributes files, by path. */
function leftOutByLfs(attributes) {
    const folders = attributes.map(([file, text]) => ({
        folder: file.slice(0, file.lastIndexOf("/") + 1),
        rules: ignore({ ignorecase: false }).add(text.match(/^[^\s#]+(?=[ \t].*\bfilter=lfs\b)/gm) ?? []),
    }));
    return (path) => folders.some(({ folder, rules }) => path.startsWith(folder) && rules.ignores(path.slice(folder.length)))
        ? { path, why: "tracked by Git LFS, which Castle cannot upload" }
        : undefined;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./git/read-inside.js



const OUTSIDE = { why: "a link to outside the repository" };
const UNREADABLE = { why: "not readable" };
/**
 * A work tree's file as git would store it, or why it must not be stored. Commands may still be running there, and
 * could swap a folder for a link at any moment, so what counts is where the opened file really is.
 */
function readInside(root, path, mostMegabytes) {
    const file = (0,external_node_path_.join)(root, path);
    // It may also have been removed just now, or have a name that is not UTF-8.
    return (0,promises_.lstat)(file)
        .then((stats) => (stats.isSymbolicLink() ? readLink(root, file) : readRegular(file, mostMegabytes)))
        .catch(() => UNREADABLE);
}
async function readLink(root, file) {
    const target = await (0,promises_.readlink)(file);
    const real = await (0,promises_.realpath)(file).catch(() => (0,external_node_path_.resolve)((0,external_node_path_.dirname)(file), target));
    const isOutside = (0,external_node_path_.isAbsolute)(target) || (0,external_node_path_.relative)(root, real).split("/")[0] === "..";
    return isOutside ? OUTSIDE : { mode: "120000", content: Buffer.from(target) };
}
async function readRegular(file, mostMegabytes) {
    const handle = await (0,promises_.open)(file, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NOFOLLOW | external_node_fs_.constants.O_NONBLOCK);
    try {
        // The sandbox exists on Linux alone. Elsewhere a command can read any file for itself.
        if (process.platform === "linux" && (await (0,promises_.readlink)(`/proc/self/fd/${handle.fd}`)) !== file)
            return OUTSIDE;
        const stats = await handle.stat();
        if (!stats.isFile())
            return { why: "not a regular file" };
        if (stats.size > mostMegabytes * 1e6)
            return { why: `larger than ${mostMegabytes} MB` };
        return { mode: stats.mode & 0o100 ? "100755" : "100644", content: await handle.readFile() };
    }
    finally {
        await handle.close();
    }
}

;// CONCATENATED MODULE: ./git/work-tree.js






const MISSING = -1;
/** Unpublished commits go into the record as one file, and GitHub refuses a file of over 100 MB. */
const MOST_MB = { newFile: 10, added: 40, file: 100 };
const removal = (entry) => ({ ...entry, mode: "000000" });
/**
 * A folder of files whose index stays in Castle's git directory. Only plumbing commands touch it, and none that
 * would enter a nested repository, so nothing planted in the folder is ever run. Hidden paths are never written
 * to it, and keep their content in every snapshot.
 */
class WorkTree {
    root;
    #repository;
    #call;
    #isHidden;
    #oneSnapshot = (0,p_limit/* default */.A)(1);
    #hidden = [];
    #tracked = new Set();
    #byLfs = leftOutByLfs([]);
    #fromSetup = new Map();
    constructor(repository, root, isHidden) {
        this.root = root;
        this.#repository = repository;
        this.#isHidden = isHidden;
        const index = (0,external_node_path_.join)(repository.git.dir, `index-${(0,external_node_crypto_.randomUUID)()}`);
        this.#call = { cwd: root, env: { GIT_WORK_TREE: root, GIT_INDEX_FILE: index } };
    }
    static async checkOut(repository, commit, place) {
        await (0,promises_.mkdir)(place.root, { recursive: true });
        const tree = new WorkTree(repository, await (0,promises_.realpath)(place.root), place.isHidden ?? (() => false));
        await tree.switchTo(commit);
        return tree;
    }
    /** Makes the tracked files those of a commit or tree. Untracked ones, such as installed packages, stay. */
    async switchTo(commit) {
        const { visible, hidden, files } = await this.#split(commit);
        this.#tracked = new Set(files.map(({ path }) => path));
        const attributes = files.filter(({ path }) => /(^|\/)\.gitattributes$/.test(path));
        const texts = await this.#repository.objects(attributes.map(({ sha }) => sha));
        this.#byLfs = leftOutByLfs(attributes.map(({ path }, index) => [path, texts[index]?.toString() ?? ""]));
        this.#hidden = hidden;
        await this.#repository.git.bytes(["read-tree", "--reset", "-u", visible], this.#call);
    }
    /** Files that set-up has just made, changed or deleted stay out of snapshots until something else changes them. */
    async forgetSetup() {
        // Set-up ran where hidden paths are present, and may have made more of them.
        const made = await this.#repository.git.fields(["ls-files", "--others", "-z"], this.#call);
        await Promise.all(made.filter(this.#isHidden).map((path) => (0,promises_.rm)((0,external_node_path_.join)(this.root, path), { recursive: true, force: true })));
        const { deleted, changed, added } = await this.#status();
        const paths = [...deleted, ...changed, ...added.filter((path) => !leftOutByName(path))];
        this.#fromSetup = new Map(await Promise.all(paths.map(async (path) => [path, await this.#stamp(path)])));
    }
    /** Stores the folder as a tree, less what does not belong in a commit. */
    snapshot() {
        return this.#oneSnapshot(() => this.#snapshot());
    }
    async #snapshot() {
        const { deleted, changed, added } = await this.#status();
        const leftOut = new Map();
        const removed = deleted.filter((path) => this.#fromSetup.get(path) !== MISSING);
        const kept = [];
        let room = MOST_MB.added * 1e6;
        for (const path of [...changed, ...added]) {
            const isNew = !this.#tracked.has(path);
            const named = this.#clashesWithHidden(path) ?? (isNew ? leftOutByName(path) : undefined);
            if (!named && this.#fromSetup.get(path) === (await this.#stamp(path)))
                continue;
            let file = named ?? this.#byLfs(path) ?? (await readInside(this.root, path, isNew ? MOST_MB.newFile : MOST_MB.file));
            if ("content" in file && isNew && (room -= file.content.length) < 0)
                file = { why: `past ${MOST_MB.added} MB of new files` };
            if ("content" in file)
                kept.push({ path, ...file });
            else
                leftOut.set(named?.path ?? path, { path, ...file });
            if ("why" in file && isNew && !named)
                removed.push(path);
        }
        const { git } = this.#repository;
        const entries = await this.#repository.storeAll(kept);
        await git.feed(["update-index", "--force-remove", "-z", "--stdin"], removed, this.#call);
        await git.feed(["update-index", "-z", "--index-info"], entries.map(({ mode, sha, path }) => `${mode} ${sha}\t${path}`), this.#call);
        const tree = await this.#repository.treeWith(await git.text(["write-tree"], this.#call), this.#hidden);
        return { tree, leftOut: [...leftOut.values()].toSorted((a, b) => a.path.localeCompare(b.path)) };
    }
    /**
     * Gives the folder a `.git` of its own with one commit, the visible part of `base`, so that `git diff` works
     * in the sandbox. Call it before any command has run there: Castle never looks at that directory again.
     */
    async addThrowawayGit(base) {
        const { git } = this.#repository;
        const dir = (0,external_node_path_.join)(this.root, ".git");
        const author = { name: "Castle", email: "castle@localhost" };
        const { visible } = await this.#split(base);
        const commit = await this.#repository.commit({ tree: visible, parents: [], message: "Base", author });
        await Promise.all(["objects/pack", "refs/heads"].map((name) => (0,promises_.mkdir)((0,external_node_path_.join)(dir, name), { recursive: true })));
        await Promise.all([
            git.bytes(["pack-objects", "--revs", "--window=0", (0,external_node_path_.join)(dir, "objects/pack/pack")], { input: `${commit}\n` }),
            git.bytes(["read-tree", visible], { env: { GIT_INDEX_FILE: (0,external_node_path_.join)(dir, "index") } }),
            (0,promises_.writeFile)((0,external_node_path_.join)(dir, "HEAD"), "ref: refs/heads/work\n"),
            (0,promises_.writeFile)((0,external_node_path_.join)(dir, "refs/heads/work"), `${commit}\n`),
            (0,promises_.writeFile)((0,external_node_path_.join)(dir, "config"), `[user]\nname = ${author.name}\nemail = ${author.email}\n`),
        ]);
    }
    async #split(commit) {
        const files = await this.#repository.files(commit);
        const hidden = files.filter(({ path }) => this.#isHidden(path));
        return { visible: await this.#repository.treeWith(commit, hidden.map(removal)), hidden, files };
    }
    #clashesWithHidden(path) {
        const clashes = this.#isHidden(path) || this.#hidden.some((entry) => entry.path.startsWith(`${path}/`));
        return clashes ? { path, why: "hidden by .castleignore" } : undefined;
    }
    #stamp(path) {
        return (0,promises_.lstat)((0,external_node_path_.join)(this.root, path)).then(({ mtimeMs }) => mtimeMs, () => MISSING);
    }
    async #status() {
        const { git } = this.#repository;
        const tracked = (filter) => git.fields(["diff-files", "--name-only", "-z", "--ignore-submodules=all", `--diff-filter=${filter}`], this.#call);
        const [deleted, changed, added] = await Promise.all([
            tracked("D"),
            tracked("d"),
            git.fields(["ls-files", "--others", "--exclude-standard", "-z"], this.#call),
        ]);
        return { deleted, changed, added };
    }
}


/***/ }),

/***/ 79122:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ grammarOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

// `.h` is left out, since it may be C, C++ or Objective-C.
const GRAMMARS = [
    [".py .pyi", "python", "module"],
    [".go", "go", "source_file"],
    [".rs", "rust", "source_file"],
    [".java", "java", "program"],
    [".cs", "csharp", "compilation_unit"],
    [".kt .kts", "kotlin", "source_file"],
    [".swift", "swift", "source_file"],
    [".scala", "scala", "compilation_unit"],
    [".dart", "dart", "source_file"],
    [".c", "c", "translation_unit"],
    [".cc .cpp .cxx .hpp .hh", "cpp", "translation_unit"],
    [".rb", "ruby", "program"],
    [".php", "php", "program"],
    [".lua", "lua", "chunk"],
    [".ex .exs", "elixir", "source"],
    [".hs", "haskell", "haskell"],
    [".sol", "solidity", "source_file"],
    [".tf .hcl", "hcl", "config_file"],
    [".nix", "nix", "source_code"],
    [".sh .bash", "bash", "program"],
    [".css", "css", "stylesheet"],
];
/** The ast-grep grammar that checks a file. */
function grammarOf(path) {
    const row = GRAMMARS.find(([extensions]) => extensions.split(" ").includes((0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(path)));
    return row && { language: row[1], root: row[2] };
}


/***/ }),

/***/ 68711:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V9: () => (/* binding */ WRITING),
/* harmony export */   g0: () => (/* binding */ fileTools),
/* harmony export */   mX: () => (/* binding */ STRUCTURE),
/* harmony export */   rq: () => (/* binding */ READING),
/* harmony export */   z6: () => (/* binding */ tool)
/* harmony export */ });
/* unused harmony export TOOLS */
/* harmony import */ var typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58467);

const text = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String();
// Every model call pays for these words, so limits and remedies are left to the results that need them.
const TOOLS = {
    read: {
        description: "Read a text file or list a folder. Paths are relative to the repository. offset and limit count lines.",
        parameters: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
            path: text,
            offset: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Integer */ .ZUJ.Integer()),
            limit: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Integer */ .ZUJ.Integer()),
        }),
    },
    search: {
        description: "Find lines that match a regular expression.",
        parameters: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ pattern: text, path: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(text), glob: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(text) }),
    },
    find: {
        description: "List files that match a glob, such as *.md or src/**/*.ts.",
        parameters: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ glob: text }),
    },
    edit: {
        description: "Replace exact text in a file. old must occur once, unless all is set.",
        parameters: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ path: text, old: text, new: text, all: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Boolean */ .ZUJ.Boolean()) }),
    },
    write: {
        description: "Create or overwrite a file, with its folders.",
        parameters: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ path: text, content: text }),
    },
    bash: {
        description: "Run a command in a new shell at the repository root. timeout is in seconds (default 120). With background, or as a server, it becomes a job, and you are told when it ends.",
        parameters: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
            command: text,
            timeout: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Number */ .ZUJ.Number()),
            background: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Boolean */ .ZUJ.Boolean()),
        }),
    },
    job: {
        description: "Act on a background command.",
        parameters: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ id: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Integer */ .ZUJ.Integer(), action: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(["wait", "tail", "cancel"], { type: "string" }) }),
    },
    map: {
        description: "Outline the code in a folder or file, most relevant to the issue first.",
        parameters: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ path: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(text) }),
    },
    structural_search: {
        description: "Find code by ast-grep pattern, such as f($A, $$$REST).",
        parameters: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ pattern: text, lang: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(text), path: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(text) }),
    },
};
const READING = ["read", "search", "find"];
const WRITING = ["edit", "write"];
const STRUCTURE = ["map", "structural_search"];
const tool = (name, call) => ({ name, ...TOOLS[name], call });
const fileTools = (names, carryOut) => names.map((name) => tool(name, (args, signal) => carryOut({ name, args }, signal)));


/***/ })

};
