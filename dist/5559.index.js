export const id = 5559;
export const ids = [5559];
export const modules = {

/***/ 35559:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   script: () => (/* binding */ script)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6873);

function script(text, path) {
    const plugins = ["decorators", "decoratorAutoAccessors", "deprecatedImportAssert"];
    if (/tsx?$/.test(path))
        plugins.push(["typescript", { dts: /\.d\.[cm]?ts$/.test(path) }]);
    else if (text.includes("@flow"))
        plugins.push("flow");
    if (!path.endsWith("ts"))
        plugins.push("jsx");
    const lenient = { allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true, allowUndeclaredExports: true };
    let errors;
    try {
        errors = (0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { ...lenient, sourceType: "unambiguous", errorRecovery: true, plugins }).errors ?? [];
    }
    catch (error) {
        if (!(error instanceof SyntaxError))
            throw error;
        errors = [error];
    }
    // Angular and Nest decorate parameters, which TypeScript allows and the standard does not.
    return errors
        .filter(({ reasonCode }) => reasonCode !== "UnsupportedParameterDecorator")
        .map(({ message, loc }) => ({ message: message.replace(/\.? \(\d+:\d+\)$/, ""), line: loc?.line }));
}


/***/ })

};
