// Built from frontend/ by `npm run build`. Do not edit.
import{c as d}from"./chunk-AXJS2HAD.js";import{c as p}from"./chunk-4KZJCD35.js";import{f as s}from"./chunk-I4KGEMTC.js";import{$ as f,Aa as b,Y as m,_ as l,b as o,d as r,ea as c,p as n}from"./chunk-6VKZV7YF.js";var u=o(`.faces{display:grid;flex:none;grid-template-columns:repeat(4,minmax(0,1fr));gap:.5em;order:-1;margin:0;padding:0;border:0}.faces label{position:relative;display:grid;min-height:44px;padding:.35em 0 .25em;overflow:hidden;border:.2em solid transparent;border-radius:1.1em;background:var(--surface);box-shadow:var(--shadow)}.faces input{position:absolute;z-index:1;width:100%;height:100%;margin:0;opacity:0;cursor:pointer}.faces .portrait{width:110%;max-height:4.4em;margin-left:-5%}.faces .chosen{border-color:#2bb3a6;background:var(--accent-tint)}.faces input:focus-visible+.portrait{outline:.2em dashed var(--text);outline-offset:-.6em}
`);var h={bear:m,dragon:d,alien:p,penguin:s};async function y(a){let{voice:t}=await f(a);t&&b(t.hello)}var w=(a,t,g)=>r`<style>
${u}
</style>
<fieldset class="faces" aria-label=${a.say("lobby.patient")}>
${l.map(e=>{let i=a.say(e==="bear"?"patient.bear":`edition.patient_${e}`);return r`<label class=${e===t?"chosen":""} title=${i}>
<input
type="radio"
name="patient"
aria-label=${i}
.checked=${n(e===t)}
@click=${()=>y(e)}
@change=${()=>g(e)}
/>
${c(h[e],e===t?"happy":"calm")}
</label>`})}
</fieldset>`;export{w as picker};
