export const id = 1556;
export const ids = [1556];
export const modules = {

/***/ 91556:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13735);
/* harmony import */ var _pipeline_commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81137);
/* harmony import */ var _redact_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31366);
/* harmony import */ var _render_log_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3071);




/** Errors that a different call or config would avoid. Told by name, so that their modules stay unloaded. */
const CALLERS_FAULTS = ["UsageError", "ConfigError", "ModelError", "RosterError", "SettingsError"];
function usd(value) {
    const command = (0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCommand */ .RM)(`budget ${value}`);
    if (command.kind === "budget")
        return command.usd;
    throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di("Give US dollars, such as 20.");
}
function program(bundle) {
    const castle = new commander__WEBPACK_IMPORTED_MODULE_0__/* .Command */ .uB("castle")
        .description("Turns an issue into a pull request that carries its own proof.")
        .exitOverride();
    const place = { cwd: process.cwd(), env: process.env, bundle };
    const sandbox = new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$("--sandbox <mode>", "off runs the agent's commands with your own rights")
        .choices(["on", "off"])
        .default("on");
    const org = new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$("--org <folder>", "a clone of your organisation's .github repository, for its roles");
    castle
        .command("run")
        .description("Work on an issue file in this git repository, and leave the result as a branch")
        .argument("<ISSUE.md>", "the issue: a title line, then its text")
        .option("--model <provider/id>", "the model for every role")
        .option("--json", "print the result as one JSON object")
        .option("--dry-run", "show what would be done, at no cost")
        .option("--budget <usd>", "this issue's spending cap", usd)
        .option("--draft", "only write the work so far to the branch")
        .addOption(org)
        .addOption(sandbox)
        .action(async (file, options) => {
        process.exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(3483), __webpack_require__.e(6474), __webpack_require__.e(5135), __webpack_require__.e(8797), __webpack_require__.e(7304), __webpack_require__.e(4793)]).then(__webpack_require__.bind(__webpack_require__, 94793))).runLocally(file, options, place);
    });
    castle
        .command("demo")
        .description("Watch a run on a small sample, with scripted model replies: no key, no network")
        .option("--model <provider/id>", "use a real model instead")
        .addOption(sandbox)
        .action(async (options) => {
        process.exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(3483), __webpack_require__.e(6474), __webpack_require__.e(5135), __webpack_require__.e(8674), __webpack_require__.e(8797), __webpack_require__.e(7304), __webpack_require__.e(8934), __webpack_require__.e(8263)]).then(__webpack_require__.bind(__webpack_require__, 54370))).demo(options, place);
    });
    castle
        .command("agents")
        .description("List the roles, their access, and where each is defined")
        .addOption(org)
        .option("--json", "print them as JSON")
        .action(async (options) => (await Promise.all(/* import() */[__webpack_require__.e(3483), __webpack_require__.e(6474), __webpack_require__.e(5135), __webpack_require__.e(8797), __webpack_require__.e(7304), __webpack_require__.e(1943)]).then(__webpack_require__.bind(__webpack_require__, 81943))).showAgents(options, place));
    castle
        .command("serve")
        .description("Run the GitHub App")
        .action(async () => (await Promise.all(/* import() */[__webpack_require__.e(3483), __webpack_require__.e(6474), __webpack_require__.e(7212), __webpack_require__.e(9275), __webpack_require__.e(8797), __webpack_require__.e(4515), __webpack_require__.e(653)]).then(__webpack_require__.bind(__webpack_require__, 21915))).serve(process.env));
    return castle;
}
async function main(bundle) {
    try {
        await program(bundle).parseAsync();
    }
    catch (thrown) {
        const error = thrown;
        // Commander has printed its own message.
        if (error instanceof commander__WEBPACK_IMPORTED_MODULE_0__/* .CommanderError */ .b7)
            process.exitCode = error.exitCode === 0 ? 0 : 2;
        else
            process.exitCode = CALLERS_FAULTS.includes(error.name) ? 2 : 1;
        if (process.exitCode === 0)
            return;
        const reason = new _redact_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .Redactor */ .p((0,_redact_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .secretsIn */ .V)(process.env)).redact(error.message);
        if (!(error instanceof commander__WEBPACK_IMPORTED_MODULE_0__/* .CommanderError */ .b7))
            console.error((0,_render_log_text_js__WEBPACK_IMPORTED_MODULE_3__/* .logText */ .k)(reason));
        if (process.argv.includes("--json"))
            console.log(JSON.stringify({ status: "failed", reason, branch: null, report: null, usage: null }));
    }
}


/***/ })

};
