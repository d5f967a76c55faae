// Built from frontend/ by `npm run build`. Do not edit.
import{c as d}from"./chunk-ZGZF2GGC.js";import{c as m}from"./chunk-JGRNCIA5.js";import{f as s}from"./chunk-F3BVKYVL.js";import{d as b}from"./chunk-PGVYMRJ6.js";import"./chunk-PBZJWA5N.js";import{b as f}from"./chunk-W5E3UGGA.js";import{a as c}from"./chunk-UESZPZDV.js";import{l as p,n as l}from"./chunk-ZNK7UU6H.js";import{b as n}from"./chunk-NKE6GBLB.js";import{b as o,f as r}from"./chunk-BLD7RTXY.js";var u=o(`.faces{display:grid;flex:none;grid-template-columns:repeat(4,minmax(0,1fr));gap:.5em;order:-1;margin:0;padding:0;border:0}.faces label{position:relative;display:grid;min-height:44px;padding:.35em 0 .25em;overflow:hidden;border:.2em solid transparent;border-radius:1.1em;background:var(--surface);box-shadow:var(--shadow)}.faces input{position:absolute;z-index:1;width:100%;height:100%;margin:0;opacity:0;cursor:pointer}.faces .portrait{width:110%;max-height:4.4em;margin-left:-5%}.faces .chosen{border-color:#2bb3a6;background:var(--accent-tint)}.faces input:focus-visible+.portrait{outline:.2em dashed var(--text);outline-offset:-.6em}
`);var h={bear:n,dragon:d,alien:m,penguin:s};async function y(a){let{voice:t}=await l(a);t&&b(t.hello)}var w=(a,t,g)=>r`<style>
${u}
</style>
<fieldset class="faces" aria-label=${a.say("lobby.patient")}>
${p.map(e=>{let i=a.say(e==="bear"?"patient.bear":`edition.patient_${e}`);return r`<label class=${e===t?"chosen":""} title=${i}>
<input
type="radio"
name="patient"
aria-label=${i}
.checked=${c(e===t)}
@click=${()=>y(e)}
@change=${()=>g(e)}
/>
${f(h[e],e===t?"happy":"calm")}
</label>`})}
</fieldset>`;export{w as picker};
