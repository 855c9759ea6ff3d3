export const id=540;export const ids=[540];export const modules={80540:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{classify:()=>classify});var _classifier_shared_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(50899);var _system_one_shared_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
50827);const LABEL="Cloudflare Workers AI";function cloudflareErrorMessage(errors){if(Array.isArray(errors)){const messages=errors.map(error=>(0,_classifier_shared_js__WEBPACK_IMPORTED_MODULE_0__.u4)(
error)&&typeof error.message==="string"?error.message:void 0).filter(message=>message!==void 0);if(messages.length>0)return`${LABEL} error: ${messages.join("; ")}`}return`${LABEL} request failed`}const transport={
api:"cloudflare-workers-ai-system-one",label:LABEL,detectCompat:model=>({imageInput:model.id.startsWith("@cf/cloudflare/clef")?"images":"assets",sendImageOptInHeader:false}),url:model=>new URL("run",`${model.
baseUrl.replace(/\/+$/u,"")}/`),payload:(model,request)=>({model:model.id,input:request}),output:body=>{if(!(0,_classifier_shared_js__WEBPACK_IMPORTED_MODULE_0__.u4)(body))throw new Error(`${LABEL} re\
turned an unexpected response`);if(body.success===false)throw new Error(cloudflareErrorMessage(body.errors));const result=body.result;if(!(0,_classifier_shared_js__WEBPACK_IMPORTED_MODULE_0__.u4)(result))
throw new Error(`${LABEL} returned an unexpected response`);if("answers"in result)return result;if(result.state!=="Completed"){throw new Error(`${LABEL} run did not complete (state: ${String(result.state)}\
)`)}if(!(0,_classifier_shared_js__WEBPACK_IMPORTED_MODULE_0__.u4)(result.result))throw new Error(`${LABEL} returned an unexpected response`);return result.result}};const classify=(model,context,options)=>(0,
_system_one_shared_js__WEBPACK_IMPORTED_MODULE_1__.w)(transport,model,context,options)})};
