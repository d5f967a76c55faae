// Built from frontend/ by `npm run build`. Do not edit.
import{a as g,b as x}from"./chunk-NKE6GBLB.js";import{h as m,j as T}from"./chunk-BLD7RTXY.js";var{I:k}=T,y=t=>t,I=t=>t===null||typeof t!="object"&&typeof t!="function";var N=t=>t.strings===void 0,w=()=>document.createComment(""),W=(t,e,i)=>{let s=t._$AA.parentNode,o=e===void 0?t._$AB:e._$AA;if(i===void 0){let r=s.insertBefore(w(),o),c=s.insertBefore(w(),o);i=new k(r,c,t,t.options)}else{let r=i._$AB.nextSibling,c=i._$AM,a=c!==t;if(a){let n;i._$AQ?.(t),i._$AM=t,i._$AP!==void 0&&(n=t._$AU)!==c._$AU&&i._$AP(n)}if(r!==o||a){let n=i._$AA;for(;n!==r;){let f=y(n).nextSibling;y(s).insertBefore(n,o),n=f}}}return i},z=(t,e,i=t)=>(t._$AI(e,i),t),B={},Q=(t,e=B)=>t._$AH=e,q=t=>t._$AH,F=t=>{t._$AR(),t._$AA.remove()};var D={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},v=t=>(...e)=>({_$litDirective$:t,values:e}),h=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,i,s){this._$Ct=e,this._$AM=i,this._$Ci=s}_$AS(e,i){return this.update(e,i)}update(e,i){return this.render(...i)}};var _=(t,e)=>{let i=t._$AN;if(i===void 0)return!1;for(let s of i)s._$AO?.(e,!1),_(s,e);return!0},d=t=>{let e,i;do{if((e=t._$AM)===void 0)break;i=e._$AN,i.delete(t),t=e}while(i?.size===0)},M=t=>{for(let e;e=t._$AM;t=e){let i=e._$AN;if(i===void 0)e._$AN=i=new Set;else if(i.has(t))break;i.add(t),V(e)}};function G(t){this._$AN!==void 0?(d(this),this._$AM=t,M(this)):this._$AM=t}function L(t,e=!1,i=0){let s=this._$AH,o=this._$AN;if(o!==void 0&&o.size!==0)if(e)if(Array.isArray(s))for(let r=i;r<s.length;r++)_(s[r],!1),d(s[r]);else s!=null&&(_(s,!1),d(s));else _(this,t)}var V=t=>{t.type==D.CHILD&&(t._$AP??=L,t._$AQ??=G)},l=class extends h{constructor(){super(...arguments),this._$AN=void 0}_$AT(e,i,s){super._$AT(e,i,s),M(this),this.isConnected=e._$AU}_$AO(e,i=!0){e!==this.isConnected&&(this.isConnected=e,e?this.reconnected?.():this.disconnected?.()),i&&(_(this,e),d(this))}setValue(e){if(N(this._$Ct))this._$Ct._$AI(e,this);else{let i=[...this._$Ct._$AH];i[this._$Ci]=e,this._$Ct._$AI(i,this,0)}}disconnected(){}reconnected(){}};var p=class{constructor(e){this.G=e}disconnect(){this.G=void 0}reconnect(e){this.G=e}deref(){return this.G}},A=class{constructor(){this.Y=void 0,this.Z=void 0}get(){return this.Y}pause(){this.Y??=new Promise(e=>this.Z=e)}resume(){this.Z?.(),this.Y=this.Z=void 0}};var b=t=>!I(t)&&typeof t.then=="function",E=1073741823,C=class extends l{constructor(){super(...arguments),this._$Cwt=E,this._$Cbt=[],this._$CK=new p(this),this._$CX=new A}render(...e){return e.find(i=>!b(i))??m}update(e,i){let s=this._$Cbt,o=s.length;this._$Cbt=i;let r=this._$CK,c=this._$CX;this.isConnected||this.disconnected();for(let a=0;a<i.length&&!(a>this._$Cwt);a++){let n=i[a];if(!b(n))return this._$Cwt=a,n;a<o&&n===s[a]||(this._$Cwt=E,o=0,Promise.resolve(n).then(async f=>{for(;c.get();)await c.get();let $=r.deref();if($!==void 0){let u=$._$Cbt.indexOf(n);u>-1&&u<$._$Cwt&&($._$Cwt=u,$.setValue(f))}}))}return m}disconnected(){this._$CK.disconnect(),this._$CX.pause()}reconnected(){this._$CK.reconnect(this),this._$CX.resume()}},R=v(C);var O={bear:()=>import("./bear-MXNIWSYE.js"),dragon:()=>import("./dragon-462FMLOD.js"),alien:()=>import("./alien-LIRSSQDZ.js"),penguin:()=>import("./penguin-2QKUFBAR.js")},P=Object.keys(O),K={skin:g,head:x,body:"",spots:{},pieces:{}},H=new Map,S=t=>P.find(e=>e===t)??"bear",U=t=>H.get(S(t));async function Y(t){let{art:e}=await O[t]().catch(()=>({art:K}));return H.set(t,e),e}function ft(t,e){let i=U(t);return R(i?e(i):Y(S(t)).then(e))}var X=t=>P.find(e=>t.startsWith(`${e}_`)),ut=t=>U(X(t))?.pieces[t],Z=t=>`patient_${t}`,mt=t=>P.find(e=>Z(e)===t);export{N as a,W as b,z as c,Q as d,q as e,F as f,D as g,v as h,h as i,l as j,R as k,P as l,U as m,Y as n,ft as o,X as p,ut as q,Z as r,mt as s};
/*! Bundled license information:

lit-html/directive-helpers.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive.js:
lit-html/async-directive.js:
lit-html/directives/until.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/private-async-helpers.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
