// Built from frontend/ by `npm run build`. Do not edit.
import{A as C,B,d,f as $,g as M,r as f,s as y,t as b,v as w,w as x,x as g,y as T,z as S}from"./chunk-JBODHJ2F.js";var K="M4 9.5v5h3.5L12 19V5L7.5 9.5Z",I={bolt:"M13 2L5 14h6l-1 8 9-13h-6Z",check:"M4 13l5 5L20 7",clock:"M12 21a8 8 0 1 1 0-16 8 8 0 0 1 0 16ZM12 9v4l2.5 2M9.5 2h5",close:"M6 6l12 12M18 6L6 18",crown:"M4 18L3 7l5 4 4-7 4 7 5-4-1 11Z",download:"M12 4v11M7 11l5 5 5-5M5 20h14",flag:"M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0",heart:"M12 20C-3 11 6-1 12 7c6-8 15 4 0 13Z",help:"M12 22a10 10 0 1 1 0-20 10 10 0 0 1 0 20ZM9 9.5c0-4 6-4 6-.3 0 2-3 2-3 4.3M12 17v.1",lights:"M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8ZM10 21h4",little:"M12 21a8.5 8.5 0 1 1 0-17 8.5 8.5 0 0 1 0 17ZM12 4c3 0 3 4 0 4M9 12v.1M15 12v.1M9.5 15.8q2.5 2 5 0M3.5 11c-2.5 0-2.5 3 0 3M20.5 11c2.5 0 2.5 3 0 3",menu:"M4 6h16M4 12h16M4 18h16",pause:"M8 5v14M16 5v14",pencil:"M4 20l1-5L16 4l4 4L9 19ZM13.5 6.5l4 4",people:"M9 11a3.5 3.5 0 1 1 0-7 3.5 3.5 0 0 1 0 7ZM2 20c0-8 14-8 14 0M16 4.5c4 1 4 5 0 6M18 14.5c3 1 4 3 4 5.5",play:"M7 4v16l13-8Z",plus:"M12 5v14M5 12h14",rematch:"M20 12a8 8 0 1 1-3-6.2L20 8M20 3v5h-5",screen:"M4 5h16a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1ZM10 16h4",shield:"M12 3l8 3c0 8-3 13-8 15-5-2-8-7-8-15Z",skip:"M5 5v14l10-7ZM19 5v14",sliders:"M4 7h9m4 0h3M4 17h3m4 0h9M15 9a2 2 0 1 1 0-4 2 2 0 0 1 0 4ZM9 19a2 2 0 1 1 0-4 2 2 0 0 1 0 4Z",sound:`${K}M15.5 9q2.5 3 0 6M18.5 6q5 6 0 12`,star:"M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8Z",target:"M12 21a9 9 0 1 1 0-18 9 9 0 0 1 0 18ZM12 16a4 4 0 1 1 0-8 4 4 0 0 1 0 8Z",trophy:"M7 4h10v5a5 5 0 0 1-10 0ZM7 6H3q0 6 5 6M17 6h4q0 6-5 6M12 14v6M8 20h8",tweezers:"M3 16C5 9 13 7 19 3l2 2c-4 6-6 14-13 16M15 6l3 3",undo:"M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",up:"M6 14l6-6 6 6",voice:"M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2ZM8 9h8M8 12.5h5",warning:"M12 3l10 17H2ZM12 10v4M12 17v.1",whistle:"M9 8h13v4l-7 1.5A6 6 0 1 1 9 8ZM9 14v.1M9 2v2.5M4 4l1.5 1.5M14 4l-1.5 1.5"},re=e=>e in I?e:"play",v=(e,t=!1)=>d`<svg class="icon icon-${e}" viewBox="0 0 24 24" aria-hidden="true">
<path d=${I[e]+(t?"M3 3l18 18":"")} />
</svg>`,R=[["#2570e0",I.star],["#c85500","M12 7.5a4.5 4.5 0 1 0 .1 0ZM12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4"],["#8e4dd6","M10 3.5a8.8 8.8 0 1 0 10.5 10.5C13 17 7 11 10 3.5Z"],["#d02d7e","M9.5 8C5 1 19 1 14.5 8 21 2 25 15 16.5 13 24 18 12 25 12 16 12 25 0 18 7.5 13-1 15 3 2 9.5 8ZM12 9a3 3 0 1 0 .1 0Z"],["#087f8a","M2.5 12C6 5 13 5 17 11l4.5-4v10L17 13C13 19 6 19 2.5 12ZM8 9a2 2 0 1 0 .1 0Z"],["#5c7d0c","M19.5 4.5C9 4 3.5 9 6.5 17.5L4 20l2.5-2.5C15 20.5 20 15 19.5 4.5Z"]],V=e=>R[(e-1)%R.length],W=e=>`--seat:${V(e)[0]}`,ie=e=>d`<svg class="badge" style=${W(e)} viewBox="-5 -5 34 34" aria-hidden="true">
<circle cx="12" cy="12" r="17" />
<path d=${V(e)[1]} />
</svg>`;var G=y(class extends b{constructor(e){if(super(e),e.type!==f.PROPERTY&&e.type!==f.ATTRIBUTE&&e.type!==f.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!w(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===$||t===M)return t;let o=e.element,n=e.name;if(e.type===f.PROPERTY){if(t===o[n])return $}else if(e.type===f.BOOLEAN_ATTRIBUTE){if(!!t===o.hasAttribute(n))return $}else if(e.type===f.ATTRIBUTE&&o.getAttribute(n)===t+"")return $;return T(e),t}});var ve=(e,t,o,n="",s=!0)=>d`<button type="button" class="button ${n}" ?disabled=${!s} @click=${o}>
${v(t)}<span>${e}</span>
</button>`,$e=(e,t,o,n)=>d`<button
type="button"
class="round"
title=${e}
aria-label=${e}
aria-pressed=${n??M}
@click=${o}
>
${v(t,n===!1)}
</button>`,ye=(e,t,o,n,s)=>d`<button
type="button"
class="toggle"
title=${e}
aria-label=${e}
aria-pressed=${o}
data-means=${n}
@click=${()=>s(!o)}
>
${v(t)}<span>${e}</span>
</button>`,be=(e,t,o,n,s="")=>d`<fieldset class="choice ${s}">
<legend>${e}</legend>
<div>
${t.map(([r,i,c])=>d`<label>
<input
type="radio"
name=${e}
.checked=${G(r===o)}
@change=${()=>n(r)}
/>
${c?v(c):""}<span>${i}</span>
</label>`)}
</div>
</fieldset>`,xe=e=>d`<bdi class="name ${e.length>9?"long":""}" title=${e}>${e}</bdi>`,_e=e=>e.target.value;var D=[{find:"[\\u00ad\\u034f\\u061c\\u115f\\u1160\\u180e\\u200b\\u200e\\u200f\\u202a-\\u202e\\u2060-\\u206f\\u3164\\ufe00-\\ufe0f\\ufeff\\uffa0]",put:""},{find:"([^\\u0000-\\u052f\\u200c\\u200d][\\u200c\\u200d]+(?=[^\\u0000-\\u052f\\u200c\\u200d]))|[\\u200c\\u200d]+",put:"$1"},{find:"[`\\u00b4\\u02bc\\u2018\\u2019\\u201a\\u2032]",put:"'"},{find:"[\\u201c\\u201d\\u201e]",put:'"'},{find:"[\\u2010-\\u2014\\u2212]",put:"-"},{find:"[i\\u0131]\\u0307*",put:"i"},{find:"\\s+",put:" "}];var H=e=>D.reduce((t,{find:o,put:n})=>t.replace(new RegExp(o,"gu"),n),e),Y=e=>e.toLowerCase().toUpperCase().toLowerCase().replace(/ς/g,"\u03C3"),F=e=>H(Y(H(e).normalize("NFKD")).normalize("NFKD")).normalize("NFC").trim(),L=(e,t)=>F(e)===F(t);var ke=({actions:e},t)=>e.includes(t),J=({modes:e},t)=>e.find(({id:o})=>o===t)??e[0],Ze=({state:e,info:t})=>J(t,e.game?.mode),Ie=e=>!!e?.game&&e?.phase!=="finished",Le=({paused:e})=>e!==null&&e!=="conferring",Oe=({remaining:e,unnamed:t})=>e.length-t,Q=(e,t)=>e?.players.find(o=>L(o.name,t)),Pe=(e,t)=>e?.fair_play.find(o=>L(o.name,t))??Q(e,t),Ee=({forgiven_touches:e,time_limit:t})=>e>0&&t===null;var _=(e,t)=>{let o=e._$AN;if(o===void 0)return!1;for(let n of o)n._$AO?.(t,!1),_(n,t);return!0},N=e=>{let t,o;do{if((t=e._$AM)===void 0)break;o=t._$AN,o.delete(e),e=t}while(o?.size===0)},U=e=>{for(let t;t=e._$AM;e=t){let o=t._$AN;if(o===void 0)t._$AN=o=new Set;else if(o.has(e))break;o.add(e),te(t)}};function X(e){this._$AN!==void 0?(N(this),this._$AM=e,U(this)):this._$AM=e}function ee(e,t=!1,o=0){let n=this._$AH,s=this._$AN;if(s!==void 0&&s.size!==0)if(t)if(Array.isArray(n))for(let r=o;r<n.length;r++)_(n[r],!1),N(n[r]);else n!=null&&(_(n,!1),N(n));else _(this,e)}var te=e=>{e.type==f.CHILD&&(e._$AP??=ee,e._$AQ??=X)},k=class extends b{constructor(){super(...arguments),this._$AN=void 0}_$AT(t,o,n){super._$AT(t,o,n),U(this),this.isConnected=t._$AU}_$AO(t,o=!0){t!==this.isConnected&&(this.isConnected=t,t?this.reconnected?.():this.disconnected?.()),o&&(_(this,t),N(this))}setValue(t){if(w(this._$Ct))this._$Ct._$AI(t,this);else{let o=[...this._$Ct._$AH];o[this._$Ci]=t,this._$Ct._$AI(o,this,0)}}disconnected(){}reconnected(){}};var O=new WeakMap,q=y(class extends k{render(e){return M}update(e,[t]){let o=t!==this.G;return o&&this.rt(void 0),(o||this.lt!==this.ct)&&(this.G=t,this.ht=e.options?.host,this.rt(this.ct=e.element)),M}rt(e){if(this.G!==void 0)if(this.isConnected||(e=void 0),typeof this.G=="function"){let t=this.ht??globalThis,o=O.get(t);o===void 0&&(o=new WeakMap,O.set(t,o)),o.get(this.G)!==void 0&&this.G.call(this.ht,void 0),o.set(this.G,e),e!==void 0&&this.G.call(this.ht,e)}else this.G.value=e}get lt(){return typeof this.G=="function"?O.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}});function Qe(e,t,o,n,{look:s="",enabled:r=!0,wary:i=!1,closes:c=!1}={}){let h=async()=>await e.send(n)&&c&&e.open();return d`<button
type="button"
class="button ${s}"
data-means=${JSON.stringify(n)}
?data-wary=${i}
?disabled=${!r}
@click=${h}
>
${typeof o=="string"?v(o):o}<span>${t}</span>
</button>`}var oe=e=>e&&requestAnimationFrame(()=>e.scrollIntoView({block:"nearest"})),ne=e=>d`<p class="refusal" role="alert" ${q(oe)}>${v("warning")}<span>${e}</span></p>`;function Xe({texts:e,refusal:t},o=()=>!0){return!t||!o(t.order.action)?M:B(t,ne(t.message??e.say("error.no_answer")))}var z=(e,t,o)=>{let n=new Map;for(let s=t;s<=o;s++)n.set(e[s],s);return n},st=y(class extends b{constructor(e){if(super(e),e.type!==f.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,t,o){let n;o===void 0?o=t:t!==void 0&&(n=t);let s=[],r=[],i=0;for(let c of e)s[i]=n?n(c,i):i,r[i]=o(c,i),i++;return{values:r,keys:s}}render(e,t,o){return this.dt(e,t,o).values}update(e,[t,o,n]){let s=S(e),{values:r,keys:i}=this.dt(t,o,n);if(!Array.isArray(s))return this.ut=i,r;let c=this.ut??=[],h=[],A,P,a=0,u=s.length-1,l=0,p=r.length-1;for(;a<=u&&l<=p;)if(s[a]===null)a++;else if(s[u]===null)u--;else if(c[a]===i[l])h[l]=g(s[a],r[l]),a++,l++;else if(c[u]===i[p])h[p]=g(s[u],r[p]),u--,p--;else if(c[a]===i[p])h[p]=g(s[a],r[p]),x(e,h[p+1],s[a]),a++,p--;else if(c[u]===i[l])h[l]=g(s[u],r[l]),x(e,s[a],s[u]),u--,l++;else if(A===void 0&&(A=z(i,l,p),P=z(c,a,u)),A.has(c[a]))if(A.has(c[u])){let m=P.get(i[l]),Z=m!==void 0?s[m]:null;if(Z===null){let E=x(e,s[a]);g(E,r[l]),h[l]=E}else h[l]=g(Z,r[l]),x(e,s[a],Z),s[m]=null;l++}else C(s[u]),u--;else C(s[a]),a++;for(;l<=p;){let m=x(e,h[p+1]);g(m,r[l]),h[l++]=m}for(;a<=u;){let m=s[a++];m!==null&&C(m)}return this.ut=i,T(e,h),$}});export{re as a,v as b,W as c,ie as d,G as e,ve as f,$e as g,ye as h,be as i,xe as j,_e as k,L as l,ke as m,J as n,Ze as o,Ie as p,Le as q,Oe as r,Q as s,Pe as t,Ee as u,k as v,Qe as w,ne as x,Xe as y,st as z};
/*! Bundled license information:

lit-html/directives/live.js:
lit-html/directives/ref.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/async-directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
