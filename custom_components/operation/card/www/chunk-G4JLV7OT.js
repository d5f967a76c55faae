// Built from frontend/ by `npm run build`. Do not edit.
import{d as s,h as i,i as o}from"./chunk-ZNK7UU6H.js";import{i as r}from"./chunk-BLD7RTXY.js";var u=i(class extends o{constructor(){super(...arguments),this.key=r}render(t,e){return this.key=t,e}update(t,[e,m]){return e!==this.key&&(s(t),this.key=e),m}});export{u as a};
/*! Bundled license information:

lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
