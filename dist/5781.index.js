export const id=5781;export const ids=[5781];export const modules={55781:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{NodeWebSocketTransport:()=>NodeWebSocketTransport});var ws__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(52977);var _util_version_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
75841);class NodeWebSocketTransport{static create(url,headers){return new Promise((resolve,reject)=>{const ws=new ws__WEBPACK_IMPORTED_MODULE_0__.Ay(url,[],{followRedirects:true,perMessageDeflate:false,
allowSynchronousEvents:false,maxPayload:256*1024*1024,headers:{"User-Agent":`Puppeteer ${_util_version_js__WEBPACK_IMPORTED_MODULE_1__.T}`,...headers}});ws.addEventListener("open",()=>{return resolve(
new NodeWebSocketTransport(ws))});ws.addEventListener("error",reject)})}#ws;onmessage;onclose;constructor(ws){this.#ws=ws;this.#ws.addEventListener("message",event=>{if(this.onmessage){this.onmessage.
call(null,event.data)}});this.#ws.addEventListener("close",()=>{if(this.onclose){this.onclose.call(null)}});this.#ws.addEventListener("error",()=>{})}send(message){this.#ws.send(message)}close(){this.#ws.
close()}}})};
