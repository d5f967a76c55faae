// Built from frontend/ by `npm run build`. Do not edit.
import{j as s}from"./guest-chunk-HHYGJNVK.js";var l={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},n=t=>(...e)=>({_$litDirective$:t,values:e}),r=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,i,$){this._$Ct=e,this._$AM=i,this._$Ci=$}_$AS(e,i){return this.update(e,i)}update(e,i){return this.render(...i)}};var{I:o}=s;var c=t=>t===null||typeof t!="object"&&typeof t!="function";var p=t=>t.strings===void 0;var a={},u=(t,e=a)=>t._$AH=e;export{c as a,p as b,u as c,l as d,n as e,r as f};
/*! Bundled license information:

lit-html/directive.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
