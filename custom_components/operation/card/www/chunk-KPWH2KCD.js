// Built from frontend/ by `npm run build`. Do not edit.
import{a as _}from"./chunk-UESZPZDV.js";import{i as T}from"./chunk-K4FKRHXL.js";import{b as v,c as m,d as O,e as S,f as b,g as V,h as $,i as G,j as P}from"./chunk-ZNK7UU6H.js";import{f as d,h as I,i as g}from"./chunk-BLD7RTXY.js";var H="M4 9.5v5h3.5L12 19V5L7.5 9.5Z",Z={bolt:"M13 2L5 14h6l-1 8 9-13h-6Z",check:"M4 13l5 5L20 7",clock:"M12 21a8 8 0 1 1 0-16 8 8 0 0 1 0 16ZM12 9v4l2.5 2M9.5 2h5",close:"M6 6l12 12M18 6L6 18",crown:"M4 18L3 7l5 4 4-7 4 7 5-4-1 11Z",download:"M12 4v11M7 11l5 5 5-5M5 20h14",flag:"M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0",heart:"M12 20C-3 11 6-1 12 7c6-8 15 4 0 13Z",help:"M12 22a10 10 0 1 1 0-20 10 10 0 0 1 0 20ZM9 9.5c0-4 6-4 6-.3 0 2-3 2-3 4.3M12 17v.1",lights:"M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8ZM10 21h4",little:"M12 21a8.5 8.5 0 1 1 0-17 8.5 8.5 0 0 1 0 17ZM12 4c3 0 3 4 0 4M9 12v.1M15 12v.1M9.5 15.8q2.5 2 5 0M3.5 11c-2.5 0-2.5 3 0 3M20.5 11c2.5 0 2.5 3 0 3",menu:"M4 6h16M4 12h16M4 18h16",pause:"M8 5v14M16 5v14",pencil:"M4 20l1-5L16 4l4 4L9 19ZM13.5 6.5l4 4",people:"M9 11a3.5 3.5 0 1 1 0-7 3.5 3.5 0 0 1 0 7ZM2 20c0-8 14-8 14 0M16 4.5c4 1 4 5 0 6M18 14.5c3 1 4 3 4 5.5",play:"M7 4v16l13-8Z",plus:"M12 5v14M5 12h14",rematch:"M20 12a8 8 0 1 1-3-6.2L20 8M20 3v5h-5",screen:"M4 5h16a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1ZM10 16h4",shield:"M12 3l8 3c0 8-3 13-8 15-5-2-8-7-8-15Z",skip:"M5 5v14l10-7ZM19 5v14",sliders:"M4 7h9m4 0h3M4 17h3m4 0h9M15 9a2 2 0 1 1 0-4 2 2 0 0 1 0 4ZM9 19a2 2 0 1 1 0-4 2 2 0 0 1 0 4Z",sound:`${H}M15.5 9q2.5 3 0 6M18.5 6q5 6 0 12`,star:"M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8Z",target:"M12 21a9 9 0 1 1 0-18 9 9 0 0 1 0 18ZM12 16a4 4 0 1 1 0-8 4 4 0 0 1 0 8Z",trophy:"M7 4h10v5a5 5 0 0 1-10 0ZM7 6H3q0 6 5 6M17 6h4q0 6-5 6M12 14v6M8 20h8",tweezers:"M3 16C5 9 13 7 19 3l2 2c-4 6-6 14-13 16M15 6l3 3",undo:"M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",up:"M6 14l6-6 6 6",voice:"M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2ZM8 9h8M8 12.5h5",warning:"M12 3l10 17H2ZM12 10v4M12 17v.1",whistle:"M9 8h13v4l-7 1.5A6 6 0 1 1 9 8ZM9 14v.1M9 2v2.5M4 4l1.5 1.5M14 4l-1.5 1.5"},X=e=>e in Z?e:"play",M=(e,t=!1)=>d`<svg class="icon icon-${e}" viewBox="0 0 24 24" aria-hidden="true">
<path d=${Z[e]+(t?"M3 3l18 18":"")} />
</svg>`,B=[["#2570e0",Z.star],["#c85500","M12 7.5a4.5 4.5 0 1 0 .1 0ZM12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4"],["#8e4dd6","M10 3.5a8.8 8.8 0 1 0 10.5 10.5C13 17 7 11 10 3.5Z"],["#d02d7e","M9.5 8C5 1 19 1 14.5 8 21 2 25 15 16.5 13 24 18 12 25 12 16 12 25 0 18 7.5 13-1 15 3 2 9.5 8ZM12 9a3 3 0 1 0 .1 0Z"],["#087f8a","M2.5 12C6 5 13 5 17 11l4.5-4v10L17 13C13 19 6 19 2.5 12ZM8 9a2 2 0 1 0 .1 0Z"],["#5c7d0c","M19.5 4.5C9 4 3.5 9 6.5 17.5L4 20l2.5-2.5C15 20.5 20 15 19.5 4.5Z"]],w=e=>B[(e-1)%B.length],D=e=>`--seat:${w(e)[0]};--seat-tint:${w(e)[0]}2b`,Y=e=>d`<svg class="badge" style=${D(e)} viewBox="-5 -5 34 34" aria-hidden="true">
<circle cx="12" cy="12" r="17" />
<path d=${w(e)[1]} />
</svg>`;var ae=(e,t,o,a="",n=!0)=>d`<button type="button" class="button ${a}" ?disabled=${!n} @click=${o}>
${M(t)}<span>${e}</span>
</button>`,se=(e,t,o,a)=>d`<button
type="button"
class="round"
title=${e}
aria-label=${e}
aria-pressed=${a??g}
@click=${o}
>
${M(t,a===!1)}
</button>`,re=(e,t,o,a,n)=>d`<button
type="button"
class="toggle"
title=${e}
aria-label=${e}
aria-pressed=${o}
data-means=${a}
@click=${()=>n(!o)}
>
${M(t)}<span>${e}</span>
</button>`,ie=(e,t,o,a,n="")=>d`<fieldset class="choice ${n}">
<legend>${e}</legend>
<div class=${t.length>2?"many":""}>
${t.map(([l,s,c])=>d`<label class=${l===o?"chosen":""}>
<input
type="radio"
name=${e}
.checked=${_(l===o)}
@change=${()=>a(l)}
/>
${c?M(c):""}<span>${s}</span>
</label>`)}
</div>
</fieldset>`,le=e=>d`<bdi class="name ${e.length>9?"long":""}" title=${e}>${e}</bdi>`,ce=e=>e.target.value;var E=[{find:"[\\u00ad\\u034f\\u061c\\u115f\\u1160\\u180e\\u200b\\u200e\\u200f\\u202a-\\u202e\\u2060-\\u206f\\u3164\\ufe00-\\ufe0f\\ufeff\\uffa0]",put:""},{find:"([^\\u0000-\\u052f\\u200c\\u200d][\\u200c\\u200d]+(?=[^\\u0000-\\u052f\\u200c\\u200d]))|[\\u200c\\u200d]+",put:"$1"},{find:"[`\\u00b4\\u02bc\\u2018\\u2019\\u201a\\u2032]",put:"'"},{find:"[\\u201c\\u201d\\u201e]",put:'"'},{find:"[\\u2010-\\u2014\\u2212]",put:"-"},{find:"[i\\u0131]\\u0307*",put:"i"},{find:"\\s+",put:" "}];var F=e=>E.reduce((t,{find:o,put:a})=>t.replace(new RegExp(o,"gu"),a),e),K=e=>e.toLowerCase().toUpperCase().toLowerCase().replace(/ς/g,"\u03C3"),R=e=>F(K(F(e).normalize("NFKD")).normalize("NFKD")).normalize("NFC").trim(),k=(e,t)=>R(e)===R(t);var me=({actions:e},t)=>e.includes(t),W=({modes:e},t)=>e.find(({id:o})=>o===t)??e[0],Me=({state:e,info:t})=>W(t,e.game?.mode),ge=e=>!!e?.game&&e?.phase!=="finished",ve=({paused:e})=>e!==null&&e!=="conferring",ye=({remaining:e,unnamed:t})=>e.length-t,j=(e,t)=>e?.players.find(o=>k(o.name,t)),be=(e,t)=>e?.fair_play.find(o=>k(o.name,t))??j(e,t),$e=({forgiven_touches:e,time_limit:t})=>e>0&&t===null;var L=new WeakMap,A=$(class extends P{render(e){return g}update(e,[t]){let o=t!==this.G;return o&&this.rt(void 0),(o||this.lt!==this.ct)&&(this.G=t,this.ht=e.options?.host,this.rt(this.ct=e.element)),g}rt(e){if(this.G!==void 0)if(this.isConnected||(e=void 0),typeof this.G=="function"){let t=this.ht??globalThis,o=L.get(t);o===void 0&&(o=new WeakMap,L.set(t,o)),o.get(this.G)!==void 0&&this.G.call(this.ht,void 0),o.set(this.G,e),e!==void 0&&this.G.call(this.ht,e)}else this.G.value=e}get lt(){return typeof this.G=="function"?L.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}});function Pe(e,t,o,a,{look:n="",enabled:l=!0,wary:s=!1,closes:c=!1}={}){let f=async()=>await e.send(a)&&c&&e.open();return d`<button
type="button"
class="button ${n}"
data-means=${JSON.stringify(a)}
?data-wary=${s}
?disabled=${!l}
@click=${f}
>
${typeof o=="string"?M(o):o}<span>${t}</span>
</button>`}var U=e=>e&&requestAnimationFrame(()=>e.scrollIntoView({block:"nearest"})),J=e=>d`<p class="refusal" role="alert" ${A(U)}>${M("warning")}<span>${e}</span></p>`;function _e({texts:e,refusal:t},o=()=>!0){return!t||!o(t.order.action)?g:T(t,J(t.message??e.say("error.no_answer")))}var q=(e,t,o)=>{let a=new Map;for(let n=t;n<=o;n++)a.set(e[n],n);return a},Re=$(class extends G{constructor(e){if(super(e),e.type!==V.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,t,o){let a;o===void 0?o=t:t!==void 0&&(a=t);let n=[],l=[],s=0;for(let c of e)n[s]=a?a(c,s):s,l[s]=o(c,s),s++;return{values:l,keys:n}}render(e,t,o){return this.dt(e,t,o).values}update(e,[t,o,a]){let n=S(e),{values:l,keys:s}=this.dt(t,o,a);if(!Array.isArray(n))return this.ut=s,l;let c=this.ut??=[],f=[],y,N,r=0,u=n.length-1,i=0,p=l.length-1;for(;r<=u&&i<=p;)if(n[r]===null)r++;else if(n[u]===null)u--;else if(c[r]===s[i])f[i]=m(n[r],l[i]),r++,i++;else if(c[u]===s[p])f[p]=m(n[u],l[p]),u--,p--;else if(c[r]===s[p])f[p]=m(n[r],l[p]),v(e,f[p+1],n[r]),r++,p--;else if(c[u]===s[i])f[i]=m(n[u],l[i]),v(e,n[r],n[u]),u--,i++;else if(y===void 0&&(y=q(s,i,p),N=q(c,r,u)),y.has(c[r]))if(y.has(c[u])){let h=N.get(s[i]),x=h!==void 0?n[h]:null;if(x===null){let C=v(e,n[r]);m(C,l[i]),f[i]=C}else f[i]=m(x,l[i]),v(e,n[r],x),n[h]=null;i++}else b(n[u]),u--;else b(n[r]),r++;for(;i<=p;){let h=v(e,f[p+1]);m(h,l[i]),f[i++]=h}for(;r<=u;){let h=n[r++];h!==null&&b(h)}return this.ut=s,O(e,f),I}});export{X as a,M as b,D as c,Y as d,ae as e,se as f,re as g,ie as h,le as i,ce as j,k,me as l,W as m,Me as n,ge as o,ve as p,ye as q,j as r,be as s,$e as t,Pe as u,J as v,_e as w,Re as x};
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
