export const id=7987;export const ids=[7987];export const modules={17987:(module=>{function webpackEmptyAsyncContext(req){if(req.startsWith("node:"))return import(req);return Promise.resolve().then(()=>{
var e=new Error("Cannot find module '"+req+"'");e.code="MODULE_NOT_FOUND";throw e})}webpackEmptyAsyncContext.keys=()=>[];webpackEmptyAsyncContext.resolve=webpackEmptyAsyncContext;webpackEmptyAsyncContext.
id=17987;module.exports=webpackEmptyAsyncContext})};
