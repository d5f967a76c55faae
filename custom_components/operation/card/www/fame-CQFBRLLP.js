// Built from frontend/ by `npm run build`. Do not edit.
import{A as I,D as y,E as h,F as V,G as j,H as b,J as v,M as x,Q as G,a as _,b as P,d as c,f as R,h as T,i as E,j as D,p as z,x as L,y as q,z as A}from"./chunk-6U7PHVVG.js";var H=(i,t,r)=>{let n=new Map;for(let s=t;s<=r;s++)n.set(i[s],s);return n},K=A(class extends I{constructor(i){if(super(i),i.type!==q.CHILD)throw Error("repeat() can only be used in text expressions")}dt(i,t,r){let n;r===void 0?r=t:t!==void 0&&(n=t);let s=[],e=[],a=0;for(let u of i)s[a]=n?n(u,a):a,e[a]=r(u,a),a++;return{values:e,keys:s}}render(i,t,r){return this.dt(i,t,r).values}update(i,[t,r,n]){let s=j(i),{values:e,keys:a}=this.dt(t,r,n);if(!Array.isArray(s))return this.ut=a,e;let u=this.ut??=[],l=[],g,w,o=0,d=s.length-1,m=0,p=e.length-1;for(;o<=d&&m<=p;)if(s[o]===null)o++;else if(s[d]===null)d--;else if(u[o]===a[m])l[m]=h(s[o],e[m]),o++,m++;else if(u[d]===a[p])l[p]=h(s[d],e[p]),d--,p--;else if(u[o]===a[p])l[p]=h(s[o],e[p]),y(i,l[p+1],s[o]),o++,p--;else if(u[d]===a[m])l[m]=h(s[d],e[m]),y(i,s[o],s[d]),d--,m++;else if(g===void 0&&(g=H(a,m,p),w=H(u,o,d)),g.has(u[o]))if(g.has(u[d])){let f=w.get(a[m]),k=f!==void 0?s[f]:null;if(k===null){let C=y(i,s[o]);h(C,e[m]),l[m]=C}else l[m]=h(k,e[m]),y(i,s[o],k),s[f]=null;m++}else b(s[d]),d--;else b(s[o]),o++;for(;m<=p;){let f=y(i,l[p+1]);h(f,e[m]),l[m++]=f}for(;o<=d;){let f=s[o++];f!==null&&b(f)}return this.ut=a,V(i,l),R}});var N=P(`operation-fame>*+*,.famous>*+*{margin-top:.7em}operation-fame{display:block}.empty{text-align:center}.empty .portrait{width:10em}.stats{display:flex;flex-wrap:wrap;gap:.4em}.stat{flex:1 1 5em;min-width:min-content;align-content:center;padding:.6em;border-radius:.9em;background:var(--accent-tint);font-size:.85em;text-align:center}.stat b{display:block;font-size:1.9em}.famous .stat{background:var(--tint)}.hardest{display:flex;flex:2 1 14em;align-items:center;justify-content:center;gap:.7em;text-align:start}.hardest .piece{font-size:2.5em}.hardest b{font-size:1.25em}.famous{padding:.5em .7em;border:1px solid var(--line);border-radius:1em}.famous summary{display:flex;align-items:center;gap:.7em;white-space:nowrap;cursor:pointer}.famous summary>*{flex:none}.famous summary .name{flex:1;font-size:1.1em}.famous:not([open]) summary .icon-up{rotate:180deg}.rank{width:2.2em;border-radius:50%;background:var(--tint);font-weight:900;line-height:2.2;text-align:center}.rank-1,.rank-2,.rank-3{background:var(--gold);color:var(--on-gold)}.rank-2{background:#d3dce6}.rank-3{background:#eab488}.famous table{width:100%;border-collapse:collapse;font-size:.88em}.famous th,.famous td{padding:.3em;border-bottom:1px solid var(--line);text-align:end}.famous td{white-space:nowrap}.famous th:first-child{text-align:start}.famous th[scope]{font-weight:400}.famous th svg{margin-right:.4em;font-size:1.2em}.recent li{display:flex;flex-wrap:wrap;align-items:baseline;gap:0 .9em;padding:.2em 0}.recent .hint{min-width:9em}.recent .icon-crown{margin:-.3em .15em 0 0}
`);var S=["toy","screen"],M=(i,t)=>c`<div class="stat"><b>${i}</b>${t}</div>`,$=class extends T{createRenderRoot(){return this}render(){let{texts:t,records:r}=this.screen;if(!r?.players.length&&!r?.games_played)return c`<div class="empty">
${L("calm")}
<p>${t.say("fame.empty")}</p>
</div>`;let{hardest_ailment:n}=r,s=[...r.players].sort((e,a)=>a.wins-e.wins||a.earnings-e.earnings);return c`<div class="stats">
${this.count(r.games_played,"fame.games")} ${this.count(r.operations,"fame.operations")}
${this.count(r.buzzes,"fame.buzzes")}
${n?c`<div class="stat hardest">
${z(n)}
<span><b>${t.ailment(n)}</b>${t.say("fame.hardest")}</span>
</div>`:""}
</div>
${K(s,({name:e})=>e,(e,a)=>this.player(e,a+1))}
${this.recentGames(r)}`}count(t,r){let{texts:n}=this.screen;return M(n.number(t),n.say(r,{count:t}))}player(t,r){let{texts:n,info:s}=this.screen,e=s.editions.find(({id:a})=>a===s.edition)?.currency??"";return c`<details class="famous">
<summary>
<span class="rank rank-${r}">${r}</span>${G(t.name)}
<span>${n.say("fame.wins",{count:t.wins})}</span>
<b>${n.money(t.earnings,e)}</b>${v("up")}
</summary>
<div class="stats">
${this.count(t.games,"fame.games")}
${M(n.percent(t.success_rate),n.say("fame.success_rate"))}
${this.count(t.best_streak,"fame.streak")}
${this.count(t.best_win_streak,"fame.win_streak")}
</div>
${this.bestTimes(t)}${this.editor(t.name)}
</details>`}bestTimes({ailments:t,solo_bests:r}){let{texts:n}=this.screen;if(!t.length)return"";let s=e=>c`<td>${e==null?"\u2013":n.seconds(e)}</td>`;return c`<table>
<tr>
<th>${n.say("fame.best_times")}</th>
${S.map(e=>c`<th>${n.say(`played_on.${e}`)}</th>`)}
<th>${n.say("fame.success_rate")}</th>
</tr>
${t.map(e=>c`<tr>
<th scope="row">${z(e)}${n.ailment(e)}</th>
${S.map(a=>s(e.best_times[a]))}
<td>${n.percent(e.success_rate)}</td>
</tr>`)}
${r.filter(e=>e.played_on!=="simulator").map(e=>c`<tr>
<th scope="row">${v("clock")}${n.say(`mode.${e.mode}`)} (${e.operations})</th>
${S.map(a=>s(a===e.played_on?e.seconds:null))}
<td></td>
</tr>`)}
</table>`}editor(t){let{texts:r,admin:n,send:s}=this.screen,e=l=>async()=>{this.editing=l&&{name:t,action:l},await this.updateComplete,this.querySelector("form input, form button")?.focus()};if(this.editing?.name!==t)return c`<div class="inline">
${x(r.say("fame.rename"),"sliders",e("rename"))}
${n?x(r.say("fame.forget"),"close",e("forget")):""}
</div>`;let a=this.editing.action==="rename";return c`<form class="inline" @submit=${async l=>{l.preventDefault();let g=this.querySelector("input")?.value.trim();await(a?s("rename_player",{name:t,new_name:g}):s("forget_player",{name:t}))&&(this.editing=void 0)}}>
${a?c`<input required aria-label=${r.say("fame.new_name")} .value=${t} />`:c`<p>${r.say("fame.forget.ask",{name:t})}</p>`}
${x(r.say("cancel"),"undo",e())}
<button class="button ${a?"primary":"bad"}">
${r.say(a?"save":"fame.forget.confirm")}
</button>
</form>`}recentGames({recent_games:t}){let{texts:r}=this.screen;if(!t.length)return"";let n=new Intl.DateTimeFormat(r.language,{day:"numeric",month:"short"});return c`<h3>${r.say("fame.recent")}</h3>
<ul class="recent">
${t.map(({started:s,mode:e,players:a})=>c`<li>
<span class="hint">${n.format(new Date(s))} · ${r.say(`mode.${e}`)}</span>
${a.map(({name:u,winner:l})=>c`<bdi>${l?v("crown"):""}${u??"?"}</bdi>`)}
</li>`)}
</ul>`}};_([E({attribute:!1})],$.prototype,"screen",2),_([D()],$.prototype,"editing",2);customElements.define("operation-fame",$);var ie=i=>c`<operation-fame .screen=${i}></operation-fame>`;export{N as styles,ie as view};
/*! Bundled license information:

lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
