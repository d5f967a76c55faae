// Built from frontend/ by `npm run build`. Do not edit.
import{a as F,g as G}from"./chunk-2KKADI7M.js";import{a as V,b as M}from"./chunk-PBZJWA5N.js";import{b as k,e as c,h as J,j as R,l as H,v as x,w as P,x as L}from"./chunk-A535SBNZ.js";import{a as D}from"./chunk-YDDALW4G.js";import{a as $,b as v,c as N,d as K,h as S}from"./chunk-NCNIGESG.js";import"./chunk-HZ3VPFMD.js";import"./chunk-JC65EBHL.js";import"./chunk-2IMC6M5J.js";import{b as p,c as q,g as l,j as u,l as O}from"./chunk-42OY3NSH.js";var se="100",A=s=>({key:Math.max(0,...s.map(({key:n})=>n))+1,id:null,name:"",fee:s.at(-1)?.fee??se,specialist_fee:"",kind:"remove",default:!0,picture:null}),I=({name:s,currency:n,ailments:e})=>({name:s,currency:n,rows:e.map(({fee:i,specialist_fee:t,...r},o)=>({...r,key:o,fee:String(i),specialist_fee:t===null||t===2*i?"":String(t)}))}),j=({rows:s})=>s.filter(n=>n.id||n.picture||n.name.trim()),C=s=>({name:s.name,currency:s.currency,ailments:j(s).map(({key:n,...e})=>e)});function W({replaces:s},{saved_editions:n}){if(!(!s||n[s.edition]===s.revision))return s.edition in n?"changed":"deleted"}var X=(s,n)=>M(`edition-${s}`,n?JSON.stringify(n):"");function Q(s){try{let n=JSON.parse(V(`edition-${s}`)??"");return Array.isArray(n.rows)?n:void 0}catch{return}}var Y=256,h=class{constructor(n,e={},i=null,t=null){this.code=n;this.values=e;this.line=i;this.column=t}sentence(n){let e=`problem.${this.code}`,i=this.values.limit?{limit:Number(this.values.limit)}:void 0;return n.say(F(e)?e:"error.no_answer",{...this.values,...i})}inFile(n,e){let i=this.line&&n.say("editions.line",{line:this.line});return`${[e,i,this.column].filter(Boolean).join(" \xB7 ")} \u2013 ${this.sentence(n)}`}};async function U({feed:s},n,e){try{let i=await s.request(`operation/card/edition/${n}`,e),{problem:t}=i;return t?new h(t.code,t.values,t.line,t.column):i}catch{return new h("no_answer")}}async function Z(s,n){let e={draft:C(n),edition:n.replaces?.edition},i=await U(s,"check",e);return i instanceof h?i:i.arguments}async function ee(s,n){if(n.size>Y*1024)return new h("too_large",{limit:String(Y)});let e=await n.arrayBuffer().catch(()=>{});if(!e)return new h("not_text");let i=btoa(Array.from(new Uint8Array(e),r=>String.fromCharCode(r)).join("")),t=await U(s,"read",{file_name:n.name,data:i});return t instanceof h?t:t.draft}async function T(s,n){let e=s.texts.number(.5).includes(",")?";":",",i=await U(s,"write",{draft:C(n),delimiter:e});if(i instanceof h)return i;let t=URL.createObjectURL(new Blob([i.csv],{type:"text/csv"}));Object.assign(document.createElement("a"),{href:t,download:`${n.name}.csv`}).click(),setTimeout(()=>URL.revokeObjectURL(t),6e4)}var oe=[..."\u{1F9B4}\u{1F9B7}\u{1F9E0}\u{1F494}\u{1F442}\u{1F443}\u{1F445}\u{1F463}\u{1F4AA}\u{1F48A}\u{1F489}\u{1F34E}\u{1F34C}\u{1F352}\u{1F355}\u{1F354}\u{1F366}\u{1F369}\u{1F36C}\u{1F9C0}\u{1F955}\u{1F95A}\u{1F95B}\u{1F438}\u{1F41F}\u{1F40D}\u{1F41D}\u{1F41B}\u{1F40C}\u{1F426}\u{1F431}\u{1F436}\u{1F434}\u{1F98B}\u{1F996}\u{1F319}\u{1F31F}\u{1F525}\u{1F4A7}\u{1F308}\u{1F335}\u{1F338}\u{1F680}\u{1F697}\u{1F682}\u{1F916}\u{1F47B}\u{1F4A9}\u{1F527}\u{1F529}\u{1F50B}\u{1F511}\u{1F514}\u{1F4A1}\u{1F4F1}\u{1F3A7}\u{1F3AE}\u{1F388}\u{1F381}\u{1F3B8}\u{1F3C0}\u{1F48E}\u{1F451}\u{1F9E6}"];function te(s,n,e){let i=K(),t=(r,o,a)=>l`<button
type="button"
aria-label=${o}
aria-pressed=${r===n}
@click=${()=>e(r,!0)}
>
${a}
</button>`;return l`<div class="pictures">
<div class="picker" role="group" aria-label=${s.say("editions.picture")}>
${i.map(r=>t(r,s.drawing(r),S({id:r,name:""})))}
${oe.map(r=>t(r,r,r))}
</div>
<div class="inline">
<input
data-column="picture"
aria-label=${s.say("editions.emoji")}
placeholder=${s.say("editions.emoji")}
.value=${n&&!i.includes(n)?n:""}
@input=${r=>e(R(r).trim()||null,!1)}
/>
${c(s.say("editions.no_picture"),"close",()=>e(null,!0))}
</div>
</div>`}var ae=["remove","stretch","fit"];function z(s,n,e,i){let{texts:t,change:r,problem:o,next:a}=s;return l`<input
data-column=${n}
dir="auto"
inputmode=${n==="name"?"text":"numeric"}
enterkeyhint="next"
aria-label=${t.say(`editions.piece.${n}`)}
aria-invalid=${o?.column===n}
placeholder=${i}
.value=${D(e)}
@input=${d=>r({[n]:R(d)})}
@keydown=${d=>d.key==="Enter"&&!d.isComposing&&a()}
/>`}function de(s){let{texts:n,row:e,change:i}=s;return l`<div class="more">
${J(n.say("editions.kind"),ae.map(t=>[t,n.say(`kind.${t}`)]),e.kind,t=>i({kind:t}))}
<label class="field">
${n.say("editions.piece.specialist_fee")}
${z(s,"specialist_fee",e.specialist_fee,n.say("editions.double"))}
</label>
<label class="check">
<input type="checkbox" .checked=${e.default} @change=${()=>i({default:!e.default})} />
${n.say("editions.usual")}
</label>
<button type="button" class="button" data-means=${e.key} @click=${s.remove}>
${k("close")}<span>${n.say("editions.remove")}</span>
</button>
</div>`}function ie(s){let{texts:n,row:e,place:i,drawer:t,problem:r,open:o,change:a}=s,d={...e,id:e.id??`new ${e.key}`},m=(f,w)=>l`<button
type="button"
class="round ${f}"
title=${n.say(`editions.${f}`)}
aria-label=${n.say(`editions.${f}`)}
aria-expanded=${t===f}
@click=${()=>o(t===f?void 0:f)}
>
${w}
</button>`,g=(f,w)=>{a({picture:f}),w&&o()};return l`<li role="group" data-key=${e.key} aria-label=${n.say("editions.piece",{place:i})}>
<div class="cells">
${m("picture",e.id||e.picture||e.name?S(d):k("plus"))}
${z(s,"name",n.ailment(d),n.say("editions.piece.name"))}
${z(s,"fee",e.fee,"")} ${m("more",k("sliders"))}
</div>
${r?x(r.sentence(n)):u}
${t==="picture"?te(n,e.picture,g):u}
${t==="more"?de(s):u}
</li>`}var le={picture:"picture",specialist_fee:"more"},y=class extends O{constructor(){super(...arguments);this.unsaved=!1;this.leaving=!1;this.saving=!1;this.addRow=()=>{let{rows:e}=this.sheet;if(e.length>=64)return;let i=A(e);this.change({rows:[...e,i]}),this.focusOn(i.key,"name")};this.row=(e,i)=>{let{key:t}=e,{opened:r,fault:o}=this,a=()=>this.sheet.rows;return ie({texts:this.screen.texts,row:e,place:i+1,drawer:r?.key===t?r.drawer:void 0,problem:o?.key===t?o.problem:void 0,open:d=>this.opened={key:t,drawer:d},change:d=>this.change({rows:a().map(m=>m.key===t?{...m,...d}:m)}),remove:()=>{this.opened=void 0,this.change({rows:a().filter(d=>d.key!==t)})},next:()=>a()[i+1]?this.focusOn(a()[i+1].key,"name"):this.addRow()})}}createRenderRoot(){return this}change(e){this.fault=void 0,this.leaving=!1,this.screen.dismiss(),this.onChange(this.sheet={...this.sheet,...e})}async focusOn(e,i){await this.updateComplete;let t=e===void 0?".head":`[data-key="${e}"]`;this.querySelector(`${t} [data-column="${i}"]`)?.focus()}show(e,i){let t=e?.line?j(i)[e.line-1]?.key:void 0;this.fault=e&&{problem:e,key:t},e&&(t!==void 0&&(this.opened={key:t,drawer:le[e.column??""]}),this.focusOn(t,e.column))}async save(e){let{screen:i,onDone:t}=this,r={...this.sheet,replaces:e};this.saving=!0;let o=await Z(i,r);o instanceof h?this.show(o,r):await i.send({action:"save_edition",...o,revision:e?.revision??""})&&t(o.edition),this.saving=!1}render(){let{sheet:e,fault:i}=this,{texts:t}=this.screen,r=i?.key===void 0?i?.problem:void 0,o=r?x(r.sentence(t)):u;return l`<div class="sheet" ?inert=${this.saving}>
<div class="head">${this.headField("name",r)}${this.headField("currency",r)}</div>
${r?.column?o:u}
<div class="cells headings" aria-hidden="true">
<span></span><span>${t.say("editions.piece.name")}</span>
<span>${t.say("editions.piece.fee")}</span>
</div>
<ol>
${L(e.rows,({key:a})=>a,this.row)}
</ol>
<div class="inline">
<span class="hint"
>${t.say("editions.count",{count:e.rows.length,limit:64})}</span
>
${c(t.say("editions.export"),"download",async()=>this.show(await T(this.screen,e),e))}
${c(t.say("editions.add"),"plus",this.addRow,"",e.rows.length<64)}
</div>
</div>
<footer>${r?.column?u:o}${this.footer()}</footer>`}headField(e,i){return l`<label class="field">
${this.screen.texts.say(`editions.${e}`)}
<input
data-column=${e}
dir="auto"
aria-invalid=${i?.column===e}
.value=${D(this.sheet[e])}
@input=${t=>this.change({[e]:R(t)})}
/>
</label>`}footer(){let{screen:e,sheet:i,saving:t}=this,{texts:r,info:o}=e;if(this.leaving)return l`<div class="inline">
<p role="alert">${r.say("editions.discard.ask")}</p>
${c(r.say("editions.keep"),"undo",()=>this.leaving=!1)}
${c(r.say("editions.discard"),"close",()=>this.onDone(),"bad")}
</div>`;let a=()=>this.unsaved?this.leaving=!0:this.onDone(),d=(f,w,E="primary")=>c(f,"check",()=>this.save(w),E,!t),m=!t&&W(i,o),g=i.replaces?.edition??"";return l`${m?x(r.say(`editions.${m}`)):P(e)}
<div class="inline">
${c(r.say("cancel"),"undo",a)}
${m==="changed"?d(r.say("editions.replace"),{edition:g,revision:o.saved_editions[g]},""):u}
${m?d(r.say("editions.save_new"),void 0):d(r.say("save"),i.replaces)}
</div>`}};p([$({attribute:!1})],y.prototype,"screen",2),p([$({attribute:!1})],y.prototype,"sheet",2),p([$({attribute:!1})],y.prototype,"unsaved",2),p([$({attribute:!1})],y.prototype,"onChange",2),p([$({attribute:!1})],y.prototype,"onDone",2),p([v()],y.prototype,"opened",2),p([v()],y.prototype,"fault",2),p([v()],y.prototype,"leaving",2),p([v()],y.prototype,"saving",2);var ce=q(`operation-editions,operation-editions ul,operation-editions li,operation-edition-form,.sheet,.sheet .more:not(.round),.pictures,operation-edition-form footer{display:grid;gap:.5em}operation-editions ul>li{padding:.7em;border:1px solid var(--line);border-radius:.9em}operation-editions h3{display:flex;flex-wrap:wrap;align-items:baseline;gap:.1em .6em;font-size:1.1em}operation-editions h3 .hint{font-weight:400}operation-editions .default{display:inline-flex;align-items:center;align-self:center;gap:.2em;padding:.15em .6em;border-radius:1em;background:var(--gold);color:var(--on-gold);font-size:.75em}operation-editions ul .inline{justify-content:start;font-size:.88em}operation-editions .refusal span{overflow-wrap:anywhere}operation-editions .strip{display:flex;overflow:hidden;gap:.15em}operation-editions .strip .piece{flex:none;width:2.2em;height:2.2em}.sheet ol{display:grid;gap:.35em}.sheet .head{display:grid;grid-template-columns:1fr 7em;align-items:end;gap:.5em}.sheet .field input{width:100%;font-size:1.14em}.sheet .cells{display:grid;grid-template-columns:2.7em 1fr 4.6em 2.7em;gap:.3em}.sheet .headings{margin-bottom:-.3em;color:var(--muted);font-weight:700;white-space:nowrap}.sheet .headings span{font-size:.88em}.sheet .cells input{width:100%;padding-inline:.5em}.sheet .cells [data-column=fee]{text-align:end}.sheet [aria-invalid=true]{border-color:var(--bad);box-shadow:0 0 0 1px var(--bad)}.sheet .picture{border-radius:.7em;background:var(--tint)}.sheet .picture .piece{width:2.4em;height:2.4em}.sheet .more:not(.round),.pictures{padding:.6em;border:1px solid var(--line);border-radius:.9em}.pictures .picker{overflow:auto;grid-template-columns:repeat(auto-fill,minmax(2.7em,1fr));max-height:13.5em}.pictures .picker button{justify-content:center;height:1.8em;padding:.1em;font-size:1.5em}.pictures .picker .piece{width:1.5em;height:1.5em}.sheet>.inline{align-items:center}.sheet>.inline .hint{margin-right:auto}operation-edition-form footer{position:sticky;bottom:-1.1em;margin-bottom:-1.1em;padding:.6em 0 .9em;border-top:1px solid var(--line);background:var(--surface)}.sheet input,.sheet .refusal{scroll-margin-bottom:8em}
`);var b=class extends O{constructor(){super(...arguments);this.unsaved=!1;this.onDone=e=>{this.edit(),e&&this.getRootNode().querySelector("operation-lobby")?.show(e)};this.begin=()=>{let{currency:e}=G(this.screen.info);this.edit({name:"",currency:e,rows:[A([])]})};this.import=async()=>{let e=this.chooser.files?.[0];if(!e)return;let i=await ee(this.screen,e);this.chooser&&(this.chooser.value=""),i instanceof h?this.trouble={text:i.inFile(this.screen.texts,e.name)}:this.sheet||this.edit(I(i),!0)}}createRenderRoot(){return this}get table(){return this.screen.feed.table.device_id}willUpdate(){this.hasUpdated||(this.sheet=Q(this.table),this.unsaved=!!this.sheet)}edit(e,i=!1){Object.assign(this,{sheet:e,unsaved:i,doomed:void 0,trouble:void 0}),X(this.table,i?e:void 0),this.screen.dismiss()}render(){let{screen:e,sheet:i}=this,{texts:t,info:r}=e,o=H(r,"save_edition");return i&&o?l`<operation-edition-form
.screen=${e}
.sheet=${i}
.unsaved=${this.unsaved}
.onChange=${a=>this.edit(a,!0)}
.onDone=${this.onDone}
></operation-edition-form>`:l`${o?l`<div class="inline">
<input type="file" hidden @change=${this.import} />
${c(t.say("editions.import"),"up",()=>this.chooser.click())}
${c(t.say("editions.new"),"plus",this.begin,"primary")}
</div>`:x(t.say("editions.update_bridge"))}
${this.troubleOf(void 0)}
<ul>
${L([...r.editions].reverse(),({id:a})=>a,a=>this.item(a,o))}
</ul>`}troubleOf(e){return this.trouble&&this.trouble.edition===e?x(this.trouble.text):u}item(e,i){let{texts:t,info:r,refusal:o}=this.screen,{id:a,ailments:d}=e;return l`<li role="group" aria-label=${t.edition(e)}>
<h3>
<bdi>${t.edition(e)}</bdi>
<span class="hint">${t.say("pieces",{count:d.length})}</span>
${a===r.edition?l`<span class="default">${k("star")}${t.say("editions.default")}</span>`:u}
</h3>
<div class="strip">${d.map(S)}</div>
${this.doomed?.edition===a?this.question(e):this.actions(e,i)}
${o?.order.edition===a?P(this.screen):this.troubleOf(a)}
</li>`}actions(e,i){let{screen:t}=this,{texts:r,info:o,send:a}=t,{id:d}=e,m=o.saved_editions[d],g=m?{edition:d,revision:m}:void 0,f=r.edition(e),w=_=>({...I(e),name:_}),E=()=>this.edit(w(r.say("editions.copy_of",{name:f}))),ne=async()=>{let _=await T(t,w(f));this.trouble=_&&{text:_.sentence(r),edition:d}},re=()=>a({action:"set_default_edition",edition:d});return l`<div class="inline">
${g?c(r.say("editions.change"),"pencil",()=>this.edit({...I(e),replaces:g})):u}
${i?c(r.say("editions.copy"),"plus",E):u}
${c(r.say("editions.export"),"download",ne)}
${g?c(r.say("editions.delete"),"close",()=>this.doomed=g):u}
${i&&d!==o.edition?c(r.say("editions.make_default"),"star",re):u}
</div>`}question({name:e}){let{texts:i,send:t}=this.screen,r=async()=>{await t({action:"delete_edition",...this.doomed}),this.doomed=void 0};return l`<div class="inline">
<p role="alert">${i.say("editions.delete.ask",{name:e})}</p>
${c(i.say("cancel"),"undo",()=>this.doomed=void 0)}
${c(i.say("editions.delete"),"close",r,"bad")}
</div>`}};p([$({attribute:!1})],b.prototype,"screen",2),p([v()],b.prototype,"sheet",2),p([v()],b.prototype,"unsaved",2),p([v()],b.prototype,"doomed",2),p([v()],b.prototype,"trouble",2),p([N("input[type=file]")],b.prototype,"chooser",2);customElements.define("operation-edition-form",y);customElements.define("operation-editions",b);var et=s=>l`<operation-editions .screen=${s}></operation-editions>`;export{ce as styles,et as view};
