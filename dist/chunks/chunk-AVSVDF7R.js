"use strict";
var l=Object.defineProperty;var s=Object.getOwnPropertyDescriptor;var t=Object.getOwnPropertyNames;var v=Object.prototype.hasOwnProperty;var b=(a,e)=>{for(var i in e)l(a,i,{get:e[i],enumerable:!0})},c=(a,e,i,o)=>{if(e&&typeof e=="object"||typeof e=="function")for(let r of t(e))!v.call(a,r)&&r!==i&&l(a,r,{get:()=>e[r],enumerable:!(o=s(e,r))||o.enumerable});return a};var d=a=>c(l({},"__esModule",{value:!0}),a);var f={};b(f,{a:()=>p});module.exports=d(f);var p=a=>`${JSON.stringify(a,void 0,2).replaceAll("##[","##\\u005b")}
`;0&&(module.exports={a});
