export const id = 28;
export const ids = [28];
export const modules = {

/***/ 28:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   json: () => (/* binding */ json),
/* harmony export */   toml: () => (/* binding */ toml),
/* harmony export */   yaml: () => (/* binding */ yaml)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20528);
/* harmony import */ var strip_json_comments__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69697);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33483);



function json(text, mayHaveComments) {
    try {
        JSON.parse(mayHaveComments ? (0,strip_json_comments__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A)(text, { trailingCommas: true }) : text);
        return [];
    }
    catch (error) {
        if (!(error instanceof SyntaxError))
            throw error;
        const [, message = error.message, position] = /^(.*?)(?: in JSON)? at position (\d+)/.exec(error.message) ?? [];
        const line = position ? text.slice(0, Number(position)).split("\n").length : undefined;
        return [{ message: message.replace(/\s+/g, " "), line }];
    }
}
function yaml(text) {
    // A Helm or Jinja template is YAML only once it is rendered.
    if (/(?<!\$)\{\{-?\s*(\.|include |if |range |end\b)|^[ \t]*\{[{%]/m.test(text))
        return [];
    return (0,yaml__WEBPACK_IMPORTED_MODULE_1__.parseAllDocuments)(text, { logLevel: "silent" })
        .flatMap(({ errors }) => errors)
        .map(({ message, linePos }) => ({ message: message.replace(/ at line \d[^]*/, ""), line: linePos?.[0].line }));
}
function toml(text) {
    try {
        (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { integersAsBigInt: "asNeeded" });
        return [];
    }
    catch (error) {
        if (!(error instanceof smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .TomlError */ .zx))
            throw error;
        return [{ message: error.message.replace(/^Invalid TOML document: |\n[^]*/g, ""), line: error.line }];
    }
}


/***/ })

};
