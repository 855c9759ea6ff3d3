export const id=5968;export const ids=[5968];export const modules={35968:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{openAIResponsesApi:()=>openAIResponsesApi});var _lazy_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(88935);const openAIResponsesApi=()=>(0,_lazy_js__WEBPACK_IMPORTED_MODULE_0__.
X)(()=>Promise.all([__webpack_require__.e(9674),__webpack_require__.e(8295),__webpack_require__.e(8072),__webpack_require__.e(5350),__webpack_require__.e(9462)]).then(__webpack_require__.bind(__webpack_require__,
39462)))})};
