// Built from frontend/ by `npm run build`. Do not edit.
import{b as k}from"./chunk-BPWDUNLA.js";import{a as F}from"./chunk-G4JLV7OT.js";import{b as h,c as m,d as $,e as C,f as x,g as L,h as b,i as T,j as N}from"./chunk-ZNK7UU6H.js";import{f as w,h as S,i as g}from"./chunk-BLD7RTXY.js";var I=[{find:"[\\u00ad\\u034f\\u061c\\u115f\\u1160\\u180e\\u200b\\u200e\\u200f\\u202a-\\u202e\\u2060-\\u206f\\u3164\\ufe00-\\ufe0f\\ufeff\\uffa0]",put:""},{find:"([^\\u0000-\\u052f\\u200c\\u200d][\\u200c\\u200d]+(?=[^\\u0000-\\u052f\\u200c\\u200d]))|[\\u200c\\u200d]+",put:"$1"},{find:"[`\\u00b4\\u02bc\\u2018\\u2019\\u201a\\u2032]",put:"'"},{find:"[\\u201c\\u201d\\u201e]",put:'"'},{find:"[\\u2010-\\u2014\\u2212]",put:"-"},{find:"[i\\u0131]\\u0307*",put:"i"},{find:"\\s+",put:" "}];var R=e=>I.reduce((t,{find:o,put:u})=>t.replace(new RegExp(o,"gu"),u),e),V=e=>e.toLowerCase().toUpperCase().toLowerCase().replace(/ς/g,"\u03C3"),B=e=>R(V(R(e).normalize("NFKD")).normalize("NFKD")).normalize("NFC").trim(),G=(e,t)=>B(e)===B(t);var J=({actions:e},t)=>e.includes(t),z=({modes:e},t)=>e.find(({id:o})=>o===t)??e[0],Q=({state:e,info:t})=>z(t,e.game?.mode),X=e=>!!e?.game&&e?.phase!=="finished",Y=({paused:e})=>e!==null&&e!=="conferring",Z=({remaining:e,unnamed:t})=>e.length-t,E=(e,t)=>e?.players.find(o=>G(o.name,t)),ee=(e,t)=>e?.fair_play.find(o=>G(o.name,t))??E(e,t),te=({forgiven_touches:e,time_limit:t})=>e>0&&t===null;var _=new WeakMap,M=b(class extends N{render(e){return g}update(e,[t]){let o=t!==this.G;return o&&this.rt(void 0),(o||this.lt!==this.ct)&&(this.G=t,this.ht=e.options?.host,this.rt(this.ct=e.element)),g}rt(e){if(this.G!==void 0)if(this.isConnected||(e=void 0),typeof this.G=="function"){let t=this.ht??globalThis,o=_.get(t);o===void 0&&(o=new WeakMap,_.set(t,o)),o.get(this.G)!==void 0&&this.G.call(this.ht,void 0),o.set(this.G,e),e!==void 0&&this.G.call(this.ht,e)}else this.G.value=e}get lt(){return typeof this.G=="function"?_.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}});function me(e,t,o,u,{look:r="",enabled:l=!0,wary:i=!1,closes:f=!1}={}){let p=async()=>await e.send(u)&&f&&e.open();return w`<button
type="button"
class="button ${r}"
data-means=${JSON.stringify(u)}
?data-wary=${i}
?disabled=${!l}
@click=${p}
>
${typeof o=="string"?k(o):o}<span>${t}</span>
</button>`}var K=e=>e&&requestAnimationFrame(()=>e.scrollIntoView({block:"nearest"})),W=e=>w`<p class="refusal" role="alert" ${M(K)}>${k("warning")}<span>${e}</span></p>`;function he({texts:e,refusal:t},o=()=>!0){return!t||!o(t.order.action)?g:F(t,W(t.message??e.say("error.no_answer")))}var D=(e,t,o)=>{let u=new Map;for(let r=t;r<=o;r++)u.set(e[r],r);return u},ve=b(class extends T{constructor(e){if(super(e),e.type!==L.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,t,o){let u;o===void 0?o=t:t!==void 0&&(u=t);let r=[],l=[],i=0;for(let f of e)r[i]=u?u(f,i):i,l[i]=o(f,i),i++;return{values:l,keys:r}}render(e,t,o){return this.dt(e,t,o).values}update(e,[t,o,u]){let r=C(e),{values:l,keys:i}=this.dt(t,o,u);if(!Array.isArray(r))return this.ut=i,l;let f=this.ut??=[],p=[],y,O,n=0,a=r.length-1,s=0,c=l.length-1;for(;n<=a&&s<=c;)if(r[n]===null)n++;else if(r[a]===null)a--;else if(f[n]===i[s])p[s]=m(r[n],l[s]),n++,s++;else if(f[a]===i[c])p[c]=m(r[a],l[c]),a--,c--;else if(f[n]===i[c])p[c]=m(r[n],l[c]),h(e,p[c+1],r[n]),n++,c--;else if(f[a]===i[s])p[s]=m(r[a],l[s]),h(e,r[n],r[a]),a--,s++;else if(y===void 0&&(y=D(i,s,c),O=D(f,n,a)),y.has(f[n]))if(y.has(f[a])){let d=O.get(i[s]),v=d!==void 0?r[d]:null;if(v===null){let P=h(e,r[n]);m(P,l[s]),p[s]=P}else p[s]=m(v,l[s]),h(e,r[n],v),r[d]=null;s++}else x(r[a]),a--;else x(r[n]),n++;for(;s<=c;){let d=h(e,p[c+1]);m(d,l[s]),p[s++]=d}for(;n<=a;){let d=r[n++];d!==null&&x(d)}return this.ut=i,$(e,p),S}});export{G as a,J as b,z as c,Q as d,X as e,Y as f,Z as g,E as h,ee as i,te as j,me as k,W as l,he as m,ve as n};
/*! Bundled license information:

lit-html/directives/ref.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
