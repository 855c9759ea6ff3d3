export const id=9164;export const ids=[9164];export const modules={79164:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{BrowserWebSocketTransport:()=>BrowserWebSocketTransport});class BrowserWebSocketTransport{static create(url){return new Promise((resolve,reject)=>{const ws=new WebSocket(url);ws.
addEventListener("open",()=>{return resolve(new BrowserWebSocketTransport(ws))});ws.addEventListener("error",reject)})}#ws;onmessage;onclose;constructor(ws){this.#ws=ws;this.#ws.addEventListener("mess\
age",event=>{if(this.onmessage){this.onmessage.call(null,event.data)}});this.#ws.addEventListener("close",()=>{if(this.onclose){this.onclose.call(null)}});this.#ws.addEventListener("error",()=>{})}send(message){
this.#ws.send(message)}close(){this.#ws.close()}}})};
