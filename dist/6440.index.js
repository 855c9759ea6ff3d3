export const id=6440;export const ids=[6440];export const modules={16440:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{anthropicMessagesApi:()=>anthropicMessagesApi});var _lazy_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(88935);const anthropicMessagesApi=settings=>{if(settings===void 0)return(0,
_lazy_js__WEBPACK_IMPORTED_MODULE_0__.X)(()=>Promise.all([__webpack_require__.e(9674),__webpack_require__.e(8295),__webpack_require__.e(2048),__webpack_require__.e(842)]).then(__webpack_require__.bind(
__webpack_require__,79961)));let streams;return(0,_lazy_js__WEBPACK_IMPORTED_MODULE_0__.X)(async()=>{streams??=(await Promise.all([__webpack_require__.e(9674),__webpack_require__.e(8295),__webpack_require__.
e(2048),__webpack_require__.e(842)]).then(__webpack_require__.bind(__webpack_require__,79961))).anthropicMessagesStreams(settings);return streams})}})};
