// Built from frontend/ by `npm run build`. Do not edit.
import{C as J,D as H,Ra as L,Ua as A,a as m,b as M,ca as G,d as l,da as W,fa as R,g as p,h as D,i as $,j as g,k as V,ka as X,la as Q,p as F,q as I,r as k,u as c,wa as x,x as K,xa as P,z as S}from"./chunk-AJTS3KZO.js";var le="100",_=({saved_editions:o},n)=>new Map(Object.entries(o)).get(n),T=o=>({key:Math.max(0,...o.map(({key:n})=>n))+1,id:null,name:"",fee:o.at(-1)?.fee??le,specialist_fee:"",kind:"remove",default:!0,picture:null}),B=({name:o,currency:n,ailments:e})=>({name:o,currency:n,rows:e.map(({fee:t,specialist_fee:i,...r},s)=>({...r,key:s,fee:String(t),specialist_fee:i===null||i===2*t?"":String(i)}))});function Y(o,n){let e=n.editions.find(({name:i})=>X(i,o.name))?.id??"",t=_(n,e);return{...B(o),...t&&{replaces:{edition:e,revision:t},imported:!0}}}var C=({rows:o})=>o.filter(n=>n.id||n.picture||n.name.trim()),U=o=>({name:o.name,currency:o.currency,ailments:C(o).map(({key:n,...e})=>e)});function Z({replaces:o},n){let e=o&&_(n,o.edition);if(e!==o?.revision)return e?"changed":"deleted"}var ee=(o,n)=>H(`edition-${o}`,n?JSON.stringify(n):"");function te(o){try{let n=JSON.parse(J(`edition-${o}`)??"");return Array.isArray(n.rows)?n:void 0}catch{return}}var ie=256,h=class{constructor(n,e={},t=null,i=null){this.code=n;this.values=e;this.line=t;this.column=i}sentence(n){let e=`problem.${this.code}`,t=this.values.limit?{limit:Number(this.values.limit)}:void 0;return n.say(F(e)?e:"error.no_answer",{...this.values,...t})}inFile(n,e){let t=this.line&&n.say("editions.line",{line:this.line});return`${[e,t,this.column].filter(Boolean).join(" \xB7 ")} \u2013 ${this.sentence(n)}`}};async function z({feed:o},n,e){try{let t=await o.request(`operation/card/edition/${n}`,e),{problem:i}=t;return i?new h(i.code,i.values,i.line,i.column):t}catch{return new h("no_answer")}}async function ne(o,n){let e={draft:U(n),edition:n.replaces?.edition},t=await z(o,"check",e);return t instanceof h?t:t.arguments}async function re(o,n){if(n.size>ie*1024)return new h("too_large",{limit:String(ie)});let e=await n.arrayBuffer().catch(()=>{});if(!e)return new h("not_text");let t=btoa(Array.from(new Uint8Array(e),r=>String.fromCharCode(r)).join("")),i=await z(o,"read",{file_name:n.name,data:t});return i instanceof h?i:i.draft}async function E(o,n){let e=o.texts.number(.5).includes(",")?";":",",t=await z(o,"write",{draft:U(n),delimiter:e});if(t instanceof h)return t;let i=URL.createObjectURL(new Blob([t.csv],{type:"text/csv"}));Object.assign(document.createElement("a"),{href:i,download:`${n.name}.csv`}).click(),setTimeout(()=>URL.revokeObjectURL(i),6e4)}var ce=[..."\u{1F9B4}\u{1F9B7}\u{1F9E0}\u{1F494}\u{1F442}\u{1F443}\u{1F445}\u{1F463}\u{1F4AA}\u{1F48A}\u{1F489}\u{1F34E}\u{1F34C}\u{1F352}\u{1F355}\u{1F354}\u{1F366}\u{1F369}\u{1F36C}\u{1F9C0}\u{1F955}\u{1F95A}\u{1F95B}\u{1F438}\u{1F41F}\u{1F40D}\u{1F41D}\u{1F41B}\u{1F40C}\u{1F426}\u{1F431}\u{1F436}\u{1F434}\u{1F98B}\u{1F996}\u{1F319}\u{1F31F}\u{1F525}\u{1F4A7}\u{1F308}\u{1F335}\u{1F338}\u{1F680}\u{1F697}\u{1F682}\u{1F916}\u{1F47B}\u{1F4A9}\u{1F527}\u{1F529}\u{1F50B}\u{1F511}\u{1F514}\u{1F4A1}\u{1F4F1}\u{1F3A7}\u{1F3AE}\u{1F388}\u{1F381}\u{1F3B8}\u{1F3C0}\u{1F48E}\u{1F451}\u{1F9E6}"];function oe(o,n,e){let t=W(),i=(r,s,a)=>l`<button
type="button"
aria-label=${s}
aria-pressed=${r===n}
@click=${()=>e(r,!0)}
>
${a}
</button>`;return l`<div class="pictures">
<div class="picker" role="group" aria-label=${o.say("editions.picture")}>
${t.map(r=>i(r,o.drawing(r),R({id:r,name:""})))}
${ce.map(r=>i(r,r,r))}
</div>
<div class="inline">
<input
data-column="picture"
aria-label=${o.say("editions.emoji")}
placeholder=${o.say("editions.emoji")}
.value=${n&&!t.includes(n)?n:""}
@input=${r=>e(S(r).trim()||null,!1)}
/>
${c(o.say("editions.no_picture"),"close",()=>e(null,!0))}
</div>
</div>`}var pe=["remove","stretch","fit"];function N(o,n,e,t){let{texts:i,change:r,problem:s,next:a}=o;return l`<input
data-column=${n}
dir="auto"
inputmode=${n==="name"?"text":"numeric"}
enterkeyhint="next"
aria-label=${i.say(`editions.piece.${n}`)}
aria-invalid=${s?.column===n}
placeholder=${t}
.value=${I(e)}
@input=${d=>r({[n]:S(d)})}
@keydown=${d=>d.key==="Enter"&&!d.isComposing&&a()}
/>`}function me(o){let{texts:n,row:e,change:t}=o;return l`<div class="more">
${K(n.say("editions.kind"),pe.map(i=>[i,n.say(`kind.${i}`)]),e.kind,i=>t({kind:i}))}
<label class="field">
${n.say("editions.piece.specialist_fee")}
${N(o,"specialist_fee",e.specialist_fee,n.say("editions.double"))}
</label>
<label class="check">
<input type="checkbox" .checked=${e.default} @change=${()=>t({default:!e.default})} />
${n.say("editions.usual")}
</label>
${e.id?l`<p class="hint">ID: <code>${e.id}</code></p>`:p}
<button type="button" class="button" data-means=${e.key} @click=${o.remove}>
${k("close")}<span>${n.say("editions.remove")}</span>
</button>
</div>`}function se(o){let{texts:n,row:e,place:t,drawer:i,problem:r,open:s,change:a}=o,d={...e,id:e.id??`new ${e.key}`},u=(f,w)=>l`<button
type="button"
class="round ${f}"
title=${n.say(`editions.${f}`)}
aria-label=${n.say(`editions.${f}`)}
aria-expanded=${i===f}
@click=${()=>s(i===f?void 0:f)}
>
${w}
</button>`,v=(f,w)=>{a({picture:f}),w&&s()};return l`<li role="group" data-key=${e.key} aria-label=${n.say("editions.piece",{place:t})}>
<div class="cells">
${u("picture",e.id||e.picture||e.name?R(d):k("plus"))}
${N(o,"name",n.ailment(d),n.say("editions.piece.name"))}
${N(o,"fee",e.fee,"")} ${u("more",k("sliders"))}
</div>
${r?x(r.sentence(n)):p}
${i==="picture"?oe(n,e.picture,v):p}
${i==="more"?me(o):p}
</li>`}var ue={picture:"picture",specialist_fee:"more"},y=class extends D{constructor(){super(...arguments);this.unsaved=!1;this.leaving=!1;this.saving=!1;this.addRow=()=>{let{rows:e}=this.sheet;if(e.length>=64)return;let t=T(e);this.change({rows:[...e,t]}),this.focusOn(t.key,"name")};this.row=(e,t)=>{let{key:i}=e,{opened:r,fault:s}=this,a=()=>this.sheet.rows;return se({texts:this.screen.texts,row:e,place:t+1,drawer:r?.key===i?r.drawer:void 0,problem:s?.key===i?s.problem:void 0,open:d=>this.opened={key:i,drawer:d},change:d=>this.change({rows:a().map(u=>u.key===i?{...u,...d}:u)}),remove:()=>{this.opened=void 0,this.change({rows:a().filter(d=>d.key!==i)})},next:()=>a()[t+1]?this.focusOn(a()[t+1].key,"name"):this.addRow()})}}createRenderRoot(){return this}change(e){this.fault=void 0,this.leaving=!1,this.screen.dismiss(),this.onChange(this.sheet={...this.sheet,...e})}async focusOn(e,t){await this.updateComplete;let i=e===void 0?".head":`[data-key="${e}"]`;this.querySelector(`${i} [data-column="${t}"]`)?.focus()}show(e,t){let i=e?.line?C(t)[e.line-1]?.key:void 0;this.fault=e&&{problem:e,key:i},e&&(i!==void 0&&(this.opened={key:i,drawer:ue[e.column??""]}),this.focusOn(i,e.column))}async save(e){let{screen:t,onDone:i}=this,r={...this.sheet,replaces:e};this.saving=!0;let s=await ne(t,r);s instanceof h?this.show(s,r):await t.send({action:"save_edition",...s,revision:e?.revision??""})&&i(s.edition),this.saving=!1}render(){let{sheet:e,fault:t}=this,{texts:i}=this.screen,r=t?.key===void 0?t?.problem:void 0,s=r?x(r.sentence(i)):p;return l`<div class="sheet" ?inert=${this.saving}>
<div class="head">${this.headField("name",r)}${this.headField("currency",r)}</div>
${r?.column?s:p}
<div class="cells headings" aria-hidden="true">
<span></span><span>${i.say("editions.piece.name")}</span>
<span>${i.say("editions.piece.fee")}</span>
</div>
<ol>
${A(e.rows,({key:a})=>a,this.row)}
</ol>
<div class="inline">
<span class="hint"
>${i.say("editions.count",{count:e.rows.length,limit:64})}</span
>
${c(i.say("editions.export"),"download",async()=>this.show(await E(this.screen,e),e))}
${c(i.say("editions.add"),"plus",this.addRow,"",e.rows.length<64)}
</div>
</div>
<footer>${r?.column?p:s}${this.footer()}</footer>`}headField(e,t){return l`<label class="field">
${this.screen.texts.say(`editions.${e}`)}
<input
data-column=${e}
dir="auto"
aria-invalid=${t?.column===e}
.value=${I(this.sheet[e])}
@input=${i=>this.change({[e]:S(i)})}
/>
</label>`}footer(){let{screen:e,sheet:t,saving:i}=this,{texts:r,info:s}=e;if(this.leaving)return l`<div class="inline">
<p role="alert">${r.say("editions.discard.ask")}</p>
${c(r.say("editions.keep"),"undo",()=>this.leaving=!1)}
${c(r.say("editions.discard"),"close",()=>this.onDone(),"bad")}
</div>`;let a=()=>this.unsaved?this.leaving=!0:this.onDone(),d=(f,w,j="primary")=>c(f,"check",()=>this.save(w),j,!i),u=!i&&Z(t,s),v=t.replaces?.edition??"";return l`${u?x(r.say(`editions.${u}`)):P(e)}
${t.imported&&!u?l`<p>${r.say("editions.replaces",{name:L(s,v).name})}</p>`:p}
<div class="inline">
${c(r.say("cancel"),"undo",a)}
${u==="changed"?d(r.say("editions.replace"),{edition:v,revision:s.saved_editions[v]},""):p}
${u?d(r.say("editions.save_new"),void 0):d(r.say("save"),t.replaces)}
</div>`}};m([$({attribute:!1})],y.prototype,"screen",2),m([$({attribute:!1})],y.prototype,"sheet",2),m([$({attribute:!1})],y.prototype,"unsaved",2),m([$({attribute:!1})],y.prototype,"onChange",2),m([$({attribute:!1})],y.prototype,"onDone",2),m([g()],y.prototype,"opened",2),m([g()],y.prototype,"fault",2),m([g()],y.prototype,"leaving",2),m([g()],y.prototype,"saving",2);var fe=M(`operation-editions,operation-editions ul,operation-editions li,operation-edition-form,.sheet,.sheet .more:not(.round),.pictures,operation-edition-form footer{display:grid;gap:.5em}operation-editions ul>li{padding:.7em;border:1px solid var(--line);border-radius:.9em}operation-editions h3{display:flex;flex-wrap:wrap;align-items:baseline;gap:.1em .6em;font-size:1.1em}operation-editions h3 .hint{font-weight:400}operation-editions .default{display:inline-flex;align-items:center;align-self:center;gap:.2em;padding:.15em .6em;border-radius:1em;background:var(--gold);color:var(--on-gold);font-size:.75em}operation-editions ul .inline{justify-content:start;font-size:.88em}operation-editions .refusal span{overflow-wrap:anywhere}operation-editions .strip{display:flex;overflow:hidden;gap:.15em}operation-editions .strip .piece{flex:none;width:2.2em;height:2.2em}.sheet ol{display:grid;gap:.35em}.sheet .head{display:grid;grid-template-columns:1fr 7em;align-items:end;gap:.5em}.sheet .field input{width:100%;font-size:1.14em}.sheet .cells{display:grid;grid-template-columns:2.7em 1fr 4.6em 2.7em;gap:.3em}.sheet .headings{margin-bottom:-.3em;color:var(--muted);font-weight:700;white-space:nowrap}.sheet .headings span{font-size:.88em}.sheet .cells input{width:100%;padding-inline:.5em}.sheet .cells [data-column=fee]{text-align:end}.sheet [aria-invalid=true]{border-color:var(--bad);box-shadow:0 0 0 1px var(--bad)}.sheet .picture{border-radius:.7em;background:var(--tint)}.sheet .picture .piece{width:2.4em;height:2.4em}.sheet .more:not(.round),.pictures{padding:.6em;border:1px solid var(--line);border-radius:.9em}.pictures .picker{overflow:auto;grid-template-columns:repeat(auto-fill,minmax(2.7em,1fr));max-height:13.5em}.pictures .picker button{justify-content:center;height:1.8em;padding:.1em;font-size:1.5em}.pictures .picker .piece{width:1.5em;height:1.5em}.sheet>.inline{align-items:center}.sheet>.inline .hint{margin-right:auto}operation-edition-form footer{position:sticky;bottom:-1.1em;margin-bottom:-1.1em;padding:.6em 0 .9em;border-top:1px solid var(--line);background:var(--surface)}.sheet input,.sheet .refusal{scroll-margin-bottom:8em}
`);var he=o=>[...o.editions.filter(({id:n})=>_(o,n)).reverse(),...o.editions.filter(({id:n})=>!_(o,n))],b=class extends D{constructor(){super(...arguments);this.unsaved=!1;this.onDone=e=>{this.edit(),e&&this.getRootNode().querySelector("operation-lobby")?.show(e)};this.begin=()=>{let{currency:e}=L(this.screen.info);this.edit({name:"",currency:e,rows:[T([])]})};this.import=async()=>{let e=this.chooser.files?.[0];if(!e)return;let t=await re(this.screen,e);this.chooser&&(this.chooser.value=""),t instanceof h?this.trouble={text:t.inFile(this.screen.texts,e.name)}:this.sheet||this.edit(Y(t,this.screen.info),!0)}}createRenderRoot(){return this}get table(){return this.screen.feed.table.device_id}willUpdate(){this.hasUpdated||(this.sheet=te(this.table),this.unsaved=!!this.sheet)}edit(e,t=!1){Object.assign(this,{sheet:e,unsaved:t,doomed:void 0,trouble:void 0}),ee(this.table,t?e:void 0),this.screen.dismiss()}render(){let{screen:e,sheet:t}=this,{texts:i,info:r}=e,s=Q(r,"save_edition");return t&&s?l`<operation-edition-form
.screen=${e}
.sheet=${t}
.unsaved=${this.unsaved}
.onChange=${a=>this.edit(a,!0)}
.onDone=${this.onDone}
></operation-edition-form>`:l`${s?l`<div class="inline">
<input type="file" hidden @change=${this.import} />
${c(i.say("editions.import"),"up",()=>this.chooser.click())}
${c(i.say("editions.new"),"plus",this.begin,"primary")}
</div>`:x(i.say("editions.update_bridge"))}
${this.troubleOf(void 0)}
<ul>
${A(he(r),({id:a})=>a,a=>this.item(a,s))}
</ul>`}troubleOf(e){return this.trouble&&this.trouble.edition===e?x(this.trouble.text):p}item(e,t){let{texts:i,info:r,refusal:s}=this.screen,{id:a,ailments:d}=e;return l`<li role="group" aria-label=${i.edition(e)}>
<h3>
<bdi>${i.edition(e)}</bdi>
<span class="hint">${i.say("pieces",{count:d.length})} · ID: ${a}</span>
${a===r.edition?l`<span class="default">${k("star")}${i.say("editions.default")}</span>`:p}
</h3>
<div class="strip">${d.map(R)}</div>
${this.doomed?.edition===a?this.question(e):this.actions(e,t)}
${s?.order.edition===a?P(this.screen):this.troubleOf(a)}
</li>`}actions(e,t){let{screen:i}=this,{texts:r,info:s,send:a}=i,{id:d}=e,u=_(s,d),v=u?{edition:d,revision:u}:void 0,f=r.edition(e),w=O=>({...B(e),name:O}),j=()=>this.edit(w(r.say("editions.copy_of",{name:f}))),ae=async()=>{let O=await E(i,w(f));this.trouble=O&&{text:O.sentence(r),edition:d}},de=()=>a({action:"set_default_edition",edition:d});return l`<div class="inline">
${v?c(r.say("editions.change"),"pencil",()=>this.edit({...B(e),replaces:v})):p}
${t?c(r.say("editions.copy"),"plus",j):p}
${c(r.say("editions.export"),"download",ae)}
${v?c(r.say("editions.delete"),"close",()=>this.doomed=v):p}
${t&&d!==s.edition&&!G(d)?c(r.say("editions.make_default"),"star",de):p}
</div>`}question({name:e}){let{texts:t,send:i}=this.screen,r=async()=>{await i({action:"delete_edition",...this.doomed}),this.doomed=void 0};return l`<div class="inline">
<p role="alert">${t.say("editions.delete.ask",{name:e})}</p>
${c(t.say("cancel"),"undo",()=>this.doomed=void 0)}
${c(t.say("editions.delete"),"close",r,"bad")}
</div>`}};m([$({attribute:!1})],b.prototype,"screen",2),m([g()],b.prototype,"sheet",2),m([g()],b.prototype,"unsaved",2),m([g()],b.prototype,"doomed",2),m([g()],b.prototype,"trouble",2),m([V("input[type=file]")],b.prototype,"chooser",2);customElements.define("operation-edition-form",y);customElements.define("operation-editions",b);var dt=o=>l`<operation-editions .screen=${o}></operation-editions>`;export{fe as styles,dt as view};
