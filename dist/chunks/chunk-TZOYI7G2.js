"use strict";
var f=Object.defineProperty;var y=Object.getOwnPropertyDescriptor;var b=Object.getOwnPropertyNames;var j=Object.prototype.hasOwnProperty;var w=(e,r)=>{for(var t in r)f(e,t,{get:r[t],enumerable:!0})},E=(e,r,t,i)=>{if(r&&typeof r=="object"||typeof r=="function")for(let n of b(r))!j.call(e,n)&&n!==t&&f(e,n,{get:()=>r[n],enumerable:!(i=y(r,n))||i.enumerable});return e};var I=e=>E(f({},"__esModule",{value:!0}),e);var R={};w(R,{a:()=>d,b:()=>v,c:()=>x});module.exports=I(R);var p=require("./chunk-RMNYDUZT.js"),c=require("./chunk-MAK6VRDL.js"),s=["error","warning","notice"],u=1e3;function d({files:e,mode:r}){let t=i=>(0,p.a)((0,c.d)(i,u));return e.flatMap(({path:i,findings:n})=>n.map(o=>({path:i,finding:o}))).sort((i,n)=>s.indexOf(i.finding.severity)-s.indexOf(n.finding.severity)).map(({path:i,finding:n})=>{let{severity:o,message:l,fix:a,excused:$}=n,h=r==="observe"&&o==="error"?"warning":o,C=$?`Excused: ${t(
$.reason)}`:`Fix: ${t(a)}`;return{path:i,finding:n,level:h,text:`${t(l)}
${C}`}})}var m=e=>e.replace(/[%\r\n]/g,encodeURIComponent),g=e=>(0,p.a)(e).replace(/[%:,]/g,encodeURIComponent);function O({path:e,finding:r,level:t,text:i}){let{line:n,column:o,endColumn:l,rule:a}=r,$=`file=${g(e)},line=${n},col=${o},endColumn=${l}`;return`::${t} ${$},title=${g(a)}::${m(i)}
`}function v(e){return e.error===void 0?d(e).map(O).join(""):`::error title=Could not check::${m((0,p.a)((0,c.d)(e.error,u)))}
`}var x=e=>d(e).map(({path:r,finding:{line:t,column:i,rule:n},level:o,text:l})=>{let a=(0,p.a)(`${r}:${t}:${i} (${n})`);return`${o} at ${a}
  - ${l.replace(`
`,`
  - `)}
`}).join("");0&&(module.exports={a,b,c});
