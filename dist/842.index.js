export const id=842;export const ids=[842];export const modules={70842:(module=>{function webpackEmptyAsyncContext(req){if(req.startsWith("node:"))return import(req);return Promise.resolve().then(()=>{
var e=new Error("Cannot find module '"+req+"'");e.code="MODULE_NOT_FOUND";throw e})}webpackEmptyAsyncContext.keys=()=>[];webpackEmptyAsyncContext.resolve=webpackEmptyAsyncContext;webpackEmptyAsyncContext.
id=70842;module.exports=webpackEmptyAsyncContext})};
