"use strict";
var p=Object.defineProperty;var b=Object.getOwnPropertyDescriptor;var j=Object.getOwnPropertyNames;var w=Object.prototype.hasOwnProperty;var I=(e,n)=>{for(var t in n)p(e,t,{get:n[t],enumerable:!0})},R=(e,n,t,i)=>{if(n&&typeof n=="object"||typeof n=="function")for(let r of j(n))!w.call(e,r)&&r!==t&&p(e,r,{get:()=>n[r],enumerable:!(i=b(n,r))||i.enumerable});return e};var U=e=>R(p({},"__esModule",{value:!0}),e);var A={};I(A,{a:()=>$,b:()=>h,c:()=>C});module.exports=U(A);var d=require("./chunk-HTB7VK4O.js"),x=require("./chunk-Y7WWHRBP.js"),s=require("./chunk-GH322CSH.js"),m=["error","warning","notice"],c=1e3;function u(e,n){let t=i=>(0,d.a)((0,s.d)(i,c));return e.flatMap(({path:i,findings:r})=>r.map(o=>({path:i,finding:o}))).sort((i,r)=>m.indexOf(i.finding.severity)-m.indexOf(r.finding.severity)).map(({path:i,finding:r})=>{let{severity:o,message:l,fix:f,excused:a}=r,y=n==="observe"&&o==="error"?"warning":
o,O=a?`Excused: ${t(a.reason)}`:`Fix: ${t(f)}`;return{path:i,finding:r,level:y,text:`${t(l)}
${O}`}})}var $=({files:e,mode:n})=>u(e.filter(x.d),n),g=e=>e.replace(/[%\r\n]/g,encodeURIComponent),v=e=>(0,d.a)(e).replace(/[%:,]/g,encodeURIComponent);function k({path:e,finding:n,level:t,text:i}){let{line:r,column:o,endColumn:l,rule:f}=n,a=`file=${v(e)},line=${r},col=${o},endColumn=${l}`;return`::${t} ${a},title=${v(f)}::${g(i)}
`}function h(e){return e.error===void 0?$(e).map(k).join(""):`::error title=Could not check::${g((0,d.a)((0,s.d)(e.error,c)))}
`}var C=({files:e,mode:n})=>u(e,n).map(({path:t,finding:{line:i,column:r,rule:o},level:l,text:f})=>{let a=(0,d.a)(`${t}:${i}:${r} (${o})`);return`${l} at ${a}
  - ${f.replace(`
`,`
  - `)}
`}).join("");0&&(module.exports={a,b,c});
