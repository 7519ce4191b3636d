"use strict";
var _s=Object.create;var rt=Object.defineProperty;var bs=Object.getOwnPropertyDescriptor;var ps=Object.getOwnPropertyNames;var Ns=Object.getPrototypeOf,fs=Object.prototype.hasOwnProperty;var hs=(e,t)=>{for(var n in t)rt(e,n,{get:t[n],enumerable:!0})},Sa=(e,t,n,a)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of ps(t))!fs.call(e,o)&&o!==n&&rt(e,o,{get:()=>t[o],enumerable:!(a=bs(t,o))||a.enumerable});return e};var x=(e,t,n)=>(n=e!=null?_s(Ns(e)):{},Sa(t||!e||!e.__esModule?rt(n,"default",{value:e,enumerable:!0}):n,e)),$s=e=>Sa(rt({},"__esModule",{value:!0}),e);var D_={};hs(D_,{PgBoss:()=>ms});module.exports=$s(D_);var se=require("./lib-postgres-4IYZZLDI.js"),_e=x(require("node:assert")),Pr=require("node:crypto"),Br=x(require("node:events")),N=x(require("node:assert")),nt=x(require("node:assert")),Yr=require("node:timers/promises"),Kt=x(require("node:assert")),ye=x(require("node:assert")),R=x(require("node:assert")),xe=require("node:crypto"),Gr=x(require("node:events")),zr=require("node:timers/promises"),Qr=x(require("node:events")),at=x(require("node:assert")),
Kr=x(require("node:assert")),ne=x(require("node:assert")),Jr=require("node:crypto"),Vr=x(require("node:events")),G=x(require("node:assert")),os=x(require("node:assert")),is=x(require("node:events")),rs=x(require("node:assert")),ss=x(require("node:events")),ls=x(require("node:events")),cs=x(require("node:events")),us=x(require("node:assert")),ds=x(require("node:events")),Jt=x(require("node:os")),Vt=require("node:fs/promises"),ga=x(require("node:os")),it=require("node:perf_hooks"),Es=x(require("node:v8")),
tn=(0,se.a)((e,t)=>{t.exports={}});function nn(e){return Array.isArray(e)?e.every(t=>Array.isArray(t?.rows))?{rows:e.flatMap(t=>t.rows)}:e.every(t=>Array.isArray(t))?{rows:e.flat()}:{rows:e}:e}function X(e,t){let n=new AbortController,a=new Promise((o,i)=>{(0,Yr.setTimeout)(e,null,{signal:n.signal}).then(()=>t?i(new Error(t)):o()).catch(()=>o())});return a.abort=()=>{n.signal.aborted||n.abort()},a}function Aa(e,t,n,a){let o=a||new AbortController,i=new Promise((r,s)=>{let c=e.setTimeout(()=>{o.signal.
removeEventListener("abort",l),n?s(new Error(n)):r()},t),l=()=>{e.clearTimeout(c),r()};o.signal.aborted?l():o.signal.addEventListener("abort",l,{once:!0})});return i.abort=()=>{o.signal.aborted||o.abort()},i}async function Ts(e,t,n,a,o){let i=Math.max(1,n)*1e3,r=Aa(e,i,a,o),s;try{s=await Promise.race([t,r])}finally{r.abort()}return s}var ys=/^"[a-z_][a-z0-9_]*"$/,gs=e=>e.startsWith('"')&&e.endsWith('"')&&e.length>1;function W(e){return gs(e)?e.slice(1,-1):e.toLowerCase()}function Ca(e){return ys.
test(e)?e.slice(1,-1):e}var Ss=new Set(["57P01","57P02","57P03"]),As=new Set(["ECONNRESET","ECONNREFUSED","EPIPE","ETIMEDOUT","ENOTCONN","CONNECTION_CLOSED","CONNECTION_ENDED","CONNECTION_DESTROYED","ERR_POSTGRES_CONNECTION_CLOSED"]),Cs=/Connection terminated|not queryable/;function Ls(e){if(!e||typeof e!="object")return!1;let{code:t,errno:n,message:a}=e;for(let o of[t,n])if(typeof o=="string"&&(Ss.has(o)||As.has(o)||/^08[0-9A-Z]{3}$/.test(o)))return!0;return typeof a=="string"&&Cs.test(a)}var Ce=/'/g;
function La(e){let t=e.indexOf("(");if(t===-1)return null;let n=0;for(let a=t;a<e.length;a++)if(e[a]==="(")n++;else if(e[a]===")"&&--n===0)return e.slice(t+1,a);return null}var ce=/::(?:[a-z_][a-z0-9_$]*\.)?[a-z_][a-z0-9_$]*(?:\[\])?/g;function st(e){return e.toLowerCase().replace(/"/g,"").replace(/\s+/g,"").replace(ce,"")}function Rs(e){let t=La(e);if(t===null)return null;let n=e.indexOf("(")+t.length+2,a=e.slice(n).match(/^\s*INCLUDE\s*\(/i);if(!a)return null;let o=n+a[0].length-1,i=0;for(let r=o;r<
e.length;r++)if(e[r]==="(")i++;else if(e[r]===")"&&--i===0)return e.slice(o+1,r);return null}function Ra(e){return st(e).split(",").filter(Boolean).sort().join(",")}function Oa(e){let t=Rs(e);return t===null?"":t.replace(ce,"").replace(/\s+/g," ").trim()}function Os(e){let t=e.match(/\bWHERE\b/i);return t?e.slice(t.index+t[0].length):""}function Ia(e){let t=e.toLowerCase().replace(/"/g,"").replace(ce,"").replace(/=\s*any\s*\(\s*array\s*\[([^\]]*)\]\s*\)/g,"in ($1)");return lt(t).replace(/\s+/g,"")}
function Da(e){let t=La(e);return t===null?"":t.replace(ce,"").replace(/\s+/g," ").trim()}function ja(e){return lt(Os(e).replace(ce,"").replace(/\s+/g," ").trim())}function Is(e){if(e[0]!=="(")return!1;let t=0;for(let n=0;n<e.length;n++)if(e[n]==="(")t++;else if(e[n]===")"&&--t===0)return n===e.length-1;return!1}function lt(e){let t=e.trim();for(;Is(t);)t=t.slice(1,-1).trim();return t}function wa(e){let t=e.replace(/\s+USING\s+btree\s+/i," ").replace(ce,"").replace(/\s+/g," ").trim(),n=t.match(/\bWHERE\b/i);
if(!n)return t;let a=t.slice(0,n.index+n[0].length),o=lt(t.slice(n.index+n[0].length).trim());return`${a} ${o}`}function an(e){let t=e.match(/\$[A-Za-z0-9_]*\$/);if(!t)return"";let n=t[0],a=t.index+n.length,o=e.indexOf(n,a);return o===-1?"":e.slice(a,o)}function Ua(e){return e.replace(/\s+/g," ").trim()}function va(e){return lt(e.toLowerCase().replace(ce,"").replace(/\s+/g," ").trim())}function ct(e){return e.toLowerCase().replace(/"/g,"").replace(ce,"").replace(/\s+/g," ").trim()}function Ds(e){
return`
    SELECT c.relname AS name, t.relname AS "table", i.indisvalid AS valid, pg_get_indexdef(i.indexrelid) AS def,
           EXISTS (SELECT 1 FROM pg_constraint con WHERE con.conindid = i.indexrelid) AS "constraintBacked"
    FROM pg_index i
    JOIN pg_class c ON c.oid = i.indexrelid
    JOIN pg_class t ON t.oid = i.indrelid
    JOIN pg_namespace n ON n.oid = c.relnamespace
    WHERE n.nspname = '${W(e).replace(Ce,"''")}'
  `}function js(e){return`
    SELECT p.proname AS name, pg_get_functiondef(p.oid) AS def
    FROM pg_proc p
    JOIN pg_namespace n ON n.oid = p.pronamespace
    WHERE n.nspname = '${W(e).replace(Ce,"''")}'
  `}function ws(e,t="job_state"){return`
    SELECT e.enumlabel AS label
    FROM pg_enum e
    JOIN pg_type t ON t.oid = e.enumtypid
    JOIN pg_namespace n ON n.oid = t.typnamespace
    WHERE n.nspname = '${W(e).replace(Ce,"''")}' AND t.typname = '${t}'
    ORDER BY e.enumsortorder
  `}function Us(e){return`
    SELECT c.relname AS "table", a.attname AS "column",
           format_type(a.atttypid, a.atttypmod) AS "type",
           a.attnotnull AS "notNull",
           pg_get_expr(ad.adbin, ad.adrelid) AS "default"
    FROM pg_attribute a
    JOIN pg_class c ON c.oid = a.attrelid
    JOIN pg_namespace n ON n.oid = c.relnamespace
    LEFT JOIN pg_attrdef ad ON ad.adrelid = a.attrelid AND ad.adnum = a.attnum
    WHERE n.nspname = '${W(e).replace(Ce,"''")}'
      AND a.attnum > 0 AND NOT a.attisdropped AND c.relkind IN ('r', 'p')
  `}function vs(e){return`
    SELECT c.relname AS "table"
    FROM pg_class c
    JOIN pg_namespace n ON n.oid = c.relnamespace
    WHERE n.nspname = '${W(e).replace(Ce,"''")}'
      AND c.relkind IN ('r', 'p')
  `}function xs(e){return`
    SELECT rel.relname AS "table", pg_get_constraintdef(con.oid) AS def
    FROM pg_constraint con
    JOIN pg_class rel ON rel.oid = con.conrelid
    JOIN pg_namespace n ON n.oid = rel.relnamespace
    WHERE n.nspname = '${W(e).replace(Ce,"''")}' AND con.contype <> 'n'
  `}function ks(e,t,n=!1){let a=new Map(t.map(r=>[r.name,r])),o=[],i=[];for(let r of e){let s=a.get(r.name);if(!s?.def){o.push(r);continue}if(n)continue;let c=Ua(an(s.def));c&&c!==r.expectedBody&&i.push({...r,actualBody:c,actualDefinition:s.def.replace(/\s+/g," ").trim()})}return{missingFunctions:o,mismatchedFunctions:i}}function qs(e,t){let n=new Map;for(let o of t){let i=n.get(o.table);i||n.set(o.table,i=new Map),i.set(o.column.toLowerCase(),o)}let a=[];for(let{table:o,columns:i,defaults:r,types:s}of e){
let c=n.get(o);if(!c||c.size===0)continue;let l=new Set(i),u=i.filter(m=>!c.has(m)),d=[...c.keys()].filter(m=>!l.has(m)),E=[],b=[],_=[];for(let m of i){let p=c.get(m);if(p){if(r&&r[m]!==void 0){let f=p.default??"";va(r[m])!==va(f)&&E.push({column:m,expected:r[m],actual:f})}if(s&&s[m]){let f=p.type??"";s[m].type!==f&&b.push({column:m,expected:s[m].type,actual:f}),s[m].notNull!==!!p.notNull&&_.push({column:m,expected:s[m].notNull,actual:!!p.notNull})}}}(u.length||d.length||E.length||b.length||_.length)&&
a.push({table:o,missingColumns:u,unexpectedColumns:d,defaultMismatches:E,typeMismatches:b,nullabilityMismatches:_})}return a}function Fs(e,t){let n=new Map;for(let{table:o,def:i}of t){let r=n.get(o);r||n.set(o,r=[]),r.push(i)}let a=[];for(let{table:o,constraints:i}of e){let r=n.get(o);if(!r||r.length===0)continue;let s=new Set(r.map(ct)),c=new Set(i.map(ct)),l=i.filter(d=>!s.has(ct(d))),u=r.filter(d=>!c.has(ct(d)));(l.length||u.length)&&a.push({table:o,missingConstraints:l,unexpectedConstraints:u})}
return a}function Ms(e,t,n){return n.length===0||t.length===n.length&&t.every((a,o)=>a===n[o])?null:{name:e,expectedValues:[...t],actualValues:n}}function Hs(e={}){let t=e.indexes?.expected??[],n=e.indexes?.live??[],a=e.indexes?.building??new Set,o=new Map(n.map(T=>[T.name,T])),i=new Set(t.map(T=>T.name)),r=[],s=[],c=[],l=[];for(let T of t){let g=o.get(T.name);if(!g)(a.has(T.name)?s:r).push(T);else if(!g.valid)c.push({...T,building:a.has(T.name)});else if(T.keys&&g.def&&!e.indexes?.presenceOnly){
let S=Da(g.def);if(st(S)){let A=T.predicate??"",D=ja(g.def),y=T.include??"",j=Oa(g.def),C=[];st(T.keys)!==st(S)&&C.push("keys"),Ra(y)!==Ra(j)&&C.push("include"),Ia(A)!==Ia(D)&&C.push("predicate"),C.length&&l.push({...T,expectedKeys:T.keys,actualKeys:S,expectedInclude:y,actualInclude:j,expectedPredicate:A,actualPredicate:D,actualDefinition:wa(g.def),differs:C})}}}let u=new Set(e.tables?.expected??t.map(T=>T.table)),d=n.filter(T=>u.has(T.table)&&!i.has(T.name)&&!T.constraintBacked).map(T=>({name:T.
name,table:T.table})),E=new Set(e.tables?.live??[]),b=(e.tables?.expected??[]).filter(T=>!E.has(T)),{missingFunctions:_,mismatchedFunctions:m}=ks(e.functions?.expected??[],e.functions?.live??[],e.functions?.presenceOnly),p=e.columns?qs(e.columns.expected,e.columns.live):[],f=e.constraints?Fs(e.constraints.expected,e.constraints.live):[],$=e.enum?Ms(e.enum.name,e.enum.expected,e.enum.actual):null;return{ok:b.length===0&&r.length===0&&c.length===0&&l.length===0&&_.length===0&&m.length===0&&p.length===
0&&f.length===0&&$===null,missingTables:b,missing:r,building:s,invalid:c,extraIndexes:d,mismatched:l,missingFunctions:_,mismatchedFunctions:m,columnDrift:p,constraintDrift:f,enumDrift:$}}var ut={_generated:"Generated by scripts/gen-manifest.ts \u2014 do not edit by hand. Run `npm run gen:manifest`.",version:48,schemaToken:"{{schema}}",partitioned:{tables:["bam","instance","job","job_common","job_dependency","queue","queue_stats","schedule","subscription","version","warning"],columns:[{table:"bam",
column:"command",type:"text",notNull:!0,default:null},{table:"bam",column:"completed_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"bam",column:"created_on",type:"timestamp with time zone",notNull:!0,default:"clock_timestamp()"},{table:"bam",column:"error",type:"text",notNull:!1,default:null},{table:"bam",column:"id",type:"uuid",notNull:!0,default:"gen_random_uuid()"},{table:"bam",column:"name",type:"text",notNull:!0,default:null},{table:"bam",column:"queue",type:"text",notNull:!1,
default:null},{table:"bam",column:"started_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"bam",column:"status",type:"text",notNull:!0,default:"'pending'::text"},{table:"bam",column:"table_name",type:"text",notNull:!0,default:null},{table:"bam",column:"version",type:"integer",notNull:!0,default:null},{table:"instance",column:"application_name",type:"text",notNull:!1,default:null},{table:"instance",column:"config",type:"jsonb",notNull:!0,default:"'{}'::jsonb"},{table:"instanc\
e",column:"crash_restarts",type:"integer",notNull:!0,default:"0"},{table:"instance",column:"crash_restarts_since",type:"timestamp with time zone",notNull:!1,default:null},{table:"instance",column:"heartbeat_on",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"instance",column:"heartbeat_seconds",type:"integer",notNull:!0,default:null},{table:"instance",column:"host",type:"text",notNull:!0,default:null},{table:"instance",column:"id",type:"uuid",notNull:!0,default:null},{table:"\
instance",column:"metrics",type:"jsonb",notNull:!1,default:null},{table:"instance",column:"migrate",type:"boolean",notNull:!0,default:null},{table:"instance",column:"name",type:"text",notNull:!1,default:null},{table:"instance",column:"node_version",type:"text",notNull:!0,default:null},{table:"instance",column:"persist_queue_stats",type:"boolean",notNull:!0,default:null},{table:"instance",column:"persist_warnings",type:"boolean",notNull:!0,default:null},{table:"instance",column:"pid",type:"intege\
r",notNull:!0,default:null},{table:"instance",column:"pool_idle",type:"integer",notNull:!1,default:null},{table:"instance",column:"pool_max",type:"integer",notNull:!1,default:null},{table:"instance",column:"pool_total",type:"integer",notNull:!1,default:null},{table:"instance",column:"pool_waiting",type:"integer",notNull:!1,default:null},{table:"instance",column:"schedule",type:"boolean",notNull:!0,default:null},{table:"instance",column:"started_on",type:"timestamp with time zone",notNull:!0,default:"\
now()"},{table:"instance",column:"stopped_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"instance",column:"supervise",type:"boolean",notNull:!0,default:null},{table:"instance",column:"version",type:"text",notNull:!0,default:null},{table:"instance",column:"workers",type:"jsonb",notNull:!0,default:"'[]'::jsonb"},{table:"job_common",column:"blocked",type:"boolean",notNull:!0,default:"false"},{table:"job_common",column:"blocking",type:"boolean",notNull:!0,default:"false"},{table:"\
job_common",column:"completed_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"job_common",column:"created_on",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"job_common",column:"data",type:"jsonb",notNull:!1,default:null},{table:"job_common",column:"dead_letter",type:"text",notNull:!1,default:null},{table:"job_common",column:"deletion_seconds",type:"integer",notNull:!0,default:"604800"},{table:"job_common",column:"expire_seconds",type:"integer",notNull:!0,
default:"900"},{table:"job_common",column:"group_id",type:"text",notNull:!1,default:null},{table:"job_common",column:"group_tier",type:"text",notNull:!1,default:null},{table:"job_common",column:"heartbeat_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"job_common",column:"heartbeat_seconds",type:"integer",notNull:!1,default:null},{table:"job_common",column:"id",type:"uuid",notNull:!0,default:"gen_random_uuid()"},{table:"job_common",column:"keep_until",type:"timestamp with ti\
me zone",notNull:!0,default:"(now() + '336:00:00'::interval)"},{table:"job_common",column:"name",type:"text",notNull:!0,default:null},{table:"job_common",column:"output",type:"jsonb",notNull:!1,default:null},{table:"job_common",column:"pending_dependencies",type:"integer",notNull:!0,default:"0"},{table:"job_common",column:"policy",type:"text",notNull:!1,default:null},{table:"job_common",column:"priority",type:"integer",notNull:!0,default:"0"},{table:"job_common",column:"retry_backoff",type:"bool\
ean",notNull:!0,default:"false"},{table:"job_common",column:"retry_count",type:"integer",notNull:!0,default:"0"},{table:"job_common",column:"retry_delay",type:"integer",notNull:!0,default:"0"},{table:"job_common",column:"retry_delay_max",type:"integer",notNull:!1,default:null},{table:"job_common",column:"retry_limit",type:"integer",notNull:!0,default:"2"},{table:"job_common",column:"singleton_key",type:"text",notNull:!1,default:null},{table:"job_common",column:"singleton_on",type:"timestamp with\
out time zone",notNull:!1,default:null},{table:"job_common",column:"source_created_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"job_common",column:"source_id",type:"uuid",notNull:!1,default:null},{table:"job_common",column:"source_name",type:"text",notNull:!1,default:null},{table:"job_common",column:"source_output",type:"jsonb",notNull:!1,default:null},{table:"job_common",column:"source_retry_count",type:"integer",notNull:!1,default:null},{table:"job_common",column:"sourc\
e_root_id",type:"uuid",notNull:!1,default:null},{table:"job_common",column:"start_after",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"job_common",column:"started_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"job_common",column:"state",type:"{{schema}}.job_state",notNull:!0,default:"'created'::{{schema}}.job_state"},{table:"job_common",column:"trace_context",type:"jsonb",notNull:!1,default:null},{table:"job_common",column:"upsert_by_key",type:"boolean",
notNull:!1,default:null},{table:"job_dependency",column:"child_id",type:"uuid",notNull:!0,default:null},{table:"job_dependency",column:"child_name",type:"text",notNull:!0,default:null},{table:"job_dependency",column:"parent_id",type:"uuid",notNull:!0,default:null},{table:"job_dependency",column:"parent_name",type:"text",notNull:!0,default:null},{table:"job",column:"blocked",type:"boolean",notNull:!0,default:"false"},{table:"job",column:"blocking",type:"boolean",notNull:!0,default:"false"},{table:"\
job",column:"completed_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"job",column:"created_on",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"job",column:"data",type:"jsonb",notNull:!1,default:null},{table:"job",column:"dead_letter",type:"text",notNull:!1,default:null},{table:"job",column:"deletion_seconds",type:"integer",notNull:!0,default:"604800"},{table:"job",column:"expire_seconds",type:"integer",notNull:!0,default:"900"},{table:"job",column:"group\
_id",type:"text",notNull:!1,default:null},{table:"job",column:"group_tier",type:"text",notNull:!1,default:null},{table:"job",column:"heartbeat_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"job",column:"heartbeat_seconds",type:"integer",notNull:!1,default:null},{table:"job",column:"id",type:"uuid",notNull:!0,default:"gen_random_uuid()"},{table:"job",column:"keep_until",type:"timestamp with time zone",notNull:!0,default:"(now() + '336:00:00'::interval)"},{table:"job",column:"\
name",type:"text",notNull:!0,default:null},{table:"job",column:"output",type:"jsonb",notNull:!1,default:null},{table:"job",column:"pending_dependencies",type:"integer",notNull:!0,default:"0"},{table:"job",column:"policy",type:"text",notNull:!1,default:null},{table:"job",column:"priority",type:"integer",notNull:!0,default:"0"},{table:"job",column:"retry_backoff",type:"boolean",notNull:!0,default:"false"},{table:"job",column:"retry_count",type:"integer",notNull:!0,default:"0"},{table:"job",column:"\
retry_delay",type:"integer",notNull:!0,default:"0"},{table:"job",column:"retry_delay_max",type:"integer",notNull:!1,default:null},{table:"job",column:"retry_limit",type:"integer",notNull:!0,default:"2"},{table:"job",column:"singleton_key",type:"text",notNull:!1,default:null},{table:"job",column:"singleton_on",type:"timestamp without time zone",notNull:!1,default:null},{table:"job",column:"source_created_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"job",column:"source_id",
type:"uuid",notNull:!1,default:null},{table:"job",column:"source_name",type:"text",notNull:!1,default:null},{table:"job",column:"source_output",type:"jsonb",notNull:!1,default:null},{table:"job",column:"source_retry_count",type:"integer",notNull:!1,default:null},{table:"job",column:"source_root_id",type:"uuid",notNull:!1,default:null},{table:"job",column:"start_after",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"job",column:"started_on",type:"timestamp with time zone",notNull:!1,
default:null},{table:"job",column:"state",type:"{{schema}}.job_state",notNull:!0,default:"'created'::{{schema}}.job_state"},{table:"job",column:"trace_context",type:"jsonb",notNull:!1,default:null},{table:"job",column:"upsert_by_key",type:"boolean",notNull:!1,default:null},{table:"queue_stats",column:"active_count",type:"integer",notNull:!0,default:"0"},{table:"queue_stats",column:"captured_on",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"queue_stats",column:"completed_del\
ta",type:"integer",notNull:!1,default:null},{table:"queue_stats",column:"created_delta",type:"integer",notNull:!1,default:null},{table:"queue_stats",column:"deferred_count",type:"integer",notNull:!0,default:"0"},{table:"queue_stats",column:"delta_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"queue_stats",column:"delta_seconds",type:"integer",notNull:!1,default:null},{table:"queue_stats",column:"failed_count",type:"integer",notNull:!0,default:"0"},{table:"queue_stats",column:"\
failed_delta",type:"integer",notNull:!1,default:null},{table:"queue_stats",column:"id",type:"uuid",notNull:!0,default:"gen_random_uuid()"},{table:"queue_stats",column:"name",type:"text",notNull:!0,default:null},{table:"queue_stats",column:"queued_count",type:"integer",notNull:!0,default:"0"},{table:"queue_stats",column:"ready_count",type:"integer",notNull:!0,default:"0"},{table:"queue_stats",column:"ready_oldest_seconds",type:"integer",notNull:!1,default:null},{table:"queue_stats",column:"run_bi\
ns",type:"integer[]",notNull:!1,default:null},{table:"queue_stats",column:"total_count",type:"integer",notNull:!0,default:"0"},{table:"queue_stats",column:"wait_bins",type:"integer[]",notNull:!1,default:null},{table:"queue",column:"active_count",type:"integer",notNull:!0,default:"0"},{table:"queue",column:"blocked_count",type:"integer",notNull:!0,default:"0"},{table:"queue",column:"completed_delta",type:"integer",notNull:!0,default:"0"},{table:"queue",column:"created_delta",type:"integer",notNull:!0,
default:"0"},{table:"queue",column:"created_on",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"queue",column:"dead_letter",type:"text",notNull:!1,default:null},{table:"queue",column:"deferred_count",type:"integer",notNull:!0,default:"0"},{table:"queue",column:"deletion_seconds",type:"integer",notNull:!0,default:null},{table:"queue",column:"delta_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"queue",column:"delta_seconds",type:"integer",notNull:!1,default:null},
{table:"queue",column:"expire_seconds",type:"integer",notNull:!0,default:null},{table:"queue",column:"failed_count",type:"integer",notNull:!0,default:"0"},{table:"queue",column:"failed_delta",type:"integer",notNull:!0,default:"0"},{table:"queue",column:"heartbeat_seconds",type:"integer",notNull:!1,default:null},{table:"queue",column:"maintain_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"queue",column:"monitor_claim_on",type:"timestamp with time zone",notNull:!1,default:null},
{table:"queue",column:"monitor_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"queue",column:"name",type:"text",notNull:!0,default:null},{table:"queue",column:"notify",type:"boolean",notNull:!0,default:"false"},{table:"queue",column:"partition",type:"boolean",notNull:!0,default:null},{table:"queue",column:"paused_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"queue",column:"policy",type:"text",notNull:!0,default:null},{table:"queue",column:"queued_count",
type:"integer",notNull:!0,default:"0"},{table:"queue",column:"ready_count",type:"integer",notNull:!0,default:"0"},{table:"queue",column:"ready_history",type:"integer[]",notNull:!0,default:"'{}'::integer[]"},{table:"queue",column:"ready_oldest_seconds",type:"integer",notNull:!1,default:null},{table:"queue",column:"retained_count",type:"integer",notNull:!1,default:null},{table:"queue",column:"retained_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"queue",column:"retention_sec\
onds",type:"integer",notNull:!0,default:null},{table:"queue",column:"retry_backoff",type:"boolean",notNull:!0,default:null},{table:"queue",column:"retry_delay",type:"integer",notNull:!0,default:null},{table:"queue",column:"retry_delay_max",type:"integer",notNull:!1,default:null},{table:"queue",column:"retry_limit",type:"integer",notNull:!0,default:null},{table:"queue",column:"run_bins",type:"integer[]",notNull:!1,default:null},{table:"queue",column:"singletons_active",type:"text[]",notNull:!1,default:null},
{table:"queue",column:"table_name",type:"text",notNull:!0,default:null},{table:"queue",column:"total_count",type:"integer",notNull:!0,default:"0"},{table:"queue",column:"updated_on",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"queue",column:"wait_bins",type:"integer[]",notNull:!1,default:null},{table:"queue",column:"warning_queued",type:"integer",notNull:!0,default:"0"},{table:"schedule",column:"created_on",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"\
schedule",column:"cron",type:"text",notNull:!0,default:null},{table:"schedule",column:"data",type:"jsonb",notNull:!1,default:null},{table:"schedule",column:"key",type:"text",notNull:!0,default:"''::text"},{table:"schedule",column:"kind",type:"text",notNull:!0,default:"'cron'::text"},{table:"schedule",column:"last_job_id",type:"uuid",notNull:!1,default:null},{table:"schedule",column:"name",type:"text",notNull:!0,default:null},{table:"schedule",column:"options",type:"jsonb",notNull:!1,default:null},
{table:"schedule",column:"sent_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"schedule",column:"timezone",type:"text",notNull:!1,default:"'UTC'::text"},{table:"schedule",column:"updated_on",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"subscription",column:"created_on",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"subscription",column:"event",type:"text",notNull:!0,default:null},{table:"subscription",column:"name",type:"text",notNull:!0,
default:null},{table:"subscription",column:"updated_on",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"version",column:"bam_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"version",column:"cron_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"version",column:"flow_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"version",column:"monitor_backoff_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"ve\
rsion",column:"reindex_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"version",column:"version",type:"integer",notNull:!0,default:null},{table:"warning",column:"created_on",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"warning",column:"data",type:"jsonb",notNull:!1,default:null},{table:"warning",column:"id",type:"uuid",notNull:!0,default:"gen_random_uuid()"},{table:"warning",column:"message",type:"text",notNull:!0,default:null},{table:"warning",column:"\
type",type:"text",notNull:!0,default:null}],constraints:[{table:"bam",def:"PRIMARY KEY (id)"},{table:"instance",def:"PRIMARY KEY (id)"},{table:"job_common",def:"CHECK ((NOT ((policy = 'key_strict_fifo'::text) AND (singleton_key IS NULL))))"},{table:"job_common",def:"FOREIGN KEY (dead_letter) REFERENCES {{schema}}.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED"},{table:"job_common",def:"FOREIGN KEY (name) REFERENCES {{schema}}.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFE\
RRED"},{table:"job_common",def:"PRIMARY KEY (name, id)"},{table:"job_dependency",def:"PRIMARY KEY (child_name, child_id, parent_name, parent_id)"},{table:"job",def:"PRIMARY KEY (name, id)"},{table:"queue_stats",def:"PRIMARY KEY (id, captured_on)"},{table:"queue",def:"CHECK ((dead_letter IS DISTINCT FROM name))"},{table:"queue",def:"FOREIGN KEY (dead_letter) REFERENCES {{schema}}.queue(name)"},{table:"queue",def:"PRIMARY KEY (name)"},{table:"schedule",def:"CHECK ((kind = ANY (ARRAY['cron'::text, \
'rrule'::text])))"},{table:"schedule",def:"FOREIGN KEY (name) REFERENCES {{schema}}.queue(name) ON DELETE CASCADE"},{table:"schedule",def:"PRIMARY KEY (name, key)"},{table:"subscription",def:"FOREIGN KEY (name) REFERENCES {{schema}}.queue(name) ON DELETE CASCADE"},{table:"subscription",def:"PRIMARY KEY (event, name)"},{table:"version",def:"PRIMARY KEY (version)"},{table:"warning",def:"PRIMARY KEY (id)"}],indexes:[{name:"job_common_i1",table:"job_common",valid:!0,def:"CREATE UNIQUE INDEX job_comm\
on_i1 ON {{schema}}.job_common USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::{{schema}}.job_state) AND (policy = 'short'::text))"},{name:"job_common_i10",table:"job_common",valid:!0,def:"CREATE INDEX job_common_i10 ON {{schema}}.job_common USING btree (name, singleton_key, state DESC, created_on, id) INCLUDE (start_after) WHERE ((state < 'active'::{{schema}}.job_state) AND (NOT blocked) AND (policy = 'key_strict_fifo'::text))"},{name:"job_common_i11",table:"job\
_common",valid:!0,def:"CREATE INDEX job_common_i11 ON {{schema}}.job_common USING btree (name, priority DESC, created_on, start_after) WHERE ((state < 'active'::{{schema}}.job_state) AND (NOT blocked))"},{name:"job_common_i12",table:"job_common",valid:!0,def:"CREATE INDEX job_common_i12 ON {{schema}}.job_common USING btree (source_root_id) WHERE (source_root_id IS NOT NULL)"},{name:"job_common_i13",table:"job_common",valid:!0,def:"CREATE UNIQUE INDEX job_common_i13 ON {{schema}}.job_common USING\
 btree (name, singleton_key) WHERE ((state = 'created'::{{schema}}.job_state) AND upsert_by_key)"},{name:"job_common_i14",table:"job_common",valid:!0,def:"CREATE INDEX job_common_i14 ON {{schema}}.job_common USING btree (name, state, blocked, start_after) WHERE (state = ANY (ARRAY['created'::{{schema}}.job_state, 'retry'::{{schema}}.job_state, 'active'::{{schema}}.job_state, 'failed'::{{schema}}.job_state]))"},{name:"job_common_i15",table:"job_common",valid:!0,def:"CREATE INDEX job_common_i15 ON\
 {{schema}}.job_common USING btree (name, created_on)"},{name:"job_common_i16",table:"job_common",valid:!0,def:"CREATE INDEX job_common_i16 ON {{schema}}.job_common USING btree (name, completed_on) WHERE (completed_on IS NOT NULL)"},{name:"job_common_i17",table:"job_common",valid:!0,def:"CREATE INDEX job_common_i17 ON {{schema}}.job_common USING btree (name, singleton_key, created_on) WHERE ((state < 'active'::{{schema}}.job_state) AND (singleton_key IS NOT NULL))"},{name:"job_common_i2",table:"\
job_common",valid:!0,def:"CREATE UNIQUE INDEX job_common_i2 ON {{schema}}.job_common USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::{{schema}}.job_state) AND (policy = 'singleton'::text))"},{name:"job_common_i3",table:"job_common",valid:!0,def:"CREATE UNIQUE INDEX job_common_i3 ON {{schema}}.job_common USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::{{schema}}.job_state) AND (policy = 'stately'::text))"},{name:"job_common_i\
4",table:"job_common",valid:!0,def:"CREATE UNIQUE INDEX job_common_i4 ON {{schema}}.job_common USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::{{schema}}.job_state) AND (singleton_on IS NOT NULL))"},{name:"job_common_i6",table:"job_common",valid:!0,def:"CREATE UNIQUE INDEX job_common_i6 ON {{schema}}.job_common USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::{{schema}}.job_state) AND (policy = 'exclusive'::text))"},
{name:"job_common_i7",table:"job_common",valid:!0,def:"CREATE INDEX job_common_i7 ON {{schema}}.job_common USING btree (name, group_id) WHERE ((state = 'active'::{{schema}}.job_state) AND (group_id IS NOT NULL))"},{name:"job_common_i8",table:"job_common",valid:!0,def:"CREATE UNIQUE INDEX job_common_i8 ON {{schema}}.job_common USING btree (name, singleton_key) WHERE ((state = ANY (ARRAY['active'::{{schema}}.job_state, 'retry'::{{schema}}.job_state, 'failed'::{{schema}}.job_state])) AND (policy = \
'key_strict_fifo'::text))"},{name:"job_common_i9",table:"job_common",valid:!0,def:"CREATE INDEX job_common_i9 ON {{schema}}.job_common USING btree (name, id) WHERE (blocking AND (state = 'completed'::{{schema}}.job_state))"},{name:"job_dep_parent_idx",table:"job_dependency",valid:!0,def:"CREATE INDEX job_dep_parent_idx ON {{schema}}.job_dependency USING btree (parent_name, parent_id)"},{name:"queue_stats_i1",table:"queue_stats",valid:!0,def:"CREATE INDEX queue_stats_i1 ON ONLY {{schema}}.queue_s\
tats USING btree (name, captured_on DESC) INCLUDE (deferred_count, queued_count, ready_count, active_count, failed_count, total_count)"},{name:"warning_i1",table:"warning",valid:!0,def:"CREATE INDEX warning_i1 ON {{schema}}.warning USING btree (created_on DESC)"}],functions:[{name:"create_queue",def:`CREATE OR REPLACE FUNCTION {{schema}}.create_queue(queue_name text, options jsonb)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
    DECLARE
      tablename varchar := CASE WHEN options->>'partition' = 'true'
                            THEN 'j' || encode(sha224(queue_name::bytea), 'hex')
                            ELSE 'job_common'
                            END;
      queue_created_on timestamptz;
    BEGIN

      WITH q as (
        INSERT INTO {{schema}}.queue (
          name,
          policy,
          retry_limit,
          retry_delay,
          retry_backoff,
          retry_delay_max,
          expire_seconds,
          retention_seconds,
          deletion_seconds,
          warning_queued,
          dead_letter,
          partition,
          table_name,
          heartbeat_seconds,
          notify,
          created_on,
          updated_on
        )
        VALUES (
          queue_name,
          options->>'policy',
          COALESCE((options->>'retryLimit')::int, 2),
          COALESCE((options->>'retryDelay')::int, 0),
          COALESCE((options->>'retryBackoff')::bool, false),
          (options->>'retryDelayMax')::int,
          COALESCE((options->>'expireInSeconds')::int, 900),
          COALESCE((options->>'retentionSeconds')::int, 1209600),
          COALESCE((options->>'deleteAfterSeconds')::int, 604800),
          COALESCE((options->>'warningQueueSize')::int, 0),
          options->>'deadLetter',
          COALESCE((options->>'partition')::bool, false),
          tablename,
          (options->>'heartbeatSeconds')::int,
          COALESCE((options->>'notify')::bool, false),
          {{schema}}.job_now(),
          {{schema}}.job_now()
        )
        ON CONFLICT DO NOTHING
        RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;

      IF queue_created_on IS NULL OR options->>'partition' IS DISTINCT FROM 'true' THEN
        RETURN;
      END IF;

      EXECUTE format('CREATE TABLE {{schema}}.%I (LIKE {{schema}}.job INCLUDING DEFAULTS)', tablename);

      EXECUTE {{schema}}.job_table_format($cmd$ALTER TABLE {{schema}}.job ADD PRIMARY KEY (name, id)$cmd$, tablename);
      EXECUTE {{schema}}.job_table_format($cmd$ALTER TABLE {{schema}}.job ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES {{schema}}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);
      EXECUTE {{schema}}.job_table_format($cmd$ALTER TABLE {{schema}}.job ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES {{schema}}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);

      EXECUTE {{schema}}.job_table_format($cmd$CREATE INDEX job_i11 ON {{schema}}.job (name, priority DESC, created_on, start_after) WHERE state < 'active' AND NOT blocked$cmd$, tablename);
      EXECUTE {{schema}}.job_table_format($cmd$CREATE UNIQUE INDEX job_i4 ON {{schema}}.job (name, singleton_on, COALESCE(singleton_key, '')) WHERE state <> 'cancelled' AND singleton_on IS NOT NULL$cmd$, tablename);
      EXECUTE {{schema}}.job_table_format($cmd$CREATE INDEX job_i7 ON {{schema}}.job (name, group_id) WHERE state = 'active' AND group_id IS NOT NULL$cmd$, tablename);
      EXECUTE {{schema}}.job_table_format($cmd$CREATE INDEX job_i9 ON {{schema}}.job (name, id) WHERE blocking AND state = 'completed'$cmd$, tablename);
      EXECUTE {{schema}}.job_table_format($cmd$CREATE INDEX job_i12 ON {{schema}}.job (source_root_id) WHERE source_root_id IS NOT NULL$cmd$, tablename);
      EXECUTE {{schema}}.job_table_format($cmd$CREATE UNIQUE INDEX job_i13 ON {{schema}}.job (name, singleton_key) WHERE state = 'created' AND upsert_by_key$cmd$, tablename);
      EXECUTE {{schema}}.job_table_format($cmd$CREATE INDEX job_i14 ON {{schema}}.job (name, state, blocked, start_after) WHERE state IN ('created', 'retry', 'active', 'failed')$cmd$, tablename);
      EXECUTE {{schema}}.job_table_format($cmd$CREATE INDEX job_i15 ON {{schema}}.job (name, created_on)$cmd$, tablename);
      EXECUTE {{schema}}.job_table_format($cmd$CREATE INDEX job_i16 ON {{schema}}.job (name, completed_on) WHERE completed_on IS NOT NULL$cmd$, tablename);
      EXECUTE {{schema}}.job_table_format($cmd$CREATE INDEX job_i17 ON {{schema}}.job (name, singleton_key, created_on) WHERE state < 'active' AND singleton_key IS NOT NULL$cmd$, tablename);

      IF options->>'policy' = 'short' THEN
        EXECUTE {{schema}}.job_table_format($cmd$CREATE UNIQUE INDEX job_i1 ON {{schema}}.job (name, COALESCE(singleton_key, '')) WHERE state = 'created' AND policy = 'short'$cmd$, tablename);
      ELSIF options->>'policy' = 'singleton' THEN
        EXECUTE {{schema}}.job_table_format($cmd$CREATE UNIQUE INDEX job_i2 ON {{schema}}.job (name, COALESCE(singleton_key, '')) WHERE state = 'active' AND policy = 'singleton'$cmd$, tablename);
      ELSIF options->>'policy' = 'stately' THEN
        EXECUTE {{schema}}.job_table_format($cmd$CREATE UNIQUE INDEX job_i3 ON {{schema}}.job (name, state, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'stately'$cmd$, tablename);
      ELSIF options->>'policy' = 'exclusive' THEN
        EXECUTE {{schema}}.job_table_format($cmd$CREATE UNIQUE INDEX job_i6 ON {{schema}}.job (name, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'exclusive'$cmd$, tablename);
      ELSIF options->>'policy' = 'key_strict_fifo' THEN
        EXECUTE {{schema}}.job_table_format($cmd$CREATE UNIQUE INDEX job_i8 ON {{schema}}.job (name, singleton_key) WHERE state IN ('active', 'retry', 'failed') AND policy = 'key_strict_fifo'$cmd$, tablename);
        EXECUTE {{schema}}.job_table_format($cmd$CREATE INDEX job_i10 ON {{schema}}.job (name, singleton_key, state DESC, created_on, id) INCLUDE (start_after) WHERE state < 'active' AND NOT blocked AND policy = 'key_strict_fifo'$cmd$, tablename);
        EXECUTE {{schema}}.job_table_format($cmd$ALTER TABLE {{schema}}.job ADD CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK (NOT (policy = 'key_strict_fifo' AND singleton_key IS NULL))$cmd$, tablename);
      END IF;

      EXECUTE format('ALTER TABLE {{schema}}.%I ADD CONSTRAINT cjc CHECK (name=%L)', tablename, queue_name);
      EXECUTE format('ALTER TABLE {{schema}}.job ATTACH PARTITION {{schema}}.%I FOR VALUES IN (%L)', tablename, queue_name);
    END;
    $function$
`},{name:"delete_queue",def:`CREATE OR REPLACE FUNCTION {{schema}}.delete_queue(queue_name text)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
    DECLARE
      v_table varchar;
      v_partition bool;
    BEGIN
      
      SELECT table_name, partition
      FROM {{schema}}.queue
      WHERE name = queue_name
      INTO v_table, v_partition;

      IF v_partition THEN
        EXECUTE format('DROP TABLE IF EXISTS {{schema}}.%I', v_table);
      ELSE
        EXECUTE format('DELETE FROM {{schema}}.%I WHERE name = %L', v_table, queue_name);
      END IF;
    
      DELETE FROM {{schema}}.queue WHERE name = queue_name;
    END;
    $function$
`},{name:"job_now",def:`CREATE OR REPLACE FUNCTION {{schema}}.job_now()
 RETURNS timestamp with time zone
 LANGUAGE sql
 STABLE
AS $function$
      SELECT pg_catalog.now();
    $function$
`},{name:"job_table_format",def:`CREATE OR REPLACE FUNCTION {{schema}}.job_table_format(command text, table_name text)
 RETURNS text
 LANGUAGE sql
 IMMUTABLE
AS $function$
      SELECT format(
        regexp_replace(
          regexp_replace(command, '\\.job\\y', '.%1$I', 'g'),
          '\\yjob_i(\\d+)', '%1$s_i\\1', 'g'
        ),
        table_name
      );
    $function$
`},{name:"job_table_run",def:`CREATE OR REPLACE FUNCTION {{schema}}.job_table_run(command text, tbl_name text DEFAULT NULL::text, queue_name text DEFAULT NULL::text)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
    DECLARE
      tbl RECORD;
    BEGIN
      IF queue_name IS NOT NULL THEN
        SELECT table_name INTO tbl_name FROM {{schema}}.queue WHERE name = queue_name;
      END IF;

      IF tbl_name IS NOT NULL THEN
        EXECUTE {{schema}}.job_table_format(command, tbl_name);
        RETURN;
      END IF;

      EXECUTE {{schema}}.job_table_format(command, 'job_common');

      FOR tbl IN SELECT table_name FROM {{schema}}.queue WHERE partition = true
      LOOP
        EXECUTE {{schema}}.job_table_format(command, tbl.table_name);
      END LOOP;
    END;
    $function$
`},{name:"job_table_run_async",def:`CREATE OR REPLACE FUNCTION {{schema}}.job_table_run_async(command_name text, version integer, command text, tbl_name text DEFAULT NULL::text, queue_name text DEFAULT NULL::text)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
    BEGIN
      IF queue_name IS NOT NULL THEN
        SELECT table_name INTO tbl_name FROM {{schema}}.queue WHERE name = queue_name;
      END IF;

      IF tbl_name IS NOT NULL THEN
        INSERT INTO {{schema}}.bam (name, version, status, queue, table_name, command)
        VALUES (
          command_name,
          version,
          'pending',
          queue_name,
          tbl_name,
          {{schema}}.job_table_format(command, tbl_name)
        );
        RETURN;
      END IF;

      INSERT INTO {{schema}}.bam (name, version, status, queue, table_name, command)
      SELECT
        command_name,
        version,
        'pending',
        NULL,
        'job_common',
        {{schema}}.job_table_format(command, 'job_common')
      UNION ALL
      SELECT
        command_name,
        version,
        'pending',
        queue.name,
        queue.table_name,
        {{schema}}.job_table_format(command, queue.table_name)
      FROM {{schema}}.queue
      WHERE partition = true;
    END;
    $function$
`}],enum:["created","retry","active","completed","cancelled","failed"]},nonPartitioned:{tables:["bam","instance","job","job_dependency","queue","queue_stats","schedule","subscription","version","warning"],columns:[{table:"bam",column:"command",type:"text",notNull:!0,default:null},{table:"bam",column:"completed_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"bam",column:"created_on",type:"timestamp with time zone",notNull:!0,default:"clock_timestamp()"},{table:"bam",column:"e\
rror",type:"text",notNull:!1,default:null},{table:"bam",column:"id",type:"uuid",notNull:!0,default:"gen_random_uuid()"},{table:"bam",column:"name",type:"text",notNull:!0,default:null},{table:"bam",column:"queue",type:"text",notNull:!1,default:null},{table:"bam",column:"started_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"bam",column:"status",type:"text",notNull:!0,default:"'pending'::text"},{table:"bam",column:"table_name",type:"text",notNull:!0,default:null},{table:"bam",
column:"version",type:"integer",notNull:!0,default:null},{table:"instance",column:"application_name",type:"text",notNull:!1,default:null},{table:"instance",column:"config",type:"jsonb",notNull:!0,default:"'{}'::jsonb"},{table:"instance",column:"crash_restarts",type:"integer",notNull:!0,default:"0"},{table:"instance",column:"crash_restarts_since",type:"timestamp with time zone",notNull:!1,default:null},{table:"instance",column:"heartbeat_on",type:"timestamp with time zone",notNull:!0,default:"now\
()"},{table:"instance",column:"heartbeat_seconds",type:"integer",notNull:!0,default:null},{table:"instance",column:"host",type:"text",notNull:!0,default:null},{table:"instance",column:"id",type:"uuid",notNull:!0,default:null},{table:"instance",column:"metrics",type:"jsonb",notNull:!1,default:null},{table:"instance",column:"migrate",type:"boolean",notNull:!0,default:null},{table:"instance",column:"name",type:"text",notNull:!1,default:null},{table:"instance",column:"node_version",type:"text",notNull:!0,
default:null},{table:"instance",column:"persist_queue_stats",type:"boolean",notNull:!0,default:null},{table:"instance",column:"persist_warnings",type:"boolean",notNull:!0,default:null},{table:"instance",column:"pid",type:"integer",notNull:!0,default:null},{table:"instance",column:"pool_idle",type:"integer",notNull:!1,default:null},{table:"instance",column:"pool_max",type:"integer",notNull:!1,default:null},{table:"instance",column:"pool_total",type:"integer",notNull:!1,default:null},{table:"insta\
nce",column:"pool_waiting",type:"integer",notNull:!1,default:null},{table:"instance",column:"schedule",type:"boolean",notNull:!0,default:null},{table:"instance",column:"started_on",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"instance",column:"stopped_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"instance",column:"supervise",type:"boolean",notNull:!0,default:null},{table:"instance",column:"version",type:"text",notNull:!0,default:null},{table:"instanc\
e",column:"workers",type:"jsonb",notNull:!0,default:"'[]'::jsonb"},{table:"job_dependency",column:"child_id",type:"uuid",notNull:!0,default:null},{table:"job_dependency",column:"child_name",type:"text",notNull:!0,default:null},{table:"job_dependency",column:"parent_id",type:"uuid",notNull:!0,default:null},{table:"job_dependency",column:"parent_name",type:"text",notNull:!0,default:null},{table:"job",column:"blocked",type:"boolean",notNull:!0,default:"false"},{table:"job",column:"blocking",type:"b\
oolean",notNull:!0,default:"false"},{table:"job",column:"completed_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"job",column:"created_on",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"job",column:"data",type:"jsonb",notNull:!1,default:null},{table:"job",column:"dead_letter",type:"text",notNull:!1,default:null},{table:"job",column:"deletion_seconds",type:"integer",notNull:!0,default:"604800"},{table:"job",column:"expire_seconds",type:"integer",notNull:!0,
default:"900"},{table:"job",column:"group_id",type:"text",notNull:!1,default:null},{table:"job",column:"group_tier",type:"text",notNull:!1,default:null},{table:"job",column:"heartbeat_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"job",column:"heartbeat_seconds",type:"integer",notNull:!1,default:null},{table:"job",column:"id",type:"uuid",notNull:!0,default:"gen_random_uuid()"},{table:"job",column:"keep_until",type:"timestamp with time zone",notNull:!0,default:"(now() + '336\
:00:00'::interval)"},{table:"job",column:"name",type:"text",notNull:!0,default:null},{table:"job",column:"output",type:"jsonb",notNull:!1,default:null},{table:"job",column:"pending_dependencies",type:"integer",notNull:!0,default:"0"},{table:"job",column:"policy",type:"text",notNull:!1,default:null},{table:"job",column:"priority",type:"integer",notNull:!0,default:"0"},{table:"job",column:"retry_backoff",type:"boolean",notNull:!0,default:"false"},{table:"job",column:"retry_count",type:"integer",notNull:!0,
default:"0"},{table:"job",column:"retry_delay",type:"integer",notNull:!0,default:"0"},{table:"job",column:"retry_delay_max",type:"integer",notNull:!1,default:null},{table:"job",column:"retry_limit",type:"integer",notNull:!0,default:"2"},{table:"job",column:"singleton_key",type:"text",notNull:!1,default:null},{table:"job",column:"singleton_on",type:"timestamp without time zone",notNull:!1,default:null},{table:"job",column:"source_created_on",type:"timestamp with time zone",notNull:!1,default:null},
{table:"job",column:"source_id",type:"uuid",notNull:!1,default:null},{table:"job",column:"source_name",type:"text",notNull:!1,default:null},{table:"job",column:"source_output",type:"jsonb",notNull:!1,default:null},{table:"job",column:"source_retry_count",type:"integer",notNull:!1,default:null},{table:"job",column:"source_root_id",type:"uuid",notNull:!1,default:null},{table:"job",column:"start_after",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"job",column:"started_on",type:"\
timestamp with time zone",notNull:!1,default:null},{table:"job",column:"state",type:"{{schema}}.job_state",notNull:!0,default:"'created'::{{schema}}.job_state"},{table:"job",column:"trace_context",type:"jsonb",notNull:!1,default:null},{table:"job",column:"upsert_by_key",type:"boolean",notNull:!1,default:null},{table:"queue_stats",column:"active_count",type:"integer",notNull:!0,default:"0"},{table:"queue_stats",column:"captured_on",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"\
queue_stats",column:"completed_delta",type:"integer",notNull:!1,default:null},{table:"queue_stats",column:"created_delta",type:"integer",notNull:!1,default:null},{table:"queue_stats",column:"deferred_count",type:"integer",notNull:!0,default:"0"},{table:"queue_stats",column:"delta_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"queue_stats",column:"delta_seconds",type:"integer",notNull:!1,default:null},{table:"queue_stats",column:"failed_count",type:"integer",notNull:!0,default:"\
0"},{table:"queue_stats",column:"failed_delta",type:"integer",notNull:!1,default:null},{table:"queue_stats",column:"id",type:"uuid",notNull:!0,default:"gen_random_uuid()"},{table:"queue_stats",column:"name",type:"text",notNull:!0,default:null},{table:"queue_stats",column:"queued_count",type:"integer",notNull:!0,default:"0"},{table:"queue_stats",column:"ready_count",type:"integer",notNull:!0,default:"0"},{table:"queue_stats",column:"ready_oldest_seconds",type:"integer",notNull:!1,default:null},{table:"\
queue_stats",column:"run_bins",type:"integer[]",notNull:!1,default:null},{table:"queue_stats",column:"total_count",type:"integer",notNull:!0,default:"0"},{table:"queue_stats",column:"wait_bins",type:"integer[]",notNull:!1,default:null},{table:"queue",column:"active_count",type:"integer",notNull:!0,default:"0"},{table:"queue",column:"blocked_count",type:"integer",notNull:!0,default:"0"},{table:"queue",column:"completed_delta",type:"integer",notNull:!0,default:"0"},{table:"queue",column:"created_d\
elta",type:"integer",notNull:!0,default:"0"},{table:"queue",column:"created_on",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"queue",column:"dead_letter",type:"text",notNull:!1,default:null},{table:"queue",column:"deferred_count",type:"integer",notNull:!0,default:"0"},{table:"queue",column:"deletion_seconds",type:"integer",notNull:!0,default:null},{table:"queue",column:"delta_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"queue",column:"delta_seconds",
type:"integer",notNull:!1,default:null},{table:"queue",column:"expire_seconds",type:"integer",notNull:!0,default:null},{table:"queue",column:"failed_count",type:"integer",notNull:!0,default:"0"},{table:"queue",column:"failed_delta",type:"integer",notNull:!0,default:"0"},{table:"queue",column:"heartbeat_seconds",type:"integer",notNull:!1,default:null},{table:"queue",column:"maintain_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"queue",column:"monitor_claim_on",type:"timesta\
mp with time zone",notNull:!1,default:null},{table:"queue",column:"monitor_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"queue",column:"name",type:"text",notNull:!0,default:null},{table:"queue",column:"notify",type:"boolean",notNull:!0,default:"false"},{table:"queue",column:"partition",type:"boolean",notNull:!0,default:null},{table:"queue",column:"paused_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"queue",column:"policy",type:"text",notNull:!0,default:null},
{table:"queue",column:"queued_count",type:"integer",notNull:!0,default:"0"},{table:"queue",column:"ready_count",type:"integer",notNull:!0,default:"0"},{table:"queue",column:"ready_history",type:"integer[]",notNull:!0,default:"'{}'::integer[]"},{table:"queue",column:"ready_oldest_seconds",type:"integer",notNull:!1,default:null},{table:"queue",column:"retained_count",type:"integer",notNull:!1,default:null},{table:"queue",column:"retained_on",type:"timestamp with time zone",notNull:!1,default:null},
{table:"queue",column:"retention_seconds",type:"integer",notNull:!0,default:null},{table:"queue",column:"retry_backoff",type:"boolean",notNull:!0,default:null},{table:"queue",column:"retry_delay",type:"integer",notNull:!0,default:null},{table:"queue",column:"retry_delay_max",type:"integer",notNull:!1,default:null},{table:"queue",column:"retry_limit",type:"integer",notNull:!0,default:null},{table:"queue",column:"run_bins",type:"integer[]",notNull:!1,default:null},{table:"queue",column:"singletons\
_active",type:"text[]",notNull:!1,default:null},{table:"queue",column:"table_name",type:"text",notNull:!0,default:null},{table:"queue",column:"total_count",type:"integer",notNull:!0,default:"0"},{table:"queue",column:"updated_on",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"queue",column:"wait_bins",type:"integer[]",notNull:!1,default:null},{table:"queue",column:"warning_queued",type:"integer",notNull:!0,default:"0"},{table:"schedule",column:"created_on",type:"timestamp wi\
th time zone",notNull:!0,default:"now()"},{table:"schedule",column:"cron",type:"text",notNull:!0,default:null},{table:"schedule",column:"data",type:"jsonb",notNull:!1,default:null},{table:"schedule",column:"key",type:"text",notNull:!0,default:"''::text"},{table:"schedule",column:"kind",type:"text",notNull:!0,default:"'cron'::text"},{table:"schedule",column:"last_job_id",type:"uuid",notNull:!1,default:null},{table:"schedule",column:"name",type:"text",notNull:!0,default:null},{table:"schedule",column:"\
options",type:"jsonb",notNull:!1,default:null},{table:"schedule",column:"sent_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"schedule",column:"timezone",type:"text",notNull:!1,default:"'UTC'::text"},{table:"schedule",column:"updated_on",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"subscription",column:"created_on",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"subscription",column:"event",type:"text",notNull:!0,default:null},{table:"\
subscription",column:"name",type:"text",notNull:!0,default:null},{table:"subscription",column:"updated_on",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"version",column:"bam_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"version",column:"cron_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"version",column:"flow_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"version",column:"monitor_backoff_on",type:"timestamp \
with time zone",notNull:!1,default:null},{table:"version",column:"reindex_on",type:"timestamp with time zone",notNull:!1,default:null},{table:"version",column:"version",type:"integer",notNull:!0,default:null},{table:"warning",column:"created_on",type:"timestamp with time zone",notNull:!0,default:"now()"},{table:"warning",column:"data",type:"jsonb",notNull:!1,default:null},{table:"warning",column:"id",type:"uuid",notNull:!0,default:"gen_random_uuid()"},{table:"warning",column:"message",type:"text",
notNull:!0,default:null},{table:"warning",column:"type",type:"text",notNull:!0,default:null}],constraints:[{table:"bam",def:"PRIMARY KEY (id)"},{table:"instance",def:"PRIMARY KEY (id)"},{table:"job_dependency",def:"PRIMARY KEY (child_name, child_id, parent_name, parent_id)"},{table:"job",def:"CHECK ((NOT ((policy = 'key_strict_fifo'::text) AND (singleton_key IS NULL))))"},{table:"job",def:"FOREIGN KEY (dead_letter) REFERENCES {{schema}}.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRE\
D"},{table:"job",def:"FOREIGN KEY (name) REFERENCES {{schema}}.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED"},{table:"job",def:"PRIMARY KEY (name, id)"},{table:"queue_stats",def:"PRIMARY KEY (id)"},{table:"queue",def:"CHECK ((dead_letter IS DISTINCT FROM name))"},{table:"queue",def:"FOREIGN KEY (dead_letter) REFERENCES {{schema}}.queue(name)"},{table:"queue",def:"PRIMARY KEY (name)"},{table:"schedule",def:"CHECK ((kind = ANY (ARRAY['cron'::text, 'rrule'::text])))"},{table:"schedu\
le",def:"FOREIGN KEY (name) REFERENCES {{schema}}.queue(name) ON DELETE CASCADE"},{table:"schedule",def:"PRIMARY KEY (name, key)"},{table:"subscription",def:"FOREIGN KEY (name) REFERENCES {{schema}}.queue(name) ON DELETE CASCADE"},{table:"subscription",def:"PRIMARY KEY (event, name)"},{table:"version",def:"PRIMARY KEY (version)"},{table:"warning",def:"PRIMARY KEY (id)"}],indexes:[{name:"job_dep_parent_idx",table:"job_dependency",valid:!0,def:"CREATE INDEX job_dep_parent_idx ON {{schema}}.job_dep\
endency USING btree (parent_name, parent_id)"},{name:"job_i1",table:"job",valid:!0,def:"CREATE UNIQUE INDEX job_i1 ON {{schema}}.job USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::{{schema}}.job_state) AND (policy = 'short'::text))"},{name:"job_i10",table:"job",valid:!0,def:"CREATE INDEX job_i10 ON {{schema}}.job USING btree (name, singleton_key, state DESC, created_on, id) INCLUDE (start_after) WHERE ((state < 'active'::{{schema}}.job_state) AND (NOT blocked) A\
ND (policy = 'key_strict_fifo'::text))"},{name:"job_i11",table:"job",valid:!0,def:"CREATE INDEX job_i11 ON {{schema}}.job USING btree (name, priority DESC, created_on, start_after) WHERE ((state < 'active'::{{schema}}.job_state) AND (NOT blocked))"},{name:"job_i12",table:"job",valid:!0,def:"CREATE INDEX job_i12 ON {{schema}}.job USING btree (source_root_id) WHERE (source_root_id IS NOT NULL)"},{name:"job_i13",table:"job",valid:!0,def:"CREATE UNIQUE INDEX job_i13 ON {{schema}}.job USING btree (na\
me, singleton_key) WHERE ((state = 'created'::{{schema}}.job_state) AND upsert_by_key)"},{name:"job_i14",table:"job",valid:!0,def:"CREATE INDEX job_i14 ON {{schema}}.job USING btree (name, state, blocked, start_after) WHERE (state = ANY (ARRAY['created'::{{schema}}.job_state, 'retry'::{{schema}}.job_state, 'active'::{{schema}}.job_state, 'failed'::{{schema}}.job_state]))"},{name:"job_i15",table:"job",valid:!0,def:"CREATE INDEX job_i15 ON {{schema}}.job USING btree (name, created_on)"},{name:"job\
_i16",table:"job",valid:!0,def:"CREATE INDEX job_i16 ON {{schema}}.job USING btree (name, completed_on) WHERE (completed_on IS NOT NULL)"},{name:"job_i17",table:"job",valid:!0,def:"CREATE INDEX job_i17 ON {{schema}}.job USING btree (name, singleton_key, created_on) WHERE ((state < 'active'::{{schema}}.job_state) AND (singleton_key IS NOT NULL))"},{name:"job_i2",table:"job",valid:!0,def:"CREATE UNIQUE INDEX job_i2 ON {{schema}}.job USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((sta\
te = 'active'::{{schema}}.job_state) AND (policy = 'singleton'::text))"},{name:"job_i3",table:"job",valid:!0,def:"CREATE UNIQUE INDEX job_i3 ON {{schema}}.job USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::{{schema}}.job_state) AND (policy = 'stately'::text))"},{name:"job_i4",table:"job",valid:!0,def:"CREATE UNIQUE INDEX job_i4 ON {{schema}}.job USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::{{schema}}.jo\
b_state) AND (singleton_on IS NOT NULL))"},{name:"job_i6",table:"job",valid:!0,def:"CREATE UNIQUE INDEX job_i6 ON {{schema}}.job USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::{{schema}}.job_state) AND (policy = 'exclusive'::text))"},{name:"job_i7",table:"job",valid:!0,def:"CREATE INDEX job_i7 ON {{schema}}.job USING btree (name, group_id) WHERE ((state = 'active'::{{schema}}.job_state) AND (group_id IS NOT NULL))"},{name:"job_i8",table:"job",valid:!0,def:"CREAT\
E UNIQUE INDEX job_i8 ON {{schema}}.job USING btree (name, singleton_key) WHERE ((state = ANY (ARRAY['active'::{{schema}}.job_state, 'retry'::{{schema}}.job_state, 'failed'::{{schema}}.job_state])) AND (policy = 'key_strict_fifo'::text))"},{name:"job_i9",table:"job",valid:!0,def:"CREATE INDEX job_i9 ON {{schema}}.job USING btree (name, id) WHERE (blocking AND (state = 'completed'::{{schema}}.job_state))"},{name:"queue_stats_i1",table:"queue_stats",valid:!0,def:"CREATE INDEX queue_stats_i1 ON {{s\
chema}}.queue_stats USING btree (name, captured_on DESC) INCLUDE (deferred_count, queued_count, ready_count, active_count, failed_count, total_count)"},{name:"queue_stats_i2",table:"queue_stats",valid:!0,def:"CREATE INDEX queue_stats_i2 ON {{schema}}.queue_stats USING btree (captured_on, id)"},{name:"warning_i1",table:"warning",valid:!0,def:"CREATE INDEX warning_i1 ON {{schema}}.warning USING btree (created_on DESC)"}],functions:[{name:"create_queue",def:`CREATE OR REPLACE FUNCTION {{schema}}.cr\
eate_queue(queue_name text, options jsonb)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
      BEGIN
        INSERT INTO {{schema}}.queue (
          name,
          policy,
          retry_limit,
          retry_delay,
          retry_backoff,
          retry_delay_max,
          expire_seconds,
          retention_seconds,
          deletion_seconds,
          warning_queued,
          dead_letter,
          partition,
          table_name,
          heartbeat_seconds,
          created_on,
          updated_on
        )
        VALUES (
          queue_name,
          options->>'policy',
          COALESCE((options->>'retryLimit')::int, 2),
          COALESCE((options->>'retryDelay')::int, 0),
          COALESCE((options->>'retryBackoff')::bool, false),
          (options->>'retryDelayMax')::int,
          COALESCE((options->>'expireInSeconds')::int, 900),
          COALESCE((options->>'retentionSeconds')::int, 1209600),
          COALESCE((options->>'deleteAfterSeconds')::int, 604800),
          COALESCE((options->>'warningQueueSize')::int, 0),
          options->>'deadLetter',
          false,
          'job',
          (options->>'heartbeatSeconds')::int,
          {{schema}}.job_now(),
          {{schema}}.job_now()
        )
        ON CONFLICT DO NOTHING;
      END;
      $function$
`},{name:"delete_queue",def:`CREATE OR REPLACE FUNCTION {{schema}}.delete_queue(queue_name text)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
    BEGIN
      DELETE FROM {{schema}}.job WHERE name = queue_name;
      DELETE FROM {{schema}}.queue WHERE name = queue_name;
    END;
    $function$
`},{name:"job_now",def:`CREATE OR REPLACE FUNCTION {{schema}}.job_now()
 RETURNS timestamp with time zone
 LANGUAGE sql
 STABLE
AS $function$
      SELECT pg_catalog.now();
    $function$
`}],enum:["created","retry","active","completed","cancelled","failed"]}},Le={divisionByZero:"22012",lockNotAvailable:"55P03",foreignKeyViolation:"23503",undefinedTable:"42P01",checkViolation:"23514"},qe="pgboss",Xs="division by zero",Ws="already exists",H=/'/g,Ps=900,Bs=3600*24*14,Ys=3600*24*7,xa=3600*24,Gs=300,h=Object.freeze({created:"created",retry:"retry",active:"active",completed:"completed",cancelled:"cancelled",failed:"failed"}),L=Object.freeze({standard:"standard",short:"short",singleton:"\
singleton",stately:"stately",exclusive:"exclusive",key_strict_fifo:"key_strict_fifo"}),Y=Object.freeze({cron:"cron",rrule:"rrule"}),Fe=Object.freeze({skip:"skip",once:"once"}),Me=Object.freeze({minute:"minute",second:"second"}),U={expire_seconds:Ps,retention_seconds:Bs,deletion_seconds:Ys,retry_limit:2,retry_delay:0,warning_queued:0,retry_backoff:!1,partition:!1},ka=`state IN ('${h.created}', '${h.retry}', '${h.active}', '${h.failed}')`,He=`state IN ('${h.completed}', '${h.cancelled}')`,pe="job",
O="job_common",zs="SELECT version() AS version";function dt(e,t){let n=t.flatMap(o=>o.split(";")).map(o=>o.trim().replace(/\s+/g," ")).filter(Boolean).map(o=>{let i=o.match(/^ALTER TABLE \S+ ADD PRIMARY KEY (\(.+\))$/i);if(i)return`PRIMARY KEY ${i[1]}`;if(i=o.match(/^ALTER TABLE \S+ ADD CONSTRAINT (\S+) (.+)$/i),i)return`CONSTRAINT ${i[1]} ${i[2]}`;if(i=o.match(/^CREATE (UNIQUE )?INDEX (?:IF NOT EXISTS )?(\S+) ON \S+ (\(.+)$/i),i)return(0,nt.default)(!/\bINCLUDE\s*\(/i.test(i[3]),`inlineIntoCrea\
teTable: covering index ${i[2]} has no inline form`),`${i[1]??""}INDEX ${i[2]} ${i[3]}`;throw new Error(`inlineIntoCreateTable: cannot inline: ${o}`)}),a=e.lastIndexOf(")");return(0,nt.default)(a>0,"inlineIntoCreateTable: no column list to extend"),`${e.slice(0,a).trimEnd()},
      ${n.join(`,
      `)}
    ${e.slice(a)}`}function qa(e,t,n){let a=n?.noTablePartitioning??!1,o=n?.noDeferrableConstraints??!1,i=n?.noAdvisoryLocks??!1,r=n?.noCoveringIndexes??!1;if((n?.inlineTableIndexes??!1)&&a)return Z(e,Qs(e,t,{createSchema:n?.createSchema,noDeferrable:o,noCovering:r}),void 0,i);let s=[n?.createSchema?Fa(e):"",Ma(e),rn(e),Xa(e),Wa(e),Pa(e),Ba(e),Ya(e),a?"":pl(e),a?"":Nl(e),a?"":fl(e),oo(e,a),mt(e),a?ro(e,o,r):hl(e),Ga(e),za(e),fo(e,a),ho(e,r),a?$o(e):"",a?"":To(e),Qa(e),no(e),ao(e),so(e,a),lo(e,a),
yo(e,t)];return Z(e,s,void 0,i)}function Qs(e,t,n){return[n.createSchema?Fa(e):"",Ma(e),rn(e),Xa(e),Wa(e),Pa(e),Ba(e),Ya(e),dt(oo(e,!0),[mt(e),ro(e,n.noDeferrable,n.noCovering)]),dt(Ga(e),[za(e)]),dt(fo(e,!0),[ho(e,n.noCovering),$o(e)]),dt(Qa(e),[no(e)]),ao(e),so(e,!0),lo(e,!0),yo(e,t)]}function Fa(e){return`CREATE SCHEMA IF NOT EXISTS ${e}`}function Ma(e){return`
    CREATE TYPE ${e}.job_state AS ENUM (
      '${h.created}',
      '${h.retry}',
      '${h.active}',
      '${h.completed}',
      '${h.cancelled}',
      '${h.failed}'
    )
  `}var Ks="SELECT pg_catalog.now();",on="pgboss.test_clock";function Ha(e){return`${e}.__pgboss_test_clock`}function Js(e){return`SELECT COALESCE(CASE WHEN current_setting('${on}', true) = 'on' THEN (SELECT c.now FROM ${Ha(e)} c LIMIT 1) END, pg_catalog.now());`}function Vs(){return`SET ${on} = 'on'`}function Zs(e){return`
    SELECT p.prosrc AS source
    FROM pg_proc p
    JOIN pg_namespace n ON n.oid = p.pronamespace
    WHERE n.nspname = '${W(e).replace(H,"''")}'
      AND p.proname = 'job_now'
  `}function el(e){return!!e?.includes(on)}function tl(e){return`
    ${rn(e,{replace:!0})}
    DROP TABLE IF EXISTS ${Ha(e)};
  `}function rn(e,t={}){let{replace:n=!1,body:a=Ks}=t;return`
    CREATE ${n?"OR REPLACE ":""}FUNCTION ${e}.job_now()
    RETURNS timestamp with time zone AS
    $$
      ${a}
    $$
    LANGUAGE sql STABLE;
  `}function Xa(e){return`
    CREATE TABLE ${e}.version (
      version int primary key,
      cron_on timestamp with time zone,
      bam_on timestamp with time zone,
      flow_on timestamp with time zone,
      reindex_on timestamp with time zone,
      monitor_backoff_on timestamp with time zone
    )
  `}function Wa(e){return`
    CREATE TABLE ${e}.queue (
      name text NOT NULL,
      policy text NOT NULL,
      retry_limit int NOT NULL,
      retry_delay int NOT NULL,
      retry_backoff bool NOT NULL,
      retry_delay_max int,
      expire_seconds int NOT NULL,
      retention_seconds int NOT NULL,
      deletion_seconds int NOT NULL,
      dead_letter text REFERENCES ${e}.queue (name) CHECK (dead_letter IS DISTINCT FROM name),
      partition bool NOT NULL,
      table_name text NOT NULL,
      deferred_count int NOT NULL default 0,
      blocked_count int NOT NULL default 0,
      queued_count int NOT NULL default 0,
      ready_count int NOT NULL default 0,
      warning_queued int NOT NULL default 0,
      active_count int NOT NULL default 0,
      failed_count int NOT NULL default 0,
      total_count int NOT NULL default 0,
      retained_count int,
      retained_on timestamp with time zone,
      created_delta int NOT NULL default 0,
      completed_delta int NOT NULL default 0,
      failed_delta int NOT NULL default 0,
      delta_on timestamp with time zone,
      delta_seconds int,
      wait_bins int[],
      run_bins int[],
      ready_oldest_seconds int,
      ready_history int[] NOT NULL default '{}',
      heartbeat_seconds int,
      notify bool NOT NULL DEFAULT false,
      paused_on timestamp with time zone,
      singletons_active text[],
      monitor_claim_on timestamp with time zone,
      monitor_on timestamp with time zone,
      maintain_on timestamp with time zone,
      created_on timestamp with time zone not null default now(),
      updated_on timestamp with time zone not null default now(),
      PRIMARY KEY (name)
    )
  `}function Pa(e){return`
    CREATE TABLE ${e}.schedule (
      name text REFERENCES ${e}.queue ON DELETE CASCADE,
      key text not null DEFAULT '',
      kind text not null DEFAULT '${Y.cron}' CHECK (kind IN ('${Y.cron}', '${Y.rrule}')),
      cron text not null,
      timezone text DEFAULT 'UTC',
      data jsonb,
      options jsonb,
      created_on timestamp with time zone not null default now(),
      updated_on timestamp with time zone not null default now(),
      last_job_id uuid,
      sent_on timestamp with time zone,
      PRIMARY KEY (name, key)
    )
  `}function Ba(e){return`
    CREATE TABLE ${e}.subscription (
      event text not null,
      name text not null REFERENCES ${e}.queue ON DELETE CASCADE,
      created_on timestamp with time zone not null default now(),
      updated_on timestamp with time zone not null default now(),
      PRIMARY KEY(event, name)
    )
  `}function Ya(e){return`
    CREATE TABLE ${e}.bam (
      id uuid PRIMARY KEY default gen_random_uuid(),
      name text NOT NULL,
      version int NOT NULL,
      status text NOT NULL DEFAULT 'pending',
      queue text,
      table_name text NOT NULL,
      command text NOT NULL,
      error text,
      created_on timestamp with time zone NOT NULL DEFAULT clock_timestamp(),
      started_on timestamp with time zone,
      completed_on timestamp with time zone
    )
  `}function Ga(e){return`
    CREATE TABLE ${e}.warning (
      id uuid PRIMARY KEY default gen_random_uuid(),
      type text NOT NULL,
      message text NOT NULL,
      data jsonb,
      created_on timestamp with time zone NOT NULL DEFAULT now()
    )
  `}function za(e){return`CREATE INDEX warning_i1 ON ${e}.warning (created_on DESC)`}function Qa(e){return`
    CREATE TABLE ${e}.job_dependency (
      child_name text NOT NULL,
      child_id uuid NOT NULL,
      parent_name text NOT NULL,
      parent_id uuid NOT NULL,
      PRIMARY KEY (child_name, child_id, parent_name, parent_id)
    )
  `}var Et=3,nl=7,al=20,ol=1e3;function il(e){return`(stopped_on IS NOT NULL OR heartbeat_on < ${e}.job_now() - heartbeat_seconds * ${Et} * interval '1 second')`}function Ka(e,t,n){return`
    DELETE FROM ${e}.instance
    WHERE id IN (
      SELECT id FROM ${e}.instance
      WHERE id IN (
        SELECT id FROM (
          SELECT id, row_number() OVER (ORDER BY started_on DESC, id DESC) as n
          FROM ${e}.instance
          WHERE ${t} AND ${il(e)}
        ) ranked
        WHERE n > ${n}
      )
      FOR UPDATE SKIP LOCKED
    )
  `}function rl(e,t){return Ka(e,"id <> $1 AND (CASE WHEN $2::text IS NULL THEN name IS NULL AND host = $3 ELSE name = $2 END)",t)}function sl(e,t){return Ka(e,"true",t)}function Ja(e){return`
    me AS (SELECT id, started_on FROM ${e}.instance WHERE id = $1),
    slot AS (
      SELECT i.*
      FROM ${e}.instance i, me
      WHERE i.id <> me.id
        AND i.host = $3
        AND (i.name = $2 OR (i.name IS NULL AND $2::text IS NULL))
        AND i.started_on < me.started_on
        AND i.heartbeat_on <= me.started_on
        AND NOT (i.pid = $4 AND i.started_on >= $5::timestamptz)
    ),
    boundary AS (SELECT max(started_on) as at FROM slot WHERE stopped_on IS NOT NULL),
    streak AS (
      SELECT s.*
      FROM slot s, boundary b
      WHERE s.stopped_on IS NULL
        AND (b.at IS NULL OR s.started_on > b.at)
    )`}function Va(e){return`(heartbeat_on < ${e}.job_now() - heartbeat_seconds * ${Et} * interval '1 second'
        OR (pid = $4 AND heartbeat_on < $5::timestamptz))`}function ll(e){return`
    WITH ${Ja(e)},
    crashed AS (
      SELECT id, crash_restarts, crash_restarts_since, heartbeat_on,
        row_number() OVER (ORDER BY started_on, id) as n,
        count(*) OVER () as k
      FROM streak
      WHERE ${Va(e)}
    ),
    head AS (
      SELECT crash_restarts as base, COALESCE(crash_restarts_since, heartbeat_on) as since, k
      FROM crashed WHERE n = 1
    ),
    counts AS (
      SELECT c.id, h.base + c.n - 1 as restarts, h.since
      FROM crashed c, head h
      WHERE c.n > 1
      UNION ALL
      SELECT me.id, COALESCE(h.base + h.k, 0), h.since
      FROM me LEFT JOIN head h ON true
    )
    UPDATE ${e}.instance i
    SET crash_restarts = counts.restarts::int,
      crash_restarts_since = counts.since
    FROM counts
    WHERE i.id = counts.id
  `}function cl(e){return`
    WITH ${Ja(e)}
    SELECT max(heartbeat_on + heartbeat_seconds * ${Et} * interval '1 second') as "recountAt"
    FROM streak
    WHERE NOT ${Va(e)}
  `}var Za=`id, name, host, pid, version, node_version, heartbeat_seconds,
      supervise, schedule, migrate, persist_queue_stats, persist_warnings,
      pool_max, pool_total, pool_idle, pool_waiting, workers, metrics, config, application_name, started_on, heartbeat_on`,eo=`$1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17::text::jsonb, $18::text::jsonb, $19::text::jsonb,
      current_setting('application_name')`,to=`pool_max = EXCLUDED.pool_max,
        pool_total = EXCLUDED.pool_total,
        pool_idle = EXCLUDED.pool_idle,
        pool_waiting = EXCLUDED.pool_waiting,
        workers = EXCLUDED.workers,
        metrics = EXCLUDED.metrics,
        heartbeat_on = EXCLUDED.heartbeat_on`;function ul(e){return`
    INSERT INTO ${e}.instance (${Za})
    VALUES (${eo}, ${e}.job_now(), ${e}.job_now())
    ON CONFLICT (id) DO UPDATE SET
      name = EXCLUDED.name,
      host = EXCLUDED.host,
      pid = EXCLUDED.pid,
      version = EXCLUDED.version,
      node_version = EXCLUDED.node_version,
      heartbeat_seconds = EXCLUDED.heartbeat_seconds,
      supervise = EXCLUDED.supervise,
      schedule = EXCLUDED.schedule,
      migrate = EXCLUDED.migrate,
      persist_queue_stats = EXCLUDED.persist_queue_stats,
      persist_warnings = EXCLUDED.persist_warnings,
      application_name = EXCLUDED.application_name,
      config = EXCLUDED.config,
      started_on = EXCLUDED.started_on,
      stopped_on = NULL,
      crash_restarts = 0,
      crash_restarts_since = NULL,
      ${to}
    RETURNING started_on as "startedOn"
  `}function dl(e){return`
    INSERT INTO ${e}.instance (${Za})
    VALUES (${eo}, $20::timestamptz, ${e}.job_now())
    ON CONFLICT (id) DO UPDATE SET
      ${to}
  `}function El(e){return`UPDATE ${e}.instance SET stopped_on = ${e}.job_now() WHERE id = $1`}function ml(e,t){return`
    DELETE FROM ${e}.instance
    WHERE heartbeat_on < ${e}.job_now() - interval '${t} days'
  `}function _l(e,t=!1){return`
    SELECT
      id,
      name,
      host,
      pid,
      version,
      node_version as "nodeVersion",
      application_name as "applicationName",
      heartbeat_seconds as "heartbeatSeconds",
      supervise,
      schedule,
      migrate,
      persist_queue_stats as "persistQueueStats",
      persist_warnings as "persistWarnings",
      pool_max as "poolMax",
      pool_total as "poolTotal",
      pool_idle as "poolIdle",
      pool_waiting as "poolWaiting",
      workers,
      metrics,
      config,
      crash_restarts as "crashRestarts",
      crash_restarts_since as "crashRestartsSince",
      started_on as "startedOn",
      heartbeat_on as "heartbeatOn",
      stopped_on as "stoppedOn",
      stopped_on IS NULL AND heartbeat_on >= ${e}.job_now() - heartbeat_seconds * ${Et} * interval '1 second' as live
    FROM ${e}.instance
    ${t?`WHERE (started_on, id) > ((SELECT started_on FROM ${e}.instance WHERE id = $1::uuid), $1::uuid)`:""}
    ORDER BY started_on, id
    LIMIT ${t?"$2":"$1"}
  `}function bl(e){return`SELECT 1 FROM ${e}.instance WHERE id = $1::uuid`}function no(e){return`CREATE INDEX IF NOT EXISTS job_dep_parent_idx ON ${e}.job_dependency (parent_name, parent_id)`}function ao(e){return`
    CREATE TABLE ${e}.instance (
      id uuid PRIMARY KEY,
      name text,
      host text NOT NULL,
      pid int NOT NULL,
      version text NOT NULL,
      node_version text NOT NULL,
      application_name text,
      heartbeat_seconds int NOT NULL,
      supervise bool NOT NULL,
      schedule bool NOT NULL,
      migrate bool NOT NULL,
      persist_queue_stats bool NOT NULL,
      persist_warnings bool NOT NULL,
      pool_max int,
      pool_total int,
      pool_idle int,
      pool_waiting int,
      workers jsonb NOT NULL DEFAULT '[]'::jsonb,
      metrics jsonb,
      config jsonb NOT NULL DEFAULT '{}'::jsonb,
      crash_restarts int NOT NULL DEFAULT 0,
      crash_restarts_since timestamptz,
      started_on timestamptz NOT NULL DEFAULT now(),
      heartbeat_on timestamptz NOT NULL DEFAULT now(),
      stopped_on timestamptz
    )
  `}function pl(e){return`
    CREATE FUNCTION ${e}.job_table_format(command text, table_name text)
    RETURNS text AS
    $$
      SELECT format(
        regexp_replace(
          regexp_replace(command, '\\.job\\y', '.%1$I', 'g'),
          '\\yjob_i(\\d+)', '%1$s_i\\1', 'g'
        ),
        table_name
      );
    $$
    LANGUAGE sql IMMUTABLE;
  `}function Nl(e){return`
    CREATE FUNCTION ${e}.job_table_run(command text, tbl_name text DEFAULT NULL, queue_name text DEFAULT NULL)
    RETURNS VOID AS
    $$
    DECLARE
      tbl RECORD;
    BEGIN
      IF queue_name IS NOT NULL THEN
        SELECT table_name INTO tbl_name FROM ${e}.queue WHERE name = queue_name;
      END IF;

      IF tbl_name IS NOT NULL THEN
        EXECUTE ${e}.job_table_format(command, tbl_name);
        RETURN;
      END IF;

      EXECUTE ${e}.job_table_format(command, '${O}');

      FOR tbl IN SELECT table_name FROM ${e}.queue WHERE partition = true
      LOOP
        EXECUTE ${e}.job_table_format(command, tbl.table_name);
      END LOOP;
    END;
    $$
    LANGUAGE plpgsql;
  `}function fl(e){return`
    CREATE FUNCTION ${e}.job_table_run_async(command_name text, version int, command text, tbl_name text DEFAULT NULL, queue_name text DEFAULT NULL)
    RETURNS VOID AS
    $$
    BEGIN
      IF queue_name IS NOT NULL THEN
        SELECT table_name INTO tbl_name FROM ${e}.queue WHERE name = queue_name;
      END IF;

      IF tbl_name IS NOT NULL THEN
        INSERT INTO ${e}.bam (name, version, status, queue, table_name, command)
        VALUES (
          command_name,
          version,
          'pending',
          queue_name,
          tbl_name,
          ${e}.job_table_format(command, tbl_name)
        );
        RETURN;
      END IF;

      INSERT INTO ${e}.bam (name, version, status, queue, table_name, command)
      SELECT
        command_name,
        version,
        'pending',
        NULL,
        '${O}',
        ${e}.job_table_format(command, '${O}')
      UNION ALL
      SELECT
        command_name,
        version,
        'pending',
        queue.name,
        queue.table_name,
        ${e}.job_table_format(command, queue.table_name)
      FROM ${e}.queue
      WHERE partition = true;
    END;
    $$
    LANGUAGE plpgsql;
  `}function oo(e,t=!1){let n=t?"":"PARTITION BY LIST (name)";return`
    CREATE TABLE ${e}.job (
      id uuid not null default gen_random_uuid(),
      name text not null,
      priority integer not null default(0),
      data jsonb,
      state ${e}.job_state not null default '${h.created}',
      retry_limit integer not null default ${U.retry_limit},
      retry_count integer not null default 0,
      retry_delay integer not null default ${U.retry_delay},
      retry_backoff boolean not null default ${U.retry_backoff},
      retry_delay_max integer,
      expire_seconds int not null default ${U.expire_seconds},
      deletion_seconds int not null default ${U.deletion_seconds},
      singleton_key text,
      singleton_on timestamp without time zone,
      group_id text,
      group_tier text,
      start_after timestamp with time zone not null default now(),
      created_on timestamp with time zone not null default now(),
      started_on timestamp with time zone,
      completed_on timestamp with time zone,
      keep_until timestamp with time zone NOT NULL default now() + interval '${U.retention_seconds}',
      output jsonb,
      dead_letter text,
      policy text,
      heartbeat_on timestamp with time zone,
      heartbeat_seconds int,
      blocked boolean not null default false,
      blocking boolean not null default false,
      pending_dependencies int not null default 0,
      source_name text,
      source_id uuid,
      source_created_on timestamp with time zone,
      source_retry_count int,
      source_output jsonb,
      source_root_id uuid,
      trace_context jsonb,
      upsert_by_key bool
    ) ${n}
  `}var io='id, name, data, retry_count as "retryCount", expire_seconds as "expireInSeconds", heartbeat_seconds as "heartbeatSeconds", group_id as "groupId", group_tier as "groupTier"',sn=`${io},
  policy,
  state,
  priority,
  retry_limit as "retryLimit",
  retry_delay as "retryDelay",
  retry_backoff as "retryBackoff",
  retry_delay_max as "retryDelayMax",
  start_after as "startAfter",
  started_on as "startedOn",
  singleton_key as "singletonKey",
  singleton_on as "singletonOn",
  deletion_seconds as "deleteAfterSeconds",
  heartbeat_on as "heartbeatOn",
  created_on as "createdOn",
  completed_on as "completedOn",
  keep_until as "keepUntil",
  dead_letter as "deadLetter",
  blocked,
  blocking,
  pending_dependencies as "pendingDependencies",
  output,
  source_name as "sourceName",
  source_id as "sourceId",
  source_created_on as "sourceCreatedOn",
  source_retry_count as "sourceRetryCount",
  source_output as "sourceOutput",
  source_root_id as "sourceRootId"
`;function hl(e){return`
    CREATE TABLE ${e}.${O} (LIKE ${e}.job INCLUDING GENERATED INCLUDING DEFAULTS);

    SELECT ${e}.job_table_run($cmd$${mt(e)}$cmd$, '${O}');
    SELECT ${e}.job_table_run($cmd$${ln(e)}$cmd$, '${O}');
    SELECT ${e}.job_table_run($cmd$${cn(e)}$cmd$, '${O}');
    SELECT ${e}.job_table_run($cmd$${un(e)}$cmd$, '${O}');
    SELECT ${e}.job_table_run($cmd$${dn(e)}$cmd$, '${O}');
    SELECT ${e}.job_table_run($cmd$${En(e)}$cmd$, '${O}');
    SELECT ${e}.job_table_run($cmd$${bn(e)}$cmd$, '${O}');
    SELECT ${e}.job_table_run($cmd$${pn(e)}$cmd$, '${O}');
    SELECT ${e}.job_table_run($cmd$${Nn(e)}$cmd$, '${O}');
    SELECT ${e}.job_table_run($cmd$${fn(e)}$cmd$, '${O}');
    SELECT ${e}.job_table_run($cmd$${mn(e)}$cmd$, '${O}');
    SELECT ${e}.job_table_run($cmd$${_n(e)}$cmd$, '${O}');
    SELECT ${e}.job_table_run($cmd$${hn(e)}$cmd$, '${O}');
    SELECT ${e}.job_table_run($cmd$${$n(e)}$cmd$, '${O}');
    SELECT ${e}.job_table_run($cmd$${Tn(e)}$cmd$, '${O}');
    SELECT ${e}.job_table_run($cmd$${yn(e)}$cmd$, '${O}');
    SELECT ${e}.job_table_run($cmd$${gn(e)}$cmd$, '${O}');
    SELECT ${e}.job_table_run($cmd$${Sn(e)}$cmd$, '${O}');
    SELECT ${e}.job_table_run($cmd$${An(e)}$cmd$, '${O}');
    SELECT ${e}.job_table_run($cmd$${Cn(e)}$cmd$, '${O}');

    ALTER TABLE ${e}.job ATTACH PARTITION ${e}.${O} DEFAULT;
  `}function ro(e,t=!1,n=!1){return`
    ${ln(e,t)};
    ${cn(e,t)};
    ${un(e)};
    ${dn(e)};
    ${En(e)};
    ${bn(e)};
    ${pn(e)};
    ${Nn(e,n)};
    ${fn(e)};
    ${mn(e)};
    ${_n(e,n)};
    ${hn(e)};
    ${$n(e)};
    ${Tn(e)};
    ${yn(e)};
    ${gn(e)};
    ${Sn(e)};
    ${An(e)};
    ${Cn(e)};
  `}function so(e,t=!1){return t?`
      CREATE FUNCTION ${e}.create_queue(queue_name text, options jsonb)
      RETURNS VOID AS
      $$
      BEGIN
        INSERT INTO ${e}.queue (
          name,
          policy,
          retry_limit,
          retry_delay,
          retry_backoff,
          retry_delay_max,
          expire_seconds,
          retention_seconds,
          deletion_seconds,
          warning_queued,
          dead_letter,
          partition,
          table_name,
          heartbeat_seconds,
          created_on,
          updated_on
        )
        VALUES (
          queue_name,
          options->>'policy',
          COALESCE((options->>'retryLimit')::int, ${U.retry_limit}),
          COALESCE((options->>'retryDelay')::int, ${U.retry_delay}),
          COALESCE((options->>'retryBackoff')::bool, ${U.retry_backoff}),
          (options->>'retryDelayMax')::int,
          COALESCE((options->>'expireInSeconds')::int, ${U.expire_seconds}),
          COALESCE((options->>'retentionSeconds')::int, ${U.retention_seconds}),
          COALESCE((options->>'deleteAfterSeconds')::int, ${U.deletion_seconds}),
          COALESCE((options->>'warningQueueSize')::int, ${U.warning_queued}),
          options->>'deadLetter',
          false,
          '${pe}',
          (options->>'heartbeatSeconds')::int,
          ${e}.job_now(),
          ${e}.job_now()
        )
        ON CONFLICT DO NOTHING;
      END;
      $$
      LANGUAGE plpgsql;
    `:`
    CREATE FUNCTION ${e}.create_queue(queue_name text, options jsonb)
    RETURNS VOID AS
    $$
    DECLARE
      tablename varchar := CASE WHEN options->>'partition' = 'true'
                            THEN 'j' || encode(sha224(queue_name::bytea), 'hex')
                            ELSE '${O}'
                            END;
      queue_created_on timestamptz;
    BEGIN

      WITH q as (
        INSERT INTO ${e}.queue (
          name,
          policy,
          retry_limit,
          retry_delay,
          retry_backoff,
          retry_delay_max,
          expire_seconds,
          retention_seconds,
          deletion_seconds,
          warning_queued,
          dead_letter,
          partition,
          table_name,
          heartbeat_seconds,
          notify,
          created_on,
          updated_on
        )
        VALUES (
          queue_name,
          options->>'policy',
          COALESCE((options->>'retryLimit')::int, ${U.retry_limit}),
          COALESCE((options->>'retryDelay')::int, ${U.retry_delay}),
          COALESCE((options->>'retryBackoff')::bool, ${U.retry_backoff}),
          (options->>'retryDelayMax')::int,
          COALESCE((options->>'expireInSeconds')::int, ${U.expire_seconds}),
          COALESCE((options->>'retentionSeconds')::int, ${U.retention_seconds}),
          COALESCE((options->>'deleteAfterSeconds')::int, ${U.deletion_seconds}),
          COALESCE((options->>'warningQueueSize')::int, ${U.warning_queued}),
          options->>'deadLetter',
          COALESCE((options->>'partition')::bool, ${U.partition}),
          tablename,
          (options->>'heartbeatSeconds')::int,
          COALESCE((options->>'notify')::bool, false),
          ${e}.job_now(),
          ${e}.job_now()
        )
        ON CONFLICT DO NOTHING
        RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;

      IF queue_created_on IS NULL OR options->>'partition' IS DISTINCT FROM 'true' THEN
        RETURN;
      END IF;

      EXECUTE format('CREATE TABLE ${e}.%I (LIKE ${e}.job INCLUDING DEFAULTS)', tablename);

      EXECUTE ${e}.job_table_format($cmd$${mt(e)}$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$${ln(e)}$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$${cn(e)}$cmd$, tablename);

      EXECUTE ${e}.job_table_format($cmd$${_n(e)}$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$${mn(e)}$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$${hn(e)}$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$${$n(e)}$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$${Tn(e)}$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$${yn(e)}$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$${gn(e)}$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$${Sn(e)}$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$${An(e)}$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$${Cn(e)}$cmd$, tablename);

      IF options->>'policy' = 'short' THEN
        EXECUTE ${e}.job_table_format($cmd$${un(e)}$cmd$, tablename);
      ELSIF options->>'policy' = 'singleton' THEN
        EXECUTE ${e}.job_table_format($cmd$${dn(e)}$cmd$, tablename);
      ELSIF options->>'policy' = 'stately' THEN
        EXECUTE ${e}.job_table_format($cmd$${En(e)}$cmd$, tablename);
      ELSIF options->>'policy' = 'exclusive' THEN
        EXECUTE ${e}.job_table_format($cmd$${bn(e)}$cmd$, tablename);
      ELSIF options->>'policy' = '${L.key_strict_fifo}' THEN
        EXECUTE ${e}.job_table_format($cmd$${pn(e)}$cmd$, tablename);
        EXECUTE ${e}.job_table_format($cmd$${Nn(e)}$cmd$, tablename);
        EXECUTE ${e}.job_table_format($cmd$${fn(e)}$cmd$, tablename);
      END IF;

      EXECUTE format('ALTER TABLE ${e}.%I ADD CONSTRAINT cjc CHECK (name=%L)', tablename, queue_name);
      EXECUTE format('ALTER TABLE ${e}.job ATTACH PARTITION ${e}.%I FOR VALUES IN (%L)', tablename, queue_name);
    END;
    $$
    LANGUAGE plpgsql;
  `}function lo(e,t=!1){let n=t?`DELETE FROM ${e}.job WHERE name = queue_name;`:`
      SELECT table_name, partition
      FROM ${e}.queue
      WHERE name = queue_name
      INTO v_table, v_partition;

      IF v_partition THEN
        EXECUTE format('DROP TABLE IF EXISTS ${e}.%I', v_table);
      ELSE
        EXECUTE format('DELETE FROM ${e}.%I WHERE name = %L', v_table, queue_name);
      END IF;
    `;return`
    CREATE FUNCTION ${e}.delete_queue(queue_name text)
    RETURNS VOID AS
    $$${t?"":`
    DECLARE
      v_table varchar;
      v_partition bool;`}
    BEGIN
      ${n}
      DELETE FROM ${e}.queue WHERE name = queue_name;
    END;
    $$
    LANGUAGE plpgsql;
  `}function $l(e,t,n,a){let o=`SELECT ${e}.create_queue('${t}', '${JSON.stringify(n)}'::jsonb)`;return Z(e,o,"create-queue",a)}function Xe(e){return`('pgboss_' || left(encode(sha224('${Ca(e)}'::bytea), 'hex'), 24))`}function co(e,t){return`SELECT pg_notify(${Xe(e)}, '${t}')`}function Tl(e){return`
    (SELECT name, 'queue' AS kind FROM ${e}.queue WHERE dead_letter = $1 AND name <> $1 LIMIT 1)
    UNION ALL
    (SELECT name, 'job' AS kind FROM ${e}.job WHERE dead_letter = $1 AND name <> $1 LIMIT 1)
    LIMIT 1
  `}function yl(e,t,n,a=!1){let o=a?`
      DO $$
      DECLARE
        v_table text;
        v_partition bool;
      BEGIN
        SELECT table_name, partition FROM ${e}.queue WHERE name = '${t}' INTO v_table, v_partition;
        IF NOT FOUND THEN
          RETURN;
        END IF;

        IF v_partition AND to_regclass(format('${e}.%I', v_table)) IS NOT NULL THEN
          EXECUTE format('LOCK TABLE ${e}.${O}, ${e}.%I, ${e}.${pe} IN ACCESS EXCLUSIVE MODE NOWAIT', v_table);
        END IF;

        PERFORM ${e}.delete_queue('${t}');

        IF v_partition THEN
          DELETE FROM ${e}.bam WHERE table_name = v_table AND status <> 'completed';
        END IF;
      END $$
    `:`SELECT ${e}.delete_queue('${t}')`;return Z(e,o,"delete-queue",n)}function mt(e){return`ALTER TABLE ${e}.job ADD PRIMARY KEY (name, id)`}function ln(e,t=!1){return`ALTER TABLE ${e}.job ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES ${e}.queue (name) ON DELETE RESTRICT${t?"":" DEFERRABLE INITIALLY DEFERRED"}`}function cn(e,t=!1){return`ALTER TABLE ${e}.job ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES ${e}.queue (name) ON DELETE RESTRICT${t?"":" DEFERRABLE INITIALLY DEFE\
RRED"}`}function un(e){return`CREATE UNIQUE INDEX job_i1 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = '${h.created}' AND policy = '${L.short}'`}function dn(e){return`CREATE UNIQUE INDEX job_i2 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = '${h.active}' AND policy = '${L.singleton}'`}function En(e){return`CREATE UNIQUE INDEX job_i3 ON ${e}.job (name, state, COALESCE(singleton_key, '')) WHERE state <= '${h.active}' AND policy = '${L.stately}'`}function mn(e){return`\
CREATE UNIQUE INDEX job_i4 ON ${e}.job (name, singleton_on, COALESCE(singleton_key, '')) WHERE state <> '${h.cancelled}' AND singleton_on IS NOT NULL`}function _n(e,t=!1){return`CREATE INDEX job_i11 ON ${e}.job (name, priority DESC, created_on, start_after) WHERE state < '${h.active}' AND NOT blocked`}function bn(e){return`CREATE UNIQUE INDEX job_i6 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state <= '${h.active}' AND policy = '${L.exclusive}'`}function pn(e){return`CREATE UNIQUE INDE\
X job_i8 ON ${e}.job (name, singleton_key) WHERE state IN ('${h.active}', '${h.retry}', '${h.failed}') AND policy = '${L.key_strict_fifo}'`}function Nn(e,t=!1){return`CREATE INDEX job_i10 ON ${e}.job (name, singleton_key, state DESC, created_on, id)${t?"":" INCLUDE (start_after)"} WHERE state < '${h.active}' AND NOT blocked AND policy = '${L.key_strict_fifo}'`}function fn(e){return`ALTER TABLE ${e}.job ADD CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK (NOT (policy = '${L.key_strict_fifo}\
' AND singleton_key IS NULL))`}function hn(e){return`CREATE INDEX job_i7 ON ${e}.job (name, group_id) WHERE state = '${h.active}' AND group_id IS NOT NULL`}function $n(e){return`CREATE INDEX job_i9 ON ${e}.job (name, id) WHERE blocking AND state = '${h.completed}'`}function Tn(e){return`CREATE INDEX job_i12 ON ${e}.job (source_root_id) WHERE source_root_id IS NOT NULL`}function yn(e){return`CREATE UNIQUE INDEX job_i13 ON ${e}.job (name, singleton_key) WHERE state = '${h.created}' AND upsert_by_k\
ey`}function gn(e){return`CREATE INDEX job_i14 ON ${e}.job (name, state, blocked, start_after) WHERE ${ka}`}function Sn(e){return`CREATE INDEX job_i15 ON ${e}.job (name, created_on)`}function An(e){return`CREATE INDEX job_i16 ON ${e}.job (name, completed_on) WHERE completed_on IS NOT NULL`}function Cn(e){return`CREATE INDEX job_i17 ON ${e}.job (name, singleton_key, created_on) WHERE state < '${h.active}' AND singleton_key IS NOT NULL`}function gl(e,t,n,a){return{text:`
    WITH due AS (
      SELECT name
      FROM ${e}.queue
      WHERE name = ANY($1::text[])
        AND EXTRACT( EPOCH FROM (${e}.job_now() - COALESCE(monitor_claim_on, monitor_on, ${e}.job_now() - interval '1 week') ) ) >= ${n}
      ${bt(a)}
    )
    UPDATE ${e}.queue
    SET monitor_claim_on = ${e}.job_now()
    FROM due
    WHERE queue.name = due.name
    RETURNING queue.name,
      NOT EXISTS (SELECT 1 FROM ${e}.version WHERE monitor_backoff_on > ${e}.job_now()) as "refreshStats",
      queue.paused_on as "pausedOn",
      queue.queued_count as "queuedCount"
  `,values:[t]}}var Sl=.1,Al=600,Cl=3600;function Ll(e,t){return{text:`
    WITH budget AS (
      SELECT
        naptime,
        LEAST(
          GREATEST(2 * naptime, LEAST($1::float8, ${Al})),
          ${Cl}
        ) AS backoff
      FROM (
        SELECT EXTRACT(EPOCH FROM current_setting('autovacuum_naptime')::interval)::float8 AS naptime
      ) n
    )
    UPDATE ${e}.version v
    SET monitor_backoff_on = GREATEST(
      COALESCE(v.monitor_backoff_on, ${e}.job_now()),
      ${e}.job_now() + make_interval(secs => b.backoff)
    )
    FROM budget b
    WHERE $1::float8 > ${Sl} * b.naptime
    RETURNING
      b.naptime  as "naptimeSeconds",
      EXTRACT(EPOCH FROM (v.monitor_backoff_on - ${e}.job_now()))::float8 as "backoffSeconds",
      v.monitor_backoff_on as "backoffUntil"
  `,values:[t]}}function Rl(e,t,n,a){return Ul(e,t,"maintain_on",n,a)}function Ol(e,t,n,a){return{text:`
    UPDATE ${e}.queue
    SET maintain_on = NULL
    FROM (
      SELECT name
      FROM ${e}.queue
      WHERE name = ANY($1::text[])
        AND maintain_on = $2::timestamptz
      ${bt(a)}
    ) q
    WHERE queue.name = q.name
  `,values:[t,n]}}function Il(e,t){return`
    WITH prior AS (
      SELECT cron_on, EXTRACT( EPOCH FROM (${e}.job_now() - cron_on) ) as elapsed FROM ${e}.version
    ), claim AS (
      ${_t(e,"cron_on",t)}
    )
    SELECT prior.cron_on as "priorCronOn", prior.elapsed as "elapsed", EXISTS (SELECT 1 FROM claim) as "claimed",
      (SELECT claimed_on FROM claim) as "claimedOn"
    FROM prior
  `}function Dl(e,t){return _t(e,"bam_on",t)}function jl(e,t){return _t(e,"flow_on",t)}function wl(e,t){return _t(e,"reindex_on",t)}function _t(e,t,n){return`
    UPDATE ${e}.version
    SET ${t} = ${e}.job_now()
    WHERE EXTRACT( EPOCH FROM (${e}.job_now() - COALESCE(${t}, ${e}.job_now() - interval '1 week') ) ) >= ${n}
    RETURNING ${t} as claimed_on
  `}function Ul(e,t,n,a,o){return{text:`
    WITH due AS (
      SELECT name
      FROM ${e}.queue
      WHERE name = ANY($1::text[])
        AND EXTRACT( EPOCH FROM (${e}.job_now() - COALESCE(${n}, ${e}.job_now() - interval '1 week') ) ) >= ${a}
      ${bt(o)}
    )
    UPDATE ${e}.queue
    SET ${n} = ${e}.job_now()
    FROM due
    WHERE queue.name = due.name
    RETURNING queue.name, ${Rn(`queue.${n}`)} AS "claimedOn"
  `,values:[t]}}function bt(e){return`ORDER BY name FOR NO KEY UPDATE${e?" SKIP LOCKED":""}`}function uo(e,t){return e==="postgres"&&!t}function vl(e){return`
    WITH options as (SELECT $2::jsonb as data)
    UPDATE ${e}.queue SET
      retry_limit = COALESCE((o.data->>'retryLimit')::int, retry_limit),
      retry_delay = COALESCE((o.data->>'retryDelay')::int, retry_delay),
      retry_backoff = COALESCE((o.data->>'retryBackoff')::bool, retry_backoff),
      retry_delay_max = CASE WHEN (o.data -> 'retryDelayMax') IS NOT NULL
        THEN (o.data->>'retryDelayMax')::int
        ELSE retry_delay_max END,
      expire_seconds = COALESCE((o.data->>'expireInSeconds')::int, expire_seconds),
      retention_seconds = COALESCE((o.data->>'retentionSeconds')::int, retention_seconds),
      deletion_seconds = COALESCE((o.data->>'deleteAfterSeconds')::int, deletion_seconds),
      warning_queued = COALESCE((o.data->>'warningQueueSize')::int, warning_queued),
      heartbeat_seconds = CASE WHEN (o.data -> 'heartbeatSeconds') IS NOT NULL
        THEN (o.data->>'heartbeatSeconds')::int
        ELSE heartbeat_seconds END,
      notify = COALESCE((o.data->>'notify')::bool, notify),
      dead_letter = CASE WHEN (o.data -> 'deadLetter') IS NOT NULL
        THEN o.data->>'deadLetter'
        ELSE dead_letter END,
      updated_on = ${e}.job_now()
    FROM options o
    WHERE name = $1
  `}function xl(e){return`
    UPDATE ${e}.queue SET paused_on = COALESCE(paused_on, ${e}.job_now())
    WHERE name = $1
    RETURNING name
  `}function kl(e){return`
    UPDATE ${e}.queue SET paused_on = NULL
    WHERE name = $1
    RETURNING notify
  `}function ql(){return"SELECT current_database() AS name"}function Fl(e,t,n,a){let o=t&&t.length>0,i=o?[t]:[],r=o?["q.name = ANY($1::text[])"]:[];return a!==void 0&&(i.push(a),r.push(`q.name > $${i.length}`)),n!==void 0&&i.push(n),{text:`
    SELECT
      q.name,
      q.policy,
      q.retry_limit as "retryLimit",
      q.retry_delay as "retryDelay",
      q.retry_backoff as "retryBackoff",
      q.retry_delay_max as "retryDelayMax",
      q.expire_seconds as "expireInSeconds",
      q.retention_seconds as "retentionSeconds",
      q.deletion_seconds as "deleteAfterSeconds",
      q.partition,
      q.heartbeat_seconds as "heartbeatSeconds",
      q.notify,
      q.paused_on IS NOT NULL as paused,
      q.paused_on as "pausedOn",
      q.dead_letter as "deadLetter",
      q.deferred_count as "deferredCount",
      q.blocked_count as "blockedCount",
      q.warning_queued as "warningQueueSize",
      q.queued_count as "queuedCount",
      q.ready_count as "readyCount",
      q.active_count as "activeCount",
      q.failed_count as "failedCount",
      q.total_count as "totalCount",
      q.created_delta as "createdDelta",
      q.completed_delta as "completedDelta",
      q.failed_delta as "failedDelta",
      q.delta_seconds as "deltaSeconds",
      q.delta_on as "deltaOn",
      q.wait_bins as "waitBins",
      q.run_bins as "runBins",
      q.ready_oldest_seconds as "readyOldestSeconds",
      q.singletons_active as "singletonsActive",
      q.table_name as "table",
      q.created_on as "createdOn",
      q.updated_on as "updatedOn"
    FROM ${e}.queue q
    ${r.length?`WHERE ${r.join(" AND ")}`:""}
    ORDER BY q.name
    ${n!==void 0?`LIMIT $${i.length}`:""}
   `,values:i}}function Ml(e,t,n){return`
    WITH results as (
      DELETE FROM ${e}.${t}
      WHERE name = $1
        AND id = ANY($2::uuid[])
        ${n?Re(3):""}
      RETURNING id, state, completed_on
    )
    SELECT COUNT(*), COALESCE(array_agg(id), '{}'::uuid[]) AS ids,
      (COUNT(*) FILTER (WHERE state IN ('${h.completed}', '${h.cancelled}')
        AND completed_on <= ${Eo(e)}))::int AS retained
    FROM results
  `}function Eo(e){return`(SELECT retained_on FROM ${e}.queue WHERE name = $1)`}function mo(e,t){return`TRUNCATE ${e}.${t}`}function _o(e,t){return`
    UPDATE ${e}.queue SET
      deferred_count = 0,
      blocked_count = 0,
      queued_count = 0,
      ready_count = 0,
      active_count = 0,
      failed_count = 0,
      total_count = 0,
      retained_count = 0,
      retained_on = ${Be(e)},
      singletons_active = NULL,
      monitor_on = ${e}.job_now()
    FROM (
      SELECT name
      FROM ${e}.queue${t?`
      WHERE name = $1`:""}
      ${bt()}
    ) q
    WHERE queue.name = q.name
  `}var Ln=`
  name,
  key,
  kind,
  cron,
  COALESCE(timezone, 'UTC') as timezone,
  data,
  options,
  created_on as "createdOn",
  updated_on as "updatedOn",
  last_job_id as "lastJobId"
`;function Hl(e,t=!1,n=!1){return`
    SELECT ${Ln} FROM ${e}.schedule
    ${n?"WHERE (name, key) > ($1, $2)":""}
    ORDER BY name, key
    ${t?`LIMIT $${n?3:1}`:""}
  `}function Xl(e,t=!1,n=!1){return`
    SELECT ${Ln} FROM ${e}.schedule
    WHERE name = $1
      ${n?"AND (name, key) > ($2, $3)":""}
    ORDER BY key
    ${t?`LIMIT $${n?4:2}`:""}
  `}function Wl(e){return`SELECT ${Ln} FROM ${e}.schedule WHERE name = $1 AND COALESCE(key, '') = $2`}function bo(e){return`
    UPDATE ${e}.schedule s
    SET last_job_id = x."jobId"
    FROM json_to_recordset($1::text::json) AS x (name text, key text, "jobId" uuid)
    WHERE s.name = x.name
      AND COALESCE(s.key, '') = x.key
  `}function Pl(e){return`
    UPDATE ${e}.schedule s SET kind = k.kind
    FROM json_to_recordset($1::text::json) as k (name text, key text, kind text, cron text)
    WHERE s.name = k.name
      AND COALESCE(s.key, '') = k.key
      AND s.cron = k.cron
  `}function Bl(e){return`
    INSERT INTO ${e}.schedule (name, key, kind, cron, timezone, data, options, created_on, updated_on, sent_on)
    VALUES ($1, $2, $3, $4, $5, $6, $7, ${e}.job_now(), ${e}.job_now(), ${e}.job_now())
    ON CONFLICT (name, key) DO UPDATE SET
      kind = EXCLUDED.kind,
      cron = EXCLUDED.cron,
      timezone = EXCLUDED.timezone,
      data = EXCLUDED.data,
      options = EXCLUDED.options,
      updated_on = ${e}.job_now(),
      sent_on = CASE
        WHEN ${e}.schedule.cron = EXCLUDED.cron
          AND COALESCE(${e}.schedule.timezone, 'UTC') = COALESCE(EXCLUDED.timezone, 'UTC')
          AND COALESCE(${e}.schedule.options->>'precision', '${Me.minute}') = COALESCE(EXCLUDED.options->>'precision', '${Me.minute}')
        THEN ${e}.schedule.sent_on
        ELSE ${e}.job_now()
      END
  `}function Yl(e){return`
    DELETE FROM ${e}.schedule
    WHERE name = $1
      AND COALESCE(key, '') = $2
  `}function Gl(e){return`
    INSERT INTO ${e}.subscription (event, name, created_on, updated_on)
    VALUES ($1, $2, ${e}.job_now(), ${e}.job_now())
    ON CONFLICT (event, name) DO UPDATE SET
      event = EXCLUDED.event,
      name = EXCLUDED.name,
      updated_on = ${e}.job_now()
  `}function zl(e){return`
    DELETE FROM ${e}.subscription
    WHERE event = $1 and name = $2
  `}var po=`
  event,
  name,
  created_on as "createdOn",
  updated_on as "updatedOn"
`;function Ql(e,t=!1,n=!1){return`
    SELECT ${po} FROM ${e}.subscription
    ${n?"WHERE (event, name) > ($1, $2)":""}
    ORDER BY event, name
    ${t?`LIMIT $${n?3:1}`:""}
  `}function Kl(e,t=!1,n=!1){return`
    SELECT ${po} FROM ${e}.subscription
    WHERE event = $1
      ${n?"AND (event, name) > ($2, $3)":""}
    ORDER BY name
    ${t?`LIMIT $${n?4:2}`:""}
  `}function Jl(e){return`
    SELECT name FROM ${e}.subscription
    WHERE event = $1
  `}function No(e){return`SELECT round(date_part('epoch', ${e}.job_now()) * 1000) as time`}function Vl(e){return`
    INSERT INTO ${e}.warning (type, message, data, created_on)
    VALUES ($1, $2, $3::text::jsonb, ${e}.job_now())
  `}function Zl(e,t=!1){return`
    SELECT
      id,
      type,
      message,
      data,
      created_on as "createdOn"
    FROM ${e}.warning
    WHERE ($1::text IS NULL OR type = $1)
    ${t?`AND (created_on, id) < (${(n=>`(SELECT ${n} FROM ${e}.warning WHERE id = $3::uuid)`)("created_on")}, $3::uuid)`:""}
    ORDER BY created_on DESC, id DESC
    LIMIT $2
  `}function ec(e){return`SELECT 1 FROM ${e}.warning WHERE id = $1::uuid`}function tc(e,t){return`
    DELETE FROM ${e}.warning
    WHERE created_on < ${e}.job_now() - interval '${t} days'
  `}function fo(e,t=!1){return`
    CREATE TABLE ${e}.queue_stats (
      id uuid NOT NULL DEFAULT gen_random_uuid(),
      name text NOT NULL,
      deferred_count int NOT NULL DEFAULT 0,
      queued_count   int NOT NULL DEFAULT 0,
      ready_count    int NOT NULL DEFAULT 0,
      active_count   int NOT NULL DEFAULT 0,
      failed_count   int NOT NULL DEFAULT 0,
      total_count    int NOT NULL DEFAULT 0,
      created_delta   int,
      completed_delta int,
      failed_delta    int,
      delta_seconds   int,
      delta_on        timestamptz,
      wait_bins       int[],
      run_bins        int[],
      ready_oldest_seconds int,
      captured_on timestamptz NOT NULL DEFAULT now(),
      ${t?"PRIMARY KEY (id)":"PRIMARY KEY (id, captured_on)"}
    ) ${t?"":"PARTITION BY RANGE (captured_on)"}
  `}function ho(e,t=!1){return`CREATE INDEX queue_stats_i1 ON ${e}.queue_stats (name, captured_on DESC) ${t?"":"INCLUDE (deferred_count, queued_count, ready_count, active_count, failed_count, total_count)"}`}function $o(e){return`CREATE INDEX queue_stats_i2 ON ${e}.queue_stats (captured_on, id)`}function To(e){return`
    DO $$
    DECLARE
      d date;
      i int;
      part_name text;
    BEGIN
      FOR i IN 0..1 LOOP
        d := (${e}.job_now() AT TIME ZONE 'UTC')::date + i;
        part_name := 'queue_stats_' || to_char(d, 'YYYYMMDD');
        IF NOT EXISTS (
          SELECT 1 FROM pg_class c
          JOIN pg_namespace n ON n.oid = c.relnamespace
          WHERE n.nspname = '${W(e)}' AND c.relname = part_name
        ) THEN
          EXECUTE format(
            'CREATE TABLE ${e}.%I PARTITION OF ${e}.queue_stats FOR VALUES FROM (%L) TO (%L)',
            part_name,
            to_char(d, 'YYYY-MM-DD') || ' 00:00:00+00',
            to_char(d + 1, 'YYYY-MM-DD') || ' 00:00:00+00'
          );
        END IF;
      END LOOP;
    END;
    $$
  `}function nc(e,t){return`
    DO $$
    DECLARE
      r record;
      cutoff date := (${e}.job_now() AT TIME ZONE 'UTC')::date - ${t};
      suffix text;
      part_date date;
    BEGIN
      FOR r IN
        SELECT c.relname
        FROM pg_inherits i
        JOIN pg_class p ON p.oid = i.inhparent
        JOIN pg_class c ON c.oid = i.inhrelid
        JOIN pg_namespace n ON n.oid = p.relnamespace
        WHERE n.nspname = '${W(e)}' AND p.relname = 'queue_stats'
      LOOP
        suffix := substring(r.relname FROM 'queue_stats_(.*)$');
        IF suffix ~ '^[0-9]{8}$' THEN
          part_date := to_date(suffix, 'YYYYMMDD');
          IF part_date < cutoff THEN
            EXECUTE 'DROP TABLE IF EXISTS ${e}.' || quote_ident(r.relname);
          END IF;
        END IF;
      END LOOP;
    END;
    $$
  `}function Rn(e){return`to_char(${e} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"')`}function ac(e,t,n={}){let{after:a,batchSize:o=Xo}=n,[i,r]=(a??"").replace(H,"''").split("|"),s=a?`AND (captured_on, id) > ('${i}'::timestamptz, '${r}'::uuid)`:"";return`
    WITH batch AS (
      SELECT captured_on, id
      FROM ${e}.queue_stats
      WHERE captured_on < ${e}.job_now() - interval '${t} days' ${s}
      ORDER BY captured_on, id
      LIMIT ${o}
    ),
    removed AS (
      DELETE FROM ${e}.queue_stats
      WHERE id IN (SELECT id FROM batch)
      RETURNING 1
    )
    SELECT
      CASE WHEN (SELECT count(*) FROM batch) = ${o}
        THEN (SELECT ${Rn("captured_on")} || '|' || id::text FROM batch ORDER BY captured_on DESC, id DESC LIMIT 1)
      END AS "walkCursor",
      (SELECT count(*) FROM removed)::int AS deleted
  `}function oc(e,t,n){let a=`
    INSERT INTO ${e}.queue_stats
      (name, deferred_count, queued_count, ready_count, active_count, failed_count, total_count,
       created_delta, completed_delta, failed_delta, delta_seconds, delta_on,
       wait_bins, run_bins, ready_oldest_seconds, captured_on)
    SELECT name, deferred_count, queued_count, ready_count, active_count, failed_count, total_count,
           created_delta, completed_delta, failed_delta, delta_seconds, delta_on,
           wait_bins, run_bins, ready_oldest_seconds, ${e}.job_now()
    FROM ${e}.queue
    WHERE name = ANY(${V(t)})
  `;return Z(e,a,"queue-stats-insert",n)}function ic(e){return`
    SELECT
      name,
      deferred_count as "deferredCount",
      queued_count   as "queuedCount",
      ready_count    as "readyCount",
      active_count   as "activeCount",
      failed_count   as "failedCount",
      total_count    as "totalCount",
      created_delta   as "createdDelta",
      completed_delta as "completedDelta",
      failed_delta    as "failedDelta",
      delta_seconds   as "deltaSeconds",
      delta_on        as "deltaOn",
      wait_bins       as "waitBins",
      run_bins        as "runBins",
      ready_oldest_seconds as "readyOldestSeconds",
      table_name     as "table",
      monitor_on     as "capturedOn",
      (extract(epoch from (${e}.job_now() - monitor_on)) * 1000)::float8 as "cacheAgeMs",
      (SELECT monitor_backoff_on > ${e}.job_now() FROM ${e}.version) as "monitorBackoff"
    FROM ${e}.queue
    WHERE name = $1
  `}function rc(e){return`
    SELECT
      name,
      deferred_count as "deferredCount",
      queued_count   as "queuedCount",
      ready_count    as "readyCount",
      active_count   as "activeCount",
      failed_count   as "failedCount",
      total_count    as "totalCount",
      created_delta   as "createdDelta",
      completed_delta as "completedDelta",
      failed_delta    as "failedDelta",
      delta_seconds   as "deltaSeconds",
      delta_on        as "deltaOn",
      wait_bins       as "waitBins",
      run_bins        as "runBins",
      ready_oldest_seconds as "readyOldestSeconds",
      captured_on    as "capturedOn"
    FROM ${e}.queue_stats
    WHERE name = $1
      AND ($2::timestamptz IS NULL OR captured_on >= $2)
      AND ($3::timestamptz IS NULL OR captured_on <= $3)
    ORDER BY captured_on DESC
    LIMIT $4
  `}var sc={max:e=>`max(${e})::int`,min:e=>`min(${e})::int`,avg:e=>`round(avg(${e}))::int`};function lc(e,t,n){let a=sc[t],o=n==="auto"?`WITH extent AS (
         SELECT min(captured_on) AS lo, max(captured_on) AS hi
         FROM ${e}.queue_stats
         WHERE name = $1
       ),
       bounds AS (
         SELECT
           greatest(coalesce($2::timestamptz, lo), lo) AS lo,
           least(coalesce($3::timestamptz, hi), hi)    AS hi
         FROM extent
       ),
       w AS (
         SELECT greatest(1, ceil(extract(epoch from (hi - lo))::float8 / greatest($5, 1)::float8)::bigint) AS secs
         FROM bounds
       )`:"WITH w AS (SELECT greatest($5, 1)::bigint AS secs)",i=n==="auto"?"least($4, $5)":"$4",r=s=>`to_timestamp(floor(extract(epoch from ${s})::float8 / w.secs::float8) * w.secs::float8)`;return`
    ${o},
    gauges AS (
      SELECT
        ${r("captured_on")} as bucket,
        ${a("deferred_count")} as "deferredCount",
        ${a("queued_count")}   as "queuedCount",
        ${a("ready_count")}    as "readyCount",
        ${a("active_count")}   as "activeCount",
        ${a("failed_count")}   as "failedCount",
        ${a("total_count")}    as "totalCount"
      FROM ${e}.queue_stats, w
      WHERE name = $1
        AND ($2::timestamptz IS NULL OR captured_on >= $2)
        AND ($3::timestamptz IS NULL OR captured_on <= $3)
      GROUP BY 1
    ),
    counters AS (
      SELECT
        ${r("delta_on")} as bucket,
        sum(created_delta)::int   as "createdDelta",
        sum(completed_delta)::int as "completedDelta",
        sum(failed_delta)::int    as "failedDelta",
        sum(delta_seconds)::int   as "deltaSeconds",
        max(delta_on)             as "deltaOn",
        max(ready_oldest_seconds) as "readyOldestSeconds"
      FROM ${e}.queue_stats, w
      WHERE name = $1
        AND delta_on IS NOT NULL
        AND ($2::timestamptz IS NULL OR delta_on >= $2)
        AND ($3::timestamptz IS NULL OR delta_on <= $3)
      GROUP BY 1
    ),
    placed AS (
      SELECT
        COALESCE(
          max(g.bucket) OVER (ORDER BY COALESCE(g.bucket, c.bucket) ROWS UNBOUNDED PRECEDING),
          min(g.bucket) OVER ()
        ) as bucket,
        g."deferredCount",
        g."queuedCount",
        g."readyCount",
        g."activeCount",
        g."failedCount",
        g."totalCount",
        c."createdDelta",
        c."completedDelta",
        c."failedDelta",
        c."deltaSeconds",
        c."deltaOn",
        c."readyOldestSeconds",
        c.bucket as "counterBucket"
      FROM gauges g
        FULL JOIN counters c ON c.bucket = g.bucket
    ),
    passes AS (
      SELECT ${r("delta_on")} as "counterBucket", wait_bins, run_bins
      FROM ${e}.queue_stats, w
      WHERE name = $1
        AND delta_on IS NOT NULL
        AND wait_bins IS NOT NULL
        AND ($2::timestamptz IS NULL OR delta_on >= $2)
        AND ($3::timestamptz IS NULL OR delta_on <= $3)
    ),
    slots AS (
      SELECT p.bucket, u.slot, coalesce(sum(u.w), 0)::int AS w, coalesce(sum(u.r), 0)::int AS r
      FROM (SELECT DISTINCT bucket, "counterBucket" FROM placed) p
        JOIN passes ps ON ps."counterBucket" = p."counterBucket",
        unnest(ps.wait_bins, ps.run_bins) WITH ORDINALITY AS u(w, r, slot)
      GROUP BY 1, 2
    ),
    histograms AS (
      SELECT
        bucket,
        array_agg(w ORDER BY slot) as "waitBins",
        array_agg(r ORDER BY slot) as "runBins"
      FROM slots
      GROUP BY 1
    ),
    folded AS (
    SELECT
      bucket as "capturedOn",
      max("deferredCount")::int as "deferredCount",
      max("queuedCount")::int   as "queuedCount",
      max("readyCount")::int    as "readyCount",
      max("activeCount")::int   as "activeCount",
      max("failedCount")::int   as "failedCount",
      max("totalCount")::int    as "totalCount",
      sum("createdDelta")::int   as "createdDelta",
      sum("completedDelta")::int as "completedDelta",
      sum("failedDelta")::int    as "failedDelta",
      sum("deltaSeconds")::int   as "deltaSeconds",
      max("deltaOn")             as "deltaOn",
      max("readyOldestSeconds")::int as "readyOldestSeconds"
    FROM placed
    WHERE bucket IS NOT NULL
    GROUP BY 1
    )
    SELECT f.*, h."waitBins", h."runBins"
    FROM folded f
      LEFT JOIN histograms h ON h.bucket = f."capturedOn"
    ORDER BY f."capturedOn" DESC
    LIMIT ${i}
  `}function cc(e){return`SELECT version from ${e}.version`}function uc(e,t){return`UPDATE ${e}.version SET version = '${t}'`}function dc(e){return`SELECT to_regclass('${e}.version') as name`}function Ec(e){let t=W(e).replace(H,"''");return`
    SELECT n.nspname as name
    FROM pg_namespace n
    JOIN pg_class c ON c.relnamespace = n.oid AND c.relname = 'version' AND c.relkind IN ('r', 'p')
    WHERE lower(n.nspname) = lower('${t}') AND n.nspname <> '${t}'
    ORDER BY n.nspname
  `}function yo(e,t){return`INSERT INTO ${e}.version(version) VALUES ('${t}')`}function mc(e){let{ignoreGroups:t,groupConcurrency:n,minPriority:a,maxPriority:o}=e,i=t!=null&&t.length>0,r=n!=null,s=a!=null,c=o!=null,l=r?typeof n=="number"?{default:n}:n:null,u=l?.tiers&&Object.keys(l.tiers).length>0,d=[],E=0,b="",_="",m="",p="",f="";return i&&(E++,b=`$${E}::text[]`,d.push(t)),r&&l&&(E++,_=`$${E}::int`,d.push(l.default),u&&(E++,m=`$${E}::text::jsonb`,d.push(JSON.stringify(l.tiers)))),s&&(E++,p=`$${E}\
::int`,d.push(a)),c&&(E++,f=`$${E}::int`,d.push(o)),{values:d,ignoreGroupsParam:b,defaultGroupLimitParam:_,tiersParam:m,minPriorityParam:p,maxPriorityParam:f}}function _c(e,t=!1){let{schema:n,table:a,name:o,policy:i,limit:r,includeMetadata:s,includeTraceContext:c=!1,ignoreStartAfter:l=!1,groupConcurrency:u,minPriority:d,maxPriority:E}=e,b=i===L.key_strict_fifo,_=i===L.singleton||i===L.stately,m=r>1&&_,p=e.ignoreGroups!=null&&e.ignoreGroups.length>0,f=u!=null,$=d!=null,T=E!=null,g=f?typeof u=="nu\
mber"?{default:u}:u:null,S=f&&g?.tiers&&Object.keys(g.tiers).length>0,A=f&&!S&&g?.default===1,D=f&&!A,y=mc(e),j=S?`COALESCE((${y.tiersParam} ->> group_tier)::int, ${y.defaultGroupLimitParam})`:y.defaultGroupLimitParam,C=D?"COALESCE(((SELECT counts FROM active_group_count_map) ->> j.group_id)::int, 0)":"",M=["j.id",m?"j.singleton_key":"",f?"j.group_id, j.group_tier":"",m||f?"j.priority, j.created_on":"",D?`${C} as active_cnt`:""].filter(Boolean).join(", "),v=D?`active_group_count_map AS MATERIALI\
ZED (
        SELECT COALESCE(jsonb_object_agg(group_id, active_cnt), '{}'::jsonb) as counts
        FROM (
          SELECT group_id, COUNT(*)::int as active_cnt
          FROM ${n}.${a}
          WHERE name = '${o}' AND state = '${h.active}' AND group_id IS NOT NULL
          GROUP BY group_id
        ) active_groups
      ), `:"",z=t?"":"FOR UPDATE OF j SKIP LOCKED",P=f?A?`(j.group_id IS NULL
            OR NOT EXISTS (
              SELECT 1
              FROM ${n}.${a} active_group_probe
              WHERE active_group_probe.name = '${o}'
                AND active_group_probe.state = '${h.active}'
                AND active_group_probe.group_id IS NOT NULL
                AND active_group_probe.group_id = j.group_id
            ))`:`(j.group_id IS NULL
            OR ${C} < ${j})`:"",ke=b?`strict_fifo_heads AS MATERIALIZED (
        SELECT DISTINCT ON (h.singleton_key) h.id
        FROM ${n}.${a} h
        WHERE h.name = '${o}'
          AND h.state < '${h.active}'
          AND NOT h.blocked
          AND h.policy = '${L.key_strict_fifo}'
          ${l?"":`AND h.start_after <= ${n}.job_now()`}
        ORDER BY h.singleton_key, h.state DESC, h.created_on, h.id
      ), `:"",Zt=[`j.name = '${o}'`,`j.state < '${h.active}'`,"NOT j.blocked",`NOT EXISTS (SELECT 1 FROM ${n}.queue pq WHERE pq.name = '${o}' AND pq.paused_on IS NOT NULL)`,l?"":`j.start_after <= ${n}.job_now()`,b?"j.id IN (SELECT id FROM strict_fifo_heads)":"",b?`NOT EXISTS (
            SELECT 1
            FROM ${n}.${a} b
            WHERE b.name = j.name
              AND b.singleton_key = j.singleton_key
              AND b.state IN ('${h.active}', '${h.retry}', '${h.failed}')
              AND b.policy = '${L.key_strict_fifo}'
              AND b.id <> j.id
          )`:"",_?`NOT EXISTS (
            SELECT 1
            FROM ${n}.${a} singleton_probe
            WHERE singleton_probe.name = j.name
              AND singleton_probe.state = '${h.active}'
              AND singleton_probe.policy = '${i}'
              AND COALESCE(singleton_probe.singleton_key, '') = COALESCE(j.singleton_key, '')
          )`:"",p?`(j.group_id IS NULL OR j.group_id <> ALL(${y.ignoreGroupsParam}))`:"",$?`j.priority >= ${y.minPriorityParam}`:"",T?`j.priority <= ${y.maxPriorityParam}`:"",P].filter(Boolean).join(`
          AND `),en=`
      next AS (
        SELECT ${M}
        FROM ${n}.${a} j
        WHERE ${Zt}
        ORDER BY j.priority desc, j.created_on
        LIMIT ${r}
        ${z}
      )`,q=m?`, singleton_ranking AS (
        SELECT id, ${f?"priority, created_on, group_id, group_tier, ":""}${D?"active_cnt, ":""}
          row_number() OVER (PARTITION BY singleton_key ORDER BY priority desc, created_on) as singleton_rn
        FROM next
      )`:"",B=f?`,
      group_ranking AS (
        SELECT t.id
          , t.group_id
          , t.group_tier
          ${m?", singleton_rn":""}
          , ROW_NUMBER() OVER (PARTITION BY t.group_id ORDER BY t.priority desc, t.created_on) as group_rn
          , ${D?"t.active_cnt":"0"} as active_cnt
        FROM ${m?"singleton_ranking":"next"} t
        ${m?"WHERE singleton_rn = 1":""}
      ),
      group_filtered AS (
        SELECT id FROM group_ranking
        WHERE group_id IS NULL
          OR (active_cnt + group_rn) <= ${j}
      )`:"",J=f?"group_filtered":m?"singleton_ranking":"next",Se=f?"":`FROM ${J}`,be=f?`j.id = ANY (ARRAY(SELECT id FROM ${J}))`:`j.id = ${J}.id`,le=t?`AND j.state < '${h.active}'`:"";return{text:`
      WITH
      ${ke}
      ${v}
      ${en}
      ${q}
      ${B}
      UPDATE ${n}.${a} j SET
        state = '${h.active}',
        started_on = ${n}.job_now(),
        heartbeat_on = ${n}.job_now(),
        retry_count = CASE WHEN started_on IS NOT NULL THEN retry_count + 1 ELSE retry_count END
      ${Se}
      WHERE name = '${o}' AND ${be}
      ${m&&!f?"AND singleton_rn = 1":""}
      ${le}
      RETURNING j.${s?sn:io}${c?', j.trace_context as "__traceContext"':""}
    `,values:y.values}}function Re(e){return`AND state = '${h.active}'
        AND (id::text || ':' || retry_count::text) = ANY($${e}::text[])`}function ue(e,t){return e.map((n,a)=>`${pc(n)}:${t[a]}`)}var bc=/^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$/;function pc(e){if(bc.test(e))return e;let t=e.replace(/[{}-]/g,"").toLowerCase();return/^[0-9a-f]{32}$/.test(t)?`${t.slice(0,8)}-${t.slice(8,12)}-${t.slice(12,16)}-${t.slice(16,20)}-${t.slice(20)}`:e}function go(e,t){return`AND ${e}state = '${h.active}'
        AND ${e}retry_count = ${t}.retry_count`}function So(e,t,n,a){return`UPDATE ${e}.${t}
      SET completed_on = ${e}.job_now(),
        state = '${h.completed}',
        output = $3::jsonb,
        blocked = ${n?"false":"blocked"},
        pending_dependencies = ${n?"0":"pending_dependencies"}
      WHERE name = $1
        AND id = ANY($2::uuid[])
        AND ${n?`state < '${h.completed}'`:`state = '${h.active}'`}
        ${a?Re(4):""}`}function Ao(e){return`locked_children AS (
      SELECT j.name, j.id, d.n
      FROM ${e}.job j
      JOIN decremented d ON d.child_name = j.name
        AND d.child_id = j.id
      WHERE j.blocked
      ORDER BY j.name, j.id
      FOR UPDATE OF j
    )`}function Co(e){return`UPDATE ${e}.job j
      SET pending_dependencies = GREATEST(j.pending_dependencies - lc.n, 0),
          blocked = GREATEST(j.pending_dependencies - lc.n, 0) > 0,
          start_after = CASE WHEN GREATEST(j.pending_dependencies - lc.n, 0) = 0
            THEN GREATEST(j.start_after, ${e}.job_now())
            ELSE j.start_after END
      FROM locked_children lc
      WHERE j.name = lc.name
        AND j.id = lc.id`}function Nc(e,t,n,a){return`
    WITH results AS (
      ${So(e,t,n,a)}
      RETURNING id
    )
    ${Ne()}
  `}function fc(e,t){return`
    WITH input AS (
      SELECT * FROM json_to_recordset($2::text::json) AS x (id uuid, retry_count int, output jsonb)
    ),
    results AS (
      UPDATE ${e}.${t} j
      SET completed_on = ${e}.job_now(),
        state = '${h.completed}',
        output = i.output
      FROM input i
      WHERE j.name = $1
        AND j.id = i.id
        ${go("j.","i")}
      RETURNING j.id
    )
    ${Ne()}
  `}function hc(e,t){return`
    WITH input AS (
      SELECT * FROM json_to_recordset($2::text::json) AS x (id uuid, retry_count int, output jsonb)
    )
    UPDATE ${e}.${t} j
    SET completed_on = ${e}.job_now(),
      state = '${h.completed}',
      output = i.output
    FROM input i
    WHERE j.name = $1
      AND j.id = i.id
      ${go("j.","i")}
    RETURNING j.id
  `}function $c(e,t,n){return`
    WITH results as (
      UPDATE ${e}.${t}
      SET completed_on = ${e}.job_now(),
        state = '${h.cancelled}'
      WHERE name = $1
        AND id = ANY($2::uuid[])
        AND state < '${h.completed}'
        ${n?Re(3):""}
      RETURNING id
    )
    ${Ne()}
  `}function Tc(e,t){return`
    WITH resumable as (
      SELECT id, completed_on
      FROM ${e}.${t}
      WHERE name = $1
        AND id = ANY($2::uuid[])
        AND state = '${h.cancelled}'
    ),
    results as (
      UPDATE ${e}.${t} j
      SET completed_on = NULL,
        state = '${h.created}',
        upsert_by_key = NULL,
        start_after = GREATEST(j.start_after, ${e}.job_now()),
        keep_until = GREATEST(j.start_after, ${e}.job_now()) + ${Pe("j.keep_until","j.start_after")}
      FROM resumable r
      WHERE j.name = $1
        AND j.id = r.id
        AND j.state = '${h.cancelled}'
      RETURNING r.completed_on
    )
    SELECT COUNT(*), (COUNT(*) FILTER (WHERE completed_on <= ${Eo(e)}))::int AS retained
    FROM results
  `}function yc(e,t){return`
    UPDATE ${e}.${t}
    SET state = '${h.created}',
        started_on = NULL,
        heartbeat_on = NULL,
        upsert_by_key = NULL
    WHERE name = $1
      AND id = ANY($2::uuid[])
  `}function gc(e,t){return`
    SELECT group_id, COUNT(*)::int AS count
    FROM ${e}.${t}
    WHERE name = $1
      AND state = '${h.active}'
      AND group_id = ANY($2::text[])
    GROUP BY group_id
  `}function Lo(e){return`(right(${e}, 1) = 'Z' OR ${e} ~ '^[0-9]{4}-[0-9]{2}-[0-9]{2}')`}var Ro=`
      id,
      name,
      data,
      priority,
      start_after,
      created_on,
      singleton_key,
      singleton_on,
      group_id,
      group_tier,
      expire_seconds,
      deletion_seconds,
      keep_until,
      retry_limit,
      retry_delay,
      retry_backoff,
      retry_delay_max,
      policy,
      dead_letter,
      heartbeat_seconds,
      blocked,
      blocking,
      pending_dependencies,
      trace_context`;function Oo(e,t,n=""){return`COALESCE(id, gen_random_uuid()) as id,
      ${t} as name,
      data,
      COALESCE(priority, 0) as priority,
      j.start_after,
      ${e}.job_now() as created_on,
      "singletonKey",
      CASE
        ${n}
        WHEN "singletonSeconds" IS NOT NULL THEN 'epoch'::timestamp + '1s'::interval * ("singletonSeconds"::float8 * floor(( date_part('epoch', ${e}.job_now()) + COALESCE("singletonOffset",0)::float8) / "singletonSeconds"::float8 ))
        ELSE NULL
        END as singleton_on,
      "groupId" as group_id,
      "groupTier" as group_tier,
      COALESCE("expireInSeconds", q.expire_seconds, ${U.expire_seconds}) as expire_seconds,
      COALESCE("deleteAfterSeconds", q.deletion_seconds, ${U.deletion_seconds}) as deletion_seconds,
      j.start_after + (COALESCE("retentionSeconds", q.retention_seconds, ${U.retention_seconds}) * interval '1s') as keep_until,
      COALESCE("retryLimit", q.retry_limit, ${U.retry_limit}) as retry_limit,
      COALESCE("retryDelay", q.retry_delay, ${U.retry_delay}) as retry_delay,
      COALESCE("retryBackoff", q.retry_backoff, ${U.retry_backoff}) as retry_backoff,
      COALESCE("retryDelayMax", q.retry_delay_max) as retry_delay_max,
      q.policy,
      COALESCE("deadLetter", q.dead_letter) as dead_letter,
      COALESCE("heartbeatSeconds", q.heartbeat_seconds) as heartbeat_seconds,
      COALESCE(blocked, false) as blocked,
      COALESCE(blocking, false) as blocking,
      COALESCE("pendingDependencies", 0) as pending_dependencies,
      "__traceContext" as trace_context`}function Io(e){return`CASE
          WHEN ${Lo('"startAfter"')} THEN CAST("startAfter" as timestamp with time zone)
          ELSE ${e}.job_now() + CAST(COALESCE("startAfter",'0') as interval)
          END as start_after`}function Do(e=""){return`id uuid,
        priority integer,
        data jsonb,
        "startAfter" text,
        "retryLimit" integer,
        "retryDelay" integer,
        "retryDelayMax" integer,
        "retryBackoff" boolean,
        "singletonKey" text,
        "singletonSeconds" integer,
        "singletonOffset" integer,
        ${e}
        "groupId" text,
        "groupTier" text,
        "expireInSeconds" integer,
        "deleteAfterSeconds" integer,
        "retentionSeconds" integer,
        "deadLetter" text,
        "heartbeatSeconds" integer,
        blocked boolean,
        blocking boolean,
        "pendingDependencies" integer,
        "__traceContext" jsonb`}function pt(e,{table:t,name:n,returnId:a=!0,notify:o=!1,slots:i=!1,upsertByKey:r=!1}){let s=o?"RETURNING id, start_after":a?"RETURNING id":"",c=i?'WHEN "__singletonSlot" IS NOT NULL THEN CAST("__singletonSlot" as timestamp)':"",l=`
    INSERT INTO ${e}.${t} (
      ${Ro}${r?", upsert_by_key":""}
    )
    SELECT
      ${Oo(e,`'${n}'`,c)}${r?", true as upsert_by_key":""}
    FROM (
      SELECT *, ${Io(e)}
      FROM json_to_recordset($1::text::json) as x (
        ${Do(i?'"__singletonSlot" text,':"")}
      )
    ) j
    LEFT JOIN ${e}.queue q ON q.name = '${n}'
    ORDER BY "singletonKey"
    ON CONFLICT DO NOTHING
    ${s}
  `;if(!o)return l;let u=a?">= 0":"< 0";return`
    WITH ins AS (
      ${l}
    ),
    notified AS (
      SELECT pg_notify(${Xe(e)}, '${n}')
      FROM ins WHERE start_after <= ${e}.job_now() LIMIT 1
    )
    SELECT id FROM ins WHERE (SELECT count(*) FROM notified) ${u}
  `}function Sc(e,t=[],{nextSlot:n=!1}={}){let a=`
      SELECT x.*, ${Io(e)}
      FROM json_to_recordset($2::text::json) as x (
        ${Do('name text, "scheduleName" text, "scheduleKey" text, occurrence timestamptz, slot text, "bridgeKey" text, "bridgeSlot" text, state text, "nextSlot" boolean,')}
      )
      JOIN claimed c ON c.name = COALESCE(x."scheduleName", x.name) AND c.key = x."scheduleKey"
      WHERE (c.prev IS NULL OR x.occurrence > c.prev)
        AND (x."bridgeKey" IS NULL OR NOT EXISTS (
          SELECT 1 FROM ${e}.job b
          WHERE b.name = '__pgboss__send-it'
            AND b.singleton_on = CAST(x.slot as timestamp)
            AND COALESCE(b.singleton_key, '') = x."bridgeKey"
            AND b.state <> '${h.cancelled}'
        ))
  `,o=`
    INSERT INTO ${e}.job (
      ${Ro},
      state,
      completed_on
    )
    SELECT
      ${Oo(e,"j.name",'WHEN "bridgeSlot" IS NOT NULL THEN CAST("bridgeSlot" as timestamp)')},
      CAST(COALESCE(j.state, '${h.created}') as ${e}.job_state),
      CASE WHEN j.state = '${h.completed}' THEN ${e}.job_now() END
    FROM ${n?"eligible":`(${a})`} j
    LEFT JOIN ${e}.queue q ON q.name = j.name
    ORDER BY j.name, j."singletonKey"
    ON CONFLICT DO NOTHING
    RETURNING id, name, start_after
  `,i=t.length>0?`, notified AS (
      SELECT pg_notify(${Xe(e)}, n.name)
      FROM (SELECT DISTINCT name FROM ins WHERE start_after <= ${e}.job_now() AND name = ANY(${V(t)})) n
    )`:"",r=`
      SELECT d.*, s.sent_on as prev
      FROM json_to_recordset($1::text::json) as d (name text, key text, cron text, timezone text, data jsonb, options jsonb, through timestamptz)
      JOIN ${e}.schedule s
        ON s.name = d.name
        AND s.key = d.key
        AND s.cron = d.cron
        AND COALESCE(s.timezone, 'UTC') = d.timezone
        AND s.data IS NOT DISTINCT FROM d.data
        AND s.options IS NOT DISTINCT FROM d.options
  `;return`
    WITH due AS (${r}), report AS (${r}), claimed AS (
      UPDATE ${e}.schedule s
      SET sent_on = d.through
      FROM due d
      WHERE s.name = d.name
        AND s.key = d.key
        AND s.cron = d.cron
        AND COALESCE(s.timezone, 'UTC') = d.timezone
        AND s.options IS NOT DISTINCT FROM d.options
        AND s.data IS NOT DISTINCT FROM d.data
        AND s.sent_on IS NOT DISTINCT FROM d.prev
        AND (d.prev IS NULL OR d.prev < d.through)
      RETURNING d.name, d.key, d.prev
    )${n?`, eligible AS (${a})`:""}, ins AS (${o})${i}
    SELECT r.name, r.key, r.prev, EXISTS (SELECT 1 FROM claimed c WHERE c.name = r.name AND c.key = r.key) as claimed, NULL::uuid as id, NULL::boolean as inserted
    FROM report r
    UNION ALL
    SELECT name, NULL, NULL, NULL, id, true FROM ins${t.length>0?" WHERE (SELECT count(*) FROM notified) >= 0":""}${n?`
    UNION ALL
    SELECT name, NULL, NULL, NULL, id, false FROM eligible WHERE "nextSlot" IS TRUE`:""}
  `}function Ac(e,{table:t,name:n},a){return`
    WITH ins AS (
      ${pt(e,{table:t,name:n,returnId:!0}).replace("$1",()=>ri(a))}
    )
    SELECT 1 / (CASE WHEN (SELECT count(*) FROM ins) = ${a.length} THEN 1 ELSE 0 END)
  `}function Cc(e,t,n){let a=`name = $1 AND id = ANY($2::uuid[]) AND state < '${h.completed}' ${n?Re(4):""}`;return Ic(e,t,a,"$3::jsonb")}var We=1e3;function jo(e,t){return`state = '${h.active}'
            AND (started_on + expire_seconds * interval '1s') < ${e}.job_now()
            AND name = ANY(${V(t)})`}function wo(e,t){return`state = '${h.active}'
            AND heartbeat_seconds IS NOT NULL
            AND (heartbeat_on + heartbeat_seconds * interval '1s') < ${e}.job_now()
            AND name = ANY(${V(t)})`}function Lc(e,t,n,a,o=We){return Z(e,Uo(e,t,jo(e,n),`'{ "value": { "message": "job timed out" } }'::jsonb`,o),t+"failJobsByTimeout",a)}function Rc(e,t,n,a,o=We){return Z(e,Uo(e,t,wo(e,n),`'{ "value": { "message": "job heartbeat timeout" } }'::jsonb`,o),t+"failJobsByHeartbeat",a)}function Uo(e,t,n,a,o){return`
    WITH picked AS (
      SELECT id FROM ${e}.${t} WHERE ${n} LIMIT ${o}
    ),
    ${Nt(e,t,`${n} AND id IN (SELECT id FROM picked)`,a)}
    SELECT (SELECT count(*) FROM picked)::int AS "expiryPicked"
  `}function Oc(e,t,n){return`
    WITH results AS (
      UPDATE ${e}.${t}
      SET heartbeat_on = ${e}.job_now()
      WHERE name = $1
        AND id = ANY($2::uuid[])
        AND state = '${h.active}'
        ${n?Re(3):""}
      RETURNING id
    )
    ${Ne()}
  `}function Ic(e,t,n,a){return`
    WITH ${Nt(e,t,n,a)}
    ${Ne()}
  `}function Ne(){return"SELECT COUNT(*), COALESCE(array_agg(id), '{}'::uuid[]) AS ids FROM results"}function Pe(e,t){return`(extract(epoch from (${e} - ${t})) * interval '1s')`}function Nt(e,t,n,a,o=!1){let i=o?`'${h.failed}'::${e}.job_state`:`CASE
          WHEN retry_count < retry_limit THEN '${h.retry}'::${e}.job_state
          ELSE '${h.failed}'::${e}.job_state
          END`,r=o?`${e}.job_now()`:`CASE WHEN retry_count < retry_limit THEN NULL ELSE ${e}.job_now() END`;return`deleted_jobs AS (
      DELETE FROM ${e}.${t}
      WHERE ${n}
      RETURNING *
    ),
    retried_jobs AS (
      INSERT INTO ${e}.${t} (
        id,
        name,
        priority,
        data,
        state,
        retry_limit,
        retry_count,
        retry_delay,
        retry_backoff,
        retry_delay_max,
        start_after,
        started_on,
        singleton_key,
        singleton_on,
        group_id,
        group_tier,
        expire_seconds,
        deletion_seconds,
        created_on,
        completed_on,
        keep_until,
        policy,
        output,
        dead_letter,
        heartbeat_on,
        heartbeat_seconds,
        blocked,
        blocking,
        pending_dependencies,
        source_name,
        source_id,
        source_created_on,
        source_retry_count,
        source_output,
        source_root_id,
        trace_context
      )
      SELECT
        id,
        name,
        priority,
        data,
        ${i} as state,
        retry_limit,
        retry_count,
        retry_delay,
        retry_backoff,
        retry_delay_max,
        r.next_start_after as start_after,
        started_on,
        singleton_key,
        singleton_on,
        group_id,
        group_tier,
        expire_seconds,
        deletion_seconds,
        created_on,
        ${r} as completed_on,
        r.next_start_after + ${Pe("keep_until","start_after")} as keep_until,
        policy,
        ${a},
        dead_letter,
        NULL as heartbeat_on,
        heartbeat_seconds,
        blocked,
        blocking,
        pending_dependencies,
        source_name,
        source_id,
        source_created_on,
        source_retry_count,
        source_output,
        source_root_id,
        trace_context
      FROM deleted_jobs, LATERAL (
        SELECT CASE WHEN retry_count = retry_limit THEN start_after
             WHEN NOT retry_backoff THEN ${e}.job_now() + retry_delay * interval '1'
             ELSE ${e}.job_now() + LEAST(
               retry_delay_max,
               GREATEST(retry_delay, 1) * (
                2 ^ LEAST(16, retry_count + 1) / 2 +
                2 ^ LEAST(16, retry_count + 1) / 2 * random()
               )
             ) * interval '1s'
        END as next_start_after
      ) r
      ON CONFLICT DO NOTHING
      RETURNING *
    ),
    failed_jobs as (
      INSERT INTO ${e}.${t} (
        id,
        name,
        priority,
        data,
        state,
        retry_limit,
        retry_count,
        retry_delay,
        retry_backoff,
        retry_delay_max,
        start_after,
        started_on,
        singleton_key,
        singleton_on,
        group_id,
        group_tier,
        expire_seconds,
        deletion_seconds,
        created_on,
        completed_on,
        keep_until,
        policy,
        output,
        dead_letter,
        heartbeat_on,
        heartbeat_seconds,
        blocked,
        blocking,
        pending_dependencies,
        source_name,
        source_id,
        source_created_on,
        source_retry_count,
        source_output,
        source_root_id,
        trace_context
      )
      SELECT
        id,
        name,
        priority,
        data,
        '${h.failed}'::${e}.job_state as state,
        retry_limit,
        retry_count,
        retry_delay,
        retry_backoff,
        retry_delay_max,
        start_after,
        started_on,
        singleton_key,
        singleton_on,
        group_id,
        group_tier,
        expire_seconds,
        deletion_seconds,
        created_on,
        ${e}.job_now() as completed_on,
        keep_until,
        policy,
        ${a},
        dead_letter,
        NULL as heartbeat_on,
        heartbeat_seconds,
        blocked,
        blocking,
        pending_dependencies,
        source_name,
        source_id,
        source_created_on,
        source_retry_count,
        source_output,
        source_root_id,
        trace_context
      FROM deleted_jobs
      WHERE id NOT IN (SELECT id from retried_jobs)
      RETURNING *
    ),
    results as (
      SELECT * FROM retried_jobs
      UNION ALL
      SELECT * FROM failed_jobs
    ),
    dlq_jobs as (
      INSERT INTO ${e}.job (name, priority, data, retry_limit, retry_backoff, retry_delay, start_after, created_on, keep_until, deletion_seconds,
        expire_seconds, singleton_key, group_id, group_tier, heartbeat_seconds,
        source_name, source_id, source_created_on, source_retry_count, source_output, source_root_id, trace_context)
      SELECT
        r.dead_letter,
        r.priority,
        r.data,
        q.retry_limit,
        q.retry_backoff,
        q.retry_delay,
        ${e}.job_now(),
        ${e}.job_now(),
        ${e}.job_now() + q.retention_seconds * interval '1s',
        q.deletion_seconds,
        q.expire_seconds,
        r.singleton_key,
        r.group_id,
        r.group_tier,
        q.heartbeat_seconds,
        r.name,
        r.id,
        r.created_on,
        r.retry_count,
        r.output,
        COALESCE(r.source_root_id, r.id),
        r.trace_context
      FROM results r
        JOIN ${e}.queue q ON q.name = r.dead_letter
      WHERE state = '${h.failed}'
    )`}function Dc(e,t){let n=`name = $1 AND (id, retry_count) IN (SELECT id, retry_count FROM output_map) AND state = '${h.active}'`;return`
    WITH output_map AS (
      SELECT * FROM json_to_recordset($2::text::json) AS x (id uuid, retry_count int, output jsonb)
    ),
    ${Nt(e,t,n,"(SELECT om.output FROM output_map om WHERE om.id = deleted_jobs.id)")}
    ${Ne()}
  `}function jc(e,t){let n=`name = $1 AND (id, retry_count) IN (SELECT id, retry_count FROM output_map) AND state = '${h.active}'`;return`
    WITH output_map AS (
      SELECT * FROM json_to_recordset($2::text::json) AS x (id uuid, retry_count int, output jsonb)
    ),
    ${Nt(e,t,n,"(SELECT om.output FROM output_map om WHERE om.id = deleted_jobs.id)",!0)}
    ${Ne()}
  `}var On=`started_on::text as started_on_text,
      singleton_on::text as singleton_on_text,
      created_on::text as created_on_text,
      keep_until::text as keep_until_text,
      start_after::text as start_after_text,
      source_created_on::text as source_created_on_text`;function vo(e,t,n){return{text:`SELECT *, ${On}
      FROM ${e}.${t} WHERE name = $1 AND id = ANY($2::uuid[]) AND state < '${h.completed}' ${n?Re(3):""}`,values:[]}}function xo(e,t){return{text:`DELETE FROM ${e}.${t} WHERE name = $1 AND id = ANY($2::uuid[])`,values:[]}}function wc(e,t,n,a=We){return{text:`SELECT *, ${On}
      FROM ${e}.${t}
      WHERE ${jo(e,n)}
      LIMIT ${a}`,values:[]}}function Uc(e,t,n,a=We){return{text:`SELECT *, ${On}
      FROM ${e}.${t}
      WHERE ${wo(e,n)}
      LIMIT ${a}`,values:[]}}function ko(e,t){return{text:`DELETE FROM ${e}.${t} WHERE (name, id) IN (SELECT n, i FROM unnest($1::text[], $2::uuid[]) AS p(n, i))`,values:[]}}function vc(e,t,n,a){return`
    ${So(e,t,n,a)}
    RETURNING id
  `}function xc(e){return`
    WITH decremented AS (
      SELECT d.child_name, d.child_id, COUNT(*)::int AS n
      FROM ${e}.job_dependency d
      WHERE d.parent_name = $1
        AND d.parent_id = ANY($2::uuid[])
      GROUP BY d.child_name, d.child_id
    ),
    ${Ao(e)}
    ${Co(e)}
  `}var In=1e3;function kc(e,t,n){return{text:`
    WITH locked_parents AS (
      SELECT j.name, j.id
      FROM ${e}.${t} j
      WHERE j.blocking
        AND j.state = '${h.completed}'
        AND j.name = ANY($1::text[])
      ORDER BY j.name, j.id
      FOR UPDATE OF j SKIP LOCKED
      LIMIT ${In}
    ),
    decremented AS (
      SELECT d.child_name, d.child_id, COUNT(*)::int AS n
      FROM ${e}.job_dependency d
      JOIN locked_parents p ON d.parent_name = p.name
        AND d.parent_id = p.id
      GROUP BY d.child_name, d.child_id
    ),
    ${Ao(e)},
    unblocked AS (
      ${Co(e)}
      RETURNING 1
    ),
    cleared AS (
      UPDATE ${e}.${t} j
      SET blocking = false
      FROM locked_parents p
      WHERE j.name = p.name
        AND j.id = p.id
      RETURNING 1
    )
    SELECT COUNT(*)::int AS resolved FROM cleared
  `,values:[n]}}function qc(e,t,n,a){return{text:`
      SELECT name, id
      FROM ${e}.${t}
      WHERE blocking
        AND state = '${h.completed}'
        AND name = ANY($1::text[])
      ORDER BY name, id
      FOR UPDATE${a?"":" SKIP LOCKED"}
      LIMIT ${In}
    `,values:[n]}}function Fc(e){return`
    UPDATE ${e}.job
    SET blocking = false
    WHERE name = $1
      AND id = ANY($2::uuid[])
  `}function Mc(e,t){return`
    INSERT INTO ${e}.${t} (
      id, name, priority, data, state, retry_limit, retry_count, retry_delay,
      retry_backoff, retry_delay_max, start_after, started_on, singleton_key, singleton_on,
      group_id, group_tier, expire_seconds, deletion_seconds, created_on, completed_on,
      keep_until, policy, output, dead_letter,
      heartbeat_on, heartbeat_seconds, blocked, blocking, pending_dependencies,
      source_name, source_id, source_created_on, source_retry_count, source_output, source_root_id, trace_context
    ) VALUES (
      $1, $2, $3, $4::text::jsonb, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20,
      $11::timestamptz + ${Pe("$21::timestamptz","$37::timestamptz")}, $22,
      $23::text::jsonb, $24, $25, $26, $27, $28, $29, $30, $31, $32, $33, $34::text::jsonb, $35, $36::text::jsonb
    ) ON CONFLICT DO NOTHING
    RETURNING id
  `}function Hc(e){return`
    INSERT INTO ${e}.job (name, data, priority, retry_limit, retry_backoff, retry_delay, start_after, created_on, keep_until, deletion_seconds,
      expire_seconds, singleton_key, group_id, group_tier, heartbeat_seconds,
      source_name, source_id, source_created_on, source_retry_count, source_output, source_root_id, trace_context)
    SELECT $1, $2::text::jsonb, $9, q.retry_limit, q.retry_backoff, q.retry_delay, ${e}.job_now(), ${e}.job_now(), ${e}.job_now() + q.retention_seconds * interval '1s', q.deletion_seconds,
      q.expire_seconds, $8, $10, $11, q.heartbeat_seconds,
      $4, $5, $6, $7, $3::text::jsonb, COALESCE($12::uuid, $5::uuid), $13::text::jsonb
    FROM ${e}.queue q WHERE q.name = $1
  `}function Dn(e,t){return`j.name = $1
        AND j.state < '${h.active}'
        AND NOT EXISTS (
          SELECT 1 FROM ${e}.${t} k
          WHERE j.policy = '${L.key_strict_fifo}'
            AND k.name = j.name
            AND k.singleton_key = j.singleton_key
            AND k.policy = '${L.key_strict_fifo}'
            AND k.state IN ('${h.active}', '${h.retry}', '${h.failed}')
        )
        AND ($3::text IS NULL OR j.source_name = $3)
        AND ($4::text::jsonb IS NULL OR j.data @> $4::text::jsonb)
        AND ($5::timestamptz IS NULL OR j.created_on < $5)
        AND ($6::uuid[] IS NULL OR j.id = ANY($6::uuid[]))`}var qo=`(id, name, data, priority, retry_limit, retry_backoff, retry_delay, retry_delay_max,
       expire_seconds, start_after, created_on, keep_until, deletion_seconds, policy, singleton_key, group_id, group_tier,
       heartbeat_seconds, dead_letter, source_root_id, trace_context)`;function Fo(e,t,n){return`${t}, COALESCE(${n}, m.source_name), m.data, m.priority, q.retry_limit, q.retry_backoff,
      q.retry_delay, q.retry_delay_max, q.expire_seconds, ${e}.job_now(), ${e}.job_now(),
      ${e}.job_now() + q.retention_seconds * interval '1s', q.deletion_seconds, q.policy,
      m.singleton_key, m.group_id, m.group_tier, q.heartbeat_seconds, q.dead_letter,
      COALESCE(m.source_root_id, m.source_id), m.trace_context`}function Mo(e,t,n){return`(j.policy IS DISTINCT FROM '${L.key_strict_fifo}' OR j.singleton_key IS NULL OR j.id IN (
        SELECT DISTINCT ON (m.singleton_key) m.id
        FROM ${e}.${t} m
        WHERE ${n} AND m.policy = '${L.key_strict_fifo}'
        ORDER BY m.singleton_key, m.created_on, m.id
      ))`}function Ho(e){return`state = '${h.failed}',
      completed_on = ${e}.job_now(),
      source_output = COALESCE(j.source_output, j.output),
      output = jsonb_build_object(
        'message', 'Not redriven: queue ' || q.name || CASE
          WHEN j.singleton_key IS NULL THEN ' already has a job this one conflicts with'
          ELSE ' already has a job with singletonKey ' || j.singleton_key
        END || ' under its ' || COALESCE(q.policy, 'standard') || ' policy',
        'reason', 'redrive_conflict',
        'destination', q.name,
        'policy', q.policy,
        'singletonKey', j.singleton_key
      )`}function Xc(e,t){return`
    WITH candidates AS (
      SELECT j.id, gen_random_uuid() AS new_id
      FROM ${e}.${t} j
      JOIN ${e}.queue q ON q.name = COALESCE($2, j.source_name)
      WHERE ${Dn(e,t)}
      ORDER BY j.created_on
      LIMIT $7
      FOR UPDATE OF j SKIP LOCKED
    ),
    ins AS (
      INSERT INTO ${e}.job ${qo}
      SELECT ${Fo(e,"c.new_id","$2")}
      FROM candidates c
        JOIN ${e}.${t} m ON m.name = $1 AND m.id = c.id
        JOIN ${e}.queue q ON q.name = COALESCE($2, m.source_name)
      ORDER BY m.created_on
      ON CONFLICT DO NOTHING
      RETURNING id
    ),
    settled AS (
      SELECT c.id, (i.id IS NOT NULL) AS inserted
      FROM candidates c LEFT JOIN ins i ON i.id = c.new_id
    ),
    removed AS (
      DELETE FROM ${e}.${t}
      WHERE name = $1 AND id IN (SELECT id FROM settled WHERE inserted)
    ),
    conflicted AS (
      UPDATE ${e}.${t} j
      SET ${Ho(e)}
      FROM settled s, ${e}.queue q
      WHERE j.name = $1
        AND j.id = s.id
        AND NOT s.inserted
        AND q.name = COALESCE($2, j.source_name)
        AND ${Mo(e,t,"m.name = $1 AND m.id IN (SELECT id FROM settled WHERE NOT inserted)")}
    )
    SELECT count(*)::int AS moved FROM ins
  `}function Wc(e,t){return`
    SELECT j.id, gen_random_uuid() AS new_id
    FROM ${e}.${t} j
    WHERE ${Dn(e,t)}
      AND EXISTS (SELECT 1 FROM ${e}.queue q WHERE q.name = COALESCE($2, j.source_name))
    ORDER BY j.created_on
    LIMIT $7
    FOR UPDATE
  `}function Pc(e,t){return`
    INSERT INTO ${e}.job ${qo}
    SELECT ${Fo(e,"p.new_id","$2")}
    FROM unnest($1::uuid[], $3::uuid[]) AS p (id, new_id)
      JOIN ${e}.${t} m ON m.name = $4 AND m.id = p.id
      JOIN ${e}.queue q ON q.name = COALESCE($2, m.source_name)
    ORDER BY m.created_on
    ON CONFLICT DO NOTHING
    RETURNING id
  `}function Bc(e,t){return`
    UPDATE ${e}.${t} j
    SET ${Ho(e)}
    FROM ${e}.queue q
    WHERE j.name = $3
      AND j.id = ANY($1::uuid[])
      AND q.name = COALESCE($2, j.source_name)
      AND ${Mo(e,t,"m.name = $3 AND m.id = ANY($1::uuid[])")}
  `}function Yc(e,t){let n=`
    FROM ${e}.${t} j
    LEFT JOIN ${e}.queue q ON q.name = COALESCE($2, j.source_name)
    WHERE ${Dn(e,t)}`;return`
    (SELECT q.name AS destination ${n} AND q.name IS NOT NULL LIMIT $7)
    UNION ALL
    (SELECT NULL AS destination ${n} AND q.name IS NULL LIMIT $7)
  `}var Xo=1e4,Wo="ffffffff-ffff-ffff-ffff-ffffffffffff";function Gc(e,t,n,a={}){let o=`(
          (deletion_seconds > 0 AND completed_on + deletion_seconds * interval '1s' < ${e}.job_now())
          OR
          (state < '${h.active}' AND keep_until < ${e}.job_now())
        )`;return Z(e,ft(e,t,n,o,a),t+"deletion",a.noAdvisoryLocks)}function zc(e,t,n,a={}){return ft(e,t,n,`state < '${h.active}'`,a)}function Qc(e,t,n,a={}){return ft(e,t,n,`state > '${h.active}'`,a)}function Po(e,t,n,a={}){return ft(e,t,n,"true",a)}function Bo(e,t,n,a){return a==="cockroachdb"?`${e} IN (${t} ORDER BY ${e} LIMIT ${n})`:`${e} <= COALESCE((SELECT id FROM edge), '${Wo}'::uuid)`}function ft(e,t,n,a,o){let{after:i,batchSize:r=Xo,retainedBefore:s,backend:c}=o,l=`'${n.replace(H,"''")}\
'`,u=i?`AND id > '${i.replace(H,"''")}'::uuid`:"",d=`name = ${l} ${u}
        AND ${Bo("id",`SELECT id FROM ${e}.${t} WHERE name = ${l} ${u}`,r,c)}`,E=`${He} AND completed_on <= (SELECT retained_on FROM ${e}.queue WHERE name = ${l})`,b=`${He} AND completed_on <= to_timestamp(${Number(s)}::float8 / 1000)`;return`
    WITH edge AS (
      SELECT id
      FROM ${e}.${t}
      WHERE name = ${l} ${u}
      ORDER BY id
      OFFSET ${r-1}
      LIMIT 1
    ),
    removed AS (
      DELETE FROM ${e}.${t}
      WHERE ${d}
        AND ${a}
      RETURNING state, completed_on
    )
    SELECT
      (SELECT id FROM edge) AS "walkCursor",
      (SELECT count(*) FROM removed)::int AS deleted,
      (SELECT count(*) FROM removed WHERE ${E})::int AS "deletedRetained"${s!==void 0?`,
      ((SELECT count(*) FROM ${e}.${t} WHERE ${d} AND ${b})
        - (SELECT count(*) FROM removed WHERE ${b}))::int AS retained`:""}
  `}var Kc="queued_count + active_count + failed_count";function Jc(e,t){return`
    UPDATE ${e}.queue
    SET retained_count = $2,
      retained_on = to_timestamp($3::float8 / 1000),
      total_count = ${Kc} + $2 + (
        SELECT count(*)::int
        FROM ${e}.${t} j
        WHERE j.name = $1
          AND j.completed_on > to_timestamp($3::float8 / 1000)
          AND j.completed_on <= ${e}.job_now()
          AND ${He}
      )
    WHERE name = $1
  `}function jn(e){return`
    UPDATE ${e}.queue
    SET retained_count = CASE WHEN retained_count IS NULL THEN NULL ELSE GREATEST(retained_count - $2, 0) END,
      total_count = GREATEST(total_count - $3, 0)
    WHERE name = $1
  `}function Vc(e,t){return`
    WITH results as (
      UPDATE ${e}.job
      SET state = '${h.retry}',
        retry_limit = retry_limit + 1,
        completed_on = NULL,
        start_after = GREATEST(start_after, ${e}.job_now()),
        keep_until = GREATEST(start_after, ${e}.job_now()) + ${Pe("keep_until","start_after")}
      WHERE name = $1
        AND id = ANY($2::uuid[])
        AND state = '${h.failed}'
      RETURNING 1
    )
    SELECT COUNT(*) from results
  `}function Yo(e,t,n,a,o,i=!1){let r=a==="id"?"job.id = (o.data->>'id')::uuid":"job.singleton_key = o.data->>'singletonKey'",s=a==="singletonKey"&&o!=="all"?`ORDER BY job.created_on ${o==="oldest"?"ASC":"DESC"} LIMIT 1`:"",c=`
        CASE WHEN (o.data -> 'startAfter') IS NOT NULL
          THEN CASE WHEN ${Lo("o.data->>'startAfter'")}
                 THEN (o.data->>'startAfter')::timestamptz
                 ELSE ${e}.job_now() + CAST(o.data->>'startAfter' AS interval) END
          ELSE job.start_after END`,l=i?`, notified AS (
      SELECT pg_notify(${Xe(e)}, '${n}')
      FROM upd WHERE start_after <= ${e}.job_now() LIMIT 1
    )
    SELECT id FROM upd WHERE (SELECT count(*) FROM notified) >= 0`:`
    SELECT id FROM upd`;return`
    WITH o AS (SELECT $1::text::jsonb AS data),
    target AS (
      SELECT job.id
      FROM ${e}.${t} job, o
      WHERE job.name = '${n}'
        AND job.state < '${h.active}'
        AND ${r}
      ${s}
    ),
    upd AS (
      UPDATE ${e}.${t} job
      SET data = CASE WHEN (o.data -> 'data') IS NOT NULL THEN o.data->'data' ELSE job.data END,
          priority = COALESCE((o.data->>'priority')::int, job.priority),
          start_after = ${c},
          keep_until = CASE
            WHEN (o.data -> 'retentionSeconds') IS NOT NULL
              THEN (${c}) + ((o.data->>'retentionSeconds')::int * interval '1s')
            WHEN (o.data -> 'startAfter') IS NOT NULL
              THEN (${c}) + ${Pe("job.keep_until","job.start_after")}
            ELSE job.keep_until END,
          expire_seconds = COALESCE((o.data->>'expireInSeconds')::int, job.expire_seconds),
          deletion_seconds = COALESCE((o.data->>'deleteAfterSeconds')::int, job.deletion_seconds),
          retry_limit = COALESCE((o.data->>'retryLimit')::int, job.retry_limit),
          retry_delay = COALESCE((o.data->>'retryDelay')::int, job.retry_delay),
          retry_backoff = COALESCE((o.data->>'retryBackoff')::bool, job.retry_backoff),
          retry_delay_max = CASE WHEN (o.data -> 'retryDelayMax') IS NOT NULL THEN (o.data->>'retryDelayMax')::int ELSE job.retry_delay_max END,
          dead_letter = CASE WHEN (o.data -> 'deadLetter') IS NOT NULL THEN o.data->>'deadLetter' ELSE job.dead_letter END,
          heartbeat_seconds = CASE WHEN (o.data -> 'heartbeatSeconds') IS NOT NULL THEN (o.data->>'heartbeatSeconds')::int ELSE job.heartbeat_seconds END,
          group_id = CASE WHEN (o.data -> 'groupId') IS NOT NULL THEN o.data->>'groupId' ELSE job.group_id END,
          group_tier = CASE WHEN (o.data -> 'groupTier') IS NOT NULL THEN o.data->>'groupTier' ELSE job.group_tier END
      FROM o
      WHERE job.id IN (SELECT id FROM target)
        AND job.state < '${h.active}'
      RETURNING job.id, job.start_after
    )${l}
  `}var Go=10,Zc=`interval '${Go} seconds'`,zo=7200,Qo=`interval '${zo} seconds'`,wn="interval '1 hour'";function eu(e){return e*2>zo?`interval '${e*2} seconds'`:Qo}function Be(e,t=Zc){return`(${e}.job_now() - ${t})`}function Ko(e,t,n=Qo){return`(CASE WHEN ${e}.delta_on > ${t} - ${n} THEN ${e}.delta_on END)`}function tu(e,t){let n=Ko("queue",e,t),a=`round(extract(epoch from (${e} - ${n})))::int`;return`
      created_delta = COALESCE(stats."createdDelta", 0),
      completed_delta = COALESCE(stats."completedDelta", 0),
      failed_delta = COALESCE(stats."failedDelta", 0),
      delta_seconds = CASE WHEN ${a} < 0 THEN 0 ELSE ${a} END,
      delta_on = GREATEST(queue.delta_on, ${e}),
      wait_bins = COALESCE(stats."waitBins", ${ei}),
      run_bins = COALESCE(stats."runBins", ${ei}),
      ready_oldest_seconds = COALESCE(stats."readyOldestSeconds", 0),`}function Jo(e,t){return`s.delta_on <= ${e}.job_now() - ${t} OR s.delta_seconds IS NULL`}function Vo(e,t){return`s.delta_on >= ${e}.job_now() - (CASE WHEN ${t}.deletion_seconds > 0 AND ${t}.deletion_seconds < ${t}.retention_seconds
    THEN ${t}.deletion_seconds ELSE ${t}.retention_seconds END) * interval '1s'`}function Zo(e,t){return`CASE WHEN ${t} IS NULL OR ${t} > ${e} THEN ${t} ELSE ${e} END`}function Un(e,t){return`s.captured_on >= ${e}.job_now() - 2 * ${t} AND s.delta_on IS NOT NULL`}function nu(e,t,n=wn){return`
      SELECT x.id, x.captured_on, x.name, x.delta_on, x.created_delta, x.completed_delta, x.failed_delta,
        ${Zo("x.b","x.f")} AS h
      FROM (
        SELECT s.id, s.captured_on, s.name, s.delta_on, s.created_delta, s.completed_delta, s.failed_delta,
          COALESCE(
            max(CASE WHEN ${Jo(e,n)} THEN s.delta_on END)
              OVER (PARTITION BY s.name),
            min(s.delta_on) OVER (PARTITION BY s.name)
          ) AS b,
          min(CASE WHEN ${Vo(e,"q")} THEN s.delta_on END) OVER (PARTITION BY s.name) AS f
        FROM ${e}.queue_stats s
        JOIN ${e}.queue q ON q.name = s.name
        WHERE s.name = ANY(${t}) AND ${Un(e,n)}
      ) x`}function au(e,t,n=wn){return`
            LEFT JOIN LATERAL (
              SELECT ${Zo("x.b","x.f")} AS h
              FROM (
                SELECT COALESCE(
                    max(s.delta_on) FILTER (WHERE ${Jo(e,n)}),
                    min(s.delta_on)
                  ) AS b,
                  min(s.delta_on) FILTER (WHERE ${Vo(e,t)}) AS f
                FROM ${e}.queue_stats s
                WHERE s.name = ${t}.name AND ${Un(e,n)}
              ) x
            ) a ON true
            LEFT JOIN LATERAL (
              SELECT max(s.delta_on) AS top,
                sum(s.created_delta + s.completed_delta + s.failed_delta) AS settled
              FROM ${e}.queue_stats s
              WHERE s.name = ${t}.name AND ${Un(e,n)} AND s.delta_on > a.h
            ) t ON true`}function ou(e,t,n,a,o={}){let i=V(n),r=o.trueUpMax??wn,s=qn(e,"queue-stats",a),c=`
    WITH ${s.cte}win AS (
      SELECT w.*, row_number() OVER (PARTITION BY w.name ORDER BY w.delta_on, w.captured_on) AS i
      FROM (${nu(e,i,r)}) w
      WHERE w.delta_on > w.h${s.guard}
    ),
    th AS (
      SELECT w.name, w.h, array_prepend(w.h, array_agg(w.delta_on ORDER BY w.i)) AS t
      FROM win w
      GROUP BY w.name, w.h
    ),
    binned AS (
      SELECT j.name, width_bucket(j.created_on, th.t) AS cb, NULL::int AS fb, j.state
      FROM th
      JOIN ${e}.${t} j ON j.name = th.name AND j.created_on >= th.h
      UNION ALL
      SELECT j.name, NULL::int AS cb, width_bucket(j.completed_on, th.t) AS fb, j.state
      FROM th
      JOIN ${e}.${t} j ON j.name = th.name AND j.completed_on >= th.h
      WHERE j.state IN ('${h.completed}', '${h.failed}')
    ),
    grouped AS (
      SELECT name, cb, fb, state, count(*)::int AS n
      FROM binned
      WHERE cb IS NOT NULL OR fb IS NOT NULL
      GROUP BY 1, 2, 3, 4
    ),
    counted AS (
      SELECT name, cb AS i, sum(n)::int AS created, 0 AS completed, 0 AS failed
      FROM grouped WHERE cb IS NOT NULL GROUP BY 1, 2
      UNION ALL
      SELECT name, fb AS i, 0,
        COALESCE(sum(n) FILTER (WHERE state = '${h.completed}'), 0)::int,
        COALESCE(sum(n) FILTER (WHERE state = '${h.failed}'), 0)::int
      FROM grouped WHERE fb IS NOT NULL GROUP BY 1, 2
    ),
    recount AS (
      SELECT w.id, w.captured_on,
        sum(c.created)::int AS created, sum(c.completed)::int AS completed, sum(c.failed)::int AS failed
      FROM win w
      JOIN counted c ON c.name = w.name AND c.i = w.i
      GROUP BY w.id, w.captured_on
    ),
    raised AS (
      UPDATE ${e}.queue_stats s SET
        created_delta = GREATEST(s.created_delta, r.created),
        completed_delta = GREATEST(s.completed_delta, r.completed),
        failed_delta = GREATEST(s.failed_delta, r.failed)
      FROM recount r
      WHERE s.id = r.id AND s.captured_on = r.captured_on${s.guard}
        AND (r.created > s.created_delta OR r.completed > s.completed_delta OR r.failed > s.failed_delta)
      RETURNING s.id
    )
    SELECT (SELECT count(*) FROM raised)::int AS raised, ${ii} as "pinSeconds"
    WHERE true${s.guard}
  `;return ht(c)}var iu=46,vn=iu+2,xn=.01,ei=`'{${new Array(vn).fill("NULL").join(",")}}'::int[]`,kn=64,ru="date_part('epoch', (j.started_on - GREATEST(j.created_on, j.start_after)))",su="date_part('epoch', (j.completed_on - j.started_on))";function ti(e){let t=Math.log(xn),n=Math.log(2)/2;return`LEAST(GREATEST(${`floor((ln(GREATEST((${e})::float8, 0.001::float8)) - ${t}::float8) / ${n}::float8)::int + 1`}, 0), ${vn-1})`}function lu(e){return`LEFT JOIN LATERAL (
        SELECT array_agg(g.p) AS ps, array_agg(g.n) AS ns
        FROM (SELECT p, count(*)::int AS n FROM unnest(${e}) AS u(p) GROUP BY p) g
      ) latency ON true`}function cu(e){return e==="wait"?`floor(p / ${kn}.0)::int`:`(p % ${kn})::int`}function ni(e){return`(SELECT array_agg(c.n ORDER BY s.slot)
          FROM generate_series(0, ${vn-1}) AS s(slot)
            LEFT JOIN (SELECT ${cu(e)} AS slot, sum(n)::int AS n
                       FROM unnest(latency.ps, latency.ns) AS u(p, n) GROUP BY 1) c ON c.slot = s.slot)`}function ai(e,t,n,a=!1,o={}){let i=`j.state < '${h.active}'`,r=`${i} AND j.blocked`,s=`${i} AND NOT j.blocked AND j.start_after > ${e}.job_now()`,c=`${i} AND NOT j.blocked AND j.start_after <= ${e}.job_now()`,l=`j.state IN ('${h.completed}', '${h.failed}')`,u=Be(e,o.lag),d=a?{select:`
        stats."createdDelta",
        stats."completedDelta",
        stats."failedDelta",
        ${ni("wait")} as "waitBins",
        ${ni("run")} as "runBins",
        stats."readyOldestSeconds",
        COALESCE(stats."recount" > stats."settled", false) as "trueUp",`,join:`
      LEFT JOIN (
        SELECT
            q.name,
            created."createdDelta",
            done."completedDelta",
            done."failedDelta",
            done."latencyBins",
            oldest."readyOldestSeconds",
            recreated.n + refinished.n as "recount",
            q.settled as "settled"
          FROM (
            SELECT q.name, a.h, t.top, t.settled,
              ${Ko("q",u,o.resetMax)} AS w_start, ${u} AS w_end
            FROM ${e}.queue q${au(e,"q",o.trueUpMax)}
            WHERE q.name = ANY($1::text[])
          ) q
          LEFT JOIN LATERAL (
            SELECT count(*)::int as "createdDelta"
            FROM ${e}.${t} j
            WHERE j.name = q.name AND j.created_on >= q.w_start AND j.created_on < q.w_end
          ) created ON true
          LEFT JOIN LATERAL (
            SELECT
              (count(*) FILTER (WHERE j.state = '${h.completed}'))::int as "completedDelta",
              (count(*) FILTER (WHERE j.state = '${h.failed}'))::int as "failedDelta",
              array_agg(${ti(ru)} * ${kn} + ${ti(su)})
                FILTER (WHERE ${l} AND j.started_on IS NOT NULL) as "latencyBins"
            FROM ${e}.${t} j
            WHERE j.name = q.name AND j.completed_on >= q.w_start AND j.completed_on < q.w_end
          ) done ON true
          LEFT JOIN LATERAL (
            SELECT round(extract(epoch from (${e}.job_now() - min(GREATEST(j.created_on, j.start_after)))))::int as "readyOldestSeconds"
            FROM ${e}.${t} j
            WHERE j.name = q.name AND ${c}
          ) oldest ON true
          LEFT JOIN LATERAL (
            SELECT count(*)::int AS n
            FROM ${e}.${t} j
            WHERE j.name = q.name AND j.created_on >= q.h AND j.created_on < q.top
          ) recreated ON true
          LEFT JOIN LATERAL (
            SELECT count(*)::int AS n
            FROM ${e}.${t} j
            WHERE j.name = q.name AND j.completed_on >= q.h AND j.completed_on < q.top AND ${l}
          ) refinished ON true
      ) stats ON stats.name = n.name`,lateral:lu('stats."latencyBins"')}:{select:"",join:"",lateral:""};return{text:`
    SELECT
        n.name,
        COALESCE(live."deferredCount", 0) as "deferredCount",
        COALESCE(live."queuedCount", 0) as "queuedCount",
        COALESCE(live."readyCount", 0) as "readyCount",
        COALESCE(live."blockedCount", 0) as "blockedCount",
        COALESCE(live."activeCount", 0) as "activeCount",
        COALESCE(live."failedCount", 0) as "failedCount",
        COALESCE(live."liveCount", 0) as "liveCount",
        since."retainedSince",
        since."retainedRecent",
        since."retainedFrom",${d.select}
        singletons."singletonsActive"
      FROM unnest($1::text[]) AS n(name)
      LEFT JOIN (
        SELECT
            j.name,
            (count(*) FILTER (WHERE ${s}))::int as "deferredCount",
            (count(*) FILTER (WHERE ${r}))::int as "blockedCount",
            (count(*) FILTER (WHERE ${c}))::int as "readyCount",
            (count(*) FILTER (WHERE ${i}))::int as "queuedCount",
            (count(*) FILTER (WHERE j.state = '${h.active}'))::int as "activeCount",
            (count(*) FILTER (WHERE j.state = '${h.failed}'))::int as "failedCount",
            count(*)::int as "liveCount"
          FROM ${e}.${t} j
          WHERE j.name = ANY($1::text[]) AND ${ka}
          GROUP BY 1
      ) live ON live.name = n.name
      LEFT JOIN LATERAL (
        SELECT qr.retained_on as "retainedFrom",
          (SELECT count(*)::int
            FROM ${e}.${t} j
            WHERE j.name = qr.name
              AND j.completed_on > qr.retained_on
              AND j.completed_on <= ${u}
              AND ${He}) as "retainedSince",
          (SELECT count(*)::int
            FROM ${e}.${t} j
            WHERE j.name = qr.name
              AND j.completed_on > GREATEST(qr.retained_on, ${u})
              AND j.completed_on <= ${e}.job_now()
              AND ${He}) as "retainedRecent"
        FROM ${e}.queue qr
        WHERE qr.name = n.name
      ) since ON true
      LEFT JOIN (
        SELECT j.name, array_agg(j.singleton_key) as "singletonsActive"
          FROM ${e}.${t} j
          WHERE j.name = ANY($1::text[])
            AND j.state = '${h.active}'
            AND j.policy IN ('${L.singleton}','${L.stately}')
          GROUP BY 1
      ) singletons ON singletons.name = n.name${d.join}
      ${d.lateral}
  `,values:[n]}}function oi(e){let t='queue.retained_on IS NOT DISTINCT FROM stats."retainedFrom"',n='COALESCE(stats."liveCount", 0)',a=`CASE WHEN ${t} THEN queue.retained_count + COALESCE(stats."retainedSince", 0) ELSE queue.retained_count END`;return`
      retained_count = ${a},
      retained_on = CASE WHEN ${t} AND queue.retained_on IS NOT NULL THEN GREATEST(queue.retained_on, ${e}) ELSE queue.retained_on END,
      total_count = CASE
        WHEN queue.retained_count IS NULL THEN GREATEST(queue.total_count, ${n})
        WHEN ${t} THEN ${n} + ${a} + COALESCE(stats."retainedRecent", 0)
        ELSE queue.total_count
      END,`}var uu=60,ii="EXTRACT(EPOCH FROM (clock_timestamp() - transaction_timestamp()))::float8";function du(e,t,n,a,o,i={}){let r=ai(e,t,n,o,i),s=o?tu(Be(e,i.lag),i.resetMax):"",c=r.text.replaceAll("$1::text[]",V(n)),l=qn(e,"queue-stats",a),u=l.cte?`released AS (
      UPDATE ${e}.queue SET monitor_claim_on = NULL
      FROM (
        SELECT name
        FROM ${e}.queue
        WHERE name = ANY(${V(n)}) AND NOT (SELECT got FROM lock)
        ORDER BY name
        FOR NO KEY UPDATE
      ) r
      WHERE queue.name = r.name
    ),
    `:"",d=`
    WITH ${l.cte}${u}stats AS (SELECT * FROM (${c}) agg WHERE true${l.guard})
    UPDATE ${e}.queue SET
      deferred_count = COALESCE(stats."deferredCount", 0),
      blocked_count = COALESCE(stats."blockedCount", 0),
      queued_count = COALESCE(stats."queuedCount", 0),
      ready_count = COALESCE(stats."readyCount", 0),
      active_count = COALESCE(stats."activeCount", 0),
      failed_count = COALESCE(stats."failedCount", 0),
      ${oi(Be(e,i.lag))}${s}
      singletons_active = stats."singletonsActive",
      monitor_on = ${e}.job_now(),
      ready_history = (
        SELECT COALESCE(array_agg(v ORDER BY ord), '{}'::int[])
        FROM (
          SELECT v, ord
          FROM (
            SELECT COALESCE(stats."readyCount", 0)::int AS v, 0::bigint AS ord
            UNION ALL
            SELECT h.v, h.ord
            FROM unnest(COALESCE(queue.ready_history, '{}'::int[])) WITH ORDINALITY AS h(v, ord)
          ) merged
          ORDER BY ord
          LIMIT ${uu}
        ) capped
      )
    FROM (
      SELECT name
      FROM ${e}.queue
      WHERE name = ANY(${V(n)})${l.guard}
        AND (SELECT count(*) FROM stats) >= 0
      ORDER BY name
      FOR NO KEY UPDATE
    ) q
    LEFT JOIN stats ON stats.name = q.name
    WHERE queue.name = q.name${l.guard}
    RETURNING
      queue.name,
      queue.queued_count as "queuedCount",
      queue.warning_queued as "warningQueueSize",${o?`
      COALESCE(stats."trueUp", false) as "trueUp",`:""}
      ${ii} as "pinSeconds"
  `;return ht(d)}function Eu(e,t,n,a={}){let o=ai(e,t,[n]).text.replaceAll("$1::text[]",V([n])),i=qn(e,"queue-stats",a.noAdvisoryLocks||a.firstCapture);return`
    WITH ${i.cte}stats AS (SELECT * FROM (${o}) agg WHERE true${i.guard})
    UPDATE ${e}.queue SET
      deferred_count = COALESCE(stats."deferredCount", 0),
      blocked_count = COALESCE(stats."blockedCount", 0),
      queued_count = COALESCE(stats."queuedCount", 0),
      ready_count = COALESCE(stats."readyCount", 0),
      active_count = COALESCE(stats."activeCount", 0),
      failed_count = COALESCE(stats."failedCount", 0),
      ${oi(Be(e))}
      singletons_active = stats."singletonsActive",
      monitor_on = ${e}.job_now()
    FROM (
      SELECT q.name
      FROM unnest(${V([n])}) AS q(name)
    ) q
    LEFT JOIN stats ON stats.name = q.name
    WHERE queue.name = q.name${i.guard}
    RETURNING
      queue.name,
      queue.deferred_count as "deferredCount",
      queue.queued_count as "queuedCount",
      queue.ready_count as "readyCount",
      queue.active_count as "activeCount",
      queue.failed_count as "failedCount",
      queue.total_count as "totalCount",
      queue.created_delta as "createdDelta",
      queue.completed_delta as "completedDelta",
      queue.failed_delta as "failedDelta",
      queue.delta_seconds as "deltaSeconds",
      queue.delta_on as "deltaOn",
      queue.monitor_on as "capturedOn"
  `}function V(e){return`ARRAY[${e.map(t=>`'${t.replace(H,"''")}'`).join(",")}]::text[]`}function ri(e){return`'${JSON.stringify(e).replace(H,"''")}'`}function ht(e){return`
    BEGIN;
    SET LOCAL lock_timeout = 30000;
    SET LOCAL idle_in_transaction_session_timeout = 30000;
    ${Array.isArray(e)?e.join(`;
`):e};
    COMMIT;
  `}function Z(e,t,n,a){let o=Array.isArray(t)?t:[t];return ht(a?o:[mu(e,n),...o])}function si(e,t){return`('x' || encode(sha224((current_database() || '.pgboss.${Ca(e)}${t||""}')::bytea), 'hex'))::bit(64)::bigint`}function mu(e,t){return`SELECT pg_advisory_xact_lock(${si(e,t)})`}function qn(e,t,n){return n?{cte:"",guard:""}:{cte:`lock AS MATERIALIZED (SELECT pg_try_advisory_xact_lock(${si(e,t)}) AS got),
    `,guard:" AND (SELECT got FROM lock)"}}function _u(e,t){return`SELECT version::int/(version::int-${t}) from ${e}.version`}function bu(e,t,n){let{queued:a,byKey:o,byData:i,byId:r,after:s}=n,c=1,l=[];if(r&&(++c,l.push(`AND id = $${c}`)),o&&(++c,l.push(`AND singleton_key = $${c}`)),i&&(++c,l.push(`AND data @> $${c}::text::jsonb`)),a&&l.push(`AND state < '${h.active}'`),s){let u=`$${++c}::timestamptz`,d=`$${++c}::uuid`;l.push(`AND created_on >= ${u}`),l.push(`AND (created_on, id) > (${u}, ${d})`)}
return`
    SELECT ${sn}
    FROM ${e}.${t}
    WHERE name = $1
      ${l.join(`
      `)}
    ORDER BY created_on, id
    LIMIT $${++c}
    `}function pu(e,t){return`
    SELECT ${sn}
    FROM ${e}.${t}
    WHERE name = $1
      AND id = $2
    `}function Nu(e,t){let n=`
    INSERT INTO ${e}.job_dependency (child_name, child_id, parent_name, parent_id)
    SELECT child_name, child_id, parent_name, parent_id
    FROM json_to_recordset($1::text::json) AS x (
      child_name text,
      child_id uuid,
      parent_name text,
      parent_id uuid
    )
    ON CONFLICT DO NOTHING
  `;return t?n.replace("$1",()=>ri(t)):n}function fu(e,t=!1){return`
    SELECT parent_name as "parentName", parent_id as "parentId"
    FROM ${e}.job_dependency
    WHERE child_name = $1 AND child_id = $2
      ${t?"AND (parent_name, parent_id) > ($3, $4::uuid)":""}
    ORDER BY parent_name, parent_id
    LIMIT ${t?"$5":"$3"}
  `}function hu(e,t=!1){return`
    SELECT child_name as "childName", child_id as "childId"
    FROM ${e}.job_dependency
    WHERE parent_name = $1 AND parent_id = $2
      ${t?"AND (child_name, child_id) > ($3, $4::uuid)":""}
    ORDER BY child_name, child_id
    LIMIT ${t?"$5":"$3"}
  `}var $u=1e4;function li(e,t,n,a,o={}){let{after:i,batchSize:r=$u,noAdvisoryLocks:s,backend:c}=o,l=`'${n.replace(H,"''")}'`,u=i?`AND ${a}_id > '${i.replace(H,"''")}'::uuid`:"",d=i?`AND j.id > '${i.replace(H,"''")}'::uuid`:"",E=`COALESCE((SELECT id FROM edge), '${Wo}'::uuid)`,b=`
    WITH edge AS (
      SELECT ${a}_id AS id
      FROM ${e}.job_dependency
      WHERE ${a}_name = ${l} ${u}
      ORDER BY ${a}_id
      OFFSET ${r-1}
      LIMIT 1
    ),
    removed AS (
      DELETE FROM ${e}.job_dependency d
      WHERE ${a}_name = ${l} ${u}
        AND ${Bo(`${a}_id`,`SELECT ${a}_id FROM ${e}.job_dependency WHERE ${a}_name = ${l} ${u}`,r,c)}
        AND NOT EXISTS (
          SELECT 1 FROM ${e}.${t} j
          WHERE j.name = ${l} ${d}
            AND j.id <= ${E}
            AND j.id = d.${a}_id
        )
      RETURNING 1
    )
    SELECT
      (SELECT id FROM edge) AS "walkCursor",
      (SELECT count(*) FROM removed)::int AS deleted
  `;return Z(e,b,t+"cleanupDependencies",s)}function Tu(e,t){return`SELECT ${Rn("created_on")} AS "createdOn" FROM ${e}.${t} WHERE name = $1 AND id = $2::uuid`}function yu(e,t,n=!1){return`
    SELECT DISTINCT singleton_key as "singletonKey"
    FROM ${e}.${t}
    WHERE name = $1
      AND state = '${h.failed}'
      AND policy = '${L.key_strict_fifo}'
      ${n?"AND singleton_key > $2":""}
    ORDER BY "singletonKey"
    LIMIT ${n?"$3":"$2"}
    `}function gu(e,t){let n=Su(e,t);return t.noAdvisoryLocks?n:Z(e,n,"bamClaim")}function Su(e,{useLiveness:t=!1,pendingOnly:n=!1}={}){let a=`NOT EXISTS (
    SELECT 1 FROM ${e}.bam p
    WHERE p.version = c.version
      AND p.table_name = c.table_name
      AND p.created_on < c.created_on
      AND p.status <> 'completed'
  )`;if(!t)return`
      WITH candidate AS (
        SELECT c.id, c.status AS prior_status, c.started_on AS prior_started_on
        FROM ${e}.bam c
        WHERE ${n?"c.status = 'pending'":`(
          c.status IN ('pending', 'failed')
          OR (c.status = 'in_progress' AND c.started_on < ${e}.job_now() - interval '${xa} seconds')
        )`}
        AND ${a}
        AND NOT EXISTS (
          SELECT 1 FROM ${e}.bam g
          WHERE g.status = 'in_progress' AND g.started_on >= ${e}.job_now() - interval '${xa} seconds'
        )
        ORDER BY (c.status != 'pending'), c.created_on
        LIMIT 1
      )
      UPDATE ${e}.bam b
      SET status = 'in_progress', started_on = ${e}.job_now()
      FROM candidate
      WHERE b.id = candidate.id
        AND b.status = candidate.prior_status
        AND b.started_on IS NOT DISTINCT FROM candidate.prior_started_on
      RETURNING b.id, b.name, b.version, b.status, b.queue, b.table_name as "table", b.command, b.error,
                b.created_on as "createdOn", b.started_on as "startedOn", b.completed_on as "completedOn",
                (candidate.prior_status <> 'pending') as reattempt,
                candidate.prior_status as "priorStatus", candidate.prior_started_on::text as "priorStartedOn",
                b.started_on::text as "claimedStartedOn"
    `;let o=r=>`EXISTS (
    SELECT 1 FROM pg_locks l
    WHERE l.locktype = 'relation'
      AND l.granted
      AND l.mode = 'ShareUpdateExclusiveLock'
      AND l.database = (SELECT oid FROM pg_database WHERE datname = current_database())
      AND l.relation = to_regclass(quote_ident('${W(e)}') || '.' || quote_ident(${r}))
  )`,i=(r,s)=>`(
    ${r} < ${e}.job_now() - interval '${Gs} seconds'
    AND NOT ${o(s)}
  )`;return`
    WITH candidate AS (
      SELECT c.id, c.status AS prior_status, c.started_on AS prior_started_on
      FROM ${e}.bam c
      WHERE ${n?"c.status = 'pending'":`(
        c.status IN ('pending', 'failed')
        OR (c.status = 'in_progress' AND ${i("c.started_on","c.table_name")})
      )`}
      AND ${a}
      AND NOT EXISTS (
        SELECT 1 FROM ${e}.bam g
        WHERE g.status = 'in_progress' AND NOT ${i("g.started_on","g.table_name")}
      )
      ORDER BY (c.status != 'pending'), c.created_on
      LIMIT 1
      FOR UPDATE OF c SKIP LOCKED
    )
    UPDATE ${e}.bam b
    SET status = 'in_progress', started_on = ${e}.job_now()
    FROM candidate
    WHERE b.id = candidate.id
      AND b.status = candidate.prior_status
      AND b.started_on IS NOT DISTINCT FROM candidate.prior_started_on
    RETURNING b.id, b.name, b.version, b.status, b.queue, b.table_name as "table", b.command, b.error,
              b.created_on as "createdOn", b.started_on as "startedOn", b.completed_on as "completedOn",
              (candidate.prior_status <> 'pending') as reattempt,
              candidate.prior_status as "priorStatus", candidate.prior_started_on::text as "priorStartedOn",
              b.started_on::text as "claimedStartedOn"
  `}function Au(e,t){let n=t.match(/CREATE\s+(?:UNIQUE\s+)?INDEX\s+CONCURRENTLY\s+(?:IF\s+NOT\s+EXISTS\s+)?("?[\w$]+"?)/i);return n?`DROP INDEX CONCURRENTLY IF EXISTS ${e}.${n[1]}`:null}function Cu(e,t){let n=t.match(/CREATE\s+(?:UNIQUE\s+)?INDEX\s+CONCURRENTLY\s+(?:IF\s+NOT\s+EXISTS\s+)?"?([\w$]+)"?/i);return n?`
    SELECT NOT i.indisvalid AS invalid
    FROM pg_class c
    JOIN pg_index i ON i.indexrelid = c.oid
    JOIN pg_namespace n ON n.oid = c.relnamespace
    WHERE n.nspname = '${W(e).replace(H,"''")}' AND c.relname = '${n[1].replace(H,"''")}'
  `:null}function Lu(e,t,n,a,o){let i=a==null?"NULL":`'${a.replace(H,"''")}'::timestamptz`;return`
    UPDATE ${e}.bam
    SET status = '${n.replace(H,"''")}', started_on = ${i}
    WHERE id = '${t}'
      AND status = 'in_progress'
      AND started_on = '${o.replace(H,"''")}'::timestamptz
  `}function Ru(e,t){return`
    UPDATE ${e}.bam
    SET status = 'completed', completed_on = ${e}.job_now(), error = NULL
    WHERE id = '${t}'
  `}function Ou(e){return/^\s*(?:CREATE\s+(?:UNIQUE\s+)?INDEX|DROP\s+INDEX)\s+CONCURRENTLY\b/i.test(e)}function ci(e){return`/* pgboss bam ${e} */`}function Iu(e){return`
    SELECT pg_cancel_backend(pid) AS cancelled
    FROM pg_stat_activity
    WHERE datname = current_database()
      AND pid <> pg_backend_pid()
      AND state = 'active'
      AND query LIKE '${ci(e)}%'
  `}function Du(e,t,n){let a=n.replace(/'/g,"''");return`
    UPDATE ${e}.bam
    SET status = 'failed', error = '${a}', completed_on = ${e}.job_now()
    WHERE id = '${t}'
  `}function ju(e){return`
    SELECT status, count(*)::int as count, max(created_on) as "lastCreatedOn"
    FROM ${e}.bam
    GROUP BY status
    ORDER BY status
  `}function wu(e,t=!1){let n=a=>`(SELECT ${a} FROM ${e}.bam WHERE id = $1::uuid)`;return`
    SELECT id, name, version, status, queue, table_name as "table", command, error,
           created_on as "createdOn", started_on as "startedOn", completed_on as "completedOn"
    FROM ${e}.bam
    ${t?`WHERE (version, created_on, id) > (${n("version")}, ${n("created_on")}, $1::uuid)`:""}
    ORDER BY version, created_on, id
    LIMIT ${t?"$2":"$1"}
  `}function Uu(e){return`SELECT 1 FROM ${e}.bam WHERE id = $1::uuid`}function vu(e){return`SELECT to_regclass('${e}.${O}') as name`}function xu(e){return`SELECT table_name as "table", policy FROM ${e}.queue WHERE partition = true`}function ku(e){return`SELECT command FROM ${e}.bam WHERE status <> 'completed'`}function ui(e){let t=e.match(/CREATE\s+(?:UNIQUE\s+)?INDEX\s+(?:CONCURRENTLY\s+)?(?:IF\s+NOT\s+EXISTS\s+)?"?([\w$]+)"?/i);return t?t[1]:null}var qu={1:L.short,2:L.singleton,3:L.stately,6:L.
exclusive,8:L.key_strict_fifo,10:L.key_strict_fifo},Fu=[4,7,9,11,12,13,14,15,16,17],di=["version","queue","schedule","subscription","bam","warning","queue_stats","job_dependency","instance"];function Oe(e){return e?ut.partitioned:ut.nonPartitioned}function Ye(e,t){return e.split(ut.schemaToken).join(t)}function Mu(e){return e.slice(e.indexOf("(")+1,e.indexOf(")")).split(",").map(t=>t.trim().replace(/\s+DEFAULT\s+.*$/i,"")).filter(Boolean).map(t=>t.split(/\s+/).slice(1).join(" ")).join(", ")}function Hu(e,t=!0){
let n=Oe(t),a=n.tables.map(o=>`${e}.${o}`).join(", ");return[`DROP FUNCTION IF EXISTS ${n.functions.map(o=>`${e}.${o.name}(${Mu(o.def)})`).join(", ")};`,`DROP TABLE IF EXISTS ${a};`,`DROP TYPE IF EXISTS ${e}.job_state;`].join(`
`)}var Xu=ut.partitioned.enum;function Wu(e,t,n=[]){let a=[...Oe(t).tables];if(t)for(let o of n)a.push(o.table);return a}function Pu(e,t,n=[]){let a=new Set(di),o=new Map,i=[];for(let s of Oe(t).columns){if(s.table===pe){i.push(s.column);continue}if(!a.has(s.table))continue;let c=o.get(s.table);c||o.set(s.table,c={table:s.table,columns:[],defaults:{},types:{}}),c.columns.push(s.column),c.types[s.column]={type:Ye(s.type,e),notNull:s.notNull},s.default!=null&&(c.defaults[s.column]=Ye(s.default,e))}
let r=[...o.values()];if(r.push({table:pe,columns:i}),t){r.push({table:O,columns:i});for(let s of n)r.push({table:s.table,columns:i})}return r}function Bu(e,t){let n=new Set(di),a=new Map;for(let{table:o,def:i}of Oe(t).constraints)n.has(o)&&(a.get(o)??a.set(o,[]).get(o)).push(Ye(i,e));return[...a].map(([o,i])=>({table:o,constraints:i}))}function Yu(e,t,n={}){return Oe(t).functions.map(a=>{let o=Ye(a.def,e);return a.name==="job_now"&&n.clockOverride&&(o=o.replace(an(o),` ${Js(e)} `)),{name:a.name,
expectedBody:Ua(an(o)),definition:o.replace(/\s+/g," ").trim()}})}function Gu(e,t,n=[]){let a=(s,c,l)=>{let u=Ye(l,e);return{name:s,table:c,keys:Da(u),include:Oa(u),predicate:ja(u),definition:wa(u)}},o=t?O:pe,i=[],r=[];for(let s of Oe(t).indexes){i.push(a(s.name,s.table,s.def));let c=s.table===o?s.name.match(/_i(\d+)$/):null;c&&r.push({n:Number(c[1]),def:s.def})}if(t)for(let s of n)for(let{n:c,def:l}of r)!Fu.includes(c)&&qu[c]!==s.policy||i.push(a(`${s.table}_i${c}`,s.table,l.split(O).join(s.table)));
return i}var $t={minPages:128,maxEntriesPerPage:5,minSizeRatio:4,maxIndexBytes:2*1024*1024*1024},zu=`LEFT JOIN LATERAL (
      SELECT COALESCE(sum(COALESCE(ts.avg_width, xs.avg_width, 0)), 0) AS key_width
      FROM unnest(x.indkey::int2[]) WITH ORDINALITY AS k(attnum, pos)
      LEFT JOIN pg_attribute a ON a.attrelid = x.indrelid AND a.attnum = k.attnum
      LEFT JOIN pg_stats ts ON ts.schemaname = n.nspname AND ts.tablename = t.relname AND ts.attname = a.attname
      LEFT JOIN pg_attribute ia ON ia.attrelid = i.oid AND ia.attnum = k.pos::int2
      LEFT JOIN pg_stats xs ON xs.schemaname = n.nspname AND xs.tablename = i.relname AND xs.attname = ia.attname
    ) w ON true`,Qu="GREATEST(ceil((i.reltuples * (w.key_width + 20)) / 8192.0), 1)",Ei=`
      floor(i.reltuples)::float8 as entries,
      pg_relation_size(i.oid)::float8 as bytes,`;function Fn(e,t,n){return e==null?t:((0,nt.default)(typeof e=="number"&&Number.isFinite(e)&&e>=0,`configuration assert: reindex.${n} must be a finite number >= 0`),e)}function Tt(e,t){return t?.length?`t.relname = ANY(${V(t)})`:`t.relname IN (SELECT table_name FROM ${e}.queue UNION SELECT '${pe}' UNION SELECT '${O}')`}function mi(e,t,n){let a=Fn(n?.minPages,$t.minPages,"minPages"),o=Fn(n?.maxEntriesPerPage,$t.maxEntriesPerPage,"maxEntriesPerPage"),
i=Fn(n?.minSizeRatio,$t.minSizeRatio,"minSizeRatio");return`
    SELECT
      i.relname as name,
      t.relname as table,
      i.relpages as pages,
      ${Ei}
      pg_has_role(current_user, i.relowner, 'USAGE') as owned
    FROM pg_class i
    JOIN pg_index x ON x.indexrelid = i.oid
    JOIN pg_class t ON t.oid = x.indrelid
    JOIN pg_namespace n ON n.oid = i.relnamespace
    ${zu}
    WHERE n.nspname = '${W(e).replace(H,"''")}'
      AND i.relkind = 'i'
      AND x.indisvalid
      AND ${Tt(e,t)}
      AND i.relpages > ${a}
      AND i.reltuples >= 0
      AND i.reltuples / GREATEST(i.relpages, 1) < ${o}
      AND i.relpages > ${i} * ${Qu}
    ORDER BY pg_relation_size(i.oid) DESC
  `}function _i(e,t){return`
    SELECT
      i.relname as name,
      t.relname as table,
      i.relpages as pages,
      ${Ei}
      pg_has_role(current_user, i.relowner, 'USAGE') as owned
    FROM pg_class i
    JOIN pg_index x ON x.indexrelid = i.oid
    JOIN pg_class t ON t.oid = x.indrelid
    JOIN pg_namespace n ON n.oid = i.relnamespace
    WHERE n.nspname = '${W(e).replace(H,"''")}'
      AND i.relkind = 'i'
      AND x.indisvalid
      AND ${Tt(e,t)}
    ORDER BY pg_relation_size(i.oid) DESC
  `}function bi(e,t,n=!1,a=!1){let o=n?"":"AND NOT EXISTS (SELECT 1 FROM pg_stat_progress_create_index p WHERE p.relid = x.indrelid)",i=a?"":"AND pg_has_role(current_user, i.relowner, 'USAGE')";return`
    SELECT i.relname as name
    FROM pg_class i
    JOIN pg_index x ON x.indexrelid = i.oid
    JOIN pg_class t ON t.oid = x.indrelid
    JOIN pg_namespace n ON n.oid = i.relnamespace
    WHERE n.nspname = '${W(e).replace(H,"''")}'
      AND i.relkind = 'i'
      AND NOT x.indisvalid
      AND i.relname ~ '_ccnew[0-9]*$'
      AND ${Tt(e,t)}
      ${i}
      ${o}
  `}function pi(e){return`"${e.replace(/"/g,'""')}"`}var Ni={backends:"SELECT max(age(backend_xmin)) FROM pg_catalog.pg_stat_activity WHERE backend_xmin IS NOT NULL AND (xact_start IS NULL OR xact_start < $1)",slots:"SELECT max(age(xmin)) FROM pg_catalog.pg_replication_slots WHERE xmin IS NOT NULL",slotsCatalog:"SELECT max(age(catalog_xmin)) FROM pg_catalog.pg_replication_slots WHERE catalog_xmin IS NOT NULL",standbys:"SELECT max(age(backend_xmin)) FROM pg_catalog.pg_stat_replication WHERE backe\
nd_xmin IS NOT NULL",prepared:"SELECT max(age(transaction)) FROM pg_catalog.pg_prepared_xacts"},Mn=Object.keys(Ni);function fi(e,t=Mn){(0,nt.default)(t.length,"getXminHorizon requires at least one source");let n=t.map(o=>`(${Ni[o]}) as "${o}"`),a=t.includes("backends")?`,
      (SELECT to_jsonb(h) FROM (
        SELECT
          pid,
          application_name                                    as "applicationName",
          usename::text                                       as "userName",
          state,
          age(backend_xmin)                                   as age,
          extract(epoch from (now() - xact_start))::int       as "xactSeconds"
        FROM pg_catalog.pg_stat_activity
        WHERE backend_xmin IS NOT NULL
          AND (xact_start IS NULL OR xact_start < $1)
          AND pid <> pg_backend_pid()
        ORDER BY age(backend_xmin) DESC, xact_start NULLS LAST
        LIMIT 1
      ) h) as "backendHolder",
      (SELECT count(*)::int FROM pg_catalog.pg_stat_activity
        WHERE backend_xmin IS NOT NULL AND xact_start IS NULL
          AND pid <> pg_backend_pid()) as "opaqueBackends",
      current_setting('application_name') as "selfApplicationName"`:"";return{text:`
    SELECT
      ${n.join(`,
      `)},
      (SELECT max(extract(epoch from (now() - xact_start)))::int
         FROM pg_catalog.pg_stat_activity
        WHERE backend_xmin IS NOT NULL AND xact_start IS NOT NULL) as "oldestTransactionSeconds"${a}
  `,values:t.includes("backends")?[e]:[]}}function Ku(e,t){return`
    SELECT t.relname as name,
      s.n_live_tup as "liveTuples",
      s.n_dead_tup as "deadTuples",
      (extract(epoch from GREATEST(s.last_autovacuum, s.last_vacuum)) * 1000)::float8 as "lastVacuum",
      extract(epoch from (now() - GREATEST(s.last_autovacuum, s.last_vacuum)))::int as "vacuumAgeSeconds",
      coalesce((SELECT option_value::int FROM pg_options_to_table(t.reloptions)
                 WHERE option_name = 'autovacuum_vacuum_threshold'),
               current_setting('autovacuum_vacuum_threshold')::int) as "threshold",
      coalesce((SELECT option_value::float8 FROM pg_options_to_table(t.reloptions)
                 WHERE option_name = 'autovacuum_vacuum_scale_factor'),
               current_setting('autovacuum_vacuum_scale_factor')::float8) as "scaleFactor",
      coalesce((SELECT option_value::boolean FROM pg_options_to_table(t.reloptions)
                 WHERE option_name = 'autovacuum_enabled'), true) as "autovacuumEnabled"
    FROM pg_catalog.pg_class t
    JOIN pg_catalog.pg_namespace n ON n.oid = t.relnamespace
    JOIN pg_catalog.pg_stat_user_tables s ON s.relid = t.oid
    WHERE n.nspname = '${W(e).replace(H,"''")}'
      AND t.relkind = 'r'
      AND ${Tt(e,t)}
  `}function hi(e,t){return`REINDEX INDEX CONCURRENTLY ${e}.${pi(t)}`}function $i(e,t){return`DROP INDEX CONCURRENTLY IF EXISTS ${e}.${pi(t)}`}function Ju(e,t,n){return t.length?[...n.map(({name:a})=>$i(e,a)),...t.map(({name:a})=>hi(e,a))]:[]}var Ti={now:()=>Date.now(),setTimeout:(e,t)=>setTimeout(e,t),clearTimeout:e=>clearTimeout(e),setInterval:(e,t)=>setInterval(e,t),clearInterval:e=>clearInterval(e)};function yt(e){return typeof e.attach=="function"}var F={MAX_EXPIRATION_HOURS:24,MAX_JOB_EXPIRATION_DAYS:14,
MIN_POLLING_INTERVAL_MS:500,MAX_RETENTION_DAYS:365},yi=["noSkipLocked","noMultiMutationCte","noTablePartitioning","noDeferrableConstraints","noAdvisoryLocks","noCoveringIndexes","noAddColumnBackfill","noListenNotify","noIndexProgressView","noReindex","noMonitorVacuum","noTransactionalHeartbeat","inlineTableIndexes"],Hn={postgres:{kind:"standard",flags:{}},cockroachdb:{kind:"distributed",flags:{noSkipLocked:!0,noMultiMutationCte:!0,noTablePartitioning:!0,noDeferrableConstraints:!0,noAdvisoryLocks:!0,
noCoveringIndexes:!0,noAddColumnBackfill:!0,noListenNotify:!0,noIndexProgressView:!0,noReindex:!0,noMonitorVacuum:!0,noTransactionalHeartbeat:!0,inlineTableIndexes:!0}},yugabytedb:{kind:"distributed",flags:{noAdvisoryLocks:!0,noTablePartitioning:!0,noIndexProgressView:!0,noReindex:!0,noMonitorVacuum:!0}},citus:{kind:"distributed",flags:{}},pglite:{kind:"embedded",flags:{}}};function gt(e,t="Name"){(0,N.default)(/^[\w.\-/]+$/.test(e),`${t} can only contain alphanumeric characters, underscores, hy\
phens, periods, or forward slashes`)}function gi(e={}){(0,N.default)(!("deadLetter"in e)||e.deadLetter===null||typeof e.deadLetter=="string","deadLetter must be a string"),(0,N.default)(!("notify"in e)||typeof e.notify=="boolean","notify must be a boolean"),e.deadLetter&&gt(e.deadLetter,"deadLetter"),Yn(e),Bn(e),Pn(e),zn(e),Gn(e)}var Vu=/^\d{4}-\d{2}-\d{2}/,Zu=/^(?:[T ]\d{2}(?::\d{2}(?::\d{2}(?:[.,]\d+)?)?)?)?$/;function Xn(e){return Vu.test(e)&&Zu.test(e.slice(10))?e+"Z":e}function fe(e){let t,
n,a;if(typeof e[0]=="string")t=e[0],n=e[1],(0,N.default)(typeof n!="function","send() cannot accept a function as the payload.  Did you intend to use work()?"),a=e[2];else if(typeof e[0]=="object"){(0,N.default)(e.length===1,"send object API only accepts 1 argument");let o=e[0];(0,N.default)(o,"boss requires all jobs to have a name"),t=o.name,n=o.data,a=o.options}return a=a||{},(0,N.default)(t,"boss requires all jobs to have a queue name"),(0,N.default)(typeof a=="object","options should be an o\
bject"),a={...a},(0,N.default)(!("priority"in a)||Number.isInteger(a.priority),"priority must be an integer"),a.priority=a.priority||0,a.startAfter=a.startAfter instanceof Date&&typeof a.startAfter.toISOString=="function"?a.startAfter.toISOString():+a.startAfter>0?""+a.startAfter:typeof a.startAfter=="string"?Xn(a.startAfter):void 0,Yn(a),Bn(a),Pn(a),zn(a),Wn(a),Gn(a),{name:t,data:n,options:a}}var Si=["newest","oldest","all"];function Ai(e,{upsert:t=!1}={}){let n=t?"upsert()":"update()",a,o,i;if(typeof e[0]==
"string")a=e[0],o=e[1],i=e[2];else if(typeof e[0]=="object"){(0,N.default)(e.length===1,`${n} object API only accepts 1 argument`);let u=e[0];(0,N.default)(u,"boss requires all jobs to have a name"),a=u.name,o=u.data,i=u.options}(0,N.default)(a,"boss requires all jobs to have a queue name"),(0,N.default)(typeof o!="function",`${n} cannot accept a function as the payload.  Did you intend to use work()?`);let r={...i||{}};(0,N.default)(typeof r=="object","options should be an object");let{id:s,singletonKey:c,
match:l}=r;if((0,N.default)(!!s!=!!c,`${n} requires exactly one of id or singletonKey`),(0,N.default)(!(s&&l!==void 0),"match is only valid when targeting jobs by singletonKey"),(0,N.default)(l===void 0||Si.includes(l),`match must be one of: ${Si.join(", ")}`),(0,N.default)(!("priority"in r)||Number.isInteger(r.priority),"priority must be an integer"),"startAfter"in r){let u=r.startAfter;r.startAfter=u instanceof Date&&typeof u.toISOString=="function"?u.toISOString():typeof u=="number"&&Number.isFinite(
u)?""+u:typeof u=="string"?Xn(u):void 0}return Yn(r),Bn(r),Pn(r),zn(r),Wn(r),Gn(r),{name:a,data:o,options:r}}function Wn(e){!("group"in e)||e.group===void 0||e.group===null||((0,N.default)(typeof e.group=="object","group must be an object"),(0,N.default)(typeof e.group.id=="string"&&e.group.id.length>0,"group.id must be a non-empty string"),(0,N.default)(!("tier"in e.group)||typeof e.group.tier=="string"&&e.group.tier.length>0,"group.tier must be a non-empty string if provided"))}function ed(e){
(0,N.default)(Array.isArray(e),"flow requires an array of jobs"),(0,N.default)(e.length>=2,"flow requires at least 2 jobs");let t=new Set;for(let s of e)(0,N.default)(typeof s.ref=="string"&&s.ref.length>0,"each flow job must have a non-empty ref"),(0,N.default)(!t.has(s.ref),`duplicate ref: "${s.ref}"`),t.add(s.ref),(0,N.default)(typeof s.name=="string"&&s.name.length>0,"each flow job must have a non-empty name"),gt(s.name);let n=e.some(s=>s.dependsOn&&s.dependsOn.length>0);(0,N.default)(n,"flo\
w requires at least one job with dependsOn");for(let s of e)if(s.dependsOn){(0,N.default)(Array.isArray(s.dependsOn),`dependsOn for ref "${s.ref}" must be an array`);for(let c of s.dependsOn)(0,N.default)(typeof c=="string"&&c.length>0,"dependsOn entries must be non-empty strings"),(0,N.default)(c!==s.ref,`job "${s.ref}" cannot depend on itself`),(0,N.default)(t.has(c),`dependsOn ref "${c}" not found in flow`)}let a=new Map,o=new Map;for(let s of e)a.set(s.ref,0),o.set(s.ref,[]);for(let s of e)if(s.
dependsOn)for(let c of s.dependsOn)o.get(c).push(s.ref),a.set(s.ref,a.get(s.ref)+1);let i=[];for(let[s,c]of a)c===0&&i.push(s);let r=0;for(;i.length>0;){let s=i.shift();r++;for(let c of o.get(s)){let l=a.get(c)-1;a.set(c,l),l===0&&i.push(c)}}if(r!==e.length){let s=td(o);(0,N.default)(!1,`flow contains a dependency cycle: ${s.join(" -> ")}`)}}function td(e){let t=new Set,n=new Set,a=[];function o(r){if(t.has(r)){let s=a.indexOf(r);return[...a.slice(s),r]}if(n.has(r))return null;t.add(r),a.push(r);
for(let s of e.get(r)||[]){let c=o(s);if(c)return c}return a.pop(),t.delete(r),n.add(r),null}let i=null;for(let r of e.keys())if(i=o(r),i)break;return i}function Ci(e,t){if(typeof e=="number"){(0,N.default)(Number.isInteger(e)&&e>=1,`${t} must be an integer >= 1`);return}if((0,N.default)(typeof e=="object",`${t} must be a number or an object with { default, tiers? }`),(0,N.default)(Number.isInteger(e.default)&&e.default>=1,`${t}.default must be an integer >= 1`),"tiers"in e&&e.tiers){(0,N.default)(
typeof e.tiers=="object",`${t}.tiers must be an object`);for(let[n,a]of Object.entries(e.tiers))(0,N.default)(typeof n=="string"&&n.length>0,`${t} tier keys must be non-empty strings`),(0,N.default)(Number.isInteger(a)&&a>=1,`${t}.tiers["${n}"] must be an integer >= 1`)}}function Li(e){e.minPriority!==void 0&&(0,N.default)(Number.isInteger(e.minPriority),"minPriority must be an integer"),e.maxPriority!==void 0&&(0,N.default)(Number.isInteger(e.maxPriority),"maxPriority must be an integer"),e.minPriority!==
void 0&&e.maxPriority!==void 0&&(0,N.default)(e.minPriority<=e.maxPriority,"minPriority must be <= maxPriority")}function nd(e){let t=e.groupConcurrency!=null,n=e.localGroupConcurrency!=null;(0,N.default)(!(t&&n),"cannot specify both groupConcurrency and localGroupConcurrency - choose one"),t&&Ci(e.groupConcurrency,"groupConcurrency"),n&&(Ci(e.localGroupConcurrency,"localGroupConcurrency"),ad(e.localGroupConcurrency,e.localConcurrency))}function ad(e,t){let n=t??1;if(typeof e=="number")(0,N.default)(
e<=n,`localGroupConcurrency (${e}) cannot exceed localConcurrency (${n})`);else if(typeof e=="object"&&((0,N.default)(e.default<=n,`localGroupConcurrency.default (${e.default}) cannot exceed localConcurrency (${n})`),e.tiers))for(let[a,o]of Object.entries(e.tiers))(0,N.default)(o<=n,`localGroupConcurrency.tiers["${a}"] (${o}) cannot exceed localConcurrency (${n})`)}function od(e,t){let n,a;return(0,N.default)(e,"queue name is required"),t.length===1?(a=t[0],n={}):t.length>1&&(n=t[0]||{},a=t[1]),
(0,N.default)(typeof a=="function","expected callback to be a function"),(0,N.default)(typeof n=="object","expected config to be an object"),n={...n},hd(n),(0,N.default)(!("batchSize"in n)||Number.isInteger(n.batchSize)&&n.batchSize>=1,"batchSize must be an integer > 0"),(0,N.default)(!("includeMetadata"in n)||typeof n.includeMetadata=="boolean","includeMetadata must be a boolean"),(0,N.default)(!("priority"in n)||typeof n.priority=="boolean","priority must be a boolean"),(0,N.default)(!("localC\
oncurrency"in n)||Number.isInteger(n.localConcurrency)&&n.localConcurrency>=1,"localConcurrency must be an integer >= 1"),(0,N.default)(!("perJobResults"in n)||typeof n.perJobResults=="boolean","perJobResults must be a boolean"),(0,N.default)(!("transactional"in n)||typeof n.transactional=="boolean","transactional must be a boolean"),Li(n),nd(n),fd(n),id(n),{options:n,callback:a}}var Ri=Math.floor((2**31-1)/1e3);function id(e){if((0,N.default)(!("transactionTimeoutSeconds"in e)||Number.isInteger(
e.transactionTimeoutSeconds)&&e.transactionTimeoutSeconds>=0&&e.transactionTimeoutSeconds<=Ri,`transactionTimeoutSeconds must be an integer from 0 to ${Ri}`),!e.transactional){(0,N.default)(!("transactionTimeoutSeconds"in e),"transactionTimeoutSeconds requires transactional");return}(0,N.default)(!e.perJobResults,"transactional cannot be combined with perJobResults")}function rd(e,t){(0,N.default)(e,"missing queue name"),(0,N.default)(!("batchSize"in t)||Number.isInteger(t.batchSize)&&t.batchSize>=
1,"batchSize must be an integer > 0"),(0,N.default)(!("includeMetadata"in t)||typeof t.includeMetadata=="boolean","includeMetadata must be a boolean"),(0,N.default)(!("priority"in t)||typeof t.priority=="boolean","priority must be a boolean"),(0,N.default)(!("ignoreStartAfter"in t)||typeof t.ignoreStartAfter=="boolean","ignoreStartAfter must be a boolean"),Li(t)}function Oi(e){(0,N.default)(e&&(typeof e=="object"||typeof e=="string"),"configuration assert: string or config object is required to \
connect to postgres");let t=typeof e=="string"?{connectionString:e}:{...e};return t.schedule="schedule"in t?t.schedule:!0,t.supervise="supervise"in t?t.supervise:!0,t.migrate="migrate"in t?t.migrate:!0,t.createSchema="createSchema"in t?t.createSchema:!0,t.useListenNotify="useListenNotify"in t?t.useListenNotify:!1,t.reindex="reindex"in t?t.reindex:!0,md(t),ld(t),cd(t),$d(t),gd(t),Sd(t),Ad(t),ud(t),Ed(t),dd(t),t}var sd=["now","setTimeout","clearTimeout","setInterval","clearInterval"];function ld(e){
if(e.clock){let t=e.clock;for(let n of sd)(0,N.default)(typeof t[n]=="function",`configuration assert: clock must implement ${n}()`)}e.clock=e.clock||Ti}function cd(e){e.schema&&_d(e.schema),e.schema=e.schema||qe}function ud(e){e.registerInstance="registerInstance"in e?e.registerInstance!==!1:!0,(0,N.default)(!("instanceName"in e)||e.instanceName===void 0||typeof e.instanceName=="string"&&e.instanceName.length>0,"configuration assert: instanceName must be a non-empty string"),(0,N.default)(!("in\
stanceHeartbeatSeconds"in e)||e.instanceHeartbeatSeconds===void 0||Number.isInteger(e.instanceHeartbeatSeconds)&&e.instanceHeartbeatSeconds>=1&&e.instanceHeartbeatSeconds<=3600,"configuration assert: instanceHeartbeatSeconds must be an integer from 1 to 3600"),e.instanceHeartbeatSeconds=e.instanceHeartbeatSeconds||30}function dd(e){let t=e.openTelemetry;if(t!=null){(0,N.default)(typeof t=="object","configuration assert: openTelemetry must be an object");for(let n of["enabled","propagateContext"])
(0,N.default)(t[n]===void 0||typeof t[n]=="boolean",`configuration assert: openTelemetry.${n} must be a boolean`);(0,N.default)(t.tracerProvider===void 0||typeof t.tracerProvider?.getTracer=="function","configuration assert: openTelemetry.tracerProvider must implement getTracer()"),(0,N.default)(t.meterProvider===void 0||typeof t.meterProvider?.getMeter=="function","configuration assert: openTelemetry.meterProvider must implement getMeter()"),(0,N.default)(t.propagator===void 0||typeof t.propagator?.
inject=="function"&&typeof t.propagator?.extract=="function","configuration assert: openTelemetry.propagator must implement inject() and extract()")}}function Ed(e){(0,N.default)(!("warningQueueSize"in e)||e.warningQueueSize>=1,"configuration assert: warningQueueSize must be at least 1"),(0,N.default)(!("warningSlowQuerySeconds"in e)||e.warningSlowQuerySeconds>=1,"configuration assert: warningSlowQuerySeconds must be at least 1"),(0,N.default)(!("warningRetentionDays"in e)||Number.isInteger(e.warningRetentionDays)&&
e.warningRetentionDays>=1,"configuration assert: warningRetentionDays must be an integer >= 1"),(0,N.default)(!("warningRetentionDays"in e)||e.warningRetentionDays<=F.MAX_RETENTION_DAYS,`configuration assert: warningRetentionDays cannot exceed ${F.MAX_RETENTION_DAYS} days`),e.warningRetentionDays=e.warningRetentionDays||F.MAX_RETENTION_DAYS}function md(e){let t="backend"in e?e.backend:"postgres";(0,N.default)(t in Hn,`configuration assert: backend must be one of ${Object.keys(Hn).join(", ")}`),e.
backend=t;let{flags:n}=Hn[t];t==="yugabytedb"&&process.emitWarning("backend: 'yugabytedb' is deprecated and will be rejected in the next major. YugabyteDB is not supported: releases are not tested against it and upgrades do not work there. See https://pgboss.io/database-backends#not-supported-yugabytedb","DeprecationWarning","PGBOSS_DEP_YUGABYTEDB");for(let a of yi)e[a]=n[a]??!1;e.__test__distributed&&(e.noSkipLocked=!0,e.noMultiMutationCte=!0),e.__test__noAdvisoryLocks&&(e.noAdvisoryLocks=!0),e.
__test__noIndexProgressView&&(e.noIndexProgressView=!0),e.__test__noTransactionalHeartbeat&&(e.noTransactionalHeartbeat=!0),e.__test__noReindex&&(e.noReindex=!0)}function Ii(e){return e.includes('"')?"cannot contain double quotes":e.includes("'")?"cannot contain single quotes":e.includes("%")?"cannot contain percent signs":e.includes("$")?"cannot contain dollar signs":e.includes(".")?"cannot contain periods":e.includes("\\")?"cannot contain backslashes":/[\x00-\x1f\x7f]/.test(e)?"cannot contain \
control characters":null}function _d(e){(0,N.default)(typeof e=="string","Name must be a string");let t=e.startsWith('"')&&e.endsWith('"')&&e.length>1,n=t?e.slice(1,-1):e;if((0,N.default)(n.length>0,"Name cannot be empty"),(0,N.default)(Buffer.byteLength(n,"utf8")<=50,"Name cannot exceed 50 bytes"),t){let i=Ii(n);(0,N.default)(i===null,`Quoted name ${i}`);return}let a=Ii(e),o=a===null?` Pass it quoted to use it verbatim: schema: '"${e}"'`:` Quoting will not help: a quoted name ${a}.`;(0,N.default)(
!/\W/.test(e),`Schema name ${JSON.stringify(e)} can only contain alphanumeric characters or underscores when unquoted.${o}`),(0,N.default)(!/^\d/.test(e),`Schema name ${JSON.stringify(e)} cannot start with a number when unquoted.${o}`)}var bd=1e3,Di=1e5;function ee(e,t=bd){return(0,N.default)(Number.isInteger(t)&&t>=1&&t<=Di,`${e}: limit must be an integer between 1 and ${Di}`),t}var pd=/^(?:\{[0-9a-fA-F]{4}(?:-?[0-9a-fA-F]{4}){7}\}|[0-9a-fA-F]{4}(?:-?[0-9a-fA-F]{4}){7})$/;function ji(e){return pd.
test(e)}function Ie(e,t,n=!1){(0,N.default)(t===void 0||typeof t=="string"&&t.length>0,`${e}: after must be a non-empty string`),(0,N.default)(!n||t===void 0||ji(t),`${e}: after must be a uuid`)}function St(e,t,n,a){(0,N.default)(t===void 0||typeof t=="object"&&t!==null&&n.every(o=>typeof t[o]=="string"),`${e}: after must be an object with string ${n.join(" and ")}`),(0,N.default)(!a||t===void 0||ji(t[a]),`${e}: after.${a} must be a uuid`)}function I(e){(0,N.default)(e,"Name is required"),(0,N.default)(
typeof e=="string","Name must be a string"),gt(e)}function Nd(e){e&&((0,N.default)(typeof e=="string","Key must be a string"),gt(e,"Key"))}function Pn(e){(0,N.default)(!("retentionSeconds"in e)||e.retentionSeconds>=1,"configuration assert: retentionSeconds must be at least every second")}function Bn(e){(0,N.default)(!("expireInSeconds"in e)||e.expireInSeconds>=1,"configuration assert: expireInSeconds must be at least every second"),(0,N.default)(!e.expireInSeconds||e.expireInSeconds/86400<=F.MAX_JOB_EXPIRATION_DAYS,
`configuration assert: expiration cannot exceed ${F.MAX_JOB_EXPIRATION_DAYS} days`)}function Yn(e){(0,N.default)(!("retryDelay"in e)||Number.isInteger(e.retryDelay)&&e.retryDelay>=0,"retryDelay must be an integer >= 0"),(0,N.default)(!("retryLimit"in e)||Number.isInteger(e.retryLimit)&&e.retryLimit>=0,"retryLimit must be an integer >= 0"),(0,N.default)(!("retryBackoff"in e)||e.retryBackoff===!0||e.retryBackoff===!1,"retryBackoff must be either true or false"),(0,N.default)(!("retryDelayMax"in e)||
e.retryDelayMax===null||e.retryBackoff===!0,"retryDelayMax can only be set if retryBackoff is true"),(0,N.default)(!("retryDelayMax"in e)||e.retryDelayMax===null||Number.isInteger(e.retryDelayMax)&&e.retryDelayMax>=0,"retryDelayMax must be an integer >= 0")}function Gn(e){(0,N.default)(!("heartbeatSeconds"in e)||e.heartbeatSeconds===null||Number.isInteger(e.heartbeatSeconds)&&e.heartbeatSeconds>=10,"heartbeatSeconds must be an integer >= 10")}function fd(e){!("heartbeatRefreshSeconds"in e)||e.heartbeatRefreshSeconds==
null||(0,N.default)(typeof e.heartbeatRefreshSeconds=="number"&&e.heartbeatRefreshSeconds>0,"heartbeatRefreshSeconds must be a number > 0")}function hd(e){(0,N.default)(!("pollingIntervalSeconds"in e)||e.pollingIntervalSeconds>=F.MIN_POLLING_INTERVAL_MS/1e3,`configuration assert: pollingIntervalSeconds must be at least every ${F.MIN_POLLING_INTERVAL_MS}ms`),e.pollingInterval="pollingIntervalSeconds"in e?e.pollingIntervalSeconds*1e3:2e3,(0,N.default)(!("notifyPollingIntervalSeconds"in e)||e.notifyPollingIntervalSeconds>=
F.MIN_POLLING_INTERVAL_MS/1e3,`configuration assert: notifyPollingIntervalSeconds must be at least every ${F.MIN_POLLING_INTERVAL_MS}ms`),"notifyPollingIntervalSeconds"in e?(e.notifyPollingInterval=e.notifyPollingIntervalSeconds*1e3,(0,N.default)(e.notifyPollingInterval>=e.pollingInterval,"configuration assert: notifyPollingIntervalSeconds must be at least pollingIntervalSeconds")):e.notifyPollingInterval=Math.max(3e4,e.pollingInterval),(0,N.default)(!("burstWhenReadyExceeds"in e)||Number.isInteger(
e.burstWhenReadyExceeds)&&e.burstWhenReadyExceeds>=1,"configuration assert: burstWhenReadyExceeds must be an integer >= 1"),(0,N.default)(!("burstWhenBatchFull"in e)||typeof e.burstWhenBatchFull=="boolean","configuration assert: burstWhenBatchFull must be a boolean")}function $d(e){(0,N.default)(!("superviseIntervalSeconds"in e)||e.superviseIntervalSeconds>=1,"configuration assert: superviseIntervalSeconds must be at least every second"),e.superviseIntervalSeconds=e.superviseIntervalSeconds||60,
(0,N.default)(e.superviseIntervalSeconds/60/60<=F.MAX_EXPIRATION_HOURS,`configuration assert: superviseIntervalSeconds cannot exceed ${F.MAX_EXPIRATION_HOURS} hours`),(0,N.default)(!("maintenanceIntervalSeconds"in e)||e.maintenanceIntervalSeconds>=1,"configuration assert: maintenanceIntervalSeconds must be at least every second"),e.maintenanceIntervalSeconds=e.maintenanceIntervalSeconds||F.MAX_EXPIRATION_HOURS*60*60,(0,N.default)(e.maintenanceIntervalSeconds/60/60<=F.MAX_EXPIRATION_HOURS,`config\
uration assert: maintenanceIntervalSeconds cannot exceed ${F.MAX_EXPIRATION_HOURS} hours`),(0,N.default)(!("monitorIntervalSeconds"in e)||e.monitorIntervalSeconds>=1,"configuration assert: monitorIntervalSeconds must be at least every second"),e.monitorIntervalSeconds=e.monitorIntervalSeconds||60,(0,N.default)(e.monitorIntervalSeconds/60/60<=F.MAX_EXPIRATION_HOURS,`configuration assert: monitorIntervalSeconds cannot exceed ${F.MAX_EXPIRATION_HOURS} hours`),(0,N.default)(!("queueCacheIntervalSeco\
nds"in e)||e.queueCacheIntervalSeconds>=1,"configuration assert: queueCacheIntervalSeconds must be at least every second"),e.queueCacheIntervalSeconds=e.queueCacheIntervalSeconds||60,(0,N.default)(e.queueCacheIntervalSeconds/60/60<=F.MAX_EXPIRATION_HOURS,`configuration assert: queueCacheIntervalSeconds cannot exceed ${F.MAX_EXPIRATION_HOURS} hours`),"queueStatRetentionDays"in e&&((0,N.default)(Number.isInteger(e.queueStatRetentionDays)&&e.queueStatRetentionDays>=1,"configuration assert: queueSta\
tRetentionDays must be an integer >= 1"),(0,N.default)(e.queueStatRetentionDays<=F.MAX_RETENTION_DAYS,`configuration assert: queueStatRetentionDays cannot exceed ${F.MAX_RETENTION_DAYS} days`)),e.queueStatRetentionDays=e.queueStatRetentionDays||7,Td(e),yd(e)}function Td(e){if((0,N.default)(!("reindex"in e)||typeof e.reindex=="boolean"||typeof e.reindex=="object"&&e.reindex!==null,"configuration assert: reindex must be a boolean or an options object"),typeof e.reindex=="object"&&e.reindex!==null){
let{minPages:t,maxEntriesPerPage:n,minSizeRatio:a,maxIndexBytes:o,force:i}=e.reindex;(0,N.default)(t===void 0||Number.isInteger(t)&&t>=0,"configuration assert: reindex.minPages must be an integer >= 0"),(0,N.default)(n===void 0||typeof n=="number"&&n>0,"configuration assert: reindex.maxEntriesPerPage must be a number > 0"),(0,N.default)(a===void 0||typeof a=="number"&&a>=0,"configuration assert: reindex.minSizeRatio must be a number >= 0"),(0,N.default)(o===void 0||Number.isInteger(o)&&o>0,"conf\
iguration assert: reindex.maxIndexBytes must be an integer > 0"),(0,N.default)(i===void 0||i===!1,"configuration assert: reindex.force cannot be set in constructor options. Pass it to supervise()")}(0,N.default)(!("reindexIntervalSeconds"in e)||e.reindexIntervalSeconds>=1,"configuration assert: reindexIntervalSeconds must be at least every second"),e.reindexIntervalSeconds=e.reindexIntervalSeconds||F.MAX_EXPIRATION_HOURS*60*60,(0,N.default)(e.reindexIntervalSeconds/60/60<=F.MAX_EXPIRATION_HOURS,
`configuration assert: reindexIntervalSeconds cannot exceed ${F.MAX_EXPIRATION_HOURS} hours`)}function yd(e){(0,N.default)(!("monitorVacuum"in e)||typeof e.monitorVacuum=="boolean","configuration assert: monitorVacuum must be a boolean")}function zn(e){(0,N.default)(!("deleteAfterSeconds"in e)||e.deleteAfterSeconds>=0,"configuration assert: deleteAfterSeconds must be at least 0 (0 disables deletion)")}function gd(e){(0,N.default)(!("clockMonitorIntervalSeconds"in e)||e.clockMonitorIntervalSeconds>=
1&&e.clockMonitorIntervalSeconds<=600,"configuration assert: clockMonitorIntervalSeconds must be between 1 second and 10 minutes"),e.clockMonitorIntervalSeconds=e.clockMonitorIntervalSeconds||600,(0,N.default)(!("cronMonitorIntervalSeconds"in e)||e.cronMonitorIntervalSeconds>=1&&e.cronMonitorIntervalSeconds<=45,"configuration assert: cronMonitorIntervalSeconds must be between 1 and 45 seconds"),e.cronMonitorIntervalSeconds=e.cronMonitorIntervalSeconds||30,(0,N.default)(!("cronWorkerIntervalSecon\
ds"in e)||e.cronWorkerIntervalSeconds>=1&&e.cronWorkerIntervalSeconds<=45,"configuration assert: cronWorkerIntervalSeconds must be between 1 and 45 seconds"),"cronWorkerIntervalSeconds"in e&&e.cronWorkerIntervalSeconds!==void 0&&!wi&&(wi=!0,process.emitWarning("cronWorkerIntervalSeconds is deprecated and does nothing. Schedules no longer go through a send-it worker. The option will be rejected in the next major. See https://pgboss.io/api/scheduling","DeprecationWarning","PGBOSS_DEP_CRON_WORKER_I\
NTERVAL"))}var wi=!1;function Sd(e){let t=e.__test__bypass_bam_interval_check?1:10;(0,N.default)(!("bamIntervalSeconds"in e)||e.bamIntervalSeconds>=t,`configuration assert: bamIntervalSeconds must be at least ${t} seconds`),e.bamIntervalSeconds=e.bamIntervalSeconds||60}function Ad(e){let t=e.__test__bypass_flow_interval_check?.5:1;(0,N.default)(!("flowIntervalSeconds"in e)||e.flowIntervalSeconds>=t,`configuration assert: flowIntervalSeconds must be at least ${t} seconds`),e.flowIntervalSeconds=e.
flowIntervalSeconds||5}function Cd(e){for(let t of e)(0,ye.default)(typeof t=="object"&&t!==null&&typeof t.tableName=="string"&&typeof t.policy=="string",`partitionTables entries must be { tableName, policy } records, received: ${JSON.stringify(t)}. The string[] form was removed in 12.28.0.`)}function Ld(e,t){return e.replace(/\.job\b/g,`.${t}`).replace(/\bjob_i(\d+)/g,`${t}_i$1`)}function Rd(e,t,n,a){let o=typeof t=="string",i=o?t:t.command,r=o?i.match(/job_table_run_async\(\s*'([^']+)'/):null,
s=o?i.match(/\$\$([\s\S]*?)\$\$/):null,c=o?i.match(/\$\$\s*,\s*'([^']+)'/):null;(0,ye.default)(!o||r&&s,`Unable to inline async migration command: ${i}`);let l=o?r[1]:t.name,u=(o?s[1]:t.command).trim(),d=_=>_.replace(/(CREATE (?:UNIQUE )?INDEX CONCURRENTLY)(?! IF NOT EXISTS) /,"$1 IF NOT EXISTS ");if(!o&&t.table)return[`-- inlined from ${e}.bam (migration v${n}, command: ${l})
${d(u)}`];let E=o?void 0:t.partitionPolicy,b=a.filter(_=>!E||_.policy===E).map(_=>_.tableName);return(c?[c[1]]:["job_common",...b]).map(_=>`${`-- inlined from ${e}.job_table_run_async (migration v${n}, command: ${l})`}
${d(Ld(u,_))}`)}function Od(e,t,n){if(typeof t=="string")return t.replace(/\$VERSION\$/g,String(n));let a=t.name.replaceAll("'","''");if(t.table)return`INSERT INTO ${e}.bam (name, version, status, table_name, command)
    VALUES ('${a}', ${n}, 'pending', '${t.table.replaceAll("'","''")}', $$${t.command}$$)`;let o=t.partitionPolicy?.replaceAll("'","''");return o?`SELECT ${e}.job_table_run_async(
    '${a}',
    ${n},
    $$${t.command}$$,
    targets.table_name,
    targets.queue_name
  )
  FROM (
    SELECT 'job_common'::text AS table_name, NULL::text AS queue_name
    UNION ALL
    SELECT table_name, name FROM ${e}.queue WHERE partition = true AND policy = '${o}'
  ) targets`:`SELECT ${e}.job_table_run_async('${a}', ${n}, $$${t.command}$$)`}function Qn(e,t,n,a){return t.unshift(_u(e,n)),t.push(uc(e,n)),Z(e,t,void 0,a)}function Ui(e,t,n,a){n=n||At(e);let o=n.find(r=>r.version===t);(0,ye.default)(o,`Version ${t} not found.`);let i=o.async?.length?[`DELETE FROM ${e}.bam WHERE version = ${o.version} AND status <> 'completed'`]:[];return Qn(e,[...i,...o.uninstall||[]],o.previous,a)}function Id(e,t,n,a){n=n||At(e);let o=n.find(i=>i.previous===t);return(0,ye.default)(
o,`Version ${t} not found.`),Qn(e,o.install,o.version,a)}function Dd(e,t,n,a,o={}){if(n=n||At(e),Number.isInteger(t)&&t!==0){let s=Math.min(...n.map(c=>c.previous));(0,ye.default)(t>=s,`Cannot migrate pg-boss schema from version ${t}: the oldest supported starting version is ${s}. Upgrade to a schema at or above that version using an older pg-boss release first.`)}Cd(o.partitionTables||[]);let i=[],r=n.filter(s=>s.previous>=t).sort((s,c)=>s.version-c.version).reduce((s,c)=>{if(s.install=s.install.
concat(c.install),c.async)if(o.inlineAsync)for(let l of c.async)i.push(...Rd(e,l,c.version,o.partitionTables||[]));else{let l=c.async.map(u=>Od(e,u,c.version));s.install=s.install.concat(l)}return s.version=c.version,s},{install:[],version:t});return(0,ye.default)(r.install.length>0,`Version ${t} not found.`),{sql:Qn(e,r.install,r.version,a),concurrent:i}}function vi(e,t,n,a,o={}){let{sql:i,concurrent:r}=Dd(e,t,n,a,o);return r.length?`${i}
${r.join(`;
`)};`:i}var k={26:e=>`
    CREATE OR REPLACE FUNCTION ${e}.create_queue(queue_name text, options jsonb)
    RETURNS VOID AS
    $$
    DECLARE
      tablename varchar := CASE WHEN options->>'partition' = 'true'
                            THEN 'j' || encode(sha224(queue_name::bytea), 'hex')
                            ELSE 'job_common'
                            END;
      queue_created_on timestamptz;
    BEGIN

      WITH q as (
        INSERT INTO ${e}.queue (
          name,
          policy,
          retry_limit,
          retry_delay,
          retry_backoff,
          retry_delay_max,
          expire_seconds,
          retention_seconds,
          deletion_seconds,
          warning_queued,
          dead_letter,
          partition,
          table_name
        )
        VALUES (
          queue_name,
          options->>'policy',
          COALESCE((options->>'retryLimit')::int, 2),
          COALESCE((options->>'retryDelay')::int, 0),
          COALESCE((options->>'retryBackoff')::bool, false),
          (options->>'retryDelayMax')::int,
          COALESCE((options->>'expireInSeconds')::int, 900),
          COALESCE((options->>'retentionSeconds')::int, 1209600),
          COALESCE((options->>'deleteAfterSeconds')::int, 604800),
          COALESCE((options->>'warningQueueSize')::int, 0),
          options->>'deadLetter',
          COALESCE((options->>'partition')::bool, false),
          tablename
        )
        ON CONFLICT DO NOTHING
        RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;

      IF queue_created_on IS NULL OR options->>'partition' IS DISTINCT FROM 'true' THEN
        RETURN;
      END IF;

      EXECUTE format('CREATE TABLE ${e}.%I (LIKE ${e}.job INCLUDING DEFAULTS)', tablename);

      EXECUTE format('ALTER TABLE ${e}.%1$I ADD PRIMARY KEY (name, id)', tablename);
      EXECUTE format('ALTER TABLE ${e}.%1$I ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', tablename);
      EXECUTE format('ALTER TABLE ${e}.%1$I ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', tablename);

      EXECUTE format('CREATE INDEX %1$s_i5 ON ${e}.%1$I (name, start_after) INCLUDE (priority, created_on, id) WHERE state < ''active''', tablename);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i4 ON ${e}.%1$I (name, singleton_on, COALESCE(singleton_key, '''')) WHERE state <> ''cancelled'' AND singleton_on IS NOT NULL', tablename);

      IF options->>'policy' = 'short' THEN
        EXECUTE format('CREATE UNIQUE INDEX %1$s_i1 ON ${e}.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''created'' AND policy = ''short''', tablename);
      ELSIF options->>'policy' = 'singleton' THEN
        EXECUTE format('CREATE UNIQUE INDEX %1$s_i2 ON ${e}.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''active'' AND policy = ''singleton''', tablename);
      ELSIF options->>'policy' = 'stately' THEN
        EXECUTE format('CREATE UNIQUE INDEX %1$s_i3 ON ${e}.%1$I (name, state, COALESCE(singleton_key, '''')) WHERE state <= ''active'' AND policy = ''stately''', tablename);
      ELSIF options->>'policy' = 'exclusive' THEN
        EXECUTE format('CREATE UNIQUE INDEX %1$s_i6 ON ${e}.%1$I (name, COALESCE(singleton_key, '''')) WHERE state <= ''active'' AND policy = ''exclusive''', tablename);
      END IF;

      EXECUTE format('ALTER TABLE ${e}.%I ADD CONSTRAINT cjc CHECK (name=%L)', tablename, queue_name);
      EXECUTE format('ALTER TABLE ${e}.job ATTACH PARTITION ${e}.%I FOR VALUES IN (%L)', tablename, queue_name);
    END;
    $$
    LANGUAGE plpgsql;
  `,27:e=>`
    CREATE OR REPLACE FUNCTION ${e}.create_queue(queue_name text, options jsonb)
    RETURNS VOID AS
    $$
    DECLARE
      tablename varchar := CASE WHEN options->>'partition' = 'true'
                            THEN 'j' || encode(sha224(queue_name::bytea), 'hex')
                            ELSE 'job_common'
                            END;
      queue_created_on timestamptz;
    BEGIN

      WITH q as (
        INSERT INTO ${e}.queue (
          name,
          policy,
          retry_limit,
          retry_delay,
          retry_backoff,
          retry_delay_max,
          expire_seconds,
          retention_seconds,
          deletion_seconds,
          warning_queued,
          dead_letter,
          partition,
          table_name
        )
        VALUES (
          queue_name,
          options->>'policy',
          COALESCE((options->>'retryLimit')::int, 2),
          COALESCE((options->>'retryDelay')::int, 0),
          COALESCE((options->>'retryBackoff')::bool, false),
          (options->>'retryDelayMax')::int,
          COALESCE((options->>'expireInSeconds')::int, 900),
          COALESCE((options->>'retentionSeconds')::int, 1209600),
          COALESCE((options->>'deleteAfterSeconds')::int, 604800),
          COALESCE((options->>'warningQueueSize')::int, 0),
          options->>'deadLetter',
          COALESCE((options->>'partition')::bool, false),
          tablename
        )
        ON CONFLICT DO NOTHING
        RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;

      IF queue_created_on IS NULL OR options->>'partition' IS DISTINCT FROM 'true' THEN
        RETURN;
      END IF;

      EXECUTE format('CREATE TABLE ${e}.%I (LIKE ${e}.job INCLUDING DEFAULTS)', tablename);

      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD PRIMARY KEY (name, id)$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);

      EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i5 ON ${e}.job (name, start_after) INCLUDE (priority, created_on, id) WHERE state < 'active'$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i4 ON ${e}.job (name, singleton_on, COALESCE(singleton_key, '')) WHERE state <> 'cancelled' AND singleton_on IS NOT NULL$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i7 ON ${e}.job (name, group_id) WHERE state = 'active' AND group_id IS NOT NULL$cmd$, tablename);

      IF options->>'policy' = 'short' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i1 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'created' AND policy = 'short'$cmd$, tablename);
      ELSIF options->>'policy' = 'singleton' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i2 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'active' AND policy = 'singleton'$cmd$, tablename);
      ELSIF options->>'policy' = 'stately' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i3 ON ${e}.job (name, state, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'stately'$cmd$, tablename);
      ELSIF options->>'policy' = 'exclusive' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i6 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'exclusive'$cmd$, tablename);
      END IF;

      EXECUTE format('ALTER TABLE ${e}.%I ADD CONSTRAINT cjc CHECK (name=%L)', tablename, queue_name);
      EXECUTE format('ALTER TABLE ${e}.job ATTACH PARTITION ${e}.%I FOR VALUES IN (%L)', tablename, queue_name);
    END;
    $$
    LANGUAGE plpgsql;
  `,28:e=>`
    CREATE OR REPLACE FUNCTION ${e}.create_queue(queue_name text, options jsonb)
    RETURNS VOID AS
    $$
    DECLARE
      tablename varchar := CASE WHEN options->>'partition' = 'true'
                            THEN 'j' || encode(sha224(queue_name::bytea), 'hex')
                            ELSE 'job_common'
                            END;
      queue_created_on timestamptz;
    BEGIN

      WITH q as (
        INSERT INTO ${e}.queue (
          name,
          policy,
          retry_limit,
          retry_delay,
          retry_backoff,
          retry_delay_max,
          expire_seconds,
          retention_seconds,
          deletion_seconds,
          warning_queued,
          dead_letter,
          partition,
          table_name
        )
        VALUES (
          queue_name,
          options->>'policy',
          COALESCE((options->>'retryLimit')::int, 2),
          COALESCE((options->>'retryDelay')::int, 0),
          COALESCE((options->>'retryBackoff')::bool, false),
          (options->>'retryDelayMax')::int,
          COALESCE((options->>'expireInSeconds')::int, 900),
          COALESCE((options->>'retentionSeconds')::int, 1209600),
          COALESCE((options->>'deleteAfterSeconds')::int, 604800),
          COALESCE((options->>'warningQueueSize')::int, 0),
          options->>'deadLetter',
          COALESCE((options->>'partition')::bool, false),
          tablename
        )
        ON CONFLICT DO NOTHING
        RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;

      IF queue_created_on IS NULL OR options->>'partition' IS DISTINCT FROM 'true' THEN
        RETURN;
      END IF;

      EXECUTE format('CREATE TABLE ${e}.%I (LIKE ${e}.job INCLUDING DEFAULTS)', tablename);

      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD PRIMARY KEY (name, id)$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);

      EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i5 ON ${e}.job (name, start_after) INCLUDE (priority, created_on, id) WHERE state < 'active'$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i4 ON ${e}.job (name, singleton_on, COALESCE(singleton_key, '')) WHERE state <> 'cancelled' AND singleton_on IS NOT NULL$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i7 ON ${e}.job (name, group_id) WHERE state = 'active' AND group_id IS NOT NULL$cmd$, tablename);

      IF options->>'policy' = 'short' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i1 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'created' AND policy = 'short'$cmd$, tablename);
      ELSIF options->>'policy' = 'singleton' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i2 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'active' AND policy = 'singleton'$cmd$, tablename);
      ELSIF options->>'policy' = 'stately' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i3 ON ${e}.job (name, state, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'stately'$cmd$, tablename);
      ELSIF options->>'policy' = 'exclusive' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i6 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'exclusive'$cmd$, tablename);
      ELSIF options->>'policy' = 'key_strict_fifo' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i8 ON ${e}.job (name, singleton_key) WHERE state IN ('active', 'retry', 'failed') AND policy = 'key_strict_fifo'$cmd$, tablename);
        EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK (NOT (policy = 'key_strict_fifo' AND singleton_key IS NULL))$cmd$, tablename);
      END IF;

      EXECUTE format('ALTER TABLE ${e}.%I ADD CONSTRAINT cjc CHECK (name=%L)', tablename, queue_name);
      EXECUTE format('ALTER TABLE ${e}.job ATTACH PARTITION ${e}.%I FOR VALUES IN (%L)', tablename, queue_name);
    END;
    $$
    LANGUAGE plpgsql;
  `,30:e=>`
    CREATE OR REPLACE FUNCTION ${e}.create_queue(queue_name text, options jsonb)
    RETURNS VOID AS
    $$
    DECLARE
      tablename varchar := CASE WHEN options->>'partition' = 'true'
                            THEN 'j' || encode(sha224(queue_name::bytea), 'hex')
                            ELSE 'job_common'
                            END;
      queue_created_on timestamptz;
    BEGIN

      WITH q as (
        INSERT INTO ${e}.queue (
          name,
          policy,
          retry_limit,
          retry_delay,
          retry_backoff,
          retry_delay_max,
          expire_seconds,
          retention_seconds,
          deletion_seconds,
          warning_queued,
          dead_letter,
          partition,
          table_name,
          heartbeat_seconds
        )
        VALUES (
          queue_name,
          options->>'policy',
          COALESCE((options->>'retryLimit')::int, 2),
          COALESCE((options->>'retryDelay')::int, 0),
          COALESCE((options->>'retryBackoff')::bool, false),
          (options->>'retryDelayMax')::int,
          COALESCE((options->>'expireInSeconds')::int, 900),
          COALESCE((options->>'retentionSeconds')::int, 1209600),
          COALESCE((options->>'deleteAfterSeconds')::int, 604800),
          COALESCE((options->>'warningQueueSize')::int, 0),
          options->>'deadLetter',
          COALESCE((options->>'partition')::bool, false),
          tablename,
          (options->>'heartbeatSeconds')::int
        )
        ON CONFLICT DO NOTHING
        RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;

      IF queue_created_on IS NULL OR options->>'partition' IS DISTINCT FROM 'true' THEN
        RETURN;
      END IF;

      EXECUTE format('CREATE TABLE ${e}.%I (LIKE ${e}.job INCLUDING DEFAULTS)', tablename);

      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD PRIMARY KEY (name, id)$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);

      EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i5 ON ${e}.job (name, start_after) INCLUDE (priority, created_on, id) WHERE state < 'active'$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i4 ON ${e}.job (name, singleton_on, COALESCE(singleton_key, '')) WHERE state <> 'cancelled' AND singleton_on IS NOT NULL$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i7 ON ${e}.job (name, group_id) WHERE state = 'active' AND group_id IS NOT NULL$cmd$, tablename);

      IF options->>'policy' = 'short' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i1 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'created' AND policy = 'short'$cmd$, tablename);
      ELSIF options->>'policy' = 'singleton' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i2 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'active' AND policy = 'singleton'$cmd$, tablename);
      ELSIF options->>'policy' = 'stately' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i3 ON ${e}.job (name, state, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'stately'$cmd$, tablename);
      ELSIF options->>'policy' = 'exclusive' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i6 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'exclusive'$cmd$, tablename);
      ELSIF options->>'policy' = 'key_strict_fifo' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i8 ON ${e}.job (name, singleton_key) WHERE state IN ('active', 'retry', 'failed') AND policy = 'key_strict_fifo'$cmd$, tablename);
        EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK (NOT (policy = 'key_strict_fifo' AND singleton_key IS NULL))$cmd$, tablename);
      END IF;

      EXECUTE format('ALTER TABLE ${e}.%I ADD CONSTRAINT cjc CHECK (name=%L)', tablename, queue_name);
      EXECUTE format('ALTER TABLE ${e}.job ATTACH PARTITION ${e}.%I FOR VALUES IN (%L)', tablename, queue_name);
    END;
    $$
    LANGUAGE plpgsql;
  `,31:e=>`
    CREATE OR REPLACE FUNCTION ${e}.create_queue(queue_name text, options jsonb)
    RETURNS VOID AS
    $$
    DECLARE
      tablename varchar := CASE WHEN options->>'partition' = 'true'
                            THEN 'j' || encode(sha224(queue_name::bytea), 'hex')
                            ELSE 'job_common'
                            END;
      queue_created_on timestamptz;
    BEGIN

      WITH q as (
        INSERT INTO ${e}.queue (
          name,
          policy,
          retry_limit,
          retry_delay,
          retry_backoff,
          retry_delay_max,
          expire_seconds,
          retention_seconds,
          deletion_seconds,
          warning_queued,
          dead_letter,
          partition,
          table_name,
          heartbeat_seconds
        )
        VALUES (
          queue_name,
          options->>'policy',
          COALESCE((options->>'retryLimit')::int, 2),
          COALESCE((options->>'retryDelay')::int, 0),
          COALESCE((options->>'retryBackoff')::bool, false),
          (options->>'retryDelayMax')::int,
          COALESCE((options->>'expireInSeconds')::int, 900),
          COALESCE((options->>'retentionSeconds')::int, 1209600),
          COALESCE((options->>'deleteAfterSeconds')::int, 604800),
          COALESCE((options->>'warningQueueSize')::int, 0),
          options->>'deadLetter',
          COALESCE((options->>'partition')::bool, false),
          tablename,
          (options->>'heartbeatSeconds')::int
        )
        ON CONFLICT DO NOTHING
        RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;

      IF queue_created_on IS NULL OR options->>'partition' IS DISTINCT FROM 'true' THEN
        RETURN;
      END IF;

      EXECUTE format('CREATE TABLE ${e}.%I (LIKE ${e}.job INCLUDING DEFAULTS)', tablename);

      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD PRIMARY KEY (name, id)$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);

      EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i5 ON ${e}.job (name, start_after) INCLUDE (priority, created_on, id) WHERE state < 'active' AND NOT blocked$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i4 ON ${e}.job (name, singleton_on, COALESCE(singleton_key, '')) WHERE state <> 'cancelled' AND singleton_on IS NOT NULL$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i7 ON ${e}.job (name, group_id) WHERE state = 'active' AND group_id IS NOT NULL$cmd$, tablename);

      IF options->>'policy' = 'short' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i1 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'created' AND policy = 'short'$cmd$, tablename);
      ELSIF options->>'policy' = 'singleton' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i2 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'active' AND policy = 'singleton'$cmd$, tablename);
      ELSIF options->>'policy' = 'stately' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i3 ON ${e}.job (name, state, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'stately'$cmd$, tablename);
      ELSIF options->>'policy' = 'exclusive' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i6 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'exclusive'$cmd$, tablename);
      ELSIF options->>'policy' = 'key_strict_fifo' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i8 ON ${e}.job (name, singleton_key) WHERE state IN ('active', 'retry', 'failed') AND policy = 'key_strict_fifo'$cmd$, tablename);
        EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK (NOT (policy = 'key_strict_fifo' AND singleton_key IS NULL))$cmd$, tablename);
      END IF;

      EXECUTE format('ALTER TABLE ${e}.%I ADD CONSTRAINT cjc CHECK (name=%L)', tablename, queue_name);
      EXECUTE format('ALTER TABLE ${e}.job ATTACH PARTITION ${e}.%I FOR VALUES IN (%L)', tablename, queue_name);
    END;
    $$
    LANGUAGE plpgsql;
  `,32:e=>`
    CREATE OR REPLACE FUNCTION ${e}.create_queue(queue_name text, options jsonb)
    RETURNS VOID AS
    $$
    DECLARE
      tablename varchar := CASE WHEN options->>'partition' = 'true'
                            THEN 'j' || encode(sha224(queue_name::bytea), 'hex')
                            ELSE 'job_common'
                            END;
      queue_created_on timestamptz;
    BEGIN

      WITH q as (
        INSERT INTO ${e}.queue (
          name,
          policy,
          retry_limit,
          retry_delay,
          retry_backoff,
          retry_delay_max,
          expire_seconds,
          retention_seconds,
          deletion_seconds,
          warning_queued,
          dead_letter,
          partition,
          table_name,
          heartbeat_seconds,
          notify
        )
        VALUES (
          queue_name,
          options->>'policy',
          COALESCE((options->>'retryLimit')::int, 2),
          COALESCE((options->>'retryDelay')::int, 0),
          COALESCE((options->>'retryBackoff')::bool, false),
          (options->>'retryDelayMax')::int,
          COALESCE((options->>'expireInSeconds')::int, 900),
          COALESCE((options->>'retentionSeconds')::int, 1209600),
          COALESCE((options->>'deleteAfterSeconds')::int, 604800),
          COALESCE((options->>'warningQueueSize')::int, 0),
          options->>'deadLetter',
          COALESCE((options->>'partition')::bool, false),
          tablename,
          (options->>'heartbeatSeconds')::int,
          COALESCE((options->>'notify')::bool, false)
        )
        ON CONFLICT DO NOTHING
        RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;

      IF queue_created_on IS NULL OR options->>'partition' IS DISTINCT FROM 'true' THEN
        RETURN;
      END IF;

      EXECUTE format('CREATE TABLE ${e}.%I (LIKE ${e}.job INCLUDING DEFAULTS)', tablename);

      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD PRIMARY KEY (name, id)$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);

      EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i5 ON ${e}.job (name, start_after) INCLUDE (priority, created_on, id) WHERE state < 'active' AND NOT blocked$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i4 ON ${e}.job (name, singleton_on, COALESCE(singleton_key, '')) WHERE state <> 'cancelled' AND singleton_on IS NOT NULL$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i7 ON ${e}.job (name, group_id) WHERE state = 'active' AND group_id IS NOT NULL$cmd$, tablename);

      IF options->>'policy' = 'short' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i1 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'created' AND policy = 'short'$cmd$, tablename);
      ELSIF options->>'policy' = 'singleton' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i2 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'active' AND policy = 'singleton'$cmd$, tablename);
      ELSIF options->>'policy' = 'stately' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i3 ON ${e}.job (name, state, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'stately'$cmd$, tablename);
      ELSIF options->>'policy' = 'exclusive' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i6 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'exclusive'$cmd$, tablename);
      ELSIF options->>'policy' = 'key_strict_fifo' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i8 ON ${e}.job (name, singleton_key) WHERE state IN ('active', 'retry', 'failed') AND policy = 'key_strict_fifo'$cmd$, tablename);
        EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK (NOT (policy = 'key_strict_fifo' AND singleton_key IS NULL))$cmd$, tablename);
      END IF;

      EXECUTE format('ALTER TABLE ${e}.%I ADD CONSTRAINT cjc CHECK (name=%L)', tablename, queue_name);
      EXECUTE format('ALTER TABLE ${e}.job ATTACH PARTITION ${e}.%I FOR VALUES IN (%L)', tablename, queue_name);
    END;
    $$
    LANGUAGE plpgsql;
  `,33:e=>`
    CREATE OR REPLACE FUNCTION ${e}.create_queue(queue_name text, options jsonb)
    RETURNS VOID AS
    $$
    DECLARE
      tablename varchar := CASE WHEN options->>'partition' = 'true'
                            THEN 'j' || encode(sha224(queue_name::bytea), 'hex')
                            ELSE 'job_common'
                            END;
      queue_created_on timestamptz;
    BEGIN

      WITH q as (
        INSERT INTO ${e}.queue (
          name,
          policy,
          retry_limit,
          retry_delay,
          retry_backoff,
          retry_delay_max,
          expire_seconds,
          retention_seconds,
          deletion_seconds,
          warning_queued,
          dead_letter,
          partition,
          table_name,
          heartbeat_seconds,
          notify
        )
        VALUES (
          queue_name,
          options->>'policy',
          COALESCE((options->>'retryLimit')::int, 2),
          COALESCE((options->>'retryDelay')::int, 0),
          COALESCE((options->>'retryBackoff')::bool, false),
          (options->>'retryDelayMax')::int,
          COALESCE((options->>'expireInSeconds')::int, 900),
          COALESCE((options->>'retentionSeconds')::int, 1209600),
          COALESCE((options->>'deleteAfterSeconds')::int, 604800),
          COALESCE((options->>'warningQueueSize')::int, 0),
          options->>'deadLetter',
          COALESCE((options->>'partition')::bool, false),
          tablename,
          (options->>'heartbeatSeconds')::int,
          COALESCE((options->>'notify')::bool, false)
        )
        ON CONFLICT DO NOTHING
        RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;

      IF queue_created_on IS NULL OR options->>'partition' IS DISTINCT FROM 'true' THEN
        RETURN;
      END IF;

      EXECUTE format('CREATE TABLE ${e}.%I (LIKE ${e}.job INCLUDING DEFAULTS)', tablename);

      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD PRIMARY KEY (name, id)$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);

      EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i5 ON ${e}.job (name, start_after) WHERE state < 'active' AND NOT blocked$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i4 ON ${e}.job (name, singleton_on, COALESCE(singleton_key, '')) WHERE state <> 'cancelled' AND singleton_on IS NOT NULL$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i7 ON ${e}.job (name, group_id) WHERE state = 'active' AND group_id IS NOT NULL$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i9 ON ${e}.job (name, id) WHERE blocking AND state = 'completed'$cmd$, tablename);

      IF options->>'policy' = 'short' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i1 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'created' AND policy = 'short'$cmd$, tablename);
      ELSIF options->>'policy' = 'singleton' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i2 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'active' AND policy = 'singleton'$cmd$, tablename);
      ELSIF options->>'policy' = 'stately' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i3 ON ${e}.job (name, state, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'stately'$cmd$, tablename);
      ELSIF options->>'policy' = 'exclusive' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i6 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'exclusive'$cmd$, tablename);
      ELSIF options->>'policy' = 'key_strict_fifo' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i8 ON ${e}.job (name, singleton_key) WHERE state IN ('active', 'retry', 'failed') AND policy = 'key_strict_fifo'$cmd$, tablename);
        EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK (NOT (policy = 'key_strict_fifo' AND singleton_key IS NULL))$cmd$, tablename);
      END IF;

      EXECUTE format('ALTER TABLE ${e}.%I ADD CONSTRAINT cjc CHECK (name=%L)', tablename, queue_name);
      EXECUTE format('ALTER TABLE ${e}.job ATTACH PARTITION ${e}.%I FOR VALUES IN (%L)', tablename, queue_name);
    END;
    $$
    LANGUAGE plpgsql;
  `,38:e=>`
    CREATE OR REPLACE FUNCTION ${e}.create_queue(queue_name text, options jsonb)
    RETURNS VOID AS
    $$
    DECLARE
      tablename varchar := CASE WHEN options->>'partition' = 'true'
                            THEN 'j' || encode(sha224(queue_name::bytea), 'hex')
                            ELSE 'job_common'
                            END;
      queue_created_on timestamptz;
    BEGIN

      WITH q as (
        INSERT INTO ${e}.queue (
          name,
          policy,
          retry_limit,
          retry_delay,
          retry_backoff,
          retry_delay_max,
          expire_seconds,
          retention_seconds,
          deletion_seconds,
          warning_queued,
          dead_letter,
          partition,
          table_name,
          heartbeat_seconds,
          notify
        )
        VALUES (
          queue_name,
          options->>'policy',
          COALESCE((options->>'retryLimit')::int, 2),
          COALESCE((options->>'retryDelay')::int, 0),
          COALESCE((options->>'retryBackoff')::bool, false),
          (options->>'retryDelayMax')::int,
          COALESCE((options->>'expireInSeconds')::int, 900),
          COALESCE((options->>'retentionSeconds')::int, 1209600),
          COALESCE((options->>'deleteAfterSeconds')::int, 604800),
          COALESCE((options->>'warningQueueSize')::int, 0),
          options->>'deadLetter',
          COALESCE((options->>'partition')::bool, false),
          tablename,
          (options->>'heartbeatSeconds')::int,
          COALESCE((options->>'notify')::bool, false)
        )
        ON CONFLICT DO NOTHING
        RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;

      IF queue_created_on IS NULL OR options->>'partition' IS DISTINCT FROM 'true' THEN
        RETURN;
      END IF;

      EXECUTE format('CREATE TABLE ${e}.%I (LIKE ${e}.job INCLUDING DEFAULTS)', tablename);

      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD PRIMARY KEY (name, id)$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);

      EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i5 ON ${e}.job (name, start_after) WHERE state < 'active' AND NOT blocked$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i4 ON ${e}.job (name, singleton_on, COALESCE(singleton_key, '')) WHERE state <> 'cancelled' AND singleton_on IS NOT NULL$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i7 ON ${e}.job (name, group_id) WHERE state = 'active' AND group_id IS NOT NULL$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i9 ON ${e}.job (name, id) WHERE blocking AND state = 'completed'$cmd$, tablename);

      IF options->>'policy' = 'short' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i1 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'created' AND policy = 'short'$cmd$, tablename);
      ELSIF options->>'policy' = 'singleton' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i2 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'active' AND policy = 'singleton'$cmd$, tablename);
      ELSIF options->>'policy' = 'stately' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i3 ON ${e}.job (name, state, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'stately'$cmd$, tablename);
      ELSIF options->>'policy' = 'exclusive' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i6 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'exclusive'$cmd$, tablename);
      ELSIF options->>'policy' = 'key_strict_fifo' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i8 ON ${e}.job (name, singleton_key) WHERE state IN ('active', 'retry', 'failed') AND policy = 'key_strict_fifo'$cmd$, tablename);
        EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i10 ON ${e}.job (name, singleton_key, state DESC, created_on, id) INCLUDE (start_after) WHERE state < 'active' AND NOT blocked AND policy = 'key_strict_fifo'$cmd$, tablename);
        EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK (NOT (policy = 'key_strict_fifo' AND singleton_key IS NULL))$cmd$, tablename);
      END IF;

      EXECUTE format('ALTER TABLE ${e}.%I ADD CONSTRAINT cjc CHECK (name=%L)', tablename, queue_name);
      EXECUTE format('ALTER TABLE ${e}.job ATTACH PARTITION ${e}.%I FOR VALUES IN (%L)', tablename, queue_name);
    END;
    $$
    LANGUAGE plpgsql;
  `,40:e=>`
    CREATE OR REPLACE FUNCTION ${e}.create_queue(queue_name text, options jsonb)
    RETURNS VOID AS
    $$
    DECLARE
      tablename varchar := CASE WHEN options->>'partition' = 'true'
                            THEN 'j' || encode(sha224(queue_name::bytea), 'hex')
                            ELSE 'job_common'
                            END;
      queue_created_on timestamptz;
    BEGIN

      WITH q as (
        INSERT INTO ${e}.queue (
          name,
          policy,
          retry_limit,
          retry_delay,
          retry_backoff,
          retry_delay_max,
          expire_seconds,
          retention_seconds,
          deletion_seconds,
          warning_queued,
          dead_letter,
          partition,
          table_name,
          heartbeat_seconds,
          notify
        )
        VALUES (
          queue_name,
          options->>'policy',
          COALESCE((options->>'retryLimit')::int, 2),
          COALESCE((options->>'retryDelay')::int, 0),
          COALESCE((options->>'retryBackoff')::bool, false),
          (options->>'retryDelayMax')::int,
          COALESCE((options->>'expireInSeconds')::int, 900),
          COALESCE((options->>'retentionSeconds')::int, 1209600),
          COALESCE((options->>'deleteAfterSeconds')::int, 604800),
          COALESCE((options->>'warningQueueSize')::int, 0),
          options->>'deadLetter',
          COALESCE((options->>'partition')::bool, false),
          tablename,
          (options->>'heartbeatSeconds')::int,
          COALESCE((options->>'notify')::bool, false)
        )
        ON CONFLICT DO NOTHING
        RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;

      IF queue_created_on IS NULL OR options->>'partition' IS DISTINCT FROM 'true' THEN
        RETURN;
      END IF;

      EXECUTE format('CREATE TABLE ${e}.%I (LIKE ${e}.job INCLUDING DEFAULTS)', tablename);

      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD PRIMARY KEY (name, id)$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);

      EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i11 ON ${e}.job (name, priority DESC, created_on, start_after) WHERE state < 'active' AND NOT blocked$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i4 ON ${e}.job (name, singleton_on, COALESCE(singleton_key, '')) WHERE state <> 'cancelled' AND singleton_on IS NOT NULL$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i7 ON ${e}.job (name, group_id) WHERE state = 'active' AND group_id IS NOT NULL$cmd$, tablename);
      EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i9 ON ${e}.job (name, id) WHERE blocking AND state = 'completed'$cmd$, tablename);

      IF options->>'policy' = 'short' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i1 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'created' AND policy = 'short'$cmd$, tablename);
      ELSIF options->>'policy' = 'singleton' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i2 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'active' AND policy = 'singleton'$cmd$, tablename);
      ELSIF options->>'policy' = 'stately' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i3 ON ${e}.job (name, state, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'stately'$cmd$, tablename);
      ELSIF options->>'policy' = 'exclusive' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i6 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'exclusive'$cmd$, tablename);
      ELSIF options->>'policy' = 'key_strict_fifo' THEN
        EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i8 ON ${e}.job (name, singleton_key) WHERE state IN ('active', 'retry', 'failed') AND policy = 'key_strict_fifo'$cmd$, tablename);
        EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i10 ON ${e}.job (name, singleton_key, state DESC, created_on, id) INCLUDE (start_after) WHERE state < 'active' AND NOT blocked AND policy = 'key_strict_fifo'$cmd$, tablename);
        EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK (NOT (policy = 'key_strict_fifo' AND singleton_key IS NULL))$cmd$, tablename);
      END IF;

      EXECUTE format('ALTER TABLE ${e}.%I ADD CONSTRAINT cjc CHECK (name=%L)', tablename, queue_name);
      EXECUTE format('ALTER TABLE ${e}.job ATTACH PARTITION ${e}.%I FOR VALUES IN (%L)', tablename, queue_name);
    END;
    $$
    LANGUAGE plpgsql;
  `,42:e=>`
    CREATE OR REPLACE FUNCTION ${e}.create_queue(queue_name text, options jsonb)
    RETURNS VOID AS
    $$
    DECLARE
    tablename varchar := CASE WHEN options->>'partition' = 'true'
    THEN 'j' || encode(sha224(queue_name::bytea), 'hex')
    ELSE 'job_common'
    END;
    queue_created_on timestamptz;
    BEGIN

    WITH q as (
    INSERT INTO ${e}.queue (
    name,
    policy,
    retry_limit,
    retry_delay,
    retry_backoff,
    retry_delay_max,
    expire_seconds,
    retention_seconds,
    deletion_seconds,
    warning_queued,
    dead_letter,
    partition,
    table_name,
    heartbeat_seconds,
    notify,
    created_on,
    updated_on
    )
    VALUES (
    queue_name,
    options->>'policy',
    COALESCE((options->>'retryLimit')::int, 2),
    COALESCE((options->>'retryDelay')::int, 0),
    COALESCE((options->>'retryBackoff')::bool, false),
    (options->>'retryDelayMax')::int,
    COALESCE((options->>'expireInSeconds')::int, 900),
    COALESCE((options->>'retentionSeconds')::int, 1209600),
    COALESCE((options->>'deleteAfterSeconds')::int, 604800),
    COALESCE((options->>'warningQueueSize')::int, 0),
    options->>'deadLetter',
    COALESCE((options->>'partition')::bool, false),
    tablename,
    (options->>'heartbeatSeconds')::int,
    COALESCE((options->>'notify')::bool, false),
    ${e}.job_now(),
    ${e}.job_now()
    )
    ON CONFLICT DO NOTHING
    RETURNING created_on
    )
    SELECT created_on into queue_created_on from q;

    IF queue_created_on IS NULL OR options->>'partition' IS DISTINCT FROM 'true' THEN
    RETURN;
    END IF;

    EXECUTE format('CREATE TABLE ${e}.%I (LIKE ${e}.job INCLUDING DEFAULTS)', tablename);

    EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD PRIMARY KEY (name, id)$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);

    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i11 ON ${e}.job (name, priority DESC, created_on, start_after) WHERE state < 'active' AND NOT blocked$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i4 ON ${e}.job (name, singleton_on, COALESCE(singleton_key, '')) WHERE state <> 'cancelled' AND singleton_on IS NOT NULL$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i7 ON ${e}.job (name, group_id) WHERE state = 'active' AND group_id IS NOT NULL$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i9 ON ${e}.job (name, id) WHERE blocking AND state = 'completed'$cmd$, tablename);

    IF options->>'policy' = 'short' THEN
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i1 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'created' AND policy = 'short'$cmd$, tablename);
    ELSIF options->>'policy' = 'singleton' THEN
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i2 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'active' AND policy = 'singleton'$cmd$, tablename);
    ELSIF options->>'policy' = 'stately' THEN
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i3 ON ${e}.job (name, state, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'stately'$cmd$, tablename);
    ELSIF options->>'policy' = 'exclusive' THEN
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i6 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'exclusive'$cmd$, tablename);
    ELSIF options->>'policy' = 'key_strict_fifo' THEN
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i8 ON ${e}.job (name, singleton_key) WHERE state IN ('active', 'retry', 'failed') AND policy = 'key_strict_fifo'$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i10 ON ${e}.job (name, singleton_key, state DESC, created_on, id) INCLUDE (start_after) WHERE state < 'active' AND NOT blocked AND policy = 'key_strict_fifo'$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK (NOT (policy = 'key_strict_fifo' AND singleton_key IS NULL))$cmd$, tablename);
    END IF;

    EXECUTE format('ALTER TABLE ${e}.%I ADD CONSTRAINT cjc CHECK (name=%L)', tablename, queue_name);
    EXECUTE format('ALTER TABLE ${e}.job ATTACH PARTITION ${e}.%I FOR VALUES IN (%L)', tablename, queue_name);
    END;
    $$
    LANGUAGE plpgsql;
  `,43:e=>`
    CREATE OR REPLACE FUNCTION ${e}.create_queue(queue_name text, options jsonb)
    RETURNS VOID AS
    $$
    DECLARE
    tablename varchar := CASE WHEN options->>'partition' = 'true'
    THEN 'j' || encode(sha224(queue_name::bytea), 'hex')
    ELSE 'job_common'
    END;
    queue_created_on timestamptz;
    BEGIN

    WITH q as (
    INSERT INTO ${e}.queue (
    name,
    policy,
    retry_limit,
    retry_delay,
    retry_backoff,
    retry_delay_max,
    expire_seconds,
    retention_seconds,
    deletion_seconds,
    warning_queued,
    dead_letter,
    partition,
    table_name,
    heartbeat_seconds,
    notify,
    created_on,
    updated_on
    )
    VALUES (
    queue_name,
    options->>'policy',
    COALESCE((options->>'retryLimit')::int, 2),
    COALESCE((options->>'retryDelay')::int, 0),
    COALESCE((options->>'retryBackoff')::bool, false),
    (options->>'retryDelayMax')::int,
    COALESCE((options->>'expireInSeconds')::int, 900),
    COALESCE((options->>'retentionSeconds')::int, 1209600),
    COALESCE((options->>'deleteAfterSeconds')::int, 604800),
    COALESCE((options->>'warningQueueSize')::int, 0),
    options->>'deadLetter',
    COALESCE((options->>'partition')::bool, false),
    tablename,
    (options->>'heartbeatSeconds')::int,
    COALESCE((options->>'notify')::bool, false),
    ${e}.job_now(),
    ${e}.job_now()
    )
    ON CONFLICT DO NOTHING
    RETURNING created_on
    )
    SELECT created_on into queue_created_on from q;

    IF queue_created_on IS NULL OR options->>'partition' IS DISTINCT FROM 'true' THEN
    RETURN;
    END IF;

    EXECUTE format('CREATE TABLE ${e}.%I (LIKE ${e}.job INCLUDING DEFAULTS)', tablename);

    EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD PRIMARY KEY (name, id)$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);

    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i11 ON ${e}.job (name, priority DESC, created_on, start_after) WHERE state < 'active' AND NOT blocked$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i4 ON ${e}.job (name, singleton_on, COALESCE(singleton_key, '')) WHERE state <> 'cancelled' AND singleton_on IS NOT NULL$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i7 ON ${e}.job (name, group_id) WHERE state = 'active' AND group_id IS NOT NULL$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i9 ON ${e}.job (name, id) WHERE blocking AND state = 'completed'$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i12 ON ${e}.job (source_root_id) WHERE source_root_id IS NOT NULL$cmd$, tablename);

    IF options->>'policy' = 'short' THEN
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i1 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'created' AND policy = 'short'$cmd$, tablename);
    ELSIF options->>'policy' = 'singleton' THEN
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i2 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'active' AND policy = 'singleton'$cmd$, tablename);
    ELSIF options->>'policy' = 'stately' THEN
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i3 ON ${e}.job (name, state, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'stately'$cmd$, tablename);
    ELSIF options->>'policy' = 'exclusive' THEN
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i6 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'exclusive'$cmd$, tablename);
    ELSIF options->>'policy' = 'key_strict_fifo' THEN
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i8 ON ${e}.job (name, singleton_key) WHERE state IN ('active', 'retry', 'failed') AND policy = 'key_strict_fifo'$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i10 ON ${e}.job (name, singleton_key, state DESC, created_on, id) INCLUDE (start_after) WHERE state < 'active' AND NOT blocked AND policy = 'key_strict_fifo'$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK (NOT (policy = 'key_strict_fifo' AND singleton_key IS NULL))$cmd$, tablename);
    END IF;

    EXECUTE format('ALTER TABLE ${e}.%I ADD CONSTRAINT cjc CHECK (name=%L)', tablename, queue_name);
    EXECUTE format('ALTER TABLE ${e}.job ATTACH PARTITION ${e}.%I FOR VALUES IN (%L)', tablename, queue_name);
    END;
    $$
    LANGUAGE plpgsql;
  `,45:e=>`
    CREATE OR REPLACE FUNCTION ${e}.create_queue(queue_name text, options jsonb)
    RETURNS VOID AS
    $$
    DECLARE
    tablename varchar := CASE WHEN options->>'partition' = 'true'
    THEN 'j' || encode(sha224(queue_name::bytea), 'hex')
    ELSE 'job_common'
    END;
    queue_created_on timestamptz;
    BEGIN

    WITH q as (
    INSERT INTO ${e}.queue (
    name,
    policy,
    retry_limit,
    retry_delay,
    retry_backoff,
    retry_delay_max,
    expire_seconds,
    retention_seconds,
    deletion_seconds,
    warning_queued,
    dead_letter,
    partition,
    table_name,
    heartbeat_seconds,
    notify,
    created_on,
    updated_on
    )
    VALUES (
    queue_name,
    options->>'policy',
    COALESCE((options->>'retryLimit')::int, 2),
    COALESCE((options->>'retryDelay')::int, 0),
    COALESCE((options->>'retryBackoff')::bool, false),
    (options->>'retryDelayMax')::int,
    COALESCE((options->>'expireInSeconds')::int, 900),
    COALESCE((options->>'retentionSeconds')::int, 1209600),
    COALESCE((options->>'deleteAfterSeconds')::int, 604800),
    COALESCE((options->>'warningQueueSize')::int, 0),
    options->>'deadLetter',
    COALESCE((options->>'partition')::bool, false),
    tablename,
    (options->>'heartbeatSeconds')::int,
    COALESCE((options->>'notify')::bool, false),
    ${e}.job_now(),
    ${e}.job_now()
    )
    ON CONFLICT DO NOTHING
    RETURNING created_on
    )
    SELECT created_on into queue_created_on from q;

    IF queue_created_on IS NULL OR options->>'partition' IS DISTINCT FROM 'true' THEN
    RETURN;
    END IF;

    EXECUTE format('CREATE TABLE ${e}.%I (LIKE ${e}.job INCLUDING DEFAULTS)', tablename);

    EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD PRIMARY KEY (name, id)$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);

    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i11 ON ${e}.job (name, priority DESC, created_on, start_after) WHERE state < 'active' AND NOT blocked$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i4 ON ${e}.job (name, singleton_on, COALESCE(singleton_key, '')) WHERE state <> 'cancelled' AND singleton_on IS NOT NULL$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i7 ON ${e}.job (name, group_id) WHERE state = 'active' AND group_id IS NOT NULL$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i9 ON ${e}.job (name, id) WHERE blocking AND state = 'completed'$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i12 ON ${e}.job (source_root_id) WHERE source_root_id IS NOT NULL$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i13 ON ${e}.job (name, singleton_key) WHERE state = 'created' AND upsert_by_key$cmd$, tablename);

    IF options->>'policy' = 'short' THEN
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i1 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'created' AND policy = 'short'$cmd$, tablename);
    ELSIF options->>'policy' = 'singleton' THEN
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i2 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'active' AND policy = 'singleton'$cmd$, tablename);
    ELSIF options->>'policy' = 'stately' THEN
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i3 ON ${e}.job (name, state, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'stately'$cmd$, tablename);
    ELSIF options->>'policy' = 'exclusive' THEN
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i6 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'exclusive'$cmd$, tablename);
    ELSIF options->>'policy' = 'key_strict_fifo' THEN
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i8 ON ${e}.job (name, singleton_key) WHERE state IN ('active', 'retry', 'failed') AND policy = 'key_strict_fifo'$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i10 ON ${e}.job (name, singleton_key, state DESC, created_on, id) INCLUDE (start_after) WHERE state < 'active' AND NOT blocked AND policy = 'key_strict_fifo'$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK (NOT (policy = 'key_strict_fifo' AND singleton_key IS NULL))$cmd$, tablename);
    END IF;

    EXECUTE format('ALTER TABLE ${e}.%I ADD CONSTRAINT cjc CHECK (name=%L)', tablename, queue_name);
    EXECUTE format('ALTER TABLE ${e}.job ATTACH PARTITION ${e}.%I FOR VALUES IN (%L)', tablename, queue_name);
    END;
    $$
    LANGUAGE plpgsql;
  `,46:e=>`
    CREATE OR REPLACE FUNCTION ${e}.create_queue(queue_name text, options jsonb)
    RETURNS VOID AS
    $$
    DECLARE
    tablename varchar := CASE WHEN options->>'partition' = 'true'
    THEN 'j' || encode(sha224(queue_name::bytea), 'hex')
    ELSE 'job_common'
    END;
    queue_created_on timestamptz;
    BEGIN

    WITH q as (
    INSERT INTO ${e}.queue (
    name,
    policy,
    retry_limit,
    retry_delay,
    retry_backoff,
    retry_delay_max,
    expire_seconds,
    retention_seconds,
    deletion_seconds,
    warning_queued,
    dead_letter,
    partition,
    table_name,
    heartbeat_seconds,
    notify,
    created_on,
    updated_on
    )
    VALUES (
    queue_name,
    options->>'policy',
    COALESCE((options->>'retryLimit')::int, 2),
    COALESCE((options->>'retryDelay')::int, 0),
    COALESCE((options->>'retryBackoff')::bool, false),
    (options->>'retryDelayMax')::int,
    COALESCE((options->>'expireInSeconds')::int, 900),
    COALESCE((options->>'retentionSeconds')::int, 1209600),
    COALESCE((options->>'deleteAfterSeconds')::int, 604800),
    COALESCE((options->>'warningQueueSize')::int, 0),
    options->>'deadLetter',
    COALESCE((options->>'partition')::bool, false),
    tablename,
    (options->>'heartbeatSeconds')::int,
    COALESCE((options->>'notify')::bool, false),
    ${e}.job_now(),
    ${e}.job_now()
    )
    ON CONFLICT DO NOTHING
    RETURNING created_on
    )
    SELECT created_on into queue_created_on from q;

    IF queue_created_on IS NULL OR options->>'partition' IS DISTINCT FROM 'true' THEN
    RETURN;
    END IF;

    EXECUTE format('CREATE TABLE ${e}.%I (LIKE ${e}.job INCLUDING DEFAULTS)', tablename);

    EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD PRIMARY KEY (name, id)$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES ${e}.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);

    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i11 ON ${e}.job (name, priority DESC, created_on, start_after) WHERE state < 'active' AND NOT blocked$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i4 ON ${e}.job (name, singleton_on, COALESCE(singleton_key, '')) WHERE state <> 'cancelled' AND singleton_on IS NOT NULL$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i7 ON ${e}.job (name, group_id) WHERE state = 'active' AND group_id IS NOT NULL$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i9 ON ${e}.job (name, id) WHERE blocking AND state = 'completed'$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i12 ON ${e}.job (source_root_id) WHERE source_root_id IS NOT NULL$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i13 ON ${e}.job (name, singleton_key) WHERE state = 'created' AND upsert_by_key$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i14 ON ${e}.job (name, state, blocked, start_after) WHERE state IN ('created', 'retry', 'active', 'failed')$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i15 ON ${e}.job (name, created_on)$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i16 ON ${e}.job (name, completed_on) WHERE completed_on IS NOT NULL$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i17 ON ${e}.job (name, singleton_key, created_on) WHERE state < 'active' AND singleton_key IS NOT NULL$cmd$, tablename);

    IF options->>'policy' = 'short' THEN
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i1 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'created' AND policy = 'short'$cmd$, tablename);
    ELSIF options->>'policy' = 'singleton' THEN
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i2 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state = 'active' AND policy = 'singleton'$cmd$, tablename);
    ELSIF options->>'policy' = 'stately' THEN
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i3 ON ${e}.job (name, state, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'stately'$cmd$, tablename);
    ELSIF options->>'policy' = 'exclusive' THEN
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i6 ON ${e}.job (name, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'exclusive'$cmd$, tablename);
    ELSIF options->>'policy' = 'key_strict_fifo' THEN
    EXECUTE ${e}.job_table_format($cmd$CREATE UNIQUE INDEX job_i8 ON ${e}.job (name, singleton_key) WHERE state IN ('active', 'retry', 'failed') AND policy = 'key_strict_fifo'$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$CREATE INDEX job_i10 ON ${e}.job (name, singleton_key, state DESC, created_on, id) INCLUDE (start_after) WHERE state < 'active' AND NOT blocked AND policy = 'key_strict_fifo'$cmd$, tablename);
    EXECUTE ${e}.job_table_format($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK (NOT (policy = 'key_strict_fifo' AND singleton_key IS NULL))$cmd$, tablename);
    END IF;

    EXECUTE format('ALTER TABLE ${e}.%I ADD CONSTRAINT cjc CHECK (name=%L)', tablename, queue_name);
    EXECUTE format('ALTER TABLE ${e}.job ATTACH PARTITION ${e}.%I FOR VALUES IN (%L)', tablename, queue_name);
    END;
    $$
    LANGUAGE plpgsql;
  `},xi={41:e=>`
    CREATE OR REPLACE FUNCTION ${e}.create_queue(queue_name text, options jsonb)
    RETURNS VOID AS
    $$
    BEGIN
    INSERT INTO ${e}.queue (
    name,
    policy,
    retry_limit,
    retry_delay,
    retry_backoff,
    retry_delay_max,
    expire_seconds,
    retention_seconds,
    deletion_seconds,
    warning_queued,
    dead_letter,
    partition,
    table_name,
    heartbeat_seconds
    )
    VALUES (
    queue_name,
    options->>'policy',
    COALESCE((options->>'retryLimit')::int, 2),
    COALESCE((options->>'retryDelay')::int, 0),
    COALESCE((options->>'retryBackoff')::bool, false),
    (options->>'retryDelayMax')::int,
    COALESCE((options->>'expireInSeconds')::int, 900),
    COALESCE((options->>'retentionSeconds')::int, 1209600),
    COALESCE((options->>'deleteAfterSeconds')::int, 604800),
    COALESCE((options->>'warningQueueSize')::int, 0),
    options->>'deadLetter',
    false,
    'job',
    (options->>'heartbeatSeconds')::int
    )
    ON CONFLICT DO NOTHING;
    END;
    $$
    LANGUAGE plpgsql;
  `,42:e=>`
    CREATE OR REPLACE FUNCTION ${e}.create_queue(queue_name text, options jsonb)
    RETURNS VOID AS
    $$
    BEGIN
    INSERT INTO ${e}.queue (
    name,
    policy,
    retry_limit,
    retry_delay,
    retry_backoff,
    retry_delay_max,
    expire_seconds,
    retention_seconds,
    deletion_seconds,
    warning_queued,
    dead_letter,
    partition,
    table_name,
    heartbeat_seconds,
    created_on,
    updated_on
    )
    VALUES (
    queue_name,
    options->>'policy',
    COALESCE((options->>'retryLimit')::int, 2),
    COALESCE((options->>'retryDelay')::int, 0),
    COALESCE((options->>'retryBackoff')::bool, false),
    (options->>'retryDelayMax')::int,
    COALESCE((options->>'expireInSeconds')::int, 900),
    COALESCE((options->>'retentionSeconds')::int, 1209600),
    COALESCE((options->>'deleteAfterSeconds')::int, 604800),
    COALESCE((options->>'warningQueueSize')::int, 0),
    options->>'deadLetter',
    false,
    'job',
    (options->>'heartbeatSeconds')::int,
    ${e}.job_now(),
    ${e}.job_now()
    )
    ON CONFLICT DO NOTHING;
    END;
    $$
    LANGUAGE plpgsql;
  `},ki={35:(e,t)=>t?`
      CREATE TABLE ${e}.queue_stats (
        id uuid NOT NULL DEFAULT gen_random_uuid(),
        name text NOT NULL,
        deferred_count int NOT NULL DEFAULT 0,
        queued_count   int NOT NULL DEFAULT 0,
        ready_count    int NOT NULL DEFAULT 0,
        active_count   int NOT NULL DEFAULT 0,
        failed_count   int NOT NULL DEFAULT 0,
        total_count    int NOT NULL DEFAULT 0,
        captured_on timestamptz NOT NULL DEFAULT now(),
        PRIMARY KEY (id)
      )
    `:`
    CREATE TABLE ${e}.queue_stats (
      id uuid NOT NULL DEFAULT gen_random_uuid(),
      name text NOT NULL,
      deferred_count int NOT NULL DEFAULT 0,
      queued_count   int NOT NULL DEFAULT 0,
      ready_count    int NOT NULL DEFAULT 0,
      active_count   int NOT NULL DEFAULT 0,
      failed_count   int NOT NULL DEFAULT 0,
      total_count    int NOT NULL DEFAULT 0,
      captured_on timestamptz NOT NULL DEFAULT now(),
      PRIMARY KEY (id, captured_on)
    ) PARTITION BY RANGE (captured_on)
  `},qi={35:(e,t)=>{let n="(name, captured_on DESC)";return t?`CREATE INDEX queue_stats_i1 ON ${e}.queue_stats ${n}`:`CREATE INDEX queue_stats_i1 ON ${e}.queue_stats ${n} INCLUDE (deferred_count, queued_count, ready_count, active_count, failed_count, total_count)`}},jd={35:e=>`
    DO $$
    DECLARE
      d date;
      i int;
      part_name text;
    BEGIN
      FOR i IN 0..1 LOOP
        d := (now() AT TIME ZONE 'UTC')::date + i;
        part_name := 'queue_stats_' || to_char(d, 'YYYYMMDD');
        IF NOT EXISTS (
          SELECT 1 FROM pg_class c
          JOIN pg_namespace n ON n.oid = c.relnamespace
          WHERE n.nspname = '${W(e)}' AND c.relname = part_name
        ) THEN
          EXECUTE format(
            'CREATE TABLE ${e}.%I PARTITION OF ${e}.queue_stats FOR VALUES FROM (%L) TO (%L)',
            part_name,
            to_char(d, 'YYYY-MM-DD') || ' 00:00:00+00',
            to_char(d + 1, 'YYYY-MM-DD') || ' 00:00:00+00'
          );
        END IF;
      END LOOP;
    END;
    $$
  `},Fi={36:e=>`
    CREATE OR REPLACE FUNCTION ${e}.job_table_format(command text, table_name text)
    RETURNS text AS
    $$
      SELECT format(
        replace(
          replace(command, '.job', '.%1$I'),
          'job_i', '%1$s_i'
        ),
        table_name
      );
    $$
    LANGUAGE sql IMMUTABLE;
  `,37:e=>`
    CREATE OR REPLACE FUNCTION ${e}.job_table_format(command text, table_name text)
    RETURNS text AS
    $$
      SELECT format(
        regexp_replace(
          regexp_replace(command, '\\.job\\y', '.%1$I', 'g'),
          '\\yjob_i(\\d+)', '%1$s_i\\1', 'g'
        ),
        table_name
      );
    $$
    LANGUAGE sql IMMUTABLE;
  `};function Kn(e){return At(e.schema,e.noTablePartitioning,e.noCoveringIndexes,e.noAddColumnBackfill)}function At(e,t=!1,n=!1,a=!1){return[{release:"11.1.0",version:26,previous:25,install:[k[26](e),`CREATE UNIQUE INDEX job_i6 ON ${e}.job_common (name, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'exclusive'`],uninstall:[`DROP INDEX ${e}.job_i6`]},{release:"12.6.0",version:27,previous:26,install:[`ALTER TABLE ${e}.version ADD COLUMN IF NOT EXISTS bam_on timestamp with time \
zone`,`
        CREATE TABLE IF NOT EXISTS ${e}.bam (
          id uuid PRIMARY KEY default gen_random_uuid(),
          name text NOT NULL,
          version int NOT NULL,
          status text NOT NULL DEFAULT 'pending',
          queue text,
          table_name text NOT NULL,
          command text NOT NULL,
          error text,
          created_on timestamp with time zone NOT NULL DEFAULT now(),
          started_on timestamp with time zone,
          completed_on timestamp with time zone
        )
        `,`CREATE FUNCTION ${e}.job_table_format(command text, table_name text)
          RETURNS text AS
          $$
            SELECT format(
              replace(
                replace(command, '.job', '.%1$I'),
                'job_i', '%1$s_i'
              ),
              table_name
            );
          $$
          LANGUAGE sql IMMUTABLE;
        `,`
        CREATE OR REPLACE FUNCTION ${e}.job_table_run_async(command_name text, version int, command text, tbl_name text DEFAULT NULL, queue_name text DEFAULT NULL)
        RETURNS VOID AS
        $$
        BEGIN
          IF queue_name IS NOT NULL THEN
            SELECT table_name INTO tbl_name FROM ${e}.queue WHERE name = queue_name;
          END IF;

          IF tbl_name IS NOT NULL THEN
            INSERT INTO ${e}.bam (name, version, status, queue, table_name, command)
            VALUES (
              command_name,
              version,
              'pending',
              queue_name,
              tbl_name,
              ${e}.job_table_format(command, tbl_name)
            );
            RETURN;
          END IF;

          INSERT INTO ${e}.bam (name, version, status, queue, table_name, command)
          SELECT
            command_name,
            version,
            'pending',
            NULL,
            'job_common',
            ${e}.job_table_format(command, 'job_common')
          UNION ALL
          SELECT
            command_name,
            version,
            'pending',
            queue.name,
            queue.table_name,
            ${e}.job_table_format(command, queue.table_name)
          FROM ${e}.queue
          WHERE partition = true;
        END;
        $$
        LANGUAGE plpgsql;
        `,`
        CREATE OR REPLACE FUNCTION ${e}.job_table_run(command text, tbl_name text DEFAULT NULL, queue_name text DEFAULT NULL)
        RETURNS VOID AS
        $$
        DECLARE
          tbl RECORD;
        BEGIN
          IF queue_name IS NOT NULL THEN
            SELECT table_name INTO tbl_name FROM ${e}.queue WHERE name = queue_name;
          END IF;

          IF tbl_name IS NOT NULL THEN
            EXECUTE ${e}.job_table_format(command, tbl_name);
            RETURN;
          END IF;

          EXECUTE ${e}.job_table_format(command, 'job_common');

          FOR tbl IN SELECT table_name FROM ${e}.queue WHERE partition = true
          LOOP
            EXECUTE ${e}.job_table_format(command, tbl.table_name);
          END LOOP;
        END;
        $$
        LANGUAGE plpgsql;
        `,`ALTER TABLE ${e}.job ADD COLUMN IF NOT EXISTS group_id text`,`ALTER TABLE ${e}.job ADD COLUMN IF NOT EXISTS group_tier text`,k[27](e),`ALTER INDEX IF EXISTS ${e}.job_i1 RENAME TO job_common_i1`,`ALTER INDEX IF EXISTS ${e}.job_i2 RENAME TO job_common_i2`,`ALTER INDEX IF EXISTS ${e}.job_i3 RENAME TO job_common_i3`,`ALTER INDEX IF EXISTS ${e}.job_i4 RENAME TO job_common_i4`,`ALTER INDEX IF EXISTS ${e}.job_i5 RENAME TO job_common_i5`,`ALTER INDEX IF EXISTS ${e}.job_i6 RENAME TO job_common\
_i6`,`ALTER INDEX IF EXISTS ${e}.job_i7 RENAME TO job_common_i7`],async:[`SELECT ${e}.job_table_run_async(
          'group_concurency_index',
          $VERSION$,
          $$
          CREATE INDEX CONCURRENTLY IF NOT EXISTS job_i7 ON ${e}.job (name, group_id) WHERE state = 'active' AND group_id IS NOT NULL
          $$
        )`],uninstall:[`ALTER INDEX ${e}.job_common_i6 RENAME TO job_i6`,`ALTER INDEX ${e}.job_common_i5 RENAME TO job_i5`,`ALTER INDEX ${e}.job_common_i4 RENAME TO job_i4`,`ALTER INDEX ${e}.job_common_i3 RENAME TO job_i3`,`ALTER INDEX ${e}.job_common_i2 RENAME TO job_i2`,`ALTER INDEX ${e}.job_common_i1 RENAME TO job_i1`,`SELECT ${e}.job_table_run('DROP INDEX IF EXISTS ${e}.job_i7')`,k[26](e),`DROP FUNCTION ${e}.job_table_run(text, text, text)`,`DROP FUNCTION ${e}.job_table_run_async(text, int, \
text, text, text)`,`DROP FUNCTION ${e}.job_table_format(text, text)`,`DROP TABLE ${e}.bam`,`ALTER TABLE ${e}.version DROP COLUMN bam_on`,`ALTER TABLE ${e}.job DROP COLUMN group_tier`,`ALTER TABLE ${e}.job DROP COLUMN group_id`]},{release:"12.10.0",version:28,previous:27,install:[`SELECT ${e}.job_table_run($cmd$ALTER TABLE ${e}.job ADD CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK (NOT (policy = 'key_strict_fifo' AND singleton_key IS NULL))$cmd$, 'job_common')`,k[28](e)],async:[`SELECT\
 ${e}.job_table_run_async(
          'key_strict_fifo_index',
          $VERSION$,
          $$
          CREATE UNIQUE INDEX CONCURRENTLY IF NOT EXISTS job_i8 ON ${e}.job (name, singleton_key) WHERE state IN ('active', 'retry', 'failed') AND policy = 'key_strict_fifo'
          $$
        , 'job_common')`],uninstall:[`SELECT ${e}.job_table_run('DROP INDEX IF EXISTS ${e}.job_i8')`,`SELECT ${e}.job_table_run('ALTER TABLE ${e}.job DROP CONSTRAINT IF EXISTS job_key_strict_fifo_singleton_key_check')`,k[27](e)]},{release:"12.11.0",version:29,previous:28,install:[`CREATE TABLE ${e}.warning (
          id uuid PRIMARY KEY default gen_random_uuid(),
          type text NOT NULL,
          message text NOT NULL,
          data jsonb,
          created_on timestamp with time zone NOT NULL DEFAULT now()
        )`,`CREATE INDEX warning_i1 ON ${e}.warning (created_on DESC)`],uninstall:[`DROP INDEX ${e}.warning_i1`,`DROP TABLE ${e}.warning`]},{release:"12.12.0",version:30,previous:29,install:[`ALTER TABLE ${e}.job ADD COLUMN heartbeat_on timestamp with time zone`,`ALTER TABLE ${e}.job ADD COLUMN heartbeat_seconds int`,`ALTER TABLE ${e}.queue ADD COLUMN heartbeat_seconds int`,k[30](e)],uninstall:[k[28](e),`ALTER TABLE ${e}.queue DROP COLUMN heartbeat_seconds`,`ALTER TABLE ${e}.job DROP COLUMN hear\
tbeat_seconds`,`ALTER TABLE ${e}.job DROP COLUMN heartbeat_on`]},{release:"12.19.0",version:31,previous:30,install:[`ALTER TABLE ${e}.job ADD COLUMN blocked boolean NOT NULL DEFAULT false`,`ALTER TABLE ${e}.job ADD COLUMN blocking boolean NOT NULL DEFAULT false`,`ALTER TABLE ${e}.job ADD COLUMN pending_dependencies int NOT NULL DEFAULT 0`,`
        CREATE TABLE IF NOT EXISTS ${e}.job_dependency (
          child_name text NOT NULL,
          child_id uuid NOT NULL,
          parent_name text NOT NULL,
          parent_id uuid NOT NULL,
          PRIMARY KEY (child_name, child_id, parent_name, parent_id)
        )
        `,`CREATE INDEX IF NOT EXISTS job_dep_parent_idx ON ${e}.job_dependency (parent_name, parent_id)`,k[31](e)],uninstall:[`DROP INDEX IF EXISTS ${e}.job_dep_parent_idx`,`DROP TABLE IF EXISTS ${e}.job_dependency`,k[30](e),`SELECT ${e}.job_table_run($cmd$DROP INDEX IF EXISTS ${e}.job_i5$cmd$)`,`SELECT ${e}.job_table_run($cmd$CREATE INDEX job_i5 ON ${e}.job (name, start_after) INCLUDE (priority, created_on, id) WHERE state < 'active'$cmd$)`,`ALTER TABLE ${e}.job DROP COLUMN pending_dependencie\
s`,`ALTER TABLE ${e}.job DROP COLUMN blocking`,`ALTER TABLE ${e}.job DROP COLUMN blocked`]},{release:"12.21.0",version:32,previous:31,install:[`ALTER TABLE ${e}.queue ADD COLUMN notify boolean NOT NULL DEFAULT false`,k[32](e),`ALTER TABLE ${e}.queue ADD COLUMN failed_count int NOT NULL DEFAULT 0`,`ALTER TABLE ${e}.queue ADD COLUMN ready_count int NOT NULL DEFAULT 0`],uninstall:[`ALTER TABLE ${e}.queue DROP COLUMN ready_count`,`ALTER TABLE ${e}.queue DROP COLUMN failed_count`,k[31](e),`ALTER TABL\
E ${e}.queue DROP COLUMN notify`]},{release:"12.22.0",version:33,previous:32,install:[`ALTER TABLE ${e}.version ADD COLUMN IF NOT EXISTS flow_on timestamp with time zone`,`ALTER TABLE ${e}.bam ALTER COLUMN created_on SET DEFAULT clock_timestamp()`,k[33](e)],async:[`SELECT ${e}.job_table_run_async(
          'flow_resolver_index',
          $VERSION$,
          $$
          CREATE INDEX CONCURRENTLY IF NOT EXISTS job_i9 ON ${e}.job (name, id) WHERE blocking AND state = 'completed'
          $$
        )`,`SELECT ${e}.job_table_run_async(
          'fetch_index_drop',
          $VERSION$,
          $$
          DROP INDEX CONCURRENTLY IF EXISTS ${e}.job_i5
          $$
        )`,`SELECT ${e}.job_table_run_async(
          'fetch_index',
          $VERSION$,
          $$
          CREATE INDEX CONCURRENTLY IF NOT EXISTS job_i5 ON ${e}.job (name, start_after) WHERE state < 'active' AND NOT blocked
          $$
        )`],uninstall:[k[32](e),`SELECT ${e}.job_table_run($cmd$DROP INDEX IF EXISTS ${e}.job_i5$cmd$)`,`SELECT ${e}.job_table_run($cmd$CREATE INDEX job_i5 ON ${e}.job (name, start_after) INCLUDE (priority, created_on, id) WHERE state < 'active' AND NOT blocked$cmd$)`,`SELECT ${e}.job_table_run($cmd$DROP INDEX IF EXISTS ${e}.job_i9$cmd$)`,`ALTER TABLE ${e}.version DROP COLUMN flow_on`]},{release:"12.23.0",version:34,previous:33,install:[`ALTER TABLE ${e}.job ADD COLUMN IF NOT EXISTS source_name \
text`,`ALTER TABLE ${e}.job ADD COLUMN IF NOT EXISTS source_id uuid`,`ALTER TABLE ${e}.job ADD COLUMN IF NOT EXISTS source_created_on timestamp with time zone`,`ALTER TABLE ${e}.job ADD COLUMN IF NOT EXISTS source_retry_count int`],uninstall:[`ALTER TABLE ${e}.job DROP COLUMN source_name`,`ALTER TABLE ${e}.job DROP COLUMN source_id`,`ALTER TABLE ${e}.job DROP COLUMN source_created_on`,`ALTER TABLE ${e}.job DROP COLUMN source_retry_count`]},{release:"12.24.0",version:35,previous:34,install:[...t?
[ki[35](e,!0),qi[35](e,n)]:[ki[35](e,!1),qi[35](e,n),jd[35](e)],`ALTER TABLE ${e}.queue ADD COLUMN ready_history int[] NOT NULL DEFAULT '{}'`],uninstall:[`ALTER TABLE ${e}.queue DROP COLUMN ready_history`,`DROP TABLE IF EXISTS ${e}.queue_stats`]},{release:"12.24.1",version:36,previous:35,install:[`ALTER TABLE ${e}.bam ALTER COLUMN created_on SET DEFAULT clock_timestamp()`],uninstall:[]},{release:"12.26.0",version:37,previous:36,install:t?[]:[Fi[37](e)],uninstall:t?[]:[Fi[36](e)]},{release:"12.28\
.0",version:38,previous:37,install:t?[]:[k[38](e)],async:t?[{name:"key_strict_fifo_head_index",table:"job",command:`CREATE INDEX CONCURRENTLY IF NOT EXISTS job_i10 ON ${e}.job (name, singleton_key, state DESC, created_on, id)${n?"":" INCLUDE (start_after)"} WHERE state < 'active' AND NOT blocked AND policy = 'key_strict_fifo'`}]:[{name:"key_strict_fifo_head_index",partitionPolicy:"key_strict_fifo",command:`CREATE INDEX CONCURRENTLY IF NOT EXISTS job_i10 ON ${e}.job (name, singleton_key, state DE\
SC, created_on, id) INCLUDE (start_after) WHERE state < 'active' AND NOT blocked AND policy = 'key_strict_fifo'`}],uninstall:t?[`DROP INDEX IF EXISTS ${e}.job_i10`]:[k[33](e),`SELECT ${e}.job_table_run($cmd$DROP INDEX IF EXISTS ${e}.job_i10$cmd$)`]},{release:"12.29.0",version:39,previous:38,install:[`ALTER TABLE ${e}.version ADD COLUMN IF NOT EXISTS reindex_on timestamp with time zone`],uninstall:[`ALTER TABLE ${e}.version DROP COLUMN reindex_on`]},{release:"12.30.0",version:40,previous:39,install:[
`ALTER TABLE ${e}.version ADD COLUMN IF NOT EXISTS monitor_backoff_on timestamp with time zone`,`ALTER TABLE ${e}.queue ADD COLUMN IF NOT EXISTS monitor_claim_on timestamp with time zone`,...a?[]:[`UPDATE ${e}.queue SET monitor_claim_on = monitor_on WHERE monitor_claim_on IS NULL`],...t?[]:[k[40](e)]],async:[{name:"fetch_index_priority_build",command:`CREATE INDEX CONCURRENTLY IF NOT EXISTS job_i11 ON ${e}.job (name, priority DESC, created_on, start_after) WHERE state < 'active' AND NOT blocked`},
{name:"fetch_index_retire",command:`DROP INDEX CONCURRENTLY IF EXISTS ${e}.job_i5`}].map(o=>t?{...o,table:"job"}:o),uninstall:[...t?[`CREATE INDEX IF NOT EXISTS job_i5 ON ${e}.job (name, start_after) WHERE state < 'active' AND NOT blocked`,`DROP INDEX IF EXISTS ${e}.job_i11`]:[k[38](e),`SELECT ${e}.job_table_run($cmd$CREATE INDEX IF NOT EXISTS job_i5 ON ${e}.job (name, start_after) WHERE state < 'active' AND NOT blocked$cmd$)`,`SELECT ${e}.job_table_run($cmd$DROP INDEX IF EXISTS ${e}.job_i11$cmd\
$)`],`ALTER TABLE ${e}.queue DROP COLUMN monitor_claim_on`,`ALTER TABLE ${e}.version DROP COLUMN monitor_backoff_on`]},{release:"12.31.0",version:41,previous:40,install:[`ALTER TABLE ${e}.schedule ADD COLUMN IF NOT EXISTS kind text NOT NULL DEFAULT 'cron' CHECK (kind IN ('cron', 'rrule'))`,...a?[]:[`UPDATE ${e}.schedule SET kind = 'rrule'
              WHERE kind = 'cron'
                AND (cron ~* '(^|[[:space:]]|;)FREQ=' OR cron ~* '(^|[[:space:]])(DTSTART|RRULE|RDATE|EXDATE)[;:]')`],`UPDATE ${e}.schedule SET timezone = 'UTC' WHERE timezone IS NULL`,`ALTER TABLE ${e}.schedule ALTER COLUMN timezone SET DEFAULT 'UTC'`,`ALTER TABLE ${e}.schedule ADD COLUMN IF NOT EXISTS last_job_id uuid`],uninstall:[`ALTER TABLE ${e}.schedule DROP COLUMN kind`,`ALTER TABLE ${e}.schedule DROP COLUMN last_job_id`]},{release:"12.33.0",version:42,previous:41,install:[`CREATE OR REPL\
ACE FUNCTION ${e}.job_now()
 RETURNS timestamp with time zone
 LANGUAGE sql
 STABLE
AS $function$
      SELECT pg_catalog.now();
    $function$
`,t?xi[42](e):k[42](e)],uninstall:[t?xi[41](e):k[40](e),`DROP FUNCTION ${e}.job_now()`]},{release:"12.35.0",version:43,previous:42,install:[`ALTER TABLE ${e}.queue
          ADD COLUMN created_delta int NOT NULL DEFAULT 0,
          ADD COLUMN completed_delta int NOT NULL DEFAULT 0,
          ADD COLUMN failed_delta int NOT NULL DEFAULT 0,
          ADD COLUMN delta_on timestamp with time zone,
          ADD COLUMN delta_seconds int`,`ALTER TABLE ${e}.queue_stats
          ADD COLUMN created_delta int,
          ADD COLUMN completed_delta int,
          ADD COLUMN failed_delta int,
          ADD COLUMN delta_seconds int,
          ADD COLUMN delta_on timestamp with time zone`,`ALTER TABLE ${e}.job
          ADD COLUMN IF NOT EXISTS source_output jsonb,
          ADD COLUMN IF NOT EXISTS source_root_id uuid`,...t?[]:[k[43](e)]],async:[{name:"source_root_index_build",...t?{table:"job"}:{},command:`CREATE INDEX CONCURRENTLY IF NOT EXISTS job_i12 ON ${e}.job (source_root_id) WHERE source_root_id IS NOT NULL`}],uninstall:[...t?[`DROP INDEX IF EXISTS ${e}.job_i12`]:[k[42](e),`SELECT ${e}.job_table_run($cmd$DROP INDEX IF EXISTS ${e}.job_i12$cmd$)`],`ALTER TABLE ${e}.queue
          DROP COLUMN created_delta,
          DROP COLUMN completed_delta,
          DROP COLUMN failed_delta,
          DROP COLUMN delta_on,
          DROP COLUMN delta_seconds`,`ALTER TABLE ${e}.queue_stats
          DROP COLUMN created_delta,
          DROP COLUMN completed_delta,
          DROP COLUMN failed_delta,
          DROP COLUMN delta_seconds,
          DROP COLUMN delta_on`,`ALTER TABLE ${e}.job
          DROP COLUMN source_output,
          DROP COLUMN source_root_id`]},{release:"12.36.0",version:44,previous:43,install:[`CREATE TABLE ${e}.instance (
          id uuid PRIMARY KEY,
          name text,
          host text NOT NULL,
          pid int NOT NULL,
          version text NOT NULL,
          node_version text NOT NULL,
          application_name text,
          heartbeat_seconds int NOT NULL,
          supervise bool NOT NULL,
          schedule bool NOT NULL,
          migrate bool NOT NULL,
          persist_queue_stats bool NOT NULL,
          persist_warnings bool NOT NULL,
          pool_max int,
          pool_total int,
          pool_idle int,
          pool_waiting int,
          workers jsonb NOT NULL DEFAULT '[]'::jsonb,
          metrics jsonb,
          config jsonb NOT NULL DEFAULT '{}'::jsonb,
          crash_restarts int NOT NULL DEFAULT 0,
          crash_restarts_since timestamptz,
          started_on timestamptz NOT NULL DEFAULT now(),
          heartbeat_on timestamptz NOT NULL DEFAULT now(),
          stopped_on timestamptz
        )`,`ALTER TABLE ${e}.queue
          ADD COLUMN blocked_count int NOT NULL DEFAULT 0,
          ADD COLUMN wait_bins int[],
          ADD COLUMN run_bins int[],
          ADD COLUMN ready_oldest_seconds int`,`ALTER TABLE ${e}.queue_stats
          ADD COLUMN wait_bins int[],
          ADD COLUMN run_bins int[],
          ADD COLUMN ready_oldest_seconds int`,`ALTER TABLE ${e}.job ADD COLUMN IF NOT EXISTS trace_context jsonb`],uninstall:[`DROP TABLE ${e}.instance`,`ALTER TABLE ${e}.queue
          DROP COLUMN blocked_count,
          DROP COLUMN wait_bins,
          DROP COLUMN run_bins,
          DROP COLUMN ready_oldest_seconds`,`ALTER TABLE ${e}.queue_stats
          DROP COLUMN wait_bins,
          DROP COLUMN run_bins,
          DROP COLUMN ready_oldest_seconds`,`ALTER TABLE ${e}.job DROP COLUMN trace_context`]},{release:"12.37.0",version:45,previous:44,install:[`ALTER TABLE ${e}.job ADD COLUMN IF NOT EXISTS upsert_by_key bool`,t?`CREATE UNIQUE INDEX job_i13 ON ${e}.job (name, singleton_key) WHERE state = 'created' AND upsert_by_key`:k[45](e)],async:t?[]:[{name:"upsert_index_build",command:`CREATE UNIQUE INDEX CONCURRENTLY IF NOT EXISTS job_i13 ON ${e}.job (name, singleton_key) WHERE state = 'created' AND upse\
rt_by_key`}],uninstall:[...t?[`DROP INDEX IF EXISTS ${e}.job_i13 CASCADE`]:[k[43](e),`SELECT ${e}.job_table_run($cmd$DROP INDEX IF EXISTS ${e}.job_i13$cmd$)`],`ALTER TABLE ${e}.job DROP COLUMN upsert_by_key`]},{release:"12.38.0",version:46,previous:45,install:[`ALTER TABLE ${e}.queue ADD COLUMN IF NOT EXISTS retained_count int, ADD COLUMN IF NOT EXISTS retained_on timestamp with time zone`,...t?[]:[k[46](e)]],async:[{name:"live_index_build",command:`CREATE INDEX CONCURRENTLY IF NOT EXISTS job_i1\
4 ON ${e}.job (name, state, blocked, start_after) WHERE state IN ('created', 'retry', 'active', 'failed')`},{name:"created_index_build",command:`CREATE INDEX CONCURRENTLY IF NOT EXISTS job_i15 ON ${e}.job (name, created_on)`},{name:"completed_index_build",command:`CREATE INDEX CONCURRENTLY IF NOT EXISTS job_i16 ON ${e}.job (name, completed_on) WHERE completed_on IS NOT NULL`},{name:"queued_key_index_build",command:`CREATE INDEX CONCURRENTLY IF NOT EXISTS job_i17 ON ${e}.job (name, singleton_key,\
 created_on) WHERE state < 'active' AND singleton_key IS NOT NULL`}].map(o=>t?{...o,table:"job"}:o).concat(t?[{name:"queue_stats_retention_index_build",table:"queue_stats",command:`CREATE INDEX CONCURRENTLY IF NOT EXISTS queue_stats_i2 ON ${e}.queue_stats (captured_on, id)`}]:[]),uninstall:[...t?[`DROP INDEX IF EXISTS ${e}.queue_stats_i2`,`DROP INDEX IF EXISTS ${e}.job_i17`,`DROP INDEX IF EXISTS ${e}.job_i16`,`DROP INDEX IF EXISTS ${e}.job_i15`,`DROP INDEX IF EXISTS ${e}.job_i14`]:[k[45](e),`SEL\
ECT ${e}.job_table_run($cmd$DROP INDEX IF EXISTS ${e}.job_i17$cmd$)`,`SELECT ${e}.job_table_run($cmd$DROP INDEX IF EXISTS ${e}.job_i16$cmd$)`,`SELECT ${e}.job_table_run($cmd$DROP INDEX IF EXISTS ${e}.job_i15$cmd$)`,`SELECT ${e}.job_table_run($cmd$DROP INDEX IF EXISTS ${e}.job_i14$cmd$)`],`ALTER TABLE ${e}.queue DROP COLUMN retained_on, DROP COLUMN retained_count`]},{release:"12.39.0",version:47,previous:46,install:[`ALTER TABLE ${e}.schedule ADD COLUMN IF NOT EXISTS sent_on timestamp with time z\
one`],uninstall:[`ALTER TABLE ${e}.schedule DROP COLUMN sent_on`]},{release:"12.40.0",version:48,previous:47,install:[`ALTER TABLE ${e}.queue ADD COLUMN IF NOT EXISTS paused_on timestamp with time zone`],uninstall:[`ALTER TABLE ${e}.queue DROP COLUMN paused_on`]}]}var Ct={name:"pg-boss",version:"12.40.0",description:"Queueing jobs in Postgres from Node.js like a boss",type:"module",main:"./dist/index.js",types:"./dist/index.d.ts",bin:{"pg-boss":"./dist/cli.js"},engines:{node:">=22.12.0"},dependencies:{
"cron-parser":"5.10.6",pg:"^8.23.1","rrule-temporal":"^2.3.0","serialize-error":"^13.1.0"},peerDependencies:{"@opentelemetry/api":"^1.9.0"},devDependencies:{"@electric-sql/pglite":"^0.5.17","@opentelemetry/api":"^1.9.1","@opentelemetry/core":"^2.11.0","@opentelemetry/sdk-metrics":"^2.12.1","@opentelemetry/sdk-node":"^0.222.0","@opentelemetry/sdk-trace":"^2.12.1","@prisma/adapter-pg":"^7.10.1","@prisma/client":"^7.10.1","@tsconfig/node-ts":"^23.6.5","@tsconfig/node22":"^22.0.7","@types/bun":"^1.4\
.5","@types/luxon":"^3.7.6","@types/node":"^22.20.5","@types/pg":"^8.23.1","@vitest/coverage-v8":"^4.1.12","cross-env":"^10.1.0","drizzle-orm":"^1.0.0-rc.5-ab785fc",eslint:"^9.39.5",knex:"^3.3.0",kysely:"^0.29.9",luxon:"^3.7.2",neostandard:"^0.13.0",postgres:"^3.4.9",prisma:"^7.10.1",tsx:"^4.23.15",typescript:"^6.0.3",vite:"^8.3.8",vitest:"^4.1.12"},scripts:{build:"npm run clean && tsc --project tsconfig.build.json",clean:`node -e "fs.rmSync('dist',{recursive:true,force:true})"`,prepublishOnly:"\
npm install && npm test && npm run build",pretest:"prisma generate --schema=test/prisma/schema.prisma && npm run tsc && npm run gen:manifest:check",test:"eslint . && vitest run","test:distributed":"cross-env DISTRIBUTED=true npm test","test:ci":"npm run cover && cross-env DISTRIBUTED=true npm run cover && npm run test:pglite","test:cockroachdb":"cross-env DB_TYPE=cockroachdb COCKROACH_HOST=localhost npm test -- test/distributedDatabaseTest.ts","test:cockroachdb:migrations":"cross-env DB_TYPE=coc\
kroachdb COCKROACH_HOST=localhost npm test -- test/migrationTest.ts","test:cockroachdb:full":"cross-env DB_TYPE=cockroachdb COCKROACH_HOST=localhost npm test -- --no-file-parallelism","test:cockroachdb:single":"docker compose -f docker-compose.cockroach-single.yaml up -d --wait && cross-env DB_TYPE=cockroachdb COCKROACH_HOST=localhost npm test -- --no-file-parallelism","test:yugabytedb:full":"cross-env DB_TYPE=yugabytedb YUGABYTE_HOST=localhost npm test -- --no-file-parallelism","test:citus:full":"\
cross-env DB_TYPE=citus CITUS_HOST=localhost CITUS_PORT=5434 npm test","test:pglite":"cross-env DB_TYPE=pglite npm test","test:bun":"tsc --noEmit -p tsconfig.bun.json && bun test test/bun","test:types-dist":"npm run build && tsc -p test/types-dist/tsconfig.json",lint:"eslint .","lint:fix":"eslint . --fix",cover:"npm test -- --coverage",tsc:"tsc --noEmit",cli:"node ./dist/cli.js","gen:manifest":"tsx scripts/gen-manifest.ts","gen:manifest:check":"tsx scripts/gen-manifest.ts --check",console:"tsx s\
cripts/console.js",seed:"tsx scripts/seed-queue-stats.js",readme:"node ./examples/readme.js",docs:"npm run docs:dev --prefix docs","docs:readme":"node ./scripts/sync-readme.js","docs:anchors":"node ./scripts/check-doc-anchors.mjs","docs:sponsors":"node --env-file-if-exists=.env ./scripts/sync-sponsors.js","sponsors:label":"node --env-file-if-exists=.env ./scripts/sponsor-label.js","test:browser":"vite --config test/browser/vite.config.mjs"},pgboss:{schema:48},repository:{type:"git",url:"git+http\
s://github.com/timgit/pg-boss.git"},author:"timgit",license:"MIT",bugs:{url:"https://github.com/timgit/pg-boss/issues"},homepage:"https://pgboss.io",keywords:["postgresql","postgres","queue","job"],files:["dist","README.md","LICENSE","package.json"]},De=Ct.pgboss.schema,wd=/^[a-z_][a-z0-9_]*$/;function Lt(e,t){return Oi(t?{schema:e,backend:t}:{schema:e})}async function Ud(e,t){if(!t.inlineTableIndexes)return t;let{rows:n}=await e.executeSql(zs);return/cockroachdb/i.test(String(n[0]?.version??""))?
t:{...t,inlineTableIndexes:!1}}var vd=class{static constructionPlans(e=qe,t={}){let{createSchema:n=!0,backend:a}=t,o=Lt(e,a);return qa(e,De,{createSchema:n,noTablePartitioning:o.noTablePartitioning,noDeferrableConstraints:o.noDeferrableConstraints,noAdvisoryLocks:o.noAdvisoryLocks,noCoveringIndexes:o.noCoveringIndexes,inlineTableIndexes:o.inlineTableIndexes})}static migrationPlans(e=qe,t=De-1,n={}){let a=Lt(e,n.backend);return vi(e,t,Kn(a),a.noAdvisoryLocks,{inlineAsync:!0,partitionTables:n.partitionTables})}static uninstallPlans(e=qe,t={}){
let n=Lt(e,t.backend);return Hu(e,!n.noTablePartitioning)}static rollbackPlans(e=qe,t=De,n={}){let a=Lt(e,n.backend);return Ui(e,t,Kn(a),a.noAdvisoryLocks)}config;db;migrations;constructor(e,t){for(let n of yi)(0,Kt.default)(typeof t[n]=="boolean",`contractor assert: config was not resolved (${n} is ${typeof t[n]}). Pass a config from attorney.getConfig().`);this.config=t,this.db=e,this.migrations=this.config.migrations||Kn(this.config)}async schemaVersion(){let e=await this.db.executeSql(cc(this.
config.schema));return e.rows.length?parseInt(e.rows[0].version):null}async isInstalled(){return!!(await this.db.executeSql(dc(this.config.schema))).rows[0].name}async start(){if(await this.isInstalled()){let e=await this.schemaVersion();e!==null&&De>e&&await this.migrate(e)}else await this.assertNoSchemaCaseVariant(),await this.create()}async assertNoSchemaCaseVariant(){if(this.config.allowSchemaCaseVariant)return;let e=this.config.schema,t;try{t=(await this.db.executeSql(Ec(e))).rows.map(a=>a.
name)}catch{return}if(t.length===0)return;let n=t.map(a=>wd.test(a)?`'${a}'`:`'"${a}"'`);throw new Error(`pg-boss is not installed in schema ${e}, but is installed in ${t.map(a=>`"${a}"`).join(", ")}, which differs only in case. PostgreSQL folds unquoted names to lower case and stores quoted names verbatim, so these are different schemas. To use the existing installation, set schema: ${n.join(" or ")}. To install a new schema beside it anyway, set allowSchemaCaseVariant: true.`)}async detectDrift(e={}){
let t=this.config.schema,n=!!(await this.db.executeSql(vu(t))).rows[0].name,a=n?(await this.db.executeSql(xu(t))).rows:[],o=(await this.db.executeSql(Ds(t))).rows.map(p=>({name:p.name,table:p.table,valid:p.valid,def:p.def,constraintBacked:p.constraintBacked})),i=[];try{i=(await this.db.executeSql(ku(t))).rows.map(p=>p.command)}catch{i=[]}let r=[],s=!0;try{r=(await this.db.executeSql(js(t))).rows.map(p=>({name:p.name,def:p.def}))}catch{s=!1}let c=[];try{c=(await this.db.executeSql(ws(t))).rows.map(
p=>p.label)}catch{c=[]}let l=null;try{l=(await this.db.executeSql(vs(t))).rows.map(p=>p.table)}catch{l=null}let u=[];try{u=(await this.db.executeSql(Us(t))).rows.map(p=>({table:p.table,column:p.column,default:p.default,type:p.type,notNull:p.notNull}))}catch{u=[]}let d=[];try{d=(await this.db.executeSql(xs(t))).rows.map(p=>({table:p.table,def:p.def}))}catch{d=[]}let E=new Set(i.map(ui).filter(p=>p!==null)),b=this.config.backend!=="cockroachdb",_=Pu(t,n,a).map(p=>b?p:{table:p.table,columns:p.columns}),
m=Gu(t,n,a).map(p=>this.config.noCoveringIndexes?{...p,include:""}:p);return Hs({indexes:{expected:m,live:o,building:E,presenceOnly:!b},tables:{expected:Wu(t,n,a),live:l??[...new Set(u.map(p=>p.table))]},functions:s?{expected:Yu(t,n,e),live:r,presenceOnly:!b}:void 0,columns:{expected:_,live:u},constraints:b?{expected:Bu(t,n),live:d}:void 0,enum:{name:"job_state",expected:Xu,actual:c}})}async detectClockOverride(){try{let e=await this.db.executeSql(Zs(this.config.schema));return el(e.rows[0]?.source)}catch{
return!1}}async restoreClockFunction(){await this.db.executeSql(tl(this.config.schema))}async check(){if(!await this.isInstalled())throw new Error("pg-boss is not installed");let e=await this.schemaVersion();if(De!==e)throw new Error("pg-boss database requires migrations")}async create(){try{let e=qa(this.config.schema,De,await Ud(this.db,this.config));await this.db.executeSql(e)}catch(e){(0,Kt.default)(e.message.includes(Ws),e)}}async migrate(e){try{let t=vi(this.config.schema,e,this.migrations,
this.config.noAdvisoryLocks);await this.db.executeSql(t)}catch(t){(0,Kt.default)(t.message.includes(Xs),t)}}async next(e){let t=Id(this.config.schema,e,this.migrations,this.config.noAdvisoryLocks);await this.db.executeSql(t)}async rollback(e){let t=Ui(this.config.schema,e,this.migrations,this.config.noAdvisoryLocks);await this.db.executeSql(t)}},xd=vd,Mi=Symbol("isNonError");function Rt(e,t,n){Object.defineProperty(e,t,{value:n,writable:!1,enumerable:!1,configurable:!1})}function kd(e){if(e===void 0)
return"undefined";if(e===null)return"null";if(typeof e=="string")return e;if(typeof e=="number"||typeof e=="boolean")return String(e);if(typeof e=="bigint")return`${e}n`;if(typeof e=="symbol")return e.toString();if(typeof e=="function")return`[Function${e.name?` ${e.name}`:" (anonymous)"}]`;if(e instanceof Error)try{return String(e)}catch{return"<Unserializable error>"}try{return JSON.stringify(e)}catch{try{return String(e)}catch{return"<Unserializable value>"}}}var Hi=class ge extends Error{constructor(t,{
superclass:n=Error}={}){if(ge.isNonError(t))return t;if(t instanceof Error)throw new TypeError("Do not pass Error instances to NonError. Throw the error directly instead.");super(`Non-error value: ${kd(t)}`),n!==Error&&Object.setPrototypeOf(this,n.prototype),Rt(this,"name","NonError"),Rt(this,Mi,!0),Rt(this,"isNonError",!0),Rt(this,"value",t)}static isNonError(t){return t?.[Mi]===!0}static#o(t,n){try{let a=t(...n);return a&&typeof a.then=="function"?(async()=>{try{return await a}catch(o){throw o instanceof
Error?o:new ge(o)}})():a}catch(a){throw a instanceof Error?a:new ge(a)}}static try(t){return ge.#o(t,[])}static wrap(t){return(...n)=>ge.#o(t,n)}static[Symbol.hasInstance](t){return ge.isNonError(t)}},qd=[Error,EvalError,RangeError,ReferenceError,SyntaxError,TypeError,URIError,AggregateError,globalThis.DOMException,globalThis.AssertionError,globalThis.SystemError].filter(Boolean).map(e=>[e.name,e]),Fd=new Map(qd),Md=new Map,Hd=e=>e instanceof Error||(Error.isError?.(e)??Object.prototype.toString.
call(e)==="[object Error]"),Xi=[{property:"name",enumerable:!1},{property:"message",enumerable:!1},{property:"stack",enumerable:!1},{property:"code",enumerable:!0},{property:"cause",enumerable:!1},{property:"errors",enumerable:!1}],Jn=new WeakSet,Xd=e=>{Jn.add(e);try{return e.toJSON()}finally{Jn.delete(e)}},Wi=(e,t,n)=>{try{e[t]=n}catch{}},Wd=new Set(Xi.map(({property:e})=>e)),Pd=e=>{if(e==="NonError")return new Hi;let t=Md.get(e);if(t)return t();let n=Fd.get(e)??Error;return n===AggregateError?
new n([]):new n},Vn=Symbol("skip"),Pi=(e,t,n)=>e&&e instanceof Uint8Array&&e.constructor?.name==="Buffer"?t.serialize?"[object Buffer]":e:e!==null&&typeof e=="object"&&typeof e.pipe=="function"&&typeof e.on=="function"?t.serialize?"[object Stream]":e:typeof e=="function"?t.serialize?Vn:e:t.serialize&&typeof e=="bigint"?`${e}n`:!e||typeof e!="object"?e:t.seen.has(e)?"[Circular]":Yi({...t,from:e,to:void 0,depth:n}),Bd=(e,t)=>Array.isArray(e)?[]:!t&&zd(e)?Pd(e.name):{},Yd=(e,t)=>Object.getOwnPropertyDescriptor(
e,t)?.configurable!==!1,Bi=Symbol("unreadable"),Ot=(e,t)=>{try{return e[t]}catch{return Bi}},Gd=(e,t,n)=>n==null&&!Object.hasOwn(e,t),Yi=e=>{let{from:t,seen:n,forceEnumerable:a,maxDepth:o,depth:i,useToJSON:r,serialize:s}=e,c=e.to??Bd(t,s);if(n.add(t),i>=o)return n.delete(t),c;if(r&&typeof t.toJSON=="function"&&!Jn.has(t)){let u=Xd(t);if(u!==t)return n.delete(t),u}let l=s||Hd(c);if(l)for(let{property:u,enumerable:d}of Xi){let E=Ot(t,u);if(E===Bi||Gd(t,u,E))continue;let b=Pi(E,e,i+1);if(b!==Vn){if(!Yd(
c,u)){Wi(c,u,b);continue}Object.defineProperty(c,u,{value:b,enumerable:a||d,configurable:!0,writable:!0})}}for(let u of Object.keys(t)){if(u==="__proto__"||l&&Wd.has(u))continue;let d=Pi(t[u],e,i+1);d!==Vn&&Wi(c,u,d)}return n.delete(t),c};function Gi(e,t={}){let{maxDepth:n=Number.POSITIVE_INFINITY,useToJSON:a=!0}=t;return(typeof e!="object"||e===null)&&(e=new Hi(typeof e=="function"?"<Function>":e)),Yi({from:e,seen:new Set,forceEnumerable:!0,maxDepth:n,depth:0,useToJSON:a,serialize:!0})}function zd(e){
return!!e&&typeof e=="object"&&typeof Ot(e,"name")=="string"&&typeof Ot(e,"message")=="string"&&typeof Ot(e,"stack")=="string"}var zi=new WeakMap;function Zn(e){return zi.get(e)??e}function Qd(e){let t=0,n=0,a=[],o=l=>async(...u)=>{t++,n++;try{return await l(...u)}finally{if(t--,t===0){let d=a;a=[];for(let E of d)E()}}},i=(l,u)=>new Proxy(l,{get(d,E){if(Object.hasOwn(u,E))return u[E];let b=Reflect.get(d,E);return typeof b=="function"?b.bind(d):b},set(d,E,b){return Object.hasOwn(u,E)?(u[E]=b,!0):
Reflect.set(d,E,b)}}),r=l=>{let u={executeSql:o((...b)=>l.executeSql(...b))};typeof l.beginTransaction=="function"&&(u.beginTransaction=o(async()=>s(await l.beginTransaction())));let d=l.withTransaction;typeof d=="function"&&(u.withTransaction=o(b=>d.call(l,b)));let E=i(l,u);return zi.set(E,l),E},s=l=>i(l,{db:r(l.db),commit:o(()=>l.commit()),rollback:o(()=>l.rollback())});async function c(){let l=!1;for(;;){if(t>0){l=!0,await new Promise(d=>a.push(d));continue}let u=n;if(await(0,zr.setImmediate)(),
t===0&&n===u)return l;l=!0}}return{db:r(e),idle:c}}var Kd=1e4,Jd=5e3,Vd=1e4,Qi=5e3,Zd=class extends Qr.default{pool;config;clock;sessionStatements=[];_pgbdb;opened;constructor(e){super(),this.clock=e.clock??Ti,e.application_name=e.application_name||"pgboss",e.connectionTimeoutMillis??=1e4,this.config=e,this._pgbdb=!0,this.opened=!1}events={error:"error"};async open(){this.pool=new se.c.Pool({...this.config,onConnect:async e=>{for(let t of this.sessionStatements)await e.query(t)}}),this.pool.on("\
error",e=>this.emit("error",e)),this.opened=!0}async close(){this.pool.ending||(this.opened=!1,await this.pool.end())}poolCounts(){return this.opened?{max:this.pool.options.max??10,total:this.pool.totalCount,idle:this.pool.idleCount,waiting:this.pool.waitingCount}:null}async setSessionStatements(e){if(!this.opened||e.length===0){this.sessionStatements=e;return}(0,at.default)(this.pool.idleCount===this.pool.totalCount&&this.pool.waitingCount===0,"configuration assert: setSessionStatements cannot \
reach connections that are already checked out - call it before open(), or while the pool is idle"),this.sessionStatements=e;let t=await Promise.all(Array.from({length:this.pool.totalCount},async()=>await this.pool.connect()));try{await Promise.all(t.map(async n=>{for(let a of e)await n.query(a)}))}finally{for(let n of t)n.release()}}async executeSql(e,t,{signal:n,retire:a}={}){if((0,at.default)(this.opened,"Database not opened. Call start() before using pg-boss, or again after stop()."),n||a){n?.
throwIfAborted(),a?.throwIfAborted();let o=await this.pool.connect();(n?.aborted||a?.aborted)&&(o.release(),n?.throwIfAborted(),a?.throwIfAborted());let i=!1,r=()=>{i=!0,o.release(new Error("connection dropped by stop()"))};n?.addEventListener("abort",r,{once:!0});let s=!1,c=()=>{s=!0};o.on("error",c);try{return await o.query(e,t)}catch(l){throw s=!0,l}finally{n?.removeEventListener("abort",r),o.removeListener("error",c),i||o.release(s||a?.aborted)}}return await this.pool.query(e,t)}async listen(e,t,n){
(0,at.default)(this.opened,"Database not opened. Call start() before using pg-boss, or again after stop().");let a=!1,o=null,i=null,r=null,s=0,c=this.config.notifyHeartbeatIntervalMs??Kd,l=this.config.notifyHeartbeatTimeoutMs??Jd,u=this.config.notifyKeepAliveInitialDelayMs??Vd,d=!1,E=()=>{r&&(this.clock.clearTimeout(r),r=null)},b=()=>{if(a||i)return;let $=Math.min(3e4,1e3*2**Math.min(s,5));s++,i=this.clock.setTimeout(()=>{i=null,f().catch(()=>b())},$)},_=($,T)=>{a||o!==$||(E(),o=null,$.removeAllListeners(),
$.end().catch(()=>{}),this.emit("error",T),d&&b())},m=$=>{a||o!==$||(r=this.clock.setTimeout(()=>{r=null,p($).catch(T=>_($,T))},c))},p=async $=>{if(a||o!==$)return;let T=null,g=$.query(`SELECT EXISTS (
           SELECT 1
             FROM pg_listening_channels() AS active(channel)
            WHERE channel = $1
         ) AS listening`,[e]);g.catch(()=>{});try{if(!(await Promise.race([g,new Promise((S,A)=>{T=this.clock.setTimeout(()=>A(new Error("LISTEN/NOTIFY heartbeat timed out")),l)})])).rows[0]?.listening)throw new Error("LISTEN/NOTIFY channel registration was lost")}finally{T&&this.clock.clearTimeout(T)}m($)},f=async()=>{if(a)return;let $=new se.c.Client({...this.config,keepAlive:!0,keepAliveInitialDelayMillis:u});$.on("error",T=>{_($,T)}),$.on("end",()=>_($,new Error("LISTEN/NOTIFY connection end\
ed"))),$.on("notification",T=>{T.payload!==void 0&&t(T.payload)}),o=$;try{await $.connect(),await $.query(`LISTEN "${e}"`)}catch(T){throw $.removeAllListeners(),await $.end().catch(()=>{}),o===$&&(o=null),T}s=0,d=!0,m($),n()};return await f(),{close:async()=>{a=!0,i&&(this.clock.clearTimeout(i),i=null),E(),o&&(o.removeAllListeners(),await o.end().catch(()=>{}),o=null)}}}async beginTransaction(){(0,at.default)(this.opened,"Database not opened. Call start() before using pg-boss, or again after sto\
p().");let e=await this.pool.connect(),t=!1,n=null,a=r=>{n??=r,o(r)},o=r=>{t||(t=!0,e.removeListener("error",a),e.release(r))},i=()=>n??new Error("Transaction is already settled");e.on("error",a);try{await e.query("BEGIN")}catch(r){throw o(r),r}return{db:{executeSql:(r,s)=>t?Promise.reject(i()):e.query(r,s)},commit:async()=>{if(t)throw i();try{await e.query("COMMIT")}catch(r){throw o(r),r}o()},rollback:async()=>{if(t)return;let r=e.query("ROLLBACK"),s=X(Qi,"ROLLBACK did not complete in time");try{
await Promise.race([r,s]),o()}catch(c){o(c)}finally{s.abort()}}}}async withTransaction(e){let t=await this.beginTransaction();try{let n=await e(t.db);return await t.commit(),n}catch(n){throw await t.rollback(),n}}},ea=Zd;function eE(e){return e.reduce((t,n)=>t+n,0)}function Ki(e,t){if((0,Kr.default)(typeof t=="number"&&t>=1&&t<=100,"percentile: p must be a percent from 1 to 100, such as 95"),!e)return null;let n=eE(e);if(n===0)return null;let a=t/100*n,o=0,i=0;for(;o<e.length-1&&!(e[o]>0&&i+e[o]>=
a);)i+=e[o++];if(o===0)return xn;let r=xn*Math.SQRT2**(o-1);return o===e.length-1?r:r*Math.SQRT2**((a-i)/e[o])}var ae=(0,se.b)(tn(),1),It=class{#o;#t;#n;#r;#i=0;#e=!0;#c=!1;constructor(e,t,n){this.#o=e,this.#t=t*1e3,this.#n=n}start(){this.#e&&(this.#e=!1,this.#l())}stop(){this.#e=!0,this.#d()}anchor(e=this.#t){this.#e||(this.#c=!0,this.#l(e))}#l(e=this.#t){this.#d(),!this.#e&&(this.#i=this.#o.now()+e,this.#s(e))}#s(e){this.#r=this.#o.setTimeout(()=>{let t=this.#i-this.#o.now();t>0?this.#s(t):this.#_()},
e)}#d(){this.#r!==void 0&&(this.#o.clearTimeout(this.#r),this.#r=void 0)}async#_(){this.#r=void 0,this.#c=!1;try{await this.#n()}finally{this.#c||this.#l()}}},tE=(0,se.b)(tn(),1),nE=(0,se.b)(tn(),1);function Ji(e){let t=`Unknown or unsupported time zone: ${typeof e=="string"?`"${e}"`:String(e)}`;if(typeof e!="string")throw new Error(t);try{nE.CronExpressionParser.parse("* * * * *",{tz:e,strict:!1,currentDate:new Date})}catch{throw new Error(t)}}var Vi="19700101T000000",Zi=new Set(["DTSTART","RRU\
LE","RDATE","EXDATE"]),er={FREQ:"freq",UNTIL:"until",COUNT:"count",INTERVAL:"interval",BYSECOND:"bySecond",BYMINUTE:"byMinute",BYHOUR:"byHour",BYDAY:"byDay",BYMONTHDAY:"byMonthDay",BYYEARDAY:"byYearDay",BYWEEKNO:"byWeekNo",BYMONTH:"byMonth",BYSETPOS:"bySetPos",WKST:"wkst",RSCALE:"rscale",SKIP:"skip"},aE=/^([a-z][a-z0-9-]*)[;:]/i,oE=/^[ \t]*[a-z][a-z0-9-]*[;:]|(?:^|[\s;])FREQ=/im;function Dt(e){return oE.test(e)}function tr(e){let t=[],n=[],a=null,o=null;for(let i of e.replace(/\r?\n[ \t]/g,"").split(
/\r?\n/)){let r=i.trim();if(r.length===0)continue;let s=aE.exec(r)?.[1].toUpperCase(),c=s||"RRULE",l=s?r.slice(r.indexOf(":")+1):r;(0,G.default)(c!=="BEGIN"&&c!=="END","rrule expression should be the DTSTART, RRULE, RDATE and EXDATE lines of a calendar entry, without the BEGIN and END lines around them"),(0,G.default)(Zi.has(c),`Unsupported property "${c}" in rrule expression. Supported properties: ${[...Zi].join(", ")}`),c==="DTSTART"&&((0,G.default)(a===null,"rrule expression has more than one\
 DTSTART"),a=l),c==="RRULE"&&((0,G.default)(o===null,"rrule expression has more than one RRULE"),o=l,iE(l)),(c==="RDATE"||c==="EXDATE")&&n.push([c,l]),t.push(s?r:`RRULE:${r}`)}return(0,G.default)(o!==null,"rrule expression has no RRULE to recur on"),a===null&&((0,G.default)(!/(^|;)COUNT=/i.test(o),"rrule expression uses COUNT, which counts occurrences from DTSTART, so it needs a DTSTART of its own"),t.unshift(`DTSTART:${Vi}`)),rE(n,a??Vi),{ics:t.join(`
`),rule:o}}function iE(e){let t=new Set;for(let n of e.split(";")){if(n.length===0)continue;let[a,o=""]=n.toUpperCase().split("=");(0,G.default)(o.length>0,`rrule part "${n}" has no value`),(0,G.default)(a in er||a.startsWith("X-"),`Unsupported part "${n}" in rrule expression`),(0,G.default)(!t.has(a),`rrule expression has more than one ${a} part`),t.add(a)}}function rE(e,t){let n=!t.includes("T");for(let[a,o]of e)for(let i of o.split(",")){let r=n?`a date such as ${i.slice(0,8)}`:`a date time s\
uch as ${i}T090000`;(0,G.default)(i.includes("T")!==n,`rrule ${a} "${i}" must have the same value type as DTSTART: ${r}`)}}function sE(e,t){let n={...t.options()};for(let a of e.split(";")){let[o,i=""]=a.split("="),r=er[o.toUpperCase()];if(r===void 0)continue;let s=n[r],c=`Unsupported value in rrule part "${a}"`;(0,G.default)(s!==void 0,c),Array.isArray(s)&&(0,G.default)(s.length===new Set(i.toUpperCase().split(",")).size,c)}}function nr(e,t){return new tE.RRuleTemporal({rruleString:e,tzid:t,strict:!0})}
function jt(e,t){return nr(tr(e).ics,t)}function lE(e,t,n){let a=jt(e,n).next(t);return a===null?null:wt(a)}function cE(e,t,n){let a=jt(e,t),o=n;return()=>{let i=a.next(o);return i===null?null:(o=wt(i),o)}}function ar(e,t,n,a){return jt(e,a).between(t,new Date(n.getTime()+1)).map(wt)}function wt(e){return new Date(e.epochMilliseconds)}var uE=3600,dE=4;function EE(e,t,n,a){let o=jt(e,a),i=uE*1e3,r=t.getTime(),s=n.getTime(),c=i,l=Number.POSITIVE_INFINITY;for(;s>r;){let u=Math.max(r,s-c),d;try{d=o.
between(new Date(u),new Date(s+1))}catch(E){if(s-u<=i)throw E;l=Math.max(i,Math.floor((s-u)/2)),c=l;continue}if(d.length>0)return wt(d[d.length-1]);s=u,c=Math.min(c*dE,l)}return null}function or(e,t){let{ics:n,rule:a}=tr(e);sE(a,nr(n,"UTC")),Ji(t)}function mE(e,t,n){(0,G.default)(lE(e,n,t)!==null,"rrule expression has no occurrence left, so the schedule would never send a job")}async function K(e,t,n,a){e.emitter.emit(e.warningEvent,{message:n,data:a}),e.persistWarnings&&await ir(e,t,n,a)}async function ir(e,t,n,a){
try{let o=Vl(e.schema);await e.db.executeSql(o,[t,n,JSON.stringify(a)])}catch(o){try{e.emitter.emit(e.errorEvent,o)}catch{}}}var Ge={SEND_IT:"__pgboss__send-it"},_E={error:"error",schedule:"schedule",warning:"warning"},bE={CLOCK_SKEW:{message:"Warning: Clock skew between this instance and the database server. This will not break scheduling, but is emitted any time the skew exceeds 60 seconds."}},ta={CLOCK_SKEW:"clock_skew",INVALID_SCHEDULE:"invalid_schedule"},pE=5,rr=1e3,sr=1e3,lr=500,cr=50,NE=20,
ur=1440*60*1e3,Ut=60*1e3,vt=60,na=Object.values(Fe),dr=Object.values(Me);function fE(e,t){return`${e.replaceAll("_","\\_")}__${t}`}function Er(e,t=vt){let n=t*1e3;return new Date(Math.floor(e.getTime()/n)*n).toISOString().replace("T"," ").slice(0,19)}function hE(e,t){if(t?.precision!==Me.second)return!1;try{let n=ae.CronExpressionParser.parse(e,{strict:!1}).fields.second.values;return!(n.length===1&&n[0]===0)}catch{return!1}}function $E(e,t,n,a){let o=[];for(let i=Math.floor(n/1e3)+1;i*1e3<=a;i++){
let r=new Date(i*1e3);e.includesDate(r)&&!aa(e,r,t)&&o.push(r)}return o}function mr(e,t){for(;;){let n=e.prev().toDate();if(!aa(e,n,t))return n}}function TE(e,t,n,a){let o=ae.CronExpressionParser.parse(e,{tz:t,strict:!1,currentDate:new Date(n)}),i=null;for(;;){let r=o.next().toDate();if(r.getTime()>a)return i;o.includesDate(r)&&!aa(o,r,t)&&(i=r)}}function aa(e,t,n){let{hour:a,minute:o}=e.fields;return!(a.values.length===24||a.values.length>1&&o.values.length>1)&&yE(t,n)}function yE(e,t){let n=i=>new ae.
CronDate(i,t).getUTCOffset(),a=e.getTime(),o=n(a-10800*1e3)-n(a);return o>0&&n(a-o*60*1e3)-n(a)===o}function _r(e){return typeof e=="string"?["true","t","1"].includes(e.toLowerCase()):e===!0||e===1}function gE(e){return e?.code==="40001"}function ze(e){if(e instanceof Date)return Number.isNaN(e.getTime())?null:e.getTime();if(typeof e=="string"||typeof e=="number"){let t=new Date(e).getTime();return Number.isNaN(t)?null:t}if(typeof e=="object"&&e!==null)try{let t=e.epochMilliseconds;if(typeof t==
"number"&&Number.isFinite(t))return t;let n=e.valueOf();if(typeof n=="number"&&Number.isFinite(n))return n}catch{}return null}function oa(e){let t=e?.missed;return t!==void 0&&na.includes(t)?t:Fe.skip}function SE(e){(0,ne.default)(e==null||na.includes(e),`missed must be one of: ${na.join(", ")}`)}function AE(e){(0,ne.default)(e==null||dr.includes(e),`precision must be one of: ${dr.join(", ")}`)}function br(e,t,n){return ae.CronExpressionParser.parse(e,{tz:"UTC",strict:!1}),Ji(t),ae.CronExpressionParser.
parse(e,{tz:t,strict:!1,currentDate:n})}function ia(e){(0,ne.default)(typeof e=="string"&&e.trim()!=="","cron expression must be a non-empty string")}function CE(e,t,n){ia(e),Dt(e)?or(e,t):br(e,t,n)}var LE=class extends Vr.default{db;config;manager;stopped=!0;cronMonitorTimer;skewMonitorTimer;_timekeeping;_checkingSkew=!1;warnedSchedules=new Set;secondCronCache=[];leaseUntil=0;secondTickTimer;secondTickOrigin=0;_secondTicking=!1;cursorHint=new Map;sendWarned=new Set;clockSkew=0;events=_E;constructor(e,t,n){
super(),this.db=e,this.config=n,this.manager=t}get checkingSkew(){return this._checkingSkew}get timekeeping(){return!!this._timekeeping}get databaseTime(){return this.config.clock.now()+this.clockSkew}get warningContext(){return{emitter:this,db:this.db,schema:this.config.schema,persistWarnings:this.config.persistWarnings,warningEvent:this.events.warning,errorEvent:this.events.error}}async start(){this.stopped&&(this.stopped=!1,this.warnedSchedules.clear(),this.sendWarned.clear(),this.cursorHint.
clear(),await this.cacheClockSkew(),await this.manager.createQueue(Ge.SEND_IT),setImmediate(()=>this.onCron()),this.cronMonitorTimer=new It(this.config.clock,this.config.cronMonitorIntervalSeconds,()=>this.onCron()),this.cronMonitorTimer.start(),this.scheduleSkewMonitor(),this.secondTickOrigin=this.config.clock.now())}async stop(){if(!this.stopped)for(this.stopped=!0,this.skewMonitorTimer&&(this.config.clock.clearTimeout(this.skewMonitorTimer),this.skewMonitorTimer=null),this.cronMonitorTimer&&(this.
cronMonitorTimer.stop(),this.cronMonitorTimer=null),this.secondTickTimer&&(this.config.clock.clearTimeout(this.secondTickTimer),this.secondTickTimer=null);this._timekeeping||this._checkingSkew||this._secondTicking;)await X(10)}scheduleSecondTick(){if(this.stopped||this.secondTickTimer)return;let e=1e3-(this.config.clock.now()-this.secondTickOrigin)%1e3;this.secondTickTimer=this.config.clock.setTimeout(async()=>{this.secondTickTimer=null;try{await this.onSecond()}finally{this.config.clock.now()<this.
leaseUntil&&this.secondCronCache.length>0&&this.scheduleSecondTick()}},e)}async onSecond(){if(!(this.stopped||this._secondTicking)){this._secondTicking=!0;try{if(this.config.clock.now()>=this.leaseUntil||this.secondCronCache.length===0)return;let e=this.databaseTime,t=[];for(let n of this.secondCronCache){let a;try{a=this.secondSend(n,e,null)}catch{continue}a!==null&&t.push(a)}t.length>0&&!this.stopped&&await this.sendCursors(t)}catch(e){this.emit(this.events.error,e)}finally{this._secondTicking=
!1}}}scheduleSkewMonitor(){this.skewMonitorTimer=this.config.clock.setTimeout(async()=>{try{await this.cacheClockSkew()}finally{this.stopped||this.scheduleSkewMonitor()}},this.config.clockMonitorIntervalSeconds*1e3)}async cacheClockSkew(){if(this._checkingSkew)return;let e=0;this._checkingSkew=!0;try{if(this.config.__test__force_clock_monitoring_error)throw new Error(this.config.__test__force_clock_monitoring_error);this.config.__test__delay_clock_skew_ms&&await X(this.config.__test__delay_clock_skew_ms);
let{rows:t}=await this.db.executeSql(No(this.config.schema)),n=this.config.clock.now();e=parseFloat(t[0].time)-n;let a=Math.abs(e)/1e3;(a>=60||this.config.__test__force_clock_skew_warning)&&await K(this.warningContext,ta.CLOCK_SKEW,bE.CLOCK_SKEW.message,{seconds:a,direction:e>0?"slower":"faster"}),this.clockSkew=e}catch(t){this.emit(this.events.error,t)}finally{this._checkingSkew=!1}}async onCron(){if(!(this.stopped||this._timekeeping)){this._timekeeping=!0;try{if(this.config.__test__force_cron_monitoring_error)
throw new Error(this.config.__test__force_cron_monitoring_error);this.config.__test__delay_cron_ms&&await X(this.config.__test__delay_cron_ms);let e=Il(this.config.schema,this.config.cronMonitorIntervalSeconds);if(!this.stopped){let{rows:t}=await this.db.executeSql(e),n=_r(t[0]?.claimed);if(n?this.cronMonitorTimer?.anchor():this.cronMonitorTimer?.anchor(this.claimRetryDelay(t[0]?.elapsed)),!this.stopped&&n){let a=await this.getSchedules(),o=ze(t[0].claimedOn)??this.databaseTime;this.leaseUntil=o-
this.clockSkew+this.config.cronMonitorIntervalSeconds*1e3;try{await this.cron(t[0].priorCronOn,a)}finally{this.secondCronCache.length>0&&this.scheduleSecondTick()}}}}catch(e){this.emit(this.events.error,e)}finally{this._timekeeping=!1}}}claimRetryDelay(e){let t=this.config.cronMonitorIntervalSeconds*1e3,n=Number(e);return(Number.isFinite(n)&&n>0?Math.max(0,t-n*1e3):t)+Math.min(1e3,t/4)}async cron(e=null,t){let n=t??await this.getSchedules(),a=new Set,o=[],i=this.databaseTime,r=i-vt*1e3,s=ze(e),c=s!==
null&&s<r?s:null,l=await this.cacheSchedules(n),u=[];for(let d of n){let{name:E,key:b,kind:_,cron:m,timezone:p}=d,f=JSON.stringify([E,b,m,p]),$=async A=>{a.add(f),this.warnedSchedules.has(f)||await K(this.warningContext,ta.INVALID_SCHEDULE,A,{queue:E,key:b,cron:m,timezone:p})},T=l.get(JSON.stringify([E,b]));if(T===void 0)continue;if(T.second){try{let A=this.secondSend(T,i,c);A!==null&&u.push(A)}catch(A){await $(`Warning: schedule for queue "${E}" (key "${b}") could not be evaluated and was skipp\
ed: ${A.message}`)}continue}let g;try{g=this.dueOccurrences(m,_,p,i)}catch(A){await $(`Warning: schedule for queue "${E}" (key "${b}") could not be evaluated and was skipped: ${A.message}`);continue}let S=null;try{S=this.missedOccurrence(d,g.kind,s,r)}catch(A){await $(`Warning: schedule for queue "${E}" (key "${b}") could not be caught up on the gap since the last cron pass: ${A.message}`)}g.kind!==_&&o.push({name:E,key:b,kind:g.kind,cron:m});try{let A=this.minuteSend(T,g.kind,g.occurrences,S,c);
A!==null&&u.push(A)}catch(A){await $(`Warning: schedule for queue "${E}" (key "${b}") could not be evaluated and was skipped: ${A.message}`)}}if(this.warnedSchedules=a,u.length>0&&!this.stopped&&await this.sendCursors(u),!this.stopped)try{await this.drainSendIt()}catch(d){this.reportSendItError(d)}o.length>0&&!this.stopped&&await this.db.executeSql(Pl(this.config.schema),[JSON.stringify(o)])}async drainSendIt(){for(let e=0;e<NE&&!this.stopped;e++){let t=await this.manager.fetch(Ge.SEND_IT,{batchSize:cr});
if(t.length===0||(await this.onSendIt(t),await this.manager.complete(Ge.SEND_IT,t),t.length<cr))return}}async cacheSchedules(e,t=!0){let n=new Map;for(let a of e){let{name:o,key:i,data:r,options:s,kind:c,cron:l,timezone:u}=a,d=JSON.stringify([o,i]);try{let{db:E,missed:b,precision:_,...m}=s??{},p=c===Y.cron&&hE(l,s),f=p?ae.CronExpressionParser.parse(l,{tz:u||"UTC",strict:!1}):null,$=this.manager.scheduledJobFields(o,r,m),{notify:T,policy:g}=await this.manager.getQueueCache(o);(0,ne.default)(g!==L.
key_strict_fifo||$.singletonKey,`${L.key_strict_fifo} queues require a singletonKey`),n.set(d,{schedule:a,id:d,second:p,interval:f,job:$,notify:!!T&&!this.config.noListenNotify,nextSlot:!!m.singletonNextSlot})}catch(E){await this.warnSend(a,`Warning: schedule for queue "${o}" (key "${i}") could not be evaluated and was skipped: ${E.message}`)}}return t&&(this.secondCronCache=[...n.values()].filter(a=>a.second)),n}secondSend(e,t,n){let{schedule:a,interval:o}=e,i=a.timezone||"UTC",r=t-vt*1e3;if(n!==
null){if(oa(a.options)===Fe.skip)return{entry:e,jobs:[],through:t};let l=Math.max(n,ze(a.createdOn)??n),u=this.latestOccurrenceBefore(a.cron,Y.cron,i,new Date(l),new Date(t));return u===null?null:{entry:e,jobs:[{occurrence:u,slot:null}],through:u.getTime()}}let s=Math.max(this.cursorHint.get(e.id)??r,r),c=$E(o,i,s,t);return c.length===0?null:{entry:e,jobs:c.map(l=>({occurrence:l,slot:null})),through:c[c.length-1].getTime()}}minuteSend(e,t,n,a,o){let{schedule:i}=e,r=i.timezone||"UTC",s=a!==null?[
a,...n]:[...n];s.sort((E,b)=>E.getTime()-b.getTime());let c=o!==null&&oa(i.options)===Fe.once?s.slice(-1):s;if(c.length===0)return null;let l=c[c.length-1].getTime();if(l<=(this.cursorHint.get(e.id)??Number.NEGATIVE_INFINITY))return null;let u=new Map;for(let E of c){let b=Math.floor(E.getTime()/Ut)*Ut;u.has(b)||u.set(b,this.firstOccurrenceOfMinute(i.cron,t,r,b)??E)}let d=[...u.entries()].map(([E,b])=>({occurrence:b,slot:Er(new Date(E))}));return{entry:e,jobs:d,through:l}}firstOccurrenceOfMinute(e,t,n,a){
if(t===Y.rrule)return ar(e,new Date(a-1),new Date(a+Ut-1),n)[0]??null;let o=ae.CronExpressionParser.parse(e,{tz:n,strict:!1,currentDate:new Date(a-1)}).next().toDate();return o.getTime()<a+Ut?o:null}async sendCursors(e){for(let t=0;t<e.length;t+=lr){let n=e.slice(t,t+lr);try{await this.sendCursorChunk(n)}catch{for(let a of n)try{await this.sendCursorChunk([a])}catch(o){if(gE(o))continue;let{name:i,key:r}=a.entry.schedule;await this.warnSend(a.entry.schedule,`Warning: schedule for queue "${i}" (k\
ey "${r}") could not be sent: ${o.message}`)}}}}async sendCursorChunk(e){let t=[...e].sort((_,m)=>_.entry.id<m.entry.id?-1:_.entry.id>m.entry.id?1:0),n=new Map,a=new Map,o=new Set,i=t.reduce((_,m)=>_+m.jobs.length,0),r=t.some(({entry:_,jobs:m})=>_.nextSlot&&m.length>0);for(let{entry:_}of t)_.notify&&o.add(_.schedule.name);let s=await this.manager.sendScheduled(i,_=>{let m=[],p=t.map(({entry:f,jobs:$,through:T})=>{let{name:g,key:S,cron:A,timezone:D,data:y,options:j}=f.schedule;for(let{occurrence:C,
slot:M}of $){let v=(0,Jr.randomUUID)(),z=C.toISOString();if(n.set(v,{entry:f,occurrence:C.getTime()}),a.set(v,f.job.data??{}),M===null){m.push({...f.job,id:v,name:g,scheduleKey:S,occurrence:z,nextSlot:f.nextSlot,__traceContext:_});continue}let P=fE(g,S);m.push({...f.job,id:v,name:g,scheduleKey:S,occurrence:z,slot:M,bridgeKey:P,nextSlot:f.nextSlot,__traceContext:_}),m.push({name:Ge.SEND_IT,scheduleName:g,scheduleKey:S,occurrence:z,singletonKey:P,bridgeSlot:M,state:h.completed,data:{name:g,key:S,slot:M}})}
return{name:g,key:S,cron:A,timezone:D||"UTC",data:y??null,options:j??null,through:new Date(T).toISOString()}});return{text:Sc(this.config.schema,[...o],{nextSlot:r}),values:[JSON.stringify(p),JSON.stringify(m)],data:a}}),c=new Map(t.map(_=>[_.entry.id,_])),l=new Set,u=new Map,d=new Set,E=[];for(let _ of s){if(_.id){if(_.inserted===!1){E.push(_.id);continue}d.add(_.id);let $=n.get(_.id);if($!==void 0){let{name:T,key:g}=$.entry.schedule,S=u.get($.entry.id);(S===void 0||S.occurrence<$.occurrence)&&
u.set($.entry.id,{name:T,key:g,jobId:_.id,occurrence:$.occurrence})}continue}let m=JSON.stringify([_.name,_.key]),p=c.get(m);if(p===void 0)continue;l.add(m),this.sendWarned.delete(m);let f=ze(_.prev);(_r(_.claimed)||f!==null&&f>=p.through)&&this.cursorHint.set(m,Math.max(this.cursorHint.get(m)??p.through,p.through))}for(let _ of E){if(d.has(_)||this.stopped)continue;let m=n.get(_);if(m===void 0)continue;let{name:p,key:f,data:$,options:T}=m.entry.schedule,{db:g,missed:S,precision:A,...D}=T??{};try{
let y=await this.manager.send(p,$??null,D);if(y!==null){let j=u.get(m.entry.id);(j===void 0||j.occurrence<=m.occurrence)&&u.set(m.entry.id,{name:p,key:f,jobId:y,occurrence:m.occurrence})}}catch(y){this.emit(this.events.error,y)}}let b=t.filter(({entry:_})=>!l.has(_.id)).map(({entry:_})=>_);if(b.length>0&&!this.stopped){let _=[];for(let{schedule:f}of b)_.push(...await this.getSchedules(f.name,f.key));let m=await this.cacheSchedules(_,!1),p=new Set(b.map(f=>f.id));this.secondCronCache=[...this.secondCronCache.
filter(f=>!p.has(f.id)),...[...m.values()].filter(f=>f.second)]}if(u.size>0&&!this.stopped){let _=[...u.values()].map(({name:m,key:p,jobId:f})=>({name:m,key:p,jobId:f}));try{await this.db.executeSql(bo(this.config.schema),[JSON.stringify(_)])}catch(m){let p=_.map(({name:f,key:$})=>`"${f}" (key "${$}")`).join(", ");this.emit(this.events.error,new Error(`Warning: schedules fired but their last job id could not be recorded for ${p}: ${m.message}`,{cause:m}))}}}async warnSend(e,t){let{name:n,key:a,cron:o,
timezone:i}=e,r=JSON.stringify([n,a]);this.sendWarned.has(r)||(this.sendWarned.add(r),await K(this.warningContext,ta.INVALID_SCHEDULE,t,{queue:n,key:a,cron:o,timezone:i}))}shouldSendIt(e,t,n=Y.cron){return this.dueOccurrences(e,n,t).occurrences.length>0}dueOccurrences(e,t,n,a=this.databaseTime){ia(e);try{return{kind:t,occurrences:this.readOccurrences(e,t,n,a)}}catch(o){let i=Dt(e)?Y.rrule:Y.cron;if(i===t)throw o;return{kind:i,occurrences:this.readOccurrences(e,i,n,a)}}}missedOccurrence(e,t,n,a){
let{cron:o,timezone:i,options:r,createdOn:s}=e;if(oa(r)===Fe.skip||n===null)return null;let c=Math.max(n,ze(s)??n);return c>=a?null:this.latestOccurrenceBefore(o,t,i,new Date(c),new Date(a))}latestOccurrenceBefore(e,t,n,a,o){if(t===Y.rrule)return EE(e,a,o,n);for(let i=o.getTime();i>a.getTime();i-=ur){let r=ae.CronExpressionParser.parse(e,{tz:n,strict:!1,currentDate:new Date(i+1)});try{let s=mr(r,n);return s.getTime()>a.getTime()?s:null}catch{let s=TE(e,n,Math.max(a.getTime(),i-ur),i);if(s!==null)
return s}}return null}readOccurrences(e,t,n,a){let o=new Date(a-vt*1e3);if(t===Y.rrule)return ar(e,o,new Date(a),n);let i=ae.CronExpressionParser.parse(e,{tz:n,strict:!1,currentDate:new Date(a+1)}),r=mr(i,n);return r.getTime()>o.getTime()?[r]:[]}reportSendItError(e){try{this.emit(this.events.error,e)}catch{}}async onSendIt(e){let t=await Promise.allSettled(e.map(async({data:a})=>{let{key:o,slot:i,...r}=a,{db:s,missed:c,precision:l,...u}=r.options??{};return await this.manager.send({...r,options:u})})),
n=new Map;for(let[a,o]of t.entries()){if(o.status==="rejected"){this.reportSendItError(o.reason);continue}let{name:i,key:r,slot:s}=e[a].data;if(o.value===null||r===void 0)continue;let c=JSON.stringify([i,r]),l=s??Er(new Date(this.databaseTime)),u=n.get(c);(u===void 0||u.slot<=l)&&n.set(c,{record:{name:i,key:r,jobId:o.value},slot:l})}n.size>0&&await this.setLastJobIds([...n.values()].map(({record:a})=>a))}async setLastJobIds(e){try{let t=bo(this.config.schema);await this.db.executeSql(t,[JSON.stringify(
e)])}catch(t){let n=`Warning: schedules fired but their last job id could not be recorded for ${e.map(({name:a,key:o})=>`"${a}" (key "${o}")`).join(", ")}: ${t.message}`;this.reportSendItError(new Error(n,{cause:t}))}}async getSchedules(e,t,n,a){let o=n!==void 0,i=[...a?[a.name,a.key]:[],...o?[n]:[]],r=Hl(this.config.schema,o,!!a),s=i;e&&t!==void 0?(r=Wl(this.config.schema),s=[e,t]):e&&(r=Xl(this.config.schema,o,!!a),s=[e,...i]);let{rows:c}=await this.db.executeSql(r,s);return c}async getSchedule(e,t=""){
(0,ne.default)(e,"Name is required"),(0,ne.default)(typeof e=="string","Name must be a string");let[n]=await this.getSchedules(e,t);return n??null}occurrenceWalker(e,t,n){if(ia(e),Dt(e))return or(e,t),cE(e,t,n);let a=br(e,t,n);return()=>a.next().toDate()}previewSchedule(e,t={}){let{count:n=pE}=t,a=t.tz||"UTC",o=t.from??new Date(this.databaseTime);(0,ne.default)(o instanceof Date&&!Number.isNaN(o.getTime()),"from must be a valid Date");let i=this.occurrenceWalker(e,a,o);(0,ne.default)(Number.isInteger(
n)&&n>=1&&n<=rr,`count must be an integer between 1 and ${rr}`);let r=Date.now()+sr,s=[];for(;s.length<n;){let c=i();if(c===null)break;if(s.push(c),s.length<n&&Date.now()>r)throw new Error(`Gave up after ${sr}ms with ${s.length} of ${n} occurrences of "${e}". Ask for fewer and page with \`from\`.`)}return s}async schedule(e,t,n,a={}){let{db:o,...i}=a,{tz:r,key:s="",missed:c,precision:l,...u}=i,d=r||"UTC",E=Dt(t)?Y.rrule:Y.cron;CE(t,d,new Date(this.config.clock.now())),E===Y.rrule&&mE(t,d,new Date(
this.databaseTime)),fe([e,n,{...u}]),Nd(s),SE(c),AE(l),(0,ne.default)(!(l===Me.second&&u.singletonNextSlot),"singletonNextSlot is not supported with precision: 'second'");try{let b=Bl(this.config.schema);await(o||this.db).executeSql(b,[e,s,E,t,d,n,i])}catch(b){throw b.message.includes("foreign key")&&(b.message=`Queue ${e} not found`),b}}async unschedule(e,t="",n={}){let a=Yl(this.config.schema);await(n.db||this.db).executeSql(a,[e,t])}},RE=LE,xt={created:"created",active:"active",stopping:"stop\
ping",stopped:"stopped"},OE=class{id;workId;name;options;fetch;onFetch;onError;resolveInterval;clock;jobs=[];createdOn;state=xt.created;lastFetchedOn=null;lastJobStartedOn=null;lastJobEndedOn=null;lastJobDuration=null;lastError=null;lastErrorOn=null;stopping=!1;stopped=!1;abortController=null;aborted=!1;abandonedHandler=null;graceExpired=!1;stopController=new AbortController;loopDelayPromise=null;beenNotified=!1;runPromise=null;constructor({id:e,workId:t,name:n,options:a,resolveInterval:o,fetch:i,
onFetch:r,onError:s,clock:c}){this.clock=c,this.createdOn=c.now(),this.id=e,this.workId=t,this.name=n,this.options=a,this.fetch=i,this.onFetch=r,this.onError=s,this.resolveInterval=o}start(){this.runPromise=this.run()}async run(){for(this.state=xt.active;!this.stopping;){let e=Date.now(),t=0;try{this.beenNotified=!1;let o=await this.fetch();this.lastFetchedOn=this.clock.now(),o&&(t=o.length,this.jobs=o,this.lastJobStartedOn=this.lastFetchedOn,await this.onFetch(o),this.lastJobEndedOn=this.clock.
now(),this.jobs=[])}catch(o){this.lastErrorOn=this.clock.now(),this.lastError=o,o.message=`${o.message} (Queue: ${this.name}, Worker: ${this.id})`,this.onError(o)}let n=Date.now()-e;this.lastJobDuration=n;let a=this.resolveInterval(t);!this.stopping&&!this.beenNotified&&a-n>100&&(this.loopDelayPromise=Aa(this.clock,a-n),await this.loopDelayPromise,this.loopDelayPromise=null)}this.stopping=!1,this.stopped=!0,this.state=xt.stopped}notify(){this.beenNotified=!0,this.loopDelayPromise&&this.loopDelayPromise.
abort()}async stop(){this.stopped||(this.stopping=!0,this.state=xt.stopping,this.stopController.abort(),this.loopDelayPromise&&this.loopDelayPromise.abort(),await this.runPromise)}get stopSignal(){return this.stopController.signal}abort(){this.abortController&&(this.aborted=!0,this.abortController.signal.aborted||this.abortController.abort())}toWipData(){return{id:this.id,workId:this.workId,name:this.name,options:this.options,state:this.state,count:this.jobs.length,createdOn:this.createdOn,lastFetchedOn:this.
lastFetchedOn,lastJobStartedOn:this.lastJobStartedOn,lastJobEndedOn:this.lastJobEndedOn,lastError:this.lastError,lastErrorOn:this.lastErrorOn,lastJobDuration:this.lastJobDuration}}},IE=OE,DE=class{#o=new Map;#t=[];clear(){this.#o.clear(),this.#t=[]}waitForJobWithId(e,t){return this.waitForJob(()=>!0,t,e)}waitForJob(e,t,n){let a=o=>n&&o.id!==n?!1:e(o.data);for(let o of this.#o.values())if(o.state===t&&a(o))return Promise.resolve(this.#i(o));return this.#n(a,t)}#n(e,t){let n,a=new Promise(o=>{n=o});
return this.#t.push({selector:e,awaitedState:t,resolve:n}),a}#r(e,t){return`${e}:${t}`}#i(e){return{id:e.id,name:e.name,data:structuredClone(e.data),state:e.state,output:e.output?structuredClone(e.output):void 0}}addJob(e,t,n,a,o){let i={id:e,name:t,data:structuredClone(n),state:a,output:o?structuredClone(o):void 0},r=this.#r(e,a);this.#o.set(r,i);let s=[],c=[];for(let l of this.#t)l.awaitedState===a&&l.selector(i)?s.push(l):c.push(l);this.#t=c;for(let l of s)l.resolve(this.#i(i))}},je="1.10.0",
pr=/^(\d+)\.(\d+)\.(\d+)(-(.+))?$/;function jE(e){let t=new Set([e]),n=new Set,a=e.match(pr);if(!a)return()=>!1;let o={major:+a[1],minor:+a[2],patch:+a[3],prerelease:a[4]};if(o.prerelease!=null)return function(s){return s===e};function i(s){return n.add(s),!1}function r(s){return t.add(s),!0}return function(s){if(t.has(s))return!0;if(n.has(s))return!1;let c=s.match(pr);if(!c)return i(s);let l={major:+c[1],minor:+c[2],patch:+c[3],prerelease:c[4]};return l.prerelease!=null||o.major!==l.major?i(s):
o.major===0?o.minor===l.minor&&o.patch<=l.patch?r(s):i(s):o.minor<=l.minor?r(s):i(s)}}var wE=jE(je),UE=je.split(".")[0],kt=Symbol.for(`opentelemetry.js.api.${UE}`),qt=typeof globalThis=="object"?globalThis:typeof self=="object"?self:typeof window=="object"?window:typeof global=="object"?global:{};function vE(){return Object.defineProperty({},"version",{value:je,enumerable:!0,writable:!1,configurable:!1})}function Qe(e,t,n,a=!1){var o;let i=qt[kt]=(o=qt[kt])!==null&&o!==void 0?o:vE();if(!a&&i[e]){
let r=new Error(`@opentelemetry/api: Attempted duplicate registration of API: ${e}`);return n.error(r.stack||r.message),!1}if(i.version!=="1.10.0"){let r=new Error(`@opentelemetry/api: Registration of version v${i.version} for ${e} does not match previously registered API v${je}`);return n.error(r.stack||r.message),!1}return i[e]=t,n.debug(`@opentelemetry/api: Registered a global for ${e} v${je}.`),!0}var Nr;function he(e){let t=qt[kt];if(t!=null){if(t!==Nr){if(!t.version||!wE(t.version))return;
Nr=t}return t[e]}}function Ke(e,t){t.debug(`@opentelemetry/api: Unregistering a global for ${e} v${je}.`);let n=qt[kt];n&&delete n[e]}var xE=class{constructor(e){this._namespace=e.namespace||"DiagComponentLogger"}debug(...e){return Je("debug",this._namespace,e)}error(...e){return Je("error",this._namespace,e)}info(...e){return Je("info",this._namespace,e)}warn(...e){return Je("warn",this._namespace,e)}verbose(...e){return Je("verbose",this._namespace,e)}};function Je(e,t,n){let a=he("diag");if(a)
return a[e](t,...n)}function kE(e,t){e<0?e=0:e>9999&&(e=9999),t=t||{};function n(a,o){let i=t[a];return typeof i=="function"&&e>=o?i.bind(t):function(){}}return{error:n("error",30),warn:n("warn",50),info:n("info",60),debug:n("debug",70),verbose:n("verbose",80)}}var qE="diag",te=class Zr{static instance(){return this._instance||(this._instance=new Zr),this._instance}constructor(){function t(o){return function(...i){let r=he("diag");if(r)return r[o](...i)}}let n=this,a=(o,i={logLevel:60})=>{var r;
if(o===n){var s;let d=new Error("Cannot use diag as the logger for itself. Please use a DiagLogger implementation like ConsoleDiagLogger or a custom implementation");return n.error((s=d.stack)!==null&&s!==void 0?s:d.message),!1}typeof i=="number"&&(i={logLevel:i});let c=he("diag"),l=kE((r=i.logLevel)!==null&&r!==void 0?r:60,o);if(c&&!i.suppressOverrideMessage){var u;let d=(u=new Error().stack)!==null&&u!==void 0?u:"<failed to generate stacktrace>";c.warn(`Current logger will be overwritten from ${d}`),
l.warn(`Current logger will overwrite one already registered from ${d}`)}return Qe("diag",l,n,!0)};n.setLogger=a,n.disable=()=>{Ke(qE,n)},n.createComponentLogger=o=>new xE(o),n.verbose=t("verbose"),n.debug=t("debug"),n.info=t("info"),n.warn=t("warn"),n.error=t("error")}},FE=class ot{constructor(t){this._entries=t?new Map(t):new Map}getEntry(t){let n=this._entries.get(t);if(n)return Object.assign({},n)}getAllEntries(){return Array.from(this._entries.entries())}setEntry(t,n){let a=new ot(this._entries);
return a._entries.set(t,n),a}removeEntry(t){let n=new ot(this._entries);return n._entries.delete(t),n}removeEntries(...t){let n=new ot(this._entries);for(let a of t)n._entries.delete(a);return n}clear(){return new ot}},w_=te.instance();function ME(e={}){return new FE(new Map(Object.entries(e)))}function fr(e){return Symbol.for(e)}var ra=new class ya{constructor(t){let n=this;n._currentContext=t?new Map(t):new Map,n.getValue=a=>n._currentContext.get(a),n.setValue=(a,o)=>{let i=new ya(n._currentContext);
return i._currentContext.set(a,o),i},n.deleteValue=a=>{let o=new ya(n._currentContext);return o._currentContext.delete(a),o}}},HE=class{constructor(){}createGauge(e,t){return JE}createHistogram(e,t){return VE}createCounter(e,t){return KE}createUpDownCounter(e,t){return ZE}createObservableGauge(e,t){return tm}createObservableCounter(e,t){return em}createObservableUpDownCounter(e,t){return nm}addBatchObservableCallback(e,t){}removeBatchObservableCallback(e){}},Ft=class{},XE=class extends Ft{add(e,t){}},
WE=class extends Ft{add(e,t){}},PE=class extends Ft{record(e,t){}},BE=class extends Ft{record(e,t){}},sa=class{addCallback(e){}removeCallback(e){}},YE=class extends sa{},GE=class extends sa{},zE=class extends sa{},QE=new HE,KE=new XE,JE=new PE,VE=new BE,ZE=new WE,em=new YE,tm=new GE,nm=new zE,hr={get(e,t){if(e!=null)return e[t]},keys(e){return e==null?[]:Object.keys(e)}},$r={set(e,t,n){e!=null&&(e[t]=n)}},am="0000000000000000",om="00000000000000000000000000000000",im={traceId:om,spanId:am,traceFlags:0},
Ve=class{constructor(e=im){this._spanContext=e}spanContext(){return this._spanContext}setAttribute(e,t){return this}setAttributes(e){return this}addEvent(e,t){return this}addLink(e){return this}addLinks(e){return this}setStatus(e){return this}updateName(e){return this}end(e){}isRecording(){return!1}recordException(e,t){}},Mt=new Uint8Array([0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,1,1,1,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1]);function Tr(e,t){if(typeof e!="string"||e.length!==t)return!1;let n=0;for(let a=0;a<e.length;a+=4)n+=(Mt[e.charCodeAt(a)]|0)+(Mt[e.charCodeAt(a+1)]|0)+(Mt[e.charCodeAt(a+2)]|0)+(Mt[e.charCodeAt(a+3)]|0);return n===t}function rm(e){return Tr(e,32)&&e!=="00000000000000000000000000000000"}function sm(e){return Tr(e,16)&&e!=="0000000000000000"}function yr(e){return rm(e.traceId)&&sm(e.spanId)}function lm(e){return new Ve(e)}var cm=class{active(){return ra}with(e,t,n,...a){
return t.call(n,...a)}bind(e,t){return t}enable(){return this}disable(){return this}attach(e){return{dispose(){}}}},la="context",um=new cm,dm=Object.freeze({dispose:()=>{}}),Ht=class es{constructor(){this._attachUnsupportedWarned=!1}static getInstance(){return this._instance||(this._instance=new es),this._instance}setGlobalContextManager(t){return Qe(la,t,te.instance())}active(){return this._getContextManager().active()}with(t,n,a,...o){return this._getContextManager().with(t,n,a,...o)}bind(t,n){
return this._getContextManager().bind(t,n)}attach(t){let n=this._getContextManager();return n.attach?n.attach(t):(this._attachUnsupportedWarned||(this._attachUnsupportedWarned=!0,te.instance().warn("The current ContextManager does not implement attach(). The context will not be attached. Use a ContextManager that supports attach() (e.g. AsyncLocalStorageContextManager) or use with()/bind() instead.")),dm)}_getContextManager(){return he(la)||um}disable(){this._getContextManager().disable(),Ke(la,
te.instance())}},ca=fr("OpenTelemetry Context Key SPAN");function ua(e){return e.getValue(ca)||void 0}function Em(){return ua(Ht.getInstance().active())}function da(e,t){return e.setValue(ca,t)}function mm(e){return e.deleteValue(ca)}function _m(e,t){return da(e,new Ve(t))}function gr(e){var t;return(t=ua(e))===null||t===void 0?void 0:t.spanContext()}var Ea=Ht.getInstance(),Sr=class{startSpan(e,t,n=Ea.active()){if(t?.root)return new Ve;let a=n&&gr(n);return bm(a)&&yr(a)?new Ve(a):new Ve}startActiveSpan(e,t,n,a){
var o;let i,r,s;if(arguments.length<2)return;arguments.length===2?s=t:arguments.length===3?(i=t,s=n):(i=t,r=n,s=a);let c=(o=r)!==null&&o!==void 0?o:Ea.active(),l=this.startSpan(e,i,c),u=da(c,l);return Ea.with(u,s,void 0,l)}};function bm(e){return e!==null&&typeof e=="object"&&"spanId"in e&&typeof e.spanId=="string"&&"traceId"in e&&typeof e.traceId=="string"&&"traceFlags"in e&&typeof e.traceFlags=="number"}var pm=new Sr,Nm=class{constructor(e,t,n,a){this._provider=e,this.name=t,this.version=n,this.
options=a}startSpan(e,t,n){return this._getTracer().startSpan(e,t,n)}startActiveSpan(e,t,n,a){let o=this._getTracer();return Reflect.apply(o.startActiveSpan,o,arguments)}_getTracer(){if(this._delegate)return this._delegate;let e=this._provider.getDelegateTracer(this.name,this.version,this.options);return e?(this._delegate=e,this._delegate):pm}},Xt=(function(e){return e[e.INTERNAL=0]="INTERNAL",e[e.SERVER=1]="SERVER",e[e.CLIENT=2]="CLIENT",e[e.PRODUCER=3]="PRODUCER",e[e.CONSUMER=4]="CONSUMER",e})(
{}),Ar=(function(e){return e[e.UNSET=0]="UNSET",e[e.OK=1]="OK",e[e.ERROR=2]="ERROR",e})({}),fm=class{getTracer(e,t,n){return new Sr}},hm=new fm,Cr=class{getTracer(e,t,n){var a;return(a=this.getDelegateTracer(e,t,n))!==null&&a!==void 0?a:new Nm(this,e,t,n)}getDelegate(){var e;return(e=this._delegate)!==null&&e!==void 0?e:hm}setDelegate(e){this._delegate=e}getDelegateTracer(e,t,n){var a;return(a=this._delegate)===null||a===void 0?void 0:a.getTracer(e,t,n)}},$e=Ht.getInstance(),$m=class{getMeter(e,t,n){
return QE}},Tm=new $m,ma="metrics",ym=class ts{constructor(){}static getInstance(){return this._instance||(this._instance=new ts),this._instance}setGlobalMeterProvider(t){return Qe(ma,t,te.instance())}getMeterProvider(){return he(ma)||Tm}getMeter(t,n,a){return this.getMeterProvider().getMeter(t,n,a)}disable(){Ke(ma,te.instance())}},gm=ym.getInstance(),Sm=class{inject(e,t){}extract(e,t){return e}fields(){return[]}},_a=fr("OpenTelemetry Baggage Key");function Lr(e){return e.getValue(_a)||void 0}function Am(){
return Lr(Ht.getInstance().active())}function Cm(e,t){return e.setValue(_a,t)}function Lm(e){return e.deleteValue(_a)}var ba="propagation",Rm=new Sm,Om=class ns{constructor(){this.createBaggage=ME,this.getBaggage=Lr,this.getActiveBaggage=Am,this.setBaggage=Cm,this.deleteBaggage=Lm}static getInstance(){return this._instance||(this._instance=new ns),this._instance}setGlobalPropagator(t){return Qe(ba,t,te.instance())}inject(t,n,a=$r){return this._getGlobalPropagator().inject(t,n,a)}extract(t,n,a=hr){
return this._getGlobalPropagator().extract(t,n,a)}fields(){return this._getGlobalPropagator().fields()}disable(){Ke(ba,te.instance())}_getGlobalPropagator(){return he(ba)||Rm}},Im=Om.getInstance(),pa="trace",Dm=class as{constructor(){this._proxyTracerProvider=new Cr,this.wrapSpanContext=lm,this.isSpanContextValid=yr,this.deleteSpan=mm,this.getSpan=ua,this.getActiveSpan=Em,this.getSpanContext=gr,this.setSpan=da,this.setSpanContext=_m}static getInstance(){return this._instance||(this._instance=new as),
this._instance}setGlobalTracerProvider(t){let n=Qe(pa,this._proxyTracerProvider,te.instance());return n&&this._proxyTracerProvider.setDelegate(t),n}getTracerProvider(){return he(pa)||this._proxyTracerProvider}getTracer(t,n){return this.getTracerProvider().getTracer(t,n)}disable(){Ke(pa,te.instance()),this._proxyTracerProvider=new Cr}},Te=Dm.getInstance(),w={messagingSystem:"messaging.system",operationName:"messaging.operation.name",operationType:"messaging.operation.type",destinationName:"messag\
ing.destination.name",messageId:"messaging.message.id",batchMessageCount:"messaging.batch.message_count",errorType:"error.type",dbNamespace:"db.namespace",schema:"pgboss.schema",retryCount:"pgboss.job.retry_count",jobState:"pgboss.job.state"},Ze={operationDuration:"messaging.client.operation.duration",sentMessages:"messaging.client.sent.messages",consumedMessages:"messaging.client.consumed.messages",processDuration:"messaging.process.duration",queueJobs:"pgboss.queue.jobs"},Rr="pg-boss",Or="pg-b\
oss",Ir=[.005,.01,.025,.05,.075,.1,.25,.5,.75,1,2.5,5,7.5,10];function Dr(e){return e instanceof Error?e.constructor.name:"_OTHER"}function Wt(e,t){return t?`${e} ${t}`:e}function oe(e,t){let{[w.messageId]:n,[w.batchMessageCount]:a,[w.retryCount]:o,...i}=e;return t===void 0?i:{...i,[w.errorType]:Dr(t)}}function Pt(e,t){e.setAttribute(w.errorType,Dr(t)),t instanceof Error?(e.recordException(t),e.setStatus({code:Ar.ERROR,message:t.message})):e.setStatus({code:Ar.ERROR,message:String(t)})}function we(e){
return(performance.now()-e)/1e3}var jm=class{enabled;#o;#t;#n;#r;#i;#e;#c;#l=null;#s=null;#d=!1;constructor(e={},t,n){this.enabled=e.enabled!==!1,this.#o=this.enabled&&e.propagateContext===!0,this.#t=e.propagator??Im,this.#n=t,this.#r={[w.schema]:t},this.#i=(e.tracerProvider??Te.getTracerProvider()).getTracer(Or,Ct.version),this.#e=e.meterProvider,this.#c=n}setDatabase(e){this.#r={[w.dbNamespace]:`${e}|${this.#n}`,[w.schema]:this.#n}}#_(e,t,n){let a={[w.messagingSystem]:Rr,[w.operationName]:e,[w.
operationType]:t,...this.#r};return n&&(a[w.destinationName]=n),a}#a(){if(!this.enabled)return null;let e=this.#e??gm.getMeterProvider();if(e===this.#l&&this.#s)return this.#s;this.#s?.queueJobs.removeCallback(this.#m);let t=e.getMeter(Or,Ct.version);return this.#l=e,this.#s={operationDuration:t.createHistogram(Ze.operationDuration,{description:"Duration of messaging operation initiated by a producer or consumer client.",unit:"s",advice:{explicitBucketBoundaries:Ir}}),sentMessages:t.createCounter(
Ze.sentMessages,{description:"Number of messages producer attempted to send to the broker.",unit:"{message}"}),consumedMessages:t.createCounter(Ze.consumedMessages,{description:"Number of messages that were delivered to the application.",unit:"{message}"}),processDuration:t.createHistogram(Ze.processDuration,{description:"Duration of processing operation.",unit:"s",advice:{explicitBucketBoundaries:Ir}}),queueJobs:t.createObservableGauge(Ze.queueJobs,{description:"Jobs in a queue by state, as of \
the last queue cache refresh.",unit:"{job}"})},this.#d&&this.#s.queueJobs.addCallback(this.#m),this.#s}#m=e=>{let t=this.#c();if(t)for(let n of Object.values(t)){let a={[w.messagingSystem]:Rr,[w.destinationName]:n.name,...this.#r};e.observe(n.deferredCount??0,{...a,[w.jobState]:"deferred"}),e.observe(n.readyCount??0,{...a,[w.jobState]:"ready"}),e.observe(n.blockedCount??0,{...a,[w.jobState]:"blocked"}),e.observe(n.activeCount??0,{...a,[w.jobState]:"active"}),e.observe(n.failedCount??0,{...a,[w.jobState]:"\
failed"})}};observeQueues(){!this.enabled||this.#d||(this.#d=!0,this.#a()?.queueJobs.addCallback(this.#m))}unobserveQueues(){this.#d&&(this.#d=!1,this.#s?.queueJobs.removeCallback(this.#m))}refreshInstruments(){this.#d&&this.#a()}async send(e,t,n,a,o=()=>null){if(!this.enabled)return a(null);let i=this.#_(e,"send",t);typeof n=="number"&&n>1&&(i[w.batchMessageCount]=n);let r=this.#i.startSpan(Wt(e,t),{kind:Xt.PRODUCER,attributes:i}),s=Te.setSpan($e.active(),r),c=performance.now(),l=null;if(this.#o){
let u={};this.#t.inject(s,u,$r),l=Object.keys(u).length>0?u:null}try{let u=await $e.with(s,()=>a(l)),d=o(u),E=typeof n=="number"?n:n(u);return E===1&&d?.length===1&&r.setAttribute(w.messageId,d[0]),this.#N(c,E,oe(i)),u}catch(u){throw Pt(r,u),this.#N(c,typeof n=="number"?n:0,oe(i,u)),u}finally{r.end()}}#N(e,t,n){let a=this.#a();a?.operationDuration.record(we(e),n),t>0&&a?.sentMessages.add(t,n)}async receive(e,t,n){if(!this.enabled)return t();let a=this.#_("receive","receive",e),o=this.#i.startSpan(
Wt("receive",e),{kind:Xt.CLIENT,attributes:a}),i=performance.now();try{let r=await $e.with(Te.setSpan($e.active(),o),t);r.length===1?o.setAttribute(w.messageId,r[0].id):o.setAttribute(w.batchMessageCount,r.length),o.addLinks(this.#b(r,n));let s=this.#a();return s?.operationDuration.record(we(i),oe(a)),r.length>0&&s?.consumedMessages.add(r.length,oe(a)),r}catch(r){throw Pt(o,r),this.#a()?.operationDuration.record(we(i),oe(a,r)),r}finally{o.end()}}consumed(e,t){t!==0&&this.#a()?.consumedMessages.add(
t,oe(this.#_("process","process",e)))}async process(e,t,n,a){if(!this.enabled){await a();return}let o=this.#_("process","process",e),i=ra,r=[];if(t.length===1){o[w.messageId]=t[0].id,t[0].retryCount!==void 0&&(o[w.retryCount]=t[0].retryCount);let u=n(t[0]);u&&(i=this.#u(u))}else o[w.batchMessageCount]=t.length,r=this.#b(t,n);let s=this.#i.startSpan(Wt("process",e),{kind:Xt.CONSUMER,attributes:o,links:r},i),c=performance.now(),l;try{l=await $e.with(Te.setSpan(i,s),a)}catch(u){throw l=u??new Error(
"undefined error"),u}finally{l!==void 0&&Pt(s,l),this.#a()?.processDuration.record(we(c),oe(o,l)),s.end()}}async settle(e,t,n,a){if(!this.enabled)return a();let o=this.#_(e,"settle",t);n.length===1?o[w.messageId]=n[0]:o[w.batchMessageCount]=n.length;let i=this.#i.startSpan(Wt(e,t),{kind:Xt.CLIENT,attributes:o}),r=performance.now();try{let s=await $e.with(Te.setSpan($e.active(),i),a);return this.#a()?.operationDuration.record(we(r),oe(o)),s}catch(s){throw Pt(i,s),this.#a()?.operationDuration.record(
we(r),oe(o,s)),s}finally{i.end()}}#b(e,t){let n=[];for(let a of e){let o=this.#h(t(a));o&&n.push({context:o})}return n}#u(e){return this.#t.extract(ra,e,hr)}#h(e){if(!e)return null;let t=Te.getSpanContext(this.#u(e));return t&&Te.isSpanContextValid(t)?t:null}},wm=jm,jr=[250,1e3],Bt=Object.values(Ge).reduce((e,t)=>({...e,[t]:t}),{}),Um="25P02",vm="40001",xm=3,et="PGBOSS_QUEUE_NOT_FOUND",km=12,qm=400,Fm=10,tt={TRANSACTIONAL_POOL_HEADROOM:"transactional_pool_headroom",TRANSACTION_TIMEOUT_PROBE:"tra\
nsaction_timeout_probe",HANDLER_OVERRUN:"handler_overrun"};function wr(e,t){return`a handler on queue ${e} is still running after exceeding ${t}s. Its jobs were failed and their signals aborted, and this worker fetches nothing until it returns. Stop the handler on job.signal.`}var Mm="this backend cannot run a transactional worker on a queue with heartbeatSeconds: the heartbeat refreshes the claimed row from a pooled connection, which the handler transaction is then refused a write to. Drop hear\
tbeatSeconds and let expireInSeconds bound the job, or drop transactional and settle it with complete({ db })",Ur="transactional jobs with expiration above 24 hours require transactionTimeoutSeconds",Hm="this backend cannot run a transactional handler over a job with heartbeatSeconds: the heartbeat refreshes the claimed row from a pooled connection, which the handler transaction is then refused a write to. The queue carried no heartbeat when this worker registered, so it came from the job (heart\
beatSeconds on send()) or from the queue after registration. Drop it there and let expireInSeconds bound the job, or drop transactional and settle it with complete({ db })",vr=["transaction_timeout","idle_in_transaction_session_timeout"],Xm=`SELECT ${vr.map(e=>`current_setting('${e}', true) AS ${e}`).join(", ")}`,xr="LEAST($2::bigint, NULLIF((SELECT s.setting::bigint FROM pg_settings s WHERE s.name = $1), 0))",Wm=`SELECT set_config($1, ${xr}::text, true)`,Pm=`SELECT ${xr}`,Bm=6e4,Ym=3600*1e3,kr=10,
Gm=["priority","retryLimit","retryCount","retryDelay","retryDelayMax","expireInSeconds","heartbeatSeconds","deleteAfterSeconds","pendingDependencies","sourceRetryCount"],zm=["blockedCount","retryLimit","retryDelay","retryDelayMax","expireInSeconds","retentionSeconds","deleteAfterSeconds","heartbeatSeconds","deferredCount","warningQueueSize","queuedCount","readyCount","activeCount","failedCount","totalCount","createdDelta","completedDelta","failedDelta","deltaSeconds","readyOldestSeconds"],qr=["d\
eferredCount","queuedCount","readyCount","activeCount","failedCount","totalCount"];function Yt(e){return Array.isArray(e)?e.map(t=>t==null?0:Number(t)):null}var Qm=["completedDelta","failedDelta","createdDelta","deltaSeconds"],Km=3600,Jm=60,Q={error:"error",warning:"warning",wip:"wip"},Vm=["priority","orderByCreatedOn"],Zm="PGBOSS_DEP_FETCH_SORT";function e_(e){throw e?.code===Le.divisionByZero?new Error("one or more jobs could not be created. This usually means a job id was duplicated, collided\
 with an existing job, or was rejected by a queue policy (short, singleton, stately, or exclusive).",{cause:e}):e}function t_(e){if(e?.code!==Le.foreignKeyViolation&&e?.errno!==Le.foreignKeyViolation)return;let t=e.constraint??e.constraint_name??/foreign key constraint "(\w+)"/.exec(e.message)?.[1],n=/\)=\('?(.*?)'?\) is not present/.exec(e.detail??e.message)?.[1];return{constraint:t,value:n}}function Gt(e){return e==null?null:JSON.stringify(e)}var n_=class extends Gr.default{events=Q;#o=new Set;db;config;wipTs;workers;stopped;queueCacheInterval;wipInterval;timekeeper;notifier;navigator;queues;pendingOffWorkCleanups;#t;#n;#r;#i;#e;#c;#l;#s;#d;#_;#a;#m;#N;#b;#u;#h;#p;#f;#E;#T;constructor(e,t,n=(0,xe.randomUUID)()){
super(),this.config=t,this.db=e,this.wipTs=t.clock.now(),this.workers=new Map,this.queues={},this.pendingOffWorkCleanups=new Set,this.#t=new Map,this.#n=new WeakMap,this.#r=new WeakMap,this.#i=null,this.#e=0,this.#c=t.__test__transactionTimeoutProbeCooldownMs??Bm,this.#l=!1,this.#s=new Map,this.#d=new Map,this.#_=new Map,this.#a=n,this.#m=new Map,this.#N=t.__test__handlerOverrunWindowMs??Ym,this.#b=new Set,this.#u=new wm(t.openTelemetry,t.schema,()=>this.queues),this.#h=new WeakMap,this.#p=new Set,
this.#f=0,this.#E=new Map,this.#T=0}get instanceId(){return this.#a}getSpy(e){if(!this.config.__test__enableSpies)throw new Error("Spy is not enabled. Set __test__enableSpies: true in constructor options to use spies.");let t=this.#t.get(e);return t||(t=new DE,this.#t.set(e,t)),t}clearSpies(){for(let e of this.#t.values())e.clear();this.#t.clear()}#A(e,t){let n=this.#d.get(e);return n?t&&n.tiers&&t in n.tiers?n.tiers[t]:n.default:1/0}#g(e){let t=this.#d.get(e);if(!t)return[];let n=this.#s.get(e);
if(!n)return[];let a=this.#_.get(e)??t.default,o=[];for(let[i,r]of n.entries())r>=a&&o.push(i);return o}#q(e,t){let n=this.#s.get(e);n||(n=new Map,this.#s.set(e,n));let a=n.get(t)||0;n.set(t,a+1)}#F(e,t){let n=this.#s.get(e);if(!n)return;let a=n.get(t)||0;a<=1?(n.delete(t),n.size===0&&this.#s.delete(e)):n.set(t,a-1)}#L(e,t){let n=this.config.__test__enableSpies?this.#t.get(e):void 0;if(n)for(let a of t)n.addJob(a.id,e,a.data,"active")}async#M(e,t,n,a){let o=this.config.__test__enableSpies?this.#t.
get(e):void 0;if(o){if(a===t.length){let i=t.length===1?n:void 0;for(let r of t)o.addJob(r.id,e,r.data,"completed",i);return}for(let i of t){let r=await this.getJobById(e,i.id),s=r?.state;s==="completed"||s==="failed"||s==="active"||s==="created"?o.addJob(i.id,e,i.data,s,r?.output):r||o.addJob(i.id,e,i.data,"completed",void 0)}}}async#R(e,t,n){let a=this.config.__test__enableSpies?this.#t.get(e):void 0;if(a)for(let o of t){let i=await this.getJobById(e,o.id);i?.state==="failed"&&a.addJob(o.id,e,
o.data,"failed",i.output??{message:n?.message,stack:n?.stack})}}#O(e,t,n){let a=this.config.__test__enableSpies?this.#t.get(e):void 0;if(a){for(let{job:o,output:i}of t)a.addJob(o.id,e,o.data,"completed",i);for(let{job:o,output:i}of n)a.addJob(o.id,e,o.data,"failed",Gi(i))}}async#$(e){for(let t=0;;t++)try{return await e()}catch(n){if(t>=jr.length||!Ls(n))throw n;await X(jr[t])}}async#H(e,t,n,a){if(!Array.isArray(n)){let m=new Error("perJobResults handler must resolve with an array of job results");
return a.failed=t.length,await this.#$(()=>this.fail(e,t,m)),await this.#R(e,t,m),m}let o=new Map(t.map(m=>[m.id,m])),i=new Map;for(let m of n)m&&o.has(m.id)&&(m.status==="completed"||m.status==="failed"||m.status==="deadletter")&&i.set(m.id,m);let r=[],s=[],c=[];for(let m of t){let p=i.get(m.id);p?.status==="completed"?r.push({job:m,output:p.output}):p?.status==="failed"?s.push({job:m,output:p.output}):p?.status==="deadletter"?c.push({job:m,output:p.output}):s.push({job:m,output:new Error("no d\
isposition returned by handler")})}a.failed=s.length+c.length;let l=m=>m.map(({job:p,output:f})=>({id:p.id,retryCount:p.retryCount,output:f})),u=m=>m.map(({job:p})=>p.id),d=r.length>0?await this.#u.settle("complete",e,u(r),()=>this.#$(()=>this.#X(e,l(r)))):null,E=s.length>0?await this.#u.settle("fail",e,u(s),()=>this.#$(()=>this.#y(e,l(s)))):null,b=c.length>0?await this.#u.settle("fail",e,u(c),()=>this.#$(()=>this.#y(e,l(c),!0))):null,_=(m,p)=>{let f=new Set(p?.settled??[]);return m.filter($=>f.
has($.job.id))};this.#O(e,_(r,d),[..._(s,E),..._(c,b)])}async#X(e,t){let{table:n}=await this.getQueueCache(e),a=t.map(s=>({id:s.id,retry_count:s.retryCount,output:this.mapCompletionDataArg(s.output)})),o=t.map(s=>s.id);if(this.config.noMultiMutationCte){let s=hc(this.config.schema,n),{rows:c}=await this.db.executeSql(s,[e,JSON.stringify(a)]);return{jobs:o,requested:o.length,affected:c.length,settled:c.map(l=>l.id)}}let i=fc(this.config.schema,n),r=await this.db.executeSql(i,[e,JSON.stringify(a)]);
return this.mapCommandResponse(o,r)}async#y(e,t,n=!1){let{table:a}=await this.getQueueCache(e),o=t.map(c=>c.id);if(this.config.noMultiMutationCte){let c=new Map(t.map(l=>[l.id,this.mapCompletionDataArg(l.output)]));return this.ensureTransaction(this.db,async l=>{let u=vo(this.config.schema,a,!0),{rows:d}=await l.executeSql(u.text,[e,o,ue(o,t.map(_=>_.retryCount))]);if(d.length===0)return{jobs:o,requested:o.length,affected:0,settled:[]};let E=xo(this.config.schema,a);await l.executeSql(E.text,[e,
d.map(_=>_.id)]);let b=await this.reinsertFailedJobs(l,a,d,null,c,n);return{jobs:o,requested:o.length,affected:b,settled:d.map(_=>_.id)}})}let i=t.map(c=>({id:c.id,retry_count:c.retryCount,output:this.mapCompletionDataArg(c.output)})),r=n?jc(this.config.schema,a):Dc(this.config.schema,a),s=await this.db.executeSql(r,[e,JSON.stringify(i)]);return this.mapCommandResponse(o,s)}#W(e,t){let n=typeof t=="number"?{default:t}:t;this.#d.set(e,n),this.#_.set(e,n.tiers?Math.max(n.default,...Object.values(n.
tiers)):n.default)}#I(e){this.getWorkers().some(t=>t.name===e&&!t.stopping&&!t.stopped)||(this.#d.delete(e),this.#_.delete(e))}#P(e,t){let n=[],a=[],o=[];for(let i of t){if(!i.groupId){n.push(i);continue}let r=this.#s.get(e)?.get(i.groupId)||0,s=this.#A(e,i.groupTier);r<s?(this.#q(e,i.groupId),n.push(i),o.push(i)):a.push(i)}return{allowed:n,excess:a,groupedJobs:o}}#D(e,t){for(let n of t)n.groupId&&this.#F(e,n.groupId)}async#B(e,t,n,a,o,i=!1,r=!1,s,c={}){let l=t.map(y=>y.id),u=t.reduce((y,j)=>Math.
max(y,j.expireInSeconds),0),d=t.map(y=>y.heartbeatSeconds||0).filter(y=>y>0),E=d.length?Math.min(...d):0,b=new AbortController,_=new Map(t.map(y=>[y.id,new AbortController]));t.forEach(y=>{y.signal=AbortSignal.any([b.signal,_.get(y.id).signal])}),a&&(a.abortController=b,a.aborted=!1);let m=null;if(E>0){let y=(o??E/2)*1e3;m=this.config.clock.setInterval(async()=>{let j=t.filter(v=>!_.get(v.id).signal.aborted);if(j.length===0)return;let C;try{C=await this.touch(e,j)}catch(v){this.emit(Q.error,v);return}
if(!C.settled)return;let M=new Set(C.settled);for(let v of j)M.has(v.id)||_.get(v.id).abort(new Error(`job ${v.id} is no longer active under this worker's claim`))},y)}let p,f=0,$,T=!1,g,S=null,A,D=!1;try{if((0,R.default)(!(r&&E>0&&this.config.noTransactionalHeartbeat),Hm),r){(0,R.default)(u<=86400||s!==void 0,Ur);let C=s!==void 0?s*1e3:u*1e3+Qi,M=C>0?await this.#ue():null;S=await this.db.beginTransaction();let v=new Set,z=new Map(t.map(P=>[P.id,P.retryCount]));for(let P of[S.db,Zn(S.db)])this.#n.
set(P,v),this.#r.set(P,z);M&&await this.#Q(S,M,C)}if(a?.graceExpired)throw new Error("pg-boss shut down before the handler started");let y=Promise.resolve(S?n(t,Zn(S.db)):n(t));A=y,y.then(()=>{D=!0},()=>{D=!0});let j=await Ts(this.config.clock,y,u,`handler execution exceeded ${u}s`,b);if(S&&a?.aborted)throw new Error("pg-boss shut down while the handler was still running");if(i)g=await this.#H(e,t,j,c);else{let C=S?this.#Ee(S):null,M=l.length===1?j:void 0,v=S?await this.complete(e,t,M,{db:S.db}):
await this.#$(()=>this.complete(e,t,M));p=j,f=v.affected,C&&this.#de(l,v.affected,C)}S&&await S.commit()}catch(y){S&&(await S.rollback(),y?.code===Um&&(y.message=`${y.message} (the handler left its transaction aborted: let a SQL error raised through tx propagate out of the handler, or isolate the statement with a SAVEPOINT)`)),c.failed=t.length,await this.#$(()=>this.fail(e,t,y)),$=y,T=!0}finally{if(m&&this.config.clock.clearInterval(m),a&&(a.abortController=null),A&&!D){let y=A;c.wait=async()=>{
D||(await this.#Y(e,l,u,y,a),a&&!D&&(a.abandonedHandler=y))}}}return this.config.__test__enableSpies&&this.#t.has(e)&&(T?await this.#R(e,t,$):i||await this.#M(e,t,p,f)),T?$??new Error("handler rejected without a reason"):g}async#Y(e,t,n,a,o){let i=o?.stopSignal;if(i?.aborted)return;o&&(o.jobs=[]),this.emit(Q.warning,{message:wr(e,n),data:{type:tt.HANDLER_OVERRUN,instance:this.#a,queue:e,jobs:t,expireInSeconds:n}}),this.#G(e,t,n);let r;try{await new Promise(s=>{r=s,i?.addEventListener("abort",r,{
once:!0}),a.then(()=>s(),()=>s())})}finally{r&&i?.removeEventListener("abort",r)}}#G(e,t,n){if(!this.config.persistWarnings||this.stopped)return;let a=this.#m.get(e);if(a){a.count++,a.expireInSeconds=Math.max(a.expireInSeconds,n),a.jobs=[...a.jobs,...t].slice(-kr);return}let o=this.config.clock.now();this.#w(e,o,o,1,n,t),this.#m.set(e,{since:o,count:0,expireInSeconds:0,jobs:[],timer:this.#C(e)})}#C(e){return this.config.clock.setTimeout(()=>this.#j(e,!0),this.#N)}#j(e,t){let n=this.#m.get(e);if(!n||
(this.config.clock.clearTimeout(n.timer),(!n.count||!t)&&this.#m.delete(e),!n.count))return;let a=this.config.clock.now();this.#w(e,n.since,a,n.count,n.expireInSeconds,n.jobs),t&&this.#m.set(e,{since:a,count:0,expireInSeconds:0,jobs:[],timer:this.#C(e)})}#w(e,t,n,a,o,i){let r=a===1?wr(e,o):`${a} handlers on queue ${e} kept running after exceeding their timeout of up to ${o}s between ${new Date(t).toISOString()} and ${new Date(n).toISOString()}. Their jobs were failed and their signals aborted, a\
nd each held its worker until it returned. Stop the handler on job.signal.`,s={type:tt.HANDLER_OVERRUN,instance:this.#a,queue:e,count:a,since:new Date(t).toISOString(),until:new Date(n).toISOString(),expireInSeconds:o,jobs:i.slice(0,kr)},c=ir({emitter:this,db:this.db,schema:this.config.schema,errorEvent:Q.error},tt.HANDLER_OVERRUN,r,s).finally(()=>this.#b.delete(c));this.#b.add(c)}async#z(){for(let e of[...this.#m.keys()])this.#j(e,!1);await Promise.allSettled([...this.#b])}async#Q(e,t,n){await e.
db.executeSql(Wm,[t,`${Math.round(n)}`])}#ue(){return!this.#i&&Date.now()<this.#e?Promise.resolve(null):(this.#i??=this.db.executeSql(Xm).then(({rows:e})=>vr.find(t=>e[0][t]!==null)??null).then(async e=>(e&&await this.db.executeSql(Pm,[e,"0"]),e)).catch(e=>(this.#i=null,this.#e=Date.now()+this.#c,this.#l||(this.#l=!0,this.emit(Q.warning,{message:`could not ask this server which transaction timeout it supports, or read the bound it already carries, so transactional handlers run with no database-s\
ide bound until the next probe: ${e.message}`,data:{type:tt.TRANSACTION_TIMEOUT_PROBE}})),null)),this.#i)}#de(e,t,n){let a=t+e.filter(o=>n.has(o)).length;if(a<e.length)throw new Error(`${e.length-a} of ${e.length} job(s) were no longer claimed by this worker when the handler returned, so the transaction was rolled back. Either something took the claim away (expireInSeconds, a heartbeat the database stopped seeing, an operator's cancel() or fail(), another instance's supervisor), or the handler s\
ettled the job with SQL of its own instead of complete(), fail(), cancel() or deleteJob() on { db: tx }`)}#Ee(e){let t=this.#n.get(e.db)??new Set;return this.#n.delete(e.db),this.#n.delete(Zn(e.db)),t}#U(e,t){let n=e.db&&this.#n.get(e.db);if(!n)return;let a=t.settled??(t.affected<t.requested?[]:t.jobs);for(let o of a)n.add(o)}#v(e,t){let n=e.db&&this.#r.get(e.db);if(!(!n||!t.every(a=>n.has(a))))return t.map(a=>n.get(a))}async start(){if(this.stopped=!1,this.#u.enabled){let{rows:e}=await this.db.
executeSql(ql());this.#u.setDatabase(e[0].name)}this.queueCacheInterval=this.config.clock.setInterval(()=>this.onCacheQueues({emit:!0}),this.config.queueCacheIntervalSeconds*1e3),this.wipInterval=this.config.clock.setInterval(()=>{let e=this.config.clock.now();if(e-this.wipTs<2e3)return;let t=this.getWipData();t.some(n=>n.count>0)&&(this.emit(Q.wip,t),this.wipTs=e)},2e3),await this.onCacheQueues(),this.#u.observeQueues()}async onCacheQueues({emit:e=!1}={}){try{(0,R.default)(!this.config.__test__throw_queueCache,
"test error");let t=await this.getQueues();this.queues=t.reduce((n,a)=>(n[a.name]=a,n),{}),this.#u.refreshInstruments()}catch(t){e&&this.emit(Q.error,{...t,message:t.message,stack:t.stack})}}async getQueueCache(e){(0,R.default)(this.queues,"Queue cache is not initialized");let t=this.queues[e];if(t)return t;if(t=await this.getQueue(e),!t)throw Object.assign(new Error(`Queue ${e} does not exist`),{code:et});return this.queues[e]=t,t}#K(e){this.queues&&delete this.queues[e]}async#x(e,t,n){let a=t_(
e);if(a?.constraint==="q_fkey"&&this.#ee(a.value&&t.includes(a.value)?[a.value]:t,e,n),e?.code===Le.undefinedTable||e?.code===Le.checkViolation){let o=await Promise.all(t.map(i=>this.getQueue(i))).catch(()=>null);if(o){let i=t.filter((r,s)=>!o[s]);i.length&&this.#ee(i,e,n),o.forEach(r=>{r&&this.queues&&(this.queues[r.name]=r)})}}if(a?.constraint==="dlq_fkey")throw new Error(a.value?`Dead letter queue ${a.value} does not exist`:"Dead letter queue does not exist",{cause:e});e_(e)}#ee(e,t,n){throw e.
forEach(a=>this.#K(a)),Object.assign(new Error(`Queue ${e.join(", ")} does not exist`,{cause:t}),n?{code:et}:{})}async#te(e){if(!this.queues)return;let t=await this.getQueue(e);t?this.queues[e]=t:this.#K(e)}async stop(){this.stopped=!0,this.config.clock.clearInterval(this.queueCacheInterval),this.config.clock.clearInterval(this.wipInterval),this.#u.unobserveQueues();let e=new Set([...this.workers.values()].filter(t=>!Bt[t.name]).map(t=>t.name));await Promise.allSettled([...e].map(t=>this.offWork(
t,{wait:!1}))),this.#d.clear(),this.#_.clear(),await this.#z()}async failWip(){for(let e of this.workers.values())e.graceExpired=!0;for(let e of this.workers.values()){if(e.jobs.map(t=>t.id).length)try{await this.fail(e.name,e.jobs,"pg-boss shut down while active")}catch(t){try{this.emit(Q.error,{...t,message:t.message,stack:t.stack,queue:e.name,worker:e.id})}catch{}}e.abort()}}async work(e,...t){let{options:n,callback:a}=od(e,t);if(this.stopped)throw new Error("Workers are disabled. pg-boss is \
stopped");let{pollingInterval:o,notifyPollingInterval:i,burstWhenReadyExceeds:r,burstWhenBatchFull:s=!1,batchSize:c=1,includeMetadata:l=!1,priority:u=!0,localConcurrency:d=1,localGroupConcurrency:E,groupConcurrency:b,orderByCreatedOn:_=!0,heartbeatRefreshSeconds:m,minPriority:p,maxPriority:f,perJobResults:$=!1,transactional:T=!1,transactionTimeoutSeconds:g}=n;if(T){if((0,R.default)(typeof this.db.beginTransaction=="function","transactional workers require a database connection pg-boss can open a\
 transaction on: the built-in pool, or a db adapter implementing beginTransaction"),await this.#me(e),g===void 0){let C=await this.getQueue(e).catch(()=>null);(0,R.default)(!((C?.expireInSeconds??0)>86400),Ur)}if(this.stopped)throw new Error("Workers are disabled. pg-boss is stopped");this.#_e(d)}E!=null&&this.#W(e,E);let S=(0,xe.randomUUID)({disableEntropyCache:!0}),A=()=>!!(this.notifier?.available&&this.queues?.[e]?.notify),D=()=>this.queues?.[e]?.readyCount??0,y=C=>C>=c&&(r!==void 0&&D()>r||
s&&c>1)?0:A()?i:o,j=(C,M)=>{let v=()=>{let q=E!=null?this.#g(e):void 0;return this.#V(e,{batchSize:c,includeMetadata:l,priority:u,orderByCreatedOn:_,groupConcurrency:b,ignoreGroups:q,minPriority:p,maxPriority:f})},z=async(q,B)=>{this.#u.consumed(e,q.length);let J={},Se=this.#T++,be=q.length,le=this.#u.process(e,q,Ae=>this.#h.get(Ae),()=>this.#B(e,q,a,B,m,$,T,g,J));try{await le,be=J.failed??0}finally{this.#Ne(e,Se,q.length,be),await J.wait?.()}},P=async q=>{if(!q.length)return;if(this.config.__test__throw_worker)
throw new Error("__test__throw_worker");this.emitWip(e),this.#L(e,q);let B=this.workers.get(C);if(E==null)await z(q,B);else{let{allowed:J,excess:Se,groupedJobs:be}=this.#P(e,q);try{if(Se.length>0){let le=Se.map(Ae=>Ae.id);await this.restore(e,le),B&&(B.jobs=J)}J.length>0&&await z(J,B)}finally{let le=B?.abandonedHandler;if(B&&le){B.abandonedHandler=null;let Ae=()=>this.#D(e,be);le.then(Ae,Ae)}else this.#D(e,be)}}this.emitWip(e)},ke=q=>{this.emit(Q.error,{...q,message:q.message,stack:q.stack,queue:e,
worker:C})},Zt=async()=>{let q=this.#f,B=await v();return B.length?this.#E.delete(C):this.#pe(C,q),B},en=async q=>{try{await P(q)}finally{q.length&&this.#ie()}};return new IE({id:C,workId:M,name:e,options:n,resolveInterval:y,fetch:Zt,onFetch:en,onError:ke,clock:this.config.clock})};for(let C=0;C<d;C++){let M=C===0?S:(0,xe.randomUUID)({disableEntropyCache:!0}),v=j(M,S);this.addWorker(v),v.start()}return S}async#me(e){if(!this.config.noTransactionalHeartbeat)return;let t=await this.getQueue(e).catch(
()=>null);(0,R.default)(!t?.heartbeatSeconds,Mm)}#_e(e){if(!this.db._pgbdb)return;let t=this.config.max??Fm,n=[...this.workers.values()].filter(a=>a.options.transactional).length+e;n<t||this.emit(Q.warning,{message:`transactional workers can hold ${n} of this pool's ${t} connections while their handlers run, leaving nothing for fetches, failures, or maintenance. Raise max above ${n}, or lower localConcurrency.`,data:{type:tt.TRANSACTIONAL_POOL_HEADROOM,max:t,transactionalWorkers:n}})}addWorker(e){
this.workers.set(e.id,e)}removeWorker(e){this.workers.delete(e.id),this.#E.delete(e.id),this.#J()}getWorkers(){return Array.from(this.workers.values())}emitWip(e){if(!Bt[e]){let t=this.config.clock.now();t-this.wipTs>2e3&&(this.emit(Q.wip,this.getWipData()),this.wipTs=t)}}getWipData(e={}){let{includeInternal:t=!1}=e;return this.getWorkers().map(n=>n.toWipData()).filter(n=>n.state!=="stopped"&&(!Bt[n.name]||t))}trackCleanup(e){this.pendingOffWorkCleanups.add(e);let t=()=>{this.pendingOffWorkCleanups.
delete(e)};e.then(t,t)}async settleCleanups(){for(;this.pendingOffWorkCleanups.size>0;)await Promise.allSettled([...this.pendingOffWorkCleanups])}async offWork(e,t={wait:!0}){(0,R.default)(e,"queue name is required"),(0,R.default)(typeof e=="string","queue name must be a string");let n=i=>i.name===e&&(t?.id?i.id===t.id||i.workId===t.id:!0),a=this.getWorkers().filter(n);if(a.length===0)return;let o=Promise.allSettled(a.map(async i=>{await i.stop(),this.removeWorker(i)}));t.wait?(await o,this.#I(e)):
(this.trackCleanup(o),o.finally(()=>this.#I(e)))}notifyWorker(e){this.workers.get(e)?.notify()}async drain(e,t){let n=typeof e=="string"?e:null,a=(typeof e=="string"||e===void 0?t:e)??{},{timeoutSeconds:o}=a;n!==null&&I(n),(0,R.default)(o===void 0||typeof o=="number"&&o>0,"timeoutSeconds must be a number > 0");let i=o===void 0?null:this.config.clock.now()+o*1e3,r={processed:0,failed:0,timedOut:!1};for(;;){let s=i===null?null:i-this.config.clock.now();if(s!==null&&s<=0)return r.timedOut=!0,r;let c=await this.#be(
n,s);if(r.processed+=c.processed,r.failed+=c.failed,c.timedOut||c.processed===0||!this.navigator)return r.timedOut=c.timedOut,r;if(await this.navigator.resolveNow()===0)return r}}async#be(e,t){let n,a=new Promise(r=>{n=r}),o={name:e,processed:0,failed:0,timedOut:!1,closedAt:null,close:r=>{o.closedAt===null&&(o.closedAt=this.#T,o.timedOut=r,n())}};this.#p.add(o);let i=t!==null?this.config.clock.setTimeout(()=>o.close(!0),t):null;try{this.#ie(),this.#J(),await a}finally{i&&this.config.clock.clearTimeout(
i),this.#p.delete(o)}return{processed:o.processed,failed:o.failed,timedOut:o.timedOut}}#ne(){for(let e of this.#p)if(e.closedAt===null)return!0;return!1}#ae(e,t){return e.name===null?!Bt[t]:e.name===t}#oe(e){return this.getWorkers().filter(t=>this.#ae(e,t.name)&&!t.stopping&&!t.stopped)}#ie(){if(!this.#ne())return;this.#f++;let e=new Set;for(let t of this.#p)if(t.closedAt===null)for(let n of this.#oe(t))e.add(n);for(let t of e)t.notify()}#pe(e,t){t!==this.#f||!this.#ne()||(this.#E.set(e,t),this.#J())}#J(){
for(let e of this.#p)e.closedAt===null&&this.#oe(e).every(t=>this.#E.get(t.id)===this.#f)&&e.close(!1)}#Ne(e,t,n,a){for(let o of this.#p)(o.closedAt===null||t<o.closedAt)&&this.#ae(o,e)&&(o.processed+=n,o.failed+=a)}#S(e){return!!e&&!this.config.noListenNotify}notifyQueue(e){for(let t of this.workers.values())t.name===e&&t.notify()}forceFetchLnWorkers(){for(let e of this.workers.values())this.queues?.[e.name]?.notify&&e.notify()}async subscribe(e,t){(0,R.default)(e,"Missing required argument"),(0,R.default)(
t,"Missing required argument");let n=Gl(this.config.schema);await this.db.executeSql(n,[e,t])}async unsubscribe(e,t){(0,R.default)(e,"Missing required argument"),(0,R.default)(t,"Missing required argument");let n=zl(this.config.schema);await this.db.executeSql(n,[e,t])}async getSubscriptions(e,t,n){let a=t!==void 0,o=[...n?[n.event,n.name]:[],...a?[t]:[]],i=e?Kl(this.config.schema,a,!!n):Ql(this.config.schema,a,!!n),{rows:r}=await this.db.executeSql(i,e?[e,...o]:o);return r}async publish(e,t,n){
(0,R.default)(e,"Missing required argument"),await this.#u.send("publish",e,0,()=>this.#fe(e,t,n))}async#fe(e,t,n){let a=Jl(this.config.schema),{rows:o}=await this.assertDb(n??{}).executeSql(a,[e]),i=await Promise.allSettled(o.map(({name:s})=>this.send(s,t,n))),r=i.map((s,c)=>({result:s,name:o[c].name})).filter(s=>s.result.status==="rejected"&&s.result.reason?.code!==et);if(r.length>0)throw new AggregateError(r.map(({name:s,result:c})=>`${s}: ${c.reason?.message??c.reason}`),`publish('${e}') fai\
led for ${r.length} of ${i.length} subscribed queue(s)`)}async send(...e){let t=fe(e);return await this.createJob(t)}async sendAfter(e,t,n,a){n=n?{...n}:{},n.startAfter=a;let o=fe([e,t,n]);return await this.createJob(o)}async sendThrottled(e,t,n,a,o){n=n?{...n}:{},n.singletonSeconds=a,n.singletonNextSlot=!1,n.singletonKey=o;let i=fe([e,t,n]);return await this.createJob(i)}async sendDebounced(e,t,n,a,o){n=n?{...n}:{},n.singletonSeconds=a,n.singletonNextSlot=!0,n.singletonKey=o;let i=fe([e,t,n]);return await this.
createJob(i)}#re(e,t,n){let{id:a=null,priority:o,startAfter:i,singletonKey:r=null,singletonSeconds:s,expireInSeconds:c,deleteAfterSeconds:l,retentionSeconds:u,retryLimit:d,retryDelay:E,retryBackoff:b,retryDelayMax:_,heartbeatSeconds:m,group:p,deadLetter:f=null}=n;return{id:a,name:e,data:t,priority:o,startAfter:i,singletonKey:r,singletonSeconds:s,singletonOffset:0,groupId:p?.id??null,groupTier:p?.tier??null,expireInSeconds:c,deleteAfterSeconds:l,retentionSeconds:u,retryLimit:d,retryDelay:E,retryBackoff:b,
retryDelayMax:_,heartbeatSeconds:m,deadLetter:f}}scheduledJobFields(e,t,n={}){let a=fe([e,t??null,n]);return this.#re(a.name,a.data??null,a.options??{})}async sendScheduled(e,t){return this.#u.send("send",null,e,async n=>{let{text:a,values:o,data:i}=t(n),{rows:r}=await this.db.executeSql(a,o);if(this.config.__test__enableSpies)for(let s of r)(s.id?this.#t.get(s.name):void 0)?.addJob(s.id,s.name,i.get(s.id)??{},"created");return r},n=>n.filter(a=>a.id).map(a=>a.id))}async createJob(e){return this.#u.
send("send",e.name,1,t=>this.#he(e,t),t=>t?[t]:null)}async#he(e,t){let{name:n,data:a=null,options:o={}}=e,{db:i,singletonSeconds:r,singletonNextSlot:s}=o,c={...this.#re(n,a,o),__traceContext:t},l=i||this.db,{table:u,policy:d,notify:E}=await this.getQueueCache(n);if(d===L.key_strict_fifo&&!c.singletonKey)throw new Error(`${L.key_strict_fifo} queues require a singletonKey`);let b=pt(this.config.schema,{table:u,name:n,returnId:!0,notify:this.#S(E)}),_=()=>l.executeSql(b,[JSON.stringify([c])]).catch(
p=>this.#x(p,[n],!i)),{rows:m}=await _();if(m.length===1){let p=m[0].id;if(this.config.__test__enableSpies){let f=this.#t.get(n);f&&f.addJob(p,n,a||{},"created")}return p}if(s){c.startAfter=this.getDebounceStartAfter(r,this.timekeeper.clockSkew),c.singletonOffset=r;let{rows:p}=await _();if(p.length===1){let f=p[0].id;if(this.config.__test__enableSpies){let $=this.#t.get(n);$&&$.addJob(f,n,a||{},"created")}return f}}return null}#se(e,t){return{data:e,priority:t.priority,startAfter:t.startAfter,retentionSeconds:t.
retentionSeconds,expireInSeconds:t.expireInSeconds,deleteAfterSeconds:t.deleteAfterSeconds,retryLimit:t.retryLimit,retryDelay:t.retryDelay,retryBackoff:t.retryBackoff,retryDelayMax:t.retryDelayMax,deadLetter:t.deadLetter,heartbeatSeconds:t.heartbeatSeconds,groupId:t.group?.id,groupTier:t.group?.tier,id:t.id,singletonKey:t.singletonKey}}async update(...e){let t=Ai(e),{name:n,data:a}=t,o=t.options??{};I(n);let i=this.assertDb(o),{table:r,notify:s}=await this.getQueueCache(n),c=o.id?"id":"singleton\
Key",l=o.match??"newest",u=JSON.stringify(this.#se(a,o)),d=Yo(this.config.schema,r,n,c,l,this.#S(s)),{rows:E}=await i.executeSql(d,[u]),b=E.map(_=>_.id);return{jobs:b,updated:b.length}}async upsert(...e){let t=Ai(e,{upsert:!0});return I(t.name),this.#u.send("upsert",t.name,n=>n.inserted,n=>this.#$e(t,n),n=>n.jobs)}async#$e(e,t){let{name:n,data:a}=e,o=e.options??{},i=this.assertDb(o),{table:r,policy:s,notify:c}=await this.getQueueCache(n),l=o.id?"id":"singletonKey",u=o.match??"newest";if(s===L.key_strict_fifo&&
!o.singletonKey)throw new Error(`${L.key_strict_fifo} queues require a singletonKey`);let d=this.#S(c),E=Yo(this.config.schema,r,n,l,u,d),b=pt(this.config.schema,{table:r,name:n,returnId:!0,notify:d,upsertByKey:l==="singletonKey"}),_=this.#se(a,o),m=JSON.stringify(_),p=JSON.stringify([{..._,__traceContext:t}]),f=()=>this.ensureTransaction(i,async T=>{let{rows:g}=await T.executeSql(E,[m]);if(g.length){let y=g.map(j=>j.id);return{jobs:y,updated:y.length,inserted:0}}let{rows:S}=await T.executeSql(b,
[p]);if(S.length){let y=S.map(j=>j.id);return{jobs:y,updated:0,inserted:y.length}}let{rows:A}=await T.executeSql(E,[m]),D=A.map(y=>y.id);return{jobs:D,updated:D.length,inserted:0}}).catch(T=>this.#x(T,[n],!o.db)),$;for(let T=1;;T++)try{$=await f();break}catch(g){if(o.db||g?.code!==vm||T===xm)throw g}if($.inserted&&this.config.__test__enableSpies){let T=this.#t.get(n);if(T)for(let g of $.jobs)T.addJob(g,n,a||{},"created")}return $}async insert(e,t,n={}){return(0,R.default)(Array.isArray(t),"jobs \
argument should be an array"),this.#u.send("insert",e,t.length,a=>this.#Te(e,t,n,a))}async#Te(e,t,n,a){let o=n.__singletonSlots===!0,i=new Set;for(let p of t){if(p.id!=null){if(i.has(p.id))throw new Error(`duplicate job id in insert batch: ${p.id}`);i.add(p.id)}Wn(p)}let{table:r,policy:s,notify:c}=await this.getQueueCache(e);if(s===L.key_strict_fifo){for(let p of t)if(!p.singletonKey)throw new Error(`${L.key_strict_fifo} queues require a singletonKey`)}let l=this.config.__test__enableSpies?this.#t.
get(e):void 0,u=l?new Map:void 0,d=t.map(p=>{let{blocked:f,blocking:$,pendingDependencies:T,group:g,__singletonSlot:S,...A}=p;return Object.assign(A,{__traceContext:a}),o&&S!==void 0&&Object.assign(A,{__singletonSlot:S}),g&&Object.assign(A,{groupId:g.id,groupTier:g.tier}),typeof A.startAfter=="string"&&(A.startAfter=Xn(A.startAfter)),u&&(A.id??=(0,xe.randomUUID)(),u.set(A.id,p.data??{})),A}),E=this.assertDb(n),b=!!l||!!n.returnId,_=pt(this.config.schema,{table:r,name:e,returnId:b,notify:this.#S(
c),slots:o}),{rows:m}=await E.executeSql(_,[JSON.stringify(d)]).catch(p=>this.#x(p,[e],!n.db));if(m.length){if(l)for(let p of m)l.addJob(p.id,e,u.get(p.id),"created");return m.map(p=>p.id)}return null}async flow(e,t={}){ed(e);let n=new Set(e.map(a=>a.name)).size===1?e[0].name:null;return this.#u.send("flow",n,e.length,a=>this.#ye(e,t,a),a=>Object.values(a))}async#ye(e,t,n){let a=e.map(b=>({...b,options:fe([{name:b.name,data:b.data,options:b.options}]).options})),o={};for(let b of a)o[b.ref]=b.options?.
id??(0,xe.randomUUID)();let i=new Map(a.map(b=>[b.ref,b])),r=new Map,s=new Set,c=[];for(let b of a){let _=[...new Set(b.dependsOn??[])];r.set(b.ref,_.length);for(let m of _){let p=i.get(m);s.add(m),c.push({child_name:b.name,child_id:o[b.ref],parent_name:p.name,parent_id:o[m]})}}let l=new Map;for(let b of a){let _=l.get(b.name)||[];_.push(b),l.set(b.name,_)}let u=[];for(let[b,_]of l){let{table:m,notify:p}=await this.getQueueCache(b),f=_.map($=>{let T=r.get($.ref)??0;return{id:o[$.ref],name:b,data:$.
data??null,priority:$.options?.priority,startAfter:$.options?.startAfter,singletonKey:$.options?.singletonKey??void 0,singletonSeconds:$.options?.singletonSeconds,groupId:$.options?.group?.id??void 0,groupTier:$.options?.group?.tier??void 0,expireInSeconds:$.options?.expireInSeconds,deleteAfterSeconds:$.options?.deleteAfterSeconds,retentionSeconds:$.options?.retentionSeconds,retryLimit:$.options?.retryLimit,retryDelay:$.options?.retryDelay,retryBackoff:$.options?.retryBackoff,retryDelayMax:$.options?.
retryDelayMax,heartbeatSeconds:$.options?.heartbeatSeconds,deadLetter:$.options?.deadLetter??void 0,blocked:T>0||void 0,blocking:s.has($.ref)||void 0,pendingDependencies:T||void 0,__traceContext:n}});u.push(Ac(this.config.schema,{table:m,name:b},f)),this.#S(p)&&u.push(co(this.config.schema,b))}c.length>0&&u.push(Nu(this.config.schema,c));let d=t.db??this.db,E=t.db?u.join(`;
`):ht(u);try{await d.executeSql(E)}catch(b){await this.#x(b,[...l.keys()],!t.db)}return o}getDebounceStartAfter(e,t){let n=e*1e3,a=this.config.clock.now()+t,o=Math.floor(a/n)*n,i=e-Math.floor((a-o)/1e3)||1;return e>1&&i++,i}#ge(e){for(let t of Vm)e[t]===!1&&!this.#o.has(t)&&(this.#o.add(t),process.emitWarning(`${t}: false is deprecated and now ignored. Jobs are always fetched in priority and creation order. Remove it; it will be rejected in the next major.`,"DeprecationWarning",Zm))}async fetch(e,t={}){
return rd(e,t),this.#u.receive(e,()=>this.#V(e,t),n=>this.#h.get(n))}async#V(e,t,n=1){this.#ge(t);let a=this.assertDb(t),{table:o,policy:i}=await this.getQueueCache(e),r={...t,schema:this.config.schema,table:o,name:e,policy:i,limit:t.batchSize||1,includeTraceContext:this.#u.enabled},s=_c(r,this.config.noSkipLocked),c;try{c=await a.executeSql(s.text,s.values)}catch(u){if(u?.code!=="23505")throw u}let l=c?.rows||[];if(t.groupConcurrency!=null&&l.some(u=>u.groupId)){let u=typeof t.groupConcurrency==
"number"?{default:t.groupConcurrency}:t.groupConcurrency,{rows:d}=await a.executeSql(gc(this.config.schema,o),[e,l.map(_=>_.groupId).filter(Boolean)]),E=new Map(d.map(_=>[_.group_id,Number(_.count)])),b=[];for(let _ of[...l].reverse()){let m=E.get(_.groupId)??0;m>(u.tiers?.[_.groupTier]??u.default)&&(b.push(_.id),E.set(_.groupId,m-1))}if(b.length>0){let _=await this.#Se(e,b,a);if(l=l.filter(m=>!_.has(m.id)),l.length===0&&n<3&&!t.db)return await X(Math.random()*50),this.#V(e,t,n+1)}}for(let u of l){
let d=typeof u.__traceContext=="string"?JSON.parse(u.__traceContext):u.__traceContext;delete u.__traceContext,d&&this.#h.set(u,d)}return this.#Z(l)}async#Se(e,t,n){try{return await this.restore(e,t,{db:n}),new Set(t)}catch(o){if(o?.code!=="23505")throw o}let a=new Set;if(t.length===1)return a;for(let o of t)try{await this.restore(e,o,{db:n}),a.add(o)}catch(i){if(i?.code==="25P02")break;if(i?.code!=="23505")throw i}return a}mapAttemptArg(e,t){(0,R.default)(e,`${t}() requires an id`);let n=Array.isArray(
e)?e:[e];if((0,R.default)(n.length,`${t}() requires an id`),n.every(o=>typeof o=="string"))return{ids:n};let a=n;return(0,R.default)(a.every(o=>o&&typeof o=="object"&&typeof o.id=="string"&&Number.isInteger(o.retryCount)&&o.retryCount>=0),`${t}() requires either ids or jobs with an id and an integer retryCount, not a mix`),{ids:a.map(o=>o.id),attempts:a.map(o=>o.retryCount)}}mapCompletionIdArg(e,t){let n=`${t}() requires an id`;(0,R.default)(e,n);let a=Array.isArray(e)?e:[e];return(0,R.default)(
a.length,n),a}mapCompletionDataArg(e){if(e===null||typeof e>"u"||typeof e=="function")return null;let t=typeof e=="object"&&!Array.isArray(e)?e:{value:e};return Gi(t)}mapCommandResponse(e,t){return{jobs:e,requested:e.length,affected:t&&t.rows?parseInt(t.rows[0].count):0,settled:t?.rows?.[0]?.ids}}async complete(e,t,n,a={}){I(e);let o=this.assertDb(a),{ids:i,attempts:r}=this.mapAttemptArg(t,"complete"),s=r??this.#v(a,i);return this.#u.settle("complete",e,i,async()=>{let{table:c}=await this.getQueueCache(
e),l=this.mapCompletionDataArg(n),u;if(this.config.noMultiMutationCte)u=await this.completeDistributed(e,i,l,c,o,a.includeQueued,s);else{let d=Nc(this.config.schema,c,a.includeQueued,!!s),E=await o.executeSql(d,s?[e,i,l,ue(i,s)]:[e,i,l]);u=this.mapCommandResponse(i,E)}return this.#U(a,u),u})}async ensureTransaction(e,t){return e===this.db&&this.db._pgbdb?this.db.withTransaction(t):t(e)}async completeDistributed(e,t,n,a,o,i,r){let s=vc(this.config.schema,a,i,!!r),{rows:c}=await o.executeSql(s,r?[
e,t,n,ue(t,r)]:[e,t,n]);return{jobs:t,requested:t.length,affected:c.length,settled:c.map(l=>l.id)}}async fail(e,t,n,a={}){I(e);let o=this.assertDb(a),{ids:i,attempts:r}=this.mapAttemptArg(t,"fail"),s=r??this.#v(a,i);return this.#u.settle("fail",e,i,async()=>{let{table:c}=await this.getQueueCache(e),l=this.mapCompletionDataArg(n),u;if(this.config.noMultiMutationCte)u=await this.failDistributed(e,i,l,c,o,s);else{let d=Cc(this.config.schema,c,!!s),E=await o.executeSql(d,s?[e,i,l,ue(i,s)]:[e,i,l]);u=
this.mapCommandResponse(i,E)}return this.#U(a,u),u})}async failDistributed(e,t,n,a,o,i){return this.ensureTransaction(o,async r=>{let s=vo(this.config.schema,a,!!i),{rows:c}=await r.executeSql(s.text,i?[e,t,ue(t,i)]:[e,t]);if(c.length===0)return{jobs:t,requested:t.length,affected:0,settled:[]};let l=xo(this.config.schema,a);await r.executeSql(l.text,[e,c.map(d=>d.id)]);let u=await this.reinsertFailedJobs(r,a,c,n);return{jobs:t,requested:t.length,affected:u,settled:c.map(d=>d.id)}})}async failJobsByTimeoutDistributed(e,t,n){
let a=wc(this.config.schema,e,t,n);return this.expireJobsDistributed(e,a,{value:{message:"job timed out"}})}async failJobsByHeartbeatDistributed(e,t,n){let a=Uc(this.config.schema,e,t,n);return this.expireJobsDistributed(e,a,{value:{message:"job heartbeat timeout"}})}async resolveFlowJobsDistributed(e,t){let n=qc(this.config.schema,e,t,this.config.noSkipLocked);return this.ensureTransaction(this.db,async a=>{let{rows:o}=await a.executeSql(n.text,n.values);if(o.length===0)return 0;let i=new Map;for(let c of o){
let l=i.get(c.name)||[];l.push(c.id),i.set(c.name,l)}let r=xc(this.config.schema),s=Fc(this.config.schema);for(let[c,l]of i)await a.executeSql(r,[c,l]),await a.executeSql(s,[c,l]);return o.length})}async expireJobsDistributed(e,t,n){return this.ensureTransaction(this.db,async a=>{let{rows:o}=await a.executeSql(t.text,[]);if(o.length===0)return 0;let i=ko(this.config.schema,e);return await a.executeSql(i.text,[o.map(r=>r.name),o.map(r=>r.id)]),this.reinsertFailedJobs(a,e,o,n)})}async reinsertFailedJobs(e,t,n,a,o,i=!1){
let r=Mc(this.config.schema,t),s=Hc(this.config.schema),c=0;for(let l of n){let u=o?o.get(l.id)??null:a,d=Number(l.retry_count),E=Number(l.retry_limit),b=Number(l.retry_delay),_=l.retry_delay_max!=null?Number(l.retry_delay_max):null,m=l.started_on_text??l.started_on,p=l.singleton_on_text??l.singleton_on,f=l.created_on_text??l.created_on,$=l.keep_until_text??l.keep_until,T=l.start_after_text??l.start_after,g=l.source_created_on_text??l.source_created_on,S=Gt(l.data),A=Gt(u),D=Gt(l.source_output),
y=Gt(l.trace_context),j=!i&&d<E,C=!1;if(j){let M=T;if(!l.retry_backoff)M=new Date(this.config.clock.now()+b*1e3);else{let z=Math.min(16,d+1),P=Math.max(b,1)*(Math.pow(2,z)/2+Math.pow(2,z)/2*Math.random()),ke=_!=null?Math.min(_,P):P;M=new Date(this.config.clock.now()+ke*1e3)}let{rows:v}=await e.executeSql(r,[l.id,l.name,l.priority,S,"retry",l.retry_limit,l.retry_count,l.retry_delay,l.retry_backoff,l.retry_delay_max,M,m,l.singleton_key,p,l.group_id,l.group_tier,l.expire_seconds,l.deletion_seconds,
f,null,$,l.policy,A,l.dead_letter,null,l.heartbeat_seconds,l.blocked,l.blocking,l.pending_dependencies,l.source_name,l.source_id,g,l.source_retry_count,D,l.source_root_id,y,T]);C=v.length>0}C||(await e.executeSql(r,[l.id,l.name,l.priority,S,"failed",l.retry_limit,l.retry_count,l.retry_delay,l.retry_backoff,l.retry_delay_max,T,m,l.singleton_key,p,l.group_id,l.group_tier,l.expire_seconds,l.deletion_seconds,f,new Date(this.config.clock.now()),$,l.policy,A,l.dead_letter,null,l.heartbeat_seconds,l.blocked,
l.blocking,l.pending_dependencies,l.source_name,l.source_id,g,l.source_retry_count,D,l.source_root_id,y,T]),l.dead_letter&&await e.executeSql(s,[l.dead_letter,S,A,l.name,l.id,f,l.retry_count,l.singleton_key,l.priority,l.group_id,l.group_tier,l.source_root_id,y])),c++}return c}async deleteJob(e,t,n={}){I(e);let a=this.assertDb(n),{ids:o,attempts:i}=this.mapAttemptArg(t,"deleteJob"),r=i??this.#v(n,o);return this.#u.settle("delete",e,o,async()=>{let{table:s}=await this.getQueueCache(e),c=Ml(this.config.
schema,s,!!r),l=await a.executeSql(c,r?[e,o,ue(o,r)]:[e,o]);await this.#ce(n,e,l,!0);let u=this.mapCommandResponse(o,l);return this.#U(n,u),u})}#le(e){let{destination:t,sourceName:n,data:a,createdBefore:o,ids:i}=e;return t!==void 0&&I(t),n!==void 0&&I(n),a!==void 0&&(0,R.default)(a!==null&&typeof a=="object"&&!Array.isArray(a),"data must be an object"),o!==void 0&&(0,R.default)(o instanceof Date&&!Number.isNaN(o.getTime()),"createdBefore must be a valid Date"),i!==void 0&&(0,R.default)(Array.isArray(
i)&&i.length>0&&i.every(r=>typeof r=="string"),"ids must be a non-empty array of strings"),[t??null,n??null,a!==void 0?JSON.stringify(a):null,o??null,i??null]}async redrive(e,t={}){I(e);let{limit:n=1e3}=t,a=this.#le(t);(0,R.default)(Number.isInteger(n)&&n>=1,"limit must be an integer >= 1");let o=this.assertDb(t),{table:i}=await this.getQueueCache(e);if(this.config.noMultiMutationCte)return this.ensureTransaction(o,async c=>{let{rows:l}=await c.executeSql(Wc(this.config.schema,i),[e,...a,n]);if(l.
length===0)return 0;let u=l.map(p=>p.id),d=l.map(p=>p.new_id),{rows:E}=await c.executeSql(Pc(this.config.schema,i),[u,a[0],d,e]),b=new Set(E.map(p=>p.id)),_=u.filter((p,f)=>b.has(d[f])),m=u.filter((p,f)=>!b.has(d[f]));return _.length&&await c.executeSql(ko(this.config.schema,i).text,[_.map(()=>e),_]),m.length&&await c.executeSql(Bc(this.config.schema,i),[m,a[0],e]),_.length});let r=Xc(this.config.schema,i),s=await o.executeSql(r,[e,...a,n]);return Number(s.rows[0].moved)}async previewRedrive(e,t={}){
I(e);let n=ee("previewRedrive",t.limit),a=this.#le(t),o=this.assertDb(t),{table:i}=await this.getQueueCache(e),r=Yc(this.config.schema,i),{rows:s}=await o.executeSql(r,[e,...a,n]),c=new Map,l=0;for(let d of s)d.destination===null?l++:c.set(d.destination,(c.get(d.destination)??0)+1);let u=[...c].map(([d,E])=>({name:d,count:E}));return u.sort((d,E)=>E.count-d.count||d.name.localeCompare(E.name)),{total:s.length,destinations:u,unroutable:l}}async cancel(e,t,n={}){I(e);let a=this.assertDb(n),{ids:o,
attempts:i}=this.mapAttemptArg(t,"cancel"),r=i??this.#v(n,o);return this.#u.settle("cancel",e,o,async()=>{let{table:s}=await this.getQueueCache(e),c=$c(this.config.schema,s,!!r),l=await a.executeSql(c,r?[e,o,ue(o,r)]:[e,o]),u=this.mapCommandResponse(o,l);return this.#U(n,u),u})}async resume(e,t,n={}){I(e);let a=this.assertDb(n),o=this.mapCompletionIdArg(t,"resume"),{table:i}=await this.getQueueCache(e),r=Tc(this.config.schema,i),s=await a.executeSql(r,[e,o]);return await this.#ce(n,e,s,!1),this.
mapCommandResponse(o,s)}async#ce(e,t,n,a){let o=Number(n?.rows?.[0]?.retained??0);if(o>0&&!e.db)try{await this.db.executeSql(jn(this.config.schema),[t,o,a?o:0])}catch(i){this.emit(Q.error,i)}}async restore(e,t,n={}){I(e);let a=this.assertDb(n),o=this.mapCompletionIdArg(t,"restore"),{table:i}=await this.getQueueCache(e),r=yc(this.config.schema,i);await a.executeSql(r,[e,o])}async retry(e,t,n={}){I(e);let a=n.db||this.db,o=this.mapCompletionIdArg(t,"retry"),{table:i}=await this.getQueueCache(e),r=Vc(
this.config.schema,i),s=await a.executeSql(r,[e,o]);return this.mapCommandResponse(o,s)}async touch(e,t,n={}){I(e);let a=this.assertDb(n),{ids:o,attempts:i}=this.mapAttemptArg(t,"touch"),{table:r}=await this.getQueueCache(e),s=Oc(this.config.schema,r,!!i),c=await a.executeSql(s,i?[e,o,ue(o,i)]:[e,o]);return this.mapCommandResponse(o,c)}async createQueue(e,t={}){e=e||t.name,I(e);let n=t.policy||L.standard;(0,R.default)(n in L,`${n} is not a valid queue policy`),gi(t),t.deadLetter&&(I(t.deadLetter),
(0,R.notStrictEqual)(e,t.deadLetter,"deadLetter cannot be itself"),await this.getQueueCache(t.deadLetter));let a=$l(this.config.schema,e,{...t,policy:n},this.config.noAdvisoryLocks);await this.db.executeSql(a),await this.#te(e)}async getBlockedKeys(e,t={}){I(e);let n=ee("getBlockedKeys",t.limit),{after:a}=t;Ie("getBlockedKeys",a);let{table:o,policy:i}=await this.getQueueCache(e);if(i!==L.key_strict_fifo)throw new Error(`getBlockedKeys is only available for ${L.key_strict_fifo} queues`);let r=yu(
this.config.schema,o,a!==void 0),{rows:s}=await this.db.executeSql(r,a!==void 0?[e,a,n]:[e,n]);return s.map(c=>c.singletonKey)}async getQueues(e,t,n){if(e=Array.isArray(e)?e:typeof e=="string"?[e]:void 0,e)for(let i of e)I(i);let a=Fl(this.config.schema,e,t,n),{rows:o}=await this.db.executeSql(a.text,a.values);if(this.config.backend==="cockroachdb")for(let i of o)for(let r of zm)i[r]!==void 0&&i[r]!==null&&(i[r]=Number(i[r]));for(let i of o)i.waitBins=Yt(i.waitBins),i.runBins=Yt(i.runBins);return o}async updateQueue(e,t={}){
if(I(e),(0,R.default)(Object.keys(t).length>0,"no properties found to update"),"policy"in t)throw new Error("queue policy cannot be changed after creation");if("partition"in t)throw new Error("queue partitioning cannot be changed after creation");gi(t);let{deadLetter:n}=t;n!=null&&(I(n),(0,R.notStrictEqual)(e,n,"deadLetter cannot be itself"));let a=vl(this.config.schema);await this.db.executeSql(a,[e,t]),await this.#te(e)}async pauseQueue(e){I(e);let{rows:t}=await this.db.executeSql(xl(this.config.
schema),[e]);if(!t.length)throw Object.assign(new Error(`Queue ${e} does not exist`),{code:et})}async resumeQueue(e){I(e);let{rows:t}=await this.db.executeSql(kl(this.config.schema),[e]);if(!t.length)throw Object.assign(new Error(`Queue ${e} does not exist`),{code:et});this.#S(t[0].notify)&&await this.db.executeSql(co(this.config.schema,e)),this.notifyQueue(e)}async getQueue(e){return(await this.getQueues([e]))[0]||null}async deleteQueue(e){I(e);let t;try{t=await this.getQueueCache(e)}catch{return}
if(!t.partition){let{rows:[a]}=await this.db.executeSql(Tl(this.config.schema),[e]);if(a)throw new Error(a.kind==="queue"?`Queue ${e} was not deleted: queue ${a.name} uses it as its dead letter queue`:`Queue ${e} was not deleted: jobs in queue ${a.name} name it as their dead letter queue`);await this.#k(e,o=>Po(this.config.schema,t.table,e,o))}let n=yl(this.config.schema,e,this.config.noAdvisoryLocks,!this.config.noTablePartitioning);for(let a=1;;a++)try{await this.db.executeSql(n);break}catch(o){
if(o?.code!==Le.lockNotAvailable)throw o;if(a===km)throw new Error(`Queue ${e} was not deleted: its tables stayed locked through ${a} tries`,{cause:o});await X(Math.min(25*2**(a-1),qm)*(.5+Math.random()/2))}this.#K(e)}async#k(e,t){let n=this.config.__test__walk_batch_size,a,o=0,i=0;try{for(;;){let{rows:r}=await this.db.executeSql(t({after:a,batchSize:n,backend:this.config.backend}));if(o+=Number(r[0].deleted),i+=Number(r[0].deletedRetained),!r[0].walkCursor)return o;a=r[0].walkCursor}}finally{if(o)
try{await this.db.executeSql(jn(this.config.schema),[e,i,o])}catch(r){this.emit(Q.error,r)}}}async deleteQueuedJobs(e){I(e);let{table:t}=await this.getQueueCache(e);return this.#k(e,n=>zc(this.config.schema,t,e,n))}async deleteStoredJobs(e){I(e);let{table:t}=await this.getQueueCache(e);return this.#k(e,n=>Qc(this.config.schema,t,e,n))}async deleteAllJobs(e){if(!e){let a=mo(this.config.schema,pe);return await this.db.executeSql(a),await this.db.executeSql(_o(this.config.schema)),null}I(e);let{table:t,
partition:n}=await this.getQueueCache(e);if(n){let a=mo(this.config.schema,t);return await this.db.executeSql(a),await this.db.executeSql(_o(this.config.schema,!0),[e]),null}return this.#k(e,a=>Po(this.config.schema,t,e,a))}async getQueueStats(e,t={}){I(e),(0,R.default)(t.percentiles===void 0||Array.isArray(t.percentiles)&&t.percentiles.length>0&&t.percentiles.every(E=>typeof E=="number"&&E>=1&&E<=100),"getQueueStats: percentiles must be a non-empty array of percents from 1 to 100, such as [50, \
95]");let n=t.percentiles&&[...new Set(t.percentiles)],a=this.config.backend==="cockroachdb",o=(E,b=!1)=>{let _={name:e,deferredCount:0,queuedCount:0,readyCount:0,activeCount:0,failedCount:0,totalCount:0,completedDelta:null,failedDelta:null,createdDelta:null,deltaSeconds:null,deltaOn:null,waitBins:null,runBins:null,readyOldestSeconds:null,capturedOn:E?.capturedOn??new Date(this.config.clock.now())};for(let m of b?[...qr,...Qm]:qr){let p=E?.[m];p!=null&&(_[m]=a?Number(p):p)}return b&&E?.deltaOn!=
null&&(_.deltaOn=E.deltaOn),b&&(_.waitBins=Yt(E?.waitBins),_.runBins=Yt(E?.runBins),E?.readyOldestSeconds!=null&&(_.readyOldestSeconds=Number(E.readyOldestSeconds))),n&&(_.percentiles=n.map(m=>({p:m,waitSeconds:Ki(_.waitBins,m),runSeconds:Ki(_.runBins,m)}))),_};if(this.config.persistQueueStats){await this.getQueueCache(e);let{from:E=null,to:b=null,limit:_=1e3,bucketSeconds:m,maxDataPoints:p,aggregate:f="max"}=t;if((0,R.default)(Number.isInteger(_)&&_>=1&&_<=1e5,"getQueueStats: limit must be an i\
nteger between 1 and 100000"),m!==void 0||p!==void 0){(0,R.default)(f==="max"||f==="min"||f==="avg","getQueueStats: aggregate must be 'max', 'min', or 'avg'");let g=m!==void 0?"bucket":"auto",S=m??p;(0,R.default)(Number.isInteger(S)&&S>=1,`getQueueStats: ${g==="bucket"?"bucketSeconds":"maxDataPoints"} must be a positive integer`);let A=lc(this.config.schema,f,g),{rows:D}=await this.db.executeSql(A,[e,E,b,_,S]);return D.map(y=>o(y,!0))}let $=rc(this.config.schema),{rows:T}=await this.db.executeSql(
$,[e,E,b,_]);return T.map(g=>o(g,!0))}let i=ic(this.config.schema),{rows:r}=await this.db.executeSql(i,[e]),s=r.at(0);if(!s)throw new Error(`Queue ${e} does not exist`);let c=(t.force?Jm:Math.max(Km,this.config.monitorIntervalSeconds??0,this.config.superviseIntervalSeconds??0))*1e3,l=s.cacheAgeMs==null?1/0:Number(s.cacheAgeMs);if(s.monitorBackoff===!0&&s.capturedOn!=null)return[o(s)];if(l<=c)return[o(s)];let u=Eu(this.config.schema,s.table,e,{noAdvisoryLocks:this.config.noAdvisoryLocks,firstCapture:s.
capturedOn==null}),{rows:d}=await this.db.executeSql(u);return[o(d.at(0)??s)]}async getJobById(e,t,n={}){I(e);let a=this.assertDb(n),{table:o}=await this.getQueueCache(e),i=pu(this.config.schema,o),r=await a.executeSql(i,[e,t]);return r?.rows?.length===1?this.#Z(r.rows)[0]:null}async findJobs(e,t={}){I(e);let{id:n,key:a,data:o,queued:i=!1,after:r}=t,s=ee("findJobs",t.limit);Ie("findJobs",r,!0);let c=this.assertDb(t),{table:l}=await this.getQueueCache(e),u=bu(this.config.schema,l,{byId:n!==void 0,
byKey:a!==void 0,byData:o!==void 0,queued:i,after:r!==void 0}),d=[e];if(n!==void 0&&d.push(n),a!==void 0&&d.push(a),o!==void 0&&d.push(JSON.stringify(o)),r!==void 0){let{rows:[b]}=await c.executeSql(Tu(this.config.schema,l),[e,r]);(0,R.default)(b,"findJobs: after names a row that no longer exists"),d.push(b.createdOn,r)}d.push(s);let E=await c.executeSql(u,d);return this.#Z(E?.rows||[])}#Z(e){if(this.config.backend!=="cockroachdb")return e;for(let t of e)for(let n of Gm)t[n]!==void 0&&t[n]!==null&&
(t[n]=Number(t[n]));return e}async getDependencies(e,t,n={}){I(e);let a=ee("getDependencies",n.limit),{after:o}=n;St("getDependencies",o,["name","id"],"id");let i=this.assertDb(n),r=fu(this.config.schema,o!==void 0),{rows:s}=await i.executeSql(r,o?[e,t,o.name,o.id,a]:[e,t,a]);return s.map(c=>({name:c.parentName,id:c.parentId}))}async getDependents(e,t,n={}){I(e);let a=ee("getDependents",n.limit),{after:o}=n;St("getDependents",o,["name","id"],"id");let i=this.assertDb(n),r=hu(this.config.schema,o!==
void 0),{rows:s}=await i.executeSql(r,o?[e,t,o.name,o.id,a]:[e,t,a]);return s.map(c=>({name:c.childName,id:c.childId}))}assertDb(e){return e.db?e.db:(this.db._pgbdb&&(0,R.default)(this.db.opened,"Database not opened. Call start() before using pg-boss, or again after stop()."),this.db)}},a_=n_,de={error:"error",warning:"warning"},Ee={SLOW_QUERY:{seconds:30,message:"Warning: slow query. Your queues and/or database server should be reviewed"},LARGE_QUEUE:{size:1e4,message:"Warning: large queue back\
log"},PAUSED_QUEUE:{message:"Warning: paused queue holds jobs"},XMIN_HORIZON:{message:"Warning: the database transaction horizon is pinned, so completed jobs cannot be cleaned up"},AUTOVACUUM_DISABLED:{message:"Warning: autovacuum is disabled, so nothing is reclaiming completed jobs"},MONITOR_BACKOFF:{message:"Warning: queue monitoring spent long enough scanning the job table to risk holding back autovacuum, so the next stats refresh is deferred"}},o_=3600*1e3,ie={SLOW_QUERY:"slow_query",QUEUE_BACKLOG:"\
queue_backlog",QUEUE_PAUSED:"queue_paused",INDEX_BLOAT:"index_bloat",XMIN_HORIZON:"xmin_horizon",AUTOVACUUM_DISABLED:"autovacuum_disabled",MONITOR_BACKOFF:"monitor_backoff"},Na={backends:"a backend holding an open transaction",slots:"a replication slot",slotsCatalog:"a replication slot (catalog xmin)",standbys:"a standby with hot_standby_feedback enabled",prepared:"a prepared transaction"};function Fr(e){return e==="pgboss"||!!e?.startsWith("pgboss:")}function Mr(e,t){return e?e===t?!0:Fr(e)&&Fr(
t):!1}function Hr(e,t){let n=e==="backends"?t.backendHolder:null;if(!n)return Na[e];let a=n.applicationName||null,o=[a&&`application_name '${a}'`,n.userName&&`role ${n.userName}`,`pid ${n.pid}`].filter(Boolean).join(", "),i=n.xactSeconds===null||n.xactSeconds===void 0?"for an unreadable length of time":`for ${n.xactSeconds}s`;return`${a?a===t.selfApplicationName?"this application's own connection":Mr(a,t.selfApplicationName)?"another pg-boss instance's connection":"another application":"a backen\
d with no application_name"} (${o}) has held a transaction open ${i}`}var i_="25001",r_=class extends is.default{#o;#t;#n;#r;#i;#e;#c;#l;#s;#d=null;#_=new Set;#a=new Map;#m=0;#N=!1;#b=!1;#u=new Map;#h=null;#p=0;events=de;constructor(e,t,n){super(),this.#i=e,this.#e=n,this.#c=t,this.#o=!0,this.#t=!1,this.#l=n.warningSlowQuerySeconds||Ee.SLOW_QUERY.seconds,this.#s=n.warningQueueSize||Ee.LARGE_QUEUE.size}get maintaining(){return!!this.#n}async start(){this.#o&&(this.#t=!1,this.#e.supervise&&(this.#r=
new It(this.#e.clock,this.#e.superviseIntervalSeconds,()=>this.#T()),this.#r.start()),this.#o=!1)}async stop(){if(!this.#o)for(this.#t=!0,this.#r&&this.#r.stop(),this.#o=!0;this.#n;)await X(10)}get#f(){return{emitter:this,db:this.#i,schema:this.#e.schema,persistWarnings:this.#e.persistWarnings,warningEvent:de.warning,errorEvent:de.error}}async#E(e){typeof e=="string"&&(e={text:e,values:[]});let t=Date.now(),n=nn(await this.#i.executeSql(e.text,e.values)),a=(Date.now()-t)/1e3;return(a>this.#l||this.#e.
__test__warn_slow_query)&&await K(this.#f,ie.SLOW_QUERY,Ee.SLOW_QUERY.message,{elapsed:a,sql:e.text,values:e.values}),n}async#T(){if(!(this.#o||this.#n)){this.#n=!0;try{if(this.#e.__test__throw_maint)throw new Error(this.#e.__test__throw_maint);this.#e.__test__delay_maint_ms&&await X(this.#e.__test__delay_maint_ms);let e=await this.#c.getQueues();!this.#o&&await this.#L(e,void 0,()=>this.#r?.anchor())}catch(e){this.emit(de.error,e)}finally{this.#n=!1}}}async#A(){if(!this.#e.persistWarnings||!this.#e.
warningRetentionDays)return;let e=tc(this.#e.schema,this.#e.warningRetentionDays);await this.#E(e)}async#g(){try{await this.#E(ml(this.#e.schema,nl)),await this.#E(sl(this.#e.schema,ol))}catch(e){this.emit(de.error,e)}}async#q(){let e=To(this.#e.schema);await this.#E(e)}async#F(){if(!this.#e.persistQueueStats||!this.#e.queueStatRetentionDays)return;let{schema:e,queueStatRetentionDays:t}=this.#e;if(this.#e.noTablePartitioning){let n=this.#e.__test__walk_batch_size;await this.#y(a=>ac(e,t,{after:a,
batchSize:n}))}else await this.#E(nc(e,t))}async supervise(e,t){for(;this.#n;)await X(10);if(!this.#t){this.#n=!0;try{await this.#L(e,t)}finally{this.#n=!1}}}async#L(e,t,n){let a;Array.isArray(e)?a=e:a=await this.#c.getQueues(e),this.#e.persistQueueStats&&!this.#e.noTablePartitioning&&!this.#t&&await this.#q();let o=a.reduce((i,r)=>{let{table:s}=r;return i[s]=i[s]||{table:s,queues:[]},i[s].queues.push(r),i},{});for(let i of Object.values(o)){if(this.#t)return;let{table:r,queues:s}=i,c=s.map(l=>l.
name);for(;c.length;){if(this.#t)return;let l=c.splice(0,100);await this.#M(r,l),await this.#H(r,l)}}n?.(),!this.#t&&(await this.#W(),await this.#I(),await this.#A(),await this.#F(),await this.#g(),await this.#w(Object.keys(o),t))}async#M(e,t){if(this.#t)return;let n=gl(this.#e.schema,t,this.#e.monitorIntervalSeconds,uo(this.#e.backend,this.#e.noSkipLocked)),{rows:a}=await this.#E(n);if(!this.#t&&a.length){let o=a.map(c=>c.name),i=a[0].refreshStats!==!1,r=new Map;if(i){let c=Math.max(this.#e.monitorIntervalSeconds,
this.#e.superviseIntervalSeconds),l=du(this.#e.schema,e,o,this.#e.noAdvisoryLocks,this.#e.persistQueueStats,{resetMax:eu(c)}),u=Date.now(),{rows:d}=await this.#E(l);for(let _ of d)r.set(_.name,Number(_.queuedCount));let E=d.reduce((_,m)=>Math.max(_,Number(m.pinSeconds)||0),0);if(d.length&&(this.#p+=E||(Date.now()-u)/1e3),this.#e.persistQueueStats&&d.length){let _=d.map(f=>f.name),m=oc(this.#e.schema,_,this.#e.noAdvisoryLocks);await this.#E(m);let p=d.filter(f=>f.trueUp).map(f=>f.name);if(p.length&&
!this.#t){let f=Date.now(),$=ou(this.#e.schema,e,p,this.#e.noAdvisoryLocks),{rows:[T]}=await this.#E($);T&&(this.#p+=Number(T.pinSeconds)||(Date.now()-f)/1e3)}}if(this.#t)return;let b=d.map(_=>({row:_,threshold:Number(_.warningQueueSize)||this.#s})).filter(({row:_,threshold:m})=>Number(_.queuedCount)>m);for(let{row:_,threshold:m}of b)await K(this.#f,ie.QUEUE_BACKLOG,`${Ee.LARGE_QUEUE.message}: queue "${_.name}" has ${Number(_.queuedCount)} jobs in the created or retry state, over its warning thr\
eshold of ${m}. Your queue should be reviewed`,_)}if(this.#t||(await this.#R(a,r),this.#t))return;let s=this.#e.__test__expiry_batch_size??We;if(await this.#O(s,()=>this.#e.noMultiMutationCte?this.#c.failJobsByTimeoutDistributed(e,o,s):this.#$(Lc(this.#e.schema,e,o,this.#e.noAdvisoryLocks,s))),this.#t)return;await this.#O(s,()=>this.#e.noMultiMutationCte?this.#c.failJobsByHeartbeatDistributed(e,o,s):this.#$(Rc(this.#e.schema,e,o,this.#e.noAdvisoryLocks,s)))}}async#R(e,t){let n=this.#e.clock.now();
for(let a of e){if(this.#t)return;if(a.pausedOn===null){this.#a.delete(a.name);continue}let o=new Date(a.pausedOn),i=t.get(a.name)??Number(a.queuedCount),r=this.#a.get(a.name);i&&(r&&r.pausedOn===o.getTime()&&n-r.at<o_||(this.#a.set(a.name,{pausedOn:o.getTime(),at:n}),await K(this.#f,ie.QUEUE_PAUSED,`${Ee.PAUSED_QUEUE.message}: queue "${a.name}" has been paused since ${o.toISOString()} and has ${i} jobs in the created or retry state. Fetches return none of them until resumeQueue() is called`,{name:a.
name,pausedOn:o,queuedCount:i})))}}async#O(e,t){for(;!this.#t;)if(await t()<e)return}async#$(e){let{rows:t}=await this.#E(e);return Number(t.find(n=>n.expiryPicked!==void 0)?.expiryPicked??0)}async#H(e,t){if(this.#t)return;let n=uo(this.#e.backend,this.#e.noSkipLocked),a=Rl(this.#e.schema,t,this.#e.maintenanceIntervalSeconds,n),{rows:o}=await this.#E(a),i=o.map(c=>c.name),r=o[0]?.claimedOn,s=0;try{for(;s<i.length&&await this.#X(e,i[s]);)s++}finally{if(s<i.length)try{await this.#E(Ol(this.#e.schema,
i.slice(s),r,n))}catch(c){this.emit(de.error,c)}}}async#X(e,t){if(this.#t)return!1;let{schema:n,noAdvisoryLocks:a,backend:o}=this.#e,i=this.#e.__test__walk_batch_size,{rows:[{time:r}]}=await this.#E(No(n)),s=Number(r)-Go*1e3,c={retained:0,deleted:0,deletedRetained:0},l=!1;try{l=await this.#y(E=>Gc(n,e,t,{after:E,batchSize:i,backend:o,noAdvisoryLocks:a,retainedBefore:s}),c)}finally{if(!l&&c.deleted)try{await this.#E({text:jn(n),values:[t,c.deletedRetained,c.deleted]})}catch(E){this.emit(de.error,
E)}}l&&await this.#E({text:Jc(n,e),values:[t,c.retained,s]});let u=await this.#y(E=>li(n,e,t,"child",{after:E,batchSize:i,backend:o,noAdvisoryLocks:a})),d=await this.#y(E=>li(n,e,t,"parent",{after:E,batchSize:i,backend:o,noAdvisoryLocks:a}));return l&&u&&d}async#y(e,t){let n;for(;!this.#t;){let{rows:a}=await this.#E(e(n)),o=a.find(i=>i.walkCursor!==void 0);if((0,os.default)(o,"maintenance batch returned no result row: a custom db must return the rows of every statement in a multi-statement query"),
t&&(t.retained+=Number(o.retained??0),t.deleted+=Number(o.deleted??0),t.deletedRetained+=Number(o.deletedRetained??0)),!o.walkCursor)return!0;n=o.walkCursor}return!1}async#W(){let e=this.#e.__test__monitor_stats_seconds??this.#p;if(this.#p=0,!e||this.#e.monitorVacuum===!1||this.#e.noMonitorVacuum)return;let{rows:t}=await this.#E(Ll(this.#e.schema,e)),n=t.at(0);n&&await K(this.#f,ie.MONITOR_BACKOFF,`${Ee.MONITOR_BACKOFF.message}: ${e.toFixed(1)}s of aggregate against an autovacuum_naptime of ${Number(
n.naptimeSeconds)}s. Shrink the job table (retention, deleteAfterSeconds) or partition its busiest queues.`,{elapsedSeconds:e,naptimeSeconds:Number(n.naptimeSeconds),backoffSeconds:Number(n.backoffSeconds),backoffUntil:n.backoffUntil})}async#I(){if(this.#t||this.#e.monitorVacuum===!1||this.#e.noMonitorVacuum)return;let{rows:e}=await this.#E(Ku(this.#e.schema));if(this.#t)return;let t=[],n=[],a=!1,o=!1,i=new Set(e.map(r=>r.name));for(let r of this.#u.keys())i.has(r)||this.#u.delete(r);for(let r of e){
let s=r.name,c=Number(r.liveTuples),l=Number(r.deadTuples),u=Number(r.threshold)+Number(r.scaleFactor)*c,d=r.autovacuumEnabled===!1,E=r.lastVacuum==null?0:Number(r.lastVacuum);if(l<=u){this.#u.delete(s);continue}d?o=!0:a=!0;let b=this.#u.get(s);if(this.#u.set(s,{deadTuples:l,lastVacuum:E}),!b)continue;let _={name:s,liveTuples:c,deadTuples:l,budget:u,vacuumAgeSeconds:r.vacuumAgeSeconds===null?null:Number(r.vacuumAgeSeconds),lastVacuum:E};d?E===b.lastVacuum&&l>b.deadTuples&&n.push(_):E>b.lastVacuum&&
l>=b.deadTuples&&t.push(_)}a||(this.#N=!1),o||(this.#b=!1),await this.#P(n),await this.#D(t)}async#P(e){if(!e.length||this.#b||this.#t)return;this.#b=!0;let t=e.reduce((a,o)=>o.deadTuples>a.deadTuples?o:a),n=t.vacuumAgeSeconds===null?"has never been vacuumed":`was last vacuumed ${t.vacuumAgeSeconds}s ago`;await K(this.#f,ie.AUTOVACUUM_DISABLED,`${Ee.AUTOVACUUM_DISABLED.message}: ${t.name} has autovacuum_enabled = false, holds ${t.deadTuples} dead rows and is still growing, and ${n} (Postgres wou\
ld vacuum this table at ${Math.round(t.budget)})`,{table:t.name,tables:e.map(a=>a.name),liveTuples:t.liveTuples,deadTuples:t.deadTuples,budget:Math.round(t.budget),vacuumAgeSeconds:t.vacuumAgeSeconds})}async#D(e){if(!e.length||this.#N||this.#t)return;let t=new Date(Math.max(...e.map(l=>l.lastVacuum))),n=await this.#Y(t);if(!n||this.#t)return;let a=this.#B(n.row);if(!a)return;this.#N=!0;let o=e.reduce((l,u)=>u.deadTuples>l.deadTuples?u:l),i=Number(n.row.oldestTransactionSeconds),r=a.source==="bac\
kends"?n.row.backendHolder??null:null,s=Number(n.row.opaqueBackends)||0,c=s&&!r?` ${s} backend(s) could not be inspected by this role; GRANT pg_read_all_stats to name them.`:"";await K(this.#f,ie.XMIN_HORIZON,`${Ee.XMIN_HORIZON.message}: ${Hr(a.source,n.row)}, holding it ${a.age} transactions back. ${o.name} has ${o.deadTuples} dead rows that a vacuum ${o.vacuumAgeSeconds}s ago could not reclaim (Postgres vacuums this table at ${Math.round(o.budget)}).${c}`,{source:a.source,holder:Hr(a.source,n.
row),holderClass:Na[a.source],holderPid:r?.pid??null,holderApplicationName:r?.applicationName??null,holderUserName:r?.userName??null,holderState:r?.state??null,holderTransactionSeconds:r?.xactSeconds??null,self:r?Mr(r.applicationName||null,n.row.selfApplicationName):null,opaqueBackends:s,transactions:a.age,table:o.name,liveTuples:o.liveTuples,deadTuples:o.deadTuples,budget:Math.round(o.budget),vacuumAgeSeconds:o.vacuumAgeSeconds,tables:e.map(l=>l.name),oldestTransactionSeconds:Number.isFinite(i)?
i:null,unreadableSources:n.unreadable})}#B(e){let t=null;for(let n of Object.keys(Na)){let a=e[n],o=a==null?NaN:Number(a);Number.isFinite(o)&&(!t||o>t.age)&&(t={source:n,age:o})}return t}async#Y(e){let t=this.#h??Mn;if(!t.length)return null;try{let{rows:n}=await this.#E(fi(e,t)),a=Mn.filter(o=>!t.includes(o));return{row:n[0]??{},unreadable:a}}catch(n){let a=await this.#G(t,e);return this.#h=a,a.length||await K(this.#f,ie.XMIN_HORIZON,"Unable to read the transaction horizon; the xmin_horizon chec\
k is disabled for this instance.",{type:ie.XMIN_HORIZON,instance:this.#c.instanceId,error:n?.message}),null}}async#G(e,t){let n=[];for(let a of e)try{await this.#E(fi(t,[a])),n.push(a)}catch{}return n}async#C(e){return nn(await this.#i.executeSql(e))}#j(e){let t=e&&"reindex"in e?e.reindex:this.#e.reindex;return t===!1?null:t===!0||t===void 0?{}:t}async#w(e,t){if(this.#t||this.#e.noReindex)return;let n=this.#j(t),a=!!n?.force,o=n!==null&&!this.#d;if(!a)if(o){let d=wl(this.#e.schema,this.#e.reindexIntervalSeconds),
{rows:E}=await this.#E(d);if(!E.length)return}else{if(this.#e.clock.now()<this.#m)return;this.#m=this.#e.clock.now()+this.#e.reindexIntervalSeconds*1e3}if(this.#t)return;let i=e.length?e:void 0,r=mi(this.#e.schema,i,n??void 0),{rows:s}=await this.#E(r),c=[];if(o){let d=n.maxIndexBytes??$t.maxIndexBytes;c=(a?(await this.#E(_i(this.#e.schema,i))).rows:s).filter(E=>E.owned&&Number(E.bytes)<=d),c.length&&await this.#z(i)}let l=new Set,u=new Map;for(let d of c){if(this.#t)return;try{await this.#C(hi(
this.#e.schema,d.name)),l.add(d.name)}catch(E){if(E?.code===i_){this.#d=E.message,u.set(d.name,this.#d);break}u.set(d.name,E.message)}}await this.#Q(s,l,u,o)}async#z(e){try{let{rows:t}=await this.#E(bi(this.#e.schema,e,this.#e.noIndexProgressView));for(let n of t){if(this.#t)return;await this.#C($i(this.#e.schema,n.name))}}catch(t){this.emit(de.error,t)}}async#Q(e,t,n,a){let o=new Set;for(let i of e){if(t.has(i.name)||(o.add(i.name),this.#_.has(i.name)))continue;let r=n.get(i.name)??(i.owned?this.#d??
(a?"the index is larger than maxIndexBytes":"automatic reindexing is disabled"):"the connected role does not own the index");await K(this.#f,ie.INDEX_BLOAT,`Warning: index "${i.name}" is bloated (${Math.round(Number(i.bytes)/1024/1024)} MB across ${i.pages} pages for ~${i.entries} live entries) and was not rebuilt: ${r}. See getReindexCommands()`,i)}this.#_=o}async getReindexCommands(e){if(this.#e.noReindex)return[];let t=this.#e.schema,n=e?.force?_i(t):mi(t,void 0,e),{rows:a}=await this.#E(n),o=e?.
maxIndexBytes===void 0?a:a.filter(r=>Number(r.bytes)<=e.maxIndexBytes);if(!o.length)return[];let{rows:i}=await this.#E(bi(t,void 0,this.#e.noIndexProgressView,!0));return Ju(t,o,i)}},s_=r_,re={error:"error",bam:"bam"},l_=1e3,c_=class extends ss.default{#o;#t;#n;#r;#i;#e;events=re;constructor(e,t){super(),this.#i=e,this.#e=t,this.#o=!0,this.#t=!1}get working(){return this.#t}async start(){this.#o&&(this.#o=!1,this.#n=new It(this.#e.clock,this.#e.bamIntervalSeconds,()=>this.#d()),setImmediate(()=>this.#d()),
this.#n.start())}async stop(e){if(this.#o)return;this.#o=!0,this.#n.stop(),this.#n=void 0;let t=!1;e?.then(()=>{t=!0});let n=0;for(;this.#t;){let a=this.#r;t&&a&&(a.stopped=!0,!a.ended&&a.ending!=="wait"&&Date.now()-n>=l_&&(n=Date.now(),await this.#c(a))),await X(10)}}async#c(e){if(e.ending==="abandon"||e.ending==="drop"){e.abort.abort(),e.ended=!0;return}e.abort.abort();try{let{rows:t}=await this.#i.executeSql(Iu(e.id));t.some(n=>n.cancelled)&&(e.ended=!0)}catch(t){e.ending="wait",this.emit(re.
error,t)}}async#l(e,t){e.stopped&&this.#s(e);let n=this.#e.backend==="cockroachdb";this.#i instanceof ea?n?e.ending="drop":e.ending=!this.#e.noIndexProgressView&&Ou(t)?"abandon":"cancel":e.ending=n?"wait":"cancel";let a=n?t:`${ci(e.id)}
${t}`;try{let o=this.#i instanceof ea?await this.#i.executeSql(a,void 0,e.ending==="cancel"?{retire:e.abort.signal}:{signal:e.abort.signal}):await this.#i.executeSql(a);return e.ending="wait",o}catch(o){throw e.abort.signal.aborted&&o===e.abort.signal.reason&&this.#s(e),o}}#s(e){throw e.ending="wait",e.ended=!0,new Error("stop() ended the command before it ran")}async#d(){if(!(this.#o||this.#t||!this.#e.migrate)){this.#t=!0;try{if(this.#e.__test__throw_bam)throw new Error(this.#e.__test__throw_bam);
this.#e.__test__delay_bam_ms&&await X(this.#e.__test__delay_bam_ms);let e=Dl(this.#e.schema,this.#e.bamIntervalSeconds),{rows:t}=await this.#i.executeSql(e);this.#n?.anchor(),t.length===1&&await this.#_()}catch(e){this.emit(re.error,e)}finally{this.#t=!1}}}async#_(){let e=!1;for(;!this.#o&&await this.#a(e);)e=!0}async#a(e){let t=await this.#m(e);if(!t)return!1;if(this.#e.__test__delay_bam_claim_ms&&await X(this.#e.__test__delay_bam_claim_ms),this.#o){try{await this.#N(t)}catch(o){this.emit(re.error,
o)}return!1}let n={id:t.id,stopped:!1,ended:!1,ending:"wait",abort:new AbortController};this.#r=n,this.emit(re.bam,{id:t.id,name:t.name,status:"in_progress",queue:t.queue,table:t.table});let a=!1;try{let o=!1,i=Cu(this.#e.schema,t.command);if(t.reattempt&&i){let{rows:r}=await this.#i.executeSql(i);r[0]?.invalid?this.#e.noIndexProgressView||await this.#l(n,Au(this.#e.schema,t.command)):r[0]&&(o=!0)}if(!o&&(await this.#l(n,t.command),i)){let{rows:r}=await this.#i.executeSql(i);if(!r[0]||r[0].invalid&&
!this.#e.noIndexProgressView){a=!r[0]&&this.#e.backend==="cockroachdb";let s=ui(t.command);throw new Error(r[0]?`index ${s} is invalid after the build`:`index ${s} does not exist after the build. An earlier build of it may still be running.`)}}await this.#b(t.id),this.emit(re.bam,{id:t.id,name:t.name,status:"completed",queue:t.queue,table:t.table})}catch(o){if(n.ended&&n.ending==="abandon")return!0;try{await this.#u(t.id,o)}catch(i){this.emit(re.error,i)}!n.ended&&!a&&this.emit(re.error,o),this.
emit(re.bam,{id:t.id,name:t.name,status:"failed",queue:t.queue,table:t.table,error:String(o)})}finally{this.#r=void 0}return!0}async#m(e){let t=gu(this.#e.schema,{useLiveness:!this.#e.noIndexProgressView,pendingOnly:e,noAdvisoryLocks:this.#e.noAdvisoryLocks}),{rows:n}=nn(await this.#i.executeSql(t));return(0,rs.default)(this.#e.noAdvisoryLocks||n.some(a=>a&&"pg_advisory_xact_lock"in a),"bam claim returned no lock row: a custom db must return the rows of every statement in a multi-statement query"),
n.find(a=>a?.claimedStartedOn!==void 0)??null}async#N(e){let t=Lu(this.#e.schema,e.id,e.priorStatus,e.priorStartedOn??null,e.claimedStartedOn);await this.#i.executeSql(t)}async#b(e){let t=Ru(this.#e.schema,e);await this.#i.executeSql(t)}async#u(e,t){let n=Du(this.#e.schema,e,String(t));await this.#i.executeSql(n)}},u_=c_,fa={error:"error",flow:"flow"},d_=100,E_=class extends ls.default{#o;#t;#n;#r;#i;#e;#c;events=fa;constructor(e,t,n){super(),this.#i=e,this.#e=t,this.#c=n,this.#o=!0,this.#t=!1,this.#n=
!1}get working(){return this.#n}async start(){this.#o&&(this.#o=!1,this.#t=!1,this.#c.supervise&&(this.#r=new It(this.#c.clock,this.#c.flowIntervalSeconds,()=>this.#l()),setImmediate(()=>this.#l()),this.#r.start()))}async stop(){if(!this.#o)for(this.#t=!0,this.#o=!0,this.#r&&(this.#r.stop(),this.#r=void 0);this.#n;)await X(10)}async#l(){if(!(this.#o||this.#n)){this.#n=!0;try{if(this.#c.__test__throw_flow)throw new Error(this.#c.__test__throw_flow);this.#c.__test__delay_flow_ms&&await X(this.#c.__test__delay_flow_ms);
let e=jl(this.#c.schema,this.#c.flowIntervalSeconds),{rows:t}=await this.#i.executeSql(e);this.#r?.anchor(),t.length===1&&await this.#s()}catch(e){this.emit(fa.error,e)}finally{this.#n=!1}}}async resolveNow(){for(;this.#n;)await X(10);if(this.#t)return 0;this.#n=!0;try{return await this.#s()}finally{this.#n=!1}}async#s(){let e=await this.#e.getQueues(),t=0,n=e.reduce((a,o)=>(a[o.table]=a[o.table]||{table:o.table,names:[]},a[o.table].names.push(o.name),a),{});for(let a of Object.values(n)){if(this.#t)
return t;let{table:o}=a,i=[...a.names];for(;i.length;){if(this.#t)return t;let r=i.splice(0,100),s=0,c=0;do{if(this.#t)return t;c=this.#c.noMultiMutationCte?await this.#e.resolveFlowJobsDistributed(o,r):await this.#d(o,r),t+=c,c>0&&this.emit(fa.flow,{table:o,resolved:c})}while(c>=In&&++s<d_&&!this.#t)}}return t}async#d(e,t){let n=kc(this.#c.schema,e,t),{rows:a}=await this.#i.executeSql(n.text,n.values);return Number(a[0]?.resolved??0)}},m_=E_,Ue={error:"error",warning:"warning"},zt="listen_notif\
y_unavailable",__=class extends cs.default{events=Ue;#o;#t;#n;#r=null;#i=!0;constructor(e,t,n){super(),this.#o=e,this.#t=t,this.#n=n}get available(){return this.#r!==null}async start(){if(this.#i){if(this.#i=!1,this.#n.noListenNotify){this.emit(Ue.warning,{message:`useListenNotify is not supported on the ${this.#n.backend} backend. Continuing with polling only.`,data:{type:zt,backend:this.#n.backend}});return}if(typeof this.#o.listen!="function"){this.emit(Ue.warning,{message:"useListenNotify is\
 enabled but the database connection does not support LISTEN/NOTIFY. Continuing with polling only.",data:{type:zt}});return}try{let{rows:e}=await this.#o.executeSql(`SELECT ${Xe(this.#n.schema)} AS channel`),t=e[0].channel;this.#r=await this.#o.listen(t,n=>this.#t.notifyQueue(n),()=>this.#t.forceFetchLnWorkers())}catch(e){await K({emitter:this,db:this.#o,schema:this.#n.schema,persistWarnings:this.#n.persistWarnings,warningEvent:Ue.warning,errorEvent:Ue.error},zt,"Failed to start LISTEN/NOTIFY li\
stener. Continuing with polling only.",{type:zt,instance:this.#t.instanceId,error:e?.message})}}}async stop(){if(!this.#i&&(this.#i=!0,this.#r)){try{await this.#r.close()}catch(e){this.emit(Ue.error,e)}this.#r=null}}},b_=__,ha=20,p_=2**60,Xr=e=>e.replace(/\\([0-7]{3})/g,(t,n)=>String.fromCharCode(parseInt(n,8)));function N_(e){let t=[];for(let n of e.split(`
`)){let a=n.indexOf(" - ");if(a<0)continue;let o=n.slice(0,a).split(" "),i=n.slice(a+3).split(" ");o.length<5||i.length<3||t.push({root:Xr(o[3]),mountPoint:Xr(o[4]),fsType:i[0],superOptions:i[2].split(",")})}return t}function Wr(e,t,n){let a=n;t.root!=="/"&&(a=n===t.root||n.startsWith(t.root+"/")?n.slice(t.root.length):"");let o=e+t.mountPoint,i=a.split("/").filter(Boolean),r=[];for(let s=i.length;s>=0;s--)r.push([o,...i.slice(0,s)].join("/"));return{dirs:r}}async function f_(e=""){let t;try{t=await(0,Vt.readFile)(
e+"/proc/self/cgroup","utf8")}catch{return null}let n=t.split(`
`).filter(Boolean).map(l=>{let[u,d,...E]=l.split(":");return{id:u,controllers:d?d.split(","):[],path:E.join(":")}}),a;try{a=N_(await(0,Vt.readFile)(e+"/proc/self/mountinfo","utf8"))}catch{a=n.map(l=>l.controllers.length?{root:"/",mountPoint:"/sys/fs/cgroup/"+l.controllers.join(","),fsType:"cgroup",superOptions:l.controllers}:{root:"/",mountPoint:"/sys/fs/cgroup",fsType:"cgroup2",superOptions:[]})}let o=l=>{let u=n.find(E=>E.controllers.includes(l)),d=a.find(E=>E.fsType==="cgroup"&&E.superOptions.
includes(l));return u&&d?Wr(e,d,u.path):null},i=o("cpu"),r=o("memory");if(i||r)return{version:1,cpu:i,memory:r};let s=n.find(l=>l.id==="0"&&l.controllers.length===0),c=a.find(l=>l.fsType==="cgroup2");if(s&&c){let l=Wr(e,c,s.path);return{version:2,cpu:l,memory:l}}return null}async function me(e){try{return(await(0,Vt.readFile)(e,"utf8")).trim()}catch{return null}}function $a(e,t){if(!e)return null;let n=new RegExp(`^${t} (\\d+)$`,"m").exec(e);return n?Number(n[1]):null}async function h_(e){if(!e.
cpu)return null;let t=null;for(let n of e.cpu.dirs){let a=null;if(e.version===2){let[o,i]=(await me(n+"/cpu.max"))?.split(" ")??[];o&&o!=="max"&&Number(i)>0&&(a=Number(o)/Number(i))}else{let o=Number(await me(n+"/cpu.cfs_quota_us")),i=Number(await me(n+"/cpu.cfs_period_us"));o>0&&i>0&&(a=o/i)}a!==null&&a>0&&(!t||a<t.value)&&(t={value:a,dir:n})}return t}async function $_(e){if(!e.memory)return null;let t=null;for(let n of e.memory.dirs){let a=await me(n+(e.version===2?"/memory.max":"/memory.limit\
_in_bytes"));if(!a||a==="max")continue;let o=Number(a);!(o>0)||o>=p_||(!t||o<t.value)&&(t={value:o,dir:n})}return t}async function T_(e,t){let n=Number(await me(t+(e.version===2?"/memory.current":"/memory.usage_in_bytes"))??NaN);if(!(n>=0))return null;let a=$a(await me(t+"/memory.stat"),e.version===2?"inactive_file":"total_inactive_file")??0;return Math.max(0,n-a)}function y_(e){let t=0;for(let n of e.split(",")){let a=/^(\d+)(?:-(\d+))?$/.exec(n.trim());if(!a)return null;t+=a[2]===void 0?1:Number(
a[2])-Number(a[1])+1}return t>0?t:null}async function g_(e){let t=await me(e+"/proc/self/status"),n=t&&/^Cpus_allowed_list:\s*(\S+)$/m.exec(t)?.[1];return(n?y_(n):null)??ga.default.availableParallelism()}var ve=(e,t)=>Math.round(e*10**t)/10**t,S_=class{#o;#t=null;#n=null;#r=null;#i=null;#e=null;#c=null;constructor(e=""){this.#o=e}start(){this.#t=f_(this.#o).catch(()=>null);try{this.#n=(0,it.monitorEventLoopDelay)({resolution:ha}),this.#n.enable()}catch{this.#n=null}this.#i=null,this.#e=null,this.#r=
null,this.#c=null}stop(){this.#n?.disable(),this.#n=null}async check(){let e=this.#e===null,t=process.hrtime.bigint(),n=process.cpuUsage(),a=e?0:Number(t-this.#e)/1e3,o=!e&&this.#i&&a>0?(n.user-this.#i.user+(n.system-this.#i.system))/a:null;this.#i=n,this.#e=t;let i=null,r=null;this.#n&&(!e&&this.#n.count>0&&(i=Math.max(0,this.#n.percentile(99)/1e6-ha),r=Math.max(0,this.#n.max/1e6-ha)),this.#n.reset());let s=null;try{let m=it.performance.eventLoopUtilization();if(m.idle===0&&m.active===0)throw new Error(
"unsupported");!e&&this.#r&&(s=it.performance.eventLoopUtilization(m,this.#r).utilization),this.#r=m}catch{}let c=null,l=null;try{let m=Es.default.getHeapStatistics();c=m.used_heap_size,l=m.heap_size_limit}catch{}let u=null;try{u=process.memoryUsage.rss()}catch{}let d=await this.#t,E=d?await h_(d):null,b=d?await $_(d):null,_=await g_(this.#o);return{cgroup:d?.version??null,cpu:o===null?null:ve(o,3),cpuLimit:ve(E?Math.min(E.value,_):_,3),cpuThrottled:d&&E?await this.#l(d,E.dir):null,rss:u,heapUsed:c,
heapLimit:l,memoryUsed:d&&b?await T_(d,b.dir):null,memoryLimit:b?b.value:ga.default.totalmem(),loopDelay:i===null?null:ve(i,1),loopDelayMax:r===null?null:ve(r,1),loopUtilization:s===null?null:ve(s,3)}}async#l(e,t){let n=await me(t+"/cpu.stat"),a=$a(n,"nr_periods"),o=$a(n,"nr_throttled");if(a===null||o===null)return null;let i=this.#c;if(this.#c={dir:t,periods:a,throttled:o},!i||i.dir!==t)return null;let r=a-i.periods;return r>0?ve((o-i.throttled)/r,3):0}},A_=S_,Qt={error:"error"},C_=["backend","\
max","useListenNotify","instanceHeartbeatSeconds","supervise","schedule","migrate","createSchema","superviseIntervalSeconds","maintenanceIntervalSeconds","monitorIntervalSeconds","queueCacheIntervalSeconds","bamIntervalSeconds","flowIntervalSeconds","reindex","reindexIntervalSeconds","monitorVacuum","clockMonitorIntervalSeconds","cronMonitorIntervalSeconds","cronWorkerIntervalSeconds","persistWarnings","warningRetentionDays","persistQueueStats","queueStatRetentionDays","warningSlowQuerySeconds",
"warningQueueSize"],L_=["includeMetadata","ignoreStartAfter","minPriority","maxPriority","localGroupConcurrency","groupConcurrency","heartbeatRefreshSeconds","perJobResults","transactional","transactionTimeoutSeconds","notifyPollingIntervalSeconds","burstWhenReadyExceeds","burstWhenBatchFull"],R_=class extends ds.default{id;#o;#t;#n;#r;#i=null;#e=null;#c=new A_;#l;#s=!1;#d=1;events=Qt;constructor(e,t,n,a){super(),this.id=e,this.#o=t,this.#t=n,this.#n=a}async start(e=1){if(!(!this.#n.registerInstance||
this.#r)){this.#d=e,this.#s=!0,this.#c.start();try{await this.#a()}catch(t){this.emit(Qt.error,t)}this.#r=this.#n.clock.setInterval(()=>{this.#m()},this.#n.instanceHeartbeatSeconds*1e3)}}async stop(){if(this.#r){this.#s=!1,this.#n.clock.clearInterval(this.#r),this.#r=void 0,this.#l!==void 0&&(this.#n.clock.clearTimeout(this.#l),this.#l=void 0),await this.#i,this.#c.stop();try{await this.#o.executeSql(El(this.#n.schema),[this.id])}catch{}}}async getInstances(e,t){let n=_l(this.#n.schema,t!==void 0),
{rows:a}=await this.#o.executeSql(n,t!==void 0?[t,e]:[e]);if(t!==void 0&&a.length===0){let{rows:i}=await this.#o.executeSql(bl(this.#n.schema),[t]);(0,us.default)(i.length>0,"getInstances: after names a row that no longer exists")}let o=i=>i==null?null:Number(i);return a.map(i=>({...i,pid:Number(i.pid),heartbeatSeconds:Number(i.heartbeatSeconds),poolMax:o(i.poolMax),poolTotal:o(i.poolTotal),poolIdle:o(i.poolIdle),poolWaiting:o(i.poolWaiting),workers:typeof i.workers=="string"?JSON.parse(i.workers):
i.workers,metrics:typeof i.metrics=="string"?JSON.parse(i.metrics):i.metrics,config:typeof i.config=="string"?JSON.parse(i.config):i.config,crashRestarts:Number(i.crashRestarts)}))}async#_(){let e=this.#n.clock,t=new Date(e.now()-process.uptime()*1e3),n=[this.id,this.#n.instanceName??null,Jt.default.hostname(),process.pid,t];await this.#o.executeSql(ll(this.#n.schema),n);let{rows:a}=await this.#o.executeSql(cl(this.#n.schema),n),o=a[0]?.recountAt?new Date(a[0].recountAt).getTime():null;o===null||
!this.#s||(this.#l=e.setTimeout(()=>{this.#l=void 0,this.#_().catch(i=>this.emit(Qt.error,i))},Math.max(1e3,o-e.now()+1e3)))}async#a(){let{rows:e}=await this.#o.executeSql(ul(this.#n.schema),await this.#N());this.#e=e[0]?.startedOn??null,await this.#_(),await this.#o.executeSql(rl(this.#n.schema,al),[this.id,this.#n.instanceName??null,Jt.default.hostname()])}#m(){this.#i||(this.#i=(async()=>{try{this.#e===null?await this.#a():await this.#o.executeSql(dl(this.#n.schema),[...await this.#N(),this.#e])}catch(e){
this.emit(Qt.error,e)}finally{this.#i=null}})())}async#N(){let e=this.#n,t=typeof this.#o.poolCounts=="function"?this.#o.poolCounts():null;return[this.id,e.instanceName??null,Jt.default.hostname(),process.pid,Ct.version,process.version,e.instanceHeartbeatSeconds,!!e.supervise,!!e.schedule,!!e.migrate,!!e.persistQueueStats,!!e.persistWarnings,t?.max??null,t?.total??null,t?.idle??null,t?.waiting??null,JSON.stringify(this.#u()),JSON.stringify(await this.#c.check()),JSON.stringify(this.#b())]}#b(){let e={
adapter:this.#n.db?"custom":"pg"};for(let t of C_){let n=this.#n[t];n!==void 0&&(e[t]=n)}return this.#d>1&&(e.startAttempt=this.#d),e}#u(){let e=new Map,t=(n,a)=>{if(a===null)return n;let o=new Date(a).toISOString();return n===null||o>n?o:n};for(let n of this.#t.getWipData()){let a=e.get(n.workId);if(!a){a={id:n.workId,queue:n.name,localConcurrency:0,batchSize:n.options.batchSize??1,pollingIntervalSeconds:n.options.pollingIntervalSeconds??null,active:0,lastFetchedOn:null,lastJobEndedOn:null,lastErrorOn:null,
options:{}};for(let o of L_){let i=n.options[o];i!==void 0&&(a.options[o]=i)}e.set(n.workId,a)}a.localConcurrency++,a.active+=n.count,a.lastFetchedOn=t(a.lastFetchedOn,n.lastFetchedOn),a.lastJobEndedOn=t(a.lastJobEndedOn,n.lastJobEndedOn),a.lastErrorOn=t(a.lastErrorOn,n.lastErrorOn)}return[...e.values()]}},O_=R_,Ta=Object.freeze({error:"error",warning:"warning",wip:"wip",stopped:"stopped",bam:"bam",flow:"flow"}),I_=30,ms=class extends Br.default{#o;#t;#n=null;#r=null;#i=null;#e=null;#c;#l;#s;#d;#_;#a;#m;#N;#b;#u;#h;constructor(e){
super(),this.#o=!0;let t=Oi(e);this.#l=t;let n=(0,Pr.randomUUID)();t.registerInstance&&!t.db&&!t.application_name&&(t.application_name=`pgboss:${n.slice(0,8)}`);let a=this.getDb();if(yt(t.clock)){let E=Qd(a);a=E.db,this.#c=E.idle}this.#s=a,"_pgbdb"in this.#s&&this.#s._pgbdb&&this.#p(this.#s);let o=new xd(a,t),i=new a_(a,t,n),r=new s_(a,i,t),s=new RE(a,i,t);i.timekeeper=s;let c=new u_(a,t),l=new m_(a,i,t);i.navigator=l;let u=new b_(a,i,t);i.notifier=u;let d=new O_(n,a,i,t);this.#p(i),this.#p(r),this.#p(
s),this.#p(c),this.#p(l),this.#p(u),this.#p(d),this.#d=r,this.#_=o,this.#a=i,this.#m=s,this.#N=c,this.#b=l,this.#u=u,this.#h=d}#p(e){for(let t of Object.values(e?.events))e.on(t,n=>this.emit(t,n))}async start(e={}){let{attempts:t=1}=e;if((0,_e.default)(Number.isInteger(t)&&t>=1,"start() attempts must be an integer of 1 or more"),this.#i&&await this.#i.catch(()=>{}),this.#n)return this.#n;if(this.#t)return this;this.#o=!1,this.#n=this.#f(t);try{return await this.#n}finally{this.#n=null}}async#f(e){
let t={cancelled:!1,wait:null};this.#r=t;try{for(let n=1;;n++)try{return await this.#E(n)}catch(a){if(n>=e||t.cancelled||a instanceof _e.AssertionError)throw a;let o=Math.min(2**(n-1),I_);if(n===1&&this.emit(Ta.warning,{message:`start() failed and will try again, up to ${e-1} more times: ${a?.message}`,data:{type:"start_retry",attempts:e,error:a?.message}}),t.wait=X(o*1e3),await t.wait,t.wait=null,t.cancelled)throw a}}finally{this.#r=null}}async#E(e=1){return yt(this.#l.clock)&&((0,_e.default)(typeof this.#s.
setSessionStatements=="function","configuration assert: this db adapter does not implement setSessionStatements(), so a TestClock cannot reach every session it opens. Implement it to run the given statements on each new connection (or once, if the adapter has a single session)."),await this.#s.setSessionStatements([Vs()])),this.#s._pgbdb&&!this.#s.opened&&await this.#s.open(),await this.#T(),this.#l.migrate?await this.#_.start():await this.#_.check(),yt(this.#l.clock)&&(this.#e=await this.#l.clock.
attach({db:this.#s,schema:this.#l.schema,idle:this.#c})),await this.#a.start(),this.#l.useListenNotify&&await this.#u.start(),await this.#d.start(),await this.#b.start(),this.#l.schedule&&await this.#m.start(),this.#l.migrate&&await this.#N.start(),await this.#h.start(e),this.#t=!0,this}async#T(){try{let{rows:e}=await this.#s.executeSql("SELECT version()"),t=e?.[0]?.version||"";/yugabyte|-yb-/i.test(t)&&(!this.#l.noTablePartitioning||!this.#l.noAdvisoryLocks)&&this.emit(Ta.warning,{message:"Yuga\
byteDB detected. YugabyteDB is not supported. Until the next major, backend: 'yugabytedb' avoids the table partitioning and advisory locks that fail there.",data:{backend:"yugabytedb"}})}catch{}}async stop(e={}){if(this.#r&&(this.#r.cancelled=!0,this.#r.wait?.abort()),this.#n&&await this.#n.catch(()=>{}),this.#i)return this.#i;let{close:t=!0,graceful:n=!0,timeout:a=3e4}=e;if(this.#o&&t&&this.#s._pgbdb&&this.#s.opened){this.#i=this.#g();try{return await this.#i}finally{this.#i=null}}if(!this.#o){
a=Math.max(a,1e3),this.#i=this.#A(t,n,a);try{return await this.#i}finally{this.#i=null}}}async#A(e,t,n){let a,o=t?new Promise(c=>{a=setTimeout(c,n)}):Promise.resolve();try{await this.#u.stop(),await this.#a.stop(),await this.#m.stop(),await this.#d.stop(),await this.#b.stop(),await this.#N.stop(o)}finally{clearTimeout(a)}let i=async()=>{await this.#a.failWip(),await this.#a.settleCleanups(),await this.#h.stop();let c=this.#e;this.#e=null;try{c&&await c[Symbol.asyncDispose]()}finally{yt(this.#l.clock)&&
await this.#s.setSessionStatements?.([])}e&&await this.#g(),this.#o=!0,this.#t=!1,this.emit(Ta.stopped)};if(!t){await i();return}let r,s=new Promise(c=>{r=setTimeout(c,n)});try{await Promise.race([this.#a.settleCleanups(),s])}finally{clearTimeout(r)}await i()}async#g(){!this.#s._pgbdb||!this.#s.opened||(await this.#s.close(),await X(10))}async send(...e){return await this.#a.send(...e)}async sendAfter(e,t,n,a){return this.#a.sendAfter(e,t,n,a)}sendThrottled(e,t,n,a,o){return this.#a.sendThrottled(
e,t,n,a,o)}update(...e){return this.#a.update(...e)}upsert(...e){return this.#a.upsert(...e)}sendDebounced(e,t,n,a,o){return this.#a.sendDebounced(e,t,n,a,o)}insert(e,t,n){return this.#a.insert(e,t,n)}flow(e,t){return this.#a.flow(e,t)}fetch(e,t={}){return this.#a.fetch(e,t)}work(...e){return this.#a.work(...e)}offWork(e,t){return this.#a.offWork(e,t)}notifyWorker(e){return this.#a.notifyWorker(e)}drain(e,t){return this.#a.drain(e,t)}subscribe(e,t){return this.#a.subscribe(e,t)}unsubscribe(e,t){
return this.#a.unsubscribe(e,t)}async getSubscriptions(e,t){let n=ee("getSubscriptions",t?.limit);return St("getSubscriptions",t?.after,["event","name"]),this.#a.getSubscriptions(e,n,t?.after)}publish(e,t,n){return this.#a.publish(e,t,n)}cancel(e,t,n){return this.#a.cancel(e,t,n)}resume(e,t,n){return this.#a.resume(e,t,n)}retry(e,t,n){return this.#a.retry(e,t,n)}deleteJob(e,t,n){return this.#a.deleteJob(e,t,n)}redrive(e,t){return this.#a.redrive(e,t)}previewRedrive(e,t){return this.#a.previewRedrive(
e,t)}deleteQueuedJobs(e){return this.#a.deleteQueuedJobs(e)}deleteStoredJobs(e){return this.#a.deleteStoredJobs(e)}deleteAllJobs(e){return this.#a.deleteAllJobs(e)}complete(e,t,n,a){return this.#a.complete(e,t,n,a)}fail(e,t,n,a){return this.#a.fail(e,t,n,a)}touch(e,t,n){return this.#a.touch(e,t,n)}getJobById(e,t,n){return this.#a.getJobById(e,t,n)}findJobs(e,t){return this.#a.findJobs(e,t)}createQueue(e,t){return this.#a.createQueue(e,t)}getBlockedKeys(e,t){return this.#a.getBlockedKeys(e,t)}getDependencies(e,t,n){
return this.#a.getDependencies(e,t,n)}getDependents(e,t,n){return this.#a.getDependents(e,t,n)}updateQueue(e,t){return this.#a.updateQueue(e,t)}deleteQueue(e){return this.#a.deleteQueue(e)}pauseQueue(e){return this.#a.pauseQueue(e)}resumeQueue(e){return this.#a.resumeQueue(e)}async getQueues(e,t){let n=ee("getQueues",t?.limit);return Ie("getQueues",t?.after),this.#a.getQueues(e,n,t?.after)}getQueue(e){return this.#a.getQueue(e)}getQueueStats(e,t){return this.#a.getQueueStats(e,t)}async getInstances(e){
let t=ee("getInstances",e?.limit);return Ie("getInstances",e?.after,!0),this.#h.getInstances(t,e?.after)}isMaintaining(){return this.#d.maintaining}isBamWorking(){return this.#N.working}isResolvingFlow(){return this.#b.working}isCheckingSkew(){return this.#m.checkingSkew}isTimekeeping(){return this.#m.timekeeping}supervise(e,t){return this.#d.supervise(e,t)}getReindexCommands(e){return this.#d.getReindexCommands(e)}async resolveFlow(){await this.#b.resolveNow()}getWipData(e){return this.#a.getWipData(
e)}getSpy(e){return this.#a.getSpy(e)}clearSpies(){this.#a.clearSpies()}isInstalled(){return this.#_.isInstalled()}schemaVersion(){return this.#_.schemaVersion()}detectSchemaDrift(){return this.#_.detectDrift({clockOverride:this.#e!==null})}schedule(e,t,n,a){return this.#m.schedule(e,t,n,a)}unschedule(e,t,n){return this.#m.unschedule(e,t,n)}async getSchedules(e,t,n){let a=ee("getSchedules",n?.limit);return St("getSchedules",n?.after,["name","key"]),this.#m.getSchedules(e,t,a,n?.after)}getSchedule(e,t){
return this.#m.getSchedule(e,t)}previewSchedule(e,t){return this.#m.previewSchedule(e,t)}async getBamStatus(){let e=ju(this.#l.schema),{rows:t}=await this.#s.executeSql(e);return t}async getBamEntries(e){let t=ee("getBamEntries",e?.limit),n=e?.after;Ie("getBamEntries",n,!0);let a=wu(this.#l.schema,n!==void 0),{rows:o}=await this.#s.executeSql(a,n!==void 0?[n,t]:[t]);if(n!==void 0&&o.length===0){let{rows:i}=await this.#s.executeSql(Uu(this.#l.schema),[n]);(0,_e.default)(i.length>0,"getBamEntries:\
 after names a row that no longer exists")}return o}async getWarnings(e){let t=ee("getWarnings",e?.limit),n=e?.after;Ie("getWarnings",n,!0),(0,_e.default)(e?.type===void 0||typeof e.type=="string"&&e.type.length>0,"getWarnings: type must be a non-empty string");let a=e?.type??null,o=Zl(this.#l.schema,n!==void 0),{rows:i}=await this.#s.executeSql(o,n!==void 0?[a,t,n]:[a,t]);if(n!==void 0&&i.length===0){let{rows:r}=await this.#s.executeSql(ec(this.#l.schema),[n]);(0,_e.default)(r.length>0,"getWarn\
ings: after names a row that no longer exists")}return i}getDb(){return this.#s?this.#s:this.#l.db?this.#l.db:new ea(this.#l)}};0&&(module.exports={PgBoss});
