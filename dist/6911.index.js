export const id = 6911;
export const ids = [6911,7166];
export const modules = {

/***/ 67166:
/***/ ((module) => {

function webpackEmptyAsyncContext(req) {
	if (req.startsWith("node:")) return import(req);
	// Here Promise.resolve().then() is used instead of new Promise() to prevent
	// uncaught exception popping up in devtools
	return Promise.resolve().then(() => {
		var e = new Error("Cannot find module '" + req + "'");
		e.code = 'MODULE_NOT_FOUND';
		throw e;
	});
}
webpackEmptyAsyncContext.keys = () => ([]);
webpackEmptyAsyncContext.resolve = webpackEmptyAsyncContext;
webpackEmptyAsyncContext.id = 67166;
module.exports = webpackEmptyAsyncContext;

/***/ }),

/***/ 81220:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pm: () => (/* binding */ setBedrockProviderLoader),
/* harmony export */   us: () => (/* binding */ bedrockConverseStreamApi)
/* harmony export */ });
/* unused harmony export setBedrockProviderModule */
/* harmony import */ var _lazy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(675);
var __rewriteRelativeImportExtension = (undefined && undefined.__rewriteRelativeImportExtension) || function (path, preserveJsx, extraExtensions, ignoreCase) {
    if (typeof path === "string" && /^\.\.?\//.test(path)) {
        if (extraExtensions) {
            for (var extension in extraExtensions) {
                var suffix = path.slice(-extension.length);
                if (suffix === extension || ignoreCase && suffix.toLowerCase() === extension.toLowerCase()) {
                    var output = extraExtensions[extension];
                    return output === extension ? path : path.slice(0, -extension.length) + output;
                }
            }
        }
        return path.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i, function (m, tsx, d, ext, cm) {
            return tsx ? preserveJsx ? ".jsx" : ".js" : d && (!ext || !cm) ? m : (d + ext + "." + cm.toLowerCase() + "js");
        });
    }
    return path;
};

/**
 * Loads the bedrock implementation through a variable specifier so bundlers
 * (browser smoke, Bun compile) cannot follow the import into the Node-only
 * AWS SDK. The `.ts`/`.js` rewrite keeps the trick working from both source
 * and built output. The specifier is resolved against this module's URL, not
 * left relative: a bundler inlining this file (Chord's worker base) keeps the
 * variable import, which would otherwise resolve against the bundle's location.
 */
const importNodeOnlyApi = (specifier) => {
    const runtimeSpecifier = import.meta.url.endsWith(".js") ? specifier.replace(/\.ts$/, ".js") : specifier;
    return __webpack_require__(67166)(__rewriteRelativeImportExtension(new URL(runtimeSpecifier, import.meta.url).href));
};
let bedrockModuleLoader;
/**
 * Overrides the dynamically imported bedrock implementation. Used by the Bun
 * binary build, where the variable-specifier import cannot be bundled; the
 * build registers a statically imported module instead.
 */
function setBedrockProviderModule(module) {
    bedrockModuleLoader = async () => module;
}
/**
 * Overrides how the bedrock implementation is imported, loaded on the first
 * bedrock request. Used by Node bundles that split at dynamic imports (see
 * `@earendil-works/pi-ai/lazy-bedrock-provider`): the loader's literal
 * `import()` lets the bundler keep the implementation in a lazy chunk.
 */
function setBedrockProviderLoader(load) {
    bedrockModuleLoader = load;
}
const bedrockConverseStreamApi = () => (0,_lazy_js__WEBPACK_IMPORTED_MODULE_0__/* .lazyApi */ .X)(async () => bedrockModuleLoader
    ? await bedrockModuleLoader()
    : (await importNodeOnlyApi("./bedrock-converse-stream.ts")));
//# sourceMappingURL=bedrock-converse-stream.lazy.js.map

/***/ }),

/***/ 86911:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   registerLazyBedrockProvider: () => (/* binding */ registerLazyBedrockProvider)
/* harmony export */ });
/* harmony import */ var _api_bedrock_converse_stream_lazy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81220);

/**
 * Registers a bedrock loader with a literal dynamic import, for Node bundles
 * that split at dynamic imports (esbuild `splitting`, Chord's worker base):
 * the implementation and the AWS SDK land in a chunk loaded on the first
 * bedrock request, inside the bundle. Without it, pi-ai imports bedrock
 * through a variable specifier that bundlers cannot follow, so a bundle loads
 * it from pi-ai's own files. Browser bundles must not import this module.
 */
function registerLazyBedrockProvider() {
    (0,_api_bedrock_converse_stream_lazy_js__WEBPACK_IMPORTED_MODULE_0__/* .setBedrockProviderLoader */ .pm)(() => Promise.all(/* import() */[__webpack_require__.e(3706), __webpack_require__.e(6403), __webpack_require__.e(7880)]).then(__webpack_require__.bind(__webpack_require__, 47880)));
}
//# sourceMappingURL=lazy-bedrock-provider.js.map

/***/ })

};
