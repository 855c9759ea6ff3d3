export const id = 8365;
export const ids = [8365];
export const modules = {

/***/ 38365:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   classify: () => (/* binding */ classify)
/* harmony export */ });
/* harmony import */ var _utils_openrouter_cost_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51961);
/* harmony import */ var _classifier_shared_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6143);
/* harmony import */ var _system_one_shared_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60055);



/**
 * TypeSafe's native System One protocol. OpenRouter serves the same protocol,
 * so both providers use this API with different base URLs.
 *
 * TypeSafe takes images as `assets`. They are experimental and need the
 * `TypeSafe-Danger-Zone-Images` opt-in header; without it the API answers 400.
 * OpenRouter drops `assets` silently and takes images as `image_url` parts in the state instead.
 * Models behind a proxy that hides both the provider ID and the OpenRouter host must set
 * `compat.imageInput`.
 */
const transport = {
    api: "typesafe-system-one",
    label: "System One API",
    detectCompat: (model) => (0,_utils_openrouter_cost_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpenRouterModel */ .r)(model)
        ? { imageInput: "state-image-urls", sendImageOptInHeader: false }
        : { imageInput: "assets", sendImageOptInHeader: true },
    url: (model) => new URL("systemone", `${model.baseUrl.replace(/\/+$/u, "")}/`),
    payload: (model, request) => ({ model: model.id, ...request }),
    output: (body) => {
        if (!(0,_classifier_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(body))
            throw new Error("System One API returned an unexpected response");
        return body;
    },
};
/** TypeSafe System One classification with public `bool` values mapped to wire-level `noul`. */
const classify = (model, context, options) => (0,_system_one_shared_js__WEBPACK_IMPORTED_MODULE_2__/* .classifySystemOne */ .w)(transport, model, context, options);
//# sourceMappingURL=typesafe-system-one.js.map

/***/ })

};
