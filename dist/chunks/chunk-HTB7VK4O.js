"use strict";
var $=Object.defineProperty;var w=Object.getOwnPropertyDescriptor;var x=Object.getOwnPropertyNames;var j=Object.prototype.hasOwnProperty;var y=(e,t)=>{for(var r in t)$(e,r,{get:t[r],enumerable:!0})},L=(e,t,r,a)=>{if(t&&typeof t=="object"||typeof t=="function")for(let s of x(t))!j.call(e,s)&&s!==r&&$(e,s,{get:()=>t[s],enumerable:!(a=w(t,s))||a.enumerable});return e};var S=e=>L($({},"__esModule",{value:!0}),e);var C={};y(C,{a:()=>n,b:()=>o,c:()=>f,d:()=>p,e:()=>h,f:()=>g});module.exports=S(C);var i=require("./chunk-GH322CSH.js"),u=1e3,k=/[@#<>[\]\\*_~|&$`]|:\S|www\.|gh-\d/i,n=e=>(0,i.c)(e).replaceAll("##[","## ["),d=e=>(e.match(/`+/g)??[]).reduce((t,r)=>Math.max(t,r.length),0);function o(e){let t=n((0,i.d)(e,u)).trim()||" ",r="`".repeat(d(t)+1);return t.includes("`")?`${r} ${t} ${r}`:`${r}${t}${r}`}function f(e){let t=n((0,i.d)(e,u)).match(/`[^`]+`|\s+|[^\s`]+|`/g)??[],r="",a="";for(let s of t)s.length>
2&&s.startsWith("`")?a+=s.slice(1,-1):k.test(s)?a+=s:(r+=(a&&o(a))+s,a="");return r+(a&&o(a))}function p(e,t){let r=t.map(n),a="`".repeat(Math.max(3,d(r.join(" "))+1));return[a+e,...r,a]}var A=e=>encodeURIComponent(Buffer.from(e).toString()).replace(/[!'()*]/g,t=>`%${t.charCodeAt(0).toString(16)}`);function h(e,t,r,a){let s=r.split("/");if(t===void 0||s.includes(".."))return e;let l=`${t}/${s.map(A).join("/")}`;if(!a)return`[${e}](${l})`;let[c,m]=a,v=/\.(md|mdx|markdown|rst|adoc|csv|tsv)$/i.test(
r)?"?plain=1":"";return`[${e}](${l}${v}#L${c}${m>c?`-L${m}`:""})`}var g=(e,t)=>`<details><summary>${e}</summary>

${t.join(`
`)}

</details>`;0&&(module.exports={a,b,c,d,e,f});
