export const id=9018;export const ids=[9018];export const modules={19018:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{convertPuppeteerChannelToBrowsersChannel:()=>convertPuppeteerChannelToBrowsersChannel});
var _puppeteer_browsers__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(55181);function convertPuppeteerChannelToBrowsersChannel(channel){switch(channel){case"chrome":return _puppeteer_browsers__WEBPACK_IMPORTED_MODULE_0__.
Lk.STABLE;case"chrome-dev":return _puppeteer_browsers__WEBPACK_IMPORTED_MODULE_0__.Lk.DEV;case"chrome-beta":return _puppeteer_browsers__WEBPACK_IMPORTED_MODULE_0__.Lk.BETA;case"chrome-canary":return _puppeteer_browsers__WEBPACK_IMPORTED_MODULE_0__.
Lk.CANARY}}})};
