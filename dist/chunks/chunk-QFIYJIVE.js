"use strict";
var f=Object.defineProperty;var y=Object.getOwnPropertyDescriptor;var b=Object.getOwnPropertyNames;var j=Object.prototype.hasOwnProperty;var w=(e,r)=>{for(var i in r)f(e,i,{get:r[i],enumerable:!0})},E=(e,r,i,t)=>{if(r&&typeof r=="object"||typeof r=="function")for(let n of b(r))!j.call(e,n)&&n!==i&&f(e,n,{get:()=>r[n],enumerable:!(t=y(r,n))||t.enumerable});return e};var I=e=>E(f({},"__esModule",{value:!0}),e);var R={};w(R,{a:()=>d,b:()=>v,c:()=>x});module.exports=I(R);var p=require("./chunk-4X34TGGC.js"),c=require("./chunk-ZP2GQ3BZ.js"),s=["error","warning","notice"],u=1e3;function d({files:e,mode:r}){let i=t=>(0,p.a)((0,c.d)(t,u));return e.flatMap(({path:t,findings:n})=>n.map(o=>({path:t,finding:o}))).sort((t,n)=>s.indexOf(t.finding.severity)-s.indexOf(n.finding.severity)).map(({path:t,finding:n})=>{let{severity:o,message:l,fix:a,excused:$}=n,h=r==="observe"&&o==="error"?"warning":o,C=$?`Excused: ${i(
$.reason)}`:`Fix: ${i(a)}`;return{path:t,finding:n,level:h,text:`${i(l)}
${C}`}})}var m=e=>e.replace(/[%\r\n]/g,encodeURIComponent),g=e=>(0,p.a)(e).replace(/[%:,]/g,encodeURIComponent);function O({path:e,finding:r,level:i,text:t}){let{line:n,column:o,endColumn:l,rule:a}=r,$=`file=${g(e)},line=${n},col=${o},endColumn=${l}`;return`::${i} ${$},title=${g(a)}::${m(t)}
`}function v(e){return e.error===void 0?d(e).map(O).join(""):`::error title=Could not check::${m((0,p.a)((0,c.d)(e.error,u)))}
`}var x=e=>d(e).map(({path:r,finding:{line:i,column:t,rule:n},level:o,text:l})=>{let a=(0,p.a)(`${r}:${i}:${t} (${n})`);return`${o} at ${a}
  - ${l.replace(`
`,`
  - `)}
`}).join("");0&&(module.exports={a,b,c});
